"""What the host puts on the pages, and the pictures that go with it."""

from xml.etree import ElementTree

import pytest

from tests.support.table import SCREEN, Table
from voice_host.core.happenings import NameTyped
from voice_host.core.intents import Intent
from voice_host.games import GAMES
from voice_host.phone.looks import PAGE, look_of


def test_a_game_can_be_set_up_without_a_word():
    table = Table()
    table.choose("Mansion")
    table.choose("No")
    for name in ("Ann", "Ben", "Bob"):
        table.handle(NameTyped(SCREEN, name))
    for label in ("Drop the last name", "That's everyone", "Yes", "Yes"):
        table.choose(label)

    assert (table.public.players, table.public.hosted) == (["Ann", "Ben"], True)
    assert table.screen.choices == ()


def test_a_player_whose_turn_it_is_not_has_no_moves_but_may_still_choose_their_own_cards():
    table = Table("tharong")
    page = table.phone(table.public.next_player)

    assert page.moves == ()
    assert "choose_cards" in [control.intent.name for control in page.questions]


def test_a_tapped_question_with_a_public_answer_is_no_secret_and_changes_no_other_page():
    table = Table("tharong")
    public, before = table.screen, {player: table.phone(player) for player in ("Ann", "Ben")}
    table.tap("Ann", "rules")

    assert table.phone("Ann").secrets == before["Ann"].secrets
    assert table.phone("Ann").replies
    assert (table.screen, table.phone("Ben")) == (public, before["Ben"])


@pytest.mark.parametrize("game", GAMES)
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
        if (page := table.phone(player)).question:
            assert set(move.slots.values()) <= pictures & set(page.prompt.about)

    assert set(table.hidden.pavilion) <= pictures & set(table.screen.ending.solution.about)
    assert table.screen.board.pawn_pictures[table.screen.ending.winner] in pictures
    assert {move.intent.name for move in page.moves} <= pictures


def test_a_childs_wrong_answer_is_shown_in_pictures_until_their_next_move():
    table = Table("hidden-toys", "Ann,Ben", "table", rules=["second-chance"])
    animal, toy = table.hidden.pavilion[0], table.hidden.under[table.public.colours["Ann"]]
    table.tap("Ann", "move", place="pavilion")
    table.tap("Ann", "accuse", animal=animal, toy=toy)
    table.tap("Ann", "yes")
    table.tap("Ben", "end_turn")

    assert {"no", animal, toy} <= set(table.phone("Ann").verdict.about)
    assert table.phone("Ben").verdict is None
    table.tap("Ann", "look", place="mailbox")
    assert table.phone("Ann").verdict is None


def test_mansions_cards_lie_face_up_and_two_keys_are_two():
    table = Table("mansion", "Ann,Ben")
    table.public.hands["Ann"] += ["key", "map", "key"]

    assert table.say("Ann, my cards").only("holds", player="Ann", cards=["2 keys", "map"])
    assert [card.id for card in table.phone("Ann").hand] == ["key", "map", "key"]
    assert [(hand.player, hand.cards) for hand in table.page("Ben").table.hands] == [
        ("Ann", table.phone("Ann").hand),
        ("Ben", ()),
    ]
    assert Table("tharong").screen.hands == ()
