"""Words to intents and back, by the grammar files. No I/O, and no knowledge of any game."""

from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.phrasing import phrase
from voice_host.language.understanding import understand

__all__ = ["Grammar", "phrase", "understand"]
