"""What anyone at the table could see or remember, for those who ask."""

from voice_host.core.commands import NameIs
from voice_host.core.intents import Intent
from voice_host.games.commands import ASK_THE_GUIDE, Query, Topic, question
from voice_host.games.events import Event, news, secret
from voice_host.games.protocol import subject_of
from voice_host.games.whodunit import corridor
from voice_host.games.whodunit.case import facts
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.state import CaseView, Suggestion

# "What has been suggested?" goes back this far.
RECALLED = 4


def _list_cards(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    group = str(query.slots["group"])
    cards = [f"{card}-in-full" if group == "suspect" else card for card in config.groups[group]]
    return [news("cards_of_a_kind", group=f"{group}s", cards=cards, count=len(cards))]


def _about(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    if "suspect" not in query.slots:
        return _list_cards(config, view, Intent("list_cards", {"group": "suspect"}))
    suspect = query.slots["suspect"]
    return [news("about_suspect", suspect=suspect, in_full=f"{suspect}-in-full")]


def _card_count(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    players = view.public.players if "everyone" in query.slots else [subject_of(view, query)]
    return [news("card_count", player=player, count=view.public.hand_sizes[player]) for player in players]


def _how_far(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    public, suspect = view.public, query.slots.get("suspect")
    if suspect and "room" not in query.slots:
        if not (there := public.witnesses.get(str(suspect))):
            return [news("suspects_have_no_pawn")]
        way = (
            _how_far(config, view, Intent(query.name, {**query.slots, "room": there}))
            if public.hosted
            else []
        )
        return [news("witness_is_in", suspect=suspect, room=there), *way]
    player = subject_of(view, query)
    if not public.hosted:
        return [news("pawns_are_yours")]
    rolled = player == public.turn and public.stage == "rolled"
    nearest = corridor.open_rooms(config, public, player, "rolled" if rolled else "start")[:2]
    events = []
    for room in [str(query.slots["room"])] if "room" in query.slots else nearest:
        steps = corridor.distance(config, public, player, room)
        kind = "steps_away" if not rolled else "within_reach" if steps <= public.roll else "beyond_reach"
        kind = "is_in" if public.rooms[player] == room else kind
        events.append(news(kind, player=player, room=room, count=steps, roll=public.roll))
    return events


def _describe(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    public = view.public
    room = query.slots.get("room") or public.rooms[view.player]
    if room is None:
        return [news("in_no_room", player=view.player)]
    people = [player for player in public.still_in if public.rooms[player] == room]
    people += [each for each, at in public.witnesses.items() if at == room and not public.solution_told]
    inside = people + [weapon for weapon, at in public.weapons.items() if at == room and public.hosted]
    events = [news("room_holds" if inside else "room_is_empty", room=room, inside=inside)]
    return events + [news("nobody_else_there")] * (bool(inside) and public.hosted and len(people) < 2)


def _doors(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    room = query.slots.get("room") or view.public.rooms[view.player]
    if room is None:
        return _how_far(config, view, Intent("how_far"))
    ring = sorted(config.rooms, key=lambda each: config.rooms[each].door)
    at = ring.index(str(room))
    return [news("lies_between", room=room, rooms=[ring[at - 1], ring[(at + 1) % len(ring)]])]


def _where_is(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    if not view.public.hosted:
        return [news("pawns_are_yours")]
    weapons = [str(query.slots["weapon"])] if "weapon" in query.slots else list(config.weapons)
    return [news("lies_in", weapon=weapon, room=view.public.weapons[weapon]) for weapon in weapons]


def _retold(suggestion: Suggestion) -> list[Event]:
    events = [news("had_suggested", player=suggestion.player, **facts(suggestion.cards))]
    if suggestion.shower is None:
        return [*events, news("none_had_shown")]
    events += [news("had_passed", players=suggestion.passed)] * bool(suggestion.passed)
    return [*events, news("had_shown", player=suggestion.shower, other=suggestion.player)]


def _suggestions(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    whose = view.player if query.slots.get("whose") == "mine" else query.slots.get("other")
    cards = {card for slot, card in query.slots.items() if slot in config.groups}
    made = [
        each
        for each in view.public.suggestions
        if (
            whose in (None, each.player)
            or ("answered" in query.slots and whose in (each.shower, *each.passed))
        )
        and cards <= set(each.cards)
    ]
    latest = made[-RECALLED if "all" in query.slots or cards else -1 :]
    return [event for suggestion in latest for event in _retold(suggestion)] or [news("no_suggestion_yet")]


def _accusations(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    wrong = view.public.wrong_accusations
    events = [news("had_accused", player=each.player, **facts(each.cards)) for each in wrong]
    return events or [news("no_accusation_yet")]


def _shown(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    """The cards that passed between this seat and others, one way or the other."""
    me, to_me = view.player, query.slots["way"] == "to-me"
    cards: dict[str, dict[str, None]] = {}
    for index, card in view.seen.shown.items():
        suggestion = view.public.suggestions[index]
        other = str(suggestion.shower) if to_me else suggestion.player
        if other != me and query.slots.get("other", other) == other:
            # The latest comes last.
            cards[other] = cards.pop(other, {}) | {card: None}
    kind = "was_shown_by" if to_me else "has_shown_to"
    events = [secret(me, kind, other=other, cards=list(shown)) for other, shown in reversed(cards.items())]
    return events or [secret(me, "shown_nothing" if to_me else "has_shown_nothing")]


def standing(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    public = view.public
    out = [news("off_the_board", player=public.out)] * bool(public.out)
    return [news("case_stands", players=public.still_in, count=len(public.suggestions)), *out]


def _tell_about(config: CaseConfig, view: CaseView, query: Intent) -> list[Event]:
    answerer = _describe if "room" in query.slots else _where_is if "weapon" in query.slots else _about
    return answerer(config, view, query)


# Each game adds "standing", since it depends on what follows the case.
QUESTIONS = (
    question("list_cards", _list_cards, NameIs.SPEAKER),
    question("about", _about, NameIs.SPEAKER),
    question("card_count", _card_count, NameIs.SUBJECT),
    question("how_far", _how_far, NameIs.SUBJECT),
    question("describe", _describe, NameIs.SPEAKER),
    question("where_is", _where_is, NameIs.SPEAKER),
    question("suggestions", _suggestions, NameIs.SUBJECT),
    question("accusations", _accusations, NameIs.SUBJECT),
    question("shown", _shown, NameIs.SUBJECT),
    question("doors", _doors, NameIs.SPEAKER),
    question("tell_about", Query(_tell_about, with_story=True), NameIs.SUBJECT),
    question(
        "who_has", Query(ASK_THE_GUIDE, topic=Topic("card", lambda config: config.cards)), NameIs.SUBJECT
    ),
    question("find_suspect", ASK_THE_GUIDE, NameIs.SPEAKER),
    question("testimony", ASK_THE_GUIDE, NameIs.SPEAKER),
)
