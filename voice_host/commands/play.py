"""`voice-host play`: checks the call, opens the game, and starts the appliance."""

import asyncio
import secrets
import sys
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voice_host.errors import BadInput
from voice_host.files import home_folder
from voice_host.games.events import Refusal
from voice_host.games.protocol import Level
from voice_host.games.state import BoardKind
from voice_host.host import names
from voice_host.host.box import Shelf
from voice_host.host.host import Host
from voice_host.host.lobby import Plan
from voice_host.host.match import Summary
from voice_host.library import game_named, load_shelf
from voice_host.narration.narrator import Narrator
from voice_host.saves import SaveFile, Saves
from voice_host.settings import Settings, load_settings
from voice_host.speech import SpeechLoop
from voice_host.terminal import Terminal, Transcript

if TYPE_CHECKING:
    from voice_host.appliance import Appliance


@dataclass(frozen=True)
class Call:
    """How this run differs from a bare `voice-host`."""

    plan: Plan
    opening: Literal["new", "continue", "offer"]
    text: bool
    recording: Path | None
    output: Path | None
    port: int | None


def play(
    game: Annotated[str | None, typer.Argument(help="mansion, tharong or hidden-toys.")] = None,
    players: Annotated[str | None, typer.Option(help="The names, clockwise, such as Ann,Ben.")] = None,
    bots: Annotated[
        int | None, typer.Option(min=0, help="Seats for bots; else as many as the game needs.")
    ] = None,
    level: Annotated[Level | None, typer.Option(help="How well the bots play.")] = None,
    board: Annotated[
        BoardKind | None, typer.Option(help="The host keeps the board, or it's on your table.")
    ] = None,
    house_rule: Annotated[list[str] | None, typer.Option(help="Switch on a house rule.")] = None,
    ending: Annotated[Literal["inheritance", "case"] | None, typer.Option(help="Where Tharong ends.")] = None,
    puzzle: Annotated[Literal["fresh", "booklet"] | None, typer.Option(help="Tharong's riddles.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal and dice.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Do not offer to continue.")] = False,
    resume: Annotated[bool, typer.Option("--continue", help="Pick up the last game.")] = False,
    text: Annotated[bool, typer.Option("--text", help="Type and read; needs no sound and no model.")] = False,
    recording: Annotated[
        Path | None, typer.Option("--input", help="Hear this file, not the microphone.")
    ] = None,
    output: Annotated[Path | None, typer.Option(help="Write the host's speech to this WAV file.")] = None,
    transcript: Annotated[Path | None, typer.Option(help="Write all that is said, secrets too.")] = None,
    bind: Annotated[str | None, typer.Option(help="The address for the phone page.")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Its port; 0 takes any free one.")
    ] = None,
    recognizer: Annotated[
        Literal["whisper", "vosk"] | None, typer.Option(help="Vosk is the lighter.")
    ] = None,
    config: Annotated[Path | None, typer.Option(help="A settings file to lay over the usual ones.")] = None,
) -> None:
    """Host a game."""
    if new and resume:
        raise BadInput("Give --new or --continue, not both.")
    if text and recording:
        raise BadInput("Give --text or --input, not both.")
    flags = {"level": level, "ending": ending, "puzzle": puzzle, "bind": bind, "recognizer": recognizer}
    settings = load_settings(config).model_copy(update={key: flag for key, flag in flags.items() if flag})
    shelf = load_shelf()
    options: dict[str, str] = {"ending": settings.ending, "puzzle": settings.puzzle}
    plan = Plan(game_named(game) if game else None, board, None, bots, house_rule, settings.level, options)
    _complete(plan, shelf, players, settings)
    opening: Literal["new", "continue", "offer"] = (
        "continue" if resume else "new" if new or players else "offer"
    )
    with ExitStack() as stack:
        saves = stack.enter_context(Saves(home_folder() / "saves").held())
        games = _readable(saves)
        seeds = count(seed) if seed is not None else iter(lambda: secrets.randbits(63), None)
        host = Host(shelf, plan, seeds, [summary for summary in games.values() if summary])
        host.name_required = settings.listen == "name"
        call = Call(plan, opening, text, recording, output, port)
        last = _last_game(games, call)
        from voice_host.appliance import Appliance

        appliance = Appliance(
            host, Terminal(plain=text), stack.enter_context(closing(Transcript(transcript))), saves
        )
        asyncio.run(_host(appliance, call, settings, last))


def _complete(plan: Plan, shelf: Shelf, players: str | None, settings: Settings) -> None:
    """Check the flags against the game. With the game and its players given, nothing is left to ask."""
    try:
        if players is not None:
            plan.players = names.tidy_all([name for name in players.split(",") if name.strip()] or [""])
        if plan.bots and not plan.board:
            plan.board = "hosted"
        if plan.game is None:
            return
        config = shelf.boxes[plan.game].config
        if unknown := set(plan.house_rules or []) - config.house_rules.keys():
            raise BadInput(
                f"{config.title} has no house rule '{min(unknown)}', only {', '.join(config.house_rules)}."
            )
        if plan.players:
            plan.board = plan.board or "hosted"
            plan.house_rules = plan.house_rules or [
                r for r in settings.house_rules if r in config.house_rules
            ]
            plan.check(config)
    except Refusal as refusal:
        raise BadInput(Narrator(shelf.lobby.script, {}, None, {}).facts(refusal.event)) from None


def _readable(saves: Saves) -> dict[SaveFile, Summary | None]:
    games: dict[SaveFile, Summary | None] = {}
    for file in saves.files():
        try:
            games[file] = file.summary()
        except BadInput:
            games[file] = None
    return games


def _last_game(games: dict[SaveFile, Summary | None], call: Call) -> SaveFile | None:
    """The latest unfinished game. One that cannot be read counts, so that its trouble is told."""
    game, players = call.plan.game, call.plan.players
    fitting = [
        file
        for file, summary in games.items()
        if summary is None
        or (not summary.over and game in (None, summary.game) and players in (None, summary.humans))
    ]
    if call.opening == "continue" and not fitting:
        raise BadInput("There is no unfinished game to continue; leave out --continue to start one.")
    return fitting[-1] if fitting and call.opening != "new" else None


async def _host(appliance: "Appliance", call: Call, settings: Settings, last: SaveFile | None) -> None:
    host, troubles = appliance.host, []
    saved, ports = None, [settings.port, 0]
    if last:
        try:
            saved, seating = last.load(host.sitting.shelf)
            appliance.remember(saved, last, seating)
            ports.insert(0, seating.port)
        except BadInput as error:
            if call.opening == "continue":
                raise
            print(error, file=sys.stderr)
            troubles.append("I cannot open the last saved game, and have left it as it is.")
    await _serve(appliance, settings.bind, ports if call.port is None else [call.port])
    try:
        with ExitStack() as stack:
            appliance.speech = _speech_loop(call, settings, stack, troubles)
            appliance.invite()
            host.sitting.printing = call.text
            for trouble in troubles:
                host.announce(trouble)
            if saved and call.opening == "continue":
                host.take_up(saved)
            elif call.plan.game and call.plan.players:
                host.start(call.plan)
            else:
                host.greet(saved)
            live = not (call.text or call.recording)
            await appliance.run(keyboard=not call.recording, ends_with_keyboard=call.text, ticks=live)
    finally:
        await appliance.close()


async def _serve(appliance: "Appliance", bind: str, ports: list[int]) -> None:
    """Only a port that was asked for by flag is insisted on."""
    for port in ports[:-1]:
        try:
            await appliance.serve_phones(bind, port)
        except BadInput:
            continue
        return
    await appliance.serve_phones(bind, ports[-1])


def _speech_loop(call: Call, settings: Settings, stack: ExitStack, troubles: list[str]) -> SpeechLoop | None:
    if call.text and not call.output:
        return None
    from voice_host.sound.files import read_sound
    from voice_host.sound.live import LiveLoop, NoSound
    from voice_host.sound.recorded import RecordedLoop

    if call.text or call.recording:
        source = iter([read_sound(call.recording)]) if call.recording else None
        return stack.enter_context(closing(RecordedLoop(settings, source, call.output)))
    try:
        return stack.enter_context(closing(LiveLoop(settings, call.output)))
    except NoSound as error:
        troubles.append(f"{error} I'll carry on by keyboard and phone.")
        return None
