"""Whisper's encoder and decoder as ONNX graphs, built from the model's 8-bit weights as it loads.

Ready-made runtimes decode freely, or score whole sentences one by one. This decoder takes any tokens under
any attention mask, so a whole tree of sentences shares one pass over the prompt and the sound.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from voice_host.models.native import open_session
from voice_host.models.weights import Weights

HEAD_WIDTH = 64
# Later layers know more of the words and less of the speaker.
VOICE_LAYERS = 1
ZERO = np.array(128, np.uint8)
Operand = str | NDArray[Any] | float | list[int]


def layers(weights: Weights, stack: str) -> list[str]:
    names = (f"{stack}/layer_{index}" for index in range(len(weights)))
    return [name for name in names if f"{name}/ffn/linear_0/weight" in weights]


def encoder(weights: Weights, threads: int) -> onnxruntime.InferenceSession:
    """`mel` and `places` -> the keys and values by which each layer of the decoder attends to the sound.

    Before them comes what the first layers made of the moments at `rows`, which tells voices apart.
    """
    net = _Graph(weights)
    flows = net.encode(layers(weights, "encoder"))
    flow = net.norm(flows[-1], "encoder")
    sound = [net.heads(flow, f"{layer}/attention/linear_1", 2) for layer in layers(weights, "decoder")]
    outputs = [net.pick(flows[: VOICE_LAYERS + 1]), *(name for pair in sound for name in pair)]
    return net.session(["mel", "places", "rows"], outputs, threads, careful=_overflows())


def first_layers(weights: Weights, threads: int) -> onnxruntime.InferenceSession:
    """The encoder's first output alone, in a fraction of the time."""
    net = _Graph(weights)
    flows = net.encode(layers(weights, "encoder")[:VOICE_LAYERS])
    return net.session(["mel", "places", "rows"], [net.pick(flows)], threads, careful=_overflows())


def decoder(weights: Weights, banned: Sequence[int], threads: int) -> onnxruntime.InferenceSession:
    """Embedded `tokens` -> what may follow those at `rows`, in log-probabilities, and the longer past.

    The `held` tokens come before the past. They are apart from it so that no pass has to copy a long prompt.
    """
    net, flow, inputs, outputs = _Graph(weights), "tokens", ["tokens", "mask", "rows", "lengths"], []
    for index, layer in enumerate(layers(weights, "decoder")):
        held, past, sound = (
            [f"{kind}{2 * index + half}" for half in (0, 1)] for kind in ("held", "past", "sound")
        )
        part = f"{layer}/self_attention"
        query, *fresh = net.heads(net.norm(flow, part), f"{part}/linear_0", 3)
        keys, values = (net.op("Concat", old, new, axis=1) for old, new in zip(past, fresh, strict=True))
        mask = "mask"
        if layer == layers(weights, "decoder")[-1]:
            # From here on no token serves another, so only those asked about go further.
            flow, query, mask = (net.op("Gather", each, "rows", axis=-2) for each in (flow, query, mask))
        mixed = net.attend_to_both(query, held, [keys, values], mask)
        flow = net.op("Add", flow, net.linear(mixed, f"{part}/linear_1"))
        part = f"{layer}/attention"
        (query,) = net.heads(net.norm(flow, part), f"{part}/linear_0", 1)
        flow = net.op("Add", flow, net.linear(net.attend(query, *sound), f"{part}/linear_2"))
        flow = net.feed_forward(flow, layer)
        inputs += [*held, *past, *sound]
        outputs += [keys, values]
    bias = np.zeros(len(weights["decoder/embeddings/weight_scale"]), np.float32)
    bias[list(banned)] = -60
    logits = net.linear(net.norm(flow, "decoder"), "decoder/embeddings", bias)
    return net.session(inputs, [net.op("LogSoftmax", logits), *outputs], threads, careful=_overflows())


def _overflows() -> bool:
    """Without VNNI, x86 clips sums of signed 8-bit products. The careful way is half as fast."""
    net = _Graph({})
    large = np.full((HEAD_WIDTH, HEAD_WIDTH), 127, np.int8)
    session = net.session(
        [], [net.product(net.op("Identity", large.view(np.uint8) * 2), large, 1.0)], 1, careful=False
    )
    return not np.allclose(session.run(None, {})[0], HEAD_WIDTH * (254 - 128))


@cache
def _share_one_arena() -> None:
    """The encoder and the decoder never run together. The arena grows by what is asked, not by doubling."""
    memory = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg({"arena_extend_strategy": 1}))


class _Graph:
    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._weights = weights
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._matrices: dict[str, onnxruntime.OrtValue] = {}
        self._names = (f"v{index}" for index in count())

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        inputs, output = [self._name(operand) for operand in operands], next(self._names)
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def encode(self, stack: list[str]) -> list[str]:
        """The sound as it enters the first of these layers, and as it leaves each."""
        flow = self.convolve(self.convolve("mel", "encoder/conv1", 1), "encoder/conv2", 2)
        flows = [self.op("Add", self.op("Transpose", self.op("Squeeze", flow, [0])), "places")]
        for layer in stack:
            part = f"{layer}/self_attention"
            mixed = self.attend_to_all(self.norm(flows[-1], part), f"{part}/linear_0")
            flow = self.op("Add", flows[-1], self.linear(mixed, f"{part}/linear_1"))
            flows.append(self.feed_forward(flow, layer))
        return flows

    def pick(self, flows: list[str]) -> str:
        """The moments at `rows`, with the flows side by side, and without the marks of their places."""
        places, *picked = (self.op("Gather", flow, "rows") for flow in ("places", *flows))
        return self.op("Concat", *(self.op("Sub", flow, places) for flow in picked), axis=1)

    def norm(self, flow: str, part: str) -> str:
        gamma, beta = (self._weights[f"{part}/layer_norm/{name}"] for name in ("gamma", "beta"))
        return self.op("LayerNormalization", flow, gamma, beta)

    def convolve(self, flow: str, name: str, stride: int) -> str:
        kernel = self._weights[f"{name}/weight"] / self._weights[f"{name}/weight_scale"][:, None, None]
        bias = self._weights[f"{name}/bias"]
        return self.op("Gelu", self.op("Conv", flow, kernel, bias, pads=[1, 1], strides=[stride]))

    def linear(self, flow: str, name: str, bias: NDArray[np.float32] | None = None) -> str:
        # Each row is quantised by its own range, so no sentence's score depends on its neighbours.
        peak = self.op("Add", self.op("ReduceMax", self.op("Abs", flow), [-1]), 1e-9)
        whole = self.op("QuantizeLinear", self.op("Div", flow, peak), 1 / 127, ZERO)
        matrix, scale = self._weights[f"{name}/weight"].T, 1 / self._weights[f"{name}/weight_scale"]
        bias = self._weights[f"{name}/bias"] if bias is None else bias
        return self.op("Add", self.op("Mul", self.product(whole, matrix, scale), peak), bias)

    def product(self, whole: str, matrix: Operand, scale: Operand) -> str:
        return self.op("MatMulIntegerToFloat", whole, matrix, 1 / 127, scale, ZERO, domain="com.microsoft")

    def heads(self, flow: str, name: str, parts: int) -> list[str]:
        """A projection, cut into its parts, each shaped (head, place, width)."""
        cut = self.op("Reshape", self.linear(flow, name), [0, -1, HEAD_WIDTH])
        return self.split(self.op("Transpose", cut, perm=[1, 0, 2]), parts, axis=0)

    def split(self, flow: str, parts: int, axis: int) -> list[str]:
        names = [next(self._names) for _ in range(parts)]
        self._nodes.append(helper.make_node("Split", [flow], names, num_outputs=parts, axis=axis))
        return names

    def attend_to_all(self, flow: str, name: str) -> str:
        """The runtime's own attention never holds the whole square of places, which is large."""
        parts = self.split(self.op("Unsqueeze", self.linear(flow, name), [0]), 3, axis=2)
        heads = self._weights[f"{name}/weight"].shape[1] // HEAD_WIDTH
        return self.op(
            "Squeeze", self.op("MultiHeadAttention", *parts, num_heads=heads, domain="com.microsoft"), [0]
        )

    def attend(self, query: str, keys: str, values: str) -> str:
        return self.join_heads(self.op("MatMul", self.op("Softmax", self.likeness(query, keys)), values))

    def attend_to_both(self, query: str, first: list[str], second: list[str], mask: str) -> str:
        """Two runs of keys and values, of the `lengths` given, as if they were one."""
        scores = self.op("Concat", self.likeness(query, first[0]), self.likeness(query, second[0]), axis=-1)
        whole, shares = (
            self.op("Softmax", self.op("Add", scores, mask)),
            [next(self._names) for _ in range(2)],
        )
        self._nodes.append(helper.make_node("Split", [whole, "lengths"], shares, axis=-1))
        parts = self.op("MatMul", shares[0], first[1]), self.op("MatMul", shares[1], second[1])
        return self.join_heads(self.op("Add", *parts))

    def likeness(self, query: str, keys: str) -> str:
        return self.op("FusedMatMul", query, keys, alpha=HEAD_WIDTH**-0.5, transB=1, domain="com.microsoft")

    def join_heads(self, flow: str) -> str:
        return self.op("Reshape", self.op("Transpose", flow, perm=[1, 0, 2]), [0, -1])

    def feed_forward(self, flow: str, layer: str) -> str:
        wide = self.op("Gelu", self.linear(self.norm(flow, f"{layer}/ffn"), f"{layer}/ffn/linear_0"))
        return self.op("Add", flow, self.linear(wide, f"{layer}/ffn/linear_1"))

    def session(
        self, inputs: list[str], outputs: list[str], threads: int, *, careful: bool
    ) -> onnxruntime.InferenceSession:
        def ports(names: list[str]) -> list[Any]:
            kinds = dict.fromkeys(["rows", "lengths"], TensorProto.INT64)
            return [helper.make_tensor_value_info(n, kinds.get(n, TensorProto.FLOAT), None) for n in names]

        graph = helper.make_graph(self._nodes, "whisper", ports(inputs), ports(outputs), self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, ir_version=9, opset_imports=opsets).SerializeToString()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 3
        # Every call has another shape, so a plan of its memory would be kept and never used.
        options.enable_mem_pattern = False
        # Spinning threads would take the cores from Piper just as the answer is due.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry("session.x64quantprecision", str(int(careful)))
        options.add_session_config_entry("session.use_env_allocators", "1")
        _share_one_arena()
        options.add_external_initializers(list(self._matrices), list(self._matrices.values()))
        return open_session(model, options)

    def _name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        array = np.asarray(operand, np.float32 if isinstance(operand, float) else None)
        name = next(self._names)
        if array.ndim < 2:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        # Handed over beside the graph: inside it they would be copied three times more.
        self._matrices[name] = onnxruntime.OrtValue.ortvalue_from_numpy(np.ascontiguousarray(array))
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        outside = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        outside.external_data.add(key="location", value=name)
        self._constants.append(outside)
        return name
