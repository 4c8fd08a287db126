"""Rebuilds Whisper from a cache that holds it in CTranslate2's format, so an upgrade needs no internet."""

import json
import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from voice_host.models.conversion import store_whisper

VERSION = 6
_TYPES = (np.float32, np.int8, np.int16, np.int32, np.float16)


def upgrade_whisper(former: Path, folder: Path) -> None:
    suppressed = json.loads((former / "config.json").read_bytes())["suppress_ids"]
    store_whisper(folder, _arrays(former / "model.bin"), suppressed, former / "tokenizer.json")


def _arrays(path: Path) -> dict[str, NDArray[Any]]:
    arrays = {}
    with path.open("rb") as file:
        if _number(file) != VERSION:
            raise ValueError(f"{path} is not in version {VERSION} of CTranslate2's format")
        _text(file), _number(file)  # The architecture and its revision.
        for _ in range(_number(file)):
            name = _text(file)
            shape = tuple(_number(file) for _ in range(_number(file, "B")))
            kind, content = _TYPES[_number(file, "B")], file.read(_number(file))
            # Scalars are CTranslate2's own options.
            if shape:
                arrays[name] = np.frombuffer(content, kind).reshape(shape)
    return arrays


def _number(file: BinaryIO, code: str = "I") -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
