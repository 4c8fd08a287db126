"""`voice-host setup`: fetches and verifies the models that the settings need."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from voice_host.games import GAMES
from voice_host.games.story import STORY
from voice_host.language import Grammar
from voice_host.models import fetch_encoder, fetch_recognizer, fetch_voices
from voice_host.models.cache import cache_folder
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.folders import grammar_documents
from voice_host.storage.settings import load_settings


def setup(
    recognizer: Annotated[
        Literal["whisper", "vosk"] | None, typer.Option(help="Fetch this one, whatever the settings say.")
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Fetch only the model that typed games use.")] = False,
    config: Annotated[Path | None, typer.Option(help="A settings file to lay over the usual ones.")] = None,
) -> None:
    """Fetch and verify the speech models, and repair any that is damaged."""
    settings = load_settings(config)
    if recognizer:
        settings = settings.model_copy(update={"recognizer": recognizer})
    if not text:
        fetch_recognizer(settings, verify=True)
        fetch_voices(settings, verify=True)
    fetch_encoder()
    # Now, so that no player waits for it.
    for game in (None, *GAMES, STORY):
        CachedScorer(Grammar(grammar_documents(game)).examples).prepare()
    ready, playing = ("The sentence encoder is", "A typed game") if text else ("The models are", "Playing")
    print(f"{ready} ready in {cache_folder()}. {playing} needs no internet from now on.")
