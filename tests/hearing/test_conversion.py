"""Our 8-bit Whisper is CTranslate2's, bit for bit."""

import hashlib
import json

import pytest
from safetensors.numpy import load_file

from tests.support.reference_whisper import checkpoint_folder, quantised_spec
from voice_host.models import catalogue
from voice_host.models.weights import WEIGHTS_FILE

pytestmark = pytest.mark.slow

# Of the arrays with which the hearing figures were measured.
MEASURED = "2abeaad447bbdca7e01d6970857aeef058fcb1a44e11636cb8196df64d81b492"


def fingerprints(arrays):
    return {
        name: [str(array.dtype), array.shape, hashlib.sha256(array.tobytes()).hexdigest()]
        for name, array in arrays.items()
    }


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("converted")
    catalogue.whisper().build(checkpoint_folder(), folder)
    return folder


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
