"""Whatever a player calls themselves, Piper gets short plain sentences."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.speaking.sentences import LONGEST_SENTENCE, opening_pieces, sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The sofa. Nothing here! Who is next?", ["The sofa.", "Nothing here!", "Who is next?"]),
        ("Dr. Black and Mrs. White are in.", ["Doctor Black and Mrs White are in."]),
        ("Go to 192.168.1.5 now.", ["Go to 1 9 2, dot, 1 6 8, dot, 1, dot, 5 now."]),
        (
            "Open 10.0.0.7:80. It took 1.5 hours.",
            ["Open 1 0, dot, 0, dot, 0, dot, 7, colon, 8 0.", "It took 1.5 hours."],
        ),
        ("[[Ann]] <b>*Ben*\x00 🎲 wins.", ["Ann b Ben wins."]),
        ("Zoë\N{RIGHT SINGLE QUOTATION MARK}s turn.", ["Zoë's turn."]),
        (" ... 🎲 ", []),
    ],
)
def test_text_becomes_plain_sentences(text, expected):
    assert sentences(text) == expected


def test_a_long_sentence_breaks_between_clauses_and_loses_nothing():
    text = "a lamp by the door, " * 15 + "and a rug."

    pieces = sentences(text)

    assert " ".join(pieces) == text
    assert [piece[-1] for piece in pieces] == [",", ",", ",", "."]


@pytest.mark.parametrize(
    "pieces",
    [
        ["Room 11 is the music room."],
        ["Ann, it is the music room,", "with the piano and the jukebox."],
        ["Nobody has ever seen the old gardener go in there."],
    ],
)
def test_a_long_opening_is_cut_where_a_speaker_would_breathe_but_never_into_scraps(pieces):
    assert opening_pieces(" ".join(pieces)) == pieces


@settings(deadline=None, derandomize=True)
@given(st.text(), st.sampled_from([1, 300]))
def test_no_text_yields_raw_phonemes_or_an_endless_sentence(text, repeats):
    for sentence in sentences(text * repeats):
        assert 0 < len(sentence) <= LONGEST_SENTENCE
        assert "[" not in sentence


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Jo Jr. is in the foyer.", ["Jo Junior is in the foyer."]),
        ("Jo Sr.'s turn. Over to Jo Jr. Roll!", ["Jo Senior's turn.", "Over to Jo Junior.", "Roll!"]),
        ("Henry II and Henry the VIII play.", ["Henry the Second and Henry the Eighth play."]),
        ("A seat for A-N-N-A.", ["A seat for eigh-N-N-eigh."]),
        ("J.R. goes first, and then I do.", ["J.R. goes first, and then I do."]),
        ("Ali\N{ZERO WIDTH NON-JOINER}reza wins.", ["Alireza wins."]),
    ],
)
def test_a_name_is_said_as_people_say_it(text, said):
    assert sentences(text) == said
