"""A machine that starts before its Wi-Fi, played in a network namespace that reaches nothing."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.table import Table
from voice_host.core.happenings import NewAddress

LATE_WIFI = """
import subprocess, sys
from pathlib import Path
from tests.support.program import running

def ip(words):
    subprocess.run(["ip", *words.split()], check=True)

ip("link set lo up")
game = ["mansion", "--players", "Ann", "--text", "--bind", "0.0.0.0", "--port", 8080]
with running(Path(sys.argv[1]), *game) as host:
    host.type("pair a phone")
    host.wait_for("To pair a phone")
    print(host.invitation()[0])
    ip("link add wlan0 type veth peer name veth0")
    ip("address add 192.168.1.23/24 dev wlan0")
    ip("link set wlan0 up")
    host.wait_for("To pair a phone", times=2)
    print(host.invitation()[0])
"""


@pytest.mark.slow
def test_the_host_gives_out_its_new_address_once_the_wifi_is_up(tmp_path):
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-c", LATE_WIFI, tmp_path]

    given = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True, timeout=300)

    assert given.split() == ["http://127.0.0.1:8080", "http://192.168.1.23:8080"]


def test_a_table_that_has_not_asked_about_phones_is_not_interrupted():
    table = Table()

    assert table.handle(NewAddress("http://192.168.1.23:8080")) == ""
    assert table.say("pair a phone").has("how_to_pair", address="192.168.1.23:8080")
