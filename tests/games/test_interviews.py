"""The house rule `interviews`: what the suspects say, who hears it, and what follows from it."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.rig.mysteries import generated
from benchmarks.rig.testimony import faults_in
from tests.support.program import play
from tests.support.table import Table, shelf
from voice_host.games.deduction.deals import deals_for
from voice_host.games.events import news
from voice_host.games.protocol import Setup
from voice_host.games.whodunit.config import MANNERS
from voice_host.games.whodunit.interviews.evening import PASTIMES
from voice_host.games.whodunit.interviews.questioning import TOPICS
from voice_host.games.whodunit.knowledge import evidence_of
from voice_host.host.game.match import Match
from voice_host.narration.narrator import Narrator


def meet(table, suspect, player="Ann"):
    """As if the dice had brought this player to the suspect."""
    public = table.public
    public.turn, public.stage, public.questioned = player, "moved", []
    public.rooms[player] = public.witnesses[suspect]
    table.say("whose turn is it")


def interviews(players="Ann", **options):
    table = Table("tharong", players, bots=3 - len(players.split(",")), rules=["interviews"], **options)
    culprit = table.hidden.envelope[0]
    return table, culprit, table.hidden.evening[culprit].company[0]


@pytest.mark.parametrize("sizes", [(3, 3, 3), (4, 3, 12), (6, 8, 8), (12, 3, 3), (12, 12, 12)])
def test_the_innocent_agree_and_their_accounts_expose_exactly_one_culprit(sizes):
    config = generated(*sizes).config

    assert [fault for seed in range(100) for fault in faults_in(config, Random(seed))] == []


@pytest.mark.parametrize(
    ("answers", "talking"),
    [
        (["just me", "yes"], True),
        (["just me", "no", "no"], False),
        (["no", "Ann and Ben", "yes", "yes"], False),
    ],
)
def test_interviews_are_the_usual_rule_for_one_player_alone(answers, talking):
    table = Table(printing=True)
    table.say("The Runaway Hamster", *answers)

    assert bool(table.public.witnesses) == talking


@pytest.mark.parametrize(("flags", "talking"), [([], True), (["--house-rule", "none"], False)])
def test_a_lone_player_who_skips_the_lobby_can_still_do_without_them(flags, talking):
    said = play("hamster", "--players", "Ann", *flags, typed="my cards\nwhere is Oliver\n").stdout

    assert "You hold" in said
    assert ("Oliver is in" in said) == talking


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("where were you", "where"),
        ("so where were you last night?", "where"),
        ("what's your alibi", "where"),
        ("were you alone?", "company"),
        ("can anyone confirm that", "company"),
        ("did you notice anything strange?", "saw"),
        ("what about the cook?", "about"),
        ("And the cook?", "about"),
        ("and what about Mak Minah", "about"),
        ("how about the cook?", "about"),
        ("was the cook with you", "about"),
    ],
)
def test_a_suspect_is_questioned_in_the_players_own_words_and_answers_in_the_guest_voice(words, topic):
    table, _, _ = interviews()
    meet(table, "pak-tani")
    table.say(words)

    assert table.match.state.seen["Ann"].statements[-1].topic == topic
    assert [speech.voice for speech in table.answer.aloud] == ["host", "guest", "host"]


def test_and_a_name_completes_a_suggestion_that_lacks_one():
    table, _, _ = interviews()
    meet(table, "pak-tani")
    table.say("I suggest the rope", "and the cook")

    assert table.public.suggestions[-1].cards[::2] == ["mak-minah", "rope"]
    assert table.match.state.seen["Ann"].statements == []


def test_with_several_playing_an_answer_is_for_the_askers_phone_alone():
    table, culprit, _ = interviews("Ann,Ben,Cy")
    meet(table, culprit)
    (button,) = (move for move in table.phone("Ann").moves if move.label.endswith("who was with you?"))
    others = table.phone("Ben").secrets
    table.tap("Ann", button.intent.name, **button.intent.slots)

    pastime = table.name(table.hidden.evening[culprit].pastime)
    assert pastime in table.phone("Ann").secrets[-1].text
    assert pastime not in table.heard + str(table.screen)
    assert table.phone("Ben").secrets == others


def test_a_turn_has_two_questions_an_answer_is_repeated_free_and_the_suggestion_remains():
    table, _, _ = interviews()
    meet(table, "pak-tani")
    room = table.hidden.evening["pak-tani"].room

    assert table.refuses("Mak Minah, where were you").has("witness_is_elsewhere", suspect="mak-minah")
    table.say("where were you", "who was with you")
    assert table.refuses("what did you see").has("no_more_questions")
    assert table.name(room) in table.say("where were you")
    assert table.say("what did the farmer say").has("noted_where", suspect="pak-tani", cards=[room])
    assert table.say("I suggest the cook with the rope").has("suggested", player="Ann")


def test_two_accounts_side_by_side_give_away_the_culprit_and_the_culprits_lie_the_weapon():
    table, culprit, witness = interviews(ending="case")
    suspect, room, weapon = map(table.name, table.hidden.envelope)
    meet(table, culprit)
    table.say("who was with you", "what did you see")
    meet(table, witness)

    assert table.say(f"what about {suspect}")
    assert table.say("give me a hint").has("hint_lie", suspect=culprit, witness=witness)
    sure = [
        f.card
        for f in table.match.kit.guide.notebook(table.match.state.view("Ann"))
        if f.status == "solution"
    ]
    assert {culprit, table.hidden.envelope[2]} <= set(sure)
    ending = table.say(f"I accuse {suspect} in {room} with {weapon}", "yes")
    assert table.name(table.hidden.evening[culprit].pastime) in ending.lower()
    assert ending.has("lie_was_caught")


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_bots_question_too_and_neither_lose_a_move_nor_rule_out_the_truth(level):
    for kit in (shelf().kits["tharong"], generated(3, 3, 3), generated(12, 9, 4)):
        bots = dict.fromkeys("ABC", level)
        match, _ = Match.begin(kit, Setup(list(bots), "hosted", 1, ["interviews"], {"ending": "case"}), bots)
        for _ in match.bot_moves(alone=True):
            public, player = match.public, match.public.actor
            without = kit.rules.legal_actions(replace(public, witnesses={}), player)
            assert [
                a
                for a in kit.rules.legal_actions(public, player)
                if "suspect" not in a.slots or "room" in a.slots
            ] == without
            chances = deals_for(evidence_of(kit.config, match.state.view(player))).in_envelope
            assert all(chances[card] for card in match.state.hidden.envelope)
        assert match.public.asked
        assert match.public.winner


def test_in_five_games_running_no_suspect_gives_an_answer_in_the_same_words():
    kit, facts = shelf().kits["tharong"], {"cards": ["rope"], "pastime": PASTIMES[-1]}
    events = [news(f"{topic}_{manner}", **facts) for topic in TOPICS for manner in MANNERS]
    narrators = [Narrator(kit.language.script, kit.glossary, "Ann", {}, games) for games in range(5)]
    told = [narrator.tell(event, "normal") for narrator in narrators for event in events]

    assert len(set(told)) == len(told)
    assert set(PASTIMES) <= kit.glossary.keys()


def test_a_rival_remembers_who_won_last_time_and_a_regular_is_spared_the_tips():
    table, _, _ = interviews(ending="case")
    openings = []
    for _ in range(2):
        meet(table, "pak-tani")
        table.say("I accuse {} in {} with {}".format(*map(table.name, table.hidden.envelope)), "yes")
        openings.append(table.say("yes"))

    assert openings[0].has("rival_lost", name="Ann")
    assert openings[1].has("rival_lost_again", count=2)
    assert "2" in next(said.text for said in table.said if said.voice == "guest")
    assert [table.tip("turn") in opening for opening in openings] == [True, False]
