"""Reads the named arrays of a CTranslate2 model file."""

import struct
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

VERSION = 6
_TYPES = (np.float32, np.int8, np.int16, np.int32, np.float16)


class Weights(Mapping[str, NDArray[Any]]):
    """Each array is a view of the file, which takes memory only where it is read and while it is held."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._arrays: dict[str, tuple[type[np.generic], int, tuple[int, ...]]] = {}
        with path.open("rb") as file:
            if _number(file) != VERSION:
                raise ValueError(f"{path} is not in version {VERSION} of CTranslate2's format")
            _text(file), _number(file)  # The architecture and its revision.
            for _ in range(_number(file)):
                name = _text(file)
                shape = tuple(_number(file) for _ in range(_number(file, "B")))
                kind, size = _TYPES[_number(file, "B")], _number(file)
                self._arrays[name] = (kind, file.tell(), shape)
                file.seek(size, 1)
            for _ in range(_number(file)):
                alias = _text(file)
                self._arrays[alias] = self._arrays[_text(file)]

    def __getitem__(self, name: str) -> NDArray[Any]:
        kind, start, shape = self._arrays[name]
        return np.asarray(np.memmap(self._path, kind, "r", start, shape))

    def __iter__(self) -> Iterator[str]:
        return iter(self._arrays)

    def __len__(self) -> int:
        return len(self._arrays)


def _number(file: BinaryIO, code: str = "I") -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
