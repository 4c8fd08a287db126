"""Whisper as CTranslate2 converts it: the reference for our own conversion, and for plain transcripts."""

import json
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs.whisper_spec import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voice_host.models import catalogue
from voice_host.models.cache import ready_folder

Weights = dict[str, NDArray[Any]]


def checkpoint_folder() -> Path:
    keep = partial(shutil.copytree, dirs_exist_ok=True)
    return ready_folder(catalogue.Model("whisper-base-checkpoint", catalogue.whisper().downloads, keep))


def reference_folder() -> Path:
    return ready_folder(catalogue.Model("whisper-base-int8", (), _convert))


def _convert(_downloads: Path, folder: Path) -> None:
    checkpoint = checkpoint_folder()
    quantised_spec(checkpoint).save(str(folder))
    shutil.copy(checkpoint / "tokenizer.json", folder)


def quantised_spec(checkpoint: Path) -> WhisperSpec:
    config = json.loads((checkpoint / "config.json").read_bytes())
    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    weights = load_file(checkpoint / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)

    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(index) for index in range(config["vocab_size"])])

    spec.validate()
    spec.optimize(quantization="int8")
    return spec


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    _fill_linear(encoder.conv1, weights, "model.encoder.conv1")
    _fill_linear(encoder.conv2, weights, "model.encoder.conv2")
    _fill_stack(encoder, weights, "model.encoder")


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
    _fill_stack(decoder, weights, "model.decoder")
    for index, layer in enumerate(decoder.layer):
        name = f"model.decoder.layers.{index}.encoder_attn"
        _fill_attention(layer.attention, weights, name, fused=["q", "kv"])


def _fill_stack(stack: Any, weights: Weights, name: str) -> None:
    """What the encoder and the decoder have in common."""
    stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{name}.layer_norm")
    for index, layer in enumerate(stack.layer):
        prefix = f"{name}.layers.{index}"
        _fill_attention(layer.self_attention, weights, f"{prefix}.self_attn", fused=["qkv"])
        _fill_linear(layer.ffn.linear_0, weights, f"{prefix}.fc1")
        _fill_linear(layer.ffn.linear_1, weights, f"{prefix}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"{prefix}.final_layer_norm")


def _fill_attention(attention: Any, weights: Weights, name: str, fused: list[str]) -> None:
    """CTranslate2 holds each group of the query, key and value projections as one matrix."""
    for linear, group in zip(attention.linear[:-1], fused, strict=True):
        _fill_linear(linear, weights, *(f"{name}.{letter}_proj" for letter in group))
    _fill_linear(attention.linear[-1], weights, f"{name}.out_proj")
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")


def _fill_linear(linear: Any, weights: Weights, *names: str) -> None:
    matrices = [weights[f"{name}.weight"] for name in names]
    linear.weight = np.concatenate(matrices)
    # The key projection has no bias.
    zeros = np.zeros(len(matrices[0]), np.float32)
    linear.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
