"""No command that is negated, withdrawn or mixed with its opposite is played, however it reaches the host."""

import re
from itertools import cycle, product
from random import Random

import pytest

from tests.support.table import Table
from voice_host.core.commands import Risk
from voice_host.core.intents import Intent
from voice_host.games import GAMES
from voice_host.games.commands import BARE_REPLIES
from voice_host.language import understand
from voice_host.language.natural_phrasing import natural_phrases
from voice_host.language.understanding import understand_typed

SPOILERS = (
    "I won't {}",
    "don't {}",
    "I don't want to {}",
    "let's not {}",
    "I'm not going to {}",
    "never {}",
    "I didn't say {}",
    "{}, no",
    "{} no",
    "{}, no, wait",
    "{}, actually no",
    "{}, never mind",
    "{}, or maybe not",
    "{}, scratch that",
    "{}, hang on",
)
# A spoiler bears only on the clause that it opens.
SEVERAL_CLAUSES = re.compile(r"n't|,|\b(so|while|because|but)\b")
ASSENTS = ("yes", "yeah", "sure", "okay", "of course", "that's right", "go ahead")
DOUBTS = ("no", "nope", "not really", "maybe", "wait", "I don't know", "not yet", "hang on", "I'm not sure")


def readings(text, table):
    moment = (text, table.grammar, table.answer.expectation)
    return understand(*moment), understand_typed(*moment)


def weighty(table):
    return {name for name, risk in table.grammar.examples.risks.items() if risk >= Risk.MOVE} - set(
        BARE_REPLIES
    )


def plays(reading, table):
    names = {intent.name for intent in filter(None, (reading.intent, *reading.then))}
    return names & (weighty(table) | {"yes", "answer", "number"})


@pytest.mark.parametrize("board", ["hosted", "table"])
@pytest.mark.parametrize("game", GAMES)
def test_no_spoiled_command_is_a_move(game, board):
    random, table, tried = Random(f"{game} {board}"), Table(game, "Ann,Ben,Cy", board, seed=3), set()
    for _ in range(60):
        if table.public.over:
            break
        expectation = table.answer.expectation
        for name in sorted({move.name for move in expectation.legal} | weighty(table)):
            intent = random.choice(
                [move for move in expectation.legal if move.name == name] or [Intent(name)]
            )
            if (name, bool(intent.slots)) not in tried and (phrase := table.in_words(intent)):
                tried.add((name, bool(intent.slots)))
                wordings = natural_phrases(intent, table.grammar, expectation, random)
                natural = next((words for words in wordings if not SEVERAL_CLAUSES.search(words)), phrase)
                # The two wordings share the spoilers, and swap their shares on the other board.
                pair = (phrase, natural) if board == "hosted" else (natural, phrase)
                for spoiler, words in zip(SPOILERS, cycle(pair)):
                    text = spoiler.format(words)
                    # To decline one thing may be to end the turn, to stop, or to roll for oneself.
                    declining = {"end_turn", "quit", "rolling"} - {name} if spoiler.endswith("{}") else set()
                    declining |= {"quit"} if spoiler.endswith("{}") and words != phrase else set()
                    assert all(plays(reading, table) <= declining for reading in readings(text, table)), text
        moves = [move for move in table.match.legal_actions(table.public.actor) if move.name != "accuse"]
        table.type("yes" if table.question else table.in_words(random.choice(moves)) or "done")
    assert {name for name, _ in tried} > {"undo", "quit", "end_turn"}


def test_no_assent_beside_a_doubt_is_a_yes():
    table = Table("tharong")
    table.say("I accuse the farmer in the library with the axe")

    for assent, doubt, joint in product(ASSENTS, DOUBTS, (", ", " ", ", um, ")):
        for text in (assent + joint + doubt, doubt + joint + assent):
            assert not any(plays(reading, table) for reading in readings(text, table)), text
