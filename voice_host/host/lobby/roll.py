"""The list of names, while it is still being put together from what is said and typed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from voice_host.games.events import Refusal
from voice_host.host import names
from voice_host.language.own_words.name_lists import names_in

# Names may be typed before the game is chosen.
MOST_NAMES = 16


@dataclass
class Roll:
    names: list[str] = field(default_factory=list)
    # Whether they are still coming one at a time. Otherwise they await a yes.
    one_at_a_time: bool = False
    # A list that was refused because two names sound alike. One nickname mends it.
    unsettled: list[str] = field(default_factory=list)
    # Names that came from a phone. Their spelling is right, and saying one aloud adds nobody.
    typed: list[str] = field(default_factory=list)
    # Names that were crossed out, and have not been given since.
    dropped: list[str] = field(default_factory=list)

    @property
    def nicknamed(self) -> str:
        return [name for name in self.unsettled if names.sounding_like(name, self.unsettled)[1:]][-1]

    def start_again(self, listed: Sequence[str], *, one_at_a_time: bool) -> None:
        self.names, self.unsettled, self.one_at_a_time = list(listed), [], one_at_a_time
        self.dropped = [name for name in self.dropped if name not in listed]

    def heard_in(self, words: str, ordinary: Collection[str]) -> list[str]:
        alone = names_in(words, one_at_a_time=True, ordinary=ordinary)
        if self.unsettled and not self.one_at_a_time and len(alone) == 1:
            return [alone[0] if name == self.nicknamed else name for name in self.unsettled]
        return names_in(words, one_at_a_time=self.one_at_a_time, ordinary=ordinary)

    def find(self, name: str) -> str | None:
        return names.find(name, self.names) or next(iter(names.sounding_like(name, self.names)), None)

    def add_spoken(self, heard: Sequence[str]) -> list[str]:
        """Returns the names as they now stand. They keep the order in which they were said."""
        new = [next(iter(names.sounding_like(name, self.typed)), name) for name in heard]
        kept = [name for name in self.names if not (name in self.typed and name in new)]
        listed = names.tidy_all(kept + new)
        if len(listed) > MOST_NAMES:
            raise Refusal("too_many_names")
        self.unsettled = [] if self.names or self.one_at_a_time else listed
        names.check_sounds(listed[len(kept) :], kept)
        self.names, self.unsettled = listed, []
        self.dropped = [name for name in self.dropped if name not in listed]
        return listed[len(kept) :]

    def add_typed(self, name: str, known: Sequence[str]) -> None:
        """It respells a name that was only heard. The `known` names are spelled right already."""
        alike = names.sounding_like(name, self.names)
        if alike and alike[0] not in (*self.typed, *known):
            self.names[self.names.index(alike[0])] = name
        elif name not in self.names:
            names.check_sounds([name], self.names)
            if len(self.names) >= MOST_NAMES:
                raise Refusal("too_many_names")
            self.names, self.unsettled = [*self.names, name], []
        self.typed = [*(other for other in self.typed if not names.sounding_like(other, [name])), name]
        self.dropped = [other for other in self.dropped if other != name]

    def rename(self, old: str, new: str) -> None:
        listed = names.tidy_all([new if name == old else name for name in self.names])
        new = listed[self.names.index(old)]
        names.check_sounds([new], [name for name in self.names if name != old])
        self.drop(old)
        self.start_again(listed, one_at_a_time=self.one_at_a_time)

    def drop(self, name: str) -> None:
        self.names = [other for other in self.names if other != name]
        self.typed = [other for other in self.typed if other != name]
        self.dropped.append(name)
