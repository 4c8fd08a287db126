"""The named arrays of a safetensors file, read only when they are asked for."""

from collections.abc import Iterator, Mapping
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

    def rows(self, name: str, first: int, stop: int) -> NDArray[Any]:
        """Part of a large table, so that the rest takes no memory."""
        with safe_open(self._path, "numpy") as file:
            return np.asarray(file.get_slice(name)[first:stop])
