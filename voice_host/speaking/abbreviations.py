"""Writes out titles and other abbreviations, so that their full stops end no sentence."""

import re

_TITLES = {
    "Mr": "Mister",
    # espeak says this one better than any spelling of it.
    "Mrs": "Mrs",
    "Ms": "Miz",
    "Mx": "Mix",
    "Mme": "Madame",
    "Mlle": "Mademoiselle",
    "Prof": "Professor",
    "Capt": "Captain",
    "Cpt": "Captain",
    "Lt": "Lieutenant",
    "Lieut": "Lieutenant",
    "Sgt": "Sergeant",
    "Cpl": "Corporal",
    "Pvt": "Private",
    "Cmdr": "Commander",
    "Cdr": "Commander",
    "Insp": "Inspector",
    "Supt": "Superintendent",
    "Revd": "Reverend",
    "Mt": "Mount",
}
# These are also words or nicknames, so they count only where they are used as titles.
_DOUBTFUL_TITLES = {
    "Col": "Colonel",
    "Gen": "General",
    "Maj": "Major",
    "Adm": "Admiral",
    "Brig": "Brigadier",
    "Det": "Detective",
    "Rev": "Reverend",
    "Fr": "Father",
    "Hon": "Honourable",
    "Gov": "Governor",
    "Sen": "Senator",
    "Pres": "President",
    "Ft": "Fort",
}
# What each means before a name, and after one.
_TITLES_OR_ROADS = {"St": ("Saint", "Street"), "Dr": ("Doctor", "Drive")}
_AFTER_A_NAME = {
    "Rd": "Road",
    "Ave": "Avenue",
    "Ln": "Lane",
    "Sq": "Square",
    "Blvd": "Boulevard",
    "Ltd": "Limited",
    "Bros": "Brothers",
    "Esq": "Esquire",
}
_JOINING = {"e.g": "for example", "i.e": "that is", "vs": "versus", "approx": "approximately"}

# Words that take a capital without being part of somebody's name.
_NOT_A_NAME = (
    "(?:A|An|The|This|That|These|Those|There|Here|I|You|He|She|It|We|They|My|Your|His|Her|Its|Our|Their"
    "|Who|Whose|What|Which|Where|When|Why|How|And|But|Or|So|If|Then|Now|Next|Yes|No|Not|Nobody|Nothing"
    "|Someone|Somebody|Everyone|In|On|At|To|From|By|With|For|After|Before|Is|Are|Was|Were|Does|Did|Has|Have"
    r"|Can|Shall|Say|Ask|Go|Look|Roll|Try|Please|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)\b(?![.-])"
)
_NAME = rf"(?!{_NOT_A_NAME})[A-ZÀ-Þ]"
_NAME_FOLLOWS = re.compile(rf" {_NAME}")
_NAME_PRECEDES = re.compile(rf"(?:{_NAME}[\w']*|\d(?:st|nd|rd|th)) $")
_OPENING_WORD = re.compile(r"""(?:^|[.!?:] |["“])\w+ $""")
_SENTENCE_FOLLOWS = re.compile(r"""["'”)]*(?:$| ["'“]?(?![A-Z][a-z]+day\b)[A-ZÀ-Þ])""")
_IN_FULL = "|".join([*_TITLES.values(), *_DOUBTFUL_TITLES.values(), "Doctor", "Miss", "Lady", "Lord", "Sir"])
_TITLE_PRECEDES = re.compile(rf"\b(?:{_IN_FULL}) $")

_UNSPACED_TITLE = re.compile(rf"\b((?:{'|'.join([*_TITLES, *_DOUBTFUL_TITLES, *_TITLES_OR_ROADS])})\.)(?=\w)")
_TITLE = re.compile(rf"\b({'|'.join(_TITLES | _DOUBTFUL_TITLES)})\b(\.?)")
_TITLE_OR_ROAD = re.compile(rf"\b({'|'.join(_TITLES_OR_ROADS)})\b(\.?)")
_ENDING = re.compile(rf"(?<=\w )({'|'.join(_AFTER_A_NAME)})\b(\.?)")
_JOINER = re.compile(rf"\b({'|'.join(map(re.escape, _JOINING))})\b\.?")
# A lone letter, as in "It begins with B. Ann is next", counts as an initial only after a title.
_INITIALS = re.compile(
    rf"\b((?:{_IN_FULL}) (?=[A-Z]\.)|(?=[A-Z]\. ?[A-Z]\.))((?:[A-Z]\. ?){{1,6}})(?={_NAME}\w)"
)
_NUMBER_SIGN = re.compile(r"(?:(?P<answer>\b(?:says?|said|was|is|or) no\.)|#|\b[Nn]o\.|\bNo(?=\d)) ?(?=\d)")


def abbreviations_in_full(text: str) -> str:
    text = _TITLE.sub(_title, _UNSPACED_TITLE.sub(r"\1 ", " ".join(text.split())))
    text = _TITLE_OR_ROAD.sub(_title_or_road, text)
    text = _ENDING.sub(lambda found: _AFTER_A_NAME[found[1]] + full_stop(found), text)
    text = _JOINER.sub(lambda found: _JOINING[found[1]], text)
    text = _INITIALS.sub(lambda found: f"{found[1]}{'-'.join(re.findall('[A-Z]', found[2]))} ", text)
    return " ".join(_NUMBER_SIGN.sub(_number_sign, text).split())


def full_stop(short: re.Match[str]) -> str:
    """An abbreviation's own full stop, if it also ends the sentence."""
    return "." if short[0].endswith(".") and _SENTENCE_FOLLOWS.match(short.string, short.end()) else ""


def _title(found: re.Match[str]) -> str:
    word = (_TITLES | _DOUBTFUL_TITLES)[found[1]]
    if _NAME_FOLLOWS.match(found.string, found.end()):
        return word
    stop = full_stop(found)
    return word + stop if found[1] in _TITLES or (found[2] and not stop) else found[0]


def _title_or_road(found: re.Match[str]) -> str:
    title, road = _TITLES_OR_ROADS[found[1]]
    before = found.string[max(0, found.start() - 40) : found.start()]
    after_a_name = _NAME_PRECEDES.search(before) and not _TITLE_PRECEDES.search(before)
    if not _NAME_FOLLOWS.match(found.string, found.end()):
        return (road if after_a_name else title) + full_stop(found)
    # Between two names it is a road in "to Baker St. Holmes was out", but not in "Visit St. Ives".
    if found[0] == "St." and after_a_name and not _OPENING_WORD.search(before):
        return f"{road}."
    return title


def _number_sign(found: re.Match[str]) -> str:
    if found["answer"]:
        return found[0]
    opens_sentence = found.string[: found.start()].rstrip()[-1:] in ".!?"
    return " Number " if opens_sentence else " number "
