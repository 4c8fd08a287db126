"""The table for dialogue tests, which the benchmarks play at too."""

from benchmarks.rig.table import (
    ADDRESS,
    SCREEN,
    Lines,
    Table,
    device_of,
    known_kinds,
    new_host,
    plain_shelf,
    shelf,
    spoken,
    wording,
)
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf

__all__ = [
    "ADDRESS",
    "SCREEN",
    "Lines",
    "Table",
    "device_of",
    "known_kinds",
    "new_host",
    "own_shelf",
    "plain_shelf",
    "shelf",
    "spoken",
    "wording",
]


def own_shelf():
    """With the files in this test's home. A grammar that they leave unchanged is not built again."""

    def languages(each):
        return [each.lobby, each.mysteries, *(kit.language for kit in each.kits.values())]

    own, built = load_shelf(CachedScorer), languages(shelf())
    for language in languages(own):
        same = (each for each in built if each.grammar_documents == language.grammar_documents)
        language.kin = language.kin or next(same, None)
    return own
