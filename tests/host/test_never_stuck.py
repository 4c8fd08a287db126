"""Seeded babble: whatever is typed, tapped or misheard, the host answers and the table can go on."""

from random import Random

import pytest

from tests.support.table import Table, shelf
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games import GAMES
from voice_host.language.own_words.examples import TALK

BABBLE = """
    yes; yes; yes; no; cancel; undo; repeat; help; what can I say; pause; resume; wait for me; done; pass;
    roll; Ben; Ann; it's Ben's turn; my cards; what do I know; what's left; give me a hint; where am I; 1; 2;
    12; 22; 121; 999; skip; shorter; longer; what happened; the scores; Cy is leaving; I accuse; I suggest;
    let's talk; the kitchen; the pavilion; the dog; search the table; take the map; look around; my riddle;
    stay here; my guess is the well; let me choose my own cards; choose for me; who has the rope; forward;
    start; just me; Ann and Ben; deductions off; zzz
"""
WORDS = [words.strip() for words in BABBLE.split(";")]
RARE = ["new game", "play again", *(f"play {game.replace('-', ' ')}" for game in GAMES)]


def babble(table, random):
    dice = random.random()
    if dice < 0.5:
        words = random.choice(RARE if dice < 0.01 else WORDS)
        table.type(words)
        assert table.said, f"'{words}' was met with silence"
        return
    player = random.choice(table.match.humans) if table.answer.game else None
    if player and player not in table.holds(player):
        table.pick_seat(player)
        return
    page = table.phone(player) if player else None
    controls = [*page.moves, *page.moves, *page.questions] if page else table.screen.choices
    if not controls:
        return
    control = random.choice(controls)
    filled = {b.slot: random.choice(b.options).value if b.options else "the well" for b in control.blanks}
    intent = Intent(control.intent.name, {**control.intent.slots, **filled})
    if dice < 0.6:
        table.handle(Reading("mumble", Verdict.CONFIRM, intent))
    elif not player:
        table.choose(control.label)
        assert not table.answer.notices, intent
    elif dice < 0.62:
        table.pick_seat(player, "spare")
    else:
        table.tap(player, intent.name, **intent.slots)
        assert not any(said.event.kind == "stale_tap" for said in table.said), intent


@pytest.mark.parametrize(
    ("board", "players"),
    [("hosted", "three"), ("hosted", "bots"), ("table", "three"), ("table", "fewest"), (None, "lobby")],
)
@pytest.mark.parametrize("game", GAMES)
def test_no_babble_leaves_the_host_silent_or_the_table_stuck(game, board, players):
    random = Random(f"{game}{board}{players}")
    if players == "lobby":
        table = Table(rich=True, printing=True)
        table.say(game.replace("-", " "))
    else:
        seats = {"three": 3, "bots": 1, "fewest": shelf().kits[game].config.fewest_players}[players]
        names, bots = ",".join(["Ann", "Ben", "Cy"][:seats]), 2 * (players == "bots")
        table = Table(game, names, board, rich=True, bots=bots, phones=players == "three", printing=True)
        assert (table.match.kit.game.name, table.public.board) == (game, board)
    for step in range(150):
        babble(table, random)
        assert table.screen.status
        if step % 25 == 0:
            assert all(table.answer.likely_openings())

    table.type("cancel"), table.type("new game"), table.type("yes"), table.type("new game")
    table.say("mansion", "no", "Di", "yes", "no", "yes")
    assert table.say("room 11").has("discovered", number=11)


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_of_the_next_answer_is_foreseen_and_foreseeing_changes_nothing(game):
    table = Table(game, rich=True)
    for _ in range(2):
        words, before = table.next_words(), table.match.kit.pack(table.match.state)

        openings = table.answer.likely_openings()

        assert table.match.kit.pack(table.match.state) == before
        table.say(words)
        assert table.said[0].text in openings


def test_a_search_is_foreseen_even_with_the_whole_mansion_furnished():
    table = Table("mansion", "Ann", "table", rich=True)
    for room in (11, 12, 13, 14, 21, 22, 23, 24):
        table.type(f"room {room}")
    openings = table.answer.likely_openings()

    table.type("search the sofa")
    assert "sofa" in table.said[0].text
    assert table.said[0].text in openings


LOBBY = ("tharong", "no", "Ann and Ben", "yes")


@pytest.mark.parametrize("moment", [*range(len(LOBBY) + 1), *GAMES])
def test_no_command_crashes_the_host_for_want_of_a_value(moment):
    """A sentence may be like an example, and yet hold none of that example's values."""

    def fresh():
        table = Table(moment, "Ann,Ben,Cy") if moment in GAMES else Table()
        table.say(*LOBBY[: 0 if moment in GAMES else moment])
        return table

    for label in fresh().grammar.examples.labels.values():
        for slots in ({}, {"other": "Ben"}) if label.intent != TALK else ():
            table = fresh()
            table.handle(
                Reading("", Verdict.ACT, Intent(label.intent, {**label.slots, **slots}), addressed=True)
            )
            assert table.said or table.answer.hush, label.intent
