"""A muted or clipping microphone is noticed, and a healthy one is left in peace."""

import numpy as np
import pytest

from voice_host.app.checkup.sound_check import judge_echo, judge_level, judge_speed
from voice_host.sound.microphone_health import CLIPPING, CLIPPING_FIX, MUTED, UNMUTED, Health
from voice_host.sound.samples import BLOCK_SECONDS

NOISE = np.random.default_rng(1).standard_normal(320).astype(np.float32)
SILENCE, HISS, SPEECH, OVERLOAD = NOISE * 0, NOISE * 1e-4, NOISE * 0.05, NOISE.clip(-1, 1)


@pytest.mark.parametrize(
    ("stretches", "told"),
    [
        ([(SILENCE, 70), (SPEECH, 1)], [MUTED, UNMUTED]),
        ([(HISS, 30), (SILENCE, 30), (SPEECH, 1), (SILENCE, 30)], [MUTED, UNMUTED]),
        ([(SILENCE, 20), (SPEECH, 3), (SILENCE, 90)], []),
        ([(HISS, 90)], []),
        ([(OVERLOAD, 5)], [f"{CLIPPING} {CLIPPING_FIX}"]),
        ([(OVERLOAD, 0.1), (HISS, 10)] * 8, []),
    ],
    ids=["muted from the start", "muted later", "a noise gate", "a quiet room", "clipping", "dice"],
)
def test_the_table_is_told_of_a_fault_once_and_of_nothing_else(stretches, told):
    health = Health()
    blocks = [block for block, seconds in stretches for _ in range(round(seconds / BLOCK_SECONDS))]

    assert list(filter(None, map(health.check, blocks))) == told


@pytest.mark.parametrize(
    ("block", "fix"), [(SILENCE, "Unmute"), (HISS, "level up"), (OVERLOAD, "level down")]
)
def test_the_doctor_gives_the_fix_for_each_wrong_level(block, fix):
    assert fix in judge_level([block] * 50).fix


def test_the_doctor_objects_to_a_loud_echo_and_sends_only_a_slow_machine_to_vosk():
    assert "away from the loudspeaker" in judge_echo([OVERLOAD]).fix
    assert "should use Vosk" in judge_speed(3, "whisper").fix
    fine = [judge_level([SPEECH]), judge_echo([SPEECH]), judge_speed(0.4, "whisper"), judge_speed(3, "vosk")]
    assert not any(finding.fix for finding in fine)
