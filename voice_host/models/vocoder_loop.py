"""Rewrites a Piper voice to make its sound a piece at a time. Whole, that takes 20 MB for each second.

The vocoder is only convolutions, so a piece with a margin on each side gives the same samples.
"""

import shutil
from pathlib import Path

import onnx
import onnxruntime
from onnx import parser

from voice_host.models.native import open_session

# In frames, of which a second has 86. No sample depends on a frame beyond the margin.
PIECE, MARGIN, SAMPLES_A_FRAME = 80, 14, 256
VOCODER = "/dec/"
LOOP = f"""
looped (float[1, ?, ?] all_frames) => (float[1, 1, ?] all_sound) {{
    piece = Constant <value_ints = [{PIECE}]> ()
    margin = Constant <value_ints = [{MARGIN}]> ()
    scale = Constant <value_ints = [{SAMPLES_A_FRAME}]> ()
    zero = Constant <value_ints = [0]> ()
    time = Constant <value_ints = [2]> ()
    always = Constant <value = bool {{1}}> ()
    no_sound = Constant <value = float[1, 1, 0] {{}}> ()
    length = Shape <start = 2> (all_frames)
    all_sound, end = Loop ("", always, no_sound, zero) <body = one_piece
        (int64 count, bool going, float[1, 1, ?] so_far, int64[1] start)
        => (bool[1] more, float[1, 1, ?] joined, int64[1] stop)
    {{
        stop = Add (start, piece)
        early = Sub (start, margin)
        first = Max (early, zero)
        last = Add (stop, margin)
        frames = Slice (all_frames, first, last, time)
        lead = Sub (start, first)
        lead_and_piece = Sub (stop, first)
        first_sample = Mul (lead, scale)
        last_sample = Mul (lead_and_piece, scale)
        kept = Slice (sound, first_sample, last_sample, time)
        joined = Concat <axis = 2> (so_far, kept)
        more = Less (stop, length)
    }}>
}}"""


def loop_vocoder(published: Path, folder: Path) -> None:
    """The result is a Piper voice like any other."""
    (voice,) = published.glob("*.onnx")
    model, looped = onnx.load(voice), parser.parse_graph(LOOP)
    nodes = list(model.graph.node)
    places = [place for place, node in enumerate(nodes) if node.name.startswith(VOCODER)]
    before, vocoder, after = nodes[: places[0]], nodes[places[0] : places[-1] + 1], nodes[places[-1] + 1 :]
    into = onnx.helper.make_node("Identity", [vocoder[0].input[0]], ["all_frames"])
    out_of = onnx.helper.make_node("Identity", ["all_sound"], [vocoder[-1].output[0]])
    vocoder[0].input[0], vocoder[-1].output[0] = "frames", "sound"
    body = looped.node[-1].attribute[0].g
    steps = list(body.node)
    cut = 1 + [step.output[0] for step in steps].index("frames")
    _set_nodes(body, [*steps[:cut], *vocoder, *steps[cut:]])
    _set_nodes(model.graph, [*before, into, *looped.node, out_of, *after])
    _save_simplified(model, folder / voice.name)
    shutil.copy(voice.with_suffix(".onnx.json"), folder)


def _save_simplified(model: onnx.ModelProto, path: Path) -> None:
    """With its constants folded it loads in half the time. At this level the file suits any processor."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(path)
    open_session(model.SerializeToString(), options)


def _set_nodes(graph: onnx.GraphProto, nodes: list[onnx.NodeProto]) -> None:
    graph.ClearField("node")
    graph.node.extend(nodes)
