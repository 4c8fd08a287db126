"""The detective's story: every evening is fair, and each act does what a player would expect."""

from itertools import product
from random import Random

import pytest

from benchmarks.rig.table import Table, shelf
from benchmarks.stories import play, story_of
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE
from voice_host.games.protocol import Setup
from voice_host.games.story import reasoning
from voice_host.games.story.config import DIFFICULTIES
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.narration.narrator import Narrator

SIZES = list(product((3, 4, 12), repeat=3))


def story(game="hamster", seed=1, level="normal", **more):
    return Table(seed=seed, started=Started(Plan.for_story(game, level, {})), **more)


def play_until(table, has_come):
    while not has_come(table.match.advice(table.public.turn, "normal")):
        table.type(table.next_words())
    return table.match.advice(table.public.turn, "normal")


def accusation(table, cards):
    return "I accuse {} in {} with {}".format(*map(table.name, cards))


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_careful_detective_solves_every_story_in_time_and_a_lazy_one_seldom_does(level):
    kits = [story_of(size) for size in SIZES]
    careful = [play(kit, level, seed)[0].public for kit in kits for seed in range(4)]
    lazy = [play(kit, level, seed, ("confront", "examine"))[0].public for kit in kits for seed in range(4)]

    assert all(public.winner and public.time_left and not public.wrong_accusations for public in careful)
    assert sum(bool(public.winner) for public in lazy) < len(lazy) / 3


@pytest.mark.parametrize("game", ["tharong", "halcyon", "3x3x3"])
def test_whatever_is_done_the_truth_stays_possible_and_every_line_can_be_said(game):
    kit = story_of((3, 3, 3)) if game == "3x3x3" else shelf().story_of(game)
    narrator = Narrator(kit.language.script, kit.glossary, "Detective", {})
    for seed in range(6):
        random, level = Random(seed), list(DIFFICULTIES)[seed % 3]
        state, events = kit.rules.set_up(Setup(["Detective"], "hosted", seed, options={"level": level}))
        while not state.public.over:
            legal, view = kit.rules.legal_actions(state.public, "Detective"), state.view("Detective")
            kind = random.choice(sorted({each.name for each in legal} - {"accuse"}) or ["accuse"])
            wild = random.choice([each for each in legal if each.name == kind])
            act = wild if random.random() < 0.7 else kit.game.bot(kit.config, view, "normal", random)
            events += kit.rules.apply_action(state, "Detective", act)
            assert all(map(list.__contains__, reasoning.possible(state.public), state.hidden.truth))
            events += kit.guide.hint(view)
        events += [
            e for name in ("knowledge", "whats_left", "unseen") for e in kit.guide.answer(view, Intent(name))
        ]
        assert kit.unpack(kit.pack(state)) == state
        for event in events:
            assert event.to == TABLE
            assert "{" not in narrator.tell(event, "long") + narrator.tell(event, "short") + narrator.recap(
                event
            )


def test_a_story_is_played_to_its_end_by_what_the_hints_say_and_has_a_turn_in_the_middle():
    table = story()
    while not table.public.over:
        table.type(table.next_words())

    kinds = [said.event.kind for said in table.everything]
    assert table.public.winner
    assert any(kind.startswith("turn_") for kind in kinds[10:-10])
    assert {"puts_it", "story_solution", "the_lie_was", "signs_found"} <= set(kinds)


def test_whatever_the_host_has_named_can_be_examined_and_colour_costs_no_time():
    table = story()
    assert table.type("examine the trumpet").only("only_colour")
    assert table.type("look at the cage").only("only_colour")
    assert table.type("examine the submarine").has("nothing_like_that")
    assert table.public.spent == 0

    trace = table.public.places[table.public.here]
    table.type(f"look at the {trace.split()[-1]}")
    assert table.public.found(trace)


def test_a_suspect_remembers_a_question_and_answers_it_again_for_nothing():
    table = story()
    manner = table.match.kit.config.manner_of(table.public.present[0])
    assert table.type("where were you at the time?").has(f"opens_{manner}")
    table.type("what is your motive")
    assert table.type("where were you").has(f"told_you_{manner}")
    assert table.public.spent == 1


def test_a_liar_gives_way_only_to_what_really_goes_against_the_story():
    table = story()
    step = play_until(
        table, lambda step: step.name == "confront" and table.hidden.clue(step.slots["suspect"], "admission")
    )
    liar, evidence = (table.match.kit.glossary.get(each, each) for each in step.slots.values())

    assert table.type(f"confront {liar} with {table.name(next(iter(table.public.things)))}").has(
        "no_conflict"
    )
    assert table.type(f"confront {liar}").only("confront_with_what")
    table.type(evidence)
    assert table.public.found(step.slots["suspect"], "admission")


@pytest.mark.parametrize(
    "words",
    [
        "{liar}, {witness} saw you hurrying about",
        "but {witness} says that you weren't there",
        "{liar}, {witness} was in {room} and didn't see you",
        "you're lying, you can't have been in {room}",
        "confront {liar} with {witness}'s story",
    ],
)
def test_a_liar_can_be_challenged_in_a_players_own_words(words):
    def is_by_word(step):
        return "witness" in step.slots and table.hidden.clue(step.slots["suspect"], "admission")

    table = story("halcyon", seed=7)
    liar, witness = play_until(table, is_by_word).slots.values()
    room = table.public.found(liar, "alibi").place
    table.type(f"go to {table.name(liar)}")

    table.type(words.format(liar=table.name(liar), witness=table.name(witness), room=table.name(room)))

    assert table.public.found(liar, "admission")


def test_a_wrong_accusation_costs_time_and_the_story_goes_on():
    table = story()
    culprit, place, thing = table.hidden.truth
    innocent = next(each for each in table.public.suspects if each != culprit)

    table.type(accusation(table, (innocent, place, thing)))
    assert table.type("yes").has("story_wrong", count=75)
    table.type(accusation(table, table.hidden.truth))
    assert table.type("yes").has("story_solved")


def test_when_time_is_up_there_is_one_last_accusation():
    table = story()
    table.public.spent = table.public.time - 1
    assert table.type("where were you").has("time_is_up")
    assert table.type("what did you see").has("only_accuse")
    table.type(accusation(table, table.hidden.truth))
    assert table.type("yes").has("story_solved")


def test_the_notes_draw_no_conclusion_and_leave_out_what_is_cleared():
    table = story()
    play_until(table, lambda step: step.name == "accuse")

    assert all(
        kind.startswith(("noted_", "places_", "things_")) for kind in table.type("what do we know?").kinds
    )
    left = table.type("what's left").facts("suspects_left")["cards"]
    assert table.hidden.truth[0] in left
    assert not set(left) & set(reasoning.cleared(table.public))


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("who haven't we seen?", "not_questioned"),
        ("how long is left?", "time_left"),
        ("what do we know?", "no_notes_yet"),
        ("where is the dinner lady", "is_found_in"),
        ("look around", "you_are_in"),
        ("what should I do next?", "hint_where"),
    ],
)
def test_a_question_to_the_host_is_answered(words, kind):
    assert story().type(words).has(kind)


def test_the_next_story_opens_in_other_words_and_draws_on_other_lore():
    table = story("halcyon", rich=True)
    opening, motives = table.said[0].text, {clue.text for clue in table.hidden.clues if clue.kind == "motive"}
    table.type(accusation(table, table.hidden.truth))
    table.type("yes")
    while not table.public.over:
        table.type("pass")

    assert table.type("yes").has("story_opens_again")
    assert opening not in table.heard
    assert motives.isdisjoint(clue.text for clue in table.hidden.clues)
