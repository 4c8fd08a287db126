"""Fixtures for the phone's tests."""

import logging
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.phone.hosting import Hosting
from tests.support.browser import Phone
from tests.support.program import running


@pytest.fixture
def new_host(caplog):
    """Makes hosts with their servers. Whatever the test does, they must log nothing."""
    with ExitStack() as hosts:
        yield lambda *arguments, **options: hosts.enter_context(closing(Hosting(*arguments, **options)))
    records = caplog.get_records("call") + caplog.records
    assert not [record for record in records if record.levelno >= logging.WARNING]


@pytest.fixture
def host(new_host):
    """With Ann and Ben seated."""
    return new_host()


@pytest.fixture
def open_phones(new_host):
    """Fails the test if a script on any of them broke, or a file did not come.

    It asks for `new_host` so that the phones close before the hosts that they may be fetching from.
    """
    made: list[Phone] = []
    yield made
    for phone in made:
        phone.close()
    # A page may ask for a picture after a test has stopped the host. A file that is missing gives a 404.
    host_is_down = ("WebSocket connection", "net::ERR_CONNECTION_REFUSED", "net::ERR_CONNECTION_RESET")
    assert not [
        error for phone in made for error in phone.errors if not any(sign in error for sign in host_is_down)
    ]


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
