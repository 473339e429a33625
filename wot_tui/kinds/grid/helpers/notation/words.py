"""Maps whose cells are words: `[["wall", "path"], ["path", "gate"]]`, or such rows on lines."""

import re
from collections.abc import Iterator
from itertools import groupby

from wot_tui.kinds.grid.helpers.notation.lists import bracketed_rows, written_as_list
from wot_tui.kinds.grid.helpers.notation.written import (
    CellRows,
    WrittenMap,
    has_word,
    is_cell,
    items_of,
)

_LINE = re.compile(r".+|(?<=\n)\n")
_CELL = re.compile(r"[^\W\d_]{1,10}")
_QUOTES = "'\"“”‘’"
_FEWEST_CELLS_A_SIDE = 3
_LEAST_REPEATS = 2
"""How often a word comes up, on average. In a sentence it is about once."""


def maps_of_words(text: str) -> Iterator[WrittenMap]:
    for run in bracketed_rows(text, lambda row: bool(_cells_of(row))):
        if _is_a_map(rows := [_cells_of(row[1]) for row in run]):
            yield written_as_list(text, run, _in_one_case(rows))
    cells = {line: _cells_of(line[0]) for line in _LINE.finditer(text)}
    for _, group in groupby(cells, lambda line: len(cells[line])):
        lines = list(group)
        if _is_a_map(rows := [cells[line] for line in lines]):
            yield WrittenMap(_in_one_case(rows), span=range(lines[0].start(), lines[-1].end()))


def _cells_of(row: str) -> list[str]:
    """Empty, unless every item is a word or a symbol."""
    cells = [each.strip(_QUOTES) for each in items_of(row)]
    return cells if all(_CELL.fullmatch(each) or is_cell(each) for each in cells) else []


def _in_one_case(rows: CellRows) -> CellRows:
    """Where there is a "wall", a "Wall" is one too."""
    words = {cell for row in rows for cell in row if len(cell) > 1}
    return [[it.lower() if it.lower() in words else it for it in row] for row in rows]


def _is_a_map(rows: CellRows) -> bool:
    if len({len(row) for row in rows}) > 1 or min(len(rows), len(rows[0])) < _FEWEST_CELLS_A_SIDE:
        return False
    symbols = {cell for row in rows for cell in row}
    repeats = len(rows) * len(rows[0]) / len(symbols)
    return repeats >= _LEAST_REPEATS and any(has_word(it) and not is_cell(it) for it in symbols)
