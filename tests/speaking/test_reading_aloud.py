"""Figures, abbreviations and a writer's names are read as a person would read them."""

import pytest

from voice_host.speaking.pronunciation import respelled
from voice_host.speaking.sentences import sentences

# A bar parts two sentences. Plain numbers stay in digits, which espeak reads well.
READINGS = {
    "$12.50": "12 dollars and 50 cents",
    "£5, €3, 3€ or RM20": "5 pounds, 3 euros, 3 euros or 20 ringgit",
    "£1.01, $0.99, €3,50 and $2.00": "1 pound and 1 penny, 99 cents, 3 euros and 50 cents and 2 dollars",
    "50p, 1p and a 20p coin": "50 pence, 1 penny and a 20 pence coin",
    "$1,000 or $1985.": "1,000 dollars or 1,985 dollars.",
    "a £5 note, £2m and $1.5 million": "a 5 pound note, 2 million pounds and 1.5 million dollars",
    "$5-$10": "5 dollars to 10 dollars",
    "8:00, 8:05 or 8:00 o'clock": "eight o'clock, eight oh five or eight o'clock",
    "00:00, 20:00 and 23:15": "midnight, twenty hundred and twenty-three fifteen",
    "7.30pm, 6 PM and 9:00 a.m. sharp": "seven thirty P-M, six P-M and nine eigh-M sharp",
    "Come at 6 p.m. Bring cake. 8:00 is late.": "Come at six P-M.|Bring cake.|Eight o'clock is late.",
    "at 7.30, after 1.25 hours": "at seven thirty, after 1.25 hours",
    "2-4pm": "2 to four P-M",
    "1985, 2005": "nineteen eighty-five, 2005",
    "1905, 2024": "nineteen oh-five, twenty twenty-four",
    "In 1066 things had 1250 parts.": "In ten sixty-six things had 1250 parts.",
    "1914-1918": "nineteen fourteen to nineteen eighteen",
    "the 1920s, 1900's and '80s": "the nineteen twenties, nineteen hundreds and eighties",
    "her 21st, his 100th": "her twenty-first, his one hundredth",
    "on 3 May or the 4th of July": "on the third of May or the fourth of July",
    "on May 3 or Dec. 25": "on May the third or December the twenty-fifth",
    "on 25/12/1985": "on the twenty-fifth of December nineteen eighty-five",
    "on 2010-03-04": "on the fourth of March twenty ten",
    "on 3/4/1985": "on 3, 4, nineteen eighty-five",
    "5kg and a 6 ft pole": "5 kilograms and a 6 foot pole",
    "Col. Mustard, Capt Hook and Lt. Col. Grey": "Colonel Mustard, Captain Hook and Lieutenant Colonel Grey",
    "Mr and Mrs Lee met Ms.Ng.": "Mister and Mrs Lee met Miz Ng.",
    "Ask the Prof. He knows.": "Ask the Professor.|He knows.",
    "Col wins. Over to Col. Your turn.": "Col wins.|Over to Col.|Your turn.",
    "Visit St. Ives with Mrs. St. John.": "Visit Saint Ives with Mrs Saint John.",
    "Go to Baker St. Holmes is out.": "Go to Baker Street.|Holmes is out.",
    "High St. is by 5th St. and Mill Rd.": "High Street is by fifth Street and Mill Road.",
    "Dr. Black lives on Elm Dr. It is near.": "Doctor Black lives on Elm Drive.|It is near.",
    "P.C. Plod, A. A. Milne and Mr. J. Smith": "P-C Plod, eigh-eigh Milne and Mister J Smith",
    "It begins with B. Ann is next.": "It begins with B.|Ann is next.",
    "Try No. 7, or box #2. #3 is empty.": "Try number 7, or box number 2.|Number 3 is empty.",
    "Ann said no. 3 are left.": "Ann said no.|3 are left.",
    "Ann vs. Ben, e.g. Chess": "Ann versus Ben, for example Chess",
}
NAMES = {
    "Aunt Siobhan": "shiv-AWN",
    "Mr Read": "Mr Red",
    "the quiche": "keesh",
    "Niamh": "Neev",
    "Niamh Read": "Nee-uv Reed",
    "C++ (old)": r"see \1",
}


@pytest.mark.parametrize(("written", "said"), READINGS.items())
def test_figures_and_abbreviations_are_read_as_a_person_would(written, said):
    assert "|".join(sentences(written)) == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Room 11 has furniture 121, 122 and 213.", "Room 11 has furniture 121, 122 and 213."),
        ("The dice give May 12.", "The dice give May 12."),
        ("Enter the code 1 9 8 5.", "Enter the code 1 9 8 5."),
        ("Open 10.0.0.12:1985.", "Open 1 0, dot, 0, dot, 0, dot, 1 2, colon, 1 9 8 5."),
        ("Open [2001:db8::12:30]:1985.", "Open 2001:db8::12:30 :1985."),
    ],
)
def test_the_games_own_numbers_are_not_taken_for_years_or_times(written, said):
    assert sentences(written) == [said]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Aunt Siobhan's hat suits Siobhan.", "Aunt Shiv-awn's hat suits Shiv-awn."),
        ("Mr Read, read the clue.", "Mr Red, read the clue."),
        ("The quiche? Which quiche?", "The keesh? Which keesh?"),
        ("Niamh Read, Niamh and Niamhy.", "Nee-uv Reed, Neev and Niamhy."),
        ("C++ (old)", r"See \1"),
    ],
)
def test_a_name_is_said_as_its_writer_spelled_it(written, said):
    assert respelled(written, NAMES) == said
