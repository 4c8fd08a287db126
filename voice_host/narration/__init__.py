"""Events to sentences. Nothing here does I/O."""
