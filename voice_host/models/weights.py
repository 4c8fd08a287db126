"""The named arrays of a safetensors file, read only when they are asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

WEIGHTS_FILE = "weights.safetensors"


class Weights(Mapping[str, NDArray[Any]]):
    def __init__(self, path: Path) -> None:
        self._path = path
        with safe_open(path, "numpy") as file:
            self._names: list[str] = file.keys()

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self:
            raise KeyError(name)
        # Opened each time, since an open file keeps in memory every page that was read.
        with safe_open(self._path, "numpy") as file:
            return np.asarray(file.get_tensor(name))

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def rows(self, name: str) -> Callable[[Iterable[int]], NDArray[Any]]:
        """Looks up rows of a large table, which takes memory only where it is read."""
        table = safe_open(self._path, "numpy").get_slice(name)  # type: ignore[no-untyped-call]
        return lambda indices: np.concatenate([table[index : index + 1] for index in indices])
