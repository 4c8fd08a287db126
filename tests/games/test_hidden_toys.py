"""The rules of Hidden Toys, one test each."""

import pytest

from tests.support.table import Table, shelf

CONFIG = shelf().kits["hidden-toys"].config
UNDER = {"yellow": "teddy-bear", "red": "roller-skate", "purple": "truck", "green": "doll"} | {
    "lemonade-stand": "rabbit",
    "mailbox": "fish",
    "treehouse": "cat",
    "birdcage": "bird",
}


def toys(board="hosted", players="Ann,Ben", **more):
    """The dog hid the ball. Ann, the yellow pawn, is on space 0."""
    table = Table("hidden-toys", players, board, **more)
    table.hidden.under, table.hidden.pavilion = dict(UNDER), ["dog", "ball"]
    return table


def roll(table, face, at=None):
    if at is not None:
        table.public.spaces[table.public.colours[table.public.turn]] = at
    table.say("roll")
    table.public.face = face
    return table.say("help")


def answer(table, animal, toy):
    roll(table, "skateboard")
    return table.say("the pavilion", animal, toy, "yes")


def test_four_toys_lie_under_the_pawns_four_animals_under_the_hiding_places_and_the_rest_in_the_pavilion():
    for seed in range(20):
        hidden = Table("hidden-toys", seed=seed).hidden
        animal, toy = hidden.pavilion
        assert sorted([animal, *(hidden.under[place] for place in CONFIG.hiding_places)]) == sorted(
            CONFIG.animals
        )
        assert sorted([toy, *(hidden.under[pawn] for pawn in CONFIG.pawns)]) == sorted(CONFIG.toys)


def test_all_four_pawns_are_always_on_the_board_each_on_its_own_start():
    assert toys(players="Ann").public.spaces == {"yellow": 0, "red": 5, "purple": 10, "green": 15}


def test_a_player_chooses_a_pawn_by_going_by_its_colour():
    assert Table("hidden-toys", "Ann,Yellow,Green").public.colours == {
        "Ann": "red",
        "Yellow": "yellow",
        "Green": "green",
    }


def test_a_player_who_shares_a_pawns_name_gets_that_pawn():
    assert Table("hidden-toys", "Samantha,Gina").public.colours == {"Samantha": "red", "Gina": "green"}


def test_each_player_first_sees_the_toy_under_their_own_pawn_in_secret():
    table = Table("hidden-toys", "Ann,Ben")

    assert table.name(table.hidden.under["red"]) in table.told("Ben").lower()
    assert not any(name in table.heard.lower() for name in CONFIG.toys.values())


def test_the_youngest_starts_and_play_goes_clockwise():
    table = Table(printing=True)

    assert table.say("hidden toys", "no").has("who_plays_youngest")
    assert table.say("Cy, Ann and Ben", "yes", "yes").has("turn", player="Cy")
    roll(table, 1)
    assert table.say("forward").has("turn", player="Ann")


def test_the_die_shows_one_to_four_a_skateboard_or_a_magnifying_glass():
    faces = set()
    for seed in range(40):
        table = toys(seed=seed)
        assert table.refuses("pass").has("roll_first")
        table.say("roll")
        faces.add(table.public.face)
    assert faces == {1, 2, 3, 4, "skateboard", "magnifying-glass"}


def test_a_number_moves_exactly_that_far_either_way_and_the_host_offers_both_by_name():
    table = toys()

    assert roll(table, 3).has("two_ways", one=["lemonade-stand"], two=["birdcage"])
    assert table.refuses("the mailbox").has("out_of_reach", one=["lemonade-stand"], two=["birdcage"])
    table.say("I wanna go to the birdcage")
    assert table.public.spaces["yellow"] == 17


def test_an_empty_space_shows_nothing():
    table = toys()

    assert roll(table, 4).has("two_ways", one=["toward-mailbox"])
    assert table.say("the mailbox").has("turn", player="Ben")
    assert (table.public.spaces["yellow"], table.told("Ann")) == (4, "")


@pytest.mark.parametrize("face", [2, 3])
def test_landing_on_either_arrow_looks_under_the_hiding_place_and_only_where_is_public(face):
    table = toys()
    roll(table, face)

    assert table.say("the lemonade stand").has("landed", covers=["lemonade-stand"])
    assert "rabbit" in table.told("Ann")
    assert "rabbit" not in table.heard + table.told("Ben")


@pytest.mark.parametrize("words", ["the red pawn", "Samantha", "go to Samantha Écarlate", "Ben's pawn"])
def test_landing_on_a_pawn_looks_under_it_and_pawns_answer_to_name_or_colour(words):
    table = toys()
    roll(table, 1, at=4)

    table.say(words)

    assert "roller skate" in table.told("Ann")


def test_landing_on_an_arrow_and_a_pawn_looks_under_both():
    table = toys()
    table.public.spaces["green"] = 2
    roll(table, 2)

    table.say("the lemonade stand")

    assert "rabbit" in table.told("Ann")
    assert "doll" in table.told("Ann")


def test_the_skateboard_goes_anywhere():
    table = toys()
    roll(table, "skateboard")

    table.say("the treehouse")

    assert table.public.spaces["yellow"] in (12, 13)
    assert "cat" in table.told("Ann")


def test_the_magnifying_glass_looks_under_any_pawn_without_moving():
    table = toys()
    roll(table, "magnifying-glass")

    assert table.refuses("the mailbox").has("pick_a_pawn")
    table.say("purple")
    assert (table.public.spaces["yellow"], "truck" in table.told("Ann")) == (0, True)


def test_what_is_seen_is_crossed_out_in_the_notebook():
    table = toys()
    roll(table, 2)
    table.say("the lemonade stand")

    assert {note.card.id: note.status for note in table.phone("Ann").notebook}["rabbit"] == "ruled-out"
    assert {note.card.id: note.status for note in table.phone("Ben").notebook}["rabbit"] == "open"


def test_the_gate_needs_no_exact_roll_and_a_short_one_walks_toward_it():
    near, far = toys(), toys()

    assert roll(near, 4, at=7).has("three_ways")
    assert near.say("the pavilion").has("which_animal")
    roll(far, 4)
    far.say("the pavilion")
    assert (far.public.spaces["yellow"], far.public.turn) == (4, "Ben")


def test_an_answer_is_given_only_at_the_pavilion():
    assert toys().refuses("I say the dog hid the ball").has("pavilion_first")


def test_at_the_pavilion_the_host_asks_for_the_animal_then_the_toy_and_the_right_ones_win():
    table = toys()
    roll(table, "skateboard")

    assert table.say("the pavilion").has("which_animal")
    assert table.say("the doggy").has("which_toy")
    assert table.say("the ball").has("confirm_answer", animal="dog", toy="ball")
    assert table.say("yes").has("solved", player="Ann")


def test_a_child_who_comes_to_the_pavilion_too_soon_may_pass():
    table = toys()
    roll(table, "skateboard")

    assert table.say("the pavilion", "pass").has("turn", player="Ben")
    assert not table.public.out


def test_a_wrong_answer_shows_that_player_the_solution_and_puts_them_out_but_their_pawn_stays():
    table = toys()

    answer(table, "cat", "truck")
    assert table.told("Ann").has("pavilion_holds", animal="dog", toy="ball")
    assert "dog" not in table.heard
    roll(table, "magnifying-glass")
    assert table.say("the yellow pawn").has("turn", player="Ben")
    assert "teddy bear" in table.told("Ben")


def test_the_house_rule_gives_one_second_chance():
    table = toys(players="Ann", rules=["second-chance"])

    assert answer(table, "cat", "truck").has("try_again")
    assert "dog" not in table.heard
    answer(table, "cat", "doll")
    assert table.public.out == ["Ann"]


def test_when_all_are_wrong_the_host_tells():
    table = toys()
    answer(table, "cat", "truck")

    assert answer(table, "cat", "doll").has("all_wrong", animal="dog", toy="ball")
    assert (table.public.over, table.public.winner) == (True, None)


def test_another_mystery_starts_at_once_with_the_same_players():
    table = toys()
    assert answer(table, "dog", "ball").has("play_again")

    assert table.say("yes").has("turn", player="Ann")
    assert (table.public.players, table.public.over, table.public.spaces["yellow"]) == (
        ["Ann", "Ben"],
        False,
        0,
    )


def test_on_the_table_the_player_says_what_they_landed_on_and_an_unnamed_look_is_read_back():
    table = toys("table")

    assert table.say("look under the mailbox").only("confirm_look", player="Ann", covers=["mailbox"])
    assert not table.told("Ann")
    table.say("yes")
    assert "fish" in table.told("Ann")
    table.say("Ben looks under the treehouse and the green pawn")
    assert all(word in table.told("Ben") for word in ("cat", "doll"))
    assert table.say("I'm at the pavilion").has("which_animal")
