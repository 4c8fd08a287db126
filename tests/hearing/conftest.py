"""One real Whisper for all of these tests."""

import pytest

from tests.support.grammars import heard_grammar
from voice_host.hearing.ear import Ear
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.models import whisper_folder


@pytest.fixture(scope="session")
def whisper() -> Whisper:
    return Whisper(whisper_folder())


@pytest.fixture
def ear(whisper) -> Ear:
    return Ear(whisper, heard_grammar)
