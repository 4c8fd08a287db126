"""The form's fields: each key of a mystery's file, with its label and its example."""

from dataclasses import dataclass, replace
from typing import Literal

from voice_host.games.whodunit.config import MANNERS


@dataclass(frozen=True)
class FormField:
    key: str
    label: str
    example: str = ""
    # A list has one part, which is its item. A group has a part for each of its keys.
    kind: Literal["line", "prose", "choice", "list", "group"] = "line"
    parts: tuple["FormField", ...] = ()
    # The optional fields of a group are folded away.
    optional: bool = False
    advice: str = ""
    choices: tuple[str, ...] = ()
    # A group that holds only its first part is written without that part's key.
    shortens: bool = False
    # What a list holds, which tells how a line of it is split.
    holds: Literal["names", "phrases", "sentences"] = "sentences"


def _extra(key: str, label: str, example: str, advice: str = "") -> FormField:
    return FormField(key, label, example, optional=True, advice=advice)


def _group(label: str, *parts: FormField, shortens: bool = False) -> FormField:
    return FormField("", label, kind="group", parts=parts, shortens=shortens)


def _extras(key: str, label: str, item: FormField, advice: str = "") -> FormField:
    return FormField(key, label, kind="list", parts=(item,), optional=True, advice=advice)


def _names(key: str, label: str, item: FormField) -> FormField:
    return replace(_extras(key, label, item), holds="names")


def _phrases(key: str, label: str, item: FormField) -> FormField:
    return replace(_extras(key, label, item), holds="phrases")


def _cards(key: str, label: str, card: FormField, advice: str) -> FormField:
    return FormField(key, label, kind="list", parts=(card,), advice=advice, holds="names")


def _card(label: str, examples: tuple[str, str, str], *lore: FormField) -> FormField:
    name, other_name, about = examples
    return _group(
        label,
        FormField("name", "Name", name),
        _extra("sounds_like", "How it sounds", "Shiv-awn", "Spell a name like Siobhan as you say it."),
        _names("also", "Other names that players may say", FormField("", "Other name", other_name)),
        _extra("about", "Description", about, "It is said in every game, so give no clues."),
        *lore,
        shortens=True,
    )


def _traces(disturbed: str, undisturbed: str, *name: FormField) -> FormField:
    trace = _group(
        "Trace",
        *name,
        FormField("disturbed", "If it was disturbed", disturbed),
        FormField("undisturbed", "If it was left alone", undisturbed),
    )
    return _extras("traces", "What a close look shows", trace, _FOR_THE_STORY)


_FOR_THE_STORY = "For the detective's story, which makes up its own if you give none."
_SECRET = _group(
    "Secret",
    FormField("secret", "What they were really doing", "I was playing a video game."),
    _extra("proof", "What gives it away", "the game controller"),
    shortens=True,
)
_PERSON = _card(
    "Person",
    ("Auntie Jo", "Joanna", "She cannot keep secrets."),
    FormField("manner", "Way of talking", kind="choice", optional=True, choices=tuple(MANNERS)),
    _extra("confession", "What they say if they did it", "I only wanted a little peek!"),
    _extras("motives", "Motives", FormField("", "Motive", "I never could wait."), _FOR_THE_STORY),
    _extras("secrets", "Harmless secrets", _SECRET),
    _phrases("pastimes", "Pastimes", FormField("", "Pastime", "blowing up balloons")),
    _names("belongings", "Things that they might drop", FormField("", "Belonging", "the spotty scarf")),
)
_PLACE = _card(
    "Place",
    ("the living room", "the lounge", "It is full of balloons."),
    _traces("They are all over the floor.", "They are plump.", FormField("name", "Name", "the cushions")),
)
_THING = _card(
    "Thing",
    ("the torch", "the flashlight", "Its battery is nearly flat."),
    _traces("It is still warm.", "It is covered in dust."),
    _extras("methods", "How it was used", FormField("", "Method", "The torch lit the way.")),
)
_RIDDLE = _group(
    "Riddle",
    FormField("riddle", "Question", "The more I dry you, the soggier I am. What am I?", "prose"),
    FormField("answer", "Answer", "a towel"),
    _phrases("also", "Other answers that win", FormField("", "Other answer", "a flannel")),
    _extra("hint", "Hint", "I hang by the bath.", "Without one, the host makes up its own."),
)
_HUNT = _group(
    "Treasure hunt",
    FormField("riddles", "Riddles", kind="list", parts=(_RIDDLE,)),
    FormField("hiding_place", "Hiding place", "behind the sofa", advice='It follows "Now go and look".'),
)
WHOLE_FORM = _group(
    "Mystery",
    FormField("title", "Title", "The Missing Present"),
    FormField("story", "Story", "The guests are on their way, and the cake has gone.", "prose"),
    FormField("crime", "Crime", "hid the present", advice='It finishes the question "Who …?"'),
    _cards("suspects", "People", _PERSON, "Any of them may have done it. Pets are welcome."),
    _cards("places", "Places", _PLACE, "Where it may have happened."),
    _cards("things", "Things", _THING, "What the culprit may have used."),
    replace(_HUNT, key="hunt", optional=True),
)
