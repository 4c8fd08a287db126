"""Checks this machine, for `voice-host doctor` and for the first run."""
