"""Acts on the host's own voice: `python -m benchmarks.live.own_voice CORPUS [--game mansion] [--echo-db 10]`.

The live loop says a whole game in real time, with cues and ambience, and hears it back through a room. It
listens for more than a game would: bare answers count throughout.
"""

import argparse
import asyncio
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import get_args

from benchmarks.rig.pulse import Pulse
from voice_host.core.happenings import Heard, Quiet
from voice_host.core.intents import BARE_ANSWERS, Expectation, Reading
from voice_host.core.speech import Cue, Speech
from voice_host.speech_loop.live import LiveLoop
from voice_host.storage.settings import load_settings

TRANSCRIPTS = Path(__file__).parents[2] / "tests" / "transcripts"
TURN_SECONDS = 1.0


def answers(game: str) -> list[str]:
    """All that the host says between one command and the next, secrets too, as to a lone player."""
    text = (TRANSCRIPTS / f"{game}.txt").read_text(encoding="utf-8")
    return [" ".join(part.split()) for part in re.split(r"^>.*$", text, flags=re.MULTILINE) if part.strip()]


async def recite(game: str, pulse: Pulse) -> None:
    verdicts, quiet = Counter(), asyncio.Event()

    async def deliver(heard: Heard) -> None:
        if isinstance(heard, Quiet):
            quiet.set()
            return
        print(heard, flush=True)
        if isinstance(heard, Reading):
            verdicts[heard.verdict.value] += 1

    with closing(LiveLoop(load_settings().model_copy(update={"half_duplex": False}))) as loop:
        loop.expect(Expectation(game, awaiting=BARE_ANSWERS))
        loop.set_ambience(game)
        running = asyncio.create_task(loop.run(deliver))
        for answer, cue in zip(answers(game), cycle(get_args(Cue))):
            quiet.clear()
            loop.say([Speech(answer, cue)])
            await quiet.wait()
            await asyncio.sleep(TURN_SECONDS)
        print(f"{len(answers(game))} answers in {loop.now() / 60:.1f} minutes.")
        print(
            f"Acts {verdicts['act']}, questions {verdicts['confirm']}, scraps ignored {verdicts['ignore']}."
        )
        print("A deaf host would do as well, so a player now says 'repeat':")
        await asyncio.to_thread(pulse.say, "repeat")
        await asyncio.sleep(5)
        running.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--game", default="mansion")
    parser.add_argument("--echo-db", type=float, default=10)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Pulse(Path(folder))) as pulse:
        os.environ.update(pulse.env)
        room = [sys.executable, "-m", "benchmarks.live.room", arguments.corpus, str(arguments.echo_db)]
        backwards = {"PULSE_SOURCE": "loudspeaker.monitor", "PULSE_SINK": "microphone"}
        with subprocess.Popen(room, env=pulse.env | backwards, stdin=subprocess.PIPE):
            asyncio.run(recite(arguments.game, pulse))


if __name__ == "__main__":
    main()
