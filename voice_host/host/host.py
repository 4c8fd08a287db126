"""The host, as the wiring sees it: things happen, and `answer` says what comes of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Reading, Verdict
from voice_host.core.pages import SeatPage, TablePage
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host import opening, screens
from voice_host.host.dialogue_state import Command, Question, Said
from voice_host.host.dispatch import command_for, obey
from voice_host.host.game_in_progress import Summary
from voice_host.host.game_kits import Shelf
from voice_host.host.lobby import Plan
from voice_host.host.secrets import for_page, for_terminal
from voice_host.host.table_commands import PASSING, things_to_say
from voice_host.host.table_state import Effects, SavedGame, Sitting
from voice_host.language import understand

# Seconds of silence before the host nudges a reader, forgets a doubt, and offers help.
NUDGE_AFTER, LAPSE_AFTER, HELP_AFTER = 20, 25, 180
MARKS = ("", "no", "maybe", "yes")
WITHOUT_PHONE = Command(Intent("do_without_phone"))


@dataclass(frozen=True)
class Answer:
    said: list[Said]
    effects: Effects
    # Whether anything was said, or the moves on offer are other than they were.
    changed: bool


class Host:
    def __init__(self, shelf: Shelf, plan: Plan, seeds: Iterator[int], past: Sequence[Summary] = ()) -> None:
        self.sitting = Sitting(shelf, plan, seeds, past)
        self.name_required = False
        self.wants_ambience = True
        self._quiet_since: float | None = None
        self._nudged: dict[str, int] = {}
        self._offered_help = False
        self._revision = 0

    def answer(self) -> Answer:
        """All that has come of things since the last call."""
        said, effects = self.sitting.collect()
        if any(line.to == TABLE for line in said):
            self._quiet_since = None
        revision, self._revision = self._revision, self.sitting.voice.talk.revision
        return Answer(said, effects, bool(said) or revision != self._revision)

    def greet(self, unfinished: SavedGame | None = None) -> None:
        """Open the lobby, with an offer to continue if there is a game to."""
        sitting = self.sitting
        with self._worth_repeating():
            if unfinished:
                sitting.voice.talk.manner = replace(unfinished.talk.manner)
            sitting.voice.say(news("hello"))
            if unfinished is None:
                opening.go_on(sitting)
                return
            sitting.on_offer, match = unfinished, unfinished.match
            offer = news("want_to_continue", title=match.box.config.title, names=match.humans)
            sitting.voice.ask(Question(offer, Command(Intent("resume")), otherwise=Intent("new_game")))

    def start(self, plan: Plan) -> None:
        with self._worth_repeating():
            opening.start(self.sitting, plan)

    def take_up(self, saved: SavedGame) -> None:
        with self._worth_repeating():
            opening.take_up(self.sitting, saved)

    def expectation(self) -> Expectation:
        sitting = self.sitting
        question, prompt = sitting.question_for(TABLE), sitting.prompt
        awaiting = prompt.awaiting if prompt and not sitting.voice.talk.paused else frozenset()
        if question:
            awaiting = question.awaiting | (awaiting - {"dictation"})
        legal = () if sitting.lobby else tuple(sitting.match.legal_actions(sitting.match.public.actor))
        return replace(sitting.vocabulary(), awaiting=awaiting, legal=legal, name_required=self.name_required)

    def ambience(self) -> str | None:
        """The game whose sounds should lie under the speech. "Shorter" does without them."""
        sitting = self.sitting
        plain = sitting.lobby or sitting.voice.talk.manner.length == "short" or not self.wants_ambience
        return None if plain else sitting.match.box.game.name

    def hear(self, reading: Reading, speaker: str = TABLE) -> None:
        """`speaker` is whoever pushed their own phone's button to talk."""
        if reading.intent is None or reading.verdict is Verdict.IGNORE:
            if reading.addressed:
                sayings = things_to_say(self.sitting, TABLE)
                self.sitting.voice.say(
                    news("not_understood_try" if sayings else "not_understood", sayings=sayings), "refusal"
                )
        # A paused table is chatting: only a plain command is for the host.
        elif reading.verdict is Verdict.ACT or reading.addressed or not self.sitting.voice.talk.paused:
            command = command_for(reading.intent, doubtful=reading.verdict is Verdict.CONFIRM)
            known = command.speaker == TABLE and speaker in self.sitting.humans
            self._obey(replace(command, speaker=speaker) if known else command)

    def read(self, line: str) -> None:
        """A typed line is always meant for the host, so any bare answer counts."""
        expectation = self.expectation()
        if "dictation" not in expectation.awaiting:
            expectation = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS)
        grammar = self.sitting.language.grammar
        self.hear(understand(line, grammar, replace(expectation, name_required=False), addressed=True))

    def tap(self, player: str, intent: Intent, revision: int) -> None:
        """A phone may send only what its page offers, and a move only from the page as it now is."""
        sitting = self.sitting
        fresh = revision == sitting.voice.talk.revision
        # In the lobby, a phone with no seat yet may answer for the table.
        if player == TABLE and fresh and screens.offers(screens.choices(sitting), intent):
            self._obey(Command(intent))
        if player not in sitting.humans:
            return
        if intent.name == "mark":
            self._mark(player, str(intent.slots.get("card")), str(intent.slots.get("mark")))
            return
        controls = screens.questions(sitting, player) + (screens.moves(sitting, player) if fresh else ())
        if screens.offers(controls, intent):
            self._obey(Command(intent, player, player))
        else:
            sitting.voice.reply(player, news("stale_tap"), "refusal")

    def _mark(self, player: str, card: str, mark: str) -> None:
        notebook = screens.seat_page(self.sitting, player).notebook
        if mark in MARKS and any(note.card.id == card for note in notebook):
            marks = self.sitting.voice.talk.marks
            marks[player] = {
                name: sign for name, sign in (marks.get(player, {}) | {card: mark}).items() if sign
            }

    def _obey(self, command: Command) -> None:
        self._offered_help = False
        wanted = self._seat_in_question()
        with self._worth_repeating(command.intent.name not in PASSING):
            obey(self.sitting, command)
        # A request for a seat that the table has moved on from is a no.
        if wanted and wanted != self._seat_in_question():
            self.sitting.effects.seat_rulings.setdefault(wanted, False)

    @contextmanager
    def _worth_repeating(self, worthy: bool = True) -> Iterator[None]:
        before, start = self.sitting.voice, len(self.sitting.voice.log)
        yield
        voice = self.sitting.voice
        if voice.log is not before.log:
            start = self.sitting.log_began_at
            self._nudged.clear()
        if worthy and for_terminal(voice.log[start:], self.sitting.channels):
            voice.talk.last_answer = (start, len(voice.log))

    # Phones.

    def paired(self, player: str) -> None:
        sitting = self.sitting
        sitting.paired |= {player}
        sitting.voice.say(news("paired", name=player))
        if sitting.lobby and sitting.prompt is None:
            with self._worth_repeating():
                opening.go_on(sitting)

    def seat_wanted(self, player: str) -> None:
        if self._seat_in_question():
            self.sitting.effects.seat_rulings[player] = False
            return
        slots = {"seat": player}
        give, keep = Command(Intent("give_seat", slots)), Intent("keep_seat", slots)
        self.sitting.voice.ask(Question(news("seat_wanted", name=player), give, otherwise=keep, lapses=True))

    def _seat_in_question(self) -> str | None:
        question = self.sitting.question_for(TABLE)
        wanted = question and question.command.intent.name == "give_seat"
        return str(question.command.intent.slots["seat"]) if question and wanted else None

    def name_offered(self, name: str) -> None:
        sitting = self.sitting
        try:
            if sitting.lobby:
                opening.go_on(sitting, sitting.lobby.add_name(name))
        except Refusal as refusal:
            sitting.voice.say(refusal.event, "refusal")

    def secrets_read(self, player: str, number: int) -> None:
        voice, talk = self.sitting.voice, self.sitting.voice.talk
        talk.read[player] = max(talk.read.get(player, 0), min(number, len(for_page(voice.log, player))))
        if voice.unread(player):
            return
        if (question := talk.questions.get(TABLE)) and question.command == WITHOUT_PHONE:
            talk.close_question(TABLE)
        if player in talk.waiting_for:
            talk.waiting_for.remove(player)
            if not talk.waiting_for:
                opening.go_on(self.sitting, [news("ready", name=player)])

    def pages(self, *, speaking: bool = False) -> tuple[TablePage, dict[str, SeatPage]]:
        seats = {player: screens.seat_page(self.sitting, player) for player in self.sitting.humans}
        return screens.table_page(self.sitting, speaking), seats

    # Time.

    def announce(self, text: str) -> None:
        self.sitting.voice.say(news("trouble", text=text))

    def tick(self, now: float) -> None:
        """Called about once a second while the loudspeaker is quiet."""
        sitting, voice = self.sitting, self.sitting.voice
        if self._quiet_since is None:
            self._quiet_since = now
        silence, question = now - self._quiet_since, sitting.question_for(TABLE)
        if question and question.lapses and silence >= LAPSE_AFTER:
            if seat := self._seat_in_question():
                sitting.effects.seat_rulings[seat] = False
            voice.talk.close_question(TABLE)
        # Someone who cannot answer aloud needs to hear that a phone will do.
        if (
            sitting.lobby
            and sitting.invitation
            and silence >= NUDGE_AFTER
            and voice.talk.is_first_time("phones")
        ):
            voice.say(news("phone_will_do"))
            voice.invite(sitting.invitation, again=True)
        if voice.talk.paused or sitting.lobby or sitting.match.public.over:
            return
        unread = {p: voice.unread(p) for p in sitting.humans if sitting.channels.of(p) == "phone"}
        late = [player for player, number in unread.items() if number > self._nudged.get(player, 0)]
        if late and silence >= NUDGE_AFTER:
            self._nudged |= unread
            voice.say(news("nudge", names=late))
            # The phone may be flat, and a lone player has nobody to hide secrets from.
            if sitting.channels.lone and not sitting.question_for(TABLE):
                voice.ask(Question(news("want_secrets_aloud"), WITHOUT_PHONE, lapses=True))
        elif silence >= HELP_AFTER and not self._offered_help:
            self._offered_help = True
            voice.say(news("still_here"))
            sitting.say_prompt(TABLE)
