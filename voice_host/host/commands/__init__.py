"""What each command does. `specs.py` declares them all, so start there."""
