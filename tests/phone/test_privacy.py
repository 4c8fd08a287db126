"""A phone is sent its own seats' pages, and acts for those seats alone."""

import json

from voice_host.phone.events import SecretsRead, Tapped

from tests.phone.examples import messages, seat, table
from tests.phone.hosting import Device
from voice_host.core.intents import Intent
from voice_host.core.pages import Card


def paired(host, player: str) -> Device:
    device = Device(host).send("pair", token=host.token(player))
    host.drain()
    return device


def test_a_secret_reaches_its_own_seat_and_no_other(host):
    ann, ben = paired(host, "Ann"), paired(host, "Ben")
    onlooker = Device(host).send("join", code=host.phones.join_code)
    host.show(table(), seat("Ann", "Under the piano.", hand=(Card("ladle", "ladle", "weapon"),)), seat("Ben"))

    assert "Under the piano." in json.dumps(ann.catch_up().frames)
    for other in (ben, onlooker):
        received = json.dumps(other.catch_up().frames)
        assert "It is Ann's turn." in received
        assert not [word for word in ("piano", "ladle", host.token("Ann"), ann.key) if word in received]


def test_a_device_without_the_code_learns_nothing(host):
    stranger = Device(host)
    host.show(table(), seat("Ann", "Under the piano."))

    assert stranger.catch_up().frames == [{"type": "state", "joined": False}]


def test_another_seats_secret_causes_no_traffic(host):
    host.show(table(), seat("Ann"), seat("Ben"))
    ben = paired(host, "Ben")
    before = len(ben.frames)
    host.show(table(), seat("Ann", "Under the piano."), seat("Ben"))

    assert len(ben.catch_up().frames) == before


def test_a_phone_that_lost_its_seat_gets_no_more_and_can_do_no_more(host):
    old = paired(host, "Ann")
    Device(host).send("join", code=host.phones.join_code).send("take", player="Ann")
    host.settle("Ann", True)
    host.drain()
    host.show(table(), seat("Ann", "Under the piano."))
    old.send("tap", player="Ann", intent="pass", slots={}, revision=7)

    assert "piano" not in json.dumps(old.frames)
    assert host.drain() == []


def test_a_phone_acts_only_for_its_own_seat(host):
    host.show(table(), seat("Ann", "Under the piano."), seat("Ben"))
    ben = paired(host, "Ben")
    ben.send("tap", player="Ann", intent="pass", slots={}, revision=7)
    ben.send("read", player="Ann", number=1)
    ben.send("tap", player="Ben", intent="search", slots={"player": "Ann", "number": 124}, revision=6)

    assert host.drain() == [Tapped("Ben", Intent("search", {"number": 124}), 6)]
    assert "does not hold" in ben.notice


def test_only_a_secret_that_is_there_and_unread_can_be_read(host):
    host.show(table(), seat("Ann", secrets=messages("One.", "Two."), read=1))
    ann = paired(host, "Ann")
    for number in (1, 2, 3):
        ann.send("read", player="Ann", number=number)

    assert host.drain() == [SecretsRead("Ann", 2)]
