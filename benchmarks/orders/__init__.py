"""Real adults, on a grammar that is not a game's."""
