"""Set phrases: the grammar, its graph, and matching an utterance against it."""
