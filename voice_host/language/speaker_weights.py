"""The weight of each cue in the odds that two voices are one.

`python -m benchmarks.voices.fit` writes this file.
"""

WEIGHTS = (7.53, -3.36, -22.27, 23.22)
