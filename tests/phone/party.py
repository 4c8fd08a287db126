"""Players on real phones, against the real program. A twin of the game, from the same seed, advises them."""

from tests.support.pulse import wait_until
from tests.support.table import Table
from voice_host.core.intents import Intent
from voice_host.host.pages.controls import offers

SEED = 5
PLAYERS = {"mansion": "Ann,Ben", "tharong": "Ann,Ben,Cy", "hidden-toys": "Ann,Ben,Cy"}
MOST_MOVES = 600


def players_of(game):
    """A mystery takes Tharong's."""
    return PLAYERS.get(game, PLAYERS["tharong"])


def arguments(game, board="hosted"):
    return [game, "--players", players_of(game), "--board", board, "--seed", SEED, "--text"]


class Party:
    def __init__(self, game, program, phones, board="hosted", **options):
        """`phones` maps each player to a paired phone. Players may share one."""
        self.twin = Table(game, players_of(game), board, seed=SEED, **options)
        self.phones = phones
        self._sitting = None
        self._tapped = set()
        self.follow(program)

    def follow(self, program):
        """Wait until every phone has found this run of the program."""

        def found():
            states = [phone.state for phone in self.phones.values()]
            return all(state.get("table") and state["sitting"] != self._sitting for state in states)

        wait_until(found, "the phones to find the host")
        state = self.phones["Ann"].state
        self._program, self._sitting = program, state["sitting"]
        self._lead = state["table"]["revision"] - self._revision

    @property
    def _revision(self):
        return self.twin.screen.revision

    def next_move(self):
        """Whose move it is, the control that makes it, and the intent with its blanks filled."""
        match = self.twin.match
        for player in self.phones:
            if self.twin.phone(player).question:
                return player, *self._offered(player, Intent("yes"))
        player = match.public.actor
        return player, *self._offered(player, match.resolve(player, match.advice(player, "expert")))

    def _offered(self, player, intent):
        controls = [control for control in self.twin.phone(player).moves if offers([control], intent)]
        assert controls, f"{player}'s phone has no control for {intent}"
        return controls[0], intent

    def pick_up(self, player):
        """The player's phone, once it shows their seat as it now is."""
        phone, revision = self.phones[player], self._revision + self._lead
        wait_until(lambda: phone.state["table"]["revision"] == revision, f"{player}'s phone to catch up")
        if player not in phone.page.locator("#seat-heading").inner_text():
            phone.pass_to(player)
        return phone

    def tap(self, player, name, /, **slots):
        self._tap(player, *self._offered(player, Intent(name, slots)))

    def _tap(self, player, control, intent):
        phone = self.pick_up(player)
        if phone.page.locator("#uncover.sealed").is_visible():
            phone.uncover()
        blanks = {
            blank.label: {option.value: option.label for option in blank.options}.get(value, value)
            for blank in control.blanks
            for value in [intent.slots[blank.slot]]
        }
        phone.tap(control.label, blanks)
        self.twin.tap(player, intent.name, **intent.slots)

    def play_until(self, enough=lambda: False):
        """Each player taps each kind of move once, and every answer. The host's keyboard does the rest."""
        for _ in range(MOST_MOVES):
            if self.twin.public.over or enough():
                return
            player, control, intent = self.next_move()
            kind = (player, intent.name, *intent.slots, bool(control.blanks))
            if kind in self._tapped and not self.twin.phone(player).question:
                self._type(intent)
                continue
            self._tapped.add(kind)
            self._tap(player, control, intent)
            # A typed move must not overtake the tap.
            self.pick_up(player)
        raise AssertionError("the game does not end")

    def skip_until(self, enough):
        """Play on at the host's keyboard, which is quicker than tapping."""
        for _ in range(MOST_MOVES):
            if self.twin.public.over or enough():
                return
            self._type(Intent("yes") if self.twin.question else self.next_move()[2])
        raise AssertionError("the game does not end")

    def _type(self, intent):
        words = "yes" if self.twin.question else self.twin.in_words(intent)
        self._program.type(words)
        self.twin.type(words)

    def result(self):
        """The winner, as the program's transcript has it."""
        wait_until(lambda: any("game_over" in line for line in self._program.lines), "the end of the game")
        return next(line["winner"] for line in self._program.lines if "game_over" in line)
