"""The essential checks, which the host makes aloud before its first game on this machine."""

from contextlib import closing, suppress

from voice_host.storage.folders import home_folder
from voice_host.storage.settings import Settings

MARK = "sound-checked"


def first_run(settings: Settings) -> list[str]:
    """What to tell the table. It asks nothing of them, and after the first time does nothing."""
    mark = home_folder() / MARK
    if mark.exists():
        return []
    from voice_host.app.checkup.sound_check import SoundCheck, judge_echo
    from voice_host.models import fetch_recognizer, fetch_voices
    from voice_host.sound.microphone_health import is_silent

    with closing(SoundCheck(settings)) as check:
        # The speech loop reports a missing device, and the checks wait for a run that has both.
        if not (check.microphone and check.loudspeaker):
            return []
        fetch_recognizer(settings)
        fetch_voices(settings)
        meanwhile = check.say("First, a moment to check the sound.")
        doubts = [str(finding) for finding in (check.speed(), judge_echo(meanwhile)) if finding.fix]
    if all(map(is_silent, meanwhile)):
        # Not for certain: some microphones give nothing until a person speaks.
        doubts.append("The microphone is silent so far. If I never answer you, it may be muted.")
    with suppress(OSError):
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()
    return doubts or ["The sound is working."]
