"""A Transformers checkpoint of the llama architecture, as GGUF."""

import math
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType

from core.models.convert.checkpoint import Checkpoint, Slab, Tensor
from core.models.convert.quantised import BLOCK, sync, write_weights
from core.models.convert.vocabulary import add_vocabulary
from core.models.formats import Unusable

# These choose each word, and lose more than the rest by being squeezed to four bits.
_KEPT_AT_8_BITS = ("model.embed_tokens.weight", "lm_head.weight")


class Llama:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        config = checkpoint.json("config.json")
        if (family := config.get("model_type")) != "llama":
            raise Unusable(f"it is a {family!r} model, and Hearth converts only llama's kind")
        rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
        if rope.get("rope_type", rope.get("type", "default")) != "default":
            raise Unusable("it uses RoPE scaling, which Hearth does not convert")

        heads, layers = config["num_attention_heads"], config["num_hidden_layers"]
        self._head_size: int = config.get("head_dim") or config["hidden_size"] // heads
        self._names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
        self._writer = writer = gguf.GGUFWriter(None, "llama")
        writer.add_block_count(layers)
        writer.add_context_length(config["max_position_embeddings"])
        writer.add_embedding_length(config["hidden_size"])
        writer.add_feed_forward_length(config["intermediate_size"])
        writer.add_head_count(heads)
        writer.add_head_count_kv(config.get("num_key_value_heads") or heads)
        writer.add_key_length(self._head_size)
        writer.add_value_length(self._head_size)
        writer.add_rope_dimension_count(self._head_size)
        writer.add_rope_freq_base(rope.get("rope_theta") or config.get("rope_theta", 10_000))
        writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
        add_vocabulary(writer, checkpoint, config)

    def write(self, path: Path, quantisation: str) -> None:
        usual = GGMLQuantizationType[quantisation.upper()]
        # llama.cpp works out the rotary frequencies that older checkpoints store.
        tensors = [t for t in self._checkpoint.tensors() if not t.name.endswith(".inv_freq")]
        self._write_index(path, tensors, usual)
        # GGUFWriter takes only whole tensors, and the embedding alone is 400 MB as float32.
        with path.open("ab") as out:
            for tensor in self._checkpoint.counting(tensors):
                self._writer.write_padding(out, out.tell())
                write_weights(out, self._slabs(tensor), _encoding(tensor, usual))
            self._writer.write_padding(out, out.tell())
            sync(out)

    def _write_index(self, path: Path, tensors: list[Tensor], usual: GGMLQuantizationType) -> None:
        writer = self._writer
        writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{usual.name}"])
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        for tensor in tensors:
            name = self._names.get_name(tensor.name, try_suffixes=(".weight", ".bias"))
            if name is None:
                raise Unusable(f"llama.cpp has no place for its tensor {tensor.name!r}")
            encoding = _encoding(tensor, usual)
            size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, encoding))
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, encoding)
        writer.write_header_to_file(path)
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        writer.close()

    def _slabs(self, tensor: Tensor) -> Iterator[Slab]:
        if ".q_proj." not in tensor.name and ".k_proj." not in tensor.name:
            yield from tensor.slabs()
            return
        # Transformers rotates a head's first half with its second; llama.cpp, neighbouring rows.
        for slab in tensor.slabs(row_multiple=self._head_size):
            width = math.prod(tensor.shape[1:])
            halves = slab.reshape(-1, 2, self._head_size // 2, width)
            yield halves.transpose(0, 2, 1, 3).reshape(slab.shape)


def _encoding(tensor: Tensor, usual: GGMLQuantizationType) -> GGMLQuantizationType:
    if len(tensor.shape) == 1:
        return GGMLQuantizationType.F32
    if tensor.shape[-1] % BLOCK:
        return GGMLQuantizationType.F16
    return GGMLQuantizationType.Q8_0 if tensor.name in _KEPT_AT_8_BITS else usual
