"""What the games say, and leave unsaid: notes, hints, endings and openings."""

from dataclasses import replace

import pytest

from benchmarks.rig.mysteries import generated
from tests.games.test_bots import ENVELOPE, ask, begin, case, kinds, suggest
from tests.support.table import shelf
from voice_host.commands.simulation import play_out
from voice_host.core.intents import Intent
from voice_host.games.events import news
from voice_host.games.mansion.state import Hint, Room
from voice_host.games.mystery.lore import Lore
from voice_host.games.mystery.rules import MysteryRules
from voice_host.games.protocol import Setup
from voice_host.games.whodunit.state import Statement
from voice_host.host.game.match import Match
from voice_host.narration.narrator import Narrator


@pytest.mark.parametrize("game", ["tharong", "halcyon"])
def test_a_practised_table_hears_the_same_whole_sentences_and_every_pass(game):
    kit = shelf().kits[game]
    room = next(iter(kit.config.rooms))
    events = [news("entered", player="Hazel", room=room), news("passed", players=["Ben"])]
    new, practised = (
        Narrator(kit.language.script, kit.glossary, "Ann", {}, bots=frozenset(["Hazel"]), practised=each)
        for each in (False, True)
    )

    assert [practised.tell(each, "normal") for each in events] == [
        new.tell(each, "normal") for each in events
    ]
    assert "Ben" in practised.tell(events[1], "short")


def test_reading_the_notes_draws_no_conclusion_and_a_hint_does():
    match = case()
    suggest(match, "Ben", "encik-lim", "library", "rope")
    suggest(match, "Ann", *ENVELOPE)

    assert kinds(ask(match, "Ann", "knowledge")) == ["hand"]
    assert "hint_accuse" in kinds(ask(match, "Ann", "hint"))


@pytest.mark.parametrize("deductions", ["on", "off"])
def test_whats_left_leaves_out_a_card_that_a_suspect_spoke_for_or_says_why_not(deductions):
    match = case(deductions=deductions)
    match.state.seen["Ann"].statements += [
        Statement("pak-tani", "where", ["bathroom"], "", 0, 1),
        Statement("pak-tani", "saw", ["knife"], "", 0, 1),
    ]
    told = {(event.kind, event.facts["group"]): event.facts for event in ask(match, "Ann", "whats_left")}

    assert told["left_in_doubt", "weapons"]["card"] == "knife"
    assert ("bathroom" in told["left", "rooms"]["cards"]) == (deductions == "off")
    assert told.get(("left_by_cards_alone", "rooms"), {}).get("cards") == {"off": ["bathroom"]}.get(
        deductions
    )


def test_a_mansion_hint_leads_to_the_known_hiding_place_by_way_of_the_cards_that_it_needs():
    match = begin("mansion")
    public = match.public
    public.furnished |= {11: Room("study", [243]), 31: Room("gym", [214]), 21: Room("living-room", [121])}
    public.places["Ann"], public.asked[121] = 11, ["map"]
    match.state.seen["Ann"].hints[111] = Hint("in_piece", ["121"])

    assert kinds(ask(match, "Ann", "hint")) == ["in_piece", "try_drawing", "try_piece"]
    public.hands["Cy"] = ["map"]
    assert ask(match, "Ann", "hint")[-1].facts == {"card": "map", "other": "Cy"}
    public.hands["Ann"] = public.hands.pop("Cy")
    _, search, way = ask(match, "Ann", "hint")
    assert (search.facts["piece"], way.facts) == ("121", {"rooms": ["gym"], "number": 31})


def test_every_mansion_hint_in_a_game_can_be_told_on_either_board():
    kit, bots = shelf().kits["mansion"], dict.fromkeys("AB", "easy")
    narrator = Narrator(kit.language.script, kit.glossary, None, {})
    match, _ = Match.begin(kit, Setup(list(bots), "hosted", 2), bots)
    for _ in match.bot_moves(alone=True):
        view = match.state.view("A")
        for public in (view.public, replace(view.public, board="table", places={}, hands={})):
            events = kit.guide.hint(replace(view, public=public))
            assert events
            assert all(map(narrator.facts, events))


@pytest.mark.parametrize(
    ("game", "winner", "others"),
    [
        ("hidden-toys", {"sure_by_round", "well_looked"}, {"well_looked"}),
        ("tharong", {"well_played"}, None),
        ("mansion", {"well_played"}, None),
    ],
)
def test_a_winner_or_a_child_is_not_told_what_they_missed(game, winner, others):
    kit = shelf().kits[game]
    match = play_out(kit, ["easy"] * 3, 1, {"ending": "case"})
    solution = kit.rules.solution(match.state.hidden)
    for player in match.public.players:
        if allowed := winner if player == match.public.winner else others:
            assert set(kinds(kit.guide.debrief(match.state.view(player), solution))) <= allowed


def test_a_party_that_has_gone_on_to_the_hunt_hears_no_more_of_the_cards():
    match, _ = Match.begin(generated(3, 3, 3, hunt=True), Setup(["Ann", "Ben", "Cy"], "hosted", 1), {})
    solution = match.give_up()[0]

    assert match.kit.guide.debrief(match.state.view("Ann"), solution) == []


def test_the_last_wrong_accuser_is_not_told_to_go_on_showing_cards():
    match = case()
    wrong = Intent("accuse", {"suspect": "mak-minah", "room": "kitchen", "weapon": "knife"})

    told = ["still_shows_cards" in kinds(match.play(player, wrong)) for player in ("Ann", "Ben", "Cy")]

    assert told == [True, True, False]


def test_a_mystery_played_again_opens_in_other_words():
    rules, setup = shelf().kits["halcyon"].rules, Setup(["Ann", "Ben", "Cy"], "hosted", 1)
    state, first = rules.set_up(setup)
    _, second = rules.set_up(replace(setup, earlier=state.public))

    assert (first[0].kind, second[0].kind) == ("opening", "opening_again")


def test_a_lone_player_who_starts_a_mystery_hears_their_cards_with_their_first_roll():
    bots = dict.fromkeys(["Hazel", "Dorothy"], "easy")
    match, opening = Match.begin(shelf().kits["halcyon"], Setup(["Ann", *bots], "hosted", 3, bots=bots), bots)

    assert [event for event in opening if event.to == "Ann"] == []
    assert kinds(match.play("Ann", Intent("roll")))[:2] == ["rolled", "hand"]


def test_a_suspects_own_pastime_changes_nothing_else_in_the_evening():
    plain, setup = shelf().kits["hamster"].config, Setup(["Ann", "Ben", "Cy"], "hosted", 3, ["interviews"])
    lores = Lore(), Lore(pastimes={"oliver": ["practising a trick"]})
    stock, own = (MysteryRules(plain.model_copy(update={"lore": lore})).set_up(setup)[0] for lore in lores)

    oliver = replace(stock.hidden.evening["oliver"], pastime="practising a trick")
    assert own.hidden.evening == stock.hidden.evening | {"oliver": oliver}
    assert own.chance == stock.chance
