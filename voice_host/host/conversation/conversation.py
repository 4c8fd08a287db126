"""The host's side of the talk: puts events into words, keeps the log, and opens questions."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from voice_host.core.pages import Invitation
from voice_host.games.events import TABLE, Event, news
from voice_host.host.conversation.dialogue import Dialogue, Question, Role, Said
from voice_host.host.conversation.secrets import Channels, for_page
from voice_host.narration.narrator import Narrator

# "What happened" goes back this many moves.
RECAP = 4


@dataclass
class Announcer:
    narrator: Narrator
    dialogue: Dialogue
    log: list[Said] = field(default_factory=list)
    # The latest secret that each seat has been reminded of, and whether help has come since the last command.
    nudged: dict[str, int] = field(default_factory=dict)
    offered_help: bool = False
    # Overheard words since the last command that looked like one, and were not taken.
    ignored_tries: int = 0

    def say(self, event: Event, role: Role = "talk", *, relayed: bool = False) -> None:
        # Bots get a view, and are told nothing.
        if event.to in self.narrator.bots:
            return
        line = self.narrator.script.lines[event.kind]
        telling = self.narrator.perform(event, self.dialogue.manner.length)
        cue = "puzzled" if role == "refusal" else line.cue
        if telling.narration:
            voice = "host" if self.dialogue.manner.length == "short" else line.voice
            self.log.append(Said(event, telling.narration, cue, voice, role, line.aside, relayed))
        if telling.quote:
            # An event counts once in the story, whoever tells it.
            self.log.append(Said(event, telling.quote, None, "guest", "talk" if telling.narration else role))
        elif not telling.narration and role in ("move", "story") and event.to == TABLE:
            # What is passed over for speed can still be asked about.
            self.log.append(Said(event, "", cue, role=role))

    def reply(self, channel: str, event: Event, role: Role = "talk") -> None:
        """Answer on the asker's channel. A secret keeps its own audience."""
        relayed = event.to == TABLE != channel
        self.say(replace(event, to=channel) if relayed else event, role, relayed=relayed)

    def state_facts(self, channel: str, event: Event, *, tip: bool = False) -> None:
        if text := self.narrator.facts(event, tip=tip):
            self.log.append(Said(replace(event, to=channel), text, relayed=channel != TABLE))

    def recap(self, channel: str) -> bool:
        """Tell the last few moves again. Returns whether there were any."""
        story = [said for said in self.log if said.role in ("move", "story") and said.to == TABLE]
        moves = [place for place, said in enumerate(story) if said.role == "move"]
        for said in story[moves[-RECAP:][0] if moves else 0 :]:
            if text := self.narrator.recap(said.event):
                self.log.append(Said(replace(said.event, to=channel), text, relayed=channel != TABLE))
        return bool(story)

    def invite(self, invitation: Invitation, channel: str = TABLE, *, again: bool = False) -> None:
        address = invitation.address.removeprefix("http://")
        event = news("how_to_pair", address=address, code=" ".join(invitation.code))
        if again or not any(said.event == event for said in self.log):
            self.reply(channel, event)

    def ask(self, question: Question) -> None:
        channel = question.command.channel
        if question.lapses and (earlier := self.dialogue.questions.get(channel)):
            question = replace(question, interrupted=earlier.interrupted if earlier.lapses else earlier)
        self.dialogue.questions[channel] = question
        self.dialogue.revision += channel == TABLE
        self.reply(channel, question.event)

    def unread(self, player: str) -> int:
        """The number of this seat's latest unread secret that matters, or 0."""
        secrets = enumerate(for_page(self.log, player), start=1)
        read = self.dialogue.read.get(player, 0)
        return max((number for number, said in secrets if number > read and said.matters), default=0)

    def point_to_secrets(
        self, lines: Iterable[Said], channels: Channels, invitation: Invitation | None
    ) -> None:
        """The table hears only that there is a secret, and where its owner will find it."""
        owners = list(dict.fromkeys(said.to for said in lines if said.to != TABLE and said.matters))
        if on_phones := [owner for owner in owners if channels.of(owner) == "phone"]:
            self.say(news("check_phone" if len(on_phones) == 1 else "check_phones", names=on_phones))
        if waiting := [owner for owner in owners if channels.of(owner) == "none"]:
            self.say(news("secret_waits", names=waiting))
            if invitation:
                self.invite(invitation)
