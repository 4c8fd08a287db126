"""`voice-host print`."""

from xml.etree import ElementTree

import pytest

from tests.support.program import run
from voice_host.commands.sheets import MARGIN, WIDTH, sheets
from voice_host.games.paper import Area, PaperGame

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "sheet", "words"),
    [
        ("mansion", "board", ["11", "31", "Foyer"]),
        ("mansion", "cut-outs-1", ["121 Sofa", "Cook"]),
        ("tharong", "notes", ["Pak Tani", "Prayer room", "Machete"]),
        ("hidden-toys", "board", ["Treehouse", "Pavilion", "5 is the skateboard"]),
    ],
)
def test_a_sheet_is_a4_in_large_print(tmp_path, game, sheet, words):
    result = run("print", game, cwd=tmp_path)

    assert f"{game}-{sheet}.svg" in result.stdout.split()
    drawing = ElementTree.parse(tmp_path / f"{game}-{sheet}.svg").getroot()
    assert (drawing.get("width"), drawing.get("height")) == ("210mm", "297mm")
    texts = drawing.findall("{*}text")
    assert all(word in " ".join(text.text for text in texts) for word in words)
    points = [float(text.get("font-size")) * 72 / 25.4 for text in texts]
    assert min(points) >= 14


def test_the_longest_names_stay_in_their_columns_of_the_note_sheet(browser):
    names = ["Great-Aunt Wilhelmina Mowbray-Womersley", "W" * 40, "THE MAGNIFICENT MAHOGANY WARDROBE"]
    sheet = sheets("A Mystery", PaperGame([Area("Hall", 0, 0)], [], [], {"suspects": names, "things": names}))

    page = browser.new_page()
    page.set_content(sheet["notes"])
    ends = page.eval_on_selector_all(
        "text", "all => all.map(t => t.getBBox()).map(b => [b.x, b.x + b.width])"
    )

    assert len(ends) > 2 * len(names)
    assert all(right <= (WIDTH / 2 if left < WIDTH / 2 - 1 else WIDTH - MARGIN) for left, right in ends[1:])
