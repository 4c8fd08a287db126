"""What the host is listening for. It holds public facts only, or a phone's own question."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from voice_host.core.commands import Risk
from voice_host.core.intents import Expectation, Intent, Mention, Thing, Value
from voice_host.games.events import TABLE
from voice_host.games.protocol import Rules
from voice_host.host.asking import question_for, vocabulary, wanted
from voice_host.host.commands.speakers import claim_for, turn_voices
from voice_host.host.commands.specs import spec_now
from voice_host.host.conversation.dialogue import Question, Said
from voice_host.host.conversation.secrets import for_terminal
from voice_host.host.table import TableState
from voice_host.language.own_words.polarity import content_words

ANSWERS_RECALLED = 8


def expectation(table: TableState, channel: str = TABLE) -> Expectation:
    question, prompt, dialogue = question_for(table, channel), table.prompt, table.dialogue
    match = None if table.lobby else table.match
    awaiting = prompt.awaiting if prompt and not dialogue.paused else frozenset()
    if question:
        numbered = (match.kit.rules if match else Rules).numbered_slots
        awaiting = question.awaiting(numbered) | (awaiting - {"dictation"})
    awaiting |= {"asker"} if dialogue.presumed else set()
    if table.venue.knows_voices and channel == TABLE and not table.together:
        asks_who = (question and question.slot == "player") or (match and claim_for(table, TABLE))
        awaiting |= {"voice", "who"} if asks_who else {"voice"}
    asked = wanted(table, channel)
    offered = _listed(question) if question else prompt.offered if prompt else ()
    facts = (v for fact in asked.facts.values() for v in ([fact] if isinstance(fact, str | int) else fact))
    values = [*facts, *(value for slots in offered for value in slots.values())]
    values += question.command.intent.slots.values() if question else ()
    moment = asked.kind if table.lobby else "paused" if dialogue.paused else ""
    legal, synonyms = match.moves_to_listen_for() if match else ((), {})
    last = table.conversation.last_commands.get(channel)
    answers = _answers_heard(table, channel)
    return replace(
        vocabulary(table),
        awaiting=awaiting | {"lobby"} if table.lobby else awaiting,
        legal=legal,
        synonyms=synonyms,
        falling_short=frozenset(
            at for at, move in enumerate(legal) if match and not match.kit.rules.reaches(match.public, move)
        ),
        name_required=table.venue.name_required,
        offered=offered,
        mentioned=frozenset({*values, *(int(value) for value in values if str(value).isdecimal())}),
        asked_with=content_words(table.conversation.narrator.facts(asked)),
        asked=question.command.intent.name if question else moment,
        last_move=_last_move(table, channel),
        half_made=question.command.intent if question else None,
        stake=_risk(table, question.command.intent) if question else Risk.MOVE if match else Risk.SETTING,
        wanted_slots=frozenset(
            filter(None, [question.slot if question else None, *(s for each in offered for s in each)])
        ),
        mentions=tuple(_mentions(table, answers, last)),
        just_said=content_words(" ".join(said.text for lines in answers[:1] for said in lines)),
        listed=tuple(table.lobby.listed) if table.lobby else (),
        voices=turn_voices(table) if channel == TABLE else None,
        things=tuple(match.kit.guide.things(match.public) if match else _games(table)),
        follows_a_secret=any(
            said.to != channel and not for_terminal([said], table.channels)
            for said in next(table.conversation.answers(), ())
        ),
        last_question=last if last and _risk(table, last) is Risk.NOTHING else None,
    )


def _risk(table: TableState, intent: Intent) -> Risk:
    spec = spec_now(table, intent.name)
    return spec.risk if spec else Risk.MOVE


def _games(table: TableState) -> list[Thing]:
    configs = {name: kit.config for name, kit in table.shelf.kits.items()}
    return [Thing("game", name, f"{config.title}, {config.blurb}") for name, config in configs.items()]


def _answers_heard(table: TableState, channel: str) -> list[list[Said]]:
    """Latest first. A private answer belongs to its seat alone, unless the table heard or read it too."""
    channels, answers = table.channels, table.conversation.answers()
    heard = (
        [said for said in lines if said.to == channel or for_terminal([said], channels)] for lines in answers
    )
    return list(islice(filter(None, heard), ANSWERS_RECALLED))


def _mentions(table: TableState, answers: list[list[Said]], last: Intent | None) -> Iterator[Mention]:
    titles = {kit.config.title: name for name, kit in table.shelf.kits.items()}
    for age, lines in enumerate(answers):
        for said in reversed(lines):
            facts = said.event.facts
            # A bare number in an event is a count, unless it is a room's.
            named = (
                fact
                for key, fact in facts.items()
                if key == "number" or not (isinstance(fact, int) or (key, fact) == ("player", TABLE))
            )
            ids = (each for fact in named for each in ([fact] if isinstance(fact, str | int) else fact))
            values = (
                titles.get(str(i), i) if table.lobby else table.match.kit.guide.value_of(i) for i in ids
            )
            by = str(facts.get("player", ""))
            yield Mention(tuple(dict.fromkeys(values)), age, by, is_secret=said.to != TABLE)
        if last and last.slots and not age:
            yield Mention(tuple(last.slots.values()), 0, is_own=True)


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
