"""Another author's signer, written from the format and sharing no code with Hearth's."""

import base64
import hashlib
import io
import json
import zipfile
from textwrap import dedent

from nacl.signing import SigningKey

KEY = SigningKey(b"a" * 32)
PUBLIC = KEY.verify_key.encode().hex()
TOOLS = """
from core import hearth

TOOLS = [hearth.tool("greet", "Greet.", reads_only=True)]

def execute(name, arguments, config):
    return hearth.Reply({reply}), True
"""


def greeter(reply="'Hello.'", **manifest):
    """The files of a plugin that answers "greet the cook" with a Python expression."""
    capabilities = {"tools": ["tools.py"], "intents": ["en.yaml"]}
    return {
        "plugin.json": json.dumps({"name": "greeter", "capabilities": capabilities} | manifest),
        "tools.py": TOOLS.format(reply=reply),
        "en.yaml": "intents: {greet: {data: [{sentences: [greet the cook]}]}}",
    }


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if type(content) is bytes else dedent(content).encode())
    return folder


def hashes(folder):
    found = {}
    for path in folder.rglob("*"):
        kind, skipped = path.suffix[1:], {"__pycache__", ".claude"} & set(path.parts)
        if kind in ("py", "json", "js", "css", "html", "md", "wasm") and not skipped:
            raw = path.read_bytes()
            content = raw if kind == "wasm" else raw.replace(b"\r\n", b"\n")
            found[str(path.relative_to(folder))] = "sha256:" + hashlib.sha256(content).hexdigest()
    return found


def canonical(statement):
    return json.dumps(statement, sort_keys=True, separators=(",", ":"), ensure_ascii=True).encode()


def sign(folder, key=KEY, **fields):
    statement = {"version": "1", "plugin": folder.name, "files": hashes(folder)} | fields
    statement["signature"] = base64.b64encode(key.sign(canonical(statement)).signature).decode()
    (folder / "plugin.sig").write_text(json.dumps(statement, ensure_ascii=False, indent=1))
    return folder


def trust_the_author(user):
    keys = {"keys": [{"name": "Ada", "public_key_hex": PUBLIC}]}
    write(user, {"authorized_plugin_keys.json": json.dumps(keys)})


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()
