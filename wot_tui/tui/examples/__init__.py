"""Messages to try."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    needs_model: bool = False


EXAMPLES = (
    Example("banner", "A banner"),
    Example("walk", "A walk"),
    Example("digit", "A digit"),
    Example("kanji", "A kanji"),
    Example("ring", "A ring"),
    Example("cat", "A picture", needs_model=True),
    Example("letter", "A letter described in words", needs_model=True),
    Example("calligram", "A calligram", needs_model=True),
    Example("build-log", "A game's build log", needs_model=True),
    Example("svg-path", "An SVG path", needs_model=True),
    Example("crossings", "Crossing lines", needs_model=True),
)


def text_of(name: str) -> str:
    return Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").rstrip("\n")
