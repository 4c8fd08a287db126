"""Tries a reading on a copy of the table, while the ear waits to be sure that the player has finished."""

from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from itertools import count

from voice_host.core.intents import Reading
from voice_host.core.speech import Speech
from voice_host.host.conversation.dialogue import Said
from voice_host.host.conversation.secrets import Channels, for_loudspeaker
from voice_host.host.intake.readings import hear
from voice_host.host.table import TableState


class _Spoken(Exception):
    """The first line is known. Nothing after it is worth working out, least of all the bots' moves."""


class _LogToFirstLine(list[Said]):
    def __init__(self, log: list[Said], channels: Channels) -> None:
        super().__init__(log)
        self._channels = channels
        self.first: Speech | None = None

    def append(self, said: Said) -> None:
        if said.text and for_loudspeaker([said], self._channels):
            self.first = Speech(said.text, said.cue, said.voice)
            raise _Spoken
        super().append(said)

    def extend(self, lines: Iterable[Said]) -> None:
        for said in lines:
            self.append(said)


def first_line(table: TableState, reading: Reading) -> Speech | None:
    """What the loudspeaker would say first. It may tell of what is still hidden: keep it in memory."""
    if table.lobby:
        return None
    match, narrator = table.match, table.conversation.narrator
    unchanging = (table.shelf, match.kit, narrator.script, narrator.glossary, *table.past)
    stand_ins: dict[int, object] = {
        id(part): part for part in (*unchanging, *match.earlier, match.checkpoint)
    }
    log = stand_ins[id(table.conversation.log)] = _LogToFirstLine(table.conversation.log, table.channels)
    # The real seeds and keys must not be spent.
    stand_ins |= {id(table.seeds): count(), id(table.keys): map(str, count())}
    with suppress(_Spoken):
        hear(deepcopy(table, stand_ins), reading)
    return log.first
