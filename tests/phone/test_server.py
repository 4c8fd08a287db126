"""Starting, stopping, and keeping out what does not belong."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse

import ifaddr
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.phone.examples import seat, table
from tests.phone.hosting import PATIENCE, Device, Hosting
from voice_host.core.errors import BadInput
from voice_host.core.happenings import Tapped
from voice_host.phone import limits
from voice_host.phone.messages import Tap, parse
from voice_host.phone.network import home_address, listen

TAP = {"type": "tap", "player": "Ann", "intent": "pass", "slots": {}, "revision": 1}


def fetch(host: Hosting, path: str = "/", method: str = "GET", **headers: str) -> HTTPResponse:
    with closing(HTTPConnection("127.0.0.1", host.port, timeout=PATIENCE)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.read()
        return response


def close_code(connection) -> int:
    """Read until the server hangs up."""
    try:
        while True:
            connection.recv(PATIENCE)
    except ConnectionClosed as closed:
        return closed.rcvd.code


def test_a_port_in_use_is_one_sentence(host):
    with pytest.raises(BadInput, match=rf"^Port {host.port} is already in use[^.]*\.$"):
        listen("127.0.0.1", host.port)


@pytest.mark.parametrize(
    ("bind", "port"), [("the kitchen", 0), ("", 0), ("127.0.0.1", 70000), ("127.0.0.1", -1)]
)
def test_a_bad_address_is_bad_input(bind, port):
    with pytest.raises(BadInput):
        listen(bind, port)


@pytest.mark.slow
def test_the_signals_stay_with_the_host_and_nothing_is_printed():
    program = """
import asyncio, signal
from voice_host.phone.network import listen
from voice_host.phone.server import Phones

async def main():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    listener = listen("127.0.0.1", 0)
    phones = Phones(listener, print)
    reader, writer = await asyncio.open_connection(*listener.getsockname())
    writer.write(b"GET / HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n")
    print((await reader.read()).split()[1].decode(), int(signal.getsignal(signal.SIGTERM)))
    await phones.close()

asyncio.run(main())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)

    assert (done.stdout, done.stderr) == (f"200 {int(signal.SIG_IGN)}\n", "")


def test_the_address_given_is_the_one_on_the_home_network():
    def adapter(name: str, address: str) -> ifaddr.Adapter:
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])

    others = [adapter("lo", "127.0.0.1"), adapter("virbr0", "192.168.122.1"), adapter("eth0", "169.254.3.3")]

    assert home_address([*others, adapter("wlan0", "10.0.0.7")]) == "10.0.0.7"
    assert home_address([]) == "127.0.0.1"
    for name, address in [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.2"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.32.2"),
        ("TAP-Windows Adapter V9", "192.168.200.6"),
        ("bridge100", "192.168.64.2"),
        ("Some adapter of tomorrow", "192.168.99.1"),
    ]:
        assert home_address([adapter(name, address), adapter("Intel(R) Wi-Fi 6", "10.0.0.7")]) == "10.0.0.7"


@pytest.mark.parametrize(
    ("path", "method", "status"),
    [
        ("/", "GET", 200),
        ("/main.js", "GET", 200),
        ("/", "POST", 405),
        ("/../server.py", "GET", 404),
        ("/%2e%2e/server.py", "GET", 404),
        ("/%00", "GET", 404),
    ],
)
def test_only_the_page_is_served_and_always_under_the_policy(host, path, method, status):
    response = fetch(host, path, method)

    assert response.status == status
    assert response.getheader("Cache-Control") == "no-store"
    assert "default-src 'none'" in response.getheader("Content-Security-Policy")
    assert "unsafe" not in response.getheader("Content-Security-Policy")


@pytest.mark.parametrize(
    "name", ["rebound.example", "127.0.0.1.rebound.example", "localhost; script-src *", ""]
)
def test_a_strangers_host_name_is_refused(host, name):
    assert fetch(host, Host=name).status == 403


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", None])
def test_another_site_cannot_open_the_socket(host, origin):
    with pytest.raises(InvalidStatus, match="403"):
        host.dial(origin=origin)


def test_an_origin_that_matches_a_strangers_host_name_is_still_refused(host):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = "A" * 22 + "=="

    assert fetch(host, "/socket", Host="localhost", Origin="http://localhost", **upgrade).status == 101
    assert (
        fetch(host, "/socket", Host="rebound.example", Origin="http://rebound.example", **upgrade).status
        == 403
    )


@pytest.mark.parametrize(
    ("message", "as_text", "code"),
    [
        ("not JSON", True, 1008),
        (b"{}", False, 1008),
        (b"\xff\xfe", True, 1007),
        (json.dumps({"type": "hello", "device": "f" * 32}), True, 1008),
        (json.dumps(TAP | {"slots": {"words": "\x1b[2J"}}), True, 1008),
        (json.dumps(TAP | {"slots": {"words": "w" * (limits.TEXT_LENGTH + 1)}}), True, 1008),
        (json.dumps(TAP | {"slots": {str(n): n for n in range(limits.SLOTS + 1)}}), True, 1008),
        (" " * (limits.MESSAGE_BYTES + 1), True, 1009),
    ],
    ids=["prose", "binary", "broken text", "second hello", "escape", "long slot", "many slots", "huge"],
)
def test_a_bad_message_ends_that_socket_and_nothing_else(host, message, as_text, code):
    ann = Device(host).send("pair", token=host.token("Ann"))
    host.news()
    ann.socket.send(message, text=as_text)

    assert close_code(ann.socket) == code
    assert Device(host, ann.key).holds == ["Ann"]
    assert (host.drain(), host.news()) == ([], [])


def test_a_socket_that_never_says_hello_is_dropped(host, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)

    assert close_code(host.dial()) == 1008


def test_a_flood_is_cut_off(host, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(burst=5, seconds=3600))
    device = Device(host)
    for _ in range(4):
        device.socket.send('{"type": "ping"}')

    assert close_code(device.socket) == 1008


def test_a_new_socket_brings_no_new_allowance_of_taps(new_host, monkeypatch):
    monkeypatch.setattr(limits, "TAPS", limits.Rate(burst=2, seconds=3600))
    host = new_host()
    key = Device(host).send("pair", token=host.token("Ann")).key
    for _ in range(3):
        last = Device(host, key).send("tap", **TAP)

    assert sum(isinstance(event, Tapped) for event in host.drain()) == 2
    assert "too many taps" in last.notice


def test_one_address_gets_only_so_many_sockets(host):
    devices = [Device(host) for _ in range(limits.SOCKETS_PER_ADDRESS)]

    with pytest.raises(InvalidStatus, match="403"):
        host.dial()
    assert devices[0].send("pair", token=host.token("Ann")).holds == ["Ann"]


def test_a_phone_that_stops_reading_delays_nobody_and_then_skips_to_the_latest(host):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    narrow.connect(("127.0.0.1", host.port))
    slow = Device(host, sock=narrow, max_queue=1).send("pair", token=host.token("Ann"))
    quick = Device(host).send("pair", token=host.token("Ben"))
    shown = 60
    for revision in range(1, shown + 1):
        host.show(table(revision=revision), seat("Ann", "x" * 500_000), seat("Ben"))

    assert quick.latest("state")["table"]["revision"] == shown
    assert slow.latest("state")["table"]["revision"] == shown
    assert len(slow.frames) < shown / 2


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b c", ""]), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(field=st.sampled_from([*TAP, "extra"]), value=ANY_JSON, slot=ANY_JSON)
def test_whatever_is_sent_a_tap_holds_only_plain_words_and_whole_numbers(field, value, slot):
    for changes in ({field: value}, {"slots": {"words": slot}}):
        request = parse(json.dumps(TAP | changes))
        if isinstance(request, Tap):
            assert type(request.revision) is int
            for part in (request.player, request.intent, *request.slots, *request.slots.values()):
                assert type(part) is int or all(character >= " " for character in part)
                assert len(str(part).encode()) <= 4 * limits.TEXT_LENGTH
