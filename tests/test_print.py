"""`voice-host print`."""

from xml.etree import ElementTree

import pytest

from tests.support.program import run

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
