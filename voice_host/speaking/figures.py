"""Writes out money, times, dates, years and measures as people say them.

espeak reads a plain number well, so those are left in digits, and the games' own codes with them.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from unicode_rbnf import RbnfEngine

from voice_host.speaking.abbreviations import full_stop

Rewrite = Callable[[re.Match[str]], str]


class Noun(NamedTuple):
    one: str
    many: str

    def counted(self, amount: str, *, describing: bool = False) -> str:
        return f"{amount} {self.one if amount == '1' or describing else self.many}"


_CENT, _PENNY = Noun("cent", "cents"), Noun("penny", "pence")
_CURRENCIES = {
    "$": (Noun("dollar", "dollars"), _CENT),
    "£": (Noun("pound", "pounds"), _PENNY),
    "€": (Noun("euro", "euros"), _CENT),
    "RM": (Noun("ringgit", "ringgit"), Noun("sen", "sen")),
    "₹": (Noun("rupee", "rupees"), Noun("paisa", "paise")),
    "¥": (Noun("yen", "yen"), Noun("sen", "sen")),
}
_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_UNITS = {
    "p": _PENNY,
    "¢": _CENT,
    "kg": Noun("kilogram", "kilograms"),
    "km": Noun("kilometre", "kilometres"),
    "cm": Noun("centimetre", "centimetres"),
    "mm": Noun("millimetre", "millimetres"),
    "ml": Noun("millilitre", "millilitres"),
    "ft": Noun("foot", "feet"),
    "lb": Noun("pound", "pounds"),
    "lbs": Noun("pound", "pounds"),
    "oz": Noun("ounce", "ounces"),
    "mph": Noun("mile an hour", "miles an hour"),
    "°C": Noun("degree Celsius", "degrees Celsius"),
    "°F": Noun("degree Fahrenheit", "degrees Fahrenheit"),
    "°": Noun("degree", "degrees"),
}
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_ALSO_NAMES = ("Jan", "April", "May", "June", "August")
_ENGLISH = RbnfEngine.for_language("en")

# A figure stands alone: it is no part of a word, a longer number or a network address.
_START, _END = r"(?<![\w\[])(?<![\d\]:]:)(?<![a-f]:)(?<!\d[.,])", r"(?!\w|[.,:]\d|:[:a-f])"
_AMOUNT = r"(?P<whole>\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:(?:\.|,(?=\d\d\b))(?P<part>\d+))?"
_SIGN = rf"(?P<sign>{'|'.join(map(re.escape, _CURRENCIES))})"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_SHORT_MONTH = "|".join(["Sept", *(month[:3] for month in _MONTHS if month != "May")])
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})\b|(?:{_SHORT_MONTH})\b\.?)"
_HALF = r" ?(?P<half>[AaPp])(?:\. ?[Mm]\b\.?|[Mm]\b)"
_HOUR, _MINUTE = r"(?P<hour>2[0-3]|[01]?\d)", r"(?P<minute>[0-5]\d)"
_A_YEAR = r"(?:1\d|20)\d\d"
# What follows a count, as in "1250 coins".
_PLURAL = r"(?:%| (?!(?:was|is|has|as|his|this|its)\b)(?:[a-z]+s|people|children|men|feet)\b)"

_RANGE = re.compile(
    rf"{_START}({_A_YEAR}(?=.{_A_YEAR}\b|.\d\d\b(?!-))|\d\d?:\d\d(?: ?[ap]m)?"
    rf"|\d\d?(?: ?[ap]m)?(?=.[\d:.]{{1,5}} ?[ap]\.?m\b)|[$£€]\d[\d.,]*(?=.[$£€]))[-\N{{EN DASH}}](?=[$£€]?\d)"
)
_MONEY = [
    re.compile(
        rf"(?<!\w)(?:US|[ACS]|AU|NZ|HK)?{_SIGN} ?{_AMOUNT}"
        r"(?:(?P<scale>[kKmM]|bn| (?:thousand|million|billion))\b|p\b)?"
    ),
    re.compile(rf"{_START}{_AMOUNT} ?{_SIGN}(?!\w)"),
]
_TIMES = [
    re.compile(rf"{_START}{_HOUR}(?:[:.]{_MINUTE})?{_HALF}"),
    re.compile(rf"{_START}{_HOUR}:{_MINUTE}{_END}(?: o'clock)?"),
    # "7.30" is a decimal, unless the word before it makes it a time.
    re.compile(rf"\b(?P<lead>(?i:at|until|till|before|after) ){_HOUR}\.{_MINUTE}{_END}(?!{_PLURAL})"),
]
_MEASURE = re.compile(rf"{_START}(\d+(?:[.,]\d+)*) ?({'|'.join(_UNITS)})(?!\w|\. ?[Mm]\b)")
_NUMERIC_DATES = [
    re.compile(rf"{_START}(?P<day>\d\d?)([/.-])(?P<month>\d\d?)\2(?P<year>{_A_YEAR}){_END}"),
    re.compile(rf"{_START}(?P<year>{_A_YEAR})-(?P<month>\d\d)-(?P<day>\d\d){_END}"),
]
_DAY_FIRST = re.compile(rf"(?P<the>\b[Tt]he )?{_START}{_DAY} (?:of )?{_MONTH}")
_MONTH_FIRST = re.compile(rf"\b{_MONTH} (?:the )?{_DAY}{_END}")
_DATE_PRECEDES = re.compile(r"(?i)(?:\b(?:on|of|until|since|is|was|dated)|day,?) $")
_ORDINAL = re.compile(rf"{_START}(\d{{1,3}}(?:,?\d{{3}})?)(?:st|nd|rd|th)\b")
_DECADE = re.compile(rf"'?{_START}((?:1\d|20)\d0|[1-9]0)'?s\b")
_YEAR = re.compile(
    rf"\b(?P<lead>(?i:in|since|year|until) )({_A_YEAR}){_END}"
    rf"|(?<![Rr]oom )(?<![Cc]ode )(?<![Nn]umber ){_START}({_A_YEAR}){_END}(?!{_PLURAL})"
)


def figures_in_words(text: str) -> str:
    text = _RANGE.sub(r"\1 to ", text)
    steps: list[tuple[list[re.Pattern[str]], Rewrite]] = [
        (_MONEY, _money),
        (_NUMERIC_DATES, _numeric_date),
        ([_MEASURE], _measure),
        (_TIMES, _time),
        ([_DAY_FIRST], _day_first),
        ([_MONTH_FIRST], _month_first),
        ([_ORDINAL], lambda found: _ordinal(found[1])),
        ([_DECADE], lambda found: re.sub("y$", "ie", _year(found[1])) + "s"),
        ([_YEAR], lambda found: (found["lead"] or "") + _year(found[2] or found[3])),
    ]
    for patterns, rewrite in steps:
        for pattern in patterns:
            text = pattern.sub(_keeping_the_capital(rewrite), text)
    return text


def _keeping_the_capital(rewrite: Rewrite) -> Rewrite:
    """Without its capital, a sentence would be taken for the rest of the one before."""

    def read(found: re.Match[str]) -> str:
        words = rewrite(found)
        opens = found.string.endswith((". ", "! ", "? "), 0, found.start())
        return words[0].upper() + words[1:] if opens else words

    return read


def _money(found: re.Match[str]) -> str:
    unit, coin = _CURRENCIES[found["sign"]]
    whole, part, scale = found["whole"], found["part"] or "", found.groupdict().get("scale")
    describing = _is_describing(found)
    # A whole amount keeps its commas, so that it is not read as a year.
    whole = re.sub(r"^(\d)(\d{3})$", r"\1,\2", whole)
    if scale or len(part) > 2:
        amount = f"{whole}.{part}" if part else whole
        size = _SCALES.get(scale.lower(), scale.strip()) if scale else ""
        return unit.counted(f"{amount} {size}".strip(), describing=describing)
    coins = part.ljust(2, "0").lstrip("0")
    if not coins:
        return unit.counted(whole, describing=describing)
    change = coin.counted(coins)
    return f"{unit.counted(whole, describing=describing)} and {change}" if whole.strip("0") else change


def _measure(found: re.Match[str]) -> str:
    unit = _UNITS[found[2]]
    return unit.counted(found[1], describing=unit is not _PENNY and _is_describing(found))


def _is_describing(found: re.Match[str]) -> bool:
    """As in "a five pound note"."""
    return bool(re.search(r"\b[Aa]n? $", found.string[max(0, found.start() - 4) : found.start()]))


def _time(found: re.Match[str]) -> str:
    parts = found.groupdict()
    hour, minute, half = int(parts["hour"]), int(parts["minute"] or 0), parts.get("half")
    if minute:
        words = f"{_spelled(hour)} {'oh ' * (minute < 10)}{_spelled(minute)}"
    elif half:
        words = _spelled(hour)
    else:
        words = f"{_spelled(hour)} " + ("o'clock" if hour <= 12 else "hundred") if hour else "midnight"
    if half:
        words += f" {half.upper()}-M{full_stop(found)}"
    return parts.get("lead", "") + words


def _numeric_date(found: re.Match[str]) -> str:
    """Countries differ on what 3/4/1985 means, so such a date is read as its numbers."""
    day, month, year = int(found["day"]), int(found["month"]), found["year"]
    if not found[0].startswith(year):
        if day != month and max(day, month) <= len(_MONTHS):
            return f"{day}, {month}, {year}"
        month, day = sorted((day, month))
    return f"{day} {_MONTHS[month - 1]} {year}" if 1 <= month <= len(_MONTHS) else found[0]


def _day_first(date: re.Match[str]) -> str:
    return f"{date['the'] or 'the '}{_ordinal(date['day'])} of {_month(date)}{full_stop(date)}"


def _month_first(date: re.Match[str]) -> str:
    """In "the dice give May 12", May is a player."""
    is_dated = _DATE_PRECEDES.search(date.string[max(0, date.start() - 12) : date.start()])
    if date["month"].rstrip(".") in _ALSO_NAMES and date[0][-1].isdigit() and not is_dated:
        return date[0]
    return f"{_month(date)} the {_ordinal(date['day'])}"


def _month(date: re.Match[str]) -> str:
    return next(month for month in _MONTHS if month.startswith(date["month"][:3]))


def _ordinal(digits: str) -> str:
    return _spelled(int(digits.replace(",", "")), "spellout-ordinal-verbose")


def _year(digits: str) -> str:
    """2005 is said as a plain number, and in digits a long sentence is not broken in the middle of it."""
    return digits if 0 < int(digits) % 1000 < 10 else _spelled(int(digits), "spellout-numbering-year")


def _spelled(number: int, rules: str = "spellout-cardinal") -> str:
    return _ENGLISH.format_number(number, ruleset_names=[rules]).text
