"""What comes out of Piper, the cues and the queue."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from audio.make_cues import CUES
from tests.support.pulse import wait_until
from tests.support.speech import transcribe
from voice_host.core.errors import Fault
from voice_host.core.speech import Cue, Speech
from voice_host.sound.samples import HEARING_RATE, SPEAKING_RATE, resample
from voice_host.speaking.clips import Delivery, cue_sound, lines, with_quick_start
from voice_host.speaking.piper_voice import Halt, Halted, speak
from voice_host.speaking.synthesis_queue import Speaker
from voice_host.storage.settings import load_settings

HOST = "en_US-john-medium"
SENTENCE = "There is nothing in the kitchen."


def clip(speech, **manner):
    (line,) = lines(speech, load_settings(), Delivery(**manner))
    return line.clip()


def words(sound):
    return transcribe(resample(sound, SPEAKING_RATE, HEARING_RATE))


def drain(speaker):
    clips = []

    def emptied():
        if taken := speaker.take():
            clips.append(taken[1])
        return not speaker.busy

    wait_until(emptied, "Piper")
    return clips


@pytest.fixture
def speaker():
    speaker = Speaker()
    speaker.start([HOST])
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

    def test_an_answer_opens_with_a_short_piece_that_does_not_wait_for_its_cue(self):
        text = "Ann suggests the farmer in the kitchen with the rope."

        head, tail = with_quick_start(lines(Speech(text, "win"), load_settings(), Delivery()))

        assert len(head.clip()) == len(clip(Speech("Ann suggests the farmer,")))
        assert words(np.concatenate([head.clip(), tail.pause(), tail.clip()])).endswith(
            "the farmer in the kitchen with the rope"
        )

    def test_guesses_are_made_only_when_allowed_and_never_hold_up_real_speech(self, speaker):
        guesses = lines(Speech("A first guess. A second guess."), load_settings(), Delivery())
        speaker.allow_guessing(False)
        speaker.prepare(guesses)
        speaker.say(lines(Speech("This is real."), load_settings(), Delivery()))

        assert len(drain(speaker)) == 1
        assert not any(guess.is_ready for guess in guesses)

        speaker.allow_guessing(True)
        wait_until(lambda: all(guess.is_ready for guess in guesses), "the guesses")
        assert not speaker.busy
        speaker.say(guesses)
        assert speaker.take()[0] is guesses[0]

    def test_a_foreseen_line_is_made_while_the_player_still_has_the_floor_and_is_not_said(self, speaker):
        (line,) = lines(Speech("This may be the answer."), load_settings(), Delivery())
        speaker.allow_guessing(False)
        speaker.foresee(line)

        wait_until(lambda: line.is_ready, "the foreseen line")
        assert speaker.take() is None

    def test_a_halted_sentence_is_given_up(self):
        (line,) = lines(Speech("This is never finished."), load_settings(), Delivery())
        halt = Halt()
        halt.set()

        with pytest.raises(Halted):
            line.clip(halt)
        assert not line.is_ready

    def test_the_sentences_used_longest_ago_are_forgotten(self, monkeypatch):
        old, new = lines(Speech("An old sentence. A new sentence."), load_settings(), Delivery())
        monkeypatch.setattr("voice_host.speaking.piper_voice.REMEMBERED_SAMPLES", len(old.clip()) * 3 // 2)

        new.clip()

        assert (old.is_ready, new.is_ready) == (False, True)

    def test_stop_drops_the_queue_and_later_speech_comes_a_sentence_at_a_time(self, speaker):
        speaker.say(lines(Speech("This is never heard. " * 20), load_settings(), Delivery()))
        speaker.stop()
        speaker.say(lines(Speech(f"{SENTENCE} Good morning."), load_settings(), Delivery()))

        first, second = drain(speaker)

        assert np.array_equal(first, clip(Speech(SENTENCE)))
        assert words(second) == "good morning"


def test_a_voice_that_will_not_load_is_reported_at_the_start(tmp_path):
    for name in ("own.onnx", "own.onnx.json"):
        (tmp_path / name).write_text("{}")

    with pytest.raises(Fault, match="will not load"):
        Speaker().start([str(tmp_path / "own.onnx")])
