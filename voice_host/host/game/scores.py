"""Wins and best scores, worked out from the saved games. A score is the round of the win: fewer is better."""

from collections import Counter
from collections.abc import Sequence

from voice_host.games.events import Event, news
from voice_host.host.game.match import Summary


def record_to_beat(game: Summary, past: Sequence[Summary]) -> int | None:
    """For a player who is all alone on the hosted board: their best in earlier such games."""
    if game.seats != 1 or not game.rounds:
        return None
    alike = (old for old in past if old.is_like(game) and old.seats == 1)
    return min((old.rounds for old in alike if old.winner and old.rounds), default=None)


def record_news(game: Summary, past: Sequence[Summary]) -> list[Event]:
    if game.seats != 1 or not game.rounds or not game.winner:
        return []
    best = record_to_beat(game, past)
    kind = "first_record" if best is None else "new_record" if game.rounds < best else "record_stands"
    return [news(kind, count=game.rounds, best=best or game.rounds)]


def wins(player: str, game: str, title: str, games: Sequence[Summary]) -> Event | None:
    own = (old for old in games if player in old.humans and not old.together)
    won = [old for old in own if old.game == game and old.winner == player]
    if not won:
        return None
    best = min((old.rounds for old in won if old.rounds), default=0)
    kind = ("won_once" if len(won) == 1 else "won_often") + ("" if best else "_on_table")
    return news(kind, player=player, title=title, count=len(won), best=best)


def shared_wins(game: str, title: str, games: Sequence[Summary]) -> list[Event]:
    """They belong to the table, whoever was at it."""
    ways = Counter(old.way for old in games if old.game == game and old.together and old.winner)
    return [
        news(f"won_{'once' if count == 1 else 'often'}_{way}", title=title, count=count)
        for way, count in ways.items()
    ]
