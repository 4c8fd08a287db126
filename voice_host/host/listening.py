"""What the host is listening for. It holds public facts only, or a phone's own question."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.core.intents import Expectation, Intent, Value
from voice_host.games.events import TABLE
from voice_host.games.protocol import Rules
from voice_host.host.asking import question_for, vocabulary, wanted
from voice_host.host.conversation.dialogue import Question
from voice_host.host.table import TableState
from voice_host.language.own_words.polarity import content_words


def expectation(table: TableState, channel: str = TABLE) -> Expectation:
    question, prompt, dialogue = question_for(table, channel), table.prompt, table.dialogue
    match = None if table.lobby else table.match
    awaiting = prompt.awaiting if prompt and not dialogue.paused else frozenset()
    if question:
        numbered = (match.kit.rules if match else Rules).numbered_slots
        awaiting = question.awaiting(numbered) | (awaiting - {"dictation"})
    awaiting |= {"asker"} if dialogue.presumed else set()
    asked = wanted(table, channel)
    offered = _listed(question) if question else prompt.offered if prompt else ()
    facts = (v for fact in asked.facts.values() for v in ([fact] if isinstance(fact, str | int) else fact))
    values = [*facts, *(value for slots in offered for value in slots.values())]
    values += question.command.intent.slots.values() if question else ()
    moment = asked.kind if table.lobby else "paused" if dialogue.paused else ""
    return replace(
        vocabulary(table),
        awaiting=awaiting | {"lobby"} if table.lobby else awaiting,
        legal=match.moves_to_listen_for() if match else (),
        name_required=table.venue.name_required,
        offered=offered,
        mentioned=frozenset({*values, *(int(value) for value in values if str(value).isdecimal())}),
        asked_with=content_words(table.conversation.narrator.facts(asked)),
        asked=question.command.intent.name if question else moment,
        last_move=_last_move(table, channel),
    )


def _last_move(table: TableState, channel: str) -> Intent | None:
    """Of a move that was made on another's phone, only the kind."""
    if (last := table.dialogue.last_move) is None or last.channel in (TABLE, channel):
        return last.intent if last else None
    return Intent(last.intent.name, dict.fromkeys(last.intent.slots, ""))


def _listed(question: Question) -> tuple[Mapping[str, Value], ...]:
    """The values that a question about a missing slot has offered."""
    listed = next((fact for fact in question.event.facts.values() if not isinstance(fact, str | int)), ())
    slot = question.slot
    return tuple({slot: int(value) if str(value).isdecimal() else value} for value in listed) if slot else ()
