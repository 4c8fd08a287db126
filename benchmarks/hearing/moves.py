"""The moves of a whole spoken game: which comes next, how it is worded, and what came of it."""

from collections.abc import Mapping, Sequence
from random import Random

from benchmarks.hearing.trials import HERE
from benchmarks.rig.table import Table
from voice_host.core.intents import Intent
from voice_host.core.numbers import spell
from voice_host.storage.folders import read_yaml

# By game, and then by a move's name and slots.
Wordings = Mapping[str, Mapping[str, Sequence[str]]]
WORDINGS: Wordings = read_yaml(HERE / "wordings.yaml")


def next_move(table: Table) -> Intent:
    return Intent("yes") if table.question else table.match.advice(table.public.actor, "normal")


def worded(move: Intent, wordings: Wordings, table: Table, chance: Random) -> str | None:
    """None if the move has no wording."""
    kit = table.match.kit
    choices = {**wordings["any"], **wordings[kit.game.name]}.get(" ".join([move.name, *move.slots]))
    values = {
        slot: spell(int(value)) if slot == "number" else kit.glossary.get(str(value), value)
        for slot, value in move.slots.items()
    }
    return chance.choice(choices).format(**values) if choices else None


def position(table: Table) -> object:
    return table.match.kit.pack(table.match.state)


def standing(table: Table) -> object:
    return position(table), table.question and table.question.command.intent


def is_checking(table: Table) -> bool:
    """Whether the host has just asked if it heard the words aright, or whose move they were."""
    return any(said.event.kind in ("did_you_say", "is_it_their_move") for said in table.said)
