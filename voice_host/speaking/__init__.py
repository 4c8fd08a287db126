"""Sentences to sound: Piper, pronunciations, cues and the queue. Nothing here writes to the disk."""
