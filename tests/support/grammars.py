"""The shipped grammars as the ear has them. Each takes a second to build, so all tests share it."""

from functools import cache

from voice_host.hearing import aliases

heard_grammar = cache(aliases.heard_grammar)
