"""A Transformers Whisper checkpoint, as whisper.cpp's ggml file."""

import struct
from pathlib import Path
from typing import BinaryIO

import numpy as np
from gguf import GGML_QUANT_VERSION, GGMLQuantizationType, LlamaFileType
from numpy.typing import NDArray

from core.models.convert.checkpoint import Checkpoint, Tensor
from core.models.convert.quantised import sync, write_weights
from core.models.formats import Unusable

_HEADER_FIELDS = (
    "vocab_size",  # whisper.cpp tells English-only models by theirs being one smaller
    "max_source_positions",
    "d_model",
    "encoder_attention_heads",
    "encoder_layers",
    "max_target_positions",
    "d_model",
    "decoder_attention_heads",
    "decoder_layers",
    "num_mel_bins",
)
_RENAMED = {
    "layers": "blocks",
    "self_attn": "attn",
    "self_attn_layer_norm": "attn_ln",
    "encoder_attn": "cross_attn",
    "encoder_attn_layer_norm": "cross_attn_ln",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
    "final_layer_norm": "mlp_ln",
    "embed_tokens": "token_embedding",
}
_SAMPLE_RATE = 16_000
_FFT_SIZE = 400


class Whisper:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._config = checkpoint.json("config.json")
        if (family := self._config.get("model_type")) != "whisper":
            raise Unusable(f"it is a {family!r} model, not Whisper")
        self._header = [int(self._config[field]) for field in _HEADER_FIELDS]
        self._tokens = _text_tokens(checkpoint.json("vocab.json"))

    def write(self, path: Path, quantisation: str) -> None:
        encoding = GGMLQuantizationType[quantisation.upper()]
        file_type = GGML_QUANT_VERSION * 1000 + LlamaFileType[f"MOSTLY_{encoding.name}"]
        filters = _mel_filters(self._config["num_mel_bins"])
        # The output projection is the token embedding over again.
        tensors = [t for t in self._checkpoint.tensors() if t.name != "proj_out.weight"]
        with path.open("wb") as out:
            out.write(b"lmgg" + _ints(*self._header, file_type))
            out.write(_ints(*filters.shape) + filters.tobytes())
            out.write(_ints(len(self._tokens)))
            out.writelines(_ints(len(token)) + token for token in self._tokens)
            for tensor in self._checkpoint.counting(tensors):
                _write_tensor(out, tensor, encoding)
            sync(out)


def _ints(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _write_tensor(out: BinaryIO, tensor: Tensor, encoding: GGMLQuantizationType) -> None:
    name, shape = _ggml_name(tensor.name), tensor.shape
    if len(shape) == 1 or name.endswith("positional_embedding"):
        encoding = GGMLQuantizationType.F32
    elif len(shape) == 3:  # a convolution's rows are too short to quantise
        encoding = GGMLQuantizationType.F16
    if ".conv" in name and name.endswith(".bias"):
        shape = (*shape, 1)
    out.write(_ints(len(shape), len(name), encoding, *reversed(shape)) + name.encode("ascii"))
    write_weights(out, tensor.slabs(), encoding)


def _ggml_name(name: str) -> str:
    half, *parts = name.removeprefix("model.").split(".")
    if parts[0] == "embed_positions":
        return f"{half}.positional_embedding"
    if parts[0] == "layer_norm":
        parts[0] = "ln_post" if half == "encoder" else "ln"
    return ".".join([half, *(_RENAMED.get(part, part) for part in parts)])


def _text_tokens(vocabulary: dict[str, int]) -> list[bytes]:
    """The bytes of each token before end-of-text. whisper.cpp makes up the special ones."""
    # GPT-2 spells a visible Latin-1 byte as itself, and numbers the rest from U+0100.
    hidden = [byte for byte in range(256) if chr(byte).isspace() or not chr(byte).isprintable()]
    to_byte = {0x100 + index: byte for index, byte in enumerate(hidden)}
    end = vocabulary.get("<|endoftext|>", len(vocabulary))
    spellings = sorted(vocabulary, key=vocabulary.__getitem__)[:end]
    return [spelling.translate(to_byte).encode("latin-1") for spelling in spellings]


def _mel_filters(bands: int) -> NDArray[np.float32]:
    """Slaney's triangular filters, which newer checkpoints no longer carry."""
    # His scale is linear up to 1 kHz, which is 15 mel, and logarithmic above.
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(_SAMPLE_RATE / 2 / 1000) / log_step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * log_step))
    low, peak, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    hertz = np.fft.rfftfreq(_FFT_SIZE, 1 / _SAMPLE_RATE)
    triangles = np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak)).clip(0)
    return np.asarray(triangles * 2 / (high - low), np.float32)
