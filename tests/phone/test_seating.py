"""Who gets a seat, and who keeps it."""

import json

import pytest
from voice_host.phone.events import NameOffered, Paired, SeatWanted
from voice_host.phone.seating import Refused, Seating

from tests.phone.hosting import Device, Host
from voice_host.phone import limits


def joined(host: Host) -> Device:
    return Device(host).send("join", code=host.phones.join_code)


def test_a_pairing_is_announced_once_and_a_reconnect_never(host):
    ann = Device(host).send("pair", token=host.token("Ann")).send("pair", token=host.token("Ann"))

    assert Device(host, ann.key).holds == ["Ann"]
    assert host.drain() == [Paired("Ann")]
    assert host.phones.paired == {"Ann"}


def test_a_second_device_on_the_same_link_is_announced_too(host):
    devices = [Device(host).send("pair", token=host.token("Ann")) for _ in range(limits.DEVICES_PER_SEAT + 1)]

    assert host.drain() == [Paired("Ann")] * len(devices)
    assert [device.holds for device in devices] == [[]] + [["Ann"]] * limits.DEVICES_PER_SEAT


def test_a_seat_cannot_be_taken_without_the_code_or_its_token(host):
    stranger = Device(host).send("take", player="Ann").send("pair", token="guess").send("offer", name="Eve")

    assert stranger.holds == []
    assert host.drain() == []


def test_a_taken_seat_moves_only_when_the_table_says_yes(host):
    old_token = host.token("Ann")
    old = joined(host).send("take", player="Ann")
    new = joined(host).send("take", player="Ann").send("take", player="Ann")
    assert host.drain() == [Paired("Ann"), SeatWanted("Ann")]

    host.settle("Ann", False)
    host.settle("Ann", True)
    assert (old.holds, new.holds) == (["Ann"], [])
    assert "said no" in new.notice

    new.send("take", player="Ann")
    host.settle("Ann", True)
    old.send("pair", token=old_token)
    assert (old.holds, new.holds) == ([], ["Ann"])
    assert host.drain() == [SeatWanted("Ann"), Paired("Ann")]


def test_a_freed_seat_leaves_its_phone_and_can_be_taken_afresh(host):
    old_token = host.token("Ann")
    old = Device(host).send("pair", token=old_token)

    host.call(lambda: host.phones.unpair("Ann"))

    assert old.holds == []
    assert "said aloud" in old.notice
    assert old.send("pair", token=old_token).holds == []
    assert host.phones.paired == set()
    assert old.send("take", player="Ann").holds == ["Ann"]


def test_a_latecomer_cannot_steal_the_yes_meant_for_another(host):
    _, first, late = (joined(host).send("take", player="Ann") for _ in range(3))
    host.settle("Ann", True)

    assert (first.holds, late.holds) == (["Ann"], [])
    assert "already asking" in late.notice


def test_players_keep_their_phones_through_a_new_lobby_and_a_game_sat_out(host):
    token = host.token("Ann")
    ann = Device(host).send("pair", token=token)
    host.seat()
    host.seat("Ben")
    assert ann.holds == []

    host.seat("Cara", "Ann")
    assert (ann.holds, host.token("Ann"), host.phones.paired) == (["Ann"], token, {"Ann"})


def test_a_resumed_game_knows_its_phones_its_links_and_both_codes(host):
    ann = joined(host).send("take", player="Ann")
    later = Host()
    try:
        code_on_screen = later.phones.join_code
        back = Device(later, ann.key)
        later.seat("Ann", "Ben", saved=json.loads(json.dumps(host.phones.saved())))

        assert back.holds == ["Ann"]
        assert (later.token("Ben"), later.phones.join_code) == (host.token("Ben"), host.phones.join_code)
        assert Device(later).send("join", code=code_on_screen).latest("state")["joined"]
        assert later.drain() == []
    finally:
        later.close()


def test_a_typed_name_takes_its_seat_when_the_seats_come(host):
    host.seat()
    first = joined(host).send("offer", name="  siobhán   o'neill ")
    second = joined(host).send("offer", name="SIOBHÁN O'NEILL")
    host.seat("Siobhán O'Neill", "Ben")

    assert (first.holds, second.holds) == (["Siobhán O'Neill"], [])
    assert host.drain() == [NameOffered("siobhán o'neill"), Paired("Siobhán O'Neill")]


def test_typing_a_name_never_takes_a_seat_from_another_phone(host):
    ann = joined(host).send("take", player="Ann")
    host.seat()
    other = joined(host).send("offer", name="Ann")
    host.seat("Ann")

    assert (ann.holds, other.holds) == (["Ann"], [])


@pytest.fixture
def lobby() -> Seating:
    seating = Seating()
    seating.join("phone", seating.join_code, "address", now=0)
    return seating


@pytest.mark.parametrize("name", ["", "  ", "42", "[[rope]]", "<b>Ann</b>", "Ann\u202e", "n" * 25])
def test_a_typed_name_is_only_a_name(lobby, name):
    with pytest.raises(Refused, match="A name needs"):
        lobby.offer("phone", name)


def test_a_lobby_takes_only_so_many_names(lobby):
    for number in range(limits.OFFERED_NAMES):
        lobby.offer("phone", f"अनु {number}")
    with pytest.raises(Refused, match="too many"):
        lobby.offer("phone", "Ann")


def test_a_guesser_is_locked_out_even_with_the_right_code_and_then_forgiven(lobby):
    for attempt in range(limits.WRONG_CODES_PER_ADDRESS.burst):
        with pytest.raises(Refused, match="not this table's"):
            lobby.join(f"guesser {attempt}", "0000", "one", now=0)
    with pytest.raises(Refused, match="Too many"):
        lobby.join("guesser", lobby.join_code, "one", now=1)

    lobby.join("neighbour", lobby.join_code, "another", now=1)
    lobby.join("guesser", lobby.join_code, "one", now=31)
    assert lobby.has_joined("neighbour")
    assert lobby.has_joined("guesser")


def test_guessing_from_many_addresses_is_limited_too(lobby):
    for address in range(limits.WRONG_CODES.burst):
        with pytest.raises(Refused, match="not this table's"):
            lobby.join("guesser", "0000", str(address), now=0)
    with pytest.raises(Refused, match="Too many"):
        lobby.join("guesser", "0000", "fresh", now=0)


def test_the_table_cannot_be_pestered_and_an_unanswered_request_lapses(lobby):
    lobby.seat(["Ann"])
    lobby.pair("Ann's", lobby.token("Ann"))
    for _ in range(limits.SEAT_REQUESTS.burst):
        lobby.take("phone", "Ann", now=0)
        lobby.settle("Ann", allowed=False)
    with pytest.raises(Refused, match="too often"):
        lobby.take("phone", "Ann", now=0)

    answers = [lobby.take("phone", "Ann", now) for now in (20, 21, 20 + limits.ASKING_SECONDS)]
    assert answers == [SeatWanted("Ann"), None, SeatWanted("Ann")]
