"""Our 8-bit Whisper is CTranslate2's, bit for bit, whether it is converted or upgraded."""

import hashlib
import json
import shutil
import socket

import pytest
from safetensors.numpy import load_file

from tests.support.reference_whisper import checkpoint_folder, quantised_spec, reference_folder
from voice_host.core.errors import Fault
from voice_host.models import catalogue, whisper_folder
from voice_host.models.cache import is_ready
from voice_host.models.checksums import is_intact, seal
from voice_host.models.weights import WEIGHTS_FILE

pytestmark = pytest.mark.slow

# Of the arrays with which the hearing figures were measured.
MEASURED = "2abeaad447bbdca7e01d6970857aeef058fcb1a44e11636cb8196df64d81b492"


def fingerprints(arrays):
    return {
        name: [str(array.dtype), array.shape, hashlib.sha256(array.tobytes()).hexdigest()]
        for name, array in arrays.items()
    }


def contents(folder):
    others = {name: (folder / name).read_bytes() for name in ("config.json", "tokenizer.json")}
    return fingerprints(load_file(folder / WEIGHTS_FILE)), others


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("converted")
    catalogue.whisper().build(checkpoint_folder(), folder)
    return folder


@pytest.fixture
def former(tmp_path, monkeypatch):
    """CTranslate2's Whisper, alone in a cache, with the hub out of reach."""
    folder = shutil.copytree(reference_folder(), tmp_path / "whisper-base-int8")
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        yield folder


def test_every_weight_and_scale_is_the_same_as_in_ctranslate2s_conversion(converted):
    variables = quantised_spec(checkpoint_folder()).variables()
    # A string is an alias of another array, and a scalar is an option.
    theirs = {
        name: each.numpy() for name, each in variables.items() if not isinstance(each, str) and each.shape
    }

    assert fingerprints(load_file(converted / WEIGHTS_FILE)) == fingerprints(theirs)


def test_the_weights_are_those_with_which_hearing_was_measured(converted):
    listing = json.dumps(fingerprints(load_file(converted / WEIGHTS_FILE)), sort_keys=True)

    assert hashlib.sha256(listing.encode()).hexdigest() == MEASURED


def test_a_cache_in_the_former_format_is_upgraded_offline_and_left_whole(converted, former):
    assert contents(whisper_folder()) == contents(converted)
    assert is_intact(former, verify=True)
    assert not list(former.parent.glob("*.partial"))


def test_a_cache_in_the_former_format_counts_as_ready_and_asking_changes_nothing(former):
    assert is_ready(catalogue.whisper())
    assert list(former.parent.iterdir()) == [former]


def test_a_damaged_cache_in_the_former_format_is_not_upgraded(former):
    with (former / "model.bin").open("r+b") as file:
        file.seek(1_000_000)
        file.write(b"damage")

    assert not is_ready(catalogue.whisper())
    with pytest.raises(Fault, match="Cannot reach"):
        whisper_folder()


def test_an_unknown_version_of_the_former_format_is_fetched_afresh(former):
    with (former / "model.bin").open("r+b") as file:
        file.write(b"\x07")
    (former / "checksums.json").unlink()
    seal(former)

    with pytest.raises(Fault, match="Cannot reach"):
        whisper_folder()
