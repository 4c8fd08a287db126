"""People answer the host in sentences with more in them. Each line here stands for its kind."""

import pytest

from benchmarks.talk.lines import TALK, Line
from benchmarks.talk.outcomes import grammar_for, host_at, outcome, position
from tests.support.table import Table, spoken
from voice_host.core.happenings import Typed
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.language import understand

ALONE = "halcyon | just me | yes"
ROLLED, IN_BOAT = f"{ALONE} | roll", f"{ALONE} | roll | the lifeboat"
STUDY = "room eleven"
DINING = f"{STUDY} | room twenty-four | room twenty-three | done"
OWN_BOARD = "mansion | yes | Dave, Linda and Carol | yes | yes | room eleven"
SUGGESTED = "roll | the living room | I suggest the cook with the rope"
ACCUSING = "I accuse the farmer in the library with the axe"


def at(game, before):
    return host_at(game, [line for line in before.split(" | ") if line])


def typed(line, expectation):
    return [Typed(line.said)]


def overheard(line, expectation):
    return [understand(line.said, grammar_for(expectation), expectation)]


@pytest.mark.parametrize(
    ("game", "before", "said", "same_as"),
    [
        # A request or an answer among other words.
        ("lobby", OWN_BOARD, "oh that's easy, twenty three", "room 23"),
        ("lobby", OWN_BOARD, "Dave's up, he's going back to do the easel again", "search the easel"),
        ("tharong", ACCUSING, "nope, Ben's got it", "no"),
        ("lobby", "mansion | no | Ann and Ben", "yep that's us", "yes"),
        ("lobby", "hidden toys | no | Ann and Ben | yes | no", "yes let's have the second chance", "yes"),
        ("tharong", "pause", "right, we're all here again, carry on with the game", "resume"),
        ("tharong", "Ben is leaving | yes", "I'm back", "Ben is back"),
        ("tharong", "I want to accuse", "no wait, not now", "cancel"),
        ("tharong", "", "volume 20 percent", "volume 2"),
        (
            "lobby",
            f"{IN_BOAT} | I suggest Rupert with the hatpin",
            "then that's it, I accuse the doctor in the galley with the hollow book",
            "I accuse the doctor in the galley with the hollow book",
        ),
        (
            "lobby",
            "mansion | no | Ann and Ben | yes",
            "the usual ones are fine, we've never played before",
            "yes",
        ),
        ("lobby", "halcyon", "no, I haven't got a board, it's only me here", "just me"),
        # References.
        ("tharong", "roll | go to the bedroom", "number two", "bedroom two"),
        ("lobby", f"{ROLLED} | where is the doctor", "okay, go there", "the Turkish bath"),
        ("lobby", f"{ROLLED} | how far is the lifeboat", "okay, that one", "the lifeboat"),
        ("mansion", f"{STUDY} | where is the easel", "search it", "search the easel"),
        ("mansion", STUDY, "search the third one", "search the easel"),
        (
            "lobby",
            f"{ALONE} | roll | the wireless office | where were you",
            "it was her, with the hatpin",
            "I suggest Madame Zelda with the hatpin",
        ),
        (
            "tharong",
            SUGGESTED,
            "make that my accusation",
            "I accuse the cook in the living room with the rope",
        ),
        (
            "tharong",
            f"{SUGGESTED} | done | roll | bedroom one",
            "same as Ann's but with the dagger",
            "I suggest the cook with the dagger",
        ),
        ("tharong", "where is Ann", "and Ben?", "where is Ben"),
        ("lobby", f"{ROLLED} | where is the purser", "And the doctor?", "where is the doctor"),
        ("tharong", "roll | how far is the living room", "not the library, that one", "the living room"),
        ("tharong", SUGGESTED, "okay, Ben's turn", "done"),
        # Descriptions.
        ("lobby", ROLLED, "go where the doctor is", "the Turkish bath"),
        ("mansion", f"{STUDY} | room thirty-one | done | {STUDY}", "I'll follow Ann", "room thirty-one"),
        (
            "lobby",
            "hidden toys | yes | Max, Mummy and Gran | yes | yes",
            "I'll look under Mummy's one",
            "look under the red pawn",
        ),
        ("mansion", DINING, "let me check the first chair", "search dining chair one"),
        ("mansion", f"{DINING} | search the chair", "chair one", "search dining chair one"),
        ("mansion", f"{STUDY} | done", "where can I go from here?", "where can I go"),
        # The obvious first step, and words that are no card.
        ("tharong", "", "go to the living room", "roll | the living room"),
        (
            "tharong",
            "roll | the living room",
            "I suggest the cook with the rope at midnight",
            "I suggest the cook with the rope",
        ),
    ],
)
def test_a_reply_does_what_its_plain_command_does(game, before, said, same_as):
    line = Line("", game, tuple(filter(None, before.split(" | "))), said, same_as)

    result = outcome(line, typed)

    assert result.result in ("right", "asked"), result.answer


@pytest.mark.parametrize("hearing", [typed, overheard])
@pytest.mark.parametrize(
    ("game", "before", "said"),
    [
        ("mansion", STUDY, "search anything but the easel"),
        ("mansion", STUDY, "am I allowed to go to room twelve?"),
        ("mansion", STUDY, "I'll search the easel next turn"),
        ("mansion", STUDY, "next turn, I'll search the easel"),
        ("mansion", STUDY, "host, I daren't search the easel"),
        ("mansion", STUDY, "okay let's stop there, who won?"),
        ("mansion", STUDY, "if I were you, I'd search the easel"),
        ("mansion", STUDY, "not the easel, anything else"),
        ("tharong", "roll", "don't come in the living room, I'm in it!"),
        ("lobby", ROLLED, "hold on, how do you know it's the doctor?"),
    ],
)
def test_words_that_only_touch_on_a_move_play_nothing(game, before, said, hearing):
    result = outcome(Line("", game, tuple(before.split(" | ")), said, TALK), hearing)

    assert result.result != "wrong act", result.answer


def test_overheard_a_room_that_was_not_offered_is_asked_about_at_most():
    host, start = at("tharong", "roll")
    assert {"room": "kitchen"} not in start.expectation.offered
    before = position(start)

    for words in ("I'm going to the kitchen", "I'm just going to the kitchen, back in a second"):
        assert (
            position(host.handle(understand(words, grammar_for(start.expectation), start.expectation)))
            == before
        )


@pytest.mark.parametrize(
    ("game", "before", "said", "kinds"),
    [
        ("mansion", STUDY, "okay let's stop there, who won?", ["confirm_quit"]),
        ("mansion", STUDY, "am I allowed to go to room twelve?", ["may_do"]),
        ("mansion", STUDY, "what numbers are those pieces?", ["code_is"] * 3),
        ("lobby", "tharong | just me | yes", "who are Hazel and Dorothy?", ["bot_is"] * 2),
        ("tharong", "", "Ann here, cross off the dagger and the poison", ["marked_no"] * 2),
    ],
)
def test_a_question_gets_its_answer(game, before, said, kinds):
    answer = at(game, before)[0].handle(Typed(said))

    assert [said.event.kind for said in answer.said if said.event.kind in kinds] == kinds


@pytest.mark.parametrize(
    ("game", "before", "said", "fitting"),
    [
        ("tharong", "roll", "the nearest", [{"room": "living-room"}, {"room": "bedroom-2"}]),
        ("mansion", STUDY, "somewhere I haven't been", [{"number": 12}, {"number": 24}, {"number": 31}]),
    ],
)
def test_a_description_that_fits_several_is_asked_about(game, before, said, fitting):
    assert list(at(game, before)[0].handle(Typed(said)).expectation.offered) == fitting


def test_everything_except_a_card_never_marks_that_card():
    table = Table("tharong")

    table.say("cross off everything except the rope")

    assert "rope" not in table.answer.game.dialogue.marks.get(table.public.turn, {})


def test_what_a_private_answer_mentioned_is_no_referent_for_the_table():
    table = Table("tharong")
    player = table.public.turn
    table.say("roll")
    before = table.answer.expectation.mentions

    table.write(player, "my cards")

    assert table.answer.expectation.mentions == before


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("I just told you, Priya and Tom", ["Priya", "Tom"]),
        ("this one here is Max", ["Max"]),
        ("Carol first, then Dave, if that's okay", ["Carol", "Dave"]),
        ("Helen, Pete and Grace", ["Helen", "Pete", "Grace"]),
    ],
)
def test_only_names_are_seated(said, names):
    assert spoken(at("lobby", "mansion | no")[0].handle(Typed(said))).has("names_right", names=names)


@pytest.mark.parametrize(
    "said", ["no, Tom not Tim", "the last one should be Tom", "the third name is Tom", "swap Tim for Tom"]
)
def test_one_wrong_name_is_corrected_alone(said):
    host, _ = at("lobby", "mansion | no | Mary, Dave and Tim")

    assert spoken(host.handle(Typed(said))).has("names_right", names=["Mary", "Dave", "Tom"])


def at_a_fork():
    table = Table("hidden-toys")
    while len(table.answer.expectation.offered) != 2 or "pawn" in table.answer.expectation.offered[0]:
        table.type(table.next_words())
    return table


@pytest.mark.parametrize(("said", "place"), [("I'll take the first one then", 0), ("the second one", 1)])
def test_a_way_is_picked_by_its_place_in_the_hosts_list(said, place):
    table = at_a_fork()
    expectation = table.answer.expectation

    reading = understand(said, table.grammar, expectation, addressed=True)

    assert reading.intent.slots == expectation.offered[place]


def test_a_no_does_not_swallow_the_choice_that_follows_it():
    host, _ = at("tharong", "roll")
    asked = host.handle(Reading("", Verdict.CONFIRM, Intent("move", {"room": "living-room"})))

    reading = understand(
        "no, I fancy the prayer room", grammar_for(asked.expectation), asked.expectation, addressed=True
    )

    assert reading.intent.slots == {"room": "prayer-room"}


def test_a_pleasant_word_in_a_story_is_no_yes():
    expectation = at("tharong", ACCUSING)[1].expectation

    assert understand("my sister baked a lovely cake", grammar_for(expectation), expectation).intent is None


@pytest.mark.parametrize(
    ("game", "before", "said"),
    [
        ("mansion", STUDY, "That's it?"),
        ("mansion", STUDY, "Six feet of snow. That'll do."),
        ("tharong", "", "Let's go."),
        ("tharong", "roll", "You're always the last one out of bed."),
        ("hidden-toys", "", "I want to go back!"),
    ],
)
def test_an_overheard_remark_that_names_nothing_plays_nothing(game, before, said):
    line = Line("", game, tuple(filter(None, before.split(" | "))), said, TALK)

    assert outcome(line, overheard).result != "wrong act"


def test_a_yes_beside_another_value_never_makes_the_accusation():
    host, asked = at("tharong", ACCUSING)

    answer = host.handle(Typed("swap the axe for the poison, the rest is right"))

    assert position(answer) == position(asked)


def test_that_means_the_card_just_shown_and_not_the_last_one_suggested():
    host, answer = at("tharong", "roll | the living room | I suggest Haji Osman with the poison")
    (shown,) = (said.event.facts["card"] for said in answer.said if said.event.kind == "was_shown")

    host.handle(Typed("rule that one out"))

    assert host.handle(Typed("Ann")).game.dialogue.marks["Ann"] == {shown: "no"}


@pytest.mark.parametrize(
    ("intent", "named"),
    [
        (Intent("search", {"kind": "chair", "furniture": 112}), "dining chair two"),
        (Intent("move", {"room": "study", "player": "Ann", "card": "map"}), "study"),
    ],
)
def test_a_move_with_no_set_phrase_is_read_back_with_each_value_in_its_own_place(intent, named):
    (asked,) = at("mansion", DINING)[0].handle(Reading("", Verdict.CONFIRM, intent)).said

    assert named in asked.text
    assert not asked.text.lower().startswith(("chair", "map", "study"))


def test_saying_the_value_again_is_a_yes():
    host, _ = at("hidden-toys", "roll")
    host.handle(Reading("", Verdict.CONFIRM, Intent("look", {"pawn": "green"})))

    assert spoken(host.handle(Typed("Yes, that one"))).has("looked", covers=["green"])
