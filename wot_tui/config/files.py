"""Reading and writing the TOML files, with errors that name the file, the key and the remedy."""

import difflib
import os
import tempfile
import tomllib
import types
import typing
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from wot_tui.errors import InputError
from wot_tui.text.message import read_file

VERSION = 1
_TYPE_NAMES = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
}


def read_toml(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    try:
        table = tomllib.loads(read_file(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}. Correct it or remove it.") from None
    if str(version := table.pop("version", VERSION)) != str(VERSION):
        raise InputError(f"{path} has version {version!r}, not {VERSION}. Upgrade wot-tui.")
    return table


def write_privately(path: Path, text: str) -> None:
    """Replace the file in one step. Only its owner can read it, from the first byte on."""
    try:
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, temporary = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        Path(temporary).replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Check its folder.") from None


def check_table(table: Mapping[str, object], shape: type, where: str) -> None:
    """Refuse any key or value that does not fit the dataclass `shape`."""
    hints = typing.get_type_hints(shape)
    for key, value in table.items():
        if key not in hints:
            raise InputError(f"{where}: there is no setting {key!r}. {nearest(key, hints)}")
        if expected := _misfit(value, hints[key]):
            raise InputError(f"{where}: {key} must be {expected}.")


def nearest(wrong: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    close = difflib.get_close_matches(wrong.lower(), choices, n=1, cutoff=0.5)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from {', '.join(choices)}."


def _misfit(value: object, hint: Any) -> str | None:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return _misfit(value, arguments[0])
    if origin is Literal:
        return None if value in arguments else f"one of {', '.join(arguments)}"
    if origin is list:
        fits = isinstance(value, list) and not any(_misfit(each, arguments[0]) for each in value)
        return None if fits else "a list of names in quotes"
    if origin is dict:
        return None if isinstance(value, dict) else "a table"
    if not (type(value) is hint or (hint is float and type(value) is int)):
        return _TYPE_NAMES[hint]
    return "above zero" if hint in (int, float) and not typing.cast(float, value) > 0 else None
