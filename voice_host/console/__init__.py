"""The table by keyboard and terminal."""
