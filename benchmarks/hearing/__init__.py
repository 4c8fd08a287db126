"""The accuracy benchmark: `python -m benchmarks.hearing CORPUS`."""
