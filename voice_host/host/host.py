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
from voice_host.host.table_state import Effects, SavedGame, TableState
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
        self.table = TableState(shelf, plan, seeds, past)
        self.name_required = False
        self.wants_ambience = True
        self._quiet_since: float | None = None
        self._nudged: dict[str, int] = {}
        self._offered_help = False
        self._revision = 0

    def answer(self) -> Answer:
        """All that has come of things since the last call."""
        said, effects = self.table.collect()
        if any(line.to == TABLE for line in said):
            self._quiet_since = None
        revision, self._revision = self._revision, self.table.announcer.dialogue.revision
        return Answer(said, effects, bool(said) or revision != self._revision)

    def greet(self, unfinished: SavedGame | None = None) -> None:
        """Open the lobby, with an offer to continue if there is a game to."""
        table = self.table
        with self._worth_repeating():
            if unfinished:
                table.announcer.dialogue.manner = replace(unfinished.dialogue.manner)
            table.announcer.say(news("hello"))
            if unfinished is None:
                opening.go_on(table)
                return
            table.on_offer, match = unfinished, unfinished.match
            offer = news("want_to_continue", title=match.kit.config.title, names=match.humans)
            table.announcer.ask(Question(offer, Command(Intent("resume")), otherwise=Intent("new_game")))

    def start(self, plan: Plan) -> None:
        with self._worth_repeating():
            opening.start(self.table, plan)

    def take_up(self, saved: SavedGame) -> None:
        with self._worth_repeating():
            opening.take_up(self.table, saved)

    def expectation(self) -> Expectation:
        table = self.table
        question, prompt = table.question_for(TABLE), table.prompt
        awaiting = prompt.awaiting if prompt and not table.announcer.dialogue.paused else frozenset()
        if question:
            awaiting = question.awaiting | (awaiting - {"dictation"})
        legal = () if table.lobby else tuple(table.match.legal_actions(table.match.public.actor))
        return replace(table.vocabulary(), awaiting=awaiting, legal=legal, name_required=self.name_required)

    def ambience(self) -> str | None:
        """The game whose sounds should lie under the speech. "Shorter" does without them."""
        table = self.table
        plain = table.lobby or table.announcer.dialogue.manner.length == "short" or not self.wants_ambience
        return None if plain else table.match.kit.game.name

    def hear(self, reading: Reading, speaker: str = TABLE) -> None:
        """`speaker` is whoever pushed their own phone's button to talk."""
        if reading.intent is None or reading.verdict is Verdict.IGNORE:
            if reading.addressed:
                sayings = things_to_say(self.table, TABLE)
                self.table.announcer.say(
                    news("not_understood_try" if sayings else "not_understood", sayings=sayings), "refusal"
                )
        # A paused table is chatting: only a plain command is for the host.
        elif reading.verdict is Verdict.ACT or reading.addressed or not self.table.announcer.dialogue.paused:
            command = command_for(reading.intent, doubtful=reading.verdict is Verdict.CONFIRM)
            known = command.speaker == TABLE and speaker in self.table.humans
            self._obey(replace(command, speaker=speaker) if known else command)

    def read(self, line: str) -> None:
        """A typed line is always meant for the host, so any bare answer counts."""
        expectation = self.expectation()
        if "dictation" not in expectation.awaiting:
            expectation = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS)
        grammar = self.table.language.grammar
        self.hear(understand(line, grammar, replace(expectation, name_required=False), addressed=True))

    def tap(self, player: str, intent: Intent, revision: int) -> None:
        """A phone may send only what its page offers, and a move only from the page as it now is."""
        table = self.table
        fresh = revision == table.announcer.dialogue.revision
        # In the lobby, a phone with no seat yet may answer for the table.
        if player == TABLE and fresh and screens.offers(screens.choices(table), intent):
            self._obey(Command(intent))
        if player not in table.humans:
            return
        if intent.name == "mark":
            self._mark(player, str(intent.slots.get("card")), str(intent.slots.get("mark")))
            return
        controls = screens.questions(table, player) + (screens.moves(table, player) if fresh else ())
        if screens.offers(controls, intent):
            self._obey(Command(intent, player, player))
        else:
            table.announcer.reply(player, news("stale_tap"), "refusal")

    def _mark(self, player: str, card: str, mark: str) -> None:
        notebook = screens.seat_page(self.table, player).notebook
        if mark in MARKS and any(note.card.id == card for note in notebook):
            marks = self.table.announcer.dialogue.marks
            marks[player] = {
                name: sign for name, sign in (marks.get(player, {}) | {card: mark}).items() if sign
            }

    def _obey(self, command: Command) -> None:
        self._offered_help = False
        wanted = self._seat_in_question()
        with self._worth_repeating(command.intent.name not in PASSING):
            obey(self.table, command)
        # A request for a seat that the table has moved on from is a no.
        if wanted and wanted != self._seat_in_question():
            self.table.effects.seat_rulings.setdefault(wanted, False)

    @contextmanager
    def _worth_repeating(self, worthy: bool = True) -> Iterator[None]:
        before, start = self.table.announcer, len(self.table.announcer.log)
        yield
        announcer = self.table.announcer
        if announcer.log is not before.log:
            start = self.table.log_began_at
            self._nudged.clear()
        if worthy and for_terminal(announcer.log[start:], self.table.channels):
            announcer.dialogue.last_answer = (start, len(announcer.log))

    # Phones.

    def paired(self, player: str) -> None:
        table = self.table
        table.paired |= {player}
        table.announcer.say(news("paired", name=player))
        if table.lobby and table.prompt is None:
            with self._worth_repeating():
                opening.go_on(table)

    def seat_wanted(self, player: str) -> None:
        if self._seat_in_question():
            self.table.effects.seat_rulings[player] = False
            return
        slots = {"seat": player}
        give, keep = Command(Intent("give_seat", slots)), Intent("keep_seat", slots)
        self.table.announcer.ask(
            Question(news("seat_wanted", name=player), give, otherwise=keep, lapses=True)
        )

    def _seat_in_question(self) -> str | None:
        question = self.table.question_for(TABLE)
        wanted = question and question.command.intent.name == "give_seat"
        return str(question.command.intent.slots["seat"]) if question and wanted else None

    def name_offered(self, name: str) -> None:
        table = self.table
        try:
            if table.lobby:
                opening.go_on(table, table.lobby.add_name(name))
        except Refusal as refusal:
            table.announcer.say(refusal.event, "refusal")

    def secrets_read(self, player: str, number: int) -> None:
        announcer, dialogue = self.table.announcer, self.table.announcer.dialogue
        dialogue.read[player] = max(
            dialogue.read.get(player, 0), min(number, len(for_page(announcer.log, player)))
        )
        if announcer.unread(player):
            return
        if (question := dialogue.questions.get(TABLE)) and question.command == WITHOUT_PHONE:
            dialogue.close_question(TABLE)
        if player in dialogue.waiting_for:
            dialogue.waiting_for.remove(player)
            if not dialogue.waiting_for:
                opening.go_on(self.table, [news("ready", name=player)])

    def pages(self, *, speaking: bool = False) -> tuple[TablePage, dict[str, SeatPage]]:
        seats = {player: screens.seat_page(self.table, player) for player in self.table.humans}
        return screens.table_page(self.table, speaking), seats

    # Time.

    def announce(self, text: str) -> None:
        self.table.announcer.say(news("trouble", text=text))

    def tick(self, now: float) -> None:
        """Called about once a second while the loudspeaker is quiet."""
        table, announcer = self.table, self.table.announcer
        if self._quiet_since is None:
            self._quiet_since = now
        silence, question = now - self._quiet_since, table.question_for(TABLE)
        if question and question.lapses and silence >= LAPSE_AFTER:
            if seat := self._seat_in_question():
                table.effects.seat_rulings[seat] = False
            announcer.dialogue.close_question(TABLE)
        # Someone who cannot answer aloud needs to hear that a phone will do.
        if (
            table.lobby
            and table.invitation
            and silence >= NUDGE_AFTER
            and announcer.dialogue.is_first_time("phones")
        ):
            announcer.say(news("phone_will_do"))
            announcer.invite(table.invitation, again=True)
        if announcer.dialogue.paused or table.lobby or table.match.public.over:
            return
        unread = {p: announcer.unread(p) for p in table.humans if table.channels.of(p) == "phone"}
        late = [player for player, number in unread.items() if number > self._nudged.get(player, 0)]
        if late and silence >= NUDGE_AFTER:
            self._nudged |= unread
            announcer.say(news("nudge", names=late))
            # The phone may be flat, and a lone player has nobody to hide secrets from.
            if table.channels.lone and not table.question_for(TABLE):
                announcer.ask(Question(news("want_secrets_aloud"), WITHOUT_PHONE, lapses=True))
        elif silence >= HELP_AFTER and not self._offered_help:
            self._offered_help = True
            announcer.say(news("still_here"))
            table.say_prompt(TABLE)
