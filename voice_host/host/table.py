"""The table as it stands: in the lobby or in a game, with its seats and its conversation.

Each of those parts changes only through its own methods. This holds them together, says what follows
from them all, and takes the table from a lobby to a game and back.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from voice_host.core.commands import Stage
from voice_host.core.pages import Invitation
from voice_host.games.events import TABLE, Event, Refusal
from voice_host.games.protocol import Prompt
from voice_host.host.conversation.conversation import Conversation
from voice_host.host.conversation.dialogue import Dialogue, Said
from voice_host.host.conversation.secrets import Channels
from voice_host.host.game.kits import Language, Shelf
from voice_host.host.game.match import Match, Summary
from voice_host.host.lobby.lobby import Lobby
from voice_host.host.lobby.plan import Plan
from voice_host.host.seats.attendance import Attendance
from voice_host.host.seats.seating import Seating
from voice_host.host.seats.seats import Seats
from voice_host.host.seats.voices import Voices
from voice_host.narration.narrator import Narrator


@dataclass(frozen=True)
class SavedGame:
    match: Match
    dialogue: Dialogue
    log: list[Said]
    attendance: Attendance


@dataclass
class Effects:
    """What a command asks of the world outside the conversation."""

    hush: bool = False
    stop_program: bool = False
    attend: str | None = None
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
    knows_voices: bool = False


class TableState:
    def __init__(self, shelf: Shelf, venue: Venue, seeds: Iterator[int], keys: Iterator[str]) -> None:
        self.shelf, self.venue, self.seeds, self.keys = shelf, venue, seeds, keys
        # Earlier games, oldest first.
        self.past: list[Summary] = []
        # In the lobby, the game that the table may still go back to.
        self.unfinished: SavedGame | None = None
        self.lobby: Lobby | None = Lobby(shelf, Plan())
        self._match: Match | None = None
        self._last_played: Match | None = None
        self._defaults = Plan()
        self.conversation = Conversation(self._narrator())
        self.seats = Seats(self.conversation, keys)
        self.voices = Voices()
        self.effects = Effects()
        # Names this game, or this lobby, to the phones.
        self.sitting = next(keys)

    @property
    def dialogue(self) -> Dialogue:
        return self.conversation.dialogue

    @property
    def seating(self) -> Seating:
        return self.seats.seating

    @property
    def attendance(self) -> Attendance:
        return self.seats.attendance

    @property
    def match(self) -> Match:
        if self._match is None:
            raise Refusal("no_game_yet")
        return self._match

    @property
    def stage(self) -> Stage:
        if self.lobby:
            return self.lobby.stage
        if self.dialogue.paused:
            return Stage.PAUSED
        if self.match.public.over:
            return Stage.OVER
        if self.match.humans_are_out:
            return Stage.NOBODY_IN
        return Stage.READING if self.dialogue.waiting_for else Stage.PLAYING

    @property
    def humans(self) -> list[str]:
        """The seats that no bot is playing."""
        return (self.lobby.plan.players or []) if self.lobby else self.match.humans

    @property
    def together(self) -> bool:
        """Whether a game is on in which everyone shares one seat."""
        return not self.lobby and self.match.together

    def seats_of(self, device: str) -> list[str]:
        """The seats that this device acts for."""
        if self.together:
            return self.humans if self.seating.has_joined(device) else []
        return self.seating.held_by(device, self.humans)

    @property
    def seats_to_take(self) -> list[str]:
        """The seats that a device may hold as its own."""
        return [] if self.together else self.humans

    def channel_of(self, seat: str) -> str:
        """Where this seat's devices are answered. A shared seat keeps nothing from the table."""
        return TABLE if self.together else seat

    @property
    def absent(self) -> list[str]:
        """Those who have stepped out, and whose seats are kept for them."""
        return [] if self.lobby else self.attendance.stood_in_for + self.match.public.away

    def kept_for(self, device: str) -> list[str]:
        """The seats of this device that bots are minding."""
        minded = [] if self.lobby else self.attendance.stood_in_for
        return self.seating.held_by(
            device, [name for name in minded if name not in self.attendance.next_game]
        )

    @property
    def people_for_next_game(self) -> list[str]:
        waiting, here = self.attendance.next_game, set(self.humans) - set(self.absent)
        staying = [player for player in self.match.public.players if player in here or player in waiting]
        return list(dict.fromkeys([*staying, *waiting]))

    @property
    def channels(self) -> Channels:
        if self.together:
            return Channels(frozenset(), self.humans[0], self.venue.printing)
        paired, people = frozenset(filter(self.seating.is_taken, self.humans)), {*self.humans, *self.absent}
        return Channels(
            paired, self.humans[0] if len(people) == len(self.humans) == 1 else None, self.venue.printing
        )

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

    def saved_game(self) -> SavedGame:
        return SavedGame(self.match, self.dialogue, self.conversation.log, self.attendance)

    def point_to_secrets(self, lines: Sequence[Said]) -> None:
        self.conversation.point_to_secrets(lines, self.channels, self.invitation)

    @contextmanager
    def worth_repeating(self) -> Iterator[None]:
        """What is said within becomes the answer that "repeat" gives again."""
        self.conversation.begin_answer()
        yield
        self.conversation.end_answer(self.channels)

    def collect_effects(self) -> Effects:
        effects, self.effects = self.effects, Effects()
        return effects

    def set_address(self, address: str) -> None:
        self.venue = replace(self.venue, address=address)

    def begin(
        self, plan: Plan, past: Sequence[Summary], seating: Seating, unfinished: SavedGame | None
    ) -> None:
        self.lobby = Lobby(self.shelf, plan, past[-1].humans if past else ())
        self.past, self.unfinished = list(past), unfinished
        self._defaults = Plan(level=plan.level, options=plan.options)
        self.seats.begin(seating, same_evening=unfinished is not None)

    def open_lobby(self) -> Lobby:
        people = self.people_for_next_game if self._match else []
        if self._match:
            self.unfinished = None if self._match.public.over else self.saved_game()
        self._shelve()
        last = people or (self.past[-1].humans if self.past else ())
        self.lobby = Lobby(self.shelf, replace(self._defaults), last, offers_last=bool(people))
        self._turn_to(Dialogue(self.dialogue.manner), [])
        return self.lobby

    def open_game(self, plan: Plan) -> list[Event]:
        """Returns the game's opening, still to be told."""
        self._shelve()
        spoiled = [item for summary in reversed(self.past) for item in summary.spoiled]
        setup, bots = plan.setup(self.shelf, next(self.seeds), spoiled)
        rolled_for: list[str] = []
        if (last := self._last_played) and (last.kit.game.name, last.story) == (plan.game, plan.story):
            setup, rolled_for = replace(setup, earlier=last.public), self.attendance.rolled_for
        self._match, events = Match.begin(plan.kit(self.shelf), setup, bots)
        self.lobby = self.unfinished = None
        self._turn_to(Dialogue(self.dialogue.manner, games_before=len(self.past)), [])
        self.seats.deal(self.humans, Attendance(rolled_for=list(rolled_for) * self._match.public.hosted))
        self.recast()
        return events

    def open_saved(self, saved: SavedGame) -> None:
        self._shelve()
        self._match, self.lobby, self.unfinished = saved.match, None, None
        # A mystery can be played again, though its file has gone.
        if (kit := saved.match.kit).game.name not in self.shelf.kits:
            self.shelf = replace(self.shelf, kits={**self.shelf.kits, kit.game.name: kit})
        if (summary := saved.match.summary()) in self.past:
            self.past.remove(summary)
        self._turn_to(saved.dialogue, saved.log)
        # The seating says which seats are wanted now, and a game that was put away has had its answer.
        asked = self.dialogue.questions.get(TABLE)
        if (saved.match.put_away and not saved.match.public.over) or (asked and asked.is_about_seat):
            self.conversation.close(TABLE)
        saved.match.put_away = False
        self.seats.take_up(self.humans, saved.attendance)
        self.recast()

    def recast(self) -> None:
        """After a seat has passed between a person and a bot."""
        self.conversation.recast(self._narrator())

    def _shelve(self) -> None:
        if self._match:
            self.past.append(self._match.summary())
            if not self._match.public.over:
                self._match.put_away = True
                self.effects.put_away.append(self.saved_game())
            self._last_played, self._match = self._match, None

    def _narrator(self) -> Narrator:
        match, script = self._match, self.language.script
        if match is None:
            return Narrator(script, script.words, None, {})
        return Narrator(script, match.kit.glossary, self.channels.lone, {}, bots=frozenset(match.bots))

    def _turn_to(self, dialogue: Dialogue, log: list[Said]) -> None:
        self.conversation.turn_to(dialogue, log, self._narrator())
        self.voices.begin_game()
        self.sitting = next(self.keys)
