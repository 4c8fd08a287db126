"""What the form writes is what was typed, and what was in the file stays."""

import pytest

from voice_host.commands.edit import files_of
from voice_host.editor.entries import FormEntry, entries_of
from voice_host.editor.layout import FileLayout
from voice_host.editor.manuscript import Manuscript
from voice_host.storage.folders import data_folder
from voice_host.storage.mystery_file import read_mystery

CONFIG = data_folder("config")
AWKWARD = [
    *[
        "box #2",
        "#1",
        "Note: this",
        "a, b and c",
        "no",
        "007",
        "null",
        "1,000",
        "8:00",
        "- a",
        "[a]",
        "{a: b}",
    ],
    *['"Hi", she said', "'tis", "\u201cHi\u201d", "Daddy\u2019s", "back\\slash", "*a &b !c %d @e `f` |g >h"],
    *["Zoë \U0001f382 \U0001f469\u200d\U0001f467", "a - b", "```x", "--- a", "a ... b"],
]


@pytest.fixture
def manuscript(home):
    return Manuscript(home / "party.yaml", "The Party")


@pytest.mark.parametrize("typed", AWKWARD)
def test_any_text_reads_back_exactly(manuscript, typed):
    draft = manuscript.as_saved()
    draft.form.keys["story"].text = typed
    draft.form.keys["things"].items[0].keys["methods"] = FormEntry(items=[FormEntry(text=typed)])
    manuscript.save(draft)

    assert read_mystery(manuscript.path).config.story == typed
    assert manuscript.as_saved().form == draft.form


@pytest.mark.parametrize("source", [*sorted(CONFIG.glob("mysteries/*")), CONFIG / "mystery/template.txt"])
def test_a_file_keeps_its_meaning_and_its_comments(manuscript, source):
    text = source.read_text(encoding="utf-8")
    manuscript.path.write_text(text, encoding="utf-8")
    draft = manuscript.as_saved()
    copy = manuscript.save(draft)

    assert draft.form
    assert read_mystery(manuscript.path).config == read_mystery(source).config
    saved = manuscript.path.read_text(encoding="utf-8")
    assert [line for line in text.splitlines() if "#" in line and line[line.index("#") :] not in saved] == []
    assert copy.read_text(encoding="utf-8") == text
    assert manuscript.save(manuscript.as_saved()) is None


def test_a_loosely_written_file_opens_in_the_form(manuscript):
    form = manuscript.faithful_form(
        "Title: Note: the pie\nstory: It is in box #2.\ncrime: ate it\nsuspects: Gran, Dad and the vicar\n"
        "places: the orchard, the porch and the cellar\nthings:\n- the rod, the spoon\n- the umbrella\n"
        "hunt:\n  riddles:\n  - riddle: What mops?\n    answer: sponge or cloth\n    also: 1,000\n"
        "  hiding_place: in box #2 under the stairs\n"
    )

    assert [len(form.keys[kind].items) for kind in ("suspects", "places", "things")] == [3, 3, 3]
    assert form.keys["hunt"].keys["hiding_place"].text == "in box #2 under the stairs"
    assert form.all_notes() == []


def test_a_key_with_no_field_is_not_dropped_unseen(manuscript):
    text = f"{manuscript.as_saved().written()}shopping:\n  - candles\n"

    assert manuscript.faithful_form(text) is None
    assert "# shopping:\n#   - candles\n" in FileLayout(entries_of(text, manuscript.path)).text


def test_a_note_is_told_from_a_number_on_its_line(manuscript):
    text = manuscript.as_saved().written().replace("the torch", "box #2").replace('2"', '2"  # the red one')
    form = manuscript.faithful_form(text)

    assert form.keys["things"].items[2].keys["name"].text == "box #2"
    assert form.all_notes() == ["# the red one"]


def test_each_remark_finds_its_field(manuscript):
    form = manuscript.starter()
    del form.keys["places"].items[2:]
    form.keys["crime"].text = ""
    form.keys["suspects"].items[0].keys["name"].text = ""
    form.keys["things"].items[1].keys["also"] = FormEntry(items=[FormEntry(), FormEntry(text="Dad")])
    form.keys["hunt"] = FormEntry(keys={"hiding_place": FormEntry(text="in the shed")})
    layout = FileLayout(form)

    assert [layout.placed(remark)[0] for remark in manuscript.read(layout.text).remarks] == [
        ("crime",),
        ("places",),
        ("things", 1, "also", 1),
        ("hunt", "riddles"),
    ]


def test_a_mystery_of_ours_is_saved_as_the_players_own(home):
    assert files_of("Hamster") == (home / "mysteries/hamster.yaml", CONFIG / "mysteries/hamster.yaml")
