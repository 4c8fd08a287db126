"""What a reader has to say about a line of a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from voice_host.core.errors import BadInput


@dataclass(frozen=True)
class Remark:
    # Counted from 1. It is 0 for a remark on the whole file.
    line: int
    text: str
    is_mistake: bool = True

    def told(self, path: Path) -> str:
        return f"{path}, line {self.line}: {self.text}" if self.line else f"{path}: {self.text}"


class Unreadable(BadInput):
    def __init__(self, path: Path, remarks: Sequence[Remark]) -> None:
        super().__init__("\n".join(remark.told(path) for remark in remarks))
        self.remarks = remarks
