"""Answers to "what does that mean?" and "am I allowed to?". Neither changes the game."""

from contextlib import suppress
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Incomplete, Refusal, news
from voice_host.host.asking import in_words, is_move
from voice_host.host.commands import guidance, mentions, notebook_marks
from voice_host.host.commands.moves import speaker_of
from voice_host.host.commands.queries import rule_now
from voice_host.host.conversation.dialogue import Command, Said
from voice_host.host.table import TableState

# The most cards whose reasons are given at once: as many as make a case.
MOST_REASONS = 3


def explain(table: TableState, command: Command) -> None:
    """A secret is always explained in secret, so the table cannot tell what kind it was."""
    seat = _asker(table, command)
    lines = next(mentions.answers_to(table, seat), [])
    substance = mentions.without_prompts(table, lines)
    secrets = [said for said in substance if said.to != TABLE]
    events = [replace(event, to=seat) for event in _about_secrets(table, seat, secrets)] if secrets else []
    public = _meaning(table, [said for said in substance if said.to == TABLE])
    if public and all(event.kind != public.kind for event in events):
        events.insert(0, public)
    events = events or [_meaning(table, lines) or _tip(table, lines) or guidance.lesson(table)]
    guidance.answer_aside(table, command, events)


def _asker(table: TableState, command: Command) -> str:
    """With no name given, it is whoever has just been sent to their phone."""
    if table.lobby:
        return TABLE
    if (seat := speaker_of(table, command)) != TABLE:
        return seat
    heard = (lines for lines in table.conversation.answers() if any(said.to == TABLE for said in lines))
    owners = {said.to for said in next(heard, []) if said.to != TABLE and said.matters}
    return owners.pop() if len(owners) == 1 else TABLE


def _meaning(table: TableState, lines: list[Said]) -> Event | None:
    """Of the last of these lines to have one. A game's own explanation comes before the common one."""
    for said in reversed(lines):
        for kind, explained in reversed(table.language.script.explains.items()):
            if said.event.kind in explained:
                return news(kind) if table.lobby else rule_now(table, kind)
    return None


def _tip(table: TableState, lines: list[Said]) -> Event | None:
    tips = (table.conversation.narrator.tip(said.event) for said in reversed(lines))
    return next((news("retold", text=tip) for tip in tips if tip), None)


def _about_secrets(table: TableState, seat: str, lines: list[Said]) -> list[Event]:
    view, meaning = table.match.state.view(seat), _meaning(table, lines)
    notebook = [finding.card for finding in table.match.kit.guide.notebook(view)]
    cards = [str(card) for said in lines if (card := said.event.facts.get("card")) in notebook]
    if not (cards or meaning):
        cards = [card for said in lines for card in mentions.named_in(said.event, notebook)]
    whys = (Intent("why", {"card": card}) for card in list(dict.fromkeys(cards))[-MOST_REASONS:])
    reasons = [event for why in whys for event in notebook_marks.explain(table, view, why)]
    return reasons or [meaning or _tip(table, lines) or guidance.lesson(table)]


def may_i(table: TableState, command: Command) -> None:
    slots = dict(command.intent.slots)
    move = Intent(str(slots.pop("move", "")), slots)
    if is_move(table, move):
        guidance.answer_aside(table, command, _ruling(table, command, move))
    elif not table.lobby and move.name in table.match.kit.commands:
        guidance.answer_aside(table, command, [news("may_ask")])
    elif not table.lobby and f"rule_{move.name}" in table.language.script.lines:
        guidance.answer_aside(table, command, [rule_now(table, f"rule_{move.name}")])
    else:
        guidance.options(table, command)


def _ruling(table: TableState, command: Command, move: Intent) -> list[Event]:
    match, rules = table.match, table.match.kit.rules
    player = rules.mover(match.public, move) if command.speaker == TABLE else speaker_of(table, command)
    player = speaker_of(table, command) if player == TABLE else player
    try:
        if match.roll_before(player, move):
            return [news("may_after_roll")]
        with suppress(Incomplete):
            if not rules.reaches(match.public, match.resolve(player, move)):
                answer = news("may_fall_short")
            else:
                words = in_words(table, move)
                answer = news("may_do", words=words) if words else news("may_begin")
            # How far off a secret place lies is a secret too.
            return [answer if match.aim(player, move) == move else replace(answer, to=player)]
    except Refusal as refusal:
        return [news("may_not"), refusal.event]
    return [news("may_begin")]
