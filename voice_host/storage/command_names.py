"""A card that is called Help or Undo would take that command from the table."""

from functools import cache

from voice_host.core.intents import Expectation
from voice_host.language import Grammar
from voice_host.language.phrases.matching import matches
from voice_host.language.phrases.utterance import Leeway
from voice_host.storage.folders import data_folder, read_yaml

_AWAITING_YES = Expectation(awaiting=frozenset({"yes_no"}))


def clash_of(name: str, game: str) -> str | None:
    """What to tell the writer, if the name by itself is a command."""
    parses = matches(name, _grammar(game), _AWAITING_YES, Leeway.EXACT)
    # A game's grammar also lists its cards, and a card that is merely named is no command.
    if not any(set(parse.intent.slots.values()).isdisjoint(_cards(game)) for parse in parses):
        return None
    example = f"Captain {name}" if name[:1].isupper() else f"{name} of doom"
    return f"'{name}' is something that players say to the host; give it a fuller name, such as '{example}'."


@cache
def _cards(game: str) -> set[object]:
    lists = read_yaml(data_folder("grammars") / f"{game}.yaml").get("lists", {}).values()
    values = (value for each in lists for value in each.get("values", ()))
    return {value["out"] if isinstance(value, dict) else value for value in values}


@cache
def _grammar(game: str) -> Grammar:
    return Grammar([read_yaml(data_folder("grammars") / f"{name}.yaml") for name in ("common", game)])
