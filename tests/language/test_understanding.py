"""The three verdicts, on the games' own grammars."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.core.intents import Intent, Verdict

SOFA = Intent("search", {"furniture": 121})
CASE = {"suspect": "pak-tani", "room": "kitchen", "weapon": "rope"}


@pytest.mark.parametrize(
    "text",
    ["Search the sofa.", "um, okay, search the couch please", "Host, I'll search the sofa", "SEARCH  SOFA!"],
)
def test_a_whole_command_is_acted_on_give_or_take_fillers(mansion, text):
    reading = mansion.overhear(text)
    assert (reading.verdict, reading.intent) == (Verdict.ACT, SOFA)


@pytest.mark.parametrize(
    "text",
    [
        "Did you search the sofa?",
        "I bet it's in room twelve",
        "don't search the sofa",
        "you should search the sofa",
        "search the sofa or the bed",
        "it's in room twelve",
        "not room twelve",
        "hello",
        "Thank you.",
        "",
    ],
)
def test_talk_is_ignored(mansion, text):
    reading = mansion.overhear(text)
    assert (reading.verdict, reading.intent, reading.addressed) == (Verdict.IGNORE, None, False)


def test_telling_of_a_move_does_not_make_it(tharong):
    assert tharong.overhear("I suggested Pak Tani in the kitchen with the rope").verdict is not Verdict.ACT


@pytest.mark.parametrize("parts", list(permutations(["Pak Tani", "in the kitchen", "with the rope"])))
def test_a_case_comes_in_any_order(tharong, parts):
    assert tharong.overhear(f"I suggest {' '.join(parts)}").intent == Intent("suggest", CASE)


@pytest.mark.parametrize(
    "text",
    [
        "I suggest Pak Tani in the garage with the rope",
        "I suggest Pak Tani in the ballroom with the rope",
        "I suggest Pak Tani in the drawing room with the rope",
        "I suggest Pak Tani in bedroom three with the rope",
        "I suggest Pak Tani in the kitchen with the pipe",
        "I suggest Colonel Mustard in the kitchen with the rope",
    ],
)
def test_an_unknown_value_is_neither_bent_nor_dropped(tharong, text):
    assert tharong.overhear(text).intent is None
    assert tharong.read(text).intent is None


def test_a_long_command_with_one_unknown_value_deserves_an_answer(tharong):
    assert tharong.overhear("I suggest Pak Tani in the garage with the rope").addressed
    assert not tharong.overhear("go to the shop").addressed
    assert not tharong.overhear("I think Pak Tani in the garage with the rope").addressed


def test_a_slip_in_a_small_word_is_repaired(tharong):
    reading = tharong.overhear("I suggest Pak Tani and the kitchen with the rope")
    assert (reading.verdict, reading.intent) == (Verdict.ACT, Intent("suggest", CASE))


def test_a_doubtful_value_is_confirmed(mansion):
    reading = mansion.overhear("search the soda")
    assert (reading.verdict, reading.intent) == (Verdict.CONFIRM, SOFA)


@pytest.mark.parametrize("text", ["serach the sofa", "seach teh sofa", "search the sofaa", "searchthe sofa"])
def test_typing_slips_are_repaired(mansion, text):
    reading = mansion.read(text)
    assert (reading.verdict, reading.intent) == (Verdict.ACT, SOFA)


@pytest.mark.parametrize(("text", "answer"), [("yes", "yes_no"), ("twelve", "number"), ("Ben", "name")])
def test_a_bare_answer_counts_only_while_awaited(mansion, text, answer):
    assert mansion.overhear(text).verdict is Verdict.IGNORE
    assert mansion.awaiting(answer).overhear(text).verdict is Verdict.ACT


def test_a_required_name_gates_commands_but_not_answers_or_typing(mansion):
    party = mansion.awaiting("yes_no").expecting(name_required=True)
    assert party.overhear("search the sofa").intent is None
    assert party.overhear("Hey host, search the sofa").intent == SOFA
    assert party.read("search the sofa").intent == SOFA
    assert party.overhear("yes").intent == Intent("yes")


def test_nonsense_after_the_hosts_name_deserves_an_answer(mansion):
    reading = mansion.overhear("Um, host, make me a sandwich")
    assert (reading.verdict, reading.addressed) == (Verdict.IGNORE, True)


@pytest.mark.parametrize("text", ["Zoë's cards", "zoes cards", "This is Zoe, my cards", "Zoe\u2019s hand"])
def test_any_command_may_name_its_speaker(tharong, text):
    assert tharong.overhear(text).intent == Intent("cards", {"player": "Zoë"})


@pytest.mark.parametrize("name", ["(Al|Bo)", "{number}", "R2-D2", "O'Neil", "李明", "Mary Jane", "🦊", "Um"])
def test_a_players_name_is_plain_words_whatever_it_holds(tharong, name):
    table = tharong.expecting(names={"player": {name: name}})
    assert table.overhear(f"{name} suggests").intent == Intent("suggest", {"player": name})


def test_dictation_keeps_its_words_as_written_but_loses_to_a_command(mansion):
    lobby = mansion.awaiting("dictation")
    assert lobby.overhear("Um, Ann, Mary Jane and Zoë.").intent.slots == {"words": "Ann, Mary Jane and Zoë"}
    assert lobby.overhear("help").intent == Intent("help")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=40))
def test_any_text_gets_a_verdict_and_only_an_ignored_one_lacks_an_intent(mansion, text):
    reading = mansion.read(text)
    assert (reading.intent is None) == (reading.verdict is Verdict.IGNORE)
