"""An answer's first line is known before the command is given for good, and trying it changes nothing."""

import pytest

from tests.support.table import Table
from voice_host.language import understand

ASIDES = ("whose turn is it", "go to room fifty", "undo", "give me a hint", "repeat that", "speak slower")


@pytest.mark.parametrize("game", ["mansion", "tharong", "hidden-toys"])
def test_a_rehearsal_gives_the_first_line_and_leaves_the_game_as_it_was(game):
    rehearsed, plain = (Table(game, "Ann", bots=2, rich=True, loudspeaker=True) for _ in range(2))
    for aside in ASIDES:
        for words in (plain.next_words, lambda aside=aside: aside):
            reading = understand(words(), plain.grammar, plain.answer.expectation)
            foreseen = rehearsed.answer.first_line_for(reading)

            assert rehearsed.handle(reading) == plain.handle(reading)
            assert [speech.text for speech in plain.answer.aloud[:1]] == ([foreseen.text] if foreseen else [])


def test_a_secret_for_a_phone_is_never_the_first_line():
    table = Table("tharong")
    reading = understand("Ann's cards", table.grammar, table.answer.expectation)

    foreseen = table.answer.first_line_for(reading)

    assert foreseen.text == table.handle(reading)
    assert table.told("Ann")
