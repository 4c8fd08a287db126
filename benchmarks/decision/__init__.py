"""Fits the weights of the decision (`python -m benchmarks.decision`), on the project's own lines alone."""
