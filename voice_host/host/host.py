"""The host's one door: `handle` takes whatever happens, and answers with all that comes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from voice_host.core import happenings
from voice_host.core.happenings import FromDevice, FromSeat, Happening, Quiet, Tick, Trouble, Typed
from voice_host.core.intents import Expectation, Reading
from voice_host.core.speech import Speech
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.answer import Answer
from voice_host.host.asking import wanted
from voice_host.host.commands import opening, seat_requests
from voice_host.host.commands.earlier_games import take_up_recalled
from voice_host.host.conversation.dialogue import Said
from voice_host.host.conversation.secrets import for_loudspeaker, for_terminal
from voice_host.host.game.kits import Shelf
from voice_host.host.game.match import Match, Summary
from voice_host.host.intake import devices, taps
from voice_host.host.intake.readings import hear
from voice_host.host.intake.silence import remind
from voice_host.host.likely_answers import likely_openings
from voice_host.host.listening import expectation
from voice_host.host.lobby.plan import Plan
from voice_host.host.pages import screens
from voice_host.host.rehearsal import first_line
from voice_host.host.seats.seating import Seating
from voice_host.host.table import SavedGame, TableState, Venue
from voice_host.language.understanding import understand_typed


@dataclass(frozen=True)
class Started:
    """The first thing that happens. A plan with its game and its players leaves nothing to ask."""

    plan: Plan
    # Earlier games, oldest first, and who held which seat.
    past: Sequence[Summary] = ()
    seating: Seating | None = None
    # A game to offer, or with `resume` to take up at once.
    saved: SavedGame | None = None
    resume: bool = False
    troubles: Sequence[str] = ()


@dataclass(frozen=True)
class Recalled:
    """The earlier game that an answer asked for, or None if it will not open."""

    saved: SavedGame | None


class Host:
    """`seeds` are for the deals. `keys` are for links and codes, so they must be beyond guessing."""

    def __init__(self, shelf: Shelf, venue: Venue, seeds: Iterator[int], keys: Iterator[str]) -> None:
        self._table = TableState(shelf, venue, seeds, keys)
        self._speaking = False
        self._quiet_since: float | None = None
        # What earlier answers have told the wiring.
        self._last: Answer | None = None
        self._links: tuple[Match | None, dict[str, str]] = (None, {})
        self._ended: Match | None = None

    def handle(self, happening: Started | Recalled | Happening) -> Answer:
        table = self._table
        self._take(happening)
        seat_requests.follow_up(table)
        # The last phone may have come, or the last request for a seat have gone.
        if table.lobby and not opening.is_offering(table) and table.prompt is None:
            with table.worth_repeating():
                opening.go_on(table)
        chatter = isinstance(happening, Reading) and happening.intent is None
        self._last = self._answer(idle=chatter or isinstance(happening, Tick))
        return self._last

    def expectation_for(self, channel: str) -> Expectation:
        """What a seat's microphone, or the table view's, is listened to for. It changes nothing."""
        return expectation(self._table, self._table.channel_of(channel))

    def _take(self, happening: Started | Recalled | Happening) -> None:
        table = self._table
        match happening:
            case Started():
                self._start(happening)
            case Recalled(saved):
                with table.worth_repeating():
                    take_up_recalled(table, saved)
            case Reading():
                hear(table, happening)
            case Typed(line) if line.strip():
                hear(table, understand_typed(line, table.language.grammar, expectation(table)), typed=True)
            case Typed():
                table.effects.attend = TABLE
            case Quiet():
                self._speaking = False
            case Trouble(text):
                table.conversation.say(news("trouble", text=text))
            case Tick(now) if not self._speaking:
                self._quiet_since = now if self._quiet_since is None else self._quiet_since
                remind(table, now - self._quiet_since)
            case happenings.NewAddress(address):
                devices.change_address(table, address)
            case FromDevice(device):
                try:
                    self._take_from_device(happening)
                except Refusal as refusal:
                    table.conversation.notify(device, refusal.event)

    def _take_from_device(self, happening: FromDevice) -> None:
        table, seating = self._table, self._table.seating
        match happening:
            case happenings.Connected(device):
                table.seats.connect(device, table.seats_to_take)
            case happenings.Joined(device):
                table.seats.join(device, table.seats_to_take)
            case happenings.LinkOpened(device, token):
                devices.open_link(table, device, token)
            case FromDevice(device) if not seating.has_joined(device):
                raise Refusal("join_first")
            case happenings.ViewChosen(device, is_table_view):
                devices.choose_view(table, device, is_table_view)
            case happenings.NameTyped(device, name):
                devices.type_name(table, device, name)
            case happenings.SeatPicked(device, player):
                devices.pick_seat(table, device, player)
            case happenings.SeatLeft(device, player):
                devices.leave_seat(table, device, player)
            case happenings.SeatRuling(device, player, allowed):
                devices.rule_on_request(table, device, player, allowed)
            case happenings.Chosen():
                taps.choose(table, happening)
            case happenings.SpokenAtTable():
                taps.speak_at_table(table, happening)
            case FromSeat(device, player) if player not in table.seats_of(device):
                raise Refusal("not_your_seat")
            case happenings.Tapped():
                taps.tap(table, happening)
            case happenings.Written():
                taps.write(table, happening)
            case happenings.SpokenAtSeat():
                taps.speak(table, happening)
            case happenings.SecretsRead():
                taps.note_as_read(table, happening)
            case happenings.PushedToTalk(_, player):
                table.effects.attend = player

    def _start(self, started: Started) -> None:
        table, plan = self._table, started.plan
        table.begin(plan, started.past, started.seating or Seating(), started.saved)
        for trouble in started.troubles:
            table.conversation.say(news("trouble", text=trouble))
        with table.worth_repeating():
            if started.saved and started.resume:
                opening.take_up(table, started.saved)
            elif plan.game and plan.players:
                opening.start(table, plan)
            else:
                opening.greet(table)

    def _answer(self, *, idle: bool) -> Answer:
        table, dialogue = self._table, self._table.dialogue
        (said, notices), effects = table.conversation.collect(), table.collect_effects()
        unchanged = self._last if idle and not said and not notices else None
        unchanged = unchanged if unchanged and unchanged.question == dialogue.revision else None
        aloud = for_loudspeaker(said, table.channels)
        self._speaking |= bool(aloud) and table.venue.loudspeaker
        if any(line.to == TABLE for line in said):
            self._quiet_since = None
        game = None if table.lobby else table.saved_game()
        plain = game is None or dialogue.manner.length == "short" or not table.venue.ambience
        return Answer(
            put_away=effects.put_away,
            game=game,
            seating=table.seating,
            hush=effects.hush,
            aloud=self._speech(aloud),
            manner=replace(dialogue.manner),
            ambience=None if plain else table.match.kit.game.name,
            expectation=unchanged.expectation if unchanged else expectation(table),
            question=dialogue.revision,
            attend=effects.attend,
            printed=for_terminal(said, table.channels),
            said=said,
            new_links=self._new_links(game.match if game else None),
            result=self._result(game.match) if game else None,
            invitation=table.invitation,
            notices=notices,
            stop_program=effects.stop_program,
            recall=effects.recall,
            page_for=unchanged.page_for
            if unchanged
            else cache(screens.Pages(table, self._speaking).for_device),
            likely_openings=partial(likely_openings, table),
            first_line_for=partial(first_line, table),
            changed=unchanged is None,
        )

    def _speech(self, lines: Sequence[Said]) -> list[Speech]:
        asked, number = wanted(self._table, TABLE), self._table.dialogue.revision
        return [
            Speech(said.text, said.cue, said.voice, number if said.event == asked else None) for said in lines
        ]

    def _new_links(self, match: Match | None) -> dict[str, str]:
        seats = self._table.seating.seats
        links = {player: seats[player].token for player in self._table.humans}
        (earlier_match, earlier), self._links = self._links, (match, links)
        known = earlier if earlier_match is match else {}
        return {player: token for player, token in links.items() if known.get(player) != token}

    def _result(self, match: Match) -> Summary | None:
        if not match.public.over or match is self._ended:
            return None
        self._ended = match
        return match.summary()
