"""A map as it was found in a text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_LETTERS = re.compile(r"[A-Za-z][A-Za-z]+")  # Far quicker to search for than with {2,}.
_SHORT_WORDS = frozenset({"to", "is", "up", "go", "of", "or", "in", "at", "no", "hi", "all", "see"})
_SEPARATOR = re.compile(r"[\s,;|]+")
_NUMBER = re.compile(r"[-+]?\d{1,6}(?:\.\d{1,3})?")

CellRows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class WrittenMap:
    rows: CellRows
    fences: Sequence[Sequence[bool]] | None = None
    """Walls between cells. Cell (r, c) is at (2r + 1, 2c + 1), with its sides around it."""
    first_number: int | None = None
    """What its first row is called, if its rows are numbered."""
    span: range = range(0)

    def fault(self) -> str | None:
        width = len(self.rows[0])
        for number, row in enumerate(self.rows, 1):
            if len(row) != width:
                return f"Row {number} of the map has {len(row)} cells, but the first has {width}."
        return None

    def same_cells(self, other: "WrittenMap") -> bool:
        return (self.rows, self.fences) == (other.rows, other.fences)


def items_of(row: str) -> list[str]:
    """Of a row whose cells are set apart."""
    return [each for each in _SEPARATOR.split(row) if each]


def is_cell(text: str) -> bool:
    return len(text) == 1 or text.lower() in ("true", "false") or bool(_NUMBER.fullmatch(text))


def has_word(text: str) -> bool:
    return any(map(_is_word, _LETTERS.findall(text)))


def _is_word(letters: str) -> bool:
    lower = letters.lower()
    one_case = letters in (lower, letters.upper(), letters.title())
    varied = len(set(lower)) > max(2, len(lower) / 3) and not set(lower).isdisjoint("aeiouy")
    return lower in _SHORT_WORDS or (one_case and varied)
