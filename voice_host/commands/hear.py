"""`voice-host hear`: runs the real hearing path on recordings or lines of text, and prints each verdict."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voice_host.console.keyboard import input_lines
from voice_host.core.errors import BadInput, Fault
from voice_host.core.intents import BARE_ANSWERS, Expectation, Reading, Verdict
from voice_host.storage.folders import read_yaml
from voice_host.storage.settings import load_settings

if TYPE_CHECKING:
    from voice_host.hearing.ear import Ear
    from voice_host.language import Grammar
    from voice_host.sound.samples import Samples

LONG_PAUSE = 3.0
Engine = Literal["whisper", "vosk"]


def hear(
    files: Annotated[list[Path] | None, typer.Argument(help="WAV, FLAC or Ogg recordings.")] = None,
    game: Annotated[str | None, typer.Option(help="Allow every command of this game.")] = None,
    grammar: Annotated[Path | None, typer.Option(help="Allow the sentences of this hassil file.")] = None,
    asking: Annotated[bool, typer.Option("--asking", help="Admit bare yes, no, names and numbers.")] = False,
    players: Annotated[str, typer.Option(help="The players' names, such as Ann,Ben.")] = "",
    recognizer: Annotated[Engine | None, typer.Option(help="Instead of the one in the settings.")] = None,
    text: Annotated[bool, typer.Option("--text", help="Judge each line of input as if overheard.")] = False,
) -> None:
    """Print what the host makes of recordings: one line of JSON for each utterance."""
    if (game is None) == (grammar is None):
        raise BadInput("Give either --game or --grammar.")
    if text == bool(files):
        raise BadInput("Give either recordings or --text.")
    sentences, expectation = _open(game, grammar)
    if asking:
        expectation = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS)
    if names := {name.strip(): name.strip() for name in players.split(",") if name.strip()}:
        expectation = replace(expectation, names={**expectation.names, "player": names})
    if game:
        _check_encoder(may_fetch=bool(files) and any(path.exists() for path in files or ()))
    if files:
        _hear_files(files, sentences, expectation, recognizer)
    else:
        _hear_lines(sentences, expectation)


def _check_encoder(*, may_fetch: bool) -> None:
    from voice_host.models import fetch_encoder
    from voice_host.models.sentence_encoder import ONLY_SET_PHRASES, has_encoder

    if may_fetch:
        with suppress(Fault):
            fetch_encoder()
    if not has_encoder():
        print(ONLY_SET_PHRASES, file=sys.stderr)


def _open(game: str | None, path: Path | None) -> tuple["Grammar", Expectation]:
    from voice_host.hearing.aliases import heard_grammar
    from voice_host.language import Grammar
    from voice_host.storage.game_files import open_expectation

    if path:
        return Grammar([read_yaml(path)]), Expectation()
    expectation = open_expectation(game or "")
    return heard_grammar(expectation.game), expectation


def _hear_lines(grammar: "Grammar", expectation: Expectation) -> None:
    from voice_host.language import understand

    for line in input_lines():
        _print(None, understand(line.strip(), grammar, expectation))


def _hear_files(
    files: list[Path], grammar: "Grammar", expectation: Expectation, engine: Engine | None
) -> None:
    """A file that cannot be read is named, and the rest are still heard."""
    from voice_host.sound.files import sound_blocks

    ear, unread = None, []

    def sound(path: Path) -> Iterator["Samples"]:
        try:
            yield from sound_blocks(path)
        except BadInput as error:
            print(error, file=sys.stderr, flush=True)
            unread.append(path)

    for path in files:
        heard = False
        for block in sound(path):
            # Only now: a mistyped name should not cost a download.
            ear = ear or _open_ear(grammar, expectation, engine)
            heard |= _print_all(path, ear.hear(block))
        heard |= _print_all(path, ear.flush() if ear else [])
        if not heard and path not in unread:
            _print(path, Reading("", Verdict.IGNORE))
    if unread:
        raise typer.Exit(2)


def _open_ear(grammar: "Grammar", expectation: Expectation, engine: Engine | None) -> "Ear":
    from voice_host.hearing.ear import Ear, open_recognizer

    settings = load_settings()
    if engine:
        settings = settings.model_copy(update={"recognizer": engine})
    ear = Ear(open_recognizer(settings, lambda trouble: print(trouble, file=sys.stderr)), lambda _: grammar)
    ear.expect(expectation)
    if expectation.game is None:
        # Nobody waits for an answer, and a stranger's sentences may be long and halting.
        ear.timing = replace(ear.timing, may_add=LONG_PAUSE, unfinished=LONG_PAUSE)
    return ear


def _print_all(path: Path, readings: list[Reading]) -> bool:
    """Returns whether there were any."""
    for reading in readings:
        _print(path, reading)
    return bool(readings)


def _print(path: Path | None, reading: Reading) -> None:
    line = {
        "file": str(path) if path else None,
        "text": reading.text,
        "verdict": reading.verdict,
        "intent": reading.intent.name if reading.intent else None,
        "slots": dict(reading.intent.slots) if reading.intent else {},
    }
    print(json.dumps(line), flush=True)
