"""What sets the levels apart, and what the guides say of a game that bots have played."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.table import shelf
from voice_host.commands.simulation import play_out
from voice_host.core.intents import Intent
from voice_host.games import GAMES
from voice_host.games.events import TABLE
from voice_host.games.mansion.knowledge import hiding_places
from voice_host.games.mansion.state import Hint, Room
from voice_host.games.protocol import Setup
from voice_host.host.game.match import Match
from voice_host.narration.narrator import Narrator

ENVELOPE = ["pak-tani", "kitchen", "knife"]
HANDS = {
    "Ann": ["mak-minah", "cikgu-rosli", "library", "living-room", "rope", "axe", "poison"],
    "Ben": ["haji-osman", "puan-salmah", "bedroom-1", "bathroom", "hoe", "dagger"],
    "Cy": ["encik-lim", "dining-room", "prayer-room", "bedroom-2", "machete", "hammer"],
}


def begin(game, players=("Ann", "Ben", "Cy"), bots=None, **options):
    return Match.begin(shelf().kits[game], Setup(players, "hosted", 1, options=options), bots or {})[0]


def case(bots=None, ending="case", **options):
    match = begin("tharong", bots=bots, ending=ending, **options)
    match.state.hidden.envelope, match.public.turn = ENVELOPE, "Ann"
    for player, hand in HANDS.items():
        match.state.hidden.hands[player] = match.state.seen[player].hand = hand
    return match


def suggest(match, player, suspect, room, weapon):
    public = match.public
    public.turn, public.stage, public.rooms[player] = player, "moved", room
    return match.play(player, Intent("suggest", {"suspect": suspect, "room": room, "weapon": weapon}))


def ask(match, player, query, **slots):
    return match.kit.guide.answer(match.state.view(player), Intent(query, slots))


def kinds(events):
    return [event.kind for event in events]


def overheard(**options):
    """Ann holds the library and the rope, so she can tell what Cy showed Ben."""
    match = case(**options)
    suggest(match, "Ben", "encik-lim", "library", "rope")
    return match


# Tharong's answers


def test_who_has_gives_the_reason_or_else_the_chances():
    match = overheard()

    (reason,) = ask(match, "Ann", "who_has", card="encik-lim")
    holder, inside = ask(match, "Ann", "who_has", card="pak-tani")

    assert (reason.kind, reason.facts["other"]) == ("why_showed_yours", "Cy")
    assert (holder.facts["others"], inside.facts["percent"]) == (["Ben"], 33)


def test_a_hint_gives_the_newest_deduction_and_a_suggestion_that_can_be_made():
    match = overheard()
    match.public.turn, match.public.stage, match.public.rooms["Ann"] = "Ann", "moved", "bathroom"

    deduction, advice, *_ = ask(match, "Ann", "hint")

    assert deduction.facts["card"] == "encik-lim"
    assert Intent("suggest", advice.facts) in match.legal_actions("Ann")


def test_with_deductions_off_only_the_cards_seen_are_crossed_off():
    match = overheard(deductions="off")
    notebook = match.kit.guide.notebook(match.state.view("Ann"))

    assert {finding.card for finding in notebook if finding.status != "open"} == set(HANDS["Ann"])
    assert kinds(ask(match, "Ann", "who_has", card="encik-lim")) == ["holder_unknown"]
    assert kinds(ask(match, "Ann", "hint")) == ["hint_suggest"]
    assert kinds(ask(match, "Ann", "knowledge")) == ["hand"]


@pytest.mark.parametrize("speaker", ["Ann", "Ben", "Cy", TABLE])
def test_anyone_may_switch_deductions_without_ending_a_turn_and_it_can_be_undone(speaker):
    match = overheard()

    events = match.play(speaker, Intent("deductions", {"state": "off"}))

    assert (kinds(events), match.public.deductions, match.public.turn) == (["deductions_off"], False, "Ben")
    match.undo()
    assert match.public.deductions


# Tharong's bots


def test_normal_learns_from_a_rivals_suggestion_and_easy_does_not():
    match = overheard()
    match.public.turn, match.public.stage, match.public.rooms["Ann"] = "Ann", "moved", "kitchen"

    def suspects(level):
        bot, view = match.kit.game.bot, match.state.view("Ann")
        return {bot(match.kit.config, view, level, Random(seed)).slots["suspect"] for seed in range(30)}

    assert suspects("easy") - suspects("normal") == {"encik-lim"}


def test_an_expert_shows_the_card_that_gives_away_least_and_the_table_hears_nothing_more():
    heard = []
    for bots in ({}, {"Ben": "expert"}):
        match = case(bots)
        # Ben sees that Ann must know the suspect, so another suspect tells her little.
        suggest(match, "Ben", "pak-tani", "bathroom", "dagger")
        suggest(match, "Ann", "pak-tani", "library", "rope")
        heard.append([e for e in suggest(match, "Ann", "haji-osman", "bathroom", "hoe") if e.to == TABLE])

    assert match.state.seen["Ann"].shown[2] == "haji-osman"
    assert heard[0] == heard[1]


def torn_between_two(**options):
    """Ann knows all but whether it was the knife or the hoe, and has made this turn's suggestion."""
    match = case(**options)
    suggest(match, "Ann", "pak-tani", "kitchen", "rope")
    for weapon in ("dagger", "machete", "hammer"):
        suggest(match, "Ann", "mak-minah", "library", weapon)
    return match


def rivals_close_in(match):
    """Both rivals learn all that Ann knows, in front of her."""
    for rival in ("Ben", "Cy"):
        for weapon in ("rope", "axe", "poison", "dagger", "machete", "hammer"):
            suggest(match, rival, "pak-tani", "kitchen", weapon)
    match.public.turn = "Ann"
    return match


def test_an_expert_risks_an_accusation_only_when_a_rival_is_close_and_the_case_ends_the_game():
    assert torn_between_two().advice("Ann", "expert").name == "end_turn"
    assert rivals_close_in(torn_between_two()).advice("Ann", "expert").name == "accuse"
    assert rivals_close_in(torn_between_two()).advice("Ann", "normal").name == "end_turn"
    assert rivals_close_in(torn_between_two(ending="inheritance")).advice("Ann", "expert").name == "end_turn"


def test_the_debrief_tells_when_a_card_was_first_certain_and_why():
    match = case()
    suggest(match, "Ben", "encik-lim", "library", "rope")
    match.public.turns_taken["Ann"] = 2
    suggest(match, "Ann", "mak-minah", "library", "knife")
    match.public.turns_taken["Ann"] = 4
    suggest(match, "Ann", *ENVELOPE)

    sure, because, whole = match.kit.guide.debrief(match.state.view("Ann"), *match.give_up())

    assert (sure.facts, because.kind) == ({"round": 3, "card": "knife"}, "because_all_passed")
    assert (whole.kind, whole.facts) == ("solvable_by_round", {"round": 5})


# The other games


def test_a_hint_about_a_room_rules_out_its_own_furniture_before_the_room_is_found():
    match = begin("mansion")
    match.public.hints[111] = Hint("not_in_room", ["kitchen"])

    places = hiding_places(match.kit.config, match.state.view("Ann"))

    assert set(match.kit.config.pieces) - set(places) == set(match.kit.config.fixed_in("kitchen"))


def test_a_hint_that_names_the_moneys_item_rules_out_a_piece_that_asks_for_another():
    match = begin("mansion")
    match.public.asked = {121: ["map"], 122: ["tape"]}
    match.state.seen["Ann"].hints[111] = Hint("needs", ["map"])

    assert {121, 122} & set(hiding_places(match.kit.config, match.state.view("Ann"))) == {121}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_sensible_mansion_bot_talks_for_the_card_that_it_lacks_before_searching_on(level):
    match = begin("mansion")
    public = match.public
    public.furnished[11], public.places["Ann"] = Room("living-room", [121, 122, 214]), 11
    public.asked[121], public.hands["Ann"], public.hands["Cy"] = ["map", "cook"], ["map"], ["cook"]

    assert match.advice("Ann", level) == Intent("talk", {"other": "Cy"})
    assert match.advice("Ann", "easy").name == "search"


def test_a_hidden_toys_expert_guesses_only_when_a_rival_has_seen_everything():
    match = begin("hidden-toys")
    public, config, under = match.public, match.kit.config, match.state.hidden.under
    match.state.seen["Ann"].under = {cover: card for cover, card in under.items() if cover != "birdcage"}
    public.looked["Ann"], public.face = list(match.state.seen["Ann"].under), 1
    public.spaces |= {"yellow": config.gate - 1, "red": config.gate + 1}
    to_pavilion = Intent("move", {"place": "pavilion"})

    assert match.advice("Ann", "expert") != to_pavilion
    public.looked["Ben"] = list(under)
    assert match.advice("Ann", "expert") == to_pavilion
    assert match.advice("Ann", "normal") != to_pavilion


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_gets_a_short_debrief_of_its_own_that_can_be_told(game):
    kit = shelf().kits[game]
    narrator = Narrator(kit.language.script, kit.glossary, None, {})
    for seed in range(4):
        match = play_out(kit, ["easy", "normal", "easy"], seed, {"ending": "case"})
        for player in match.public.players:
            for board in ("hosted", "table"):
                view = replace(match.state.view(player), public=replace(match.public, board=board))
                events = kit.guide.debrief(view, kit.rules.solution(match.state.hidden))

                assert 1 <= len(events) <= 3
                assert all(event.to == player and narrator.facts(event) for event in events)
