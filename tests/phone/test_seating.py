"""Who gets a seat over the socket, and who keeps it."""

from types import SimpleNamespace

import pytest

from tests.phone.hosting import Device, Hosting, joined_for, wanted_for
from tests.support.table import wording
from voice_host.core.happenings import NameTyped, Tick
from voice_host.host.intake.silence import LAPSE_AFTER, NUDGE_AFTER
from voice_host.host.lobby.roll import MOST_NAMES
from voice_host.host.names import LONGEST_NAME
from voice_host.host.seats.seating import DEVICES_PER_SEAT
from voice_host.phone import limits, server
from voice_host.phone.limits import CodeGuesses, Refused


def joined(host: Hosting) -> Device:
    return Device(host).send("join", code=host.code)


def taken(host: Hosting) -> list[str]:
    return [seat["player"] for seat in joined(host).latest("state")["seats"] if seat["taken"]]


def test_a_pairing_is_announced_once_and_a_reconnect_never(host):
    ann = Device(host).send("pair", token=host.token("Ann")).send("pair", token=host.token("Ann"))

    assert Device(host, ann.key).holds == ["Ann"]
    assert host.news() == [joined_for("Ann")]
    assert taken(host) == ["Ann"]


def test_a_second_device_on_the_same_link_is_announced_too(host):
    devices = [Device(host).send("pair", token=host.token("Ann")) for _ in range(DEVICES_PER_SEAT + 1)]

    assert host.news() == [joined_for("Ann")] * len(devices)
    assert [device.holds for device in devices] == [[]] + [["Ann"]] * DEVICES_PER_SEAT


def test_a_seat_cannot_be_taken_without_the_code_or_its_token(host):
    stranger = Device(host).send("take", player="Ann").send("pair", token="guess").send("offer", name="Ann")

    assert stranger.holds == []
    assert host.news() == []


def test_a_taken_seat_moves_only_when_the_table_says_yes(host):
    old_token = host.token("Ann")
    old = joined(host).send("take", player="Ann")
    new = joined(host).send("take", player="Ann").send("take", player="Ann")
    assert host.news() == [joined_for("Ann"), wanted_for("Ann")]

    host.type("no", "yes")
    assert (old.holds, new.holds) == (["Ann"], [])
    assert wording("request_refused", name="Ann") in new.notice

    new.send("take", player="Ann")
    host.type("yes")
    old.send("pair", token=old_token)
    assert (old.holds, new.holds) == ([], ["Ann"])
    assert host.news() == [wanted_for("Ann"), joined_for("Ann")]


def test_only_the_seats_own_phone_is_shown_a_request_and_may_answer_it(host):
    ann, ben, asker = (joined(host).send("take", player=player) for player in ("Ann", "Ben", "Ann"))
    assert [device.latest("state")["requests"] for device in (ann, ben, asker)] == [["Ann"], [], []]
    assert asker.latest("state")["table"]["choices"] == []

    for other in (ben, asker):
        assert wording("not_your_seat") in other.send("rule", player="Ann", allowed=True).notice
    assert asker.holds == []

    ann.send("rule", player="Ann", allowed=True)
    assert (ann.holds, asker.holds) == ([], ["Ann"])


def test_a_freed_seat_leaves_its_phone_and_can_be_taken_afresh(host):
    old_token = host.token("Ann")
    old = Device(host).send("pair", token=old_token)

    host.type("new game", "yes", "Tharong", "no", "Ann", "yes", "yes")
    # A lone player who leaves a secret unread is offered it aloud.
    for second in (0, NUDGE_AFTER):
        host.handle(Tick(second))
    host.type("yes")

    assert old.holds == []
    assert wording("secrets_aloud_now", name="Ann") in old.notice
    assert old.send("pair", token=old_token).holds == []
    assert taken(host) == []
    assert old.send("take", player="Ann").holds == ["Ann"]


def test_a_latecomer_cannot_steal_the_yes_meant_for_another(host):
    _, first, late = (joined(host).send("take", player="Ann") for _ in range(3))
    host.type("yes")

    assert (first.holds, late.holds) == (["Ann"], [])
    assert wording("already_wanted", name="Ann") in late.notice


def test_after_a_game_sat_out_a_phone_is_offered_its_seat(host):
    token = host.token("Ann")
    ann = Device(host).send("pair", token=token)
    host.deal("Ben and Dee")
    assert ann.holds == []

    host.deal("Cara and Ann")
    assert (ann.holds, host.token("Ann"), taken(host)) == ([], token, [])
    assert [seat["player"] for seat in ann.latest("state")["seats"] if seat["offered"]] == ["Ann"]
    assert ann.send("take", player="Ann").holds == ["Ann"]


def test_a_resumed_game_knows_its_phones_its_links_and_its_code(host, new_host):
    ann = joined(host).send("take", player="Ann")
    later = new_host(resuming=host)

    assert Device(later, ann.key).holds == ["Ann"]
    assert (later.token("Ben"), later.code) == (host.token("Ben"), host.code)
    assert Device(later).send("join", code=host.code).latest("state")["joined"]
    assert later.news() == []


def test_a_typed_name_takes_its_seat_when_the_seats_come(host):
    host.open_lobby()
    first = joined(host).send("offer", name="  Siobhán   O'Neill ")
    second = joined(host).send("offer", name="SIOBHÁN O'NEILL")
    host.type("Ben", "that's everyone", "yes")

    assert (first.holds, second.holds) == (["Siobhán O'Neill"], [])
    added = [wording("name_added", names=[name]) for name in ("Siobhán O'Neill", "Ben")]
    assert host.news() == [*added, joined_for("Siobhán O'Neill")]


def test_typing_a_name_never_takes_a_seat_that_has_been_dealt_to(host):
    ann = joined(host).send("take", player="Ann")
    other = joined(host).send("offer", name="Ann")

    assert (ann.holds, other.holds) == (["Ann"], [])
    assert host.news() == [joined_for("Ann"), wanted_for("Ann")]


def test_a_name_typed_in_the_next_lobby_moves_the_seat_and_the_old_phone_is_told(host):
    old = joined(host).send("take", player="Ann")
    host.open_lobby()
    new = joined(host).send("offer", name="Ann")
    host.type("Ben", "that's everyone", "yes")

    assert (old.holds, new.holds) == ([], ["Ann"])
    assert wording("seat_moved", name="Ann") in old.notice


def test_a_name_that_the_lobby_dropped_can_be_typed_again(host):
    host.open_lobby()
    device = joined(host).send("offer", name="Cy").send("offer", name="Cy")
    host.type("undo")
    assert device.latest("state")["offered"] == []

    assert device.send("offer", name="Cy").latest("state")["offered"] == ["Cy"]
    assert host.news() == [wording("name_added", names=["Cy"])] * 2


def test_only_a_joined_device_answers_the_lobby_and_only_while_it_asks(host):
    device = joined(host)

    def say_yes(through: Device) -> dict:
        revision = device.latest("state")["table"]["revision"]
        through.send("choose", intent="yes", slots={"player": "Ann"}, revision=revision)
        return device.latest("state")["table"]

    host.type("new game")
    assert say_yes(device)["game"] == "mansion"
    assert wording("stale_choice") in device.notice
    host.type("yes", "Mansion")
    assert wording("which_board") in say_yes(Device(host))["status"]
    assert wording("same_players", names=["Ann", "Ben"]) in say_yes(device)["status"]


def test_a_typed_name_is_only_a_name(host):
    host.open_lobby()
    refusals = [wording(kind, count=LONGEST_NAME) for kind in ("unusable_name", "unusable_typed_name")]
    for name in ["", "  ", "42", "[[rope]]", "<b>Ann</b>", "Ann\u202e", "n" * 25]:
        assert joined(host).send("offer", name=name).notice in refusals, name

    assert host.news() == []


def test_a_lobby_takes_only_so_many_names(host):
    host.type("new game", "yes")
    device = joined(host)
    for number in range(MOST_NAMES):
        host.handle(NameTyped(device.key, f"अनु {number}"))

    assert wording("too_many_names") in device.send("offer", name="Ann").notice
    assert len(device.latest("state")["table"]["players"]) == MOST_NAMES


def test_a_guesser_is_locked_out_even_with_the_right_code(host):
    for _ in range(limits.WRONG_CODES_PER_ADDRESS.burst):
        assert "not this table's" in Device(host).send("join", code="0000").notice
    guesser = joined(host)

    assert "Too many" in guesser.notice
    assert not guesser.latest("state")["joined"]


def test_a_guesser_locks_out_no_neighbour_and_is_forgiven():
    guesses = CodeGuesses()
    for _ in range(limits.WRONG_CODES_PER_ADDRESS.burst):
        with pytest.raises(Refused, match="not this table's"):
            guesses.check("0000", "1234", "one", now=0)

    guesses.check("1234", "1234", "another", now=1)
    with pytest.raises(Refused, match="Too many"):
        guesses.check("1234", "1234", "one", now=1)
    guesses.check("1234", "1234", "one", now=31)


def test_guessing_from_many_addresses_is_limited_too():
    guesses = CodeGuesses()
    for address in range(limits.WRONG_CODES.burst):
        with pytest.raises(Refused, match="not this table's"):
            guesses.check("0000", "1234", str(address), now=0)
    with pytest.raises(Refused, match="Too many"):
        guesses.check("0000", "1234", "fresh", now=0)


def test_the_table_cannot_be_pestered_and_an_unanswered_request_lapses(host, monkeypatch):
    now = 0
    monkeypatch.setattr(server, "time", SimpleNamespace(monotonic=lambda: now))
    _, pest = joined(host).send("take", player="Ann"), joined(host)
    for _ in range(limits.SEAT_REQUESTS.burst):
        pest.send("take", player="Ann")
        host.type("no")
    assert "too often" in pest.send("take", player="Ann").notice
    host.news()

    now = 20
    pest.send("take", player="Ann").send("take", player="Ann")
    assert host.news() == [wanted_for("Ann")]
    for second in (0, LAPSE_AFTER):
        host.handle(Tick(second))
    assert wording("request_unanswered", name="Ann") in pest.notice
    pest.send("take", player="Ann")
    assert host.news() == [wanted_for("Ann")]
