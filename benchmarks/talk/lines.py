"""What the benchmark says to the host, at which moment, and what should come of it."""

import csv
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

HERE = Path(__file__).parent
SETS = HERE / "sets"
TALK, NOTHING, SAYS = "talk", "nothing", "says: "
GAMES = ("tharong", "mansion", "hidden-toys")
ACCUSING = ("I accuse Pak Tani in the library with the axe",)
# Where real talk is overheard: with a roll, a room and a suggestion awaited, and in the other games.
MOMENTS = (
    ("tharong", ()),
    ("tharong", ("roll",)),
    ("tharong", ("roll", "living room")),
    ("mansion", ("room 11",)),
    ("hidden-toys", ()),
    ("hidden-toys", ("roll",)),
)
# CLINC150's labels do not say which way the speed or the volume should go.
REQUESTS = {
    "yes": (ACCUSING, "yes"),
    "no": (ACCUSING, "no"),
    "maybe": (ACCUSING, f"{SAYS}take your time"),
    "repeat": ((), "repeat"),
    "what_can_i_ask_you": ((), f"{SAYS}you can (say|ask)"),
    "change_speed": ((), f"{SAYS}faster|slower|quicker"),
    "change_volume": ((), f"{SAYS}louder|quieter|volume|softer"),
}


@dataclass(frozen=True)
class Line:
    kind: str
    game: str
    # What is typed to reach the moment, in a game of Ann and Ben with the seed 3.
    before: tuple[str, ...]
    said: str
    # Set phrases that do the same; or what the answer must match; or TALK; or NOTHING, if any answer will do.
    same_as: str

    @property
    def key(self) -> str:
        return f"{zlib.crc32(repr((self.game, self.before)).encode()):08x} {self.said}"


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _line(kind: str, row: dict[str, str], same_as: str) -> Line:
    before = tuple(filter(None, row["before"].split(" | ")))
    return Line(TALK if same_as == TALK else kind, row["game"], before, row["said"], same_as)


def lines_in(path: Path) -> list[Line]:
    """A file with no column of kinds is one kind, by its name."""
    return [_line(row.get("kind", path.stem), row, row["same_as"]) for row in _rows(path)]


def fitting_lines() -> list[Line]:
    """Those of our own that are not kept apart."""
    paths = sorted(SETS.glob("*.tsv"))
    return [line for path in paths if "apart" not in path.stem for line in lines_in(path)]


def corpus_lines(corpus: Path) -> Iterator[Line]:
    players = _rows(corpus / "players.tsv")
    for name in ("players", "players-questions"):
        for row in _rows(HERE / f"{name}-labels.tsv"):
            yield _line(name, players[int(row["line"]) - 2], row["same_as"])
    for row in _rows(corpus / "requests.tsv"):
        before, same_as = REQUESTS[row["label"]]
        yield Line("requests", "tharong", before, row["said"], same_as)
    talk = (corpus / "table-talk.txt").read_text(encoding="utf-8").splitlines()
    for said, (game, before) in zip(talk, cycle(MOMENTS)):
        yield Line("real talk", game, before, said, TALK)
