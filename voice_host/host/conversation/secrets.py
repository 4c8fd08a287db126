"""The one router that releases a secret. Whatever leaves the host passes one of these functions."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from voice_host.games.events import TABLE
from voice_host.host.conversation.dialogue import Said


@dataclass(frozen=True)
class Channels:
    paired: frozenset[str] = frozenset()
    # The only person in the game, counting any who have stepped out. The loudspeaker keeps nothing from them.
    lone: str | None = None
    # `--text` prints the secrets of a seat that has no phone.
    printing: bool = False

    def of(self, player: str) -> Literal["phone", "aloud", "print", "none"]:
        if player in self.paired:
            return "phone"
        if player == self.lone:
            return "aloud"
        return "print" if self.printing else "none"


def for_loudspeaker(lines: Iterable[Said], channels: Channels) -> list[Said]:
    return [said for said in lines if said.to == TABLE or channels.of(said.to) == "aloud"]


def for_terminal(lines: Iterable[Said], channels: Channels) -> list[Said]:
    return [said for said in lines if said.to == TABLE or channels.of(said.to) in ("aloud", "print")]


def for_page(lines: Iterable[Said], audience: str) -> list[Said]:
    """A seat's secrets, or the table's captions."""
    return [said for said in lines if said.to == audience and said.text]
