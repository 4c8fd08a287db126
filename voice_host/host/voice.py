"""The host's side of the talk: puts events into words, keeps the log, and opens questions."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from voice_host.games.events import TABLE, Event, news
from voice_host.host.secrets import Channels, for_page
from voice_host.host.talk import Question, Said, Talk
from voice_host.narration.narrator import Narrator


@dataclass(frozen=True)
class Invitation:
    """How to pair a phone."""

    address: str
    code: str

    def event(self) -> Event:
        return news("how_to_pair", address=self.address.removeprefix("http://"), code=" ".join(self.code))


@dataclass
class Voice:
    narrator: Narrator
    talk: Talk
    log: list[Said] = field(default_factory=list)
    # Bots get a view, and are told nothing.
    deaf: frozenset[str] = frozenset()

    def say(self, event: Event, role: Literal["story", "talk", "refusal"] = "talk") -> None:
        if event.to in self.deaf:
            return
        line = self.narrator.script.lines[event.kind]
        if text := self.narrator.tell(event, self.talk.manner.length):
            cue = "puzzled" if role == "refusal" else line.cue
            self.log.append(Said(event, text, cue, role=role, aside=line.aside))

    def reply(self, channel: str, event: Event, role: Literal["talk", "refusal"] = "talk") -> None:
        """Answer on the asker's channel. A secret keeps its own audience."""
        self.say(replace(event, to=channel) if event.to == TABLE else event, role)

    def state_facts(self, channel: str, event: Event, *, tip: bool = False) -> None:
        if text := self.narrator.facts(event, tip=tip):
            self.log.append(Said(replace(event, to=channel), text))

    def ask(self, question: Question) -> None:
        channel = question.command.channel
        self.talk.questions[channel] = question
        self.talk.revision += channel == TABLE
        self.reply(channel, question.event)

    def unread(self, player: str) -> int:
        """The number of this seat's latest unread secret that matters, or 0."""
        secrets = enumerate(for_page(self.log, player), start=1)
        read = self.talk.read.get(player, 0)
        return max((number for number, said in secrets if number > read and not said.aside), default=0)

    def point_to_secrets(
        self, lines: Iterable[Said], channels: Channels, invitation: Invitation | None
    ) -> None:
        """The table hears only that there is a secret, and where its owner will find it."""
        owners = list(dict.fromkeys(said.to for said in lines if said.to != TABLE and not said.aside))
        if on_phones := [owner for owner in owners if channels.of(owner) == "phone"]:
            self.say(news("check_phone" if len(on_phones) == 1 else "check_phones", names=on_phones))
        if waiting := [owner for owner in owners if channels.of(owner) == "none"]:
            self.say(news("secret_waits", names=waiting))
            if invitation and not any(said.event == invitation.event() for said in self.log):
                self.say(invitation.event())
