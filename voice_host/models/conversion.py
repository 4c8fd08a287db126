"""Turns OpenAI's Whisper checkpoint into 8-bit weights, with CTranslate2's names and arithmetic."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save

from voice_host.models.weights import WEIGHTS_FILE, Weights

_Arrays = Iterator[tuple[str, NDArray[Any]]]


def convert_whisper(checkpoint: Path, folder: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    floats = Weights(checkpoint / "model.safetensors")
    arrays = dict(_quantised("decoder/embeddings", floats["model.decoder.embed_tokens.weight"]))
    for name in ("conv1", "conv2"):
        arrays.update(_linear(floats, f"encoder/{name}", f"model.encoder.{name}"))
    for stack in ("encoder", "decoder"):
        arrays.update(_stack(floats, stack, config[f"{stack}_layers"]))
    # Not `save_file`, which does not report a full disk as an OSError.
    (folder / WEIGHTS_FILE).write_bytes(save(arrays))
    (folder / "config.json").write_text(json.dumps({"suppress_ids": generation["suppress_tokens"]}))
    shutil.copy(checkpoint / "tokenizer.json", folder)


def _stack(floats: Weights, stack: str, layers: int) -> _Arrays:
    yield f"{stack}/position_encodings/encodings", floats[f"model.{stack}.embed_positions.weight"]
    yield from _norm(floats, stack, f"model.{stack}.layer_norm")
    for index in range(layers):
        name, source = f"{stack}/layer_{index}", f"model.{stack}.layers.{index}"
        yield from _attention(floats, f"{name}/self_attention", f"{source}.self_attn", fused=["qkv"])
        if stack == "decoder":
            yield from _attention(floats, f"{name}/attention", f"{source}.encoder_attn", fused=["q", "kv"])
        yield from _linear(floats, f"{name}/ffn/linear_0", f"{source}.fc1")
        yield from _linear(floats, f"{name}/ffn/linear_1", f"{source}.fc2")
        yield from _norm(floats, f"{name}/ffn", f"{source}.final_layer_norm")


def _attention(floats: Weights, name: str, source: str, fused: list[str]) -> _Arrays:
    """Each group of the query, key and value projections becomes one matrix."""
    for index, group in enumerate(fused):
        yield from _linear(floats, f"{name}/linear_{index}", *(f"{source}.{letter}_proj" for letter in group))
    yield from _linear(floats, f"{name}/linear_{len(fused)}", f"{source}.out_proj")
    yield from _norm(floats, name, f"{source}_layer_norm")


def _linear(floats: Weights, name: str, *sources: str) -> _Arrays:
    matrices = [floats[f"{source}.weight"] for source in sources]
    yield from _quantised(name, np.concatenate(matrices))
    # The key projection has no bias.
    zeros = np.zeros(len(matrices[0]), np.float32)
    yield f"{name}/bias", np.concatenate([floats.get(f"{source}.bias", zeros) for source in sources])


def _norm(floats: Weights, name: str, source: str) -> _Arrays:
    yield f"{name}/layer_norm/gamma", floats[f"{source}.weight"]
    yield f"{name}/layer_norm/beta", floats[f"{source}.bias"]


def _quantised(name: str, matrix: NDArray[np.float32]) -> _Arrays:
    """Each row is scaled so that its largest weight is 127."""
    rows = matrix.reshape(len(matrix), -1)
    peaks = np.abs(rows).max(axis=1)
    scales = 127 / np.where(peaks == 0, 127, peaks)
    scaled = rows * scales[:, None]
    yield f"{name}/weight", np.rint(scaled, out=scaled).astype(np.int8).reshape(matrix.shape)
    yield f"{name}/weight_scale", scales
