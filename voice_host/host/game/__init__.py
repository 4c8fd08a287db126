"""The game in progress, and what is remembered of earlier ones."""
