"""Turning a file's bytes into text, however it was saved."""

import codecs
import re

from wot_tui.errors import InputError

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_MOST_CONTROLS = 0.01
_DOS_GRAPHIC = re.compile(rb"[\xb0-\xdf]")
_DOS_GRAPHIC_IN_WORD = re.compile(rb"(?<=[A-Za-z])[\xb0-\xdf]|[\xb0-\xdf](?=[A-Za-z])")


def decode(data: bytes, name: str) -> str:
    """The text in `data`, with `\\n` for every line end. `name` is for the error."""
    text = _as_unicode(data)
    if text is None:
        text = _as_legacy(data)
    if "\0" in text or len(_CONTROL.findall(text)) > _MOST_CONTROLS * len(text) + 1:
        raise InputError(f"{name} holds binary data, not text. Choose a text file.")
    return re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff"))


def _as_unicode(data: bytes) -> str | None:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        return data.decode(encoding or _unmarked_encoding(data)).removesuffix("\x1a")
    except UnicodeDecodeError:
        return None


def _unmarked_encoding(data: bytes) -> str:
    """Spaces and line ends give UTF-16 away: each has a zero byte, always on the same side."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) <= max(4 * min(even, odd), 1) or max(even, odd) < data.count(b"\n"):
        return "utf-8"
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    mostly_ascii = max(even, odd) > len(data) / 4
    return encoding if mostly_ascii or "\n".encode(encoding) in data else "utf-8"


def _as_legacy(data: bytes) -> str:
    """DOS art uses for blocks and boxes the bytes that Windows prose uses for accented capitals."""
    # What follows the DOS end-of-file mark is a SAUCE record: the artist's name and the like.
    data = re.sub(rb"\x1a(?:(?:COMNT|SAUCE).*)?\Z", b"", data, flags=re.DOTALL)
    graphics = len(_DOS_GRAPHIC.findall(data)) - len(_DOS_GRAPHIC_IN_WORD.findall(data))
    if graphics > len(re.findall(rb"[\x80-\xff]", data)) / 2 and graphics > 3:
        return data.decode("cp437")
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        return data.decode("cp437")
