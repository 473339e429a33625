"""Maps with a line for each row, their cells packed or set apart."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby

from wot_tui.kinds.grid.helpers.notation.fences import LINE_SYMBOLS, fenced_map, without_frame
from wot_tui.kinds.grid.helpers.notation.written import (
    CellRows,
    WrittenMap,
    has_word,
    is_cell,
    items_of,
)
from wot_tui.text.tidy import dedented

_ROW_LABEL = re.compile(r" *(?:[Rr]ow ?)?(\d{1,3})(?: ?[:|] ?| +|\t)")
_NAMED_ROW = re.compile(r"^ *[Rr]ow ?\d{1,3}:")
_SIZE = re.compile(r" *(?:[A-Za-z] ?= ?)?([0-9]{1,4}(?: [0-9]{1,4})?) *")
_QUOTE_MARKS = ("> ", "// ")
_TABLE_RULE = re.compile(r"[|+][-:|+ ]{3,}")
_MOVES = re.compile(r"[UDLRudlr, ]+|[NSEW, ]+|[<>^v←↑→↓, ]+")
_REMARK = re.compile(r"\w(?:[\w>/?!.-] ?){2,}")
"""Such as "thx" or "S->E y/n". Beside a maze's outer line, it is neither a row nor a mark."""
_FEWEST_ROWS = 2
_FEWEST_DOUBLE_SPACED_ROWS = 3
_MOST_MARKS_IN_A_ROW = 2


def maps_on_lines(text: str) -> Iterator[WrittenMap]:
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for run in _runs(lines):
        rows = [lines[at] for at in run]
        start, stop = starts[run[0]], starts[run[-1] + 1] - 1
        if run[0] and (first := _row_beside_words(lines[run[0] - 1], rows, at_end=True)):
            start = starts[run[0] - 1] + lines[run[0] - 1].rindex(first)
            rows = [first, *dedented("\n".join(rows))]
        following = "".join(lines[run[-1] + 1 : run[-1] + 2])
        if last := _row_beside_words(following, rows, at_end=False):
            stop += 1 + len(last)
            rows = [*rows, last]
        if len(rows) >= _FEWEST_ROWS and (found := _map_of(rows)):
            yield replace(found, span=range(start, stop))


def _runs(lines: list[str]) -> Iterator[list[int]]:
    """The numbers of the lines in each stretch of rows."""
    lone: list[int] = []
    for are_rows, group in groupby(range(len(lines)), lambda at: _may_be_row(lines[at])):
        run = list(group)
        if not are_rows:
            continue
        if len(run) > 1:
            yield _without_strangers(run, lines)
        elif lone and run[0] == lone[-1] + 2 and not lines[run[0] - 1].strip():
            lone += run
        else:
            if len(lone) >= _FEWEST_DOUBLE_SPACED_ROWS:
                yield _without_strangers(lone, lines)
            lone = run
    if len(lone) >= _FEWEST_DOUBLE_SPACED_ROWS:
        yield _without_strangers(lone, lines)


def _may_be_row(line: str) -> bool:
    line = _NAMED_ROW.sub("", line).strip()
    if not line or line.startswith("```"):
        return False
    if " " in line or "=" in line or line.endswith((":", "?")):
        return not (has_word(line) or (line.endswith("?") and line.count("?") == 1))
    return True


def _without_strangers(run: list[int], lines: list[str]) -> list[int]:
    """Without a title or a list of moves that stands right above or below the rows."""

    def is_stranger(at: int, others: list[int]) -> bool:
        line = lines[at].strip()
        beside = lines[others[0] if at < others[0] else others[-1]]
        if LINE_SYMBOLS.issuperset(beside.strip()) and _REMARK.fullmatch(line):
            return True
        if not (has_word(line) or _MOVES.fullmatch(line)) or _NAMED_ROW.match(line):
            return False
        symbols = set("".join(lines[other] for other in others))
        unlike = len(line) != len(lines[others[len(others) // 2]].strip())
        return unlike or (
            symbols.isdisjoint(line.replace(" ", "")) and len(symbols) < len(others) + 2
        )

    if len(run) > _FEWEST_ROWS and _is_size(lines[run[0]], [lines[at] for at in run[1:]]):
        run = run[1:]
    if len(run) > _FEWEST_ROWS and is_stranger(run[0], run[1:]):
        run = run[1:]
    if len(run) > _FEWEST_ROWS and is_stranger(run[-1], run[:-1]):
        run = run[:-1]
    return run


def _is_size(line: str, rows: list[str]) -> bool:
    """Programming contests put the number of rows, and often of columns, above the rows."""
    widths = {len(rows[0].strip()), len(rows[0].split())}
    sizes = [[len(rows)], *(sorted([len(rows), width]) for width in widths)]
    if not (told := _SIZE.fullmatch(line)):
        return False
    is_a_row = len(line.split()) == len(rows[0].split()) > 1 or len(line) == len(rows[0])
    return ("=" in line or not is_a_row) and sorted(map(int, told[1].split())) in sizes


def _row_beside_words(line: str, rows: list[str], *, at_end: bool) -> str | None:
    """Someone who pastes without a line break puts words and a row on one line."""
    width = len(rows[0].strip())
    line = line.rstrip()
    if len(line) <= width or not has_word(line):
        return None
    row, beside = (line[-width:], line[-width - 1]) if at_end else (line[:width], line[width])
    new = [each for each in row if each not in set(rows[0] + rows[-1] + rows[len(rows) // 2])]
    apart = beside in " :?" and row == row.strip()
    fits = len(new) <= min(_MOST_MARKS_IN_A_ROW, width // 3) and not has_word(row)
    return row if apart and fits else None


def _map_of(lines: list[str]) -> WrittenMap | None:
    for mark in _QUOTE_MARKS:
        if all(line.startswith(mark) for line in lines):
            lines = [line.removeprefix(mark) for line in lines]
    lines = without_frame(_flush_left(lines))
    if (fenced := fenced_map(lines)) and not _is_table(fenced):
        return fenced
    if lines[len(lines) // 2].startswith("|") and len(lines[0].split("|")) != 2:
        table = [line for line in lines if not _TABLE_RULE.fullmatch(line)]
        if found := _numbered(table) or _separated(table):
            return found
    return _numbered(lines) or _separated(lines) or _packed(lines)


def _flush_left(lines: list[str]) -> list[str]:
    """A first row often loses its indentation in pasting."""
    first, *rest = (line.rstrip() for line in lines)
    below = dedented("\n".join(rest))
    if len(first.strip()) == max(map(len, below)):
        return [first.strip(), *below]
    return dedented("\n".join([first, *rest]))


def _is_table(found: WrittenMap) -> bool:
    """Lines round every cell are a table's, and no maze."""
    assert found.fences
    return all(all(row[1::2]) for row in found.fences[::2]) and all(
        all(row[::2]) for row in found.fences[1::2]
    )


def _numbered(lines: list[str]) -> WrittenMap | None:
    """Rows with their numbers before them, and perhaps the columns' numbers above."""
    heading = "".join(filter(str.isdigit, lines[0]))
    headed = heading.startswith(("012", "123")) and lines[0].lstrip("|")[:1] in " \t"
    body = [line.removeprefix("|") for line in (lines[1:] if headed else lines)]
    labels = [label for line in body if (label := _ROW_LABEL.match(line))]
    numbers = [int(label[1]) for label in labels]
    if len(body) < _FEWEST_ROWS or len(labels) < len(body) or numbers[0] > 1:
        return None
    if numbers != list(range(numbers[0], numbers[0] + len(body))):
        return None
    rests = [label.string[label.end() :] for label in labels]
    could_be_cells = not headed and ":" not in labels[0][0] and _separated(lines)
    if could_be_cells and any(map(str.isdigit, "".join(rests))):
        return None
    found = _separated(rests) or _packed(rests)
    return found and replace(found, first_number=numbers[0])


def _separated(lines: list[str]) -> WrittenMap | None:
    if _has_commas_for_cells(lines):
        return WrittenMap([line.split() for line in lines])
    rows = []
    for line in lines:
        row = [each.strip("'\"") or each for each in items_of(line)]
        if len(row) < 2 or not all(map(is_cell, set(row))):
            return None
        rows.append(row)
    has_blank_cells = any("  " in line for line in lines) and len(set(map(len, rows))) > 1
    return None if has_blank_cells or not rows else WrittenMap(rows)


def _has_commas_for_cells(lines: list[str]) -> bool:
    """As `. , # .` has, unlike `1 , 0 , 1`."""
    is_spaced = len(set(map(len, lines))) == 1 and not any(line[1::2].strip() for line in lines)
    return (
        is_spaced
        and all(" " not in it[::2] for it in lines)
        and any("," in it[::4] for it in lines)
    )


def _packed(lines: list[str]) -> WrittenMap | None:
    width = max(map(len, lines))
    if width < 2 or all("," in line and has_word(line) for line in lines):  # A table of words.
        return None
    if not any(" " in line for line in lines):
        return WrittenMap(lines)
    # Where blanks are cells, those at the end of a row are often lost.
    lines = [line.ljust(width) for line in lines]
    if not any(line[1::2].strip() for line in lines):
        return WrittenMap([line[::2] for line in lines])
    if not LINE_SYMBOLS.isdisjoint(lines[0]):
        return WrittenMap(lines)
    return WrittenMap(_halved(lines) or lines)


def _halved(lines: list[str]) -> CellRows | None:
    """Cells that are written two characters wide, to look square: `██`, and `S ` for a mark."""
    if len(lines[0]) % 2:
        return None
    rows = []
    for line in lines:
        pairs = list(zip(line[::2], line[1::2], strict=True))
        for left, right in set(pairs):
            if left != right and not (" " in (left, right) and lines[0][0] not in (left, right)):
                return None
        rows.append("".join(map(max, pairs)))
    return rows
