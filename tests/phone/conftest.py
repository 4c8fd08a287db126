"""Fixtures for the phone's tests."""

import logging

import pytest

from tests.phone.hosting import Host
from tests.support.browser import Phone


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
def new_phone(browser):
    """Makes phones, and fails the test if a script on any of them broke."""
    made = []

    def make(**options) -> Phone:
        made.append(Phone(browser, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.close()
    # Chromium reports each refused connection, which is how a phone waits for a host that is down.
    assert not [error for phone in made for error in phone.errors if "WebSocket connection" not in error]
