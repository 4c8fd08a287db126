"""Starts the appliance: finds the game to continue, opens the phones and the sound, and says hello."""

import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voice_host.app.appliance import Appliance
from voice_host.core.errors import BadInput
from voice_host.core.speech import SpeechLoop
from voice_host.host.game_in_progress import Summary
from voice_host.host.lobby import Plan
from voice_host.storage.overrides import likely_fix
from voice_host.storage.saves import SaveFile
from voice_host.storage.settings import Settings


@dataclass(frozen=True)
class Call:
    """How this run differs from a bare `voice-host`."""

    plan: Plan
    opening: Literal["new", "continue", "offer"]
    saved: str | None
    text: bool
    recording: Path | None
    output: Path | None
    port: int | None

    @property
    def live(self) -> bool:
        return not (self.text or self.recording)


def game_to_continue(games: dict[SaveFile, Summary | None], call: Call) -> SaveFile | None:
    """The latest unfinished game. One that cannot be read counts, so that its trouble is told."""
    if call.saved:
        names = {file.name: file for file in reversed(games)}
        if (file := names.get(Path(call.saved).stem)) is None:
            fix = likely_fix(call.saved, names) if names else "there are none yet."
            raise BadInput(f"There is no saved game called '{call.saved}'; {fix}")
        return file
    game, players = call.plan.game, call.plan.players
    fitting = {
        file: summary is not None and summary.over
        for file, summary in games.items()
        if summary is None or (game in (None, summary.game) and players in (None, summary.humans))
    }
    unfinished = [file for file, over in fitting.items() if not over]
    if call.opening != "continue":
        return unfinished[-1] if unfinished and call.opening == "offer" else None
    if not fitting:
        raise BadInput("There is no saved game to continue; leave out --continue to start one.")
    # A host that was stopped as the game ended still owes the table its ending.
    return (unfinished or list(fitting))[-1]


async def launch(appliance: Appliance, call: Call, settings: Settings, last: SaveFile | None) -> None:
    host, troubles = appliance.host, []
    saved, ports = None, [settings.port, 0]
    if last:
        try:
            saved, seating = last.load(host.table.shelf)
        except BadInput as error:
            if call.opening == "continue":
                raise
            print(error, file=sys.stderr)
            troubles.append("I cannot open the last saved game, and have left it as it is.")
        else:
            appliance.remember(saved, last, seating)
            ports.insert(0, seating.port)
    await _serve(appliance, settings.bind, ports if call.port is None else [call.port])
    try:
        with ExitStack() as stack:
            appliance.speech = _speech_loop(call, settings, stack, troubles)
            appliance.invite(settings.voice, push_to_talk=call.live and appliance.speech is not None)
            host.table.printing = call.text
            for trouble in troubles:
                host.announce(trouble)
            if saved and call.opening == "continue":
                host.take_up(saved)
            elif call.plan.game and call.plan.players:
                host.start(call.plan)
            else:
                host.greet(saved)
            await appliance.run(keyboard=not call.recording, live=call.live)
    finally:
        await appliance.close()


async def _serve(appliance: Appliance, bind: str, ports: list[int]) -> None:
    """Only a port that was asked for by flag is insisted on."""
    for port in ports[:-1]:
        with suppress(BadInput):
            await appliance.serve_phones(bind, port)
            return
    await appliance.serve_phones(bind, ports[-1])


def _speech_loop(call: Call, settings: Settings, stack: ExitStack, troubles: list[str]) -> SpeechLoop | None:
    if call.text and not call.output:
        return None
    # Imported late, so that a typed game starts at once.
    from voice_host.app.checkup.first_run import first_run
    from voice_host.app.keep_awake import kept_awake
    from voice_host.sound.files import sound_blocks
    from voice_host.sound.portaudio import NoSound
    from voice_host.speech_loop.live import LiveLoop
    from voice_host.speech_loop.recorded import RecordedLoop

    if not call.live:
        source = sound_blocks(call.recording) if call.recording else None
        return stack.enter_context(closing(RecordedLoop(settings, source, call.output)))
    stack.enter_context(kept_awake())
    try:
        troubles += first_run(settings)
        return stack.enter_context(closing(LiveLoop(settings, call.output)))
    except NoSound as error:
        troubles.append(f"{error} I'll carry on by keyboard and phone.")
        return None
