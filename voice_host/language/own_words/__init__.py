"""A player's own words: clauses, the values in them, the examples and the classifier."""
