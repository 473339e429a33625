"""What is known of letters and language. `scripts/make_tables.py` makes the packed files."""

import difflib
import gzip
import re
from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_SHORTEST_TELLING_WORD = 3


@dataclass(frozen=True)
class Kanji:
    everyday: bool
    readings: tuple[str, ...]


@cache
def kanji() -> dict[str, Kanji]:
    rows = map(str.split, _lines("kanji"))
    return {row[0]: Kanji(row[1] == "1", tuple(row[2:])) for row in rows}


def pixel_glyphs() -> list[tuple[str, list[list[bool]]]]:
    """Each glyph's characters, and its rows."""
    drawn = Path(__file__).with_name("pixel-glyphs.txt").read_text(encoding="utf-8")
    glyphs = []
    for names, *rows in (strip.split("\n") for strip in drawn.split("\n\n") if "█" in strip):
        for name in re.finditer(r"\S+", names):
            cut = (row[name.start() :].partition(" ")[0] for row in rows)
            glyphs.append((name[0], [[cell == "█" for cell in row] for row in cut if row]))
    return glyphs


def is_word(text: str) -> bool:
    words = _lines("words")
    return words[min(bisect_left(words, text), len(words) - 1)] == text


def respelled(word: str, known: Collection[str], least_likeness: float = 0.8) -> str:
    """The known word that it is a slip of the finger for. A real word is no slip."""
    if word in known or is_word(word):
        return word
    close = next(iter(difflib.get_close_matches(word, known, 1, least_likeness)), word)
    return word if word.endswith(close) and len(word) > len(close) + 1 else close  # "Unenclosed".


def is_telling_word(text: str) -> bool:
    """A word in any case, and too long to be one by chance."""
    return len(text) >= _SHORTEST_TELLING_WORD and is_word(text.lower())


@cache
def _lines(name: str) -> list[str]:
    packed = Path(__file__).with_name(f"{name}.txt.gz").read_bytes()
    return gzip.decompress(packed).decode().splitlines()
