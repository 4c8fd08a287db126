"""`voice-host demo`: synthetic players speak a whole game through the real loop."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain, islice, repeat
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from voice_host.commands.warning import warning_of_slips
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.core.errors import Fault
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE
from voice_host.games.mystery import MYSTERY
from voice_host.host.answer import Answer
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import phrase
from voice_host.language.natural_phrasing import natural_phrases
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.narration.retelling import suits_any_crime
from voice_host.storage.game_files import GAME_HELP, shelf_with
from voice_host.storage.settings import Settings, load_settings

if TYPE_CHECKING:
    from voice_host.sound.samples import Samples

PLAYERS = ["Ann", "Ben"]
# A player who is not understood tries again at each of these paces, and then gives up.
PACES = (1.0, 0.85, 1.1, 0.75, 0.92, 1.2)
# After so many tries in their own words, they fall back on the set phrase.
NATURAL_TRIES = 2


def demo(
    game: Annotated[str, typer.Argument(help=GAME_HELP)] = "mansion",
    output: Annotated[Path | None, typer.Option(help="The WAV file to write; else GAME-demo.wav.")] = None,
    seed: Annotated[int, typer.Option(help="Another seed gives another game.")] = 1,
    transcript: Annotated[Path | None, typer.Option(help="Write all that is said, as `play` does.")] = None,
) -> None:
    """Listen in on a whole game, spoken by synthetic players."""
    from voice_host.app.appliance import Appliance
    from voice_host.app.launch import open_host
    from voice_host.models import fetch_encoder
    from voice_host.speech_loop.recorded import RecordedLoop

    with warning_of_slips():
        settings, (shelf, kit) = load_settings(), shelf_with(game, CachedScorer)
    name = kit.game.name
    output = output or Path(f"{name}-demo.wav")
    plan = Plan(name, "hosted", PLAYERS, None, [], "normal", {"ending": settings.ending})
    fetch_encoder()
    host = open_host(shelf, Venue(loudspeaker=True, printing=True), seed)
    with closing(TranscriptFile(transcript)) as record:
        appliance = Appliance(host, Terminal(plain=True), record, None)
        with closing(RecordedLoop(settings, _talk(lambda: appliance.answer, settings), output)) as loop:
            appliance.speech = loop
            asyncio.run(appliance.run(Started(plan), keyboard=False, live=False))
    print(f"The game is recorded in {output}.")


def _talk(latest: Callable[[], Answer | None], settings: Settings) -> Iterator["Samples"]:
    """Each player says, in words of their own, what a bot would do in their seat."""
    from voice_host.sound.samples import HEARING_RATE, resample, silence
    from voice_host.speaking.piper_voice import speak

    def aloud(words: str, pace: float) -> Iterator["Samples"]:
        samples, rate = speak(
            f"{words[0].upper()}{words[1:]}.", settings.guest_voice, speed=pace, steady=True
        )
        yield silence(0.3, HEARING_RATE)
        yield resample(samples, rate, HEARING_RATE)
        yield silence(1.6, HEARING_RATE)

    if not (answer := latest()) or not answer.game:
        return
    match, dialogue, random = answer.game.match, answer.game.dialogue, Random(0)

    def wordings(intent: Intent) -> Iterator[str]:
        moment = (intent, match.kit.language.grammar, (latest() or answer).expectation)
        natural = natural_phrases(*moment, random)
        if match.kit.grammar_name == MYSTERY:
            natural = filter(suits_any_crime, natural)
        return chain(islice(natural, NATURAL_TRIES), repeat(phrase(*moment) or ""))

    while not match.public.over and not match.humans_are_out:
        moves, player = match.moves, match.public.actor
        wanted = match.advice(player, "normal")
        for pace, words in zip(PACES, wordings(wanted), strict=False):
            yield from aloud(words, pace)
            for _ in range(2):
                if (question := dialogue.questions.get(TABLE)) and match.moves == moves and not question.slot:
                    reply = Intent("yes" if _alike(question.command.intent, wanted) else "no")
                    yield from aloud(next(wordings(reply)), pace)
            if match.moves != moves:
                break
        else:
            raise Fault(f"The host could not make out '{words}' in {len(PACES)} tries.")


def _alike(heard: Intent, wanted: Intent) -> bool:
    """A guess is in free words, which come back as the recogniser spells them."""
    return heard == wanted or (heard.name == wanted.name and "words" in wanted.slots)
