"""The screens that a plain game does not come to: the hunts, interviews, a mystery and a take-back."""

import pytest

from tests.phone.audit import assert_fits, audit
from tests.phone.party import MOST_MOVES
from tests.support.mysteries import HUNT, PICNIC, write_mystery
from voice_host.host.lobby.plan import Plan
from voice_host.language import phrase
from voice_host.storage.game_files import load_shelf

pytestmark = pytest.mark.slow

PLAYERS = ["Ann", "Ben", "Cy"]


def offered(host, player):
    return {action.name for action in host.answer.game.match.legal_actions(player)}


def play_until(host, move):
    """At the host's keyboard, until someone may make this move. Returns who."""
    match = host.answer.game.match
    for _ in range(MOST_MOVES):
        if move in offered(host, player := match.public.actor):
            return player
        words = phrase(match.advice(player, "expert"), match.kit.language.grammar, host.answer.expectation)
        host.type("yes" if host.answer.game.dialogue.questions else words)
    raise AssertionError(f"nobody comes to {move}")


def pick_up(host, player, new_phone):
    phone = new_phone().open(host.pair_url(player))
    phone.press("Got it")
    phone.uncover()
    return phone


def test_the_hunt_for_the_inheritance_is_accessible(new_host, new_phone):
    options = {"ending": "inheritance", "puzzle": "fresh"}
    host = new_host(plan=Plan("tharong", "hosted", PLAYERS, 0, [], options=options))

    phone = pick_up(host, play_until(host, "solve"), new_phone)

    audit(phone, "hunt")


def test_a_suspect_is_interviewed_by_taps_and_the_move_is_taken_back_if_the_table_agrees(new_host, new_phone):
    host = new_host(plan=Plan("tharong", "hosted", PLAYERS, 0, ["interviews"]))
    player = play_until(host, "question")
    phone, other = pick_up(host, player, new_phone), pick_up(host, "Cy", new_phone)
    audit(phone, "interviews")

    phone.press("where were you?")
    phone.wait_for_secret("In the dining room")
    phone.tap("Undo")
    other.wait_for("Yes")
    audit(other, "take-back")
    other.tap("Yes")

    phone.wait_for("where were you?")
    assert "question" in offered(host, player)


def test_a_mystery_and_its_hunt_round_the_house_are_accessible(new_host, new_phone, home):
    write_mystery(home, PICNIC + HUNT)
    host = new_host(plan=Plan("picnic", "hosted", PLAYERS, 0, []), shelf=load_shelf())
    phone = pick_up(host, play_until(host, "suggest"), new_phone)
    audit(phone, "mystery")
    television = new_phone(width=1280).open(host.join_url)
    television.press("table view")
    assert_fits(television)

    assert play_until(host, "guess") != "Ann"
    phone.wait_for("Answer the riddle")
    audit(phone, "mystery-hunt")
    phone.tap("Answer the riddle", {"Answer": "the fridge"})

    phone.wait_for("How many legs")
