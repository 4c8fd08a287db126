"""What comes out of Piper, the cues and the queue."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from audio.make_cues import CUES
from tests.support.pulse import wait_until
from tests.support.speech import transcribe
from voice_host.errors import Fault
from voice_host.settings import load_settings
from voice_host.sound.samples import HEARING_RATE, SPEAKING_RATE, resample
from voice_host.speaking.clips import Manner, cue_sound, lines
from voice_host.speaking.speaker import Speaker
from voice_host.speaking.voice import load_voice, speak
from voice_host.speech import Cue, Speech

HOST = "en_US-john-medium"
SENTENCE = "There is nothing in the kitchen."


def clip(speech, **manner):
    (line,) = lines(speech, load_settings(), Manner(**manner))
    return line.clip()


def words(sound):
    return transcribe(resample(sound, SPEAKING_RATE, HEARING_RATE))


def drain(speaker):
    clips = []

    def emptied():
        if (taken := speaker.take(after_speech=bool(clips))) is not None:
            clips.append(taken)
        return not speaker.busy

    wait_until(emptied, "Piper")
    return clips


@pytest.fixture
def speaker():
    speaker = Speaker(HOST)
    yield speaker
    speaker.close()


def test_every_cue_is_short_and_is_what_our_script_makes():
    assert set(CUES) == set(get_args(Cue))
    for cue, made in CUES.items():
        assert np.allclose(cue_sound(cue), made, atol=1e-3)
        assert len(made) < SPEAKING_RATE


def test_no_two_cues_sound_alike():
    spectra = [np.abs(np.fft.rfft(cue_sound(cue), SPEAKING_RATE)) for cue in CUES]

    assert max(np.corrcoef(one, other)[0, 1] for one, other in combinations(spectra, 2)) < 0.7


def test_a_cue_may_stand_alone():
    assert np.array_equal(clip(Speech("", "dice"))[:1000], cue_sound("dice")[:1000])


@pytest.mark.slow
class TestPiper:
    @pytest.mark.parametrize("voice", [HOST, "en_US-ljspeech-medium"])
    def test_each_voice_is_understood(self, voice):
        sound, _ = speak(f"{SENTENCE} Try the *library*.", voice)

        assert words(sound) == "there is nothing in the kitchen try the library"

    def test_the_longest_cue_neither_holds_up_nor_drowns_the_words(self):
        cued = clip(Speech(SENTENCE, "win"))

        assert len(cued) - len(clip(Speech(SENTENCE))) < SPEAKING_RATE / 4
        assert "nothing in the kitchen" in words(cued)

    @pytest.mark.parametrize("speed", [0.7, 1.5])
    def test_speed_is_as_asked(self, speed):
        normal, other = (speak(SENTENCE * 2, HOST, speed=pace)[0] for pace in (1, speed))

        assert len(normal) / len(other) == pytest.approx(speed, rel=0.12)

    def test_volume_changes_loudness_without_clipping(self):
        quiet, normal, loud = (clip(Speech(SENTENCE), volume=volume) for volume in (0.5, 1, 2))

        assert np.allclose(quiet * 2, normal)
        assert loud.std() > 1.7 * normal.std()
        assert np.abs(loud).max() < 1

    @pytest.mark.parametrize("name", ["", "[[", "李雷", "ـ", "Ⅷ ½"])
    def test_any_name_can_be_spoken(self, name):
        sound, _ = speak(name, HOST)

        assert np.isfinite(sound).all()

    def test_the_guest_is_loaded_only_when_it_speaks(self, speaker):
        drain(speaker)
        load_voice.cache_clear()
        speaker.say(lines(Speech("The host alone."), load_settings(), Manner()))
        drain(speaker)
        assert load_voice.cache_info().currsize == 1

        speaker.say(lines(Speech("And now a guest.", voice="guest"), load_settings(), Manner()))
        drain(speaker)
        assert load_voice.cache_info().currsize == 2

    def test_stop_drops_the_queue_and_later_speech_comes_a_sentence_at_a_time(self, speaker):
        speaker.say(lines(Speech("This is never heard. " * 20), load_settings(), Manner()))
        speaker.stop()
        speaker.say(lines(Speech(f"{SENTENCE} Good morning."), load_settings(), Manner()))

        first, second = drain(speaker)

        assert np.array_equal(first, clip(Speech(SENTENCE)))
        assert words(second) == "good morning"


def test_a_voice_that_will_not_load_is_reported_to_whoever_waits_for_it(tmp_path):
    for name in ("own.onnx", "own.onnx.json"):
        (tmp_path / name).write_text("{}")
    speaker = Speaker(str(tmp_path / "own.onnx"))
    speaker.close()

    with pytest.raises(Fault, match="will not load"):
        speaker.take(after_speech=False)
