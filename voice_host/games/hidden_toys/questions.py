"""What anyone at a Hidden Toys table could see or remember, for those who ask."""

from voice_host.core.commands import NameIs
from voice_host.core.intents import Intent
from voice_host.games.commands import ASK_THE_GUIDE, Query, Topic, question
from voice_host.games.events import Event, news, secret
from voice_host.games.hidden_toys.config import PAVILION, ToysConfig
from voice_host.games.hidden_toys.guide import standing_place, where_seen
from voice_host.games.hidden_toys.state import ToysPublic, ToysView
from voice_host.games.protocol import subject_of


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
    return events or [news("nobodys_pawn", pawn=f"{pawn}-in-full")]


def _looked(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    players = view.public.players if "everyone" in query.slots else [subject_of(view, query)]
    if "everyone" in query.slots and (cover := _cover_meant(query)):
        seen_by = [player for player in players if cover in view.public.looked[player]]
        return [news("has_looked" if seen_by else "nobody_has_looked", player=seen_by, covers=[cover])]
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
    roll = public.face if player == public.turn and isinstance(public.face, int) else None
    events = []
    for thing in [meant] if (meant := _cover_meant(query)) else new[:2] or [PAVILION]:
        kind = (
            "is_at" if not steps[thing] else "beyond_reach" if roll and steps[thing] > roll else "steps_away"
        )
        kind = "step_away" if steps[thing] == 1 else kind
        events.append(news(kind, player=player, place=thing, count=steps[thing], roll=roll or 0))
    return events


def _where_is(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    """Where a pawn stands, or which stand at a place."""
    public, thing = view.public, _cover_meant(query)
    if not public.hosted:
        return [news("pawns_are_yours")]
    if thing in config.pawns or not thing:
        pawns = [thing] if thing else list(config.pawns)
        return [standing_place(config, pawn, public.spaces[pawn]) for pawn in pawns]
    there = [pawn for pawn, space in public.spaces.items() if space in _spaces_of(config, public, thing)]
    owners = {colour: player for player, colour in public.colours.items()}
    company = news("is_at" if there else "nobody_at", player=[owners.get(p, p) for p in there], place=thing)
    return [company, *(event for event in _how_far(config, view, query) if event.kind != "is_at")]


def _accusations(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    events = [
        news("had_answered", player=who, animal=animal, toy=toy) for who, animal, toy in view.public.wrong
    ]
    return events or [news("no_answer_yet")]


def _tell_about(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    if not (cover := _cover_meant(query)):
        return [where_seen(view, str(next(iter(query.slots.values()))))]
    seen = _under(config, view, query) if cover in view.public.looked[view.player] else []
    return _where_is(config, view, query) + seen


def _standing(config: ToysConfig, view: ToysView, query: Intent) -> list[Event]:
    public, covers = view.public, len(_covers(config))
    order = sorted(public.still_in, key=lambda player: -len(public.looked[player]))
    events = [news("looks_made", player=each, count=len(public.looked[each]), all=covers) for each in order]
    return events + [news("sitting_out", players=public.out)] * bool(public.out)


QUESTIONS = (
    question("list_cards", _list_cards, NameIs.SPEAKER),
    question("colour", _colour, NameIs.SUBJECT),
    question("looked", _looked, NameIs.SUBJECT),
    question("under", _under, NameIs.SPEAKER),
    question("how_far", _how_far, NameIs.SUBJECT),
    question("standing", Query(_standing, once_over="result"), NameIs.SPEAKER),
    question("where_is", _where_is, NameIs.SPEAKER),
    question("accusations", _accusations, NameIs.SPEAKER),
    question("tell_about", Query(_tell_about, with_story=True), NameIs.SUBJECT),
    question(
        "who_has",
        Query(ASK_THE_GUIDE, topic=Topic("card", lambda config: [*config.animals, *config.toys])),
        NameIs.SPEAKER,
    ),
)
