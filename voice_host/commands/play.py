"""`voice-host play`: checks the call, opens the game, and starts the appliance."""

import asyncio
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Literal

import typer

from voice_host.commands.failure import failing_aloud
from voice_host.commands.warning import warning_of_slips
from voice_host.core.errors import BadInput
from voice_host.games.events import Refusal
from voice_host.games.protocol import Level
from voice_host.games.state import BoardKind
from voice_host.host import names
from voice_host.host.game.kits import Shelf
from voice_host.host.lobby.plan import Plan
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.narration.narrator import Narrator
from voice_host.storage.cross_checks import check_house_rules
from voice_host.storage.game_files import GAME_HELP, load_shelf, shelf_with
from voice_host.storage.mysteries import name_of
from voice_host.storage.overrides import spelled_as
from voice_host.storage.saves import Saves
from voice_host.storage.settings import Settings, load_settings

NO_RULE = "none"


def play(
    game: Annotated[str | None, typer.Argument(help=GAME_HELP)] = None,
    players: Annotated[str | None, typer.Option(help="The names, clockwise, such as Ann,Ben.")] = None,
    bots: Annotated[
        int | None, typer.Option(min=0, help="Seats for bots; else as many as the game needs.")
    ] = None,
    level: Annotated[
        Level | None, typer.Option(help="How well the bots play, or how hard the story is.")
    ] = None,
    board: Annotated[
        BoardKind | None, typer.Option(help="The host keeps the board, or it's on your table.")
    ] = None,
    house_rule: Annotated[
        list[str] | None, typer.Option(help="Switch on a house rule; `none` leaves out the usual ones.")
    ] = None,
    ending: Annotated[Literal["inheritance", "case"] | None, typer.Option(help="Where Tharong ends.")] = None,
    puzzle: Annotated[Literal["fresh", "booklet"] | None, typer.Option(help="Tharong's riddles.")] = None,
    story: Annotated[bool, typer.Option("--story", help="Play as one detective, against the clock.")] = False,
    hunt: Annotated[bool, typer.Option("--hunt", help="Play only a mystery's riddles.")] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal and dice.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Do not offer to continue.")] = False,
    resume: Annotated[bool, typer.Option("--continue", help="Pick up the last game.")] = False,
    saved: Annotated[str | None, typer.Option(help="Pick up this game, as `saves` names it.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="No meter or QR code, for screen readers.")] = False,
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
    if new and (resume or saved):
        raise BadInput("Give --new or --continue, not both.")
    if text and recording:
        raise BadInput("Give --text or --input, not both.")
    if story and hunt:
        raise BadInput("Give --story or --hunt, not both.")
    if (story or hunt) and (bots or house_rule or board == "table"):
        raise BadInput("The story and the hunt have no bots, house rules or board, so leave those out.")
    flags = {
        "level": level,
        "ending": ending,
        "puzzle": puzzle,
        "bind": bind,
        "recognizer": recognizer,
        "plain": plain,
    }
    with nullcontext() if text or recording else failing_aloud(config):
        with warning_of_slips(resuming=resume or bool(saved)) as slips:
            settings = load_settings(config).model_copy(
                update={key: flag for key, flag in flags.items() if flag}
            )
            shelf, name = _shelf_for(game, resuming=resume or bool(saved))
            check_house_rules(settings, shelf, config)
        options: dict[str, str] = {
            "ending": settings.ending,
            "puzzle": settings.puzzle,
            "deductions": "on" if settings.deductions else "off",
        }
        if story or hunt:
            plan = _story_plan(name, shelf, settings.level, options, hunt=hunt)
        else:
            plan = Plan(name, board, None, bots, house_rule, settings.level, options)
            _complete(plan, shelf, players, settings)
        # Imported late, so that the other commands need not wait for the web server.
        from voice_host.app.launch import Call, launch

        opening: Literal["new", "continue", "offer"] = (
            "continue" if resume or saved else "new" if new or players or (plan.story and name) else "offer"
        )
        call = Call(plan, opening, saved, text, recording, output, port, transcript, seed, bool(slips))
        with Saves().held() as saves:
            asyncio.run(launch(call, settings, shelf, saves))


def _shelf_for(game: str | None, *, resuming: bool) -> tuple[Shelf, str | None]:
    if not game:
        return load_shelf(CachedScorer), None
    try:
        shelf, kit = shelf_with(game, CachedScorer)
    except BadInput:
        # A save keeps its mystery, though the file has gone or has been spoilt.
        summaries = Saves().summaries().values() if resuming else ()
        if not (name := spelled_as(name_of(Path(game)), [each.game for each in summaries if each])):
            raise
        return load_shelf(CachedScorer), name
    return shelf, kit.game.name


def _story_plan(name: str | None, shelf: Shelf, level: Level, options: dict[str, str], *, hunt: bool) -> Plan:
    if hunt and name in shelf.kits and not shelf.has_hunt(name):
        raise BadInput(f"{shelf.kits[str(name)].config.title} has no treasure hunt.")
    if hunt and not name and not any(map(shelf.has_hunt, shelf.kits)):
        raise BadInput("No mystery has riddles yet; write some with `voice-host edit NAME`.")
    if name in shelf.kits and not shelf.story_of(str(name)):
        raise BadInput(f"{shelf.kits[str(name)].config.title} has no story; choose tharong or a mystery.")
    return Plan.for_story(name, level, options, hunt=hunt)


def _complete(plan: Plan, shelf: Shelf, players: str | None, settings: Settings) -> None:
    """Check the flags against the game. With the game and its players given, nothing is left to ask."""
    try:
        if players is not None:
            plan.players = names.tidy_all([name for name in players.split(",") if name.strip()] or [""])
        if plan.bots and not plan.board:
            plan.board = "hosted"
        if plan.game is None or plan.game not in shelf.kits:
            if plan.house_rules:
                raise BadInput("A house rule belongs to one game, so name the game too.")
            return
        config = shelf.kits[plan.game].config
        plan.check_bots(config)
        given = [spelled_as(rule, [*config.house_rules, NO_RULE]) or rule for rule in plan.house_rules or []]
        if given:
            plan.house_rules = [rule for rule in given if rule != NO_RULE]
        if unknown := set(plan.house_rules or []) - config.house_rules.keys():
            raise BadInput(
                f"{config.title} has no house rule '{min(unknown)}', only {', '.join(config.house_rules)}."
            )
        if plan.players:
            plan.board = plan.board or "hosted"
            if NO_RULE not in given:
                usual = (spelled_as(rule, config.house_rules) for rule in settings.house_rules)
                rules = given or [rule for rule in usual if rule]
                plan.house_rules = list(dict.fromkeys([*rules, *plan.usual_rules(config)]))
            plan.check(config)
    except Refusal as refusal:
        raise BadInput(Narrator(shelf.lobby.script, {}, None, {}).facts(refusal.event)) from None
