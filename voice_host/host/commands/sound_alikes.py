"""Players whose names sound alike. The lobby asks for a nickname, so they come by `--players` or a save."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voice_host.core.intents import Reading
from voice_host.games.events import Event, news
from voice_host.host.asking import question_for
from voice_host.host.conversation.dialogue import ONLY_ALOUD, Command, Question
from voice_host.host.names import sound_of, sounding_like, spelling_of
from voice_host.host.table import TableState


def warnings(players: Sequence[str]) -> list[Event]:
    groups = dict.fromkeys(tuple(sounding_like(player, players)) for player in players)
    return [news("sound_alike", names=list(group)) for group in groups if len(group) > 1]


def which_player(table: TableState, command: Command, reading: Reading, *, typed: bool) -> Question | None:
    """A recogniser picks between such spellings by chance, so only a name that was typed exactly is sure."""
    asked = question_for(table, command.channel)
    named = {"other": command.intent.slots.get("other"), "player": command.speaker}
    for slot, name in named.items():
        alike = sounding_like(str(name), table.humans) if name in table.humans else []
        if len(alike) < 2 or (typed and _is_spelled_out(str(name), reading.text)):
            continue
        # Their own phone's button has said who is speaking.
        if slot == "player" and name == reading.speaker:
            continue
        if asked and asked.slot and command.intent.name == "answer":
            # "The second one" names nobody by sound.
            if asked.event.kind == "which_alike" and sound_of(str(name)) not in sound_of(reading.text):
                return None
            return _question(asked.command, asked.slot, alike)
        return _question(command, slot, alike)
    return None


def _is_spelled_out(name: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(spelling_of(name))}s?(?!\w)", spelling_of(text)))


def _question(command: Command, slot: str, alike: list[str]) -> Question:
    spellings = [
        f"{number} for {'-'.join(filter(str.isalpha, name.upper()))}" for number, name in enumerate(alike, 1)
    ]
    event = news("which_alike", options=alike, spellings=spellings)
    return Question(event, replace(command, doubtful=False), slot, lapses=True, by=ONLY_ALOUD)
