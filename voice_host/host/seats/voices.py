"""What each player sounds like, and who speaks for whom. It is kept in memory, and never saved or logged."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from voice_host.core.intents import Intent, TurnVoices, Voiceprint
from voice_host.language.speakers import are_likelier_one, are_one_voice, are_two_voices, whose

# Only the latest are kept, so that an early mistake fades.
UTTERANCES_KEPT = 12
# After this many yeses, a voice may speak for a seat that is not its own.
YESES = 2


@dataclass
class SpokenCommand:
    """The last command that was heard aloud, and what the host made of its voice."""

    voice: Voiceprint
    intent: Intent
    is_move: bool
    # The player whose voice it surely is.
    player: str | None
    # The player whose move it would be, if the voice is surely not theirs.
    instead_of: str | None = None
    # It has taught the host all that it can, unless someone puts it right.
    is_learnt: bool = False
    # Who had their dice rolled for them before it.
    rolled_for: Sequence[str] = ()


@dataclass
class Deputy:
    """A voice that has moved for another's seat with the table's consent. A guest's has no `player`."""

    seat: str
    player: str | None
    heard: list[Voiceprint] = field(default_factory=list)


class Voices:
    def __init__(self) -> None:
        self._heard: dict[str, list[Voiceprint]] = {}
        self._deputies: list[Deputy] = []
        self.latest: SpokenCommand | None = None
        # Where the game keeps no turns, the last player who was heard to move.
        self.last_mover: str | None = None
        # Whose voice made the move that the game is still asking about.
        self.claimant: str | None = None

    @property
    def knows_anyone(self) -> bool:
        return bool(self._heard)

    def begin_game(self) -> None:
        self.latest = self.last_mover = self.claimant = None

    def whose(self, voice: Voiceprint, players: Sequence[str]) -> str | None:
        """None unless it is surely the voice of one player who is known."""
        player = whose(voice, self._known(players))
        return player if player and self.is_known(player, players) else None

    def is_known(self, player: str, players: Sequence[str]) -> bool:
        """They have been heard, speak for nobody else, and have nobody speak for them."""
        is_shared = any(player in (each.seat, each.player) for each in self._trusted(players))
        return player in self._known(players) and not is_shared and not self._twins(player, players)

    def has_one_caller(self, players: Sequence[str]) -> bool:
        """Only one voice has been heard so far, and it may be calling every move."""
        return all(are_likelier_one(*pair) for pair in combinations(self._known(players).values(), 2))

    def at_play(self, movers: Sequence[str], players: Sequence[str]) -> TurnVoices:
        """The voices that may move for these seats, and the rest."""
        known, deputies = self._known(players), [d for d in self._trusted(players) if d.seat in movers]
        twins = [twin for mover in movers for twin in self._twins(mover, players)]
        twins += list(known) * self.has_one_caller(players)
        allowed = dict.fromkeys([*movers, *twins, *(each.player for each in deputies if each.player)])
        return TurnVoices(
            (*(known.get(name, ()) for name in allowed), *(tuple(d.heard) for d in deputies if not d.player)),
            tuple(heard for name, heard in known.items() if name not in allowed),
        )

    def teach(self, player: str, voice: Voiceprint) -> None:
        """Someone has said whose it is, which outweighs whatever was only taken to be so."""
        self._forget(voice)
        if (heard := self._heard.get(player)) and are_two_voices([voice], heard):
            del self._heard[player]
        self._learn(player, voice)

    def put_right(self, player: str, players: Sequence[str]) -> None:
        """The latest utterance was this player's, or was said for them."""
        if not (latest := self.latest):
            return
        self._forget(voice := latest.voice)
        speaker, own = whose(voice, self._known(players)), self._heard.get(player)
        if speaker and own and are_two_voices([voice], own):
            self._deputy(player, speaker, voice).heard.append(voice)
        else:
            self.teach(player, voice)
        latest.player, latest.instead_of, latest.is_learnt = player, None, True
        self.last_mover = player if latest.is_move else self.last_mover

    def _forget(self, voice: Voiceprint) -> None:
        for heard in (*self._heard.values(), *(each.heard for each in self._deputies)):
            heard[:] = [each for each in heard if each is not voice]

    def note_move(self, seat: str, players: Sequence[str]) -> bool:
        """The latest utterance was played as this seat's. Returns whether it earned the seat a deputy."""
        self.last_mover = seat
        if not (latest := self.latest) or not latest.is_move or latest.is_learnt:
            return False
        latest.is_learnt, voice = True, latest.voice
        speaker = whose(voice, self._known(players))
        if latest.instead_of == seat:
            (deputy := self._deputy(seat, speaker, voice)).heard.append(voice)
            if len(deputy.heard) == YESES and (not self._heard.get(seat) or self._twins(seat, players)):
                # It may be the seat's own voice, and only like another's. If they are one, they are twins.
                self._deputies = [each for each in self._deputies if each is not deputy]
                self._heard[seat] = deputy.heard
            return len(deputy.heard) == YESES
        is_anothers = latest.player or any(each.seat == seat for each in self._trusted(players))
        if speaker == seat or not is_anothers or self.has_one_caller(players):
            self._learn(seat, voice)
        return False

    def _learn(self, player: str, voice: Voiceprint) -> None:
        self._heard[player] = [*self._heard.get(player, ()), voice][-UTTERANCES_KEPT:]

    def _deputy(self, seat: str, player: str | None, voice: Voiceprint) -> Deputy:
        """A short utterance may not show whose it is, so it joins any that it could be."""
        for each in self._deputies:
            is_named = each.player and player
            could_be = not each.heard or not are_two_voices([voice], each.heard)
            if each.seat == seat and (each.player == player if is_named else could_be):
                each.player = each.player or player
                return each
        self._deputies.append(Deputy(seat, player))
        return self._deputies[-1]

    def _known(self, players: Sequence[str]) -> dict[str, tuple[Voiceprint, ...]]:
        return {name: tuple(heard) for name in players if (heard := self._heard.get(name))}

    def _trusted(self, players: Sequence[str]) -> list[Deputy]:
        return [each for each in self._deputies if each.seat in players and len(each.heard) >= YESES]

    def _twins(self, player: str, players: Sequence[str]) -> list[str]:
        """The other seats that the same voice has been playing."""
        known = self._known(players)
        own = known.pop(player, None)
        return [name for name, heard in known.items() if own and are_one_voice(own, heard)]
