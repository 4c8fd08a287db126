"""A mystery's riddles, as a party of children shouts at them."""

from dataclasses import replace

import pytest

from benchmarks.rig.table import Table
from tests.support.mysteries import PICNIC, write_mystery
from voice_host.games.mystery.answers import gives
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.language import understand
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf

RIDDLES = """\
hunt:
  riddles:
    - {riddle: I am cold inside., answer: the fridge, hint: I hold the milk.}
    - {riddle: Where are the boats?, answer: the boathouse}
    - {riddle: I have four wheels., answer: the car}
  hiding_place: under the stairs
"""


@pytest.fixture
def shelf(home):
    write_mystery(home, PICNIC + RIDDLES)
    return load_shelf(CachedScorer)


@pytest.fixture(params=["by itself", "after the cards"])
def party(request, shelf):
    if request.param == "by itself":
        return Table(own_shelf=shelf, started=Started(Plan.for_story("picnic", "normal", {}, hunt=True)))
    table = Table("picnic", own_shelf=shelf)
    table.say("I accuse {} in {} with {}".format(*map(table.name, table.hidden.envelope)), "yes")
    return table


@pytest.mark.parametrize(
    ("guess", "answer", "wins"),
    [
        ("FRIDGE! it's the fridge!", "the fridge", True),
        ("Daddy's car!", "the car", True),
        ("nineteen fifty two", "1952", True),
        ("1952", "nineteen fifty-two", True),
        ("a hundred and one", "101", True),
        ("a thousand", "1,000", True),
        ("one", "1,000", False),
        ("nineteen fifty three", "1952", False),
        ("a leaf", "leaves", True),
        ("knives", "a knife", True),
        ("cookies", "a cookie", True),
        ("a cherry", "cherries", True),
        ("shoes", "a shoe", True),
        ("horses", "a horse", True),
        ("mice", "a mouse", True),
        ("the tree house", "the treehouse", True),
        ("the refridgerator", "the refrigerator", True),
        ("forget-me-not", "a forget-me-not", True),
        ("not the oven, it's the clock", "the clock", True),
        ("It's not the clock", "the clock", False),
        ("I don't think it's a clock", "the clock", False),
        ("a trowel", "a towel", False),
        ("the carpet", "the car", False),
    ],
)
def test_a_guess_wins_by_what_it_means(guess, answer, wins):
    assert gives(guess, [answer]) == wins


def test_shouts_lead_to_the_treasure(party):
    assert party.say("a puddle!").has("riddle_hint")
    assert party.say("FRIDGE! it's the fridge!").has("house_riddle_solved")
    assert party.say("the boathouse").has("house_riddle_solved")
    assert party.say("Daddy's car!").has("house_hunt_ends", text="under the stairs")


def test_a_year_is_a_guess_and_a_plea_gets_a_hint(party):
    assert party.say("give us a clue").has("riddle_hint")
    assert party.say("2017").has("house_riddle_missed")
    party.type("stop pushing")
    assert party.public.trail.misses == 1


def test_whoever_asks_where_after_the_last_riddle_hears_the_hiding_place(shelf):
    party = Table(own_shelf=shelf, started=Started(Plan.for_story("picnic", "normal", {}, hunt=True)))
    assert party.say("where are we").only("house_riddle")
    party.say("the fridge", "the boathouse", "the car")

    assert party.type("where?").has("house_hunt_given_up", text="under the stairs")
    assert party.match.summary().way == "hunt"


def test_chatter_costs_no_try(party):
    for words in (
        *("can I have some more cake", "stop pushing me", "Mummy!", "Oliver!", "I need the toilet", "wow"),
        *("it's my turn", "the cake is yummy", "wait a minute", "It's not the fridge", "I don't know"),
    ):
        party.say(words)
        assert (party.public.trail.solved, party.public.trail.misses) == (0, 0), words


def test_an_answer_that_comes_late_is_not_charged_to_the_next_riddle(party):
    slow = replace(
        understand("the oven!", party.grammar, party.answer.expectation), question=party.answer.question
    )
    party.say("the fridge")

    assert party.say("the fridge!").only("that_was_an_earlier_riddle")
    party.handle(slow)
    assert (party.public.trail.solved, party.public.trail.misses) == (1, 0)


def test_a_hunt_that_is_given_up_still_tells_where_to_look(party):
    assert party.say("reveal the answer", "yes").kinds[0] == "house_hunt_given_up"


def test_just_the_treasure_hunt_is_taken_in_the_lobby_and_in_a_game(shelf):
    lobby = Table(own_shelf=shelf)
    assert lobby.say("the spoilt picnic", "just the treasure hunt").has("house_riddle", number=1)
    assert Table("picnic", own_shelf=shelf).say("just the treasure hunt", "yes").has("house_riddle", number=1)
    assert Table("mansion", own_shelf=shelf).say("just the treasure hunt of Tharong").has("has_no_hunt")


def test_the_lobby_names_a_few_of_many_mysteries_and_tells_how_one_begins(home):
    for name in ("apple", "bridge", "candle", "dragon", "engine"):
        write_mystery(home, PICNIC.replace("Spoilt Picnic", f"Lost {name.title()}"), f"{name}.yaml")
    table = Table(own_shelf=load_shelf(CachedScorer))

    asked = table.heard.facts("which_of_many")
    assert (asked["count"], len(asked["titles"])) == (11, 5)
    assert table.say("what is the lost bridge about?").has(
        "retold", text="The hamper is open, and the pie has gone."
    )
    assert table.say("the lost bridge").has("chosen_game", title="The Lost Bridge")


def test_a_player_who_is_also_a_suspect_can_claim_a_question_and_both_can_be_found(shelf):
    table = Table("picnic", "Ann,Gran,Cy", own_shelf=shelf, rules=["interviews"], seed=3)
    assert table.public.turn != "Gran"

    table.say("my cards", "Gran")
    assert table.told("Gran").has("hand")
    assert table.say("where is Gran?").kinds[:2] == ["at_the_start", "namesake_is_in"]
