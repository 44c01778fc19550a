"""Whisper's encoder as an ONNX graph, from the spectrogram to what the decoder attends to."""

import itertools
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper

from core.stt.ggml_file import GgmlFile

_RUNTIME = "com.microsoft"  # onnxruntime's own operators


def encoder_graph(weights: GgmlFile) -> bytes:
    """From `mel` and `places` to each decoder layer's keys and then each one's values."""
    return _Graph(weights).serialised()


class _Graph:
    def __init__(self, weights: GgmlFile) -> None:
        self._weights = weights
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
        self._model = ModelProto(opset_import=versions, ir_version=9)
        self._graph = self._model.graph
        self._names = map("n{}".format, itertools.count())

    def serialised(self) -> bytes:
        weights = self._weights
        x = self._convolved(self._convolved("mel", "encoder.conv1", 1), "encoder.conv2", 2)
        x = self._node("Add", self._node("Transpose", x, perm=[0, 2, 1]), "places")
        for layer in range(weights.encoder_layers):
            x = self._block(x, f"encoder.blocks.{layer}")
        outputs = self._for_the_decoder(self._normal(x, "encoder.ln_post"))
        declared = helper.make_tensor_value_info
        self._graph.input.extend(declared(n, TensorProto.FLOAT, None) for n in ("mel", "places"))
        self._graph.output.extend(declared(n, TensorProto.FLOAT16, None) for n in outputs)
        return bytes(self._model.SerializeToString())

    def _convolved(self, x: str, name: str, stride: int) -> str:
        kernel, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"].ravel()
        return self._node(
            "Gelu", self._node("Conv", x, kernel, bias, pads=[1, 1], strides=[stride])
        )

    def _block(self, x: str, name: str) -> str:
        parts = [f"{name}.attn.{part}" for part in ("query", "key", "value")]
        asked = self._linear(self._normal(x, f"{name}.attn_ln"), *parts)
        heads = self._weights.heads
        attended = self._node("MultiHeadAttention", *asked, domain=_RUNTIME, num_heads=heads)
        x = self._node("Add", x, *self._linear(attended, f"{name}.attn.out"))
        wide = self._linear(self._normal(x, f"{name}.mlp_ln"), f"{name}.mlp.0")
        return self._node("Add", x, *self._linear(self._node("Gelu", *wide), f"{name}.mlp.2"))

    def _for_the_decoder(self, x: str) -> list[str]:
        """As whisper.cpp keeps them: the keys scaled, and the values transposed."""
        weights = self._weights
        layers = [f"decoder.blocks.{n}.cross_attn" for n in range(weights.decoder_layers)]
        scale = np.array((weights.width / weights.heads) ** -0.25, np.float32)
        keys = self._linear(x, *(f"{layer}.key" for layer in layers))
        values = self._linear(x, *(f"{layer}.value" for layer in layers))
        keys = [self._node("Mul", key, scale) for key in keys]
        values = [self._node("Transpose", value, perm=[0, 2, 1]) for value in values]
        return [self._node("Cast", one, to=TensorProto.FLOAT16) for one in keys + values]

    def _normal(self, x: str, name: str) -> str:
        gain, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self._node("LayerNormalization", x, gain, bias)

    def _linear(self, x: str, *names: str) -> list[str]:
        """In 8 bits. Each position is scaled by itself, or a loud one would blur the rest."""
        largest = self._node("ReduceMax", self._node("Abs", x), np.array([-1]))
        x, products = self._node("Div", x, largest), []
        for name in names:
            matrix = self._weights[f"{name}.weight"].T
            steps = np.abs(matrix).max(axis=0).clip(1e-12) / 127
            rounded = np.round(matrix / steps).astype(np.int8)
            y = self._node("DynamicQuantizeMatMul", x, rounded, steps, domain=_RUNTIME)
            y = self._node("Mul", y, largest)
            has_bias = not name.endswith(".key")
            products.append(self._node("Add", y, self._weights[f"{name}.bias"]) if has_bias else y)
        return products

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = next(self._names)
        self._graph.node.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, values: NDArray[Any]) -> str:
        self._graph.initializer.append(numpy_helper.from_array(values, name := next(self._names)))
        return name
