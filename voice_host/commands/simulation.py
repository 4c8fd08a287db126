"""Games among bots alone, with no words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from voice_host.games.protocol import Level, Setup
from voice_host.host.game.kits import Kit
from voice_host.host.game.match import Match

# A game that has no winner by then counts as unfinished.
MOST_ROUNDS = 60


@dataclass(frozen=True)
class Tally:
    games: int
    finished: int
    median_rounds: float | None
    most_rounds: int | None
    wins: dict[Level, int]


def play_out(kit: Kit, levels: Sequence[Level], seed: int, options: Mapping[str, str]) -> Match:
    bots = dict(zip(kit.language.script.bots, levels[:1] if kit.game.is_story else levels, strict=False))
    # A story's level is its own, and each of its acts counts as a round.
    options = {**options, "level": levels[0]} if kit.game.is_story else options
    match, _ = Match.begin(kit, Setup(list(bots), "hosted", seed, options=options), bots)
    while not match.public.over and match.public.round <= MOST_ROUNDS:
        match.bot_move()
    return match


def tally(kit: Kit, levels: Sequence[Level], games: int, seed: int, options: Mapping[str, str]) -> Tally:
    """Seats rotate from game to game, so that no level gains by going first."""
    wins, rounds = Counter(dict.fromkeys(levels, 0)), []
    for number in range(games):
        shift = number % len(levels)
        match = play_out(kit, [*levels[shift:], *levels[:shift]], seed * games + number, options)
        if match.public.winner:
            wins[match.bots[match.public.winner]] += 1
            rounds.append(match.public.round)
    return Tally(
        games, len(rounds), median(rounds) if rounds else None, max(rounds, default=None), dict(wins)
    )
