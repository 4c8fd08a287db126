"""The table as it stands: in the lobby or in a game, and the way from one to the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Prompt, Speaker
from voice_host.host.box import Language, Shelf
from voice_host.host.lobby import Lobby, Plan
from voice_host.host.match import Match, Summary
from voice_host.host.secrets import Channels
from voice_host.host.talk import Command, Question, Said, Talk
from voice_host.host.voice import Invitation, Voice
from voice_host.intents import Expectation, Intent
from voice_host.language import phrase
from voice_host.narration.narrator import Narrator

# "The story so far" goes back this many lines.
RECAP = 6


@dataclass(frozen=True)
class SavedGame:
    match: Match
    talk: Talk
    log: list[Said]


@dataclass
class Effects:
    """What a command asks of the world outside the conversation."""

    hush: bool = False
    stop_program: bool = False
    # The table's yes or no to a phone that wants a taken seat.
    seat_rulings: dict[str, bool] = field(default_factory=dict)


class Sitting:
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
        self.voice = self._voice(Talk(), [])
        # Every voice since the last answer was collected, with how much of its log was there before.
        self._spoken: list[tuple[Voice, int]] = [(self.voice, 0)]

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
        return self._match.box.language if self._match else self.shelf.lobby

    @property
    def prompt(self) -> Prompt | None:
        if self.lobby:
            return self.lobby.prompt(self.channels)
        return None if self.match.public.over else self.match.prompt

    def question_for(self, channel: str) -> Question | None:
        """A phone may answer its own question, or the table's, unless that is about another seat."""
        questions = self.voice.talk.questions
        shared = questions.get(TABLE)
        if shared and channel != TABLE:
            aloud_only = shared.slot == "player" or shared.command.intent.name == "give_seat"
            shared = None if aloud_only or shared.command.speaker not in (TABLE, channel) else shared
        return questions.get(channel, shared)

    def vocabulary(self) -> Expectation:
        box = self._match.box if self._match else None
        players = self._match.public.players if self._match else self.humans
        return Expectation(box.game.name if box else None, names=self.shelf.spoken_names(box, players))

    def in_words(self, intent: Intent, awaiting: frozenset[str] = frozenset()) -> str:
        return phrase(intent, self.language.grammar, replace(self.vocabulary(), awaiting=awaiting)) or ""

    @property
    def log_began_at(self) -> int:
        """Where the present log stood when the answer now being made began."""
        return self._spoken[-1][1]

    def collect(self) -> tuple[list[Said], Effects]:
        """All that was said and asked for since the last call."""
        said = [line for voice, start in self._spoken for line in voice.log[start:]]
        effects, self.effects = self.effects, Effects()
        self._spoken = [(self.voice, len(self.voice.log))]
        return said, effects

    # From the lobby to a game, and back.

    def open_lobby(self) -> Lobby:
        self._shelve()
        self.lobby = Lobby(self.shelf, replace(self._defaults))
        self._change_voice(Talk(self.voice.talk.manner), [])
        return self.lobby

    def lobby_wants(self, intent_name: str) -> bool:
        """A few of the table's words mean something else in the lobby."""
        return bool(self.lobby) and intent_name in ("undo", "skip", "resume") and not self.on_offer

    def answer_lobby(self, command: Command) -> None:
        if self.lobby and (prompt := self.prompt):
            # Names are read back in any case.
            if "dictation" not in prompt.awaiting and self.checks(command):
                return
            self.on_offer = None
            self.voice.talk.questions.clear()
            self.go_on(self.lobby.answer(prompt, command.intent))

    def go_on(self, events: Sequence[Event] = ()) -> None:
        """Ask the lobby's next question, or start the game."""
        for event in events:
            self.voice.say(event)
        self.voice.talk.revision += 1
        if self.lobby and self.prompt is None:
            self.start(self.lobby.plan)
        else:
            self.say_prompt(TABLE)

    def start(self, plan: Plan) -> None:
        self._shelve()
        spoiled = [item for summary in reversed(self.past) for item in summary.spoiled]
        setup, bots = plan.setup(self.shelf, next(self._seeds), spoiled)
        self._match, events = Match.begin(self.shelf.boxes[str(plan.game)], setup, bots)
        self.lobby = self.on_offer = None
        self._change_voice(Talk(self.voice.talk.manner, games_before=len(self.past)), [])
        if bots:
            events.insert(1, news("opponents", names=list(bots)))
        self.tell(events, role_is_story=False)
        self.carry_on()

    def take_up(self, saved: SavedGame) -> None:
        self._match, self.lobby, self.on_offer = saved.match, None, None
        if (summary := saved.match.summary()) in self.past:
            self.past.remove(summary)
        self._change_voice(saved.talk, saved.log)
        saved.talk.paused = False
        self.voice.say(news("welcome_back", title=saved.match.box.config.title))
        self.recap(TABLE)
        self.voice.point_to_secrets(
            (said for said in saved.log if said.to != TABLE and self.voice.unread(said.to)),
            self.channels,
            self.invitation,
        )
        self.say_prompt(TABLE)

    def reseat(self) -> None:
        """After a bot has taken a seat."""
        self._change_voice(self.voice.talk, self.voice.log, fresh=False)

    def _shelve(self) -> None:
        if self._match:
            self.past.append(self._match.summary())
        self._match = None

    def _voice(self, talk: Talk, log: list[Said]) -> Voice:
        match, script = self._match, self.language.script
        glossary = match.box.glossary if match else script.words
        narrator = Narrator(
            script, glossary, self.channels.lone if match else None, talk.told, talk.games_before
        )
        return Voice(narrator, talk, log, frozenset(match.bots if match else ()))

    def _change_voice(self, talk: Talk, log: list[Said], *, fresh: bool = True) -> None:
        talk.revision = max(talk.revision, self.voice.talk.revision) + 1
        self.voice = self._voice(talk, log)
        if fresh:
            self._spoken.append((self.voice, len(log)))

    # Play.

    def checks(self, command: Command) -> bool:
        """Ask about a command that may have been misheard. Returns whether it did."""
        if command.doubtful:
            words = self.in_words(
                command.intent, frozenset({"yes_no", "number", "name", "game", "board", "start"})
            )
            self.voice.ask(Question(news("did_you_say", words=words), command, lapses=True))
        return command.doubtful

    def answer_query(self, command: Command) -> None:
        match = self.match
        asker = self.speaker_of(command)
        events = match.box.guide.answer(match.state.view(asker), command.intent)
        if not self.checks(command):
            start = len(self.voice.log)
            for event in events:
                self.voice.reply(command.channel, event)
            self._point_to_secrets(start, command.channel)

    def speaker_of(self, command: Command) -> str:
        if command.speaker in self.match.bots:
            raise Refusal("bots_speak_for_themselves", player=command.speaker)
        return (self.channels.lone or TABLE) if command.speaker == TABLE else command.speaker

    def move(self, command: Command) -> None:
        match, talk, rules = self.match, self.voice.talk, self.match.box.rules
        if talk.paused:
            raise Refusal("is_paused")
        if talk.waiting_for:
            raise Refusal("still_reading", names=talk.waiting_for)
        named = command.speaker != TABLE
        player = self.speaker_of(command) if named else rules.mover(match.public, command.intent)
        if player == TABLE:
            player = self.speaker_of(command)
        action = match.resolve(player, command.intent)
        certain = command.channel != TABLE or self.channels.lone is not None
        speaker: Speaker = "certain" if certain else "named" if named else "assumed"
        if not command.confirmed and (read_back := rules.read_back(match.public, player, action, speaker)):
            self.voice.ask(Question(read_back, Command(action, player, command.channel)))
        elif not self.checks(command):
            talk.questions = {
                to: q for to, q in talk.questions.items() if q.command.intent.name == "give_seat"
            }
            self.tell(match.play(player, action), channel=command.channel)
            if action.name in rules.discreet and not certain and not talk.warned:
                talk.warned = True
                self.voice.say(news("rivals_can_hear"))
            self.carry_on()

    def tell(self, events: Sequence[Event], *, channel: str = TABLE, role_is_story: bool = True) -> None:
        start = len(self.voice.log)
        for event in events:
            self.voice.say(event, "story" if role_is_story else "talk")
        self._point_to_secrets(start, channel)

    def _point_to_secrets(self, start: int, channel: str) -> None:
        # Whoever has just tapped is looking at their phone already.
        lines = [said for said in self.voice.log[start:] if said.to != channel]
        self.voice.point_to_secrets(lines, self.channels, self.invitation)

    def carry_on(self, *, bots_alone: bool = False) -> None:
        """After a move: the bots play, and then the table hears what is wanted of it."""
        match, voice = self.match, self.voice
        for events in match.bot_moves(alone=bots_alone):
            self.tell(events)
        voice.talk.revision += 1
        if match.humans_are_out and not match.public.solution_told and not bots_alone:
            otherwise = Intent("offer_again" if match.public.over else "play_on")
            voice.ask(Question(news("want_solution"), Command(Intent("give_up")), otherwise=otherwise))
        elif match.public.over:
            self.offer_again()
        elif not match.prompt.silent:
            voice.say(match.prompt.event)

    def offer_again(self) -> None:
        self.voice.ask(
            Question(news("play_again"), Command(Intent("play_again")), otherwise=Intent("thanks"))
        )

    def say_prompt(self, channel: str, *, tip: bool = False) -> None:
        """Say again what is wanted: the open question, else the lobby's or the game's prompt."""
        question, prompt = self.question_for(channel), self.prompt
        event = question.event if question else prompt.event if prompt else news("game_is_over")
        if tip:
            self.voice.state_facts(channel, event, tip=True)
        else:
            self.voice.reply(channel, event)
        if (
            event.kind == "need_phones"
            and self.invitation
            and (tip or self.invitation.event() not in self._events())
        ):
            self.voice.reply(channel, self.invitation.event())

    def _events(self) -> list[Event]:
        return [said.event for said in self.voice.log]

    def recap(self, channel: str) -> bool:
        story = [said.event for said in self.voice.log if said.role == "story" and said.to == TABLE]
        if story:
            self.voice.reply(channel, news("story_so_far"))
        for event in story[-RECAP:]:
            self.voice.state_facts(channel, event)
        return bool(story)
