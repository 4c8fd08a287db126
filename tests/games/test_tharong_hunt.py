"""The rules of Tharong's inheritance hunt, one test each."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.games.test_tharong_case import CONFIG, RIGHT, WRONG, case, next_round, roll
from tests.support.table import Table


def hunt(board="table", **more):
    """Cy has solved the case, and Ann is to play."""
    table = case(board, "inheritance", **more)
    table.public.turn = "Cy"
    table.say(RIGHT, "yes")
    return table


def held(table, player="Ann"):
    letter = table.match.state.seen[player].riddle.letter
    return next(card for card in table.hidden.puzzle.cards if card.letter == letter)


def go(table, room):
    return table.say(f"{table.public.turn} is in {table.name(room)}")


def fetch_clue(table):
    if not table.public.hunters["Ann"].has_riddle:
        go(table, "library")
        next_round(table)
    go(table, held(table).clue_room)


def solve(table, riddles=1):
    for _ in range(riddles):
        fetch_clue(table)
        table.tap("Ann", "solve", number=held(table).riddle.answer)
        next_round(table)


def test_the_hunt_follows_a_solved_case_for_everyone_still_in():
    table = case(ending="inheritance")

    assert table.say(WRONG, "yes", RIGHT, "yes").has("hunt_begins")
    assert (table.public.over, list(table.public.hunters)) == (False, ["Ben", "Cy"])
    assert table.refuses("I suggest the cook in the library with the rope").has("case_is_closed")


def test_there_are_no_riddles_before_the_case_is_solved():
    assert case().refuses("take a riddle").has("case_first")


@pytest.mark.parametrize("puzzle", ["fresh", "booklet"])
def test_twelve_lettered_riddles_lie_in_the_rooms_and_none_with_its_clue(puzzle):
    for seed in range(20):
        cards = Table("tharong", seed=seed, puzzle=puzzle).hidden.puzzle.cards
        assert len({card.letter for card in cards}) == len({card.riddle.answer for card in cards}) == 12
        assert {card.room for card in cards} == set(CONFIG.rooms)
        assert all(card.room != card.clue_room for card in cards)


def test_a_player_takes_one_first_riddle_in_a_room_and_is_told_privately_where_its_clue_lies():
    table = hunt()

    assert go(table, "library").has("takes_riddle", player="Ann")
    card = held(table)
    assert card.room == "library"
    assert card.riddle.riddle in table.told("Ann")
    assert table.told("Ann").has("clue_lies_in", room=card.clue_room)
    assert card.riddle.riddle not in table.heard


def test_the_clue_is_fetched_on_a_later_turn_and_is_private():
    table = hunt()
    go(table, "library")

    assert table.refuses(f"Ann is in {table.name(held(table).clue_room)}").has("turn_is_spent")
    assert table.refuses("my answer is five").has("clue_first")
    next_round(table)
    assert go(table, held(table).clue_room).has("finds_clue", player="Ann")
    assert held(table).riddle.clue in table.told("Ann")
    assert held(table).riddle.clue not in table.heard


def test_the_solver_of_the_case_gets_the_first_clue_free_and_only_the_first():
    table = hunt()
    table.say("pass", "pass")
    go(table, "library")

    assert held(table, "Cy").riddle.clue in table.told("Cy")
    table.tap("Cy", "solve", number=held(table, "Cy").riddle.answer)
    assert not table.public.hunters["Cy"].has_clue


def test_one_answer_a_turn_from_one_to_twenty_four_starting_when_the_clue_is_fetched():
    table = hunt()
    fetch_clue(table)
    wrong = held(table).riddle.answer % 24 + 1

    assert table.refuses("twenty five").has("answer_range", first=1, last=24)
    assert table.say(str(wrong)).has("answered_wrongly")
    assert table.refuses(f"Ann answers {wrong}").has("out_of_turn_table", other="Ben")


def test_after_a_wrong_answer_a_player_may_try_again_ask_for_a_hint_or_take_another_riddle():
    table = hunt(seed=2)
    fetch_clue(table)
    card = held(table)
    table.say("Ann, give me a hint")
    assert card.riddle.hint not in table.told("Ann")

    table.say(str(card.riddle.answer % 24 + 1), "Ann, give me a hint")
    assert card.riddle.hint in table.told("Ann")
    next_round(table)
    assert {"solve", "take_riddle"} <= {move.intent.name for move in table.phone("Ann").moves}
    table.say("take another riddle")
    assert held(table).room == card.clue_room
    assert not table.public.hunters["Ann"].has_clue


def test_a_right_answer_earns_a_private_line_and_the_next_riddle_at_once():
    table = hunt()
    fetch_clue(table)
    first, line = held(table), table.hidden.puzzle.verse.lines[0]

    table.tap("Ann", "solve", number=first.riddle.answer)

    assert line in table.told("Ann")
    assert line not in table.heard
    assert held(table) != first


def test_in_the_hunt_a_player_may_stay_put_or_go_back():
    table = hunt("hosted")
    roll(table, 2)
    table.say("the living room")
    next_round(table)

    assert table.say("stay here").has("stays", player="Ann", room="living-room")
    next_round(table)
    assert table.say("pass").has("turn_to_find", player="Ben")
    next_round(table)
    roll(table, 2)
    table.say("the living room")
    assert table.public.rooms["Ann"] == "living-room"


def test_cards_are_not_used_up_so_nobody_can_block_another():
    table = hunt()
    (room,) = [
        room for room, count in Counter(c.room for c in table.hidden.puzzle.cards).items() if count == 1
    ][:1]

    go(table, room)
    table.say("pass")
    go(table, room)

    assert held(table, "Ann") == held(table, "Ben")


def test_an_answer_aloud_is_allowed_with_one_warning_and_is_never_repeated_by_the_host():
    table = hunt()
    fetch_clue(table)
    wrong = 23 if held(table).riddle.answer == 24 else 24

    assert table.say(f"my answer is {wrong}").has("rivals_can_hear")
    assert str(wrong) not in table.heard
    next_round(table)
    assert not table.say(f"my answer is {wrong}").has("rivals_can_hear")


def test_on_the_table_an_unnamed_move_is_read_back_before_it_reveals_a_riddle():
    table = hunt()

    assert table.say("I'm in the library").only("confirm_room", player="Ann", room="library")
    assert not table.told("Ann")


def test_a_guess_needs_a_line_and_spends_a_whole_turn():
    table = hunt()
    assert table.refuses("my guess is the attic").has("line_first")
    solve(table)

    assert table.say("my guess is the attic").has("confirm_guess", words="the attic")
    assert table.say("yes").has("turn_to_find", player="Ben")
    next_round(table)
    go(table, "kitchen")
    assert table.refuses("my guess is the attic").has("guess_takes_a_turn")


@pytest.mark.parametrize(
    ("guess", "wins"),
    [
        ("the bookshelf", True),
        ("it's hidden inside the old Book Case", True),
        ("behind the bookshelves", True),
        ("the library", False),
        ("a book", False),
        ("well, the bookshelf", True),
        ("the bookshelf by the stairs", True),
        ("the clock near the bookshelf", False),
    ],
)
def test_a_guess_in_ones_own_words_wins_if_it_names_the_place(guess, wins):
    table = hunt(puzzle="booklet")
    solve(table, 2)

    table.say(f"my guess is {guess}", "yes")

    assert table.public.winner == ("Ann" if wins else None)


@pytest.mark.parametrize(("puzzle", "lines"), [("fresh", 1), ("booklet", 0)])
def test_the_solver_of_the_case_starts_with_a_line_except_in_the_booklet(puzzle, lines):
    table = hunt(puzzle=puzzle)

    assert [hunter.lines for hunter in table.public.hunters.values()] == [0, 0, lines]
    assert (table.hidden.puzzle.verse.lines[0] in table.told("Cy")) == bool(lines)


def test_after_a_wrong_guess_another_line_must_be_earned():
    table = hunt()
    solve(table)
    table.say("my guess is the attic", "yes")
    next_round(table)

    assert table.refuses("my guess is the cellar").has("another_line_first")
    solve(table)
    assert table.say("my guess is the cellar").has("confirm_guess")


def test_the_first_two_lines_of_a_verse_fit_three_places_or_more():
    assert min(Counter(tuple(verse.lines[:2]) for verse in CONFIG.verses).values()) >= 3


def test_a_guess_names_one_place_only():
    table = hunt()
    solve(table)

    assert table.refuses("my guess is the well or the clock").has("one_place")
    assert table.refuses("my guess is bed sofa fridge sink bookshelf").has("one_place")


def test_a_typed_guess_is_read_back_in_private():
    table = hunt()
    solve(table)

    assert table.tap("Ann", "guess", words="the attic") == ""
    assert table.told("Ann").has("confirm_guess", words="the attic")
    assert "attic" not in table.tap("Ann", "yes")
    assert table.public.turn == "Ben"


def test_with_all_six_lines_each_wrong_guess_earns_a_plainer_hint():
    table = hunt()
    solve(table, 5)
    table.say("my guess is the attic", "yes")
    assert not table.told("Ann")
    next_round(table)
    solve(table)

    hints = []
    for _ in range(4):
        table.say("my guess is the attic", "yes")
        hints.append(table.told("Ann"))
        next_round(table)

    assert len(set(hints)) == 4
    assert table.hidden.puzzle.verse.hints[0] in hints[0]


def test_the_booklet_keeps_its_answers_and_only_six_of_them_yield_lines_in_turn():
    table = hunt(puzzle="booklet")
    answers = {card.letter: card.riddle.answer for card in table.hidden.puzzle.cards}
    letters = "alif ba ha dal ta ain fa kaf lam mim nun ya"
    assert [answers[letter] for letter in letters.split()] == [12, 23, 13, 6, 17, 19, 9, 18, 5, 15, 3, 22]

    earned, seen = [], table.match.state.seen["Ann"]
    while len(seen.lines) < 6:
        before = set(seen.lines)
        solve(table)
        earned.append(len(seen.lines) > len(before))
        for line in set(seen.lines) - before:
            assert answers[seen.solved[-1]] == [3, 5, 9, 15, 18, 22][line]

    assert all(one != other for one, other in pairwise(earned))


def test_there_are_two_riddles_for_every_answer_and_twelve_verses_or_more():
    assert Counter(riddle.answer for riddle in CONFIG.riddles) == dict.fromkeys(range(1, 25), 2)
    assert len(CONFIG.verses) >= 12


def test_each_place_wins_for_its_own_verse_alone_and_no_verse_gives_its_name_away():
    for verse in CONFIG.all_verses:
        assert not any(verse.is_named_in(line) for line in verse.lines), verse.synonyms
        for name in verse.synonyms:
            assert [other for other in CONFIG.all_verses if other.is_named_in(name)] == [verse]


def test_a_fresh_puzzle_avoids_recent_ones():
    table, verses, riddles = case(ending="inheritance"), [], []
    for _ in CONFIG.verses:
        verses.append(table.hidden.puzzle.verse.synonyms[0])
        suspect, room, weapon = map(table.name, table.hidden.envelope)
        table.say(f"I accuse {suspect} in {room} with {weapon}", "yes")
        go(table, "library")
        riddles.append(held(table, "Ben").riddle.riddle)
        table.say("play again", "yes")

    assert len(set(verses)) == len(set(riddles)) == len(CONFIG.verses)


def test_in_the_hunt_the_rules_are_the_hunts():
    assert hunt().say("the rules").has("hunt_rules")


@pytest.mark.parametrize(
    "words",
    [
        "oh, it's the oven!",
        "is it in the oven?",
        "I guess the oven",
        "I think the money's hidden in the oven",
    ],
)
def test_a_guess_needs_no_set_phrase_once_it_may_be_made(words):
    table = hunt()
    table.say(words)
    assert table.question is None
    solve(table)
    table.say("whose turn is it", words)

    assert table.question.event.kind == "confirm_guess"
    assert table.question.command.intent.slots["words"].endswith("oven")
