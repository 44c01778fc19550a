"""A byte-level BPE tokenizer and its chat template, as GGUF metadata."""

from typing import Any

from gguf import GGUFWriter, TokenType

from core.models.convert.checkpoint import Checkpoint
from core.models.formats import Unusable

# llama.cpp has each way of splitting text built in, under a name. A wrong one garbles quietly.
_SPLITTERS = {("Digits", "ByteLevel"): "smollm", ("ByteLevel",): "gpt-2"}


def add_vocabulary(writer: GGUFWriter, checkpoint: Checkpoint, config: dict[str, Any]) -> None:
    tokenizer = checkpoint.json("tokenizer.json")
    settings = checkpoint.json("tokenizer_config.json")
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitter(tokenizer))

    # The embedding may have more rows than there are tokens.
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    types = [TokenType.UNUSED] * len(tokens)
    for text, number in tokenizer["model"]["vocab"].items():
        tokens[number], types[number] = text, TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        types[added["id"]] = TokenType.CONTROL if added["special"] else TokenType.USER_DEFINED
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])

    for role, add in (("bos", writer.add_bos_token_id), ("eos", writer.add_eos_token_id)):
        if (text := settings.get(f"{role}_token")) in tokens:
            add(tokens.index(text))
        elif isinstance(number := config.get(f"{role}_token_id"), int):
            add(number)
    writer.add_add_bos_token(bool(settings.get("add_bos_token")))

    separate = checkpoint.folder / "chat_template.jinja"
    template = separate.read_text("utf-8") if separate.exists() else settings.get("chat_template")
    if not template:
        raise Unusable("it has no chat template, so it is not a model that converses")
    writer.add_chat_template(template)


def _splitter(tokenizer: dict[str, Any]) -> str:
    splitting = tokenizer.get("pre_tokenizer") or {}
    steps = tuple(step.get("type") for step in splitting.get("pretokenizers", [splitting]))
    if tokenizer["model"].get("type") != "BPE" or steps not in _SPLITTERS:
        raise Unusable("its tokenizer is of a kind that Hearth does not convert")
    return _SPLITTERS[steps]
