"""Fixtures for every test. The larger ones live in tests/support/."""

from collections import Counter
from pathlib import Path

import pytest

pytest_plugins = ["tests.support.pulse", "tests.support.browser"]


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Long files start first, so that no worker is left alone with one. They have few tests, all slow."""
    slow = Counter(item.path for item in items if item.get_closest_marker("slow"))
    items.sort(key=lambda item: slow.get(item.path, len(items)))


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test touches the player's own saves or settings. The models stay shared."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICE_HOST_HOME", str(folder))
    return folder
