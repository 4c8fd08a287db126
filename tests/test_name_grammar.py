"""A sentence bends to the name that a writer or a player has chosen."""

import pytest

from voice_host.games.protocol import as_label
from voice_host.narration.name_grammar import with_own_articles
from voice_host.narration.wording import Wording


@pytest.mark.parametrize(
    ("template", "name", "sentence"),
    [
        ("{it:was} out.", "the twins", "The twins were out."),
        ("{it:wasn't} out.", "the Smiths", "The Smiths weren't out."),
        ("{it:has} gone.", "Tom and Jo", "Tom and Jo have gone."),
        ("{it:denies} it.", "the children next door", "The children next door deny it."),
        ("{it:is} here.", "Ann's glasses", "Ann's glasses are here."),
        ("{it:is} here.", "the box of matches", "The box of matches is here."),
        ("{it:is} near.", "the fish and chip shop", "The fish and chip shop is near."),
        ("{it:is} here.", "the waitress", "The waitress is here."),
        ("{it:is} here.", "Dolores", "Dolores is here."),
        ("{it:is} here.", "the Reverend Jones", "The Reverend Jones is here."),
        ('"No!" gasps {it}.', "the twins", '"No!" gasp the twins.'),
        ("{it:'s} turn.", "Dragons", "Dragons' turn."),
        ("{it:'s} turn.", "Chris", "Chris's turn."),
        ("{it:'s} turn.", "the children", "The children's turn."),
        ("{it} fell.", "iPad", "iPad fell."),
        ("I was in {it}.", "under the stairs", "I was under the stairs."),
        ("I was in {it}.", "On deck", "I was on deck."),
        ("In {it}, dear.", "upstairs", "Upstairs, dear."),
        ("You enter {it}.", "under the stairs", "You enter the place under the stairs."),
        ("{it:is} near.", "under the stairs", "The place under the stairs is near."),
        ("Ask {it}.", "Under Secretary Bell", "Ask Under Secretary Bell."),
        ("I was in {it}.", "Ann's room", "I was in Ann's room."),
    ],
)
def test_a_wording_suits_the_name(template, name, sentence):
    assert Wording({"card": name}, None, lambda *_: "").fill(template, {"it": "card"}) == sentence


@pytest.mark.parametrize(
    ("command", "mended"),
    [
        ("go to the Ann's room", "go to Ann's room"),
        ("go to the under the stairs", "go under the stairs"),
        ("accuse Jo in the my den with the iPad", "accuse Jo in my den with the iPad"),
        ("go to the King's hall", "go to the King's hall"),
    ],
)
def test_a_command_that_is_read_back_gives_a_name_no_second_article(command, mended):
    names = ["Ann's room", "under the stairs", "my den", "the King's hall", "iPad", "Jo"]

    assert with_own_articles(command, names) == mended


def test_a_label_keeps_a_names_own_capitals():
    assert [as_label(name) for name in ("the iPad", "an umbrella")] == ["iPad", "Umbrella"]
