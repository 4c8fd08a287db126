"""A mystery as a parent types it is read as it was meant, or each line in doubt is named."""

import pytest

from tests.support.mysteries import PICNIC, write_mystery
from voice_host.storage.game_files import shelf_with
from voice_host.storage.mysteries import opened, refusal_of
from voice_host.storage.mystery_file import UNSAVED, mystery_nodes, read_mystery_text


def read(lines):
    """The picnic, with these lines first and in place of its own."""
    key = lines.partition(":")[0]
    return read_mystery_text("\n".join([lines, *(x for x in PICNIC.splitlines() if not x.startswith(key))]))


def hunt(riddle="answer: a clock", place="here"):
    return f"hunt:\n  riddles:\n    - riddle: What am I?\n      {riddle}\n  hiding_place: {place}"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (" It was in box #2 today.  # shorten this", "It was in box #2 today."),
        (" #1 on the list has gone. # read aloud", "#1 on the list has gone."),
        ("Mum said: run!", "Mum said: run!"),
        (' "The pie has gone.', "The pie has gone."),
        (' "Help!" cried Mum.', '"Help!" cried Mum.'),
        (" 'Twas Mum's pie.", "'Twas Mum's pie."),
        (" 'It's gone.'", "It's gone."),
        (" *Gasp* It has gone.", "*Gasp* It has gone."),
        (" It has\ngone.\n\nMum said: find it!\n- and fast", "It has gone. Mum said: find it! - and fast"),
        ("\nOne clue: crumbs.\nFind it.", "One clue: crumbs. Find it."),
        (" >\n    It has\n  gone, from\nbox #2.", "It has gone, from box #2."),
        (' "It has\ngone: all of it."', "It has gone: all of it."),
    ],
)
def test_a_story_is_read_whole(written, meant):
    assert read(f"story:{written}").config.story == meant


@pytest.mark.parametrize(
    "written",
    [
        " the orchard, the porch and the shed #2",
        " the orchard, the porch, and the shed #2.",
        " [the orchard, the porch and the shed #2]",
        " [the orchard, the porch, the shed #2",
        "\n  - the orchard, the porch\n  - the shed #2",
        "\n  -the orchard\n   - the porch,\n - the shed #2",
        "\n* the orchard\n\u2022the porch\n3. the shed #2",
        "\n\tthe orchard\n\tthe porch\n\tthe shed #2",
        "\n  - the orchard\n      about: Shady.\n  - name:the porch\n   about: Oh: steps!\n  - the shed #2",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(written):
    rooms = read(f"places:{written}").config.rooms

    assert [room.name for room in rooms.values()] == ["the orchard", "the porch", "the shed #2"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("answer: a piano (or keyboard)", ["a piano", "keyboard"]),
        ("answer: sponge or cloth", ["sponge", "cloth"]),
        ("answer: a towel/flannel", ["a towel", "flannel"]),
        ("answer: a (grand) piano", ["a piano", "a grand piano"]),
        ("answer: [shoe(s), boot]", ["shoe", "shoes", "boot"]),
        ("answer: red, white and blue", ["red, white and blue"]),
        ('answer: "trick or treat"', ["trick or treat", "trick", "treat"]),
        ("answer: lots\n      also: 1,000", ["lots", "1,000"]),
        ("answer: lots\n      also: [1,000, heaps]", ["lots", "1,000", "heaps"]),
    ],
)
def test_each_answer_stands_by_itself(written, meant):
    found = read(hunt(written, "in box #2 under the stairs")).config.hunt

    assert (found.riddles[0].answers, found.hiding_place) == (meant, "in box #2 under the stairs")


@pytest.mark.parametrize(
    ("written", "lines"),
    [
        ("suspects:\n  - Dad\n    Mum\n  - Gran\n  Jo\n  - Ted", [3, 5]),
        ("suspects:\n  - Dad\n  - name: Jo\n    about: never ever full\n  the vicar\n  - Ted", [5]),
        ("suspects:\n  - Dad\n  - Bob, the plumber\n  - Jo", [3]),
        ("things: the rope, the hat, the bucket and spade", [1]),
        (
            "suspects:\n  - Help\n  - Undo\n  - Stop\n  - {name: Jo, also: Yes}\n  - Captain Help",
            [2, 3, 4, 5],
        ),
        ("story: It was the #best pie.", [1]),
        ("story: Press the # key.", [1]),
        ("story: Look in box\n  #2 for it.", [2]),
        (hunt("answer: a clock (big)", "in box # 2"), [4, 5]),
        (hunt("answer: a clock\n      hint I tick."), [5]),
    ],
)
def test_every_line_in_doubt_is_a_mistake(written, lines):
    file = read(written)

    assert (file.config, [remark.line for remark in file.remarks if remark.is_mistake]) == (None, lines)


def test_notes_are_told_from_words():
    text = '# Mine\ntitle: Box #2 # short\nstory: "A # sign"  # odd\nplaces: [a, b] #few\nthings:  # some\n'

    assert mystery_nodes(text, UNSAVED)[1] == dict(
        enumerate(["# Mine", "# short", "# odd", "#few", "# some"])
    )


def test_a_refusal_points_to_the_form(home):
    assert "`voice-host edit picnic`" in str(refusal_of(opened(write_mystery(home, "title: Oops"))))


def test_a_file_called_story_does_not_take_that_word_from_the_lobby(home):
    write_mystery(home, name="story.yaml")

    shelf, kit = shelf_with("story")

    assert "story" not in shelf.spoken_names(None)["game"]
    assert shelf.story_of("story").config.title == kit.config.title == "The Spoilt Picnic"
