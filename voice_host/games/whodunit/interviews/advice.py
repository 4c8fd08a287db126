"""Which question is worth putting, for bots and hints; and a seat's notes on what it has been told."""

from collections.abc import Mapping, Sequence

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Refusal, news, secret
from voice_host.games.protocol import Button, subject_of
from voice_host.games.whodunit.interviews import questioning, testimony
from voice_host.games.whodunit.state import Asked, CasePublic, CaseView

QUERIES = frozenset({"find_suspect", "testimony"})


def best_question(view: CaseView, possible: Mapping[str, Sequence[str]]) -> Asked | None:
    """None if no answer could narrow the case."""
    public, suspects = view.public, possible["suspect"]
    if view.player != public.turn:
        return None
    unchecked = {other for speaker, other in testimony.alibis(view.seen.statements) if speaker in suspects}

    def worth(asked: Asked) -> int:
        in_doubt = asked.witness in suspects
        match asked.topic:
            case "company" if suspects[1:]:
                return 5 if asked.witness in unchecked else 3
            case "saw" if possible["weapon"][1:]:
                return 6 if list(suspects) == [asked.witness] else 1 if in_doubt else 4
            case "where" if possible["room"][1:]:
                return 2
        return 0

    return max(
        filter(worth, questioning.open_questions(public, view.player, public.stage)), key=worth, default=None
    )


def hints(view: CaseView, possible: Mapping[str, Sequence[str]]) -> list[Event]:
    me, statements = view.player, view.seen.statements
    events = _conflicts(view)
    if question := best_question(view, possible):
        return [*events, secret(me, f"hint_ask_{question.topic}", suspect=question.witness)]
    for speaker, other in testimony.alibis(statements):
        if speaker in possible["suspect"] and possible["suspect"][1:]:
            return [
                *events,
                secret(me, "hint_alibi", suspect=speaker, witness=other, room=view.public.witnesses[other]),
            ]
    return events


def _conflicts(view: CaseView) -> list[Event]:
    if lie := testimony.lie_in(view.seen.statements):
        return [secret(view.player, "hint_lie", suspect=lie.liar, witness=lie.witness)]
    clash = testimony.clash_in(view.seen.statements)
    return [secret(view.player, "hint_clash", suspects=list(clash))] if clash else []


def notes(view: CaseView, suspect: str | None = None) -> list[Event]:
    """Each suspect's statements together, so that accounts can be set side by side."""
    return [
        secret(view.player, f"noted_{questioning.gist(each)}", **questioning.facts(each))
        for witness in view.public.witnesses
        for each in view.seen.statements
        if each.witness == witness and suspect in (None, witness)
    ]


def doubts(view: CaseView, group: str, listed: Sequence[str], cleared: Mapping[str, Event]) -> list[Event]:
    """Why a card is still listed, though a suspect has spoken for it."""
    if len(listed) < 2:
        return []
    me, spoken_for = view.player, [card for card in listed if card in cleared]
    return [secret(me, "left_by_cards_alone", group=group, cards=spoken_for)] * bool(spoken_for) + [
        secret(me, "left_in_doubt", group=group, suspect=each.witness, card=each.cards[0])
        for each in view.seen.statements
        if each.topic == "saw" and each.cards[0] in listed and each.cards[0] not in cleared
    ]


def answer(view: CaseView, query: Intent) -> list[Event]:
    witnesses, named = view.public.witnesses, str(query.slots.get("suspect", "")) or None
    if not witnesses:
        raise Refusal("no_interviews")
    if "check" in query.slots and view.public.deductions:
        return _conflicts(view) or [secret(view.player, "no_lie_yet")]
    if query.name == "testimony":
        return notes(view, named) or [secret(view.player, "nothing_noted")]
    met = questioning.met_by(view.public, subject_of(view, query)) if "only" in query.slots else set()
    wanted = [named] if named in witnesses else [each for each in witnesses if each not in met]
    places = [news("witness_is_in", suspect=each, room=witnesses[each]) for each in wanted]
    return places or [news("all_questioned", player=subject_of(view, query))]


def queries_to_offer(public: CasePublic) -> list[Intent]:
    return [Intent("testimony")] if public.witnesses else []


def button(player: str, move: Intent) -> Button:
    asked = questioning.as_asked(player, move)
    return Button(move, news(f"do_ask_{asked.topic}", suspect=asked.witness, subject=asked.subject))


def debrief(view: CaseView, culprit: str) -> list[Event]:
    me, statements = view.player, view.seen.statements
    if lie := testimony.lie_in(statements):
        return [secret(me, "lie_was_caught", suspect=lie.liar, witness=lie.witness)]
    claimed = [other for speaker, other in testimony.alibis(statements) if speaker == culprit]
    return [secret(me, "lie_was_missed", suspect=culprit, witness=other) for other in claimed[:1]]
