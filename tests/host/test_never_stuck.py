"""Seeded babble: whatever is typed, tapped or misheard, the host answers and the table can go on."""

from random import Random

import pytest

from tests.support.table import Table
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games import GAMES
from voice_host.games.events import TABLE
from voice_host.host.likely_answers import likely_openings
from voice_host.host.screens import choices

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
    host, sitting, dice = table.host, table.host.table, random.random()
    if dice < 0.5:
        words = random.choice(RARE if dice < 0.01 else WORDS)
        table.type(words)
        assert table.said, f"'{words}' was met with silence"
        return
    player = random.choice(sitting.humans or [TABLE])
    page = host.pages()[1].get(player)
    controls = [*page.moves, *page.moves, *page.questions] if page else choices(sitting)
    if not controls:
        return
    control = random.choice(controls)
    filled = {b.slot: random.choice(b.options).value if b.options else "the well" for b in control.blanks}
    intent = Intent(control.intent.name, {**control.intent.slots, **filled})
    if dice < 0.6:
        host.hear(Reading("mumble", Verdict.CONFIRM, intent))
    elif dice < 0.62:
        host.seat_wanted(player)
    else:
        table.tap(player, intent.name, **intent.slots)
        assert not any(said.event.kind == "stale_tap" for said in table.said), intent
    table.listen()


@pytest.mark.parametrize("board", ["hosted", "table"])
@pytest.mark.parametrize(
    ("game", "players", "bots"), [(g, *seats) for g in GAMES for seats in [("Ann,Ben,Cy", 0), ("Ann", 2)]]
)
def test_no_babble_leaves_the_host_silent_or_the_table_stuck(game, board, players, bots):
    random = Random(f"{game}{board}{players}")
    table = (
        Table(game, players, board, rich=True, bots=bots)
        if board == "hosted" or not bots
        else Table(rich=True)
    )
    for step in range(150):
        babble(table, random)
        assert table.host.pages()[0].status
        if step % 25 == 0:
            assert all(likely_openings(table.host.table))

    table.type("cancel"), table.type("new game"), table.type("yes"), table.type("new game")
    table.host.table.printing = True
    table.say("mansion", "no", "Di", "yes", "no", "yes")
    assert "Room 11 is" in table.say("room 11")


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_of_the_next_answer_is_foreseen_and_foreseeing_changes_nothing(game):
    table = Table(game, rich=True)
    for _ in range(2):
        move, before = table.match.advice(table.public.actor, "easy"), table.match.kit.pack(table.match.state)

        openings = likely_openings(table.host.table)

        assert table.match.kit.pack(table.match.state) == before
        table.say(table.host.table.in_words(move, table.match.prompt.awaiting))
        assert table.said[0].text in openings
