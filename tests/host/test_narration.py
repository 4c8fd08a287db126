"""The host's way with words."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.games.test_mansion import mansion
from tests.support.table import Lines, Table, shelf
from voice_host.games import GAMES
from voice_host.games.events import news
from voice_host.games.mansion.state import Content
from voice_host.narration.narrator import Narrator
from voice_host.narration.wording import Wording


def play_to_the_end(table):
    while not table.public.over:
        table.say(table.next_words())
    return table


@pytest.mark.parametrize(
    ("template", "ann", "you"),
    [
        ("{player:shows} a card.", "Ann shows a card.", "You show a card."),
        (
            "{player:passes}. {player:tries}; {player:goes}.",
            "Ann passes. Ann tries; Ann goes.",
            "You pass. You try; you go.",
        ),
        (
            "{player:is} out, and {player:doesn't} mind.",
            "Ann is out, and Ann doesn't mind.",
            "You are out, and you don't mind.",
        ),
        ("{player:tiptoes}. {player:marches}.", "Ann tiptoes. Ann marches.", "You tiptoe. You march."),
        ("{player:'s} turn, {player:as-is}.", "Ann's turn, Ann.", "Your turn, Ann."),
        (
            "{things:or}? {things:has} gone.",
            *["The axe, the hoe or 3? The axe, the hoe and 3 have gone."] * 2,
        ),
    ],
)
def test_a_wording_agrees_with_its_facts_and_calls_a_lone_player_you(template, ann, you):
    facts, names = {"player": "Ann", "things": ["axe", "hoe", 3]}, {"axe": "the axe", "hoe": "the hoe"}

    assert [Wording(names, lone, lambda *_: "").fill(template, facts) for lone in (None, "Ann")] == [ann, you]


def test_a_name_is_never_read_as_a_template():
    narrator = Narrator(shelf().lobby.script, {}, None, {})

    assert narrator.facts(news("winner", player="{winner}")) == "{winner} won."


@pytest.mark.parametrize("game", GAMES)
def test_common_events_have_four_wordings_and_none_comes_twice_running(game):
    table = Table(game, "Ann,Ben,Cy", rich=True, ending="case")
    # Or the quick forms, which are the bare facts, would take over.
    table.say("longer")
    play_to_the_end(table)
    lines, told = table.match.kit.language.script.lines, {}
    for said in table.everything:
        told.setdefault((said.to, said.event.kind), []).append(said)

    # The name of the piece that was searched is all that its line says.
    common = {
        kind for kind, times in Counter(s.event.kind for s in table.everything).items() if times >= 8
    } - {"searched"}
    assert len(common) >= 4
    assert {kind for kind in common if len(set(lines[kind].say)) < 4} == set()
    for (_, kind), tellings in told.items():
        assert kind not in common or all(one.text != other.text for one, other in pairwise(tellings)), kind


@pytest.mark.parametrize("game", GAMES)
def test_whatever_can_be_the_solution_has_its_part_in_the_closing_scene(game):
    table = play_to_the_end(Table(game, rich=True, ending="case"))
    script, heard = table.match.kit.language.script, " ".join(said.text for said in table.everything)
    solution = set(table.match.kit.rules.solution(table.hidden).facts.values())

    assert {note.card.id for note in table.phone("Ann").notebook} <= script.reveals.keys()
    assert {
        thing
        for thing, wordings in script.reveals.items()
        if wordings[0].replace("{name}", table.match.kit.glossary.get(thing, thing)) in heard
    } == solution & script.reveals.keys()


def test_colour_is_the_same_whatever_lies_hidden_and_is_told_once():
    tables = [mansion(Content(holds, ["map", "cook"]), rich=True) for holds in ("money", "private_hint")]

    first, other = (table.say("room 11", "search the sofa") for table in tables)

    assert first == other
    assert "cushions" in first
    assert "cushions" not in tables[0].say("search the sofa")


@pytest.mark.parametrize("game", GAMES)
def test_shorter_strips_play_to_the_facts(game):
    def words(*settings):
        table = Table(game, "Ann", bots=2, rich=True, ending="case")
        table.say(*settings)
        return [said for said in play_to_the_end(table).everything if said.event.kind != "shorter"]

    normal, short = words(), words("shorter")

    assert sum(len(said.text) for said in short) < sum(len(said.text) for said in normal)
    assert {said.voice for said in short} == {"host"}
    assert {said.voice for said in normal} == {"host", "guest"}


def test_bots_are_introduced_and_suggest_in_their_own_voice():
    table = play_to_the_end(Table("tharong", "Ann", bots=2, rich=True, ending="case"))

    assert Lines(table.everything[:4]).has("opponents", names=["Hazel", "Dorothy"])
    assert table.say("who is Hazel").has(
        "bot_is", name="Hazel", about=shelf().lobby.script.bots["Hazel"].about
    )
    voices = {
        (s.event.facts["player"] == "Ann", s.voice) for s in table.everything if s.event.kind == "suggested"
    }
    assert voices == {(True, "host"), (False, "guest")}


@pytest.mark.parametrize("game", ["mansion", "hidden-toys"])
def test_a_lone_player_races_their_own_record(game):
    table = play_to_the_end(Table(game, "Ann"))
    first = table.public.round
    assert table.heard.has("first_record", count=first)

    assert table.say("yes").has("record_to_beat", count=first)
    play_to_the_end(table)
    assert table.heard.has("new_record" if table.public.round < first else "record_stands", best=first)


@pytest.mark.parametrize("game", GAMES)
def test_the_game_ends_with_a_debrief_for_each_player_alone(game):
    table = play_to_the_end(Table(game, ending="case"))
    guide, solution = table.match.kit.guide, table.match.kit.rules.solution(table.hidden)

    for player in table.public.players:
        debrief = guide.debrief(table.match.state.view(player), solution)
        assert debrief
        assert [said.event for said in table.said if said.to == player][-len(debrief) :] == debrief


def test_a_lone_player_with_nothing_left_to_do_need_not_say_done():
    table = Table("tharong", "Ann", bots=2, ending="inheritance")
    suspect, room, weapon = map(table.name, table.hidden.envelope)
    table.say(f"I accuse {suspect} in {room} with {weapon}", "yes", "roll")
    table.public.roll = 2

    assert table.say("go to the kitchen").has("turn_to_find", player="Ann")
