"""An example's template, such as "<will> (roll|throw) [the dice]": some of its sentences, and all of them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from voice_host.core.errors import BadInput
from voice_host.core.words import ARTICLES, plain

Frames = Mapping[str, Sequence[str]]
_CHOICE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]|<(\w+)>")
_KIND = re.compile(r"\{\w+\}")
# How many of a frame's wordings one template takes.
WORDINGS_OF_A_FRAME = 2


def words_of(sentence: str) -> list[str]:
    pieces = re.split(r"(\{\w+\})", sentence)
    return [word for piece in pieces for word in ([piece] if piece[:1] == "{" else plain(piece))]


class Template:
    def __init__(self, text: str, frames: Frames) -> None:
        self._between = _CHOICE.sub("\0", text).split("\0")
        if any(set(part) & set("()[]<>|") for part in self._between):
            raise BadInput(f"The example '{text}' has a bracket that is not closed, or one inside another.")
        self._choices: list[Sequence[str]] = []
        self._is_frame: list[bool] = []
        for found in _CHOICE.finditer(text):
            either, optional, frame = found.groups()
            if frame and frame not in frames:
                raise BadInput(f"The example '{text}' uses <{frame}>, and there is no such frame.")
            self._choices.append(frames[frame] if frame else (either or f"{optional or ''}|").split("|"))
            self._is_frame.append(bool(frame))

    def sample(self, start: int) -> Iterator[str]:
        """Every alternative is said once. Frames go on from `start`."""
        sizes = [
            WORDINGS_OF_A_FRAME if is_frame else len(choice)
            for choice, is_frame in zip(self._choices, self._is_frame, strict=True)
        ]
        for turn in range(max(sizes, default=1)):
            said = [
                choice[(turn + place + 1 + start * is_frame) % len(choice)]
                for place, (choice, is_frame) in enumerate(zip(self._choices, self._is_frame, strict=True))
            ]
            yield "".join(text + word for text, word in zip(self._between, [*said, ""], strict=True))

    @property
    def kinds(self) -> set[frozenset[str]]:
        """The kinds of value that its sentences hold, in each combination."""
        found = {frozenset(_KIND.findall("".join(self._between)))}
        for choice in self._choices:
            found = {kinds.union(_KIND.findall(words)) for kinds in found for words in choice}
        return found

    @property
    def pattern(self) -> str:
        """Matches any of its sentences, as plain words with a space after each."""
        groups = [f"(?:{'|'.join(map(_literal, dict.fromkeys(choice)))})" for choice in self._choices]
        return "".join(
            _literal(text) + group for text, group in zip(self._between, [*groups, ""], strict=True)
        )


def _literal(text: str) -> str:
    return "".join(f"(?:{word} )?" if word in ARTICLES else f"{re.escape(word)} " for word in words_of(text))
