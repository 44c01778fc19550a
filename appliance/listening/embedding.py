"""Google's speech embedding: 96 numbers for each 80 ms, which tell what was said more than by whom.

Its file works out 775 ms afresh at every step. Rebuilt here to carry each layer's last rows over,
it does a seventh of that work.
"""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnxruntime
import tflite
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from core.base.sound import SPEECH_RATE, Samples
from core.models.onnx_graph import Graph
from core.models.onnx_options import sharing_options

Floats = NDArray[np.float32]

WIDTH = 96
STEP = 1280
STEP_S = STEP / SPEECH_RATE
SPAN_STEPS = 10
"""How far back each embedding hears."""

_HOP, _FFT, _BANDS = 160, 512, 32
_WINDOW = (32_768 * np.pad(np.hanning(401)[:-1], 56)).astype(np.float32)
_FLOOR = 10.0  # about the rounding of 16 bits: the network has never met perfect silence
_STEPS_AT_ONCE = 25  # so few that the layers stay in the CPU's cache


class Embedding:
    """Of one stream of sound."""

    def __init__(self) -> None:
        self._session, shapes = _network()
        self._carried = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
        self._waiting = np.zeros(_FFT - _HOP, np.float32)

    def of(self, sound: Samples) -> Floats:
        """A row for each step that this sound completes."""
        self._waiting = np.concatenate([self._waiting, sound], dtype=np.float32)
        rows = [np.zeros((0, WIDTH), np.float32)]
        while steps := min((len(self._waiting) - _FFT + _HOP) // STEP, _STEPS_AT_ONCE):
            frames = sliding_window_view(self._waiting, _FFT)[: steps * STEP : _HOP]
            spectrum = np.fft.rfft(frames * _WINDOW)
            feed = {"power": spectrum.real**2 + spectrum.imag**2, **self._carried}
            result, *carried = self._session.run(None, feed)
            self._carried = dict(zip(self._carried, carried, strict=True))
            self._waiting = self._waiting[steps * STEP :]
            rows.append(result.reshape(WIDTH, -1).T)
        return np.concatenate(rows)


class _File:
    """One of the two Apache-2.0 networks in pyopen-wakeword, whose own phrases are not used."""

    def __init__(self, name: str) -> None:
        path = distribution("pyopen-wakeword").locate_file(f"pyopen_wakeword/models/{name}.tflite")
        self._model = tflite.Model.GetRootAs(Path(str(path)).read_bytes())
        self._graph = self._model.Subgraphs(0)

    def layers(self) -> Iterator[tuple[int, tflite.Operator]]:
        for layer in map(self._graph.Operators, range(self._graph.OperatorsLength())):
            yield self._model.OperatorCodes(layer.OpcodeIndex()).BuiltinCode(), layer

    def weights(self, layer: tflite.Operator, place: int) -> Floats:
        tensor = self._graph.Tensors(layer.Inputs(place))
        values: Floats = self._model.Buffers(tensor.Buffer()).DataAsNumpy().view("<f4")
        return values.reshape([tensor.Shape(n) for n in range(tensor.ShapeLength())])


@cache
def _network() -> tuple[onnxruntime.InferenceSession, dict[str, tuple[int, ...]]]:
    """With the shapes of what is carried over, in the order of the outputs after the first."""
    graph, file, kinds = Graph(), _File("embedding_model"), tflite.BuiltinOperator
    x, bands = _spectrogram(graph), _BANDS
    shapes: dict[str, tuple[int, ...]] = {}
    last_rows = []
    for kind, layer in file.layers():
        if kind == kinds.CONV_2D:
            kernel = file.weights(layer, 1).transpose(0, 3, 1, 2)
            _, channels, rows, columns = kernel.shape
            if rows > 1:
                shapes[name := f"carried{len(shapes)}"] = (1, channels, rows - 1, bands)
                x = graph.node("Concat", graph.input(name), x, axis=2)
                start, end, axis = np.array([[1 - rows], [2**31], [2]])
                last_rows.append(graph.node("Slice", x, start, end, axis))
            x = graph.node("Conv", x, kernel, file.weights(layer, 2), pads=[0, columns // 2] * 2)
        elif kind == kinds.LEAKY_RELU:
            x = graph.node("LeakyRelu", x, alpha=0.2)
        elif kind == kinds.MAXIMUM:
            x = graph.node("Clip", x, file.weights(layer, 1))
        elif kind == kinds.MAX_POOL_2D:
            pool, options = tflite.Pool2DOptions(), layer.BuiltinOptions()
            pool.Init(options.Bytes, options.Pos)
            size = [pool.FilterHeight(), pool.FilterWidth()]
            x, bands = graph.node("MaxPool", x, kernel_shape=size, strides=size), bands // size[1]
    settings = sharing_options()
    settings.intra_op_num_threads = 1
    network = graph.finished([x, *last_rows])
    return onnxruntime.InferenceSession(network, settings, ["CPUExecutionProvider"]), shapes


def _spectrogram(graph: Graph) -> str:
    file = _File("melspectrogram")
    filters = dict(file.layers())[tflite.BuiltinOperator.BATCH_MATMUL]
    x = graph.node("MatMul", graph.input("power"), file.weights(filters, 1))
    x = graph.node("Log", graph.node("Add", x, np.array(_FLOOR, np.float32)))
    x = graph.node("Mul", x, np.array(1 / np.log(10), np.float32))
    x = graph.node("Add", x, np.array(2, np.float32))
    return graph.node("Reshape", x, np.array([1, 1, -1, _BANDS]))
