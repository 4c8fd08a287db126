"""Starts the appliance: finds the game to continue, opens the phones and the sound, and says hello."""

import secrets
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from voice_host.app.appliance import Appliance
from voice_host.app.checkup.encoder import encoder_troubles
from voice_host.app.hold_to_talk import HoldToTalk
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.core.errors import BadInput, Fault
from voice_host.core.speech import SpeechLoop
from voice_host.host.game.kits import Shelf
from voice_host.host.game.match import Summary
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.models import fetch_recognizer, fetch_voices, has_recognizer
from voice_host.phone.network import address_of, listen
from voice_host.speech_loop.talk_buttons import TalkButtons
from voice_host.storage.overrides import likely_fix
from voice_host.storage.save_file import SaveFile
from voice_host.storage.saves import Saves
from voice_host.storage.settings import Settings

if TYPE_CHECKING:
    from voice_host.hearing.ear_process import EarProcess
    from voice_host.speech_loop.live import LiveLoop


@dataclass(frozen=True)
class Call:
    """How this run differs from a bare `voice-host`."""

    plan: Plan
    opening: Literal["new", "continue", "offer"]
    saved: str | None = None
    text: bool = False
    recording: Path | None = None
    output: Path | None = None
    port: int | None = None
    transcript: Path | None = None
    seed: int | None = None
    has_slips: bool = False

    @property
    def live(self) -> bool:
        return not (self.text or self.recording)


def _is_played_so(summary: Summary, plan: Plan) -> bool:
    """`--story` and `--hunt` ask for a game of that kind. Without them, any will do."""
    return not plan.story or (summary.story and summary.hunt == plan.hunt)


def games_to_continue(games: dict[SaveFile, Summary | None], call: Call) -> list[SaveFile]:
    """Neither finished nor put away, latest first. One that cannot be read counts, so that we say so."""
    if call.saved:
        names = {file.name: file for file in reversed(games)}
        if (file := names.get(Path(call.saved).stem)) is None:
            fix = likely_fix(call.saved, names) if names else "there are none yet."
            raise BadInput(f"There is no saved game called '{call.saved}'; {fix}")
        return [file]
    game, players = call.plan.game, call.plan.players
    fitting = {
        file: summary
        for file, summary in reversed(games.items())
        if summary is None
        or (
            game in (None, summary.game)
            and players in (None, summary.humans)
            and _is_played_so(summary, call.plan)
        )
    }
    unfinished = [
        file for file, summary in fitting.items() if not (summary and (summary.over or summary.put_away))
    ]
    if call.opening != "continue":
        return unfinished if call.opening == "offer" else []
    if not fitting:
        raise BadInput("There is no saved game to continue; leave out --continue to start one.")
    # A host that was stopped as the game ended still owes the table its ending.
    latest, summary = next(iter(fitting.items()))
    owed = [latest] if summary and not summary.put_away else []
    return list(dict.fromkeys([*owed, *unfinished, latest]))


async def launch(call: Call, settings: Settings, shelf: Shelf, saves: Saves) -> None:
    with wired(call, settings, shelf, saves) as (appliance, started):
        await appliance.run(started, keyboard=not call.recording, live=call.live)


@contextmanager
def wired(call: Call, settings: Settings, shelf: Shelf, saves: Saves) -> Iterator[tuple[Appliance, Started]]:
    started, last_port = _recall(call, shelf, saves)
    # A phone's browser keeps its key by port, so the last one is tried again.
    ports = [last_port, settings.port] if started.saved or not settings.port else [settings.port, last_port]
    with ExitStack() as stack:
        transcript = stack.enter_context(closing(TranscriptFile(call.transcript)))
        terminal = stack.enter_context(closing(Terminal(plain=call.text or settings.plain)))
        listener = stack.enter_context(
            _listen(settings.bind, [*filter(None, ports), 0] if call.port is None else [call.port])
        )
        troubles = [*started.troubles, *encoder_troubles(may_fetch=not call.text)]
        live = _live_loop(call, settings, stack, troubles) if call.live else None
        speech = live if call.live else _recorded_loop(call, settings, stack)
        venue = Venue(
            address_of(listener),
            loudspeaker=speech is not None,
            printing=call.text,
            name_required=settings.listen == "name",
            ambience=settings.ambience,
            knows_voices=speech is not None and settings.know_voices and settings.recognizer == "whisper",
        )
        host = open_host(shelf, venue, call.seed)
        appliance = Appliance(host, terminal, transcript, saves)
        appliance.speech, appliance.recall = speech, partial(saves.recall, shelf)
        ear, buttons = cache(partial(_ear_for_phones, settings, stack)), TalkButtons()
        if live:
            ear, buttons, appliance.has_loudspeaker = (
                cache(lambda: live.ear),
                live.buttons,
                live.has_loudspeaker,
            )
        # With a recording for its input, the recogniser is busy with that.
        can_hear = not call.recording and has_recognizer(settings)
        talk = HoldToTalk(ear, buttons, host.expectation_for, appliance.post) if can_hear else None
        appliance.serve_phones(listener, settings, push_to_talk=live is not None, talk=talk)
        yield appliance, replace(started, troubles=troubles)


def open_host(shelf: Shelf, venue: Venue, seed: int | None) -> Host:
    seeds = count(seed) if seed is not None else iter(lambda: secrets.randbits(63), None)
    return Host(shelf, venue, seeds, iter(lambda: secrets.token_urlsafe(16), None))


def _recall(call: Call, shelf: Shelf, saves: Saves) -> tuple[Started, int]:
    """All that the saves hold for this start, and the port that the phones last used."""
    games, saved, last, troubles = saves.summaries(), None, None, []
    unreadable: dict[SaveFile, BadInput] = {}
    for file in games_to_continue(games, call):
        try:
            saved, last = saves.load(file, shelf), file
            break
        except BadInput as error:
            unreadable[file] = error
    if call.opening == "continue" and not saved:
        raise next(iter(unreadable.values()))
    for reason in unreadable.values():
        print(reason, file=sys.stderr)
    if unreadable and list(games)[-1] in unreadable:
        troubles.append("I cannot open the last saved game, and have left it as it is.")
    # A table with no screen would never see the warning.
    if call.has_slips and call.live:
        troubles.append("A file of yours has a mistake, which voice-host check names.")
    if not call.plan.game:
        troubles += [
            f"The game {name} has mistakes, which voice-host check lists." for name in shelf.left_out
        ]
    phones, past = saves.phones(last), [summary for summary in games.values() if summary]
    return Started(call.plan, past, phones.seating, saved, call.opening == "continue", troubles), phones.port


def _listen(bind: str, ports: list[int]) -> socket.socket:
    """Only a port that was asked for by flag is insisted on."""
    for port in ports[:-1]:
        with suppress(BadInput):
            return listen(bind, port)
    return listen(bind, ports[-1])


def _recorded_loop(call: Call, settings: Settings, stack: ExitStack) -> SpeechLoop | None:
    if call.text and not call.output:
        return None
    # Imported late, here and below, so that a typed game starts at once.
    from voice_host.sound.files import sound_blocks
    from voice_host.speech_loop.recorded import RecordedLoop

    source = sound_blocks(call.recording) if call.recording else None
    return stack.enter_context(closing(RecordedLoop(settings, source, call.output)))


def _live_loop(call: Call, settings: Settings, stack: ExitStack, troubles: list[str]) -> "LiveLoop | None":
    from voice_host.app.checkup.first_run import first_run
    from voice_host.app.keep_awake import kept_awake
    from voice_host.sound.portaudio import NoSound
    from voice_host.speech_loop.live import LiveLoop

    stack.enter_context(kept_awake())
    live = None
    try:
        troubles += first_run(settings)
        live = stack.enter_context(closing(LiveLoop(settings, call.output)))
    except NoSound as error:
        troubles.append(f"{error} I'll carry on by keyboard and phone.")
    # Phones can stand in for a missing microphone or loudspeaker. A table that is offline plays on by taps.
    with suppress(BadInput, Fault):
        fetch_recognizer(settings)
        fetch_voices(settings)
    return live


def _ear_for_phones(settings: Settings, stack: ExitStack) -> "EarProcess":
    """It hears no room, and a phone is told of any trouble in the reply to its recording."""
    from voice_host.hearing.ear_process import EarProcess

    return stack.enter_context(closing(EarProcess(settings, lambda reading: None, lambda trouble: None)))
