"""A phone is sent its own seats' pages, and acts for those seats alone."""

import json

import pytest

from tests.phone.examples import seat, table
from tests.phone.hosting import Device
from tests.support.table import wording
from voice_host.core.pages import Card


def paired(host, player: str) -> Device:
    device = Device(host).send("pair", token=host.token(player))
    host.news()
    return device


def own_page(device: Device) -> dict:
    return device.latest("state")["mine"][0]


def tap(device: Device, player: str, intent: str, /, **slots) -> Device:
    revision = device.latest("state")["table"]["revision"]
    return device.send("tap", player=player, intent=intent, slots=slots, revision=revision)


@pytest.fixture
def tharong(host):
    """Ann and Ben have been dealt their cards."""
    host.type("new game", "yes", "Tharong", "yes", "Ann, Ben and Cy", "yes", "yes", "start")
    return paired(host, "Ann"), paired(host, "Ben")


def test_a_secret_reaches_its_own_seat_and_no_other(host):
    ann, ben = paired(host, "Ann"), paired(host, "Ben")
    onlooker = Device(host).send("join", code=host.code)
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
    Device(host).send("join", code=host.code).send("take", player="Ann")
    host.type("yes")
    tap(old, "Ann", "end_turn")
    assert not host.answer.said
    assert wording("not_your_seat") in old.notice

    host.show(table(), seat("Ann", "Under the piano."))
    assert "piano" not in json.dumps(old.catch_up().frames)


def test_a_phone_acts_only_for_its_own_seat(host, tharong):
    ann, ben = tharong
    before, own = own_page(ann), own_page(ben)
    question = own["questions"][0]["intent"]["name"]
    tap(ben, "Ann", question).send("read", player="Ann", number=1)
    assert wording("not_your_seat") in ben.notice
    assert own_page(ben) == own

    tap(ben, "Ben", question, player="Ann")
    assert host.drain()[-1].intent.slots == {}
    assert own_page(ben) != own
    assert own_page(ann) == before


def test_only_a_secret_that_is_there_and_unread_can_be_read(tharong):
    ann, _ = tharong
    tap(ann, "Ann", "who_has", card="rope")
    assert [secret["number"] for secret in own_page(ann)["secrets"]] == [1, 2]

    marks = [own_page(ann.send("read", player="Ann", number=number))["read"] for number in (3, 1, 2, 1, 3)]
    assert marks == [0, 1, 2, 2, 2]
