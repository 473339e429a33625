"""Reading and writing the TOML files, with errors that name the file, the key and the remedy."""

import difflib
import os
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wot_tui.errors import InputError
from wot_tui.text.intake import read_file

VERSION = 1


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


def nearest(wrong: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    close = difflib.get_close_matches(wrong.lower(), choices, n=1, cutoff=0.5)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from {', '.join(choices)}."
