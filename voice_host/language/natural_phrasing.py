"""An intent back to sentences that are no set phrase, for synthetic players to say."""

import re
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from voice_host.core.intents import Expectation, Intent, Verdict
from voice_host.core.numbers import spell
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.matching import matches
from voice_host.language.phrases.utterance import Leeway
from voice_host.language.understanding import understand

_REPLIES = {
    "yes": ["yes, that's it", "yeah, go ahead", "yes, I'm quite sure", "that's exactly right"],
    "no": ["no, that's not it", "no, that isn't right"],
}
# What players say for themselves comes first.
_OWN = re.compile(r"(I'll|I'm|I think|can I|can you|that's|nothing) (?!.*\b(him|her|his|them)\b)")
_WISHES = ("I'll", "I'd like to", "let me", "okay, I'll", "I think I'll", "I want to")
# A recogniser has too little to go on in fewer words.
_FEWEST_WORDS = 3


def natural_phrases(
    intent: Intent, grammar: Grammar, expectation: Expectation, random: Random
) -> Iterator[str]:
    """The examples that would be taken for exactly this intent if they were overheard now."""
    labels = [label for label in grammar.examples.labels.values() if label.intent == intent.name]
    wordings = _REPLIES.get(intent.name) or sorted({text for label in labels for text in label.wordings})
    names = _names(intent, grammar, expectation)
    for wording in sorted(random.sample(wordings, len(wordings)), key=lambda text: not _OWN.match(text)):
        with suppress(KeyError):
            text = re.sub(r"\{\w+\}", lambda kind: names[kind[0]], wording)
            text = re.sub(r"^I'll", random.choice(_WISHES), text)
            if len(text.split()) >= _FEWEST_WORDS and not matches(
                text, grammar, expectation, Leeway.WILDCARDS
            ):
                reading = understand(text, grammar, expectation)
                if (reading.verdict, reading.intent, reading.then) == (Verdict.ACT, intent, ()):
                    yield text


def _names(intent: Intent, grammar: Grammar, expectation: Expectation) -> dict[str, str]:
    """Kind -> the first name of the intent's value of that kind."""
    names = {"{number}": spell(int(intent.slots["number"]))} if "number" in intent.slots else {}
    for words, meanings in grammar.lexicon(expectation).by_words.items():
        for kind, slot, value in meanings:
            if intent.slots.get("other" if slot == "player" else slot) == value:
                names.setdefault(kind, words)
    return names
