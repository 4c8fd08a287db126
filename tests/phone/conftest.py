"""Fixtures for the phone's tests."""

import logging
from contextlib import contextmanager

import pytest

from tests.phone.hosting import Host
from tests.support.browser import Phone
from tests.support.program import running


@pytest.fixture
def host(caplog):
    """The server, with Ann and Ben seated. Whatever the test does, it must log nothing."""
    host = Host()
    host.seat("Ann", "Ben")
    yield host
    host.close()
    records = caplog.get_records("call") + caplog.records
    assert not [record for record in records if record.levelno >= logging.WARNING]


@pytest.fixture
def open_phones():
    """Fails the test if a script on any of them broke, or a file did not come."""
    made: list[Phone] = []
    yield made
    for phone in made:
        phone.close()
    # Chromium reports each refused connection, which is how a phone waits for a host that is down.
    assert not [error for phone in made for error in phone.errors if "WebSocket connection" not in error]


@pytest.fixture
def new_phone(browser, open_phones):
    def make(**options) -> Phone:
        open_phones.append(Phone(browser, **options))
        return open_phones[-1]

    return make


@pytest.fixture
def playing(open_phones, tmp_path):
    """Runs the real program, and stops it only once no phone is in the middle of fetching from it."""

    @contextmanager
    def play(*arguments, **options):
        with running(tmp_path, *arguments, **options) as program:
            yield program
            for phone in open_phones:
                phone.finish_loading()

    return play
