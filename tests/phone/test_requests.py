"""Plain requests in place of a socket, recordings, the secure port, and who may reach any of them."""

import asyncio
import json
import ssl
import stat
from contextlib import closing
from datetime import timedelta
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import quote

import ifaddr
import pytest
from starlette.responses import Response

from tests.phone.hosting import PATIENCE, Device, Ear
from tests.support.pulse import wait_until
from voice_host.phone import certificate, limits
from voice_host.phone.certificate import certificate_in
from voice_host.phone.guard import Guard
from voice_host.phone.network import is_nearby

SECOND = bytes(2 * 48_000)


def post(host, name, body=b"", **headers):
    with closing(HTTPConnection("127.0.0.1", host.port, timeout=PATIENCE)) as connection:
        connection.request("POST", f"/post/{name}", body, {"Origin": host.address} | headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def talk(host, key, player, sound=SECOND, rate=48_000):
    about = quote(json.dumps({"device": key, "player": player, "revision": 7, "rate": rate}))
    return json.loads(post(host, "talk", sound, **{"X-Recording": about})[1])


def seated(host, player="Ann"):
    return Device(host).send("pair", token=host.token(player))


@pytest.mark.parametrize(
    ("client", "nearby"),
    [
        ("192.168.7.7", True),
        ("::ffff:10.1.2.3", True),
        ("fe80::1%wlan0", True),
        ("100.64.0.9", True),
        ("11.0.0.9", True),
        ("2a00:1:2:3::9", True),
        ("11.0.1.9", False),
        ("::ffff:11.0.1.9", False),
        ("2a00:1:2:4::9", False),
    ],
)
def test_a_public_address_is_nearby_only_on_one_of_the_hosts_networks(client, nearby):
    own = [("11.0.0.2", 24), (("2a00:1:2:3::2", 0, 0), 64), ("10.8.0.2", 0)]
    adapter = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(ip, prefix, "wlan0") for ip, prefix in own])

    assert is_nearby(client, lambda: [adapter]) == nearby


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("bind", "client", "served"),
    [
        ("0.0.0.0", "192.168.1.9", True),
        ("0.0.0.0", "11.0.1.9", False),
        ("::", "::ffff:11.0.1.9", False),
        ("192.168.1.2", "11.0.1.9", True),
    ],
)
def test_a_public_address_is_refused_unless_the_host_was_given_an_address(kind, bind, client, served):
    headers = [(b"host", b"192.168.1.2"), (b"origin", b"http://192.168.1.2")]
    scope = {"type": kind, "scheme": "http", "path": "/", "headers": headers}
    scope |= {"client": (client, 1), "server": ("192.168.1.2", 80)}
    reached = []

    async def app(scope, receive, send):
        reached.append(scope)
        await Response()(scope | {"type": "http"}, receive, send)

    async def ignore(message):
        pass

    asyncio.run(Guard(app, bind)(scope, None, ignore))

    assert bool(reached) == served


@pytest.mark.parametrize("name", ["open", "send", "receive", "close", "talk", "ticket", "arrive"])
def test_another_site_cannot_post(host, name):
    assert post(host, name, Origin="http://other.example")[0] == 403
    assert post(host, name, Origin="http://other.example", Host="other.example")[0] == 403


@pytest.mark.parametrize("bad", [b"not JSON", b"\xff", b" " * (limits.MESSAGE_BYTES + 1)], ids=len)
def test_a_plain_socket_carries_the_state_and_ends_at_a_bad_message(host, bad):
    name = {"X-Socket": post(host, "open")[1]}
    post(host, "send", json.dumps({"type": "hello", "device": seated(host).key}), **name)
    assert [seat["player"] for seat in json.loads(post(host, "receive", **name)[1])["mine"]] == ["Ann"]

    post(host, "send", bad, **name)
    assert post(host, "receive", **name)[1] == ""


def test_plain_sockets_and_web_sockets_share_one_limit(host):
    Device(host)
    opened = [post(host, "open") for _ in range(limits.SOCKETS_PER_ADDRESS)]

    assert [status for status, _ in opened] == [200] * (limits.SOCKETS_PER_ADDRESS - 1) + [403]
    post(host, "close", **{"X-Socket": opened[0][1]})
    assert post(host, "open")[0] == 200


def test_only_a_seats_own_phone_or_the_table_view_is_heard(host):
    ear, ann, view = Ear(host), seated(host), Device(host).send("join", code=host.code)
    refused = [talk(host, *who, b"") for who in [(ann.key, "Ben"), (ann.key, None), ("f" * 32, "Ann")]]
    refused.append(talk(host, view.key, None, b""))
    view.send("view", table=True)

    assert all(list(answer) == ["refusal"] for answer in refused)
    assert talk(host, ann.key, "Ann") == talk(host, view.key, None) == {"heard": ear.words}
    assert [(player, len(samples)) for player, samples in ear.heard] == [("Ann", 16_000), (None, 16_000)]


def test_recordings_are_limited_in_length_size_and_rate(new_host, monkeypatch):
    monkeypatch.setattr(limits, "RECORDINGS", limits.Rate(burst=4, seconds=3600))
    monkeypatch.setattr(limits, "RECORDING_SECONDS", 1)
    monkeypatch.setattr(limits, "RECORDING_BYTES", 20_000)
    host = new_host()
    ear, key = Ear(host), seated(host).key
    tries = [(16_002, 8000), (20_002, 48_000), (3, 8000), (2, 1), (16_000, 8000), (2, 8000)]

    answers = [talk(host, key, "Ann", bytes(size), rate) for size, rate in tries]

    assert ["heard" in answer for answer in answers] == [False, False, False, False, True, False]
    assert len(ear.heard) == 1


def test_a_button_is_let_go_when_its_phone_is_lost_and_a_stranger_cannot_hold_one(host):
    ear = Ear(host)
    Device(host).send("hold", player="Ann", held=True)
    ann = seated(host).send("hold", player="Ann", held=True)
    ann.socket.close()

    assert [ear.buttons.get(timeout=PATIENCE) for _ in range(2)] == [(ann.key, True), (ann.key, False)]


def test_a_ticket_gives_the_key_once_and_only_a_joined_phone_gets_one(host, tmp_path):
    Ear(host, certificates=tmp_path / "kept")
    assert post(host, "ticket", "f" * 32)[0] == 400
    assert not (tmp_path / "kept").exists()

    key = seated(host).key
    given = json.loads(post(host, "ticket", key)[1])
    trust = ssl.create_default_context(cafile=tmp_path / "kept" / certificate.FILE_NAME)
    answers = []
    with closing(HTTPSConnection("127.0.0.1", given["port"], timeout=PATIENCE, context=trust)) as secure:
        for ticket in ("0" * 32, given["ticket"], given["ticket"]):
            secure.request("POST", "/post/arrive", ticket, {"Origin": f"https://127.0.0.1:{given['port']}"})
            answers.append(json.load(secure.getresponse()).get("device"))

    assert answers == [None, key, None]


def test_a_host_that_has_a_certificate_opens_its_secure_port_unasked(host, tmp_path):
    certificate_in(tmp_path, "127.0.0.1")
    Ear(host, certificates=tmp_path)

    wait_until(lambda: host.phones._secure._port, "the secure port")


def test_the_certificate_is_private_and_kept_until_it_is_damaged_or_old(tmp_path, monkeypatch):
    path = certificate_in(tmp_path, "192.168.1.2")
    first = path.read_bytes()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert certificate_in(tmp_path, "192.168.1.3").read_bytes() == first

    path.write_bytes(first[100:])
    with monkeypatch.context() as patch:
        patch.setattr(certificate, "LIFETIME", timedelta(days=1))
        lapsed = certificate_in(tmp_path, "192.168.1.2").read_bytes()
    assert len({first[100:], lapsed, certificate_in(tmp_path, "192.168.1.2").read_bytes()}) == 3
