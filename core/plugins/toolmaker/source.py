"""Reads a tool's code without running any of it. Each refusal tells the model what to mend."""

import ast
import json
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from core.hearth import HearthError

LONGEST_CODE = 20_000

_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)
_ENCODING = re.compile(r"[ \t\f]*#.*?coding[:=][ \t]*(?!utf-?8(?![-\w.]))[-\w.]", re.IGNORECASE)
_FUNCTION_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


@dataclass(frozen=True)
class Source:
    code: str
    functions: list[str]
    description: str
    settings: dict[str, Any]
    settings_help: dict[str, Any]


def read_source(written: str) -> Source:
    code = _plain(written)
    tree = _parsed(code)
    values = _assignments(tree)
    if lacking := [n for n in ("ENABLED", "AVAILABLE_FUNCTIONS", "TOOLS") if n not in values]:
        raise HearthError(f"The code must set {' and '.join(lacking)} at the top level.")
    if _literal(values["ENABLED"]) is not True:
        raise HearthError("Set ENABLED = True. The owner switches tools off on the page.")
    _check_execute(tree)
    functions = _functions(values["AVAILABLE_FUNCTIONS"])
    description = _description(values["TOOLS"], functions)
    settings, helps = (_mapping(values, name) for name in ("SETTINGS", "SETTINGS_HELP"))
    return Source(code, functions, description, settings, helps)


def _plain(written: str) -> str:
    """What the owner reads must be what Python reads."""
    if len(written) > LONGEST_CODE:
        raise HearthError(f"The code is over {LONGEST_CODE:,} characters. Make it smaller.")
    code = written.replace("\r\n", "\n")
    code = fenced[1] if (fenced := _FENCED.fullmatch(code)) else code
    for number, line in enumerate(code.split("\n"), 1):
        if number <= 2 and _ENCODING.match(line):
            raise HearthError(f"Line {number} declares an encoding. Remove it: the file is UTF-8.")
        for sign in line:
            if unicodedata.category(sign) in _UNSEEN and sign not in "\t\u200d":  # joins emoji
                raise HearthError(
                    f"Line {number} holds the invisible character U+{ord(sign):04X}. "
                    "Remove it, or write it as an escape."
                )
    return f"{code.rstrip()}\n"


def _parsed(code: str) -> ast.Module:
    try:
        tree = ast.parse(code)
        compile(tree, "tool", "exec", dont_inherit=True)  # finds more, such as a stray `return`
    except SyntaxError as error:
        line = "".join(code.split("\n")[(error.lineno or 1) - 1 : error.lineno]).strip()[:120]
        raise HearthError(f"Syntax error on line {error.lineno}: {error.msg}: {line}") from None
    except (RecursionError, MemoryError):
        raise HearthError("The code is nested too deeply. Make it simpler.") from None
    return tree


def _assignments(tree: ast.Module) -> dict[str, ast.expr]:
    values = {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                values[name] = value
            case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                values[name] = value
    return values


def _literal(node: ast.expr) -> Any:
    """None unless it is written out, and JSON can hold it."""
    try:
        plain = json.dumps(ast.literal_eval(node), allow_nan=False, ensure_ascii=False)
        return json.loads(plain.encode())
    except (ValueError, TypeError):
        return None


def _check_execute(tree: ast.Module) -> None:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef) and statement.name == "execute":
            taken = statement.args
            count = len(taken.posonlyargs + taken.args)
            if count >= 3 and count - len(taken.defaults) <= 5:
                return
    raise HearthError(
        "The code needs a plain `def execute(function_name, arguments, config, settings)` at the "
        "top level, which returns (text, ok)."
    )


def _functions(node: ast.expr) -> list[str]:
    names = _literal(node)
    if not (isinstance(names, list) and names and all(isinstance(name, str) for name in names)):
        raise HearthError('AVAILABLE_FUNCTIONS must be a literal list, such as ["roll_dice"].')
    for name in names:
        if not _FUNCTION_NAME.fullmatch(name):
            raise HearthError(f"The name {name!r} must be letters, digits and underscores.")
    return names


def _description(node: ast.expr, functions: list[str]) -> str:
    """The first function's. A TOOLS that is computed can be checked only as it loads."""
    if (tools := _literal(node)) is None:
        return ""
    described = {}
    for entry in tools if isinstance(tools, list) else ():
        match entry:
            case {"function": {"name": str(name)} as function}:
                described[name] = str(function.get("description", ""))
    for name in functions:
        if name not in described:
            entry = {"type": "function", "function": {"name": name, "description": "..."}}
            raise HearthError(f"TOOLS must be a list with an entry {json.dumps(entry)}.")
    return " ".join(described[functions[0]].split())[:200]


def _mapping(values: dict[str, ast.expr], name: str) -> dict[str, Any]:
    mapping = _literal(values[name]) if name in values else {}
    if not isinstance(mapping, dict):
        raise HearthError(f'{name} must be a literal dict, such as {{"city": "Leeds"}}.')
    return mapping
