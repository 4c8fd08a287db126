"""What anyone at a Hidden Toys table could see or remember, for those who ask."""

from voice_host.core.intents import Intent
from voice_host.games.events import Event, news, secret
from voice_host.games.hidden_toys.config import PAVILION, ToysConfig
from voice_host.games.hidden_toys.state import ToysPublic, ToysView
from voice_host.games.protocol import Answerer, subject_of


def _covers(config: ToysConfig) -> list[str]:
    return [*config.hiding_places, *config.pawns]


def _cover_meant(query: Intent) -> str:
    return str(query.slots.get("place") or query.slots.get("pawn") or "")


def _list_cards(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    group = str(query.slots["group"])
    things = list(config.pawns if group == "pawn" else config.groups.get(group) or config.hiding_places)
    return [news("cards_of_a_kind", group=f"{group}s", cards=things, count=len(things))]


def _colour(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    colours = view.public.colours
    if pawn := query.slots.get("pawn"):
        owners = [player for player, colour in colours.items() if colour == pawn]
    else:
        owners = list(colours) if "everyone" in query.slots else [subject_of(view, query)]
    events = [news("pawn", player=player, pawn=f"{colours[player]}-in-full") for player in owners]
    return events or [news("nobodys_pawn", pawn=str(pawn))]


def _looked(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    players = view.public.players if "everyone" in query.slots else [subject_of(view, query)]
    return [_has_looked(config, view.public, player, query) for player in players]


def _has_looked(config: ToysConfig, public: ToysPublic, player: str, query: Intent) -> Event:
    looked = public.looked[player]
    if cover := _cover_meant(query):
        return news("has_looked" if cover in looked else "hint_look", player=player, covers=[cover])
    if "not" not in query.slots:
        return news("has_looked", player=player, covers=looked)
    unseen = [cover for cover in _covers(config) if cover not in looked]
    return news("hint_look" if unseen else "hint_pavilion", player=player, covers=unseen)


def _under(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    me, under = view.player, view.seen.under
    return [
        secret(me, "seen_under", cover=cover, card=under[cover])
        if cover in under
        else secret(me, "hint_look", player=me, covers=[cover])
        for cover in ([_cover_meant(query)] if _cover_meant(query) else under)
    ]


def _spaces_of(config: ToysConfig, public: ToysPublic, thing: str) -> list[int]:
    if thing in config.pawns:
        return [public.spaces[thing]]
    return [config.gate] if thing == PAVILION else config.hiding_places[thing].arrows


def _how_far(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    public, player = view.public, subject_of(view, query)
    if not public.hosted:
        return [news("pawns_are_yours")]
    here = public.space_of(player)
    steps = {
        thing: min(config.steps(here, space) for space in _spaces_of(config, public, thing))
        for thing in (*_covers(config), PAVILION)
    }
    new = sorted(
        (cover for cover in _covers(config) if cover not in public.looked[player]), key=steps.__getitem__
    )
    return [
        news("steps_away" if steps[thing] else "is_at", player=player, place=thing, count=steps[thing])
        for thing in ([_cover_meant(query)] if _cover_meant(query) else new[:2] or [PAVILION])
    ]


def _standing(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    public, covers = view.public, len(_covers(config))
    order = sorted(public.still_in, key=lambda player: -len(public.looked[player]))
    events = [news("looks_made", player=each, count=len(public.looked[each]), all=covers) for each in order]
    return events + [news("sitting_out", players=public.out)] * bool(public.out)


QUESTIONS: dict[str, Answerer] = {
    "list_cards": _list_cards,
    "colour": _colour,
    "looked": _looked,
    "under": _under,
    "how_far": _how_far,
    "standing": _standing,
}
