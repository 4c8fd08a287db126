"""Choosing a game and its players. Only `Lobby` changes the choices."""
