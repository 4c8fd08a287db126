"""What the host and its bots remember of earlier games with a lone player. It is all in the saved games."""

from collections.abc import Sequence

from voice_host.games.events import Event, news
from voice_host.host.game.match import Summary

# After finishing so many of one game, a player knows what to say.
GAMES_TO_LEARN = 2


def is_a_regular(game: Summary, past: Sequence[Summary]) -> bool:
    alike = [old for old in past if old.over and old.is_like(game)]
    return len(game.humans) == 1 and len(alike) >= GAMES_TO_LEARN


def reunion(game: Summary, bots: Sequence[str], past: Sequence[Summary]) -> list[Event]:
    shared = [old for old in past if old.humans == game.humans and old.seats > 1 and old.over]
    if len(game.humans) > 1 or not (bots and shared):
        return []
    (name,), last = game.humans, shared[-1]
    # Bots are seated in one order, so the first few were at that table too.
    veterans = bots[: last.seats - 1]
    bot = next((bot for bot in bots if bot == last.winner), veterans[len(shared) % len(veterans)])
    wins = sum(old.winner == name for old in shared)
    if last.winner == name:
        return [news("rival_lost_again" if wins > 1 else "rival_lost", player=bot, name=name, count=wins)]
    if last.winner == bot:
        count = sum(old.winner == bot for old in shared)
        return [news("rival_won_again" if count > 1 else "rival_won", player=bot, name=name, count=count)]
    return [news("rival_returns", player=bot, name=name)]
