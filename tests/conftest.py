"""Fixtures for every test. The larger ones live in tests/support/."""

from pathlib import Path

import pytest

pytest_plugins = ["tests.support.pulse", "tests.support.browser"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test touches the player's own saves or settings. The models stay shared."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICE_HOST_HOME", str(folder))
    return folder
