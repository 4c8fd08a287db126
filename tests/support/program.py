"""The real program, run as the benchmarks run it."""

from benchmarks.rig.program import COMMAND, LOOPBACK, Running, play, read_transcript, run, running

__all__ = ["COMMAND", "LOOPBACK", "Running", "play", "read_transcript", "run", "running"]
