"""The table as it stands: in the lobby or in a game, with its seats, its announcer and its open questions."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random

from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Value
from voice_host.core.pages import Invitation
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Prompt, Rules
from voice_host.host.conversation.conversation import Announcer
from voice_host.host.conversation.dialogue import Command, Dialogue, Question, Said
from voice_host.host.conversation.secrets import Channels, for_terminal
from voice_host.host.game.kits import Language, Shelf
from voice_host.host.game.match import Match, Summary
from voice_host.host.lobby.lobby import Lobby, Plan
from voice_host.host.seats.seating import Seat, Seating
from voice_host.language import phrase
from voice_host.language.polarity import content_words
from voice_host.narration.narrator import Narrator

# The most words that are said back bare, unless they are a move.
BRIEF = 3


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
    attend: str | None = None
    notices: dict[str, str] = field(default_factory=dict)
    put_away: list[SavedGame] = field(default_factory=list)
    recall: Summary | None = None


@dataclass(frozen=True)
class Venue:
    """What the table has, and how its owner has set it up."""

    # Where the phone page is served, if it is.
    address: str | None = None
    loudspeaker: bool = False
    # `--text` prints the secrets of a seat that has no phone.
    printing: bool = False
    name_required: bool = False
    ambience: bool = True


class TableState:
    def __init__(self, shelf: Shelf, venue: Venue, seeds: Iterator[int], keys: Iterator[str]) -> None:
        self.shelf, self.venue = shelf, venue
        # Earlier games, oldest first.
        self.past: list[Summary] = []
        self.on_offer: SavedGame | None = None
        self.seating = Seating()
        # The joined devices that have been seen since the host started.
        self.present: set[str] = set()
        self.effects = Effects()
        self.lobby: Lobby | None = Lobby(shelf, Plan())
        self.seeds, self.keys = seeds, keys
        self._defaults = Plan()
        self._match: Match | None = None
        dialogue = Dialogue()
        self.announcer = Announcer(self._narrator(dialogue), dialogue)
        # Names this game, or this lobby, to the phones.
        self.sitting = next(keys)
        # Every announcer since the last answer was collected, with how much of its log was there before.
        self._spoken: list[tuple[Announcer, int]] = [(self.announcer, 0)]

    def begin(self, plan: Plan, past: Sequence[Summary], seating: Seating, *, same_evening: bool) -> None:
        """Phones keep their seats in any case. Old codes and links last only while an old game may go on."""
        self.lobby, self.past, self.seating = (
            Lobby(self.shelf, plan, past[-1].humans if past else ()),
            list(past),
            seating,
        )
        self._defaults = Plan(level=plan.level, options=plan.options)
        if not (same_evening and seating.join_code):
            seating.join_code = str(Random(next(self.keys)).randrange(1000, 10000))
            for seat in seating.seats.values():
                seat.token = next(self.keys)
        for request in seating.requests:
            request.asked = False

    @property
    def match(self) -> Match:
        if self._match is None:
            raise Refusal("no_game_yet")
        return self._match

    @property
    def humans(self) -> list[str]:
        return (self.lobby.plan.players or []) if self.lobby else self.match.humans

    @property
    def people_for_next_game(self) -> list[str]:
        here = [player for player in self.match.humans if player not in self.match.public.away]
        return here + self.announcer.dialogue.next_game

    @property
    def channels(self) -> Channels:
        paired = frozenset(filter(self.seating.holders, self.humans))
        return Channels(paired, self.humans[0] if len(self.humans) == 1 else None, self.venue.printing)

    @property
    def invitation(self) -> Invitation | None:
        return Invitation(self.venue.address, self.seating.join_code) if self.venue.address else None

    @property
    def language(self) -> Language:
        return self._match.kit.language if self._match else self.shelf.lobby

    @property
    def prompt(self) -> Prompt | None:
        if self.lobby:
            # No cards are dealt to a seat while another phone is asking for it.
            channels, wanted = self.channels, self.seating.request_for
            phoneless = [player for player in self.humans if channels.of(player) == "none"]
            return self.lobby.prompt(phoneless, list(filter(wanted, self.humans)))
        return None if self.match.public.over else self.match.prompt

    def question_for(self, channel: str) -> Question | None:
        """A phone may answer its own question, or the table's, unless that is about another seat."""
        questions = self.announcer.dialogue.questions
        shared = questions.get(TABLE)
        # Until this is answered no human has a move, so it stands however often it is put aside.
        if not shared and self._match and self._match.humans_are_out and not self._match.public.over:
            shared = Question(news("want_solution"), Command(Intent("give_up")), otherwise=Intent("play_on"))
        if shared and channel != TABLE:
            aloud_only = shared.slot == "player" or shared.is_about_seat
            owner = shared.command.speaker
            # Words that were misheard or cut short are put right by whoever is playing.
            if owner == TABLE and self._match and (shared.command.doubtful or shared.slot):
                owner = self._match.kit.guide.at_play(self._match.public)
            shared = None if aloud_only or owner not in (TABLE, channel) else shared
        return questions.get(channel, shared)

    def is_about_move(self, question: Question) -> bool:
        name, match = question.command.intent.name, self.match
        legal = (action.name for action in match.legal_actions(match.public.actor))
        return name in self.language.grammar.examples.moves or name in legal

    @property
    def at_play(self) -> str:
        """The one seat whose phone may move, or TABLE if any may. It follows from public facts alone."""
        match, question = self.match, self.question_for(TABLE)
        if not match.kit.rules.keeps_turns(match.public) and question and self.is_about_move(question):
            return question.command.speaker
        # One who has no phone cannot tap the end of a turn, so the next player's roll ends it, as by voice.
        phoneless = match.public.actor not in self.channels.paired and not question
        if phoneless and match.public.next_player in self.humans and match.kit.rules.is_spent(match.public):
            return match.public.next_player
        return match.kit.guide.at_play(match.public)

    @property
    def seat_in_question(self) -> str | None:
        """The seat that the table is being asked to move to another phone."""
        question = self.announcer.dialogue.questions.get(TABLE)
        return str(question.command.intent.slots["seat"]) if question and question.is_about_seat else None

    @property
    def awaits_a_yes(self) -> bool:
        """Whether a new question of the host's own could be handed the answer to another."""
        return bool(self.question_for(TABLE) or (self.prompt and "yes_no" in self.prompt.awaiting))

    def wanted(self, channel: str) -> Event:
        """The open question, else the lobby's or the game's prompt."""
        question, prompt = self.question_for(channel), self.prompt
        return question.event if question else prompt.event if prompt else news("game_is_over")

    def expectation(self, channel: str = TABLE) -> Expectation:
        question, prompt, match = self.question_for(channel), self.prompt, self._match
        awaiting = prompt.awaiting if prompt and not self.announcer.dialogue.paused else frozenset()
        if question:
            numbered = (match.kit.rules if match else Rules).numbered_slots
            awaiting = question.awaiting(numbered) | (awaiting - {"dictation"})
        awaiting |= {"asker"} if self.announcer.dialogue.presumed else set()
        wanted = self.wanted(channel)
        offered = _listed(question) if question else prompt.offered if prompt else ()
        facts = (
            value
            for fact in wanted.facts.values()
            for value in ([fact] if isinstance(fact, str | int) else fact)
        )
        values = [*facts, *(value for slots in offered for value in slots.values())]
        values += question.command.intent.slots.values() if question else ()
        last = self.announcer.dialogue.last_move
        moment = wanted.kind if self.lobby else "paused" if self.announcer.dialogue.paused else ""
        return replace(
            self.vocabulary(),
            awaiting=awaiting | {"lobby"} if self.lobby else awaiting,
            legal=match.moves_to_listen_for() if match else (),
            name_required=self.venue.name_required,
            offered=offered,
            mentioned=frozenset({*values, *(int(value) for value in values if str(value).isdecimal())}),
            asked_with=content_words(self.announcer.narrator.facts(wanted)),
            asked=question.command.intent.name if question else moment,
            last_move=last.intent if last else None,
        )

    def vocabulary(self) -> Expectation:
        kit = self._match.kit if self._match else None
        players = self._match.public.players if self._match else self.humans
        return Expectation(kit.grammar_name if kit else None, names=self.shelf.spoken_names(kit, players))

    def in_words(self, intent: Intent, awaiting: frozenset[str] = frozenset()) -> str:
        grammar = self.language.grammar
        return phrase(
            intent, grammar, replace(self.vocabulary(), awaiting=awaiting)
        ) or grammar.examples.wording(
            intent, lambda value: self.announcer.narrator.glossary.get(value, value)
        )

    @contextmanager
    def worth_repeating(self, worthy: bool = True) -> Iterator[None]:
        """What is said within becomes the answer that "repeat" gives again."""
        before, start = self.announcer, len(self.announcer.log)
        yield
        announcer, start = self.announcer, start if self.announcer is before else self._spoken[-1][1]
        if worthy and for_terminal(announcer.log[start:], self.channels):
            announcer.dialogue.last_answer = (start, len(announcer.log))

    def collect(self) -> tuple[list[Said], Effects]:
        """All that was said and asked for since the last call."""
        said = [line for announcer, start in self._spoken for line in announcer.log[start:] if line.text]
        effects, self.effects = self.effects, Effects()
        self._spoken = [(self.announcer, len(self.announcer.log))]
        return said, effects

    def open_lobby(self) -> Lobby:
        people = self.people_for_next_game if self._match else []
        self._shelve()
        last = people or (self.past[-1].humans if self.past else ())
        self.lobby = Lobby(self.shelf, replace(self._defaults), last, offers_last=bool(people))
        self._change_announcer(Dialogue(self.announcer.dialogue.manner), [])
        return self.lobby

    def open_game(self, plan: Plan) -> list[Event]:
        """Returns the game's opening, still to be told."""
        self._shelve()
        spoiled = [item for summary in reversed(self.past) for item in summary.spoiled]
        setup, bots = plan.setup(self.shelf, next(self.seeds), spoiled)
        self._match, events = Match.begin(self.shelf.kits[str(plan.game)], setup, bots)
        self.lobby = self.on_offer = None
        self._change_announcer(Dialogue(self.announcer.dialogue.manner, games_before=len(self.past)), [])
        self.seating.expect_only(self.present)
        self.lay_places()
        return events

    def open_saved(self, saved: SavedGame) -> None:
        self._shelve()
        self._match, self.lobby, self.on_offer = saved.match, None, None
        # A mystery can be played again, though its file has gone.
        if (kit := saved.match.kit).game.name not in self.shelf.kits:
            self.shelf = replace(self.shelf, kits={**self.shelf.kits, kit.game.name: kit})
        if (summary := saved.match.summary()) in self.past:
            self.past.remove(summary)
        self._change_announcer(saved.dialogue, saved.log)
        # The seating says which seats are wanted now, and a game that was put away has had its answer.
        if self.seat_in_question or saved.match.put_away:
            saved.dialogue.close_question(TABLE)
        saved.match.put_away = False
        self.lay_places()

    def saved_game(self) -> SavedGame:
        return SavedGame(self.match, self.announcer.dialogue, self.announcer.log)

    def lay_places(self) -> None:
        """Once the players are known each has a seat, and a name that was typed takes it to that phone."""
        if self.lobby and not self.on_offer:
            self.seating.expect_only(self.present)
        if self.lobby:
            # While the names are open again, a seat that was taken here is a typed name like any other.
            for name in sorted(self.lobby.taken - set(self.humans)):
                self.lobby.taken.remove(name)
                if (holders := self.reassign(name, [])) and name in self.lobby.roll:
                    self.lobby.typed_on.setdefault(name, holders[-1])
        for player in self.humans:
            seat = self.seating.seats.get(player) or Seat(next(self.keys))
            self.seating.renew(player, seat.token, seat.devices)
            if self.lobby and (device := self.lobby.typed_on.pop(player, None)):
                self.move_seat(player, device)

    def move_seat(self, player: str, device: str) -> None:
        for displaced in self.reassign(player, [device]):
            self.notify(displaced, news("seat_moved", name=player))
        self.note_taken(player, device)
        self.announcer.say(news("paired", name=player))

    def note_taken(self, player: str, device: str) -> None:
        self.seating.confine(device, self.humans)
        if self.lobby:
            self.lobby.taken.add(player)

    def reassign(self, player: str, devices: Sequence[str]) -> list[str]:
        """Only these devices hold the seat now, and its old link is void. Returns those that lost it."""
        lost = [device for device in self.seating.holders(player) if device not in devices]
        self.seating.renew(player, next(self.keys), devices)
        return lost

    def notify(self, device: str, event: Event) -> None:
        notices, text = self.effects.notices, replace(self.announcer.narrator, you=None).facts(event)
        notices[device] = f"{notices.get(device, '')} {text}".strip()

    def reseat(self) -> None:
        """After a seat has passed between a person and a bot."""
        self.announcer.narrator = self._narrator(self.announcer.dialogue)

    def _shelve(self) -> None:
        if self._match:
            self.past.append(self._match.summary())
            if not self._match.public.over:
                self._match.put_away = True
                self.effects.put_away.append(self.saved_game())
        self._match = None

    def _narrator(self, dialogue: Dialogue) -> Narrator:
        match, script = self._match, self.language.script
        if match is None:
            return Narrator(script, script.words, None, dialogue.told)
        bots = frozenset(match.bots)
        return Narrator(
            script, match.kit.glossary, self.channels.lone, dialogue.told, dialogue.games_before, bots
        )

    def _change_announcer(self, dialogue: Dialogue, log: list[Said]) -> None:
        dialogue.revision = max(dialogue.revision, self.announcer.dialogue.revision) + 1
        self.announcer = Announcer(self._narrator(dialogue), dialogue, log)
        self.sitting = next(self.keys)
        self._spoken.append((self.announcer, len(log)))

    def asks_about(self, command: Command) -> bool:
        """Ask about a command that may have been misheard. Returns whether it did."""
        if command.doubtful:
            awaiting = self.prompt.awaiting if self.prompt else frozenset()
            words = ", and then ".join(
                self.in_words(each, awaiting | BARE_ANSWERS) for each in (command.intent, *command.then)
            )
            if self.lobby and command.intent.name == "number":
                words = str(command.intent.slots["number"])
            # A player's whole sentence might pass for the host's own question.
            is_move = command.intent.name in self.language.grammar.examples.moves
            kind = "did_you_mean" if not is_move and len(words.split()) > BRIEF else "did_you_say"
            self.announcer.ask(Question(news(kind, words=words.rstrip("?!.")), command, lapses=True))
        return command.doubtful

    def agreed(self, command: Command, question: Event) -> bool:
        """Whether the table has said yes to this. If not, it is asked."""
        if not command.confirmed:
            self.announcer.ask(Question(question, replace(command, doubtful=False)))
        return command.confirmed

    def point_to_secrets(self, lines: Sequence[Said]) -> None:
        self.announcer.point_to_secrets(lines, self.channels, self.invitation)

    def ask_again(self, channel: str) -> None:
        """After something else has been answered: the question that is still open, if it will not lapse."""
        question, prompt = self.question_for(channel), self.prompt
        asking = prompt and (self.lobby or prompt.is_question or prompt.offered)
        # On a phone, what is asked of another player would pass for the answer.
        theirs = self.lobby or channel == TABLE or self.at_play in (TABLE, channel)
        if (question and not question.lapses) or (not question and asking and theirs):
            self.say_prompt(channel)

    def recall_half_move(self, channel: str) -> None:
        """ "With which weapon?" does not say what it is for."""
        question = self.question_for(channel)
        if (
            question
            and question.slot
            and question.command.intent.name in self.language.grammar.examples.moves
        ):
            self.announcer.reply(channel, news("half_made", words=self.in_words(question.command.intent)))

    def _has_just_said(self, event: Event) -> bool:
        return [said.event for said in self.announcer.log[self._spoken[-1][1] :][-1:]] == [event]

    def say_prompt(self, channel: str, *, tip: bool = False) -> None:
        event = self.wanted(channel)
        if not tip and self._has_just_said(replace(event, to=channel)):
            return
        if tip:
            self.announcer.state_facts(channel, event, tip=True)
        else:
            self.announcer.reply(channel, event)
        if event.kind == "need_phones" and self.invitation:
            self.announcer.invite(self.invitation, channel, again=tip)


def _listed(question: Question) -> tuple[Mapping[str, Value], ...]:
    """The values that a question about a missing slot has offered."""
    listed = next((fact for fact in question.event.facts.values() if not isinstance(fact, str | int)), ())
    slot = question.slot
    return tuple({slot: int(value) if str(value).isdecimal() else value} for value in listed) if slot else ()
