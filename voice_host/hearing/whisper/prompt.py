"""The text that Whisper takes to have come before: the grammar's names, and a sentence of each kind."""

from collections.abc import Callable, Iterable

from voice_host.core.intents import Expectation
from voice_host.language import Grammar
from voice_host.language.phrases import vocabulary
from voice_host.language.phrases.phrasing import rule_wording

# Every token is paid for in each utterance, and Whisper's whole text must fit in 448.
TOKENS, EXAMPLE_TOKENS = 280, 170


def prompt(grammar: Grammar, expectation: Expectation, length: Callable[[str], int]) -> str:
    """`length` counts a text's tokens."""
    examples = vocabulary.examples(grammar, expectation)
    if name := rule_wording("host_name", grammar, expectation):
        named = 4 if expectation.name_required else 1
        examples[-named:] = [f"{name}, {text}" for text in examples[-named:]]
    # The last count most, and a game's own sentences come after the common ones.
    sentences = _fit((f" {text[0].upper()}{text[1:]}." for text in examples[::-1]), EXAMPLE_TOKENS, length)
    said = "".join(reversed(sentences))
    # Every other name that fits, since one left out loses to its neighbours. Foreign names need it most.
    names = [f" {name}," for name in vocabulary.names(grammar, expectation) if name not in said]
    names.sort(key=lambda name: (length(name) <= len(name.split()) + 1, name.islower()))
    players = [f" {name}," for name in expectation.names.get("player", ())]
    return "".join(_fit(_with_new_words([*players, *names]), TOKENS - length(said), length)) + said


def _with_new_words(names: list[str]) -> Iterable[str]:
    seen: set[str] = set()
    for name in names:
        if not seen.issuperset(words := name.rstrip(",").split()):
            seen.update(words)
            yield name


def _fit(texts: Iterable[str], room: int, length: Callable[[str], int]) -> list[str]:
    kept = []
    for text in texts:
        if length(text) <= room:
            room -= length(text)
            kept.append(text)
    return kept
