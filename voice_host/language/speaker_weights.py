"""The weight of each cue in the odds that two voices are one.

`python -m benchmarks.voices.fit` writes this file.
"""

WEIGHTS = (7.52, -3.35, -22.2, 23.12)
