"""Mansion's rules, one test each."""

from collections import Counter
from random import Random

import pytest

from tests.support.table import Table, shelf
from voice_host.games.mansion.building import build
from voice_host.games.mansion.config import FOYER, MansionConfig
from voice_host.games.mansion.state import Content, Room
from voice_host.games.protocol import Setup
from voice_host.host.game.match import Match

BOX = shelf().kits["mansion"]
CONFIG = BOX.config
MANSIONS = [build(CONFIG, [], Random(seed)) for seed in range(500)]
SOFA, RUG, CLOCK = 121, 224, 221
# Those of the living room, as an event names them.
FURNITURE = ["121", "224", "221", "244", "311"]


def mansion(sofa=None, board="hosted", players="Ann,Ben", locked=(), **more):
    """Room 11 is the living room, and only its sofa holds anything of note."""
    table = Table("mansion", players, board, **more)
    hidden = table.hidden
    spare = iter(piece for piece in CONFIG.pieces if piece not in (SOFA, RUG, CLOCK, 244, 311))
    names = iter(name for name in CONFIG.rooms if name != "living-room")
    hidden.rooms = {n: Room(next(names), [next(spare), next(spare)]) for n in CONFIG.numbers if n != 11}
    hidden.rooms[11] = Room("living-room", [SOFA, RUG, CLOCK, 244, 311])
    hidden.contents = {
        piece: Content("nothing") for room in hidden.rooms.values() for piece in room.furniture
    }
    if not sofa or sofa.holds != "money":
        hidden.contents[hidden.rooms[22].furniture[0]] = Content("money", ["map", "butler"])
    hidden.contents[SOFA] = sofa or Content("nothing")
    hidden.locked = list(locked)
    return table


def inside(sofa=None, **more):
    """Ann is in room 11, with all the actions that a test needs."""
    table = mansion(sofa, **more)
    table.say("room 11")
    table.public.actions_left = 20
    return table


# The mansion


def test_every_piece_is_in_exactly_one_room_and_a_room_holds_two_to_five():
    for hidden in MANSIONS:
        assert sorted(piece for room in hidden.rooms.values() for piece in room.furniture) == sorted(
            CONFIG.furniture
        )
        assert all(2 <= len(room.furniture) <= 5 for room in hidden.rooms.values())
    assert len(CONFIG.furniture) == 35


def test_room_names_are_shuffled_and_defining_pieces_stand_where_they_belong():
    assert {hidden.rooms[11].name for hidden in MANSIONS} == set(CONFIG.rooms)
    assert {(hidden.room_name(134), hidden.room_name(123)) for hidden in MANSIONS} == {("kitchen", "bedroom")}


def test_one_or_two_rooms_are_locked_and_never_room_eleven():
    assert {len(hidden.locked) for hidden in MANSIONS} == {1, 2}
    assert not any(11 in hidden.locked for hidden in MANSIONS)


def test_the_deck_is_four_people_four_items_and_two_keys():
    cards = ["cook", "chauffeur", "maid", "butler", "tape", "letters", "photos", "map", "key", "key"]
    assert all(Counter(hidden.deck) == Counter(cards) for hidden in MANSIONS)


def test_every_mansion_can_be_won_since_seven_clue_pieces_need_no_key():
    assert any(sorted(hidden.locked) == [13, 21] for hidden in MANSIONS)
    for hidden in MANSIONS:
        open_rooms = CONFIG.distances(FOYER, hidden.locked)
        pieces = [piece for n, room in hidden.rooms.items() if n in open_rooms for piece in room.furniture]
        assert sum(hidden.contents[piece].holds == "clue" for piece in pieces) == 7
        assert [content.holds for content in hidden.contents.values()].count("money") == 1


def test_the_money_and_the_two_card_hints_ask_for_an_item_and_then_a_person():
    for hidden in MANSIONS:
        pairs = [content.cards for content in hidden.contents.values() if len(content.cards) == 2]
        assert len(pairs) == 3
        assert all(item in CONFIG.items and person in CONFIG.people for item, person in pairs)


def test_every_hint_is_true_when_it_is_given():
    kinds = set()
    for seed in range(60):
        bots = dict.fromkeys(["Ann", "Ben", "Cy"], "easy")
        match, _ = Match.begin(BOX, Setup(list(bots), "hosted", seed), bots)
        hidden, public = match.state.hidden, match.state.public
        money, room = str(hidden.money), hidden.room_name(hidden.money)
        for event in (e for events in match.bot_moves(alone=True) for e in events if "about" in e.facts):
            kind, about = event.kind.removeprefix("public_"), event.facts["about"]
            kinds.add(kind)
            if kind == "clue_in":
                assert hidden.contents[int(about[0])].holds == "clue"
                assert public.clues_given.get(int(about[0]), 0) < 2
            elif kind == "needs":
                assert set(about) <= set(hidden.contents[hidden.money].cards)
            else:
                assert bool({money, room} & set(about)) == kind.startswith("in_")
    assert kinds == {"clue_in", "needs", "in_room", "in_piece", "not_in_room", "not_in_piece"}


def test_owners_can_list_the_pieces_that_they_have_lost():
    config = MansionConfig.model_validate(CONFIG.model_dump() | {"lost": [121, 144, 224, 232]})

    for seed in range(50):
        hidden = build(config, [], Random(seed))
        assert not {121, 144, 224, 232} & hidden.contents.keys()
        assert all(len(room.furniture) >= 2 for room in hidden.rooms.values())


# Moving


def test_everyone_starts_in_the_foyer_where_nothing_is_hidden_and_must_go_to_room_eleven():
    table = mansion()

    assert table.refuses("search the sofa").has("foyer_is_bare")
    assert table.refuses("room 12").has("no_doorway", exits=["room-11"])


def test_the_first_to_enter_a_room_hears_its_name_and_furniture_as_part_of_the_move():
    table = mansion()

    answer = table.say("room eleven")

    assert answer.has("discovered", number=11, room="living-room")
    assert answer.has("discovered", pieces=FURNITURE)
    assert table.public.actions_left == 2


def test_a_move_goes_through_one_doorway_only():
    assert inside().refuses("room 22").has("no_doorway", exits=["foyer", "room-12", "room-24", "room-31"])


def test_a_furnished_room_may_be_named():
    table = inside()
    table.say("room 12", "go to the living room")

    assert table.public.places["Ann"] == 11


def test_there_is_no_room_fifteen():
    assert inside().refuses("room fifteen").has("no_such_room", number=15)


def test_a_turn_is_three_actions_in_any_mix_and_play_passes_to_the_left():
    table = mansion(players="Ann,Ben,Cy")

    assert table.say("room 11", "search the rug", "room 12").has("turn_in_foyer", player="Ben")
    assert table.say("room 11", "room 24", "room 23").has("turn_in_foyer", player="Cy")


def test_a_player_may_end_the_turn_early():
    assert mansion().say("room 11", "done").has("turn_in_foyer", player="Ben")


def test_a_named_player_may_not_move_out_of_turn():
    assert mansion().refuses("Ben goes to room 11").has("out_of_turn", other="Ann")


def test_trying_a_locked_door_without_a_key_costs_the_move():
    table = mansion(locked=[12])

    assert table.say("room 11", "room 12").has("locked_out", player="Ann", number=12)
    assert table.heard.has("action", count=1)
    assert table.public.places["Ann"] == 11
    assert 12 not in table.public.furnished


def test_a_key_is_kept_and_the_room_stays_open_for_everyone():
    table = inside(locked=[12])
    table.public.hands["Ann"].append("key")

    table.say("room 12", "done", "room 11", "room 12")

    assert table.public.places == {"Ann": 12, "Ben": 12}
    assert table.public.hands == {"Ann": ["key"], "Ben": []}


# Looking


@pytest.mark.parametrize(
    "words", ["search the sofa", "look under the couch", "search one two one", "enter 121"]
)
def test_a_piece_is_searched_by_name_or_by_code(words):
    assert inside().say(words).has("searched", piece=str(SOFA))


def test_only_the_pieces_in_ones_own_room_can_be_searched():
    assert inside().refuses("search the piano").has("not_in_this_room", piece="213", pieces=FURNITURE)


def test_a_damaged_code_is_not_taken_for_a_room():
    assert inside().refuses("search two two").has("no_such_piece", number=22)


@pytest.mark.parametrize("choice", ["black armchair two", "two", "311"])
def test_where_a_name_fits_two_pieces_the_host_asks_which(choice):
    table = inside()

    assert table.say("search the black armchair").only("which_piece", pieces=["244", "311"])
    assert table.say(choice).has("searched", piece="311")


def test_a_clue_piece_gives_the_top_card_on_its_first_two_searches_only():
    table = inside(Content("clue"))
    top_two = table.hidden.deck[:-3:-1]

    table.say("search the sofa", "search the sofa", "search the sofa")

    assert table.public.hands["Ann"] == top_two
    assert table.said[1].event.kind == "nothing"


def test_once_the_deck_is_empty_a_clue_takes_any_card_from_any_player():
    table = inside(Content("clue"), players="Ann,Ben,Cy")
    table.hidden.deck.clear()
    table.public.hands |= {"Ben": ["map", "key"], "Cy": ["key"]}

    assert table.say("search the sofa").has("take_which", cards=["map", "key"])
    assert table.say("the key").only("take_from_whom", others=["Ben", "Cy"])
    table.say("Cy")

    assert table.public.hands == {"Ann": ["key"], "Ben": ["map", "key"], "Cy": []}


def test_a_public_hint_is_heard_by_everyone():
    assert inside(Content("public_hint")).say("search the sofa").has("public_not_in_room")


def test_a_private_hint_goes_to_the_searcher_alone():
    table = inside(Content("private_hint"))

    assert table.say("search the sofa").has("check_phone", names=["Ann"])
    assert table.told("Ann").has("not_in_room")
    assert "money" not in table.heard
    assert not table.phone("Ben").secrets


def test_a_hint_behind_a_card_is_given_only_to_one_who_holds_it():
    table = inside(Content("private_hint", ["maid"]))

    assert table.say("search the sofa").has("lacks_card", player="Ann", card="maid")
    assert not table.told("Ann")
    table.public.hands["Ann"].append("maid")
    table.say("search the sofa")
    assert table.told("Ann")


@pytest.mark.parametrize("hand", [[], ["map"], ["butler"]])
def test_the_money_and_a_two_card_hint_ask_in_the_same_words_and_stop_at_the_first_no(hand):
    tables = [inside(Content(holds, ["map", "butler"])) for holds in ("money", "private_hint")]
    for table in tables:
        table.public.hands["Ann"] += hand
        table.say("search the sofa")

    assert tables[0].heard == tables[1].heard
    assert ("butler" in tables[0].heard) == ("map" in hand)


def test_the_right_piece_with_the_right_item_and_person_wins():
    table = inside(Content("money", ["map", "butler"]))
    table.public.hands["Ann"] += ["butler", "map"]

    assert table.say("search the sofa").has("found_money", player="Ann")
    assert table.refuses("room 12").has("game_is_over")


def test_the_trapdoor_is_a_house_rule_and_drops_to_the_foyer():
    assert not any(content.holds == "trapdoor" for content in MANSIONS[0].contents.values())
    assert [c.holds for c in build(CONFIG, ["trapdoor"], Random(1)).contents.values()].count("trapdoor") == 1
    table = inside(Content("trapdoor"))

    table.say("search the sofa")

    assert table.public.places["Ann"] == FOYER


# Talking


def test_a_talk_works_from_any_room_and_only_a_higher_roll_takes_a_card_chosen_afterwards():
    outcomes = set()
    for seed in range(30):
        table = inside(seed=seed)
        table.public.hands["Ben"] += ["map", "cook"]
        table.say("let's talk to Ben")
        rolls = table.said[0].event.facts
        outcomes.add((rolls["mine"] > rolls["theirs"]) - (rolls["mine"] < rolls["theirs"]))
        assert table.public.actions_left == 19
        if rolls["mine"] > rolls["theirs"]:
            assert table.refuses("room 12").has("take_first")
            table.say("take the cook")
            assert (table.public.hands["Ann"], table.public.actions_left) == (["cook"], 19)
        else:
            assert table.refuses("take the cook").has("nothing_to_take")
    assert outcomes == {-1, 0, 1}


def test_one_player_may_be_talked_to_three_times_in_a_turn():
    table = mansion()
    table.public.hands["Ben"] += ["key"] * 4

    assert table.say("let's talk", "let's talk", "let's talk").has("turn_in_foyer", player="Ben")


def test_a_talk_needs_a_rival_with_a_card():
    assert inside().refuses("let's talk to Ben").has("nobody_to_talk_to")


def test_cards_held_are_public():
    table = inside()
    table.public.hands["Ben"].append("map")

    assert table.say("Ben's cards").only("holds", player="Ben", cards=["map"])
    assert table.say("who has the map").only("held_by", card="map", players=["Ben"])


# The table board


def test_on_the_table_the_host_first_says_what_to_lay_out_and_who_goes_first():
    opening = mansion(board="table").heard

    assert opening.has("lay_out")
    assert opening.has("goes_first", player="Ann")


def test_on_the_table_the_host_counts_no_actions_checks_no_doorways_and_takes_bare_numbers():
    table = mansion(board="table")

    assert table.say("twenty two").has("furnish", number=22)
    assert table.say("eleven", "224", "224", "224", "one two one").has("searched", piece=str(SOFA))


def test_on_the_table_a_room_can_be_described_again():
    assert (
        mansion(board="table")
        .say("room 11", "room 11")
        .has("described", number=11, room="living-room", pieces=FURNITURE)
    )


def test_on_the_table_a_piece_whose_room_is_not_furnished_is_refused():
    assert mansion(board="table").refuses("121").has("not_furnished", piece=str(SOFA))


def test_on_the_table_the_host_asks_for_the_key_and_believes_the_answer():
    table = mansion(board="table", locked=[12])

    assert table.say("room 12").kinds == ["locked", "have_key"]
    assert table.heard.has("locked", number=12)
    assert table.say("no").has("go_back")
    assert table.say("room 12", "yes").has("furnish", number=12)
    assert table.say("room 12").only("described", number=12)


def test_on_the_table_the_host_asks_for_both_cards_and_then_who_won():
    table = mansion(Content("money", ["map", "butler"]), "table")

    assert table.say("room 11", "121").has("have_item", card="map")
    assert table.say("yes").has("have_person", card="butler")
    assert table.say("yes").has("who_searched")
    assert table.say("Ben").has("found_money", player="Ben")


def test_on_the_table_the_host_does_not_ask_who_searched_when_it_knows():
    named, tapped = (inside(Content("private_hint"), board="table") for _ in range(2))
    lone = inside(Content("private_hint"), board="table", players="Ben")

    named.say("Ben searches the sofa")
    tapped.tap("Ben", "search", furniture=SOFA)
    lone.say("search the sofa")

    assert all(table.told("Ben").has("not_in_room") for table in (named, tapped, lone))


def test_on_the_table_the_eleventh_clue_takes_a_card_from_another_player():
    table = inside(Content("clue"), board="table")
    del table.hidden.deck[1:]

    assert table.say("121").has("draw_card")
    assert table.say("121").has("take_card")
