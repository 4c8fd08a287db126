"""Any recording reads as the same mono 16 kHz, and a bad one is refused in a sentence."""

import os
import threading

import numpy as np
import pytest
import soundfile

from voice_host.core.errors import BadInput
from voice_host.sound.files import WavWriter, read_sound


def tone(rate):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)).astype(np.float32)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "depth"),
    [
        ("a.wav", 8_000, 1, "PCM_U8"),
        ("a.wav", 16_000, 1, "PCM_16"),
        ("a.wav", 96_000, 6, "FLOAT"),
        ("a.flac", 44_100, 2, "PCM_24"),
        ("a.ogg", 48_000, 2, "VORBIS"),
    ],
)
def test_any_rate_depth_and_channel_count_reads_the_same(tmp_path, name, rate, channels, depth):
    soundfile.write(tmp_path / name, np.tile(tone(rate)[:, None], channels), rate, depth)

    sound = read_sound(tmp_path / name)

    assert sound.dtype == np.float32
    assert np.abs(sound - tone(16_000))[500:-500].max() < 0.03


@pytest.mark.parametrize("gains", [(1, -1), (-1, 1), (0.8, -1.2), (1, -1, 1, -1)])
def test_a_channel_that_is_wired_back_to_front_does_not_cancel_the_other(tmp_path, gains):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(16_000), gains), 16_000)

    assert np.allclose(read_sound(tmp_path / "a.wav"), np.sign(gains[0]) * tone(16_000), atol=1e-3)


def without_length(kind, data):
    """As an encoder leaves it when it writes to a pipe, and cannot go back to its header."""
    if kind == "flac":
        return data[:22] + bytes(20) + data[42:]
    return data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:] if kind == "wav" else data


@pytest.mark.parametrize("kind", ["wav", "flac", "ogg"])
@pytest.mark.parametrize("streamed", [False, True])
def test_a_recording_through_a_pipe_reads_the_same(tmp_path, kind, streamed):
    soundfile.write(path := tmp_path / f"a.{kind}", np.tile(tone(16_000), 3), 16_000)
    data = without_length(kind, path.read_bytes()) if streamed else path.read_bytes()
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[data], daemon=True).start()

    assert np.array_equal(read_sound(pipe), read_sound(path))


def test_an_empty_recording_is_no_sound(tmp_path):
    soundfile.write(tmp_path / "a.wav", [], 44_100)

    assert len(read_sound(tmp_path / "a.wav")) == 0


def test_impossible_samples_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, -7.0], 16_000, "FLOAT")

    assert read_sound(tmp_path / "a.wav").tolist() == [0, 1, -1]


@pytest.mark.parametrize("content", [b"", b"a shopping list", b"RIFF\x24\0\0\0WAVEfmt "])
def test_what_is_not_sound_is_refused_by_name(tmp_path, content):
    (tmp_path / "a.wav").write_bytes(content)

    with pytest.raises(BadInput, match=r"a\.wav is not a WAV, FLAC or Ogg"):
        read_sound(tmp_path / "a.wav")


@pytest.mark.parametrize("name", ["absent.wav", ""])
def test_a_missing_file_or_a_folder_is_refused(tmp_path, name):
    with pytest.raises(BadInput, match="Cannot read"):
        read_sound(tmp_path / name)


def test_a_recording_over_the_limit_is_refused(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(4 * 3600 + 1), 1)

    with pytest.raises(BadInput, match="limit of 4 hours"):
        read_sound(tmp_path / "a.wav")


def test_a_wav_plays_even_if_it_was_never_closed(tmp_path):
    wav = WavWriter(tmp_path / "a.wav", 16_000)
    wav.write(tone(16_000))
    wav.write(tone(16_000))

    assert np.allclose(read_sound(tmp_path / "a.wav"), np.tile(tone(16_000), 2), atol=1e-3)
    wav.close()


def test_an_output_in_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="Cannot write"):
        WavWriter(tmp_path / "absent" / "a.wav", 16_000)
