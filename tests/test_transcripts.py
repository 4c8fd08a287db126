"""One whole game of each, from hello to the win, as the table heard it.

The players' lines in the file are replayed, and the host's must match. After a change to the host's lines,
`python -m tests.test_transcripts` rewrites them; if a file is missing, bots say what to play. Read the diff.
"""

from pathlib import Path

import pytest

from tests.support.table import Table, shelf
from voice_host.games import GAMES
from voice_host.games.events import TABLE

FOLDER = Path(__file__).parent / "transcripts"


def transcript(utterances):
    table = Table(rich=True, printing=True)
    lines = printed(table)
    for words in utterances(table):
        table.say(words)
        lines += ["", f"> {words}", *printed(table)]
    assert table.public.winner
    return "\n".join(lines) + "\n"


def printed(table):
    return [said.text if said.to == TABLE else f"[to {said.to}] {said.text}" for said in table.said]


def as_recorded(text):
    return lambda _: [line.removeprefix("> ") for line in text.splitlines() if line.startswith("> ")]


def as_bots_would(game):
    def utterances(table):
        yield from [shelf().kits[game].config.title, "no", "Ann, Ben and Cy", "yes", "yes"]
        while not table.public.over:
            yield table.next_words("expert")

    return utterances


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_goes_as_recorded(game):
    recorded = (FOLDER / f"{game}.txt").read_text(encoding="utf-8")

    assert transcript(as_recorded(recorded)) == recorded


if __name__ == "__main__":
    for name in GAMES:
        path = FOLDER / f"{name}.txt"
        source = as_recorded(path.read_text(encoding="utf-8")) if path.exists() else as_bots_would(name)
        path.write_text(transcript(source), encoding="utf-8")
