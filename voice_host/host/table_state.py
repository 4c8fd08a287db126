"""The table as it stands: in the lobby or in a game, with its seats, its voice and its open questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Prompt
from voice_host.host.announcer import Announcer, Invitation
from voice_host.host.dialogue_state import Command, Dialogue, Question, Said
from voice_host.host.game_in_progress import Match, Summary
from voice_host.host.game_kits import Language, Shelf
from voice_host.host.lobby import Lobby, Plan
from voice_host.host.secrets import Channels
from voice_host.language import phrase
from voice_host.narration.narrator import Narrator


@dataclass(frozen=True)
class SavedGame:
    match: Match
    dialogue: Dialogue
    log: list[Said]


@dataclass
class Effects:
    """What a command asks of the world outside the conversation."""

    hush: bool = False
    stop_program: bool = False
    # The table's yes or no to a phone that wants a taken seat.
    seat_rulings: dict[str, bool] = field(default_factory=dict)
    # The lone player who would rather hear secrets aloud than keep a phone.
    unpair: str | None = None


class TableState:
    def __init__(self, shelf: Shelf, plan: Plan, seeds: Iterator[int], past: Sequence[Summary]) -> None:
        self.shelf = shelf
        # Earlier games, oldest first.
        self.past = list(past)
        self.on_offer: SavedGame | None = None
        self.paired: frozenset[str] = frozenset()
        self.printing = False
        self.invitation: Invitation | None = None
        self.effects = Effects()
        self.lobby: Lobby | None = Lobby(shelf, plan)
        self._seeds = seeds
        self._defaults = Plan(level=plan.level, options=plan.options)
        self._match: Match | None = None
        dialogue = Dialogue()
        self.announcer = Announcer(self._narrator(dialogue), dialogue)
        # Every voice since the last answer was collected, with how much of its log was there before.
        self._spoken: list[tuple[Announcer, int]] = [(self.announcer, 0)]

    @property
    def match(self) -> Match:
        if self._match is None:
            raise Refusal("no_game_yet")
        return self._match

    @property
    def humans(self) -> list[str]:
        return (self.lobby.plan.players or []) if self.lobby else self.match.humans

    @property
    def channels(self) -> Channels:
        return Channels(self.paired, self.humans[0] if len(self.humans) == 1 else None, self.printing)

    @property
    def language(self) -> Language:
        return self._match.kit.language if self._match else self.shelf.lobby

    @property
    def prompt(self) -> Prompt | None:
        if self.lobby:
            return self.lobby.prompt(self.channels)
        return None if self.match.public.over else self.match.prompt

    def question_for(self, channel: str) -> Question | None:
        """A phone may answer its own question, or the table's, unless that is about another seat."""
        questions = self.announcer.dialogue.questions
        shared = questions.get(TABLE)
        # Until this is answered no human has a move, so it stands however often it is put aside.
        if not shared and self._match and self._match.humans_are_out and not self._match.public.over:
            shared = Question(news("want_solution"), Command(Intent("give_up")), otherwise=Intent("play_on"))
        if shared and channel != TABLE:
            aloud_only = shared.slot == "player" or shared.command.intent.name == "give_seat"
            shared = None if aloud_only or shared.command.speaker not in (TABLE, channel) else shared
        return questions.get(channel, shared)

    def vocabulary(self) -> Expectation:
        kit = self._match.kit if self._match else None
        players = self._match.public.players if self._match else self.humans
        return Expectation(kit.game.name if kit else None, names=self.shelf.spoken_names(kit, players))

    def in_words(self, intent: Intent, awaiting: frozenset[str] = frozenset()) -> str:
        return phrase(intent, self.language.grammar, replace(self.vocabulary(), awaiting=awaiting)) or ""

    @property
    def log_began_at(self) -> int:
        """Where the present log stood when the answer now being made began."""
        return self._spoken[-1][1]

    def collect(self) -> tuple[list[Said], Effects]:
        """All that was said and asked for since the last call."""
        said = [line for announcer, start in self._spoken for line in announcer.log[start:]]
        effects, self.effects = self.effects, Effects()
        self._spoken = [(self.announcer, len(self.announcer.log))]
        return said, effects

    def open_lobby(self) -> Lobby:
        self._shelve()
        self.lobby = Lobby(self.shelf, replace(self._defaults))
        self._change_voice(Dialogue(self.announcer.dialogue.manner), [])
        return self.lobby

    def open_game(self, plan: Plan) -> list[Event]:
        """Returns the game's opening, still to be told."""
        self._shelve()
        spoiled = [item for summary in reversed(self.past) for item in summary.spoiled]
        setup, bots = plan.setup(self.shelf, next(self._seeds), spoiled)
        self._match, events = Match.begin(self.shelf.kits[str(plan.game)], setup, bots)
        self.lobby = self.on_offer = None
        self._change_voice(Dialogue(self.announcer.dialogue.manner, games_before=len(self.past)), [])
        return events

    def open_saved(self, saved: SavedGame) -> None:
        self._match, self.lobby, self.on_offer = saved.match, None, None
        if (summary := saved.match.summary()) in self.past:
            self.past.remove(summary)
        self._change_voice(saved.dialogue, saved.log)

    def reseat(self) -> None:
        """After a bot has taken a seat."""
        self.announcer.narrator = self._narrator(self.announcer.dialogue)

    def _shelve(self) -> None:
        if self._match:
            self.past.append(self._match.summary())
        self._match = None

    def _narrator(self, dialogue: Dialogue) -> Narrator:
        match, script = self._match, self.language.script
        if match is None:
            return Narrator(script, script.words, None, dialogue.told)
        bots = frozenset(match.bots)
        return Narrator(
            script, match.kit.glossary, self.channels.lone, dialogue.told, dialogue.games_before, bots
        )

    def _change_voice(self, dialogue: Dialogue, log: list[Said]) -> None:
        dialogue.revision = max(dialogue.revision, self.announcer.dialogue.revision) + 1
        self.announcer = Announcer(self._narrator(dialogue), dialogue, log)
        self._spoken.append((self.announcer, len(log)))

    def asks_about(self, command: Command) -> bool:
        """Ask about a command that may have been misheard. Returns whether it did."""
        if command.doubtful:
            awaiting = self.prompt.awaiting if self.prompt else frozenset()
            words = self.in_words(command.intent, awaiting | BARE_ANSWERS)
            self.announcer.ask(Question(news("did_you_say", words=words), command, lapses=True))
        return command.doubtful

    def point_to_secrets(self, lines: Sequence[Said]) -> None:
        self.announcer.point_to_secrets(lines, self.channels, self.invitation)

    def say_prompt(self, channel: str, *, tip: bool = False) -> None:
        """Say again what is wanted: the open question, else the lobby's or the game's prompt."""
        question, prompt = self.question_for(channel), self.prompt
        event = question.event if question else prompt.event if prompt else news("game_is_over")
        if tip:
            self.announcer.state_facts(channel, event, tip=True)
        else:
            self.announcer.reply(channel, event)
        if event.kind == "need_phones" and self.invitation:
            self.announcer.invite(self.invitation, channel, again=tip)
