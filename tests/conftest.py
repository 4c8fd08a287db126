"""Fixtures for every test. The larger ones live in tests/support/."""

import math
from collections import Counter
from pathlib import Path

import pytest

from tests.support.table import shelf
from voice_host.models import fetch_encoder

pytest_plugins = ["tests.support.pulse", "tests.support.browser"]

LONGEST_FILE = Path(__file__).with_name("test_install.py")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Long files start first, so that no worker is left alone with one. They have few tests, all slow."""
    slow = Counter(item.path for item in items if item.get_closest_marker("slow"))
    items.sort(key=lambda item: (item.path != LONGEST_FILE, slow.get(item.path, math.inf)))


@pytest.fixture(autouse=True, scope="session")
def encoder() -> None:
    """The one model that the quick tests need too."""
    fetch_encoder()


@pytest.fixture(autouse=True, scope="session")
def _shipped_shelf(tmp_path_factory: pytest.TempPathFactory) -> None:
    """Every test shares it, so it is loaded while the home is empty."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICE_HOST_HOME", str(tmp_path_factory.mktemp("empty")))
        shelf()


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test touches the player's own saves or settings. The models stay shared."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICE_HOST_HOME", str(folder))
    return folder
