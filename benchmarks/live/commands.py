"""What the benchmarks say to a lone game of Mansion on the table's own board."""

from dataclasses import dataclass, replace
from itertools import chain, cycle

from benchmarks.rig.flite import flite
from voice_host.core.numbers import spell
from voice_host.core.words import ARTICLES, plain
from voice_host.sound.samples import Samples
from voice_host.storage.folders import data_folder, read_yaml

GAME = ["mansion", "--players", "Ann", "--bots", "0", "--board", "table", "--seed", "1"]
VOICES = ["rms", "slt", "awb"]
# Model-written, and none of them a set phrase.
NATURAL_SEARCHES = [
    "I'd love to have a look through {}",
    "let's see what's in {}",
    "I'm going to rummage in {}",
    "could you search {} for me",
]


@dataclass(frozen=True)
class Command:
    text: str
    voice: str
    # The first word of an answer that shows which command was heard: "piano", never "the" or "room".
    particular: str
    natural: bool = False

    @property
    def sound(self) -> Samples:
        return flite(self.text, self.voice)


def rooms() -> list[Command]:
    numbers = sorted(chain(*_config()["plan"]))
    return _commands("room", [spell(number) for number in numbers])


def searches() -> list[Command]:
    return _commands("search", [piece["name"] for piece in _config()["furniture"].values()])


def in_own_words(search: Command, place: int) -> Command:
    wording = NATURAL_SEARCHES[place % len(NATURAL_SEARCHES)]
    return replace(search, text=wording.format(search.text.removeprefix("search ")), natural=True)


def _commands(verb: str, names: list[str]) -> list[Command]:
    return [
        Command(f"{verb} {name}", voice, next(word for word in plain(name) if word not in ARTICLES))
        for name, voice in zip(names, cycle(VOICES))
    ]


def _config() -> dict:
    return read_yaml(data_folder("config") / "mansion" / "game.yaml")
