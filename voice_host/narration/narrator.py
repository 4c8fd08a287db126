"""Chooses the words for each event: a fresh wording, at the length that the table likes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from voice_host.games.events import Event
from voice_host.narration.script import Line, Script
from voice_host.narration.wording import Wording

Length = Literal["short", "normal", "long"]
QUICK = "quick_"
_NAME = re.compile(r"\{name(?::([\w']+))?\}")
# A bot makes a remark on one in so many of its chances.
RETICENCE, PRACTISED_RETICENCE = 4, 7


@dataclass(frozen=True)
class Telling:
    narration: str
    # What a bot then says, in its own voice.
    quote: str = ""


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
    bots: frozenset[str] = frozenset()
    # The table knows how a turn goes, so the bots chat less, and "shorter" may use the quick forms.
    practised: bool = False

    def tell(self, event: Event, length: Length) -> str:
        """All of a telling as one text."""
        telling = self.perform(event, length)
        return f"{telling.narration} {telling.quote}".strip()

    def perform(self, event: Event, length: Length) -> Telling:
        line, player = self.script.lines[event.kind], str(event.facts.get("player", ""))
        if line.for_onlookers and self.you in event.facts.values():
            return Telling("")
        if length == "short":
            quick = self.script.lines.get(QUICK + event.kind) if self.practised else None
            return Telling(self._shortest(event, quick, by_bot=player in self.bots))
        wording = Wording(
            self.glossary, self.you, lambda table, thing: self._colour(table, thing, event, length)
        )
        if player not in self.bots:
            template = self._next(line.say, event.to, event.kind)
            if line.tip and (not self._count(event.to, "tip", event.kind) or length == "long"):
                template += " " + line.tip
            return Telling(wording.fill(template, event.facts))
        narration = (
            self._next(line.bot, "bots", event.kind)
            if line.bot
            else self._next(line.say, event.to, event.kind)
        )
        quote = wording.fill(self._next(line.quote, "quotes", event.kind), event.facts)
        return Telling(
            wording.fill(narration, event.facts), f"{self._remark(player, line, length)} {quote}".strip()
        )

    def _shortest(self, event: Event, quick: Line | None, *, by_bot: bool) -> str:
        """The bare facts, unless their quick form is barer still."""
        if quick is None:
            return self.facts(event)
        wordings = (quick.quote or quick.bot or quick.say) if by_bot else quick.say
        return min(self.facts(event), self._without_colour(wordings[0], event), key=len)

    def spare_the_tips(self, audience: str) -> None:
        """As if each had been heard. "Help" and "longer" still give them."""
        for kind, line in self.script.lines.items():
            if line.tip:
                self._count(audience, "tip", kind)

    def facts(self, event: Event, *, tip: bool = False) -> str:
        """The bare facts, always in the same words."""
        line = self.script.lines[event.kind]
        template = line.say[0] if line.brief is None else line.brief
        if tip:
            template = f"{template or line.say[0]} {line.tip}"
        return self._without_colour(template, event)

    def tip(self, event: Event) -> str:
        return self._without_colour(self.script.lines[event.kind].tip, event)

    def recap(self, event: Event) -> str:
        template = self.script.lines[event.kind].recap
        return self.facts(event) if template is None else self._without_colour(template, event)

    def _without_colour(self, template: str, event: Event) -> str:
        return Wording(self.glossary, self.you, lambda table, thing: "").fill(template, event.facts)

    def _colour(self, table: str, thing: str, event: Event, length: Length) -> str:
        if table == "reveal":
            # One wording a game, however often the solution is told.
            wordings = self.script.reveals.get(thing) or [""]
            return self._naming(wordings[self.offset % len(wordings)], thing)
        if thing not in self.script.scenes or (self._count(event.to, "met", thing) and length != "long"):
            return ""
        return self._next(self.script.scenes[thing], event.to, "scene", thing)

    def _naming(self, reveal: str, thing: str) -> str:
        """A reveal may hold a writer's words, so any braces but those of `{name}` are text."""
        wording = Wording(self.glossary, None, lambda table, thing: "")
        text, *rest = _NAME.split(reveal)
        for form, words in zip(rest[::2], rest[1::2], strict=True):
            text = wording.followed_by(text, thing, form or "") + words
        return text

    def _remark(self, bot: str, line: Line, length: Length) -> str:
        """Chosen by what everyone has just heard, never by what the bot knows."""
        if not line.mood or bot not in self.script.bots:
            return ""
        chances = self._count(bot, "chances")
        due = (
            chances % (PRACTISED_RETICENCE if self.practised else RETICENCE) == 0
            or length == "long"
            or line.mood == "triumphant"
        )
        return self._next(self.script.bots[bot].remarks.get(line.mood, []), bot, line.mood) if due else ""

    def _next(self, wordings: Sequence[str], *key: str) -> str:
        if len(wordings) < 2:
            return "".join(wordings)
        return wordings[(self._count(*key) + self.offset) % len(wordings)]

    def _count(self, *key: str) -> int:
        name = "/".join(key)
        self.told[name] = self.told.get(name, 0) + 1
        return self.told[name] - 1
