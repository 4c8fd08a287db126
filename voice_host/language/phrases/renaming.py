"""Joins a grammar's own names with the config's, which win where a player has renamed something."""

from collections.abc import Iterable, Sequence

from voice_host.core.intents import Value
from voice_host.core.words import ARTICLES, plain
from voice_host.language.phrases.lists import Name

# The context of a name from the player's own grammar file, which outlasts a rename.
PLAYERS_OWN = "players_own"


def with_configured(own: Sequence[Name], configured: Iterable[tuple[str, Value]]) -> list[Name]:
    """The first name of each value is the one that the host says."""
    given = [Name(written, value) for written, value in configured]
    called: dict[Value, list[str]] = {}
    for name in given:
        called.setdefault(name.value, []).append(_words(name))
    # A value that goes by none of the grammar's names any more.
    renamed = {
        value
        for value, names in called.items()
        if not any(name.value == value and _words(name) == names[0] for name in own)
    }

    def stands(name: Name) -> bool:
        words, its_own = _words(name), called.get(name.value, [])
        if words in its_own or PLAYERS_OWN in name.context:
            return True
        # "The cook" is no longer Mak Minah's alone, if Mrs White is one too.
        if any(words in each for value in renamed - {name.value} for each in called[value]):
            return False
        # The big sofa is still a couch.
        return name.value not in renamed or any(
            other.value == name.value and _words(other) in its_own[0] for other in own
        )

    kept = [name for name in own if stands(name)]
    return sorted([*kept, *given], key=lambda name: name.value in renamed and name in kept)


def _words(name: Name) -> str:
    """With a space at each end, so that `in` finds whole words."""
    return f" {' '.join(word for word in plain(name.written) if word not in ARTICLES)} "
