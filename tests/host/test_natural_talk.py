"""People who have read nothing: politeness, second thoughts, chains, half commands and names."""

import json
import re

import pytest

from tests.support.program import play, run
from tests.support.table import Table
from voice_host.core.errors import BadInput
from voice_host.core.intents import Verdict
from voice_host.games import GAMES
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.language.understanding import understand_typed
from voice_host.storage.folders import grammar_documents

ACCUSATION = "I accuse Pak Tani in the library with the axe"


def position(table):
    return table.match.kit.pack(table.match.state)


def at(game, *before, board="hosted"):
    table = Table(game, "Ann,Ben,Cy" if board == "table" else "Ann,Ben", board, seed=3, bots=None)
    for line in before:
        table.type(line)
    return table


def pieces(table):
    return [table.name(piece) for piece in table.public.furnished[table.public.places["Ann"]].furniture]


@pytest.mark.parametrize("how", ["say", "type"])
@pytest.mark.parametrize(
    ("game", "before", "said", "set_phrases"),
    [
        ("tharong", [], "um, could I just throw the dice please", ["roll"]),
        ("tharong", ["roll"], "I'd like to, I'd like to head over to the living room", ["living room"]),
        ("tharong", ["roll"], "the lounge", ["living room"]),
        (
            "tharong",
            ["roll", "living room"],
            "Let's say the cook in the living room with the axe.",
            ["I suggest the cook with the axe"],
        ),
        ("tharong", [], "Can you roll for me?", ["roll"]),
        ("hidden-toys", [], "Could you roll for me?", ["roll"]),
        ("tharong", ["roll"], "the kitchen, no, sorry, the living room", ["living room"]),
        ("tharong", [], "roll and then take me to the living room", ["roll", "living room"]),
        ("mansion", [], "let's step into room twelve, no, eleven", ["room 11"]),
        ("mansion", [], "I'll go in too", ["room 11"]),
        ("hidden-toys", [], "can I shake the dice now", ["roll"]),
    ],
)
def test_ordinary_words_do_what_the_set_phrase_does(how, game, before, said, set_phrases):
    table, start = at(game, *before), position(at(game, *before))

    getattr(table, how)(said)

    assert position(table) == position(at(game, *before, *set_phrases)) != start


@pytest.mark.parametrize("words", ["yes, I'm positive", "absolutely", "go for it", "yeah, I am"])
def test_any_yes_makes_the_accusation(words):
    table = at("tharong", ACCUSATION)

    table.say(words)

    assert table.public.out or table.public.over


@pytest.mark.parametrize("words", ["yeah, no", "yes, no", "not really", "no, yes", "yes, but wait", "nah"])
def test_a_mixed_answer_makes_no_accusation(words):
    table = at("tharong", ACCUSATION)
    before = position(table)

    assert table.type(words)
    assert position(table) == before


@pytest.mark.parametrize(
    "words", ["are you quite sure, Ann", "you sure about that", "good for you, Ann", "oh yeah?"]
)
def test_a_friends_remark_makes_no_accusation(words):
    table = at("tharong", ACCUSATION)
    before = position(table)

    table.say(words)

    assert position(table) == before


def test_a_player_may_think_before_answering():
    table = at("tharong", ACCUSATION)

    assert table.say("ooh, let me have a think").only("take_your_time")
    assert table.question.command.intent.name == "accuse"


@pytest.mark.parametrize("words", ["I won't search {}", "I won't end my turn", "search {}, no"])
def test_a_move_that_is_denied_or_withdrawn_is_not_played(words):
    table = at("mansion", "room 11")
    before = position(table)

    table.type(words.format(pieces(table)[0]))

    assert position(table) == before


def test_a_chain_stops_at_the_turns_end_and_says_what_it_left():
    table = at("mansion")
    first, second = pieces(at("mansion", "room 11"))[:2]
    twin = at("mansion", "room 11", f"search {first}", f"search {second}")

    heard = table.type(f"go to room eleven and search {first} and then {second} and then go to room twelve")

    assert position(table) == position(twin)
    assert heard.has("left_undone", sayings=['"room twelve"'])


def test_a_chain_stops_at_a_refusal():
    table = at("tharong")

    heard = table.type("suggest the farmer with the rope and then roll")

    assert position(table) == position(at("tharong"))
    assert heard.has("left_undone")


def test_a_correction_is_never_the_next_players_move():
    first, second, third = pieces(at("mansion", "room 11"))[:3]
    table = at("mansion", "room 11", f"search {first}", f"search {second}")
    assert table.public.turn == "Ben"
    before = position(table)

    assert table.say(f"no, I said {third}").has("too_late_to_correct")
    assert position(table) == before


def test_a_harmless_move_is_corrected_in_the_next_sentence():
    table = at("tharong", "roll")
    near, far = (move.slots["room"] for move in table.answer.expectation.legal[:2])
    table.say(f"go to {table.name(near)}")

    table.say(f"no, I meant {table.name(far)}")

    assert position(table) == position(at("tharong", "roll", f"go to {table.name(far)}"))


def test_half_a_suggestion_outlasts_a_long_think_and_only_the_rest_is_asked():
    table = at("tharong", "roll", "living room")

    assert table.say("I suggest the farmer with the").has("which_weapon")
    table.silence(60)
    table.say("I think it was the rope")

    assert position(table) == position(
        at("tharong", "roll", "living room", "I suggest Pak Tani with the rope")
    )


def test_a_suggestion_of_bare_names_is_not_lost():
    table = at("tharong", "roll", "living room", "the cook and the rope", "done")

    assert "suggested" in [said.event.kind for said in table.everything]


def test_a_name_that_fits_two_rooms_is_asked_about():
    table = at("tharong", board="table")

    assert table.type("I suggest the farmer with the rope in the bedroom").only(
        "which_of", options=["bedroom-1", "bedroom-2"]
    )
    table.say("the second one")

    assert table.question.command.intent.slots["room"] == "bedroom-2"


def test_an_unknown_value_is_named_and_the_rest_is_kept():
    table = at("tharong", "roll", "living room")

    heard = table.type("I suggest the farmer with the candlestick")

    assert heard.kinds == ["unknown_name", "which_of"]
    assert heard.has("unknown_name", words="a candlestick")
    assert "rope" in heard.facts("which_of")["options"]
    assert table.question.slot == "weapon"


@pytest.mark.parametrize("game", GAMES)
def test_the_example_for_a_puzzled_player_is_never_an_accusation(game):
    table = at(game)
    for _ in range(40):
        if table.public.over:
            break
        heard = table.type("spoon badger dishwasher")
        assert heard.has("not_understood_try") or heard.has("not_understood")
        assert "accuse" not in "".join(re.findall(r'"(.*?)"', heard))
        table.type(table.next_words())


def test_the_host_speaks_up_once_after_two_tries():
    table = at("tharong", "roll")

    answers = [table.say("can I throw the dice") for _ in range(4)]

    assert [bool(answer) for answer in answers] == [False, True, False, False]


def test_a_question_does_not_lose_the_secret_that_waits_for_its_searcher():
    table = next(
        table
        for seed in range(100)
        for table in [Table("mansion", "Ann,Ben", "table", seed=seed)]
        for piece in [table.say("room 11") and table.hidden.rooms[11].furniture[0]]
        if table.say(str(piece)).has("who_searched")
    )

    assert table.type("Ann, what do I know").kinds[-1] == "who_searched"
    table.type("Ben")
    assert table.told("Ben")


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("it's me, Priya, and my brother Omar", ["Priya", "Omar"]),
        ("so that'll be Priya and Tim, sorry, Omar", ["Priya", "Omar"]),
        ("only Priya and Omar this time, Nana isn't playing", ["Priya", "Omar"]),
        ("Dee, Dr. Okoro and J.P.", ["Dee", "Dr. Okoro", "J.P."]),
        ("we've got Grandma Jo and little Will tonight", ["Grandma Jo", "Will"]),
    ],
)
def test_names_are_taken_out_of_a_sentence(said, names):
    table = Table()

    assert table.say("tharong", "no", said).has("names_right", names=names)


def test_a_question_to_a_friend_is_no_yes_in_the_lobby():
    assert Table().say("tharong", "Mum, have we got the box") == ""


@pytest.mark.parametrize(
    "said",
    ["hang on a second", "can you say that again", "are there any crisps", "where did I put my glasses"],
)
def test_talk_in_the_lobby_seats_nobody(said):
    table = Table()

    table.say("tharong", "no", said)

    assert "dictation" in table.answer.expectation.awaiting
    assert table.screen.players == ()


def test_the_same_people_need_not_be_named_again():
    table = at("tharong", "new game", "yes", "mansion", "no")

    table.say("same as last time", "yes")

    assert table.public.players[:2] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("name", "said", "intent", "slots"),
    [
        ("Osman", "I suggest Osman with the rope", "suggest", {"suspect", "weapon"}),
        ("Cook", "I suggest the cook with the rope", "suggest", {"suspect", "weapon"}),
        ("Cook", "where is Cook", "where_am_i", {"other"}),
        ("Help", "help", "help", set()),
        ("Help", "where is Help", "where_am_i", {"other"}),
        ("Six", "the answer is six", "solve", {"number"}),
        ("Six", "Six's cards", "cards", {"player"}),
    ],
)
def test_a_players_name_takes_no_word_away(name, said, intent, slots):
    table = Table()
    assert table.say("tharong", "no", f"{name} and Ben").has("names_right", names=[name, "Ben"])
    table.say("yes", "yes", "start")

    reading = understand_typed(said, table.grammar, table.answer.expectation)

    assert (reading.intent.name, set(reading.intent.slots)) == (intent, slots)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_host_quotes_is_understood(game):
    table, quoted = at(game), 0
    for _ in range(30):
        if table.public.over:
            break
        for question in ("help", "what can I say"):
            for words in re.findall(r'"([^"]+)"', table.type(question)):
                quoted += 1
                assert understand_typed(words, table.grammar, table.answer.expectation).verdict is Verdict.ACT
        table.type(table.next_words())
    assert quoted


def test_with_no_encoder_a_typed_game_says_so_once_and_knows_its_set_phrases(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))

    said = play("tharong", "--players", "Ann", "--seed", "3", typed="wibble wobble\nroll\n")

    assert (said.stdout + said.stderr).count("only my set phrases") == 1
    assert "the living room" in said.stdout
    assert not list(tmp_path.iterdir())


def test_a_players_own_examples_teach_a_new_wording(home):
    def intent():
        heard = run("hear", "--game", "mansion", "--text", typed="I'll frisk the sofa\n")
        return json.loads(heard.stdout)["intent"]

    assert intent() is None
    (home / "grammars").mkdir()
    (home / "grammars" / "mansion.yaml").write_text('examples:\n  Search: ["<will> frisk the {furniture}"]')

    assert intent() == "search"


@pytest.mark.parametrize(
    ("examples", "words"),
    [
        ('{serch: ["rob the {furniture}"]}', "did you mean 'search'?"),
        ('{search: ["rob the {furnitur}"]}', "did you mean '{furniture}'?"),
        ('{search: ["(rob the {furniture}"]}', "bracket"),
    ],
)
def test_a_slip_in_a_players_examples_is_named(home, examples, words):
    (home / "grammars").mkdir()
    (home / "grammars" / "mansion.yaml").write_text(f"examples: {examples}")

    with pytest.raises(BadInput, match=re.escape(words)):
        grammar_documents("mansion")


@pytest.mark.parametrize(
    ("words", "kind", "facts"),
    [
        (
            "I know who did it! It was the cook, in the library, with the rope",
            "confirm_accusation",
            {"player": "Ann", "suspect": "mak-minah"},
        ),
        ("oops, I didn't mean the living room, can I take that back", "undone", {}),
        ("the little one's bored, can we play Hidden Toys instead", "confirm_new_game", {}),
        ("Ben has to take a call, carry on without him for a bit", "confirm_leaving", {"name": "Ben"}),
        ("Grandad's just arrived, can he play?", "offer_seat", {"name": "Grandad"}),
        ("can we go back to the Mansion game from yesterday", "no_earlier_game", {}),
    ],
)
def test_a_command_is_found_beside_the_remark_that_leads_up_to_it(words, kind, facts):
    assert at("tharong", "roll", "living room").type(words).has(kind, **facts)


@pytest.mark.parametrize("words", ["carry on from last night", "continue the saved Tharong game"])
def test_the_game_on_offer_can_be_asked_for(words):
    table = Table(started=Started(Plan(), saved=at("tharong", "roll").answer.game))

    assert table.say(words).has("welcome_back", title="Tharong")


def test_the_winner_of_a_talk_may_steal_the_card_as_well_as_take_it():
    table = Table("mansion", "Ann,Ben", seed=1)
    while not table.public.may_take_from:
        table.type(table.next_words("normal"))
    player, (card, other) = table.public.actor, table.public.takes()[0]
    held = table.public.hands[player].count(card)
    table.say(f"I want to steal {table.name(card)} from {other}")

    assert table.public.hands[player].count(card) == held + 1


def test_a_remark_that_holds_only_a_rooms_name_moves_nobody():
    table = at("tharong", "roll")
    before = position(table)
    table.say("He was in the dining room.")

    assert position(table) == before
