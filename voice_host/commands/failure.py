"""How a command ends on an error: one line in print, and aloud too for a table that may have no screen."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from textwrap import shorten
from typing import NoReturn

from voice_host.core.errors import BadInput, Fault
from voice_host.models import catalogue
from voice_host.models.cache import is_ready
from voice_host.storage.folders import home_folder, own_file, read_yaml

LAST_FAILURE = "last-failure"
# The same failure within this time is a service that is being restarted, and is not said again.
REPEAT_SECONDS = 120
LONGEST_SPOKEN = 160


def fail(message: str, status: int) -> NoReturn:
    print(" ".join(message.split()), file=sys.stderr)
    sys.exit(status)


@contextmanager
def failing_aloud(config: Path | None) -> Iterator[None]:
    try:
        yield
    except (BadInput, Fault) as error:
        try:
            fail(str(error), 1 if isinstance(error, Fault) or _awaits_network(error) else 2)
        finally:
            # With no loudspeaker or voice, the printed line is all that can be given.
            with suppress(Exception):
                _say_once(str(error), config)


def _awaits_network(error: BadInput) -> bool:
    """systemd gives up on status 2, but at boot the address in the settings may be yet to come up."""
    return "INVOCATION_ID" in os.environ and getattr(error.__context__, "errno", 0) == errno.EADDRNOTAVAIL


def _say_once(message: str, config: Path | None) -> None:
    mark = home_folder() / LAST_FAILURE
    try:
        moment, last = mark.read_text("utf-8").split(" ", 1)
        is_repeat = last == message and 0 <= time.monotonic() - float(moment) < REPEAT_SECONDS
    except (OSError, ValueError):
        is_repeat = False
    if not is_repeat:
        spoken = shorten(message.replace(f"{home_folder()}{os.sep}", ""), LONGEST_SPOKEN, placeholder=".")
        _say(f"I cannot play. {spoken}", _loudspeaker_name(config))
    mark.parent.mkdir(parents=True, exist_ok=True)
    mark.write_text(f"{time.monotonic()} {message}", "utf-8")


def _loudspeaker_name(config: Path | None) -> str | None:
    """Read by itself, since the mistake may be in another of the settings."""
    for path in filter(None, [config, own_file("settings.yaml")]):
        with suppress(BadInput):
            if name := read_yaml(path).get("loudspeaker"):
                return str(name)
    return None


def _say(text: str, loudspeaker_name: str | None) -> None:
    """In any of our voices that is already here. Nothing is fetched."""
    from voice_host.sound.devices import Loudspeaker
    from voice_host.speaking.piper_voice import speak

    with closing(Loudspeaker(loudspeaker_name)) as loudspeaker:
        voice = next(name for name in catalogue.VOICES if is_ready(catalogue.voice(name)))
        loudspeaker.play(speak(text, voice)[0])
        loudspeaker.start()
        while loudspeaker.busy and not loudspeaker.lost:
            time.sleep(0.1)
