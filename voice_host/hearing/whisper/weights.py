"""Reads the named arrays of a CTranslate2 model file."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

Weights = dict[str, NDArray[Any]]

VERSION = 6
_TYPES = (np.float32, np.int8, np.int16, np.int32, np.float16)


def read_weights(path: Path) -> Weights:
    """The arrays are views of the file, so they take no memory of their own."""
    whole, weights = np.memmap(path, np.uint8, "r"), {}
    with path.open("rb") as file:
        if _number(file) != VERSION:
            raise ValueError(f"{path} is not in version {VERSION} of CTranslate2's format")
        _text(file), _number(file)  # The architecture and its revision.
        for _ in range(_number(file)):
            name = _text(file)
            shape = [_number(file) for _ in range(_number(file, "B"))]
            kind, size = _TYPES[_number(file, "B")], _number(file)
            weights[name] = np.asarray(whole[file.tell() : file.seek(size, 1)]).view(kind).reshape(shape)
        for _ in range(_number(file)):
            alias = _text(file)
            weights[alias] = weights[_text(file)]
    return weights


def _number(file: BinaryIO, code: str = "I") -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
