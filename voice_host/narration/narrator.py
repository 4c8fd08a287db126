"""Chooses the words for each event: a fresh wording, at the length that the table likes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from voice_host.games.events import Event
from voice_host.narration.script import Script
from voice_host.narration.wording import Wording

Length = Literal["short", "normal", "long"]
# A player hears a tip this many times.
BEGINNER = 1


@dataclass
class Narrator:
    script: Script
    glossary: Mapping[str, str]
    # The lone human, who is addressed as "you".
    you: str | None
    # How often each line has been told. It is counted by audience, so no secret can shift a public wording.
    told: dict[str, int]
    # Where the rotations begin, so that one game does not open like the last.
    offset: int = 0

    def tell(self, event: Event, length: Length) -> str:
        if length == "short":
            return self.facts(event)
        line = self.script.lines[event.kind]
        template = line.say[(self._count(event.to, event.kind) + self.offset) % len(line.say)]
        learner = str(event.facts.get("player", ""))
        if line.tip and (self._count(event.to, event.kind, learner) < BEGINNER or length == "long"):
            template += " " + line.tip

        def scene(thing: str) -> str:
            scenes = self.script.scenes.get(thing, [])
            times = self._count(event.to, "scene", thing) if scenes else 0
            fresh = times == 0 or length == "long"
            return scenes[(times + self.offset) % len(scenes)] if scenes and fresh else ""

        return Wording(self.glossary, self.you, scene).fill(template, event.facts)

    def facts(self, event: Event, *, tip: bool = False) -> str:
        """The bare facts, always in the same words."""
        line = self.script.lines[event.kind]
        template = line.say[0] if line.brief is None else line.brief
        if tip:
            template = f"{template or line.say[0]} {line.tip}"
        return Wording(self.glossary, self.you, lambda _: "").fill(template, event.facts)

    def _count(self, *key: str) -> int:
        name = "/".join(key)
        self.told[name] = self.told.get(name, 0) + 1
        return self.told[name] - 1
