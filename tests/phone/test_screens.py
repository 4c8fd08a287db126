"""What the host puts on the pages, and the pictures that go with it."""

from xml.etree import ElementTree

import pytest
from voice_host.phone.events import NameOffered, Tapped

from tests.phone.examples import table as example
from tests.phone.hosting import Device
from tests.support.table import Table, shelf
from voice_host.core.intents import Intent
from voice_host.core.pages import Control
from voice_host.games.events import TABLE
from voice_host.phone.looks import PAGE, look_of


def choose(table, label):
    page = table.host.pages()[0]
    (control,) = [control for control in page.choices if control.label == label]
    table.host.tap(TABLE, control.intent, page.revision)
    table.listen()


def test_a_game_can_be_set_up_without_a_word():
    table = Table()
    choose(table, "Mansion")
    choose(table, "No")
    for name in ("Ann", "Ben", "Bob"):
        table.host.name_offered(name)
    for label in ("Drop the last name", "That's everyone", "Yes", "Yes", "Start"):
        choose(table, label)

    assert (table.public.players, table.public.hosted) == (["Ann", "Ben"], True)
    assert table.host.pages()[0].choices == ()


def test_no_phone_can_give_the_tables_yes_to_a_seat_moving():
    table = Table()
    table.host.seat_wanted("Ann")

    assert table.host.pages()[0].choices == ()


def test_only_a_joined_device_answers_the_lobby_and_only_while_it_asks(host):
    answer = {"intent": "yes", "slots": {"player": "Ann"}, "revision": 7}
    joined = Device(host).send("join", code=host.phones.join_code)
    host.show(example())
    joined.send("choose", **answer)
    host.show(example(choices=(Control("Yes", Intent("yes")),)))
    Device(host).send("choose", **answer)
    joined.send("choose", **answer)

    assert host.drain() == [Tapped(TABLE, Intent("yes"), 7)]


def test_a_name_that_the_lobby_dropped_can_be_typed_again(host):
    host.seat()
    device = Device(host).send("join", code=host.phones.join_code).send("offer", name="Cy")
    for listed in (("Cy",), ()):
        host.show(example(players=listed))
        device.send("offer", name="Cy")

    assert host.drain() == [NameOffered("Cy")] * 2


def test_a_player_whose_turn_it_is_not_has_no_moves_but_may_still_choose_their_own_cards():
    table = Table("tharong")
    page = table.phone(table.public.next_player)

    assert page.moves == ()
    assert "choose_cards" in [control.intent.name for control in page.questions]


def test_a_tapped_question_with_a_public_answer_is_no_secret_and_changes_no_other_page():
    table = Table("tharong")
    public, before = table.host.pages()
    table.tap("Ann", "rules")

    assert table.phone("Ann").secrets == before["Ann"].secrets
    assert table.phone("Ann").replies
    assert (table.host.pages()[0], table.phone("Ben")) == (public, before["Ben"])


@pytest.mark.parametrize("game", shelf().kits)
def test_every_game_has_a_mood_and_sound_pictures(game):
    look = look_of(game)

    assert (PAGE / look.mood).is_file()
    assert all(ElementTree.parse(PAGE / path).find("{*}title").text for path in look.pictures.values())


def test_a_child_who_cannot_read_has_a_picture_for_every_secret_note_and_move():
    table, pictures = Table("hidden-toys", "Ann,Ben"), look_of("hidden-toys").pictures.keys()
    while not table.public.over:
        player = table.public.actor
        page = table.phone(player)
        assert all(pictures & set(secret.about) for secret in page.secrets)
        assert {note.card.id for note in page.notebook} <= pictures
        for move in page.moves:
            assert pictures & {move.intent.name, *move.intent.slots.values()}, move
            assert {option.value for blank in move.blanks for option in blank.options} <= pictures
        move = Intent("yes") if page.question else table.match.advice(player, "expert")
        table.tap(player, move.name, **move.slots)
        assert table.match.moves < 600
        assert "refusal" not in [said.role for said in table.said]
