"""What people who have read nothing say on their first evening."""

import pytest

from tests.support.mysteries import PICNIC, write_mystery
from tests.support.table import Table
from voice_host.host.host import Recalled, Started
from voice_host.host.lobby.plan import Plan
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf


def detective():
    return Table("tharong", "Ann", bots=2, rules=["interviews"])


@pytest.mark.parametrize(
    ("words", "kind", "facts"),
    [
        ("the murder one", "chosen_game", {"title": "Tharong"}),
        ("ok let's do the one with the toys", "chosen_game", {"title": "Hidden Toys"}),
        ("I'd like a murder mystery where I question the suspects", "chosen_game", {"title": "Tharong"}),
        ("which ones can I play alone?", "needs_company", {}),
        ("which games are there", "game_in_brief", {"title": "The Halcyon Emerald"}),
        ("which one is for kids", "games_for_children", {}),
    ],
)
def test_a_game_is_found_by_what_it_is_like(words, kind, facts):
    assert Table().type(words).has(kind, **facts)


def test_a_lone_player_may_say_so_before_choosing():
    table = Table()
    table.type("it's just me")

    assert table.type("Mansion").has("want_opponents")


@pytest.mark.parametrize(
    "words",
    [
        "um so there's me, I'm Sarah, and my husband Tom and our little one Mia, she's six",
        "Sarah, Tom and Mia, who is only 6",
        "Sarah, Tom, and Mia aged six",
    ],
)
def test_an_age_is_no_player(words):
    table = Table()
    table.say("hidden toys", "no")

    assert table.type(words).only("names_right", names=["Sarah", "Tom", "Mia"])


@pytest.mark.parametrize("words", ["take me to {}", "{}", "{} please"])
def test_a_suspect_named_after_the_roll_is_walked_to_and_not_accused(words):
    table = detective()
    table.say("roll")
    suspect = next(said.event.facts for said in table.said if said.event.kind == "witness_in_reach")
    table.type(words.format(table.name(suspect["suspect"])))

    assert (table.public.rooms["Ann"], table.question) == (suspect["room"], None)


def test_help_says_which_move_a_question_belongs_to():
    table = detective()
    table.say("I accuse the cook")
    heard = table.type("what are you asking me?")

    assert heard.kinds[:2] == ["half_made", "which_room"]
    assert heard.has("half_made", words="accuse Mak Minah")


def test_a_suspect_who_is_called_to_from_afar_is_pointed_out():
    assert (
        detective()
        .type("Mak Minah, where were you last night?")
        .has("witness_is_elsewhere", suspect="mak-minah")
    )


def test_a_detective_may_ask_who_is_left_and_who_is_lying():
    table = detective()
    table.say("roll")
    met = next(said.event.facts for said in table.said if said.event.kind == "witness_in_reach")
    table.say(f"go to {table.name(met['room'])}", "where were you")

    assert table.name(met["suspect"]) not in table.type("who haven't I spoken to")
    assert [said.event.kind for said in table.said].count("witness_is_in") == 5
    assert table.type("is anybody lying?").has("no_lie_yet")


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("where's Gran", "at_the_start"),
        ("how many cards has Gran got", "card_count"),
        ("what did Gran suggest", "no_suggestion_yet"),
        ("what did Gran show me", "shown_nothing"),
        ("this is Cy, cross off Gran", "marked_no"),
    ],
)
def test_a_player_who_is_also_a_suspect_can_be_asked_about(home, words, kind):
    write_mystery(home, PICNIC)
    table = Table("picnic", "Zoë,Gran,Cy", own_shelf=load_shelf(CachedScorer))
    table.type(words)

    assert table.said[0].event.kind == kind


def test_a_correction_that_comes_too_late_goes_on_to_the_take_back_it_asks_for():
    table = Table("mansion", "Ann,Ben")
    table.say("room eleven")

    table.type("oh wait no, I meant room twelve, can I take that back?")

    assert table.question.event.kind == "agree_to_undo"


def test_a_place_in_the_next_game_is_remembered_on_the_next_evening():
    first = Table("tharong")
    first.type("Joe wants to join")
    first.say("yes")
    table = Table(started=Started(Plan(), [first.match.summary()], saved=first.answer.game))

    assert table.say("no", "mansion", "no").has("same_players", names=["Ann", "Ben", "Cy", "Joe"])


def test_an_earlier_game_that_will_not_open_leaves_this_one_in_play():
    table = Table("mansion")
    playing = table.match

    assert table.handle(Recalled(None)).has("cannot_go_back")
    assert table.match is playing


def test_one_wish_said_twice_is_asked_about_once():
    assert (
        Table("tharong").type("we need to stop, it's bedtime, can we finish tomorrow?").only("confirm_quit")
    )


def test_asking_whether_one_may_play_alone_settles_nothing():
    table = Table()

    assert table.type("can I play on my own?").has("needs_company")
    assert table.say("Mansion", "no").has("who_plays_hosted")


@pytest.mark.parametrize(
    "words", ["There's three of us: Ann, Ben and Cy", "I'm Ann and she's Ben and that's Cy", "Ann: Ben: Cy"]
)
def test_what_stands_between_names_is_no_part_of_them(words):
    table = Table()
    table.say("tharong", "no")

    assert table.type(words).only("names_right", names=["Ann", "Ben", "Cy"])


def test_whoever_is_only_me_is_asked_for_a_name():
    table = Table()
    table.say("tharong", "no")

    assert table.type("me and Mia and Grandpa").has("and_your_name")
    assert table.say("Leo", "that's everyone").has("names_right", names=["Mia", "Grandpa", "Leo"])


@pytest.mark.parametrize(
    ("before", "words", "kinds", "facts"),
    [
        ("", "There's four of us: Ann, Ben, Carla and Dev", ["did_you_say"], {"words": "4 people"}),
        ("", "We want to start a new game of Tharong", ["chosen_game"], {"title": "Tharong"}),
        ("", "What's the difference between Mansion and Tharong?", ["game_about"], {"title": "Mansion"}),
        ("mansion|no|Dora|yes", "I'd like two computer opponents", ["usual_rules"], {}),
        ("tharong|no|Ann, Ben and Cy|yes", "I don't have a phone", ["needs_sharing"], {}),
        ("tharong|no|Ann, Ben and Cy|yes|no", "Just the normal rules please", ["need_phones"], {}),
    ],
)
def test_the_lobby_takes_a_sentence_for_what_it_says(before, words, kinds, facts):
    table = Table()
    table.say(*filter(None, before.split("|")))

    assert table.type(words).kinds[: len(kinds)] == kinds
    assert table.heard.has(kinds[0], **facts)


def test_who_won_is_answered_with_the_winner():
    table = Table("tharong")
    suspect, room, weapon = map(table.name, table.hidden.envelope)
    table.say(f"I accuse {suspect} in {room} with {weapon}", "yes")
    table.public.finish("Ann")

    assert table.type("who won?").only("has_won", player="Ann")


def test_a_change_of_game_keeps_the_game_that_was_named():
    table = Table("tharong")
    table.type("Let's play something else for a bit, how about Hidden Toys?")

    assert table.say("yes").kinds[0] == "chosen_game"
    assert table.heard.has("chosen_game", title="Hidden Toys")


def test_each_no_offers_an_older_unfinished_game():
    older, newer = (
        Table("mansion", "Ann,Ben", "table").match.summary(),
        Table("mansion", "Cy,Di").match.summary(),
    )
    table = Table(started=Started(Plan(), [older, newer]))

    assert table.type("what saved games do you have").kinds[:2] == [
        "unfinished_game",
        "unfinished_game_table",
    ]
    assert table.heard.has("unfinished_game", title="Mansion", names=["Cy", "Di"], count=1)
    assert table.heard.has("unfinished_game_table", title="Mansion")
    assert table.type("continue Mansion").has("confirm_going_back", names=["Cy", "Di"], count=1)
    assert table.say("no").has("confirm_going_back_table", names=["Ann", "Ben"])
    table.say("yes")
    assert table.answer.recall == older


def test_whoever_speaks_for_a_minded_seat_is_told_how_to_take_it_back():
    table = Table("tharong")
    table.say("Ben is leaving", "yes")

    assert table.type("Ben's cards").has("seat_is_minded", player="Ben")


def test_the_next_phone_may_roll_after_the_suggestion_of_a_player_with_none():
    table = Table("tharong", phones=False, printing=True)
    table.pick_seat("Ben")
    table.say("yes")
    while not table.match.kit.rules.is_spent(table.public):
        assert not table.phone("Ben").moves
        table.say(table.next_words())

    assert table.type("whose turn is it").kinds == ["whose_turn", "is_next"]
    assert [event.facts["player"] for event in table.heard.events] == ["Ann", "Ben"]
    table.tap("Ben", "roll")
    assert (table.public.turn, table.public.stage) == ("Ben", "rolled")


def test_the_quick_forms_of_mansion_name_the_bot_that_turned_something_up():
    lines = Table("mansion").match.kit.language.script.lines
    wordings = [
        text for kind, line in lines.items() if kind.startswith("quick_") for text in line.bot if text
    ]

    assert wordings
    assert [text for text in wordings if "{player" not in text] == []


def test_the_name_in_a_remark_says_who_is_leaving():
    words = "Ben's just popping out to make a phone call, carry on without him"

    assert Table("tharong").type(words).has("confirm_leaving", name="Ben")


def test_a_move_gets_past_the_question_of_who_is_leaving():
    table = Table("tharong")
    table.say("roll")
    room = table.match.prompt.offered[0]["room"]
    table.type("I have to leave")
    table.type(table.name(room))

    assert table.public.rooms["Ann"] == room


def test_a_phone_may_ask_whether_another_player_holds_a_card():
    table = Table("tharong")
    card = next(
        card for card in table.match.state.view("Cy").seen.hand if card in table.match.kit.config.weapons
    )
    table.write("Cy", f"does Ben have {table.name(card)}?")

    assert [said.event.kind for said in table.said][:1] == ["you_hold"]


def test_a_no_after_a_moment_for_thought_is_a_no():
    table = Table("tharong")
    table.say("I accuse the cook in the kitchen with the rope", "hang on, no")

    assert (table.question, table.public.out) == (None, [])


def test_a_question_to_a_suspect_may_mention_the_murder():
    table = detective()
    table.say("roll")
    met = next(said.event.facts for said in table.said if said.event.kind == "witness_in_reach")
    table.say(f"go to {table.name(met['room'])}")
    table.type("what were you doing at the time of the murder?")

    assert [asked.topic for asked in table.public.asked] == ["company"]


def test_nothing_is_asked_after_the_goodbye():
    table = Table("tharong", "Ann", bots=2)
    table.say("I accuse the farmer in the library with the axe", "yes", "yes")
    assert table.question.event.kind == "play_again"

    assert table.say("quit", "yes").kinds == ["goodbye"]
