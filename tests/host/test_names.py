"""Names that sound alike, end in a full stop, or hold characters that cannot be seen."""

import re

import pytest

from tests.support.table import SCREEN, Table, wording
from voice_host.core.happenings import Joined, NameTyped
from voice_host.games.events import Refusal
from voice_host.host import names
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan

PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
WITH_FAMILY = "Lees \U0001f468\u200d\U0001f469\u200d\U0001f467"


def given(*players):
    """As by `--players`."""
    return Table(printing=True, started=Started(Plan("mansion", "hosted", names.tidy_all(players), 0, [])))


@pytest.mark.parametrize(
    "pair", ["Ann Anne", "Jon John", "Sara Sarah", "Jo Joe", "Cathy Kathie", "Steven Stephen", "Chris Kris"]
)
def test_the_lobby_asks_for_a_nickname_when_two_names_sound_alike(pair):
    table, (one, other) = Table(printing=True), pair.split()

    assert table.say("mansion", "no", f"{one}, {other}").has("needs_nickname", names=[one, other])
    assert table.say(f"{one} and Red").only("names_right", names=[one, "Red"])


@pytest.mark.parametrize("words", ["okay call her Big Anne", "Big Anne", "Ann, Big Anne and Tom"])
def test_a_nickname_is_all_that_need_be_said_again(words):
    table = Table(printing=True)

    assert table.say("mansion", "no", "Ann, Anne and Tom").kinds[-1] == "which_nickname"
    assert table.heard.has("which_nickname", name="Anne")
    assert table.say(words).only("names_right", names=["Ann", "Big Anne", "Tom"])
    assert table.type("who have you got so far").has("names_so_far", names=["Ann", "Big Anne", "Tom"])


def test_a_little_sister_is_not_called_little():
    assert (
        Table()
        .say("mansion", "no", "Tom and my little sister Anne")
        .only("names_right", names=["Tom", "Anne"])
    )


@pytest.mark.parametrize("pair", ["Ann Anna", "Ann Annie", "Tim Tom", "Jan Jane", "Ben Dan", "Jo Joy"])
def test_names_that_an_ear_can_tell_apart_need_none(pair):
    assert len({names.sound_of(name) for name in pair.split()}) == 2


def test_an_initial_or_a_number_tells_two_names_apart():
    assert len(set(map(names.sound_of, ["Sam C", "Sam K", "Sam 1", "Sam 11"]))) == 4


def test_a_phone_is_asked_for_a_nickname_too():
    table = Table(printing=True)
    table.say("mansion", "no")
    for happening in (Joined(SCREEN), NameTyped(SCREEN, "Ann"), NameTyped(SCREEN, "Anne")):
        table.handle(happening)

    assert wording("needs_nickname", names=["Ann", "Anne"]) in table.answer.notices[SCREEN]


@pytest.mark.parametrize(("answer", "meant"), [("one", "Ann"), ("two", "Anne"), ("the second one", "Anne")])
def test_given_by_flag_they_play_with_a_warning_and_a_spoken_name_is_asked_about(answer, meant):
    table = given("Ann", "Anne", "Ben")

    assert table.heard.has("sound_alike", names=["Ann", "Anne"])
    assert table.say("Ann's cards").only("which_alike", spellings=["1 for A-N-N", "2 for A-N-N-E"])
    assert table.say("Anne").only("which_alike", spellings=["1 for A-N-N", "2 for A-N-N-E"])
    assert table.say(answer).only("holds_nothing", player=meant)
    assert table.say("Ben's cards").only("holds_nothing", player="Ben")


def test_a_typed_name_is_asked_about_only_if_it_is_neither():
    table = given("Ann", "Anne")

    assert table.type("Anne's cards").only("holds_nothing", player="Anne")
    assert table.type("Ane's cards").only("which_alike")
    assert table.type("Ann").only("holds_nothing", player="Ann")
    assert table.type("Ane goes to room 11").only("which_alike")
    assert table.type("Ann").has("discovered", player="Ann", number=11)


def test_a_full_stop_in_a_name_ends_no_sentence_and_the_name_is_understood_as_it_is_said():
    table = given("Jo Jr.", "Henry II")

    assert table.type("where is everyone").has("is_in", player="Jo Jr.", room="foyer")
    assert re.search(r"Jo Jr\. [a-z]", table.heard)
    assert not [said.text for said in table.everything if "Jr.." in said.text]
    assert table.say("Jo Junior's cards").only("holds_nothing", player="Jo Jr.")
    assert table.say("Henry the Second's cards").only("holds_nothing", player="Henry II")


def test_a_suffix_is_no_player_of_its_own():
    assert Table().say("mansion", "no", "Jo Jr and Henry II").only("names_right", names=["Jo Jr", "Henry II"])


@pytest.mark.parametrize("name", [PERSIAN, WITH_FAMILY])
def test_a_name_keeps_its_joiners(name):
    heard = given("Ann", f"\u200f{name}").type(f"{name}'s cards")

    assert heard.only("holds_nothing", player=name)
    assert name in heard


def test_a_phone_may_type_a_joiner_and_a_control_character_is_refused_as_what_it_is():
    assert names.typed_on_phone(PERSIAN) == PERSIAN
    with pytest.raises(Refusal) as refusal:
        names.tidy("Ann\x1b[2J")
    assert refusal.value.event.kind == "hidden_in_name"
