"""The games. Nothing here does I/O."""

from voice_host.games import hidden_toys, mansion, tharong

GAMES = {game.name: game for game in (mansion.GAME, tharong.GAME, hidden_toys.GAME)}
