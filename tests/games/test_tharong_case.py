"""The rules of Tharong's murder case, one test each."""

from dataclasses import replace

import pytest

from tests.support.table import Table, shelf

CONFIG = shelf().kits["tharong"].config
HANDS = {
    "Ann": ["mak-minah", "cikgu-rosli", "library", "living-room", "rope", "axe", "poison"],
    "Ben": ["haji-osman", "puan-salmah", "bedroom-1", "bathroom", "hoe", "dagger"],
    "Cy": ["encik-lim", "dining-room", "prayer-room", "bedroom-2", "machete", "hammer"],
}
SOLUTION = {"suspect": "pak-tani", "room": "kitchen", "weapon": "knife"}
RIGHT = "I accuse Pak Tani in the kitchen with the knife"
WRONG = "I accuse the farmer in the kitchen with the hoe"


def case(board="table", ending="case", **more):
    """Pak Tani did it, in the kitchen, with the knife. Ann is to play."""
    table = Table("tharong", board=board, ending=ending, **more)
    table.public.turn = "Ann"
    table.hidden.envelope = ["pak-tani", "kitchen", "knife"]
    for player, hand in HANDS.items():
        table.hidden.hands[player] = table.match.state.seen[player].hand = hand
    return table


def roll(table, total):
    table.say("roll")
    table.public.roll = total
    table.say("help")
    return table.heard


def next_round(table):
    while True:
        table.public.pass_turn()
        if table.public.turn == "Ann":
            return


# Setting up


@pytest.mark.parametrize("players", ["A,B,C", "A,B,C,D", "A,B,C,D,E", "A,B,C,D,E,F"])
def test_one_card_of_each_kind_is_in_the_envelope_and_the_rest_are_dealt_out(players):
    hidden = Table("tharong", players).hidden
    sizes = [len(hand) for hand in hidden.hands.values()]

    assert [CONFIG.group_of(card) for card in hidden.envelope] == ["suspect", "room", "weapon"]
    assert sorted(sum(hidden.hands.values(), hidden.envelope)) == sorted(CONFIG.cards)
    assert (len(CONFIG.cards), max(sizes) - min(sizes) <= 1) == (22, True)


def test_each_player_sees_their_own_hand_alone():
    table = Table("tharong")

    for player, hand in table.hidden.hands.items():
        assert [card.id for card in table.phone(player).hand] == hand
        assert all(table.name(card) in table.told(player) for card in hand)
    assert not table.heard.has("hand")


def test_pawns_begin_on_the_start_and_each_weapon_in_a_different_room():
    public = Table("tharong").public

    assert set(public.spaces.values()) == {0}
    assert sorted(public.weapons.values()) == sorted(CONFIG.rooms)


def test_the_highest_roll_starts_on_the_hosted_board_and_the_first_listed_on_the_table():
    assert {Table("tharong", seed=seed).public.turn for seed in range(15)} == {"Ann", "Ben", "Cy"}
    assert {Table("tharong", board="table", seed=seed).public.turn for seed in range(5)} == {"Ann"}


def test_on_the_table_the_cards_stay_in_the_box():
    assert case().heard.has("lay_out")


def test_the_rooms_lie_round_the_corridor_in_the_rulebooks_order():
    order = "living-room bedroom-1 bathroom kitchen dining-room library prayer-room bedroom-2"
    assert sorted(CONFIG.rooms, key=lambda room: CONFIG.rooms[room].door) == order.split()


# Moving


def test_a_turn_opens_with_a_roll_of_two_dice():
    totals = set()
    for seed in range(120):
        table = case("hosted", seed=seed)
        assert table.refuses("I suggest the cook with the rope").has("roll_first")
        table.say("roll")
        totals.add(table.public.roll)
    assert totals == set(range(2, 13))
    assert table.refuses("roll").has("already_rolled")


def test_the_host_names_the_rooms_that_the_dice_reach_in_either_direction():
    assert roll(case("hosted"), 6).has(
        "can_reach", rooms=["living-room", "bedroom-2", "bedroom-1", "prayer-room"]
    )


def test_naming_a_farther_room_walks_toward_it():
    table = case("hosted")
    roll(table, 5)

    assert table.say("the kitchen").has("walked", room="kitchen", count=9)
    assert (table.public.spaces["Ann"], table.public.rooms["Ann"]) == (5, None)
    assert table.refuses("I suggest the cook with the rope").has("not_in_a_room")


@pytest.mark.parametrize("words", ["done", "roll", "Ben rolls"])
def test_a_turn_ends_on_done_or_on_the_next_players_roll(words):
    table = case("hosted")
    roll(table, 2)

    table.say("the living room", words)

    assert table.public.turn == "Ben"


def test_a_player_may_not_stay_in_a_room_nor_come_back_on_the_very_next_turn():
    table = case("hosted")
    roll(table, 2)
    table.say("the living room")
    next_round(table)

    assert table.refuses("done").has("roll_first")
    assert table.refuses("stay here").has("no_staying")
    roll(table, 4)
    assert table.refuses("done").has("must_move")
    assert table.refuses("the living room").has("must_change_room")
    table.say("bedroom one")
    next_round(table)
    roll(table, 4)
    table.say("the living room")
    assert table.public.rooms["Ann"] == "living-room"


def test_pawns_may_share_a_room_unless_the_house_rule_forbids_it():
    usual, strict = case("hosted"), case("hosted", rules=["one-to-a-room"])
    for table in (usual, strict):
        table.public.rooms["Ben"] = "living-room"
        roll(table, 2)

    assert usual.say("the living room").has("entered", player="Ann")
    assert strict.refuses("the living room").has("room_is_taken")


def test_on_the_table_players_say_where_they_are_and_pass_ends_a_turn():
    table = case()

    assert table.say("I'm in the library").has("placed", player="Ann", room="library")
    assert table.say("pass").has("turn_table", player="Ben")
    assert table.refuses("roll").has("dice_are_yours")


def test_on_the_table_the_room_of_the_last_suggestion_is_barred_for_one_turn():
    table = case()
    table.say("I suggest the cook in the library with the rope", "yes", "pass", "pass", "pass")

    assert table.refuses("I suggest the cook in the library with the axe").has("must_change_room")
    assert table.say("pass", "pass", "pass", "I suggest the cook in the library with the axe").has(
        "confirm_suggestion"
    )


# Suggesting


@pytest.mark.parametrize(
    "words",
    [
        "I suggest Pak Tani in the kitchen with the knife",
        "I suggest the crime was committed in the kitchen by Pak Tani with the knife",
        "I suggest with the knife the farmer in the kitchen",
        "Ann suggests knife, kitchen, Pak Tani",
    ],
)
def test_on_the_table_a_suggestion_in_any_order_is_read_back_with_the_players_name(words):
    table = case()

    assert table.say(words).only("confirm_suggestion", player="Ann", **SOLUTION)
    assert not table.public.suggestions


def test_a_suggestion_names_the_room_that_one_is_in_and_may_leave_it_unsaid():
    table = case("hosted")
    roll(table, 2)
    table.say("the living room")

    assert table.refuses("I suggest the cook in the library with the rope").has("wrong_room")
    assert table.say("I suggest the cook with the rope").has(
        "suggested", suspect="mak-minah", room="living-room", weapon="rope"
    )


def test_there_is_one_suggestion_for_each_entry_into_a_room():
    table = case()
    table.say("I suggest the cook in the library with the rope", "yes")

    assert table.refuses("Ann suggests the cook in the library with the axe").has("already_suggested")


def test_a_suggestion_moves_the_weapon_and_no_other_pawn():
    table = case()

    assert table.say("I suggest the cook in the library with the rope", "yes").has(
        "suggested_table", weapon="rope", room="library"
    )
    assert table.public.weapons["rope"] == "library"
    assert table.public.rooms == {"Ann": "library", "Ben": None, "Cy": None}


def test_disproof_goes_leftward_and_stops_at_the_first_holder():
    table = case()

    table.say("I suggest Encik Lim in the kitchen with the hoe", "yes")
    assert table.heard.has("shows", player="Ben", other="Ann")
    assert table.told("Ann").only("was_shown", other="Ben", card="hoe")
    assert not table.told("Cy")


def test_the_table_hears_who_passed_and_who_showed_and_only_the_asker_learns_the_card():
    table = case()

    table.say("I suggest Encik Lim in the kitchen with the knife", "yes")

    assert table.heard.kinds[1:4] == ["passed", "shows", "check_phone"]
    assert table.heard.has("passed", players=["Ben"])
    assert table.heard.has("shows", player="Cy", other="Ann")
    assert table.heard.has("check_phone", names=["Ann"])
    assert "Lim" not in table.heard + table.told("Ben")
    assert table.told("Ann").only("was_shown", other="Cy", card="encik-lim")


def test_the_host_picks_one_card_for_the_holder_preferring_one_that_this_asker_has_seen():
    for seed in range(8):
        table = case(seed=seed)
        table.say("I suggest Pak Tani in the kitchen with the hoe", "yes", "pass", "pass", "pass")

        table.say("I suggest Haji Osman in the bathroom with the hoe", "yes")

        assert table.told("Ann").only("was_shown", other="Ben", card="hoe")


def test_a_player_may_choose_which_card_to_show_by_its_secret_number():
    table = case()
    table.say("Ben will choose his own cards", "I suggest Haji Osman in the bathroom with the hoe", "yes")
    offer = table.match.state.seen["Ben"].offer

    assert sorted(offer.values()) == ["bathroom", "haji-osman", "hoe"]
    assert table.refuses("pass").has("awaiting_card")
    table.say(str(next(number for number, card in offer.items() if card == "bathroom")))
    assert table.told("Ann").only("was_shown", other="Ben", card="bathroom")


@pytest.mark.parametrize("number", [1, 2, 3])
def test_choosing_sounds_and_looks_the_same_with_one_match_as_with_three(number):
    heard, buttons = [], []
    for bens in (["hoe"], ["hoe", "bathroom", "haji-osman"]):
        table = case()
        table.hidden.hands["Ben"] = bens
        table.say("Ben will choose his own cards", "I suggest Haji Osman in the bathroom with the hoe", "yes")
        covered = [replace(move, secret=None) for move in table.phone("Ben").moves]
        buttons.append((covered, table.screen, table.answer.expectation))
        heard.append((table.heard, table.say(str(number))))

    assert heard[0] == heard[1]
    assert buttons[0] == buttons[1]


def test_a_chooser_who_has_wandered_off_does_not_hold_up_the_table():
    table = case()
    table.say("Ben will choose his own cards", "I suggest the cook in the bathroom with the rope", "yes")

    assert table.say("choose for Ben").has("shows", player="Ben", other="Ann")


def test_when_nobody_can_disprove_the_player_may_end_the_turn_or_accuse():
    table = case()

    assert table.say("I suggest Pak Tani in the kitchen with the knife", "yes").has("nobody_disproves")
    assert table.say(RIGHT, "yes").has("case_won", player="Ann")


def test_after_a_suggestion_the_next_one_is_the_next_players():
    table = case()
    table.say("I suggest the cook in the library with the rope", "yes")

    assert table.say("I suggest the cook in the kitchen with the rope").only(
        "confirm_suggestion", player="Ben"
    )


def test_a_named_player_may_not_suggest_or_accuse_out_of_turn():
    table = case()

    assert table.refuses("Cy suggests the cook in the library with the rope").has(
        "out_of_turn_table", other="Ann"
    )
    assert table.refuses("Ben accuses the cook in the library with the rope").has(
        "out_of_turn_table", other="Ann"
    )


def test_on_the_table_the_players_can_say_whose_turn_it_is():
    assert case().say("it's Cy's turn").has("turn_table", player="Cy")


# Accusing


def test_an_accusation_may_name_any_room_and_is_confirmed():
    table = case("hosted")

    assert table.say(RIGHT).has("confirm_accusation")
    assert not table.public.over
    assert table.say("yes").has("case_solved", **SOLUTION)
    assert table.public.winner == "Ann"


def test_a_wrong_accuser_learns_the_solution_privately_leaves_the_board_and_moves_no_more():
    table = case()
    table.say("I'm in the library", WRONG, "yes")

    assert table.told("Ann").has("envelope", **SOLUTION)
    assert "knife" not in table.heard
    assert table.public.rooms["Ann"] is None
    assert table.refuses("Ann accuses Pak Tani in the kitchen with the knife").has(
        "player_is_out", player="Ann"
    )
    assert table.say("pass", "pass").has("turn_table", player="Ben")


def test_a_wrong_accuser_still_shows_cards():
    table = case()
    table.say(WRONG, "yes", "Ben suggests Pak Tani in the kitchen with the rope", "yes")

    assert table.heard.has("shows", player="Ann", other="Ben")
    assert table.told("Ben").only("was_shown", other="Ann", card="rope")


def test_a_lone_survivor_plays_on_and_must_still_solve_the_case():
    table = case()
    table.say(WRONG, "yes", WRONG, "yes")
    assert not table.public.over

    table.say("I suggest the cook in the library with the rope", "yes")
    table.say("I suggest the cook in the kitchen with the rope", "yes")

    assert [suggestion.player for suggestion in table.public.suggestions] == ["Cy", "Cy"]
    assert table.say(RIGHT, "yes").has("case_won", player="Cy")


def test_when_all_are_wrong_nobody_wins_and_the_host_offers_the_solution():
    table = case()

    assert table.say(*[WRONG, "yes"] * 3).has("want_solution")
    assert (table.public.over, table.public.winner) == (True, None)
    assert table.say("yes").has("solution", **SOLUTION)


def test_when_no_human_is_left_in_the_host_offers_the_solution_or_lets_the_bots_finish():
    for reply, has_winner in (("yes", False), ("no", True)):
        table = Table("tharong", "Ann", bots=2, ending="case")
        wrong = next(weapon for weapon in CONFIG.weapons if weapon not in table.hidden.envelope)

        assert table.say(f"I accuse the cook in the library with the {wrong}", "yes").has("want_solution")
        assert table.say(reply).has("play_again")
        assert bool(table.public.winner) == has_winner
