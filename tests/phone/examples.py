"""Pages to show in the tests."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.core.pages import (
    Blank,
    Board,
    Card,
    Control,
    Message,
    Note,
    Option,
    Place,
    SeatPage,
    TablePage,
)

ROPE = Card("rope", "rope", "weapon")
HOE = Card("hoe", "hoe", "weapon")
COOK = Card("mak-minah", "Mak Minah", "suspect")
HALL = Card("prayer-room", "prayer room", "room")

BOARD = Board(
    places=(
        Place("22", "22 Library", 0, 0, things=("desk", "bookcase")),
        Place("21", "21", 1, 0, locked=True),
        Place("14", "14", 2, 0),
        Place("24", "24 Music room", 0, 1, pawns=("Ann",), things=("piano",)),
        Place("11", "11 Kitchen", 1, 1, pawns=("Ben",)),
        Place("12", "12", 2, 1),
        Place("foyer", "Foyer", 1, 2),
    ),
    links=(("22", "21"), ("21", "14"), ("22", "24"), ("24", "11"), ("11", "12"), ("11", "foyer")),
)

SUGGEST = Control(
    "Suggest",
    Intent("suggest", {"room": "library"}),
    (
        Blank("suspect", "Suspect", (Option("pak-tani", "Pak Tani"), Option("mak-minah", "Mak Minah"))),
        Blank("weapon", "Weapon", (Option("rope", "rope"), Option("hoe", "hoe"))),
    ),
)
ENTER = Control(
    "Enter a room", Intent("enter"), (Blank("number", "Room", (Option(11, "11"), Option(21, "21"))),)
)
ANSWER = Control("Answer", Intent("answer"), (Blank("number", "Your answer"),))
GUESS = Control("Guess", Intent("guess"), (Blank("words", "The hiding place"),))
PASS = Control("End my turn", Intent("pass"))
REPEAT = Control("Say that again", Intent("repeat"))


def messages(*texts: str) -> tuple[Message, ...]:
    return tuple(Message(number, text) for number, text in enumerate(texts, 1))


def table(**changes) -> TablePage:
    page = TablePage("tharong", "Tharong", ("Ann", "Ben"), "Ann", "It is Ann's turn.", (), revision=7)
    return replace(page, **changes)


def seat(player: str, *secrets: str, **changes) -> SeatPage:
    return replace(SeatPage(player, hand=(), secrets=messages(*secrets), read=0), **changes)


def busy_table(**changes) -> TablePage:
    captions = messages("Welcome.", "The cards are dealt.", "Ben has nothing.", "Ann, check your phone.")
    whereabouts = ("Ann is in the music room.", "Ben is in the kitchen.")
    return replace(table(captions=captions, board=BOARD, whereabouts=whereabouts), **changes)


def busy_seat(player: str) -> SeatPage:
    return seat(
        player,
        "You hold the rope, Mak Minah and the prayer room.",
        "Ben shows you the library.",
        hand=(COOK, ROPE, HALL),
        moves=(SUGGEST, ANSWER, Control("Roll", Intent("roll")), PASS),
        questions=(REPEAT,),
        notebook=(Note(COOK, "open"), Note(ROPE, "ruled-out", "in your hand"), Note(HOE, "solution")),
        marks={"mak-minah": "maybe"},
    )
