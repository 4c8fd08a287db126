"""While a riddle is open, tells a shouted answer from the chatter around it."""

import re

from voice_host.core.intents import Expectation, Intent
from voice_host.core.numbers import NUMBER_WORDS
from voice_host.core.words import plain
from voice_host.games.mystery.answers import gives
from voice_host.language import english
from voice_host.language.own_words.examples import Examples

# Longer than this, the answer's word is only part of somebody's talk.
MOST_WORDS, LONGEST_THING = 14, 3
_LEAD_IN = re.compile(
    r"(?:(?:oh|ooh|um|er|no|yes|hey|host|maybe|perhaps|i know|i think|i bet|ive got it|how about|what about"
    r"|its|it is|is it|it must be|could it be|theyre|in|under|behind) )*"
)
_OWNER = re.compile(r"\w['\u2019]s ")
_DETERMINERS = english.words("a an the some my our your his her")
# With one of these it is a sentence, or it is about the game itself.
_NOT_A_THING = english.words(
    "is are was were has have had do does did can will i you we he she they it me us that this there here to"
    " not isnt its im thats whats wheres lets turn go answer riddle hint clue minute second moment end same"
    " next last first other one what why who where how please again goodness god"
)


def shouted(text: str, expectation: Expectation, examples: Examples, *, addressed: bool) -> Intent | None:
    """A word by itself may be a name or a cry, so it is `unsure`: it can win, but it costs no try."""
    if not 0 < len(plain(text)) <= MOST_WORDS:
        return None
    guess = Intent("guess", {"words": text.strip()})
    if gives(text, map(str, expectation.names.get("riddle_answer", {}).values())):
        return guess
    clauses = [clause for clause in re.split("[.,;!?]", text) if plain(clause)]
    things = [(clause, words) for clause in clauses if (words := _without_lead_in(clause))]
    if things and all(NUMBER_WORDS.issuperset(set(words) - {"and", "a"}) for _, words in things):
        return guess
    if not things or any(len(words) > LONGEST_THING + 1 or _NOT_A_THING & set(words) for _, words in things):
        return None
    if any(words[1:] and (words[0] in _DETERMINERS or _OWNER.search(clause)) for clause, words in things):
        return guess
    last = things[-1][1]
    if (
        len(last) >= LONGEST_THING
        or examples.command_words.issuperset(last)
        or not english.KIN.isdisjoint(last)
    ):
        return None
    # "Stop pushing" opens like a command.
    if last[1:] and last[0] in examples.command_words:
        return None
    if addressed:
        return guess
    return None if examples.ordinary.issuperset(last) else Intent("guess", {**guess.slots, "unsure": 1})


def _without_lead_in(clause: str) -> list[str]:
    return _LEAD_IN.sub("", f"{' '.join(plain(clause))} ", count=1).split()
