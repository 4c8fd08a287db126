"""What a phone is offered: only what its seat may do now, under the question that it answers."""

import pytest

from tests.support.table import Table, wording
from voice_host.core.intents import Intent
from voice_host.games import GAMES
from voice_host.host.pages.controls import offers

CASE = ("suspect", "room", "weapon")


def labels(table, player):
    return [control.label for control in table.phone(player).moves]


def solution(table):
    return dict(zip(CASE, table.hidden.envelope, strict=True))


def pieces(table, holds, *, asking=False):
    """Each with its room, where no key is needed."""
    hidden = table.hidden
    return [
        (piece, number)
        for number, room in hidden.rooms.items()
        for piece in room.furniture
        if hidden.contents[piece].holds == holds and bool(hidden.contents[piece].cards) == asking
        if number not in hidden.locked
    ]


@pytest.mark.parametrize("game", GAMES)
def test_through_a_whole_game_only_the_seat_at_play_is_offered_a_move_and_it_can_always_go_on(game):
    table = Table(game, ending="case") if game == "tharong" else Table(game)
    while not table.public.over:
        player, match = table.public.actor, table.match
        assert [other for other in table.public.players if table.phone(other).moves] == [player]
        page = table.phone(player)
        move = Intent("yes") if page.question else match.resolve(player, match.advice(player, "expert"))
        assert offers(page.moves, move)
        table.tap(player, move.name, **move.slots)
        assert match.moves < 600

    assert {tuple(labels(table, player)) for player in table.public.players} == {("Play again", "New game")}
    assert table.screen.ending.result == wording("winner", player=table.public.winner)


def test_a_half_made_move_is_its_players_to_finish_by_the_buttons_under_its_question():
    table = Table("tharong", board="table")
    table.say("I'm in the kitchen", "I suggest the farmer")
    ann, ben = table.phone("Ann"), table.phone("Ben")

    assert (ben.moves, ben.prompt) == ((), None)
    assert ann.prompt.text == wording("which_weapon", "tharong")
    assert {"Rope", "Never mind"} <= set(labels(table, "Ann"))
    assert table.tap("Ben", "accuse", **solution(table)) == ""
    assert table.tap("Ann", "answer", weapon="rope").has("confirm_suggestion", weapon="rope")


@pytest.mark.parametrize(
    ("board", "moves"),
    [("table", []), ("table", ["I'm in the kitchen"]), ("hosted", ["roll", "living room"])],
)
def test_the_player_whom_the_next_phone_waits_for_is_told_which_button_ends_the_turn(board, moves):
    table = Table("tharong", board=board)
    table.say(*moves)

    assert table.phone("Ann").prompt.text.endswith(wording("how_to_finish", label="End my turn"))
    assert "End my turn" in labels(table, "Ann")
    assert table.phone("Ben").prompt is None


@pytest.mark.parametrize(
    ("players", "bots", "words"),
    [
        *(("Ann,Ben,Cy", 0, words) for words in ("roll", "done", "skip Ann's turn", "roll for Ben", "undo")),
        ("Ann,Ben", 1, "roll"),
    ],
)
def test_a_private_accusation_that_the_table_overtakes_is_not_dropped_in_silence(players, bots, words):
    table = Table("tharong", players, bots=bots)
    last = players.split(",")[-1] if bots else "Ann"
    for _ in range(6 if bots else 2):
        table.type(table.next_words())
    table.write(last, "I accuse Pak Tani")

    heard = table.say(words)

    assert table.told(last).has("dropped", words="accuse Pak Tani")
    assert not heard.has("dropped")
    assert not table.phone(last).question


@pytest.mark.parametrize("aloud", [False, True])
def test_a_waiting_players_setting_leaves_a_half_made_move_as_it_was(aloud):
    table = Table("tharong", board="table")
    if aloud:
        table.say("I accuse the farmer in the kitchen")
    else:
        table.tap("Ann", "accuse", **solution(table))
    before = table.phone("Ann")
    heard = table.tap("Ben", "choose_cards", chooser="player")

    assert before.prompt
    assert table.phone("Ann") == before
    assert (heard.kinds[-1:] == ["which_weapon"]) == aloud


def test_undo_is_offered_for_ones_own_move_and_never_for_anothers():
    table = Table("mansion", "Ann,Ben")
    table.tap("Ann", "move", number=11)
    table.tap("Ann", "end_turn")
    assert "Undo" not in labels(table, "Ben")

    table.tap("Ben", "move", number=11)
    assert "Undo" in labels(table, "Ben")


def test_with_no_turns_a_question_for_one_player_holds_the_other_phones():
    table = Table("mansion", "Ann,Ben", "table")
    piece, room = pieces(table, "money", asking=True)[0]
    table.tap("Ben", "move", number=room)
    table.tap("Ben", "search", furniture=piece)

    assert (labels(table, "Ann"), labels(table, "Ben")) == ([], ["Yes", "No"])
    item = table.hidden.contents[piece].cards[0]
    assert table.phone("Ben").prompt.text == wording("have_item", "mansion", card=item)
    table.tap("Ben", "no")
    assert labels(table, "Ann") == labels(table, "Ben") != []


def test_a_pause_sets_a_read_back_aside_and_resuming_brings_it_back():
    table = Table("tharong", board="table")
    table.tap("Ann", "accuse", **solution(table))
    asked = table.phone("Ann").prompt
    table.tap("Ben", "pause")
    assert (labels(table, "Ann"), table.phone("Ann").prompt) == (["Resume"], None)

    table.tap("Ben", "resume")
    assert (labels(table, "Ann"), table.phone("Ann").prompt) == (["Yes", "No"], asked)


def test_a_secret_of_several_lines_is_heard_again_whole_and_without_the_one_before():
    table = Table("tharong", board="table")
    table.tap("Ann", "cards")
    before = len(table.phone("Ann").secrets)
    table.tap("Ann", "whats_left")
    page = table.phone("Ann")

    assert page.last_secret_lines == len(page.secrets) - before > 1


def test_a_second_yes_after_the_winning_one_starts_nothing():
    table = Table("tharong", board="table", ending="case")
    table.tap("Ann", "accuse", **solution(table))
    table.tap("Ann", "yes")
    table.tap("Ann", "yes")

    assert table.public.winner == "Ann"
    assert set(table.screen.ending.solution.about) == set(table.hidden.envelope)
    table.tap("Ben", "play_again")
    assert table.screen.ending is None


def test_the_ending_keeps_a_solution_that_the_table_has_not_asked_to_hear():
    table = Table("tharong", board="table")
    for player in table.public.players:
        table.tap(player, "accuse", **solution(table) | {"suspect": table.hidden.hands["Ann"][0]})
        table.tap(player, "yes")
        assert wording("accused_wrongly", "tharong", player=player) in table.phone(player).verdict.text

    assert (table.screen.ending.result, table.screen.ending.solution) == (wording("no_winner"), None)
    assert table.phone("Ann").prompt.text == wording("want_solution")
    table.tap("Ann", "yes")
    assert table.screen.ending.solution


@pytest.mark.parametrize("most_buttons", [9, 3], ids=["few rooms", "more than fit"])
def test_a_room_that_the_roll_does_not_reach_says_how_far_short_it_falls(most_buttons, monkeypatch):
    monkeypatch.setattr("voice_host.host.pages.controls.BUTTONS", most_buttons)
    table = Table("tharong", seed=5)
    player = table.public.turn
    table.tap(player, "roll")
    walks = {
        move.intent.slots["room"]: move for move in table.phone(player).moves if move.intent.name == "move"
    }
    reached = {room for room, move in walks.items() if not move.falls_short}
    far = next(move for move in walks.values() if move.falls_short)

    assert reached == {place.id for place in table.screen.board.places if place.in_reach} != set()
    assert far.label.startswith("Toward")
    table.tap(player, "move", **far.intent.slots)
    assert table.public.rooms[player] is None
    assert far.note == wording("steps_short", "tharong", count=table.said[0].event.facts["count"])


def test_a_childs_button_says_whether_it_ends_in_a_peek():
    table, kinds = Table("hidden-toys"), set()
    while len(kinds) < 2:
        player = table.public.turn
        move = next(move for move in table.phone(player).moves if "pavilion" not in move.label)
        lit = {place.id for place in table.screen.board.places if place.in_reach}
        table.tap(player, move.intent.name, **move.intent.slots)
        if move.intent.name == "move":
            assert move.falls_short == (not table.told(player))
            assert str(table.public.space_of(player)) in lit
            kinds.add(move.falls_short)
        assert table.match.moves < 200


def test_a_numbered_card_is_named_only_in_the_part_of_its_button_that_waits_for_the_envelope():
    table = Table("tharong", board="table")
    card = table.hidden.hands["Ben"][0]
    table.tap("Ben", "choose_cards", chooser="player")
    table.tap("Ann", "suggest", **solution(table) | {"suspect": card})

    assert labels(table, "Ben") == ["Show card 1", "Show card 2", "Show card 3"]
    (named,) = (move for move in table.phone("Ben").moves if move.secret)
    assert (named.secret.value, named.secret.label) == (card, f"Show {table.name(card)}")
    table.tap("Ben", "show", **named.intent.slots)
    assert table.name(card) in table.told("Ann")


@pytest.mark.parametrize(
    ("holds", "searches", "left_for_others"),
    [("nothing", 1, False), ("public_hint", 1, False), ("clue", 2, False), ("private_hint", 1, True)],
)
def test_a_piece_loses_its_button_once_it_has_nothing_more_for_that_seat(holds, searches, left_for_others):
    table = Table("mansion", "Ann,Ben", "table", seed=5)
    piece, room = pieces(table, holds)[0]
    search = Intent("search", {"furniture": piece})
    table.tap("Ann", "move", number=room)
    for _ in range(searches):
        assert offers(table.phone("Ann").moves, search)
        table.tap("Ann", "search", furniture=piece)

    assert not offers(table.phone("Ann").moves, search)
    assert offers(table.phone("Ben").moves, search) == left_for_others
    assert any(place.emptied for place in table.screen.board.places) != left_for_others
