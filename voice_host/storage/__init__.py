"""Saves, settings, and the games' and the players' files."""
