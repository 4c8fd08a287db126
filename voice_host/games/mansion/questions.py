"""What anyone at a Mansion table could see or remember, for those who ask."""

from collections.abc import Iterable

from voice_host.core.commands import NameIs
from voice_host.core.intents import Intent
from voice_host.games.commands import ASK_THE_GUIDE, Query, Topic, question
from voice_host.games.events import Event, news
from voice_host.games.mansion.config import FOYER, KEY, MansionConfig
from voice_host.games.mansion.guide import holders_of, room_described
from voice_host.games.mansion.legality import room_meant
from voice_host.games.mansion.state import MansionPublic, MansionView, named
from voice_host.games.protocol import subject_of

_LAST_ROOM = Topic("room", lambda config: config.rooms, ("described", "discovered", "furnish", "entered"))


def _pieces_meant(config: MansionConfig, query: Intent) -> list[int]:
    kind, code = query.slots.get("kind"), query.slots.get("furniture")
    return [piece for piece in config.pieces if piece == code or kind in config.furniture[piece].kinds]


def _labels(public: MansionPublic, rooms: Iterable[int]) -> list[str]:
    return [public.label(room) for room in rooms]


def _outcome(public: MansionPublic, piece: int) -> Event:
    if piece in public.asked:
        return news("asks_for", piece=str(piece), cards=public.asked[piece])
    if piece not in public.opened:
        return news("not_searched", piece=str(piece))
    held = public.opened[piece]
    if held == "clue":
        held_again = piece in public.unspent(public.room_of(piece) or FOYER)
        return news("held_a_clue_and_more" if held_again else "held_clue", piece=str(piece))
    return news(f"held_{held}", piece=str(piece))


def _searched(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    if pieces := _pieces_meant(config, query):
        return [_outcome(public, piece) for piece in [p for p in pieces if public.room_of(p)] or pieces[:1]]
    rooms = (
        [room_meant(config, public, query)] if query.slots.keys() & {"room", "number"} else public.furnished
    )
    wanted = "not" not in query.slots
    events = []
    for room in rooms:
        furniture = public.furnished[room].furniture if room in public.furnished else []
        if pieces := [p for p in furniture if (p in public.opened or p in public.asked) == wanted]:
            kind = "searched_in" if wanted else "unsearched_in"
            events.append(news(kind, room=public.label(room), pieces=named(pieces)))
    return events or [news("nothing_searched" if wanted else "nothing_unsearched")]


def _asking(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    asked, card = view.public.asked, query.slots.get("card")
    pieces = _pieces_meant(config, query) or [piece for piece in asked if card in (None, *asked[piece])]
    kind = "nothing_has_asked_for" if card else "nothing_has_asked"
    return [_outcome(view.public, piece) for piece in pieces] or [news(kind, card=card or "")]


def _locked(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    locked = [room for room in public.found_locked if room not in public.furnished]
    if query.slots:
        room = room_meant(config, public, query)
        kind = "known_locked" if room in locked else "known_open" if room in public.furnished else "untried"
        return [news("known_open" if room == FOYER else kind, rooms=_labels(public, [room]))]
    events = [news("known_locked", rooms=_labels(public, locked)) if locked else news("none_locked")]
    return events + [news("known_open", rooms=_labels(public, public.furnished))] * bool(public.furnished)


def _doors(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    if not (query.slots or public.hosted):
        return [news("pawns_are_yours")]
    room = room_meant(config, public, query) if query.slots else public.places[view.player]
    exits = config.exits[room]
    locked = [beyond for beyond in exits if beyond in public.found_locked and beyond not in public.furnished]
    events = [news("doorways", exits=_labels(public, exits))]
    return events + [news("known_locked", rooms=_labels(public, locked))] * bool(locked)


def _rooms(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    found = [news("room_is", number=number, room=room.name) for number, room in public.furnished.items()]
    unexplored = [number for number in config.numbers if number not in public.furnished]
    rest = [news("unexplored_rooms", numbers=unexplored)] * bool(unexplored)
    return (
        rest
        if "not" in query.slots and rest
        else [news("room_count", count=len(config.numbers)), *found, *rest]
    )


def _how_far(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    if not public.hosted:
        return [news("pawns_are_yours")]
    if query.slots.keys() & {"room", "number"}:
        player, room = subject_of(view, query), room_meant(config, public, query)
    elif pieces := _pieces_meant(config, query):
        if (found := next(filter(None, map(public.room_of, pieces)), None)) is None:
            return [news("not_found_yet", piece=str(pieces[0]))]
        player, room = subject_of(view, query), found
    elif "other" in query.slots:
        player, room = view.player, public.places[subject_of(view, query)]
    else:
        return _doors(config, view, Intent("doors"))
    moves, here = config.distances(room), public.places[player]
    if moves[here] < 2:
        return [news("next_door" if moves[here] else "is_in", player=player, room=public.label(room))]
    first = public.label(min(config.exits[here], key=moves.__getitem__))
    return [news("moves_away", room=public.label(room), count=moves[here], first=first)]


def _where_is(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public, pieces = view.public, _pieces_meant(config, query)
    if not pieces:
        return _rooms(config, view, query)
    found = {piece: room for piece in pieces if (room := public.room_of(piece))}
    events = [news("stands_in", piece=str(p), room=public.label(r), number=r) for p, r in found.items()]
    return events or [news("not_found_yet", piece=str(pieces[0]))]


def _actions_left(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    if not public.hosted:
        return [news("yours_to_do")]
    return [news("actions_remain", player=public.turn, count=public.actions_left, all=config.actions)]


def _card_count(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    if not public.hosted:
        return [news("cards_are_yours")]
    if "deck" in query.slots:
        return [news("deck_count", count=len(config.deck) - public.cards_drawn)]
    players = public.players if "everyone" in query.slots else [subject_of(view, query)]
    if query.slots.get("card") == KEY:
        keys = {player: public.hands[player].count(KEY) for player in players}
        return [news("key_count" if count else "no_key", player=p, count=count) for p, count in keys.items()]
    hands = {player: public.hands[player] for player in players}
    return [
        news("holds_so_many" if hand else "holds_nothing", player=player, count=len(hand), cards=hand)
        for player, hand in hands.items()
    ]


def _standing(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    events = [news("hunt_stands", count=len({*public.opened, *public.asked}), all=len(config.pieces))]
    return events + _card_count(config, view, Intent("card_count", {"everyone": 1})) * public.hosted


def _list_cards(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    return [news("the_deck", items=list(config.items), people=list(config.people), count=config.keys)]


def _code(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    rooms = (room for room in view.public.furnished.values() if room.name == query.slots.get("room"))
    pieces = _pieces_meant(config, query) or [piece for room in rooms for piece in room.furniture]
    return [news("code_is", piece=str(piece), number=piece) for piece in pieces] or [news("codes_are")]


def _tell_about(config: MansionConfig, view: MansionView, query: Intent) -> list[Event]:
    public = view.public
    if pieces := _pieces_meant(config, query):
        found = [piece for piece in pieces if public.room_of(piece)]
        return _where_is(config, view, query) + [_outcome(public, piece) for piece in found]
    if card := query.slots.get("card"):
        return [holders_of(public, str(card))]
    room = room_meant(config, public, query)
    if room == FOYER or room in public.furnished:
        return room_described(config, view, room)
    return _locked(config, view, query)


QUESTIONS = (
    question("searched", _searched, NameIs.SUBJECT),
    question("asking", _asking, NameIs.SPEAKER),
    question("locked", _locked, NameIs.SPEAKER),
    question("doors", _doors, NameIs.SPEAKER),
    question("rooms", _rooms, NameIs.SPEAKER),
    question("how_far", _how_far, NameIs.SUBJECT),
    question("where_is", _where_is, NameIs.SPEAKER),
    question("actions_left", _actions_left, NameIs.SPEAKER),
    question("card_count", _card_count, NameIs.SUBJECT),
    question("standing", Query(_standing, once_over="result"), NameIs.SPEAKER),
    question("list_cards", _list_cards, NameIs.SPEAKER),
    question("code", Query(_code, topic=_LAST_ROOM), NameIs.SPEAKER),
    question("tell_about", Query(_tell_about, with_story=True), NameIs.SUBJECT),
    question("describe", ASK_THE_GUIDE, NameIs.SPEAKER),
    question(
        "who_has", Query(ASK_THE_GUIDE, topic=Topic("card", lambda config: config.deck)), NameIs.SPEAKER
    ),
)
