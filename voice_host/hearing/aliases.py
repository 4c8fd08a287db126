"""Reads grammars/hearing.yaml: the help that recognisers get with words they do not know."""

from voice_host.language import Grammar
from voice_host.language.phrases.grammar import Scoring
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.folders import Document, data_folder, grammar_documents, read_yaml


def heard_grammar(game: str | None, scoring: Scoring = CachedScorer) -> Grammar:
    """A game's grammar, with the aliases that only a recogniser's mistakes call for."""
    return Grammar([*grammar_documents(game), {"sounds_like": _document()["sounds_like"]}], scoring)


def respellings() -> dict[str, list[str]]:
    return dict(_document()["respellings"])


def _document() -> Document:
    return read_yaml(data_folder("grammars") / "hearing.yaml")
