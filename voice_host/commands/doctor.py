"""`voice-host doctor`: checks the machine, and gives the fix for each problem, aloud and in print."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voice_host.core.errors import Fault
from voice_host.storage.settings import load_settings

if TYPE_CHECKING:
    from voice_host.app.checkup.findings import CheckResult
    from voice_host.app.checkup.sound_check import SoundCheck


def doctor(
    recognizer: Annotated[Literal["whisper", "vosk"] | None, typer.Option(help="Check this one.")] = None,
    bind: Annotated[str | None, typer.Option(help="Check this address for the phone page.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Check this port.")] = None,
    config: Annotated[Path | None, typer.Option(help="A settings file to lay over the usual ones.")] = None,
) -> None:
    """Check the models, microphone, loudspeaker and network, aloud and in print."""
    from voice_host.app.checkup.findings import check_machine, check_models
    from voice_host.app.checkup.sound_check import SoundCheck

    flags = {"recognizer": recognizer, "bind": bind, "port": port}
    given = {key: flag for key, flag in flags.items() if flag is not None}
    settings = load_settings(config).model_copy(update=given)
    models = check_models(settings)
    with closing(SoundCheck(settings)) as check:
        findings = [_printed(each) for each in (models, *check.devices(), *check_machine(settings))]
        if not models.fix:
            findings += map(_printed, _sound_findings(check))
        problems = [finding for finding in findings if finding.fix]
        verdict = (
            f"I found {len(problems)} problem{'s' * (len(problems) > 1)}." if problems else "All is well."
        )
        if not models.fix:
            # Those who cannot see the screen need the phones' address too.
            wanted = [finding for finding in findings if finding.fix or finding.topic == "Phones"]
            check.say(" ".join([verdict, *map(str, wanted)]))
    if problems:
        raise Fault(verdict)
    print(verdict)


def _sound_findings(check: "SoundCheck") -> Iterator["CheckResult"]:
    from voice_host.app.checkup.sound_check import PHRASE, judge_echo

    yield check.speed()
    meanwhile = check.say("If you can hear this, the loudspeaker works.")
    if check.microphone:
        if check.loudspeaker:
            yield judge_echo(meanwhile)
        check.say(f"Now please say these words. {PHRASE}")
        print(f'Listening: please say "{PHRASE}"', flush=True)
        yield from check.hearing()


def _printed(finding: "CheckResult") -> "CheckResult":
    print(f"{'FIX' if finding.fix else 'ok':4}{finding.topic + ':':13}{finding}", flush=True)
    return finding
