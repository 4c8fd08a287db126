"""Models are fetched whole, once, and only with the right bytes."""

import hashlib
import io
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.pulse import wait_until
from tests.support.speech import flite, transcribe
from voice_host.commands.setup import setup
from voice_host.core.errors import BadInput, Fault
from voice_host.models import catalogue, voice_file, vosk_folder
from voice_host.models.cache import cache_folder, ready_folder
from voice_host.models.checksums import checksum
from voice_host.models.vocoder_loop import PIECE, SAMPLES_A_FRAME
from voice_host.speaking.piper_voice import speak

WEIGHTS = random.Random(0).randbytes(400_000)


class Site(ThreadingHTTPServer):
    """Serves one file at every address, as well or as badly as a test asks."""

    def __init__(self, body):
        super().__init__(("127.0.0.1", 0), Reply)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.body = body
        self.starts = []
        # The status and Retry-After of each refusal that comes before the file.
        self.refusals = []
        self.resumes = True
        self.breaks_at = None
        self.most_at_once = len(body)
        self.hang_up = threading.Event()
        self.hang_up.set()


class Reply(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        if "missing" in self.path:
            self.send_error(404)
            return
        if site.refusals:
            status, wait = site.refusals.pop(0)
            self.send_response(status)
            if wait:
                self.send_header("Retry-After", wait)
            self.end_headers()
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if site.resumes else 0
        site.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(site.body) - start))
        self.end_headers()
        self.wfile.write(site.body[start : site.breaks_at][: site.most_at_once])
        site.hang_up.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Stands in for the site of Vosk's makers, with an empty cache."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("vosk-model/am/final.mdl", WEIGHTS)
    with Site(archive.getvalue()) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        pin = (len(server.body), hashlib.sha256(server.body).hexdigest())
        monkeypatch.setattr(
            catalogue, "VOSK_ZIP", catalogue.Download("m.zip", *pin, (f"{server.url}/m.zip",))
        )
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
        yield server
        server.hang_up.set()
        server.shutdown()


def weights():
    return (vosk_folder() / "am" / "final.mdl").read_bytes()


def serve_from(monkeypatch, *urls):
    monkeypatch.setattr(catalogue, "VOSK_ZIP", replace(catalogue.VOSK_ZIP, urls=urls))


def test_a_model_is_fetched_once_with_progress_on_stderr(site, capsys):
    assert weights() == weights() == WEIGHTS

    assert site.starts == [0]
    printed = capsys.readouterr()
    assert "400.1/400.1 kB" in printed.err
    assert not printed.out
    assert not list(cache_folder().glob("*.partial"))


def test_a_flaky_connection_is_resumed_within_the_run(site):
    site.most_at_once = 150_000

    assert weights() == WEIGHTS
    assert len(site.starts) > 2
    assert site.starts == sorted(set(site.starts))


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_download_is_finished_by_the_next_run(site, resumes):
    site.breaks_at, site.resumes = 200_000, resumes
    with pytest.raises(Fault, match="run this again to resume"):
        vosk_folder()
    site.breaks_at = None

    assert weights() == WEIGHTS
    assert (site.starts[-1] > 0) == resumes


def test_a_killed_download_keeps_its_bytes_and_not_its_lock(site):
    site.breaks_at = 300_000
    site.hang_up.clear()
    program = (
        "from voice_host.models import catalogue, vosk_folder;"
        "from voice_host.models.catalogue import Download;"
        f"catalogue.VOSK_ZIP = {catalogue.VOSK_ZIP!r}; vosk_folder()"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as first:
        wait_until(lambda: any(path.stat().st_size for path in cache_folder().rglob("m.zip")), "some bytes")
        first.kill()
    site.breaks_at = None

    assert weights() == WEIGHTS
    assert site.starts[-1] > 0


def test_a_spoilt_half_download_is_started_afresh(site):
    good, site.body, site.breaks_at = site.body, bytes(len(site.body)), 200_000
    with pytest.raises(Fault):
        vosk_folder()
    site.body, site.breaks_at = good, None

    assert weights() == WEIGHTS


def test_wrong_bytes_never_become_a_model(site):
    site.body = site.body[:-1] + b"!"

    with pytest.raises(Fault, match="wrong checksum"):
        vosk_folder()
    assert not [path for path in cache_folder().rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_hosts_that_start_together_share_one_download(site):
    with ThreadPoolExecutor(4) as hosts:
        assert all(result == WEIGHTS for result in hosts.map(lambda _: weights(), range(4)))
    assert site.starts == [0]


def test_no_network_is_one_sentence_and_nothing_else(site, monkeypatch, capsys):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        serve_from(monkeypatch, f"http://127.0.0.1:{deaf.getsockname()[1]}/m.zip")
        with pytest.raises(Fault, match=r"^Cannot reach 127\.0\.0\.1 .* connect to the internet[^.]*\.$"):
            vosk_folder()
    assert capsys.readouterr().err == ""


def test_a_file_missing_at_one_address_is_sought_at_the_next(site, monkeypatch):
    serve_from(monkeypatch, f"{site.url}/missing")
    with pytest.raises(Fault, match="HTTP 404"):
        vosk_folder()

    serve_from(monkeypatch, f"{site.url}/missing", f"{site.url}/m.zip")
    assert weights() == WEIGHTS


@pytest.fixture
def waits(monkeypatch):
    """The seconds that urllib3 would have slept."""
    seconds = []
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=seconds.append, time=time.time))
    return seconds


@pytest.mark.parametrize(
    ("refusals", "seconds"),
    [
        ([(429, "7"), (429, "3")], [7, 3]),
        ([(503, "7")], [7]),
        ([(429, "86400")], [60]),
        ([(429, "Fri, 31 Dec 2100 23:59:59 GMT")], [60]),
        ([(429, None)] * 3, [2, 4]),
    ],
)
def test_a_busy_site_is_given_the_time_that_it_asks_for_up_to_a_minute(
    site, waits, capsys, refusals, seconds
):
    site.refusals = list(refusals)

    assert weights() == WEIGHTS
    assert waits == seconds
    assert capsys.readouterr().err.count("is busy") == len(refusals)


def test_a_site_that_stays_busy_is_given_up_after_five_minutes(site, waits, monkeypatch):
    serve_from(monkeypatch, f"{site.url}/pinned/m.zip", f"{site.url}/main/m.zip")
    site.refusals = [(429, "300")] * 20

    with pytest.raises(Fault, match=r"HTTP 429\): try again later"):
        vosk_folder()
    assert sum(waits) == 300


def test_every_file_on_the_hub_is_first_sought_at_a_fixed_commit():
    voices = map(catalogue.voice, catalogue.VOICES)
    for model in (catalogue.whisper(), catalogue.whisper_small(), catalogue.encoder(), *voices):
        assert all(re.search("/resolve/[0-9a-f]{40}/", each.urls[0]) for each in model.downloads)


def test_a_cache_that_cannot_be_written_is_one_sentence(site):
    cache_folder().touch()

    with pytest.raises(Fault, match="Cannot store"):
        vosk_folder()


def test_a_truncated_model_is_noticed_at_every_start(site):
    (vosk_folder() / "am" / "final.mdl").write_bytes(WEIGHTS[:100])

    assert weights() == WEIGHTS


def test_verifying_repairs_damage_that_keeps_the_size(site):
    (vosk_folder() / "am" / "final.mdl").write_bytes(WEIGHTS[::-1])

    ready_folder(catalogue.vosk(), verify=True)
    assert weights() == WEIGHTS


def test_an_unknown_voice_is_refused_with_the_choices():
    with pytest.raises(BadInput, match="en_US-john-medium"):
        voice_file("../nobody")


def test_ones_own_voice_needs_its_json(tmp_path):
    own = tmp_path / "own.onnx"
    own.touch()
    with pytest.raises(BadInput, match=r"own\.onnx\.json"):
        voice_file(str(own))

    (tmp_path / "own.onnx.json").touch()
    assert voice_file(str(own)) == own


def test_models_stay_put_when_the_home_moves(home):
    assert not cache_folder().is_relative_to(home)


@pytest.mark.slow
def test_the_reference_whisper_understands_speech():
    assert transcribe(flite("The candle is in the library.")) == "the candle is in the library"


@pytest.mark.slow
def test_setup_repairs_a_damaged_voice_from_the_hub(tmp_path, monkeypatch, capsys):
    setup()
    needless = shutil.ignore_patterns("*.partial", "*.lock", "*-checkpoint", "*-medium", "whisper-small*")
    shutil.copytree(cache_folder(), tmp_path / "models", ignore=needless)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    voice = voice_file("en_US-john-medium")
    whole = checksum(voice)
    with voice.open("r+b") as file:
        file.write(os.urandom(64))

    setup()

    assert checksum(voice) == whole
    assert "en_US-john-medium-looped is damaged" in capsys.readouterr().err


@pytest.mark.slow
def test_a_rewritten_voice_sounds_the_same_as_the_published_one(tmp_path):
    name, sentence = "en_US-john-medium", "The curtains are drawn and the air smells of old cigars."
    published = ready_folder(catalogue.published_voice(name))
    catalogue.voice(name).build(published, tmp_path)

    ours, theirs = (speak(sentence, str(folder / f"{name}.onnx"))[0] for folder in (tmp_path, published))

    assert len(ours) > 2 * PIECE * SAMPLES_A_FRAME
    np.testing.assert_allclose(ours, theirs, atol=1e-5)
