"""The host's side of the talk: it puts events into words, keeps the log, and opens and closes questions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.core.pages import Invitation
from voice_host.games.events import TABLE, Event, news
from voice_host.host.conversation.dialogue import Command, Dialogue, Manner, Question, Role, Said
from voice_host.host.conversation.secrets import Channels, for_page, for_terminal
from voice_host.narration.narrator import Narrator

# "What happened" goes back this many moves.
RECAP = 4
# A phone may sleep through these notices, so it is given the latest again when it next connects.
LASTING = ("seat_moved", "proposal_", "request_", "holder_declined", "table_is_full", "kept_for_next_game")


class Conversation:
    """Each game and each lobby has a dialogue and a log of its own. Anyone may read them."""

    def __init__(self, narrator: Narrator) -> None:
        self.dialogue, self.log = Dialogue(), list[Said]()
        self.narrator = replace(narrator, told=self.dialogue.told)
        # The latest secret that each seat has been reminded of.
        self._nudged: dict[str, int] = {}
        # Since the last command: whether help was offered, and how many overheard words looked like a move.
        self.offered_help, self.ignored_tries = False, 0
        # For each channel, its last command.
        self.last_commands: dict[str, Intent] = {}
        # What has not been handed out yet: lines of earlier logs, this log from a place on, and notices.
        self._earlier: list[Said] = []
        self._collected = 0
        self._notices: dict[str, str] = {}
        self._lasting: dict[str, str] = {}
        self._answer_from: int | None = None
        # Where in the log each answer began, and the secrets of a chain that nobody has been sent to yet.
        self._starts = [0]
        self._unannounced: list[Said] = []

    def turn_to(self, dialogue: Dialogue, log: list[Said], narrator: Narrator) -> None:
        """Another game or lobby begins. Question numbers keep rising, so no late answer fits a new one."""
        dialogue.revision = max(dialogue.revision, self.dialogue.revision) + 1
        if asked := self.dialogue.questions.get(TABLE):
            self._tell_asker(asked, "proposal_passed_over")
        self._earlier += self.fresh
        self.dialogue, self.log, self._nudged = dialogue, log, {}
        self._collected = self._answer_from = len(log)
        self._starts, self._unannounced, self.last_commands = [len(log)], [], {}
        self.recast(narrator)

    def recast(self, narrator: Narrator) -> None:
        self.narrator = replace(narrator, told=self.dialogue.told, offset=self.dialogue.games_before)

    @property
    def fresh(self) -> list[Said]:
        """What has been said in this game since the last answer was collected."""
        return self.log[self._collected :]

    def collect(self) -> tuple[list[Said], dict[str, str]]:
        """All that was said since the last call, and the notices for single devices."""
        said, notices = [line for line in (*self._earlier, *self.fresh) if line.text], self._notices
        self._earlier, self._collected, self._notices = [], len(self.log), {}
        self._starts += [len(self.log)] * (self._starts[-1] < len(self.log))
        return said, notices

    def answers(self) -> Iterator[list[Said]]:
        """What was said at each go, latest first, to whomever."""
        end = len(self.log)
        for start in reversed(self._starts):
            yield [said for said in self.log[start:end] if said.text]
            end = start

    # Speaking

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

    def ask_briefly(self, channel: str, event: Event) -> None:
        """The same event, in the words of its `again_` line if it has one."""
        short = replace(event, kind=f"again_{event.kind}")
        text = self.narrator.facts(short if short.kind in self.narrator.script.lines else event)
        self.log.append(Said(replace(event, to=channel), text, relayed=channel != TABLE))

    def say_again(self, lines: Iterable[Said]) -> None:
        self.log.extend(replace(said, role="talk") for said in lines if said.text)

    def unsay(self, question: Question) -> None:
        """Take the question off the end of this answer, so that it can be put again after something else."""
        if [said.event.kind for said in self.fresh[-1:]] == [question.event.kind]:
            self.log.pop()

    def notify(self, device: str, event: Event) -> None:
        """A sentence for one device, which need hold no seat."""
        text = replace(self.narrator, you=None).facts(event)
        self._notices[device] = f"{self._notices.get(device, '')} {text}".strip()
        if event.kind.startswith(LASTING):
            self._lasting[device] = self._notices[device]

    def notify_again(self, device: str) -> None:
        """The device has woken, or its page has been opened again."""
        if text := self._lasting.pop(device, None):
            self._notices[device] = text

    def forget_notices(self, device: str) -> None:
        self._lasting.pop(device, None)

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

    def begin_answer(self) -> None:
        self._answer_from = len(self.log)

    def end_answer(self, channels: Channels) -> None:
        """What was said since it began is what "repeat" gives again, if the table heard any of it."""
        start, self._answer_from = self._answer_from, None
        if start is not None and for_terminal(self.log[start:], channels):
            self.dialogue.last_answer = (start, len(self.log))

    def keep_last_answer(self) -> None:
        """After "louder" and the like, "repeat" still means what came before."""
        self._answer_from = None

    def is_first_time(self, what: str) -> bool:
        first = what not in self.dialogue.said_once
        self.dialogue.said_once += [what] * first
        return first

    def set_manner(self, manner: Manner) -> None:
        self.dialogue.manner = replace(manner)

    def renew_tips(self) -> None:
        """Each line gives its tip again the next time that it is said."""
        told = self.dialogue.told
        for key in [key for key in told if "/tip/" in key]:
            del told[key]

    def set_practised(self, practised: bool) -> None:
        self.narrator.practised = practised

    # Questions

    def ask(self, question: Question) -> None:
        channel = question.command.channel
        if earlier := self.dialogue.questions.get(channel):
            if earlier.command != question.command:
                self._tell_asker(earlier, "proposal_passed_over")
            # A passing question interrupts a lasting one, and any question interrupts a standing one.
            waits = earlier.is_standing or (question.lapses and not earlier.lapses)
            beneath = earlier if waits else earlier.interrupted
            if beneath and not question.is_standing and (question.lapses or beneath.is_standing):
                question = replace(question, interrupted=beneath)
        self.dialogue.questions[channel] = question
        self.dialogue.revision += channel == TABLE
        self.reply(channel, question.event)

    def close(self, channel: str, why: str = "") -> None:
        """A device that put the question to the table is told `why` it has come to nothing."""
        if question := self.dialogue.questions.pop(channel, None):
            self._tell_asker(question, why)
            if question.interrupted:
                self.dialogue.questions[channel] = question.interrupted
        self.dialogue.revision += channel == TABLE

    def drop(self, channel: str) -> None:
        """Close the question, and any that it interrupted."""
        while channel in self.dialogue.questions:
            self.close(channel, "proposal_passed_over")

    def reopen(self, questions: dict[str, Question]) -> None:
        self.dialogue.questions = questions

    def _tell_asker(self, question: Question, why: str) -> None:
        if why and question.is_from_a_device:
            self.notify(question.command.device, news(why))

    def move_on(self) -> None:
        """What is wanted has changed, so a tap or a yes that is already on its way is stale."""
        self.dialogue.revision += 1

    # What later words may lean on

    def note_move(self, move: Command | None) -> None:
        self.dialogue.last_move = move

    def presume(self, question: Command | None, also: tuple[Intent, ...] = ()) -> None:
        self.dialogue.presumed, self.dialogue.also_presumed = question, also

    def note_command(self, channel: str) -> None:
        self.offered_help = False
        self.ignored_tries *= channel != TABLE

    def note_topic(self, command: Command) -> None:
        self.last_commands[command.channel] = command.intent

    def note_ignored_try(self) -> None:
        self.ignored_tries += 1

    def offer_help(self) -> None:
        self.offered_help = True
        self.say(news("still_here"))

    # Holding the game up

    def pause(self) -> None:
        self.dialogue.paused = True
        self.move_on()

    def resume(self) -> None:
        self.dialogue.paused = False

    def wait_for(self, readers: Iterable[str]) -> None:
        self.dialogue.waiting_for = list(dict.fromkeys(readers))

    def give_time(self, moves: int) -> None:
        self.dialogue.thinking_at = moves

    # What each seat has read and marked

    def unread(self, player: str) -> int:
        """The number of this seat's latest unread secret that matters, or 0."""
        secrets = enumerate(for_page(self.log, player), start=1)
        read = self.dialogue.read.get(player, 0)
        return max((number for number, said in secrets if number > read and said.matters), default=0)

    def note_as_read(self, player: str, number: int) -> bool:
        """Returns whether that leaves the seat newly up to date."""
        if not self.dialogue.read.get(player, 0) < number <= len(for_page(self.log, player)):
            return False
        self.dialogue.read[player] = number
        return not self.unread(player)

    def nudge(self, players: Iterable[str]) -> bool:
        """Remind these players of secrets that they have not been reminded of. Returns whether it did."""
        unread = {player: self.unread(player) for player in players}
        if late := [player for player, number in unread.items() if number > self._nudged.get(player, 0)]:
            self._nudged |= unread
            self.say(news("nudge", names=late))
        return bool(late)

    def mark(self, player: str, card: str, sign: str | None) -> str | None:
        """Returns the earlier mark."""
        marks = self.dialogue.marks.setdefault(player, {})
        was = marks.pop(card, None)
        if sign:
            marks[card] = sign
        return was

    def point_later(self, lines: Iterable[Said]) -> None:
        """The next "check your phone" covers these too."""
        self._unannounced += lines

    def point_to_secrets(
        self, lines: Iterable[Said], channels: Channels, invitation: Invitation | None
    ) -> None:
        """The table hears only that there is a secret, and where its owner will find it."""
        lines, self._unannounced = [*self._unannounced, *lines], []
        owners = list(dict.fromkeys(said.to for said in lines if said.to != TABLE and said.matters))
        if on_phones := [owner for owner in owners if channels.of(owner) == "phone"]:
            self.say(news("check_phone" if len(on_phones) == 1 else "check_phones", names=on_phones))
        if waiting := [owner for owner in owners if channels.of(owner) == "none"]:
            self.say(news("secret_waits", names=waiting))
            if invitation:
                self.invite(invitation)
