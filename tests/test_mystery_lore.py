"""Motives, secrets and traces: as a writer gives them, and as we ship them."""

from collections import Counter

import pytest

from tests.support.mysteries import write_mystery
from tests.support.table import shelf
from voice_host.core.words import plain
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.lore import Lore, Secret, Stock, Tale, Trace
from voice_host.storage.folders import data_folder
from voice_host.storage.mystery_file import read_mystery
from voice_host.storage.yaml_files import read_yaml

CONFIG = data_folder("config")
MYSTERIES = sorted((CONFIG / "mysteries").glob("*.yaml"))
PICNIC = """\
title: The Spoilt Picnic
story: The pie has gone.
crime: ate the pie
suspects:
  - name: Gran
    {suspects}
  - Dad
  - the vicar
places:
  - name: the porch
    {places}
  - the orchard
  - the cellar
things:
  - name: the spoon
    {things}
  - the rod
  - the umbrella
"""


def read(home, suspects="", places="", things=""):
    return read_mystery(write_mystery(home, PICNIC.format(suspects=suspects, places=places, things=things)))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("motives: Well, I was hungry; very hungry", ["Well, I was hungry; very hungry."]),
        (
            "motives: [Well, I was hungry., Dad dared me, twice!]",
            ["Well, I was hungry.", "Dad dared me, twice!"],
        ),
        ("motives: [I was hungry, and bored, Dad dared me]", ["I was hungry, and bored.", "Dad dared me."]),
        ("Motives: ['one, two', three.]", ["One, two.", "Three."]),
        ("secrets: I was asleep, again.", [Secret(secret="I was asleep, again.")]),
        (
            "secrets: {secret: I was eating, slowly, proof: The wrappers.}",
            [Secret(secret="I was eating, slowly.", proof="the wrappers")],
        ),
        ("pastimes: Knitting a long, long scarf, napping.", ["knitting a long, long scarf", "napping"]),
        ("pastimes: [I was reading, Irish dancing]", ["reading", "Irish dancing"]),
        ("belongings: The hanky, a thimble", ["the hanky", "a thimble"]),
    ],
)
def test_a_suspects_lore_is_read_as_its_writer_meant_it(home, written, meant):
    kind = written.partition(":")[0].lower()

    assert read(home, written).config.lore == Lore(**{kind: {"gran": meant}})


def test_traces_and_methods_are_read_and_a_save_keeps_them(home):
    config = read(
        home,
        places="traces: {name: the mat, disturbed: It is bent, badly, undisturbed: It is flat}",
        things="traces: [{disturbed: It is wet., undisturbed: It is dry.}]\n    methods: It dug, and dug.",
    ).config

    assert config.lore.traces == {
        "porch": [Trace(name="the mat", disturbed="It is bent, badly.", undisturbed="It is flat.")],
        "spoon": [Trace(disturbed="It is wet.", undisturbed="It is dry.")],
    }
    assert config.lore.methods == {"spoon": ["It dug, and dug."]}
    assert MysteryConfig.model_validate_json(config.model_dump_json()) == config


@pytest.mark.parametrize(
    ("kind", "written", "mistake"),
    [
        ("suspects", "motive: I was hungry.", "line 6: there is no key 'motive'; did you mean 'motives'?"),
        ("suspects", "secrets: {proof: the crumbs}", "line 6: 'secret' is missing"),
        ("suspects", "motives: [{one thing: hunger}]", "line 6: 'motives' should be words"),
        ("suspects", f"motives: [{'Greed., ' * 13}]", "line 6: 'motives' has 13"),
        ("suspects", "belongings: an umbrella", "line 6: 'an umbrella' is used twice"),
        ("suspects", "belongings: the hat, the hat", "line 6: 'the hat' is used twice"),
        ("places", "traces: {disturbed: Wet., undisturbed: Dry.}", "line 11: 'name' is missing"),
        ("places", "traces: the mat", "line 11: this should hold lines like 'name: ...'"),
        ("things", "traces: {disturbed: Wet.}", "line 16: 'undisturbed' is missing"),
        ("things", "motives: Greed.", "line 16: there is no key 'motives'"),
    ],
)
def test_a_mistake_in_the_lore_is_named_with_its_line(home, kind, written, mistake):
    (found,) = read(home, **{kind: written}).mistakes

    assert mistake in found


def shared_last_words(names):
    return [word for word, count in Counter(plain(name)[-1] for name in names).items() if count > 1]


def assert_full(lore, config, also):
    for cards, kinds, fewest in [
        (config.suspects, [lore.motives, lore.secrets, lore.pastimes], 3),
        (config.suspects, [lore.belongings], 2),
        (config.rooms, [lore.traces], 3),
        (config.weapons, [lore.traces, lore.methods], 2),
    ]:
        assert [card for card in cards for kind in kinds if len(kind.get(card, ())) < fewest] == []
    clues = [each.proof for secrets in lore.secrets.values() for each in secrets]
    clues += [each.name for room in config.rooms for each in lore.traces[room]]
    clues += [each for belongings in lore.belongings.values() for each in belongings]
    cards = [config.glossary()[card] for card in (*config.suspects, *config.rooms, *config.weapons)]
    cards += [name for names in also.values() for name in names]
    assert shared_last_words([*clues, *{plain(name)[-1] for name in cards}]) == []


@pytest.mark.parametrize("path", MYSTERIES, ids=lambda path: path.stem)
def test_each_of_our_mysteries_has_several_of_everything_and_no_two_names_clash(path):
    file = read_mystery(path)

    assert (file.mistakes, file.warnings) == ([], [])
    assert_full(file.config.lore, file.config, file.config.also)


def test_tharong_has_several_of_everything_and_no_two_names_clash():
    tale, config = Tale(**read_yaml(CONFIG / "story/tharong.yaml")), shelf().kits["tharong"].config

    assert_full(tale.lore, config, tale.also)
    assert set(tale.about) == {*config.suspects, *config.rooms, *config.weapons}
    assert set(tale.confessions) == set(config.suspects)


def test_the_stock_is_enough_for_the_largest_mystery_and_no_two_names_clash():
    stock = Stock(**read_yaml(CONFIG / "story/stock.yaml"))
    names = [*stock.belongings, *(each.proof for each in stock.secrets)]

    assert min(len(texts) for _, texts in stock) >= 12
    assert shared_last_words([*names, *(each.name for each in stock.place_traces)]) == []
