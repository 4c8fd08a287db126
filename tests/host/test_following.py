"""The host follows the conversation: it explains itself, rules on a move, and knows what "that" is."""

import re
from pathlib import Path

import pytest

import voice_host.games
from tests.games.test_tharong_case import case
from tests.games.test_tharong_hunt import hunt
from tests.host.test_records import LOBBIES, after_a_secret, in_a_room, then
from tests.support.table import Table, known_kinds, shelf
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games.events import secret
from voice_host.games.tharong.hunt_state import HeldRiddle
from voice_host.language.own_words.name_lists import correction_in, could_be_names


def give(table, name, /, *rest, verdict=Verdict.ACT, **slots):
    return table.handle(Reading(name, verdict, Intent(name, slots), then=rest))


def cross_off(card):
    return Intent("mark", {"card": card, "sign": "no"})


def marks(table):
    return {player: signs for player, signs in table.answer.game.dialogue.marks.items() if signs}


def in_the_mansion():
    return then(Table("mansion"), "room 11")


# What does that mean?


@pytest.mark.parametrize("stage", LOBBIES)
def test_every_lobby_question_is_explained_and_put_again(stage):
    table = then(Table(), *LOBBIES[stage])
    status = table.screen.status

    meaning, question = give(table, "explain").kinds

    assert meaning.startswith("means_")
    assert question in shelf().lobby.script.explains[meaning]
    assert table.screen.status == status


@pytest.mark.parametrize(
    ("game", "folders"),
    [("tharong", "tharong whodunit"), ("mansion", "mansion"), ("hidden-toys", "hidden_toys")],
)
def test_every_refusal_of_the_rules_has_an_explanation(game, folders):
    root = Path(voice_host.games.__file__).parent
    code = "".join(file.read_text() for folder in folders.split() for file in (root / folder).rglob("*.py"))
    explained = {kind for kinds in shelf().kits[game].language.script.explains.values() for kind in kinds}

    assert set(re.findall(r'Refusal\(\s*"(\w+)"', code)) <= explained <= known_kinds()


def test_why_not_explains_the_refusal():
    table = in_a_room()
    assert give(table, "suggest", suspect="pak-tani", room="kitchen", weapon="hoe").has("wrong_room")

    assert give(table, "explain").only("rule_suggest")


def test_a_secret_is_explained_in_secret_and_its_public_part_aloud():
    table = after_a_secret()

    assert give(table, "explain").kinds == ["means_passing", "check_phone"]
    assert table.told("Ann").kinds == ["status_ruled-out"]


def test_another_player_hears_only_the_public_part_explained():
    table = after_a_secret()

    assert give(table, "explain", player="Cy").only("means_passing")
    assert not table.told("Cy")


# Am I allowed to?


def test_a_question_about_a_move_is_answered_truly_and_plays_nothing():
    table = in_the_mansion()
    before = table.match.kit.pack(table.match.state)
    near = next(move for move in table.match.legal_actions("Ann") if move.name == "move")

    assert give(table, "may_i", move="move", **near.slots).has("may_do")
    assert give(table, "may_i", move="move", number=11).kinds == ["may_not", "already_there"]
    assert give(table, "may_i", move="search").has("may_begin")
    assert give(table, "may_i", move="search", player="Ben").has("out_of_turn")
    assert give(table, "may_i", move="hint").has("may_ask")
    assert give(table, "may_i", move="undo").has("rule_undo")
    assert give(table, "may_i", move="dance").has("you_can_say")
    assert table.match.kit.pack(table.match.state) == before


def test_a_room_out_of_reach_may_be_headed_for():
    table = case("hosted")
    assert give(table, "may_i", move="move", room="kitchen").has("may_after_roll")
    table.say("roll")
    table.public.roll = 0

    assert give(table, "may_i", move="move", room="kitchen").has("may_fall_short")


# Chains


def test_a_chain_of_marks_sends_its_asker_to_the_phone_once_and_the_question_comes_last():
    table = then(case("hosted"), "roll")
    prompt = table.heard.kinds[-1]

    give(table, "mark", cross_off("nonsense"), cross_off("hoe"), card="dagger", sign="no")
    heard = table.say("Ann")

    assert heard.kinds == ["not_in_notebook", "check_phone", prompt]
    assert marks(table) == {"Ann": {"dagger": "no", "hoe": "no"}}


def test_a_name_after_a_chain_takes_all_of_it():
    table = case("hosted")
    give(table, "mark", cross_off("hammer"), card="knife", sign="no")

    assert give(table, "answer", player="Ben").only("check_phone", names=["Ben"])
    assert marks(table) == {"Ben": {"knife": "no", "hammer": "no"}}


def test_a_question_that_was_open_before_does_not_stop_a_chain():
    table = Table("tharong", "Ann", bots=2)
    give(table, "accuse", suspect="pak-tani", room="kitchen", weapon="hoe")

    heard = give(table, "who_is", Intent("who_is", {"other": "Dorothy"}), other="Hazel")

    assert heard.kinds == ["bot_is", "bot_is", "confirm_accusation"]


# What was last mentioned


def test_that_is_the_card_just_shown():
    table = after_a_secret()
    card = table.told("Ann").facts("was_shown")["card"]

    assert give(table, "mark", sign="no").only("whose_notebook")
    assert table.say("Ann").only("check_phone")
    assert marks(table) == {"Ann": {card: "no"}}
    give(table, "why")
    assert table.told("Ann").has("status_ruled-out", card=card)
    give(table, "who_has")
    assert table.told("Ann").has("held_by", card=card)


def test_that_is_never_anothers_secret():
    table = after_a_secret()
    give(table, "mark", sign="no")

    assert give(table, "answer", player="Cy").only("which_one_meant")
    assert not marks(table)
    give(table, "answer", weapon="hoe")
    assert marks(table) == {"Cy": {"hoe": "no"}}


def test_a_public_answer_about_a_secret_card_is_given_in_secret():
    table = in_the_mansion()
    table.host._table.conversation.say(secret("Ann", "needs", about=["map"]))

    assert give(table, "who_has").only("check_phone")
    assert table.told("Ann").has("in_the_deck", card="map")


def test_the_codes_are_those_of_the_room_last_described():
    table = in_the_mansion()

    codes = [event.facts["number"] for event in give(table, "code").events]

    assert codes == table.public.furnished[11].furniture


def test_a_suspect_is_as_far_as_their_room_if_they_have_one():
    table = Table("tharong", "Ann", bots=2, rules=["interviews"])

    assert give(table, "how_far", suspect="pak-tani").has(
        "steps_away", room=table.public.witnesses["pak-tani"]
    )
    assert give(case("hosted"), "how_far", suspect="pak-tani").only("suspects_have_no_pawn")


# The obvious first step


@pytest.mark.parametrize(
    ("game", "slot", "arrival"), [("tharong", "room", "entered"), ("hidden-toys", "place", "landed")]
)
def test_a_move_before_the_roll_rolls_and_goes_on_only_if_in_reach(game, slot, arrival):
    outcomes = set()
    for seed in range(12):
        table = Table(game, seed=seed)
        player = table.public.turn
        heard = give(table, "move", **{slot: {"room": "bedroom-1", "place": "mailbox"}[slot]})
        outcomes.add(arrived := heard.has(arrival))
        assert table.said[0].cue == "dice"
        assert arrived or (table.public.turn, heard.kinds[-1]) == (player, table.match.prompt.event.kind)
        assert not heard.has("walked")

    assert outcomes == {True, False}


def test_a_doubtful_move_rolls_nothing():
    assert give(case("hosted"), "move", verdict=Verdict.CONFIRM, room="kitchen").only("did_you_say")


def test_toward_my_clue_heads_for_its_room_and_no_refusal_names_it():
    table = hunt("hosted")
    player = table.public.turn
    assert give(table, "move", toward="clue").only("no_clue_to_fetch")
    table.say("roll")
    table.match.state.seen[player].riddle = HeldRiddle("A", "Why?", "kitchen")
    table.public.roll = 0

    assert give(table, "move", toward="clue").has("walked", room="kitchen")
    assert "kitchen" not in give(table, "move", toward="clue", player=player)


@pytest.mark.parametrize(
    ("slots", "level"), [({"number": 20}, 2), ({"number": 10, "unit": "percent"}, 1), ({"number": 10}, 10)]
)
def test_a_volume_may_be_a_percentage(slots, level):
    assert give(Table(), "volume", **slots).has("volume_set", count=level)


def test_what_is_not_understood_gets_the_question_again_and_then_examples():
    table = then(case("hosted"), "roll")
    prompt, mumble = table.heard.kinds[-1], Reading("flibble", Verdict.IGNORE, addressed=True)

    assert table.handle(mumble).kinds == ["not_understood_try", prompt]
    assert table.handle(mumble).kinds == ["not_understood_try", "you_can_say"]


# Names


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("I just told you, Priya and Tom", "Priya Tom"),
        ("i just told you, priya and tom", "Priya Tom"),
        ("this one here is Max", "Max"),
        ("this one here is max", "Max"),
        ("Carol first, then Dave, if that's okay", "Carol Dave"),
        ("Carol first, then Dave, if that's convenient", "Carol Dave"),
        ("Nobody but Jo and me, I'm Sam", "Jo Sam"),
        ("then there's Karen, she's on my left", "Karen"),
        ("Ann, Ben and oluwaseun", "Ann Ben Oluwaseun"),
        ("Will, May, Mark and Mummy", "Will May Mark Mummy"),
        ("will first, then red and blue", "Will Red Blue"),
    ],
)
def test_the_talk_around_names_seats_nobody(words, names):
    table = then(Table(), "mansion", "no")

    assert could_be_names(words, table.grammar.examples.ordinary)
    assert give(table, "answer", words=words).only("names_right", names=names.split())


@pytest.mark.parametrize(
    ("words", "correction"),
    [
        ("no, Tom not Tim", ("Tim", "Tom")),
        ("it's Sian, not Sean", ("Sean", "Sian")),
        ("not Carl, Carol", ("Carl", "Carol")),
        ("it isn't Tim, it's Priya", ("Tim", "Priya")),
        ("no, it's Karol", ("Carl", "Karol")),
        ("no, it's Priya", None),
        ("no, that's wrong", None),
        ("Tim, not Sean", None),
        ("no, Tom and Sian", None),
        ("Tom", None),
    ],
)
def test_a_correction_names_the_wrong_name_and_the_right_one(words, correction):
    assert correction_in(words, ["Tim", "Sean", "Carl"]) == correction


def test_one_name_is_corrected_alone():
    table = then(Table(), "mansion", "no", "Ann, Tim and Cy")

    assert give(table, "rename", old="Tim", words="tom").only("names_right", names=["Ann", "Tom", "Cy"])
    assert give(table, "rename", old="Tom", words="Anne").has("needs_nickname")
    assert give(table, "rename", old="Zed", words="Di").has("not_on_the_list", names=["Ann", "Tom", "Cy"])
