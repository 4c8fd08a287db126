"""Tells apart the names or the answers that a writer has put on one line."""

import re

# The comma of 1,000 parts nothing.
COMMAS = r";|\n|(?<!\d),|,(?!\d{3}\b)"
_ARTICLE = r"(?i:the|an?|my|our|some) "
_AND = r" (?:and|&) "
_OR = r"(?:or|also|accept|aka)\b:? *"


class InDoubt(Exception):
    """Its text says how to write either meaning."""


def names_in_a_row(text: str) -> list[str]:
    """As in "the orchard, the porch and the cellar"."""
    *names, last = [part.strip() for part in re.split(COMMAS, text.strip(" ,\n"))]
    if names and (final := re.match(r"(?:and|or|&) (.+)", last)):
        return [*names, _unstopped(final[1])]
    halves = re.split(_AND, last)
    if len(halves) == 1 or "\n" in text.strip():
        return [*names, _unstopped(last)]
    # "The bucket and spade" may be one thing, and "Mr and Mrs Lee" one suspect.
    if not all(_opens_alike(halves[0], half) for half in halves[1:]):
        raise _one_or_more(last)
    return [*names, *map(_unstopped, halves)]


def names_in_an_item(text: str, *, are_people: bool) -> list[str]:
    """An item is one name, unless it plainly lists several. "The cat, the greedy one" may be either."""
    text = re.sub(r"^(?:and|or) ", "", text.strip(" ,;"))
    parts = re.split(rf"(?:{COMMAS}) *(?:and )?|{_AND}(?={_ARTICLE})", text)
    if len(parts) > 1 and (are_people or not all(re.match(_ARTICLE, part) for part in parts)):
        raise _one_or_more(text)
    return parts


def alternatives(text: str) -> list[str]:
    """Each answer in "a piano (or keyboard)", "sponge or cloth" or "a towel/flannel"."""
    if re.search(r"\d/\d", text):
        raise InDoubt(f"write '{text}' as it is said, or put 'or' between two answers.")
    text = re.sub(rf"(?i) *[(\[](?:{_OR}|(?=\d+[)\]]))([^()\[\]]*)[)\]][.!]?$", r"/\1", text)
    if optional := re.search(r"[(\[]([^()\[\]/]*)[)\]]", text):
        before, after = text[: optional.start()], text[optional.end() :]
        # "Shoe(s)" and "a (grand) piano" may be said with or without. A last bracket could be anything.
        if not (before.endswith(" ") and not after.strip(".! ")) and not re.match(_OR, optional[1]):
            return [*alternatives(before + after), *alternatives(before + optional[1] + after)]
    if re.search(r"[()\[\]]", text):
        raise InDoubt(f"the brackets in '{text}' are unclear; put 'or' between answers, or leave them out.")
    # "Red, white and blue" is one answer.
    commas = "" if re.search(_AND, text) else f"|{COMMAS}"
    parts = (" ".join(part.split()).strip('"!.?') for part in re.split(rf"(?i)/|(?:^| )or {commas}", text))
    return [re.sub("(?i)^either ", "", part) for part in parts if part]


def _opens_alike(one: str, other: str) -> bool:
    if re.match(rf"{_ARTICLE}|\w+'s ", other):
        return True
    is_title = re.fullmatch(r"(?i)(?:mr|mrs|ms|dr)\.?", one)
    return not is_title and (other[:1].isupper() or not re.match(_ARTICLE, one))


def _unstopped(name: str) -> str:
    """Less the full stop that ends the row, though "Jo Jr." keeps its own."""
    return re.sub(r"(?<=[a-z]{2})\.$", "", name)


def _one_or_more(text: str) -> InDoubt:
    return InDoubt(
        f"is '{text[:80]}' one name or more? Give each a line of its own, or put one name in quotes."
    )
