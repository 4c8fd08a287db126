"""Measures how well voices are told apart, and fits the projection that does it."""
