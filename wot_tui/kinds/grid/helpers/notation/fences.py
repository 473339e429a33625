"""Mazes whose walls are lines between the cells: `+--+`, box lines, or `|_|`."""

import math
import re
from itertools import pairwise

from wot_tui.kinds.grid.helpers.notation.written import WrittenMap

_LEVEL = frozenset("-─━═—")
_UPRIGHT = frozenset("|│┃║")
_JOINTS = frozenset("+╴╶╸╺╵╷╹╻┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯")
LINE_SYMBOLS = _LEVEL | _UPRIGHT | _JOINTS
_BLANKS = " .·"
_LOOSE_END = re.compile("(?<= )═|═(?= )")
_FEWEST_POSTS = 3


def fenced_map(lines: list[str]) -> WrittenMap | None:
    text = "".join(lines)
    if not any(each in text for each in _UPRIGHT):
        return None
    symbols = set(text)
    width = max(map(len, lines))
    lines = [line.ljust(width) for line in lines]
    if symbols & _JOINTS and symbols & _LEVEL:
        return _on_posts(lines)
    return _underscored(lines) if symbols <= set("_|. ") and "_" in symbols else None


def without_frame(lines: list[str]) -> list[str]:
    """The inside of a map that has a plain box around it."""
    top, *inside, bottom = lines
    closed = all(line[:1] in _UPRIGHT and line[-1:] in _UPRIGHT for line in inside)
    lids = set(top[1:-1] + bottom[1:-1]) <= _LEVEL
    if inside and closed and lids and LINE_SYMBOLS.isdisjoint("".join(it[1:-1] for it in inside)):
        return [line[1:-1] for line in inside]
    return lines


def _on_posts(lines: list[str]) -> WrittenMap | None:
    levels = {y for y, line in enumerate(lines) if not (_LEVEL | _JOINTS).isdisjoint(line)}
    ys = _evenly_spaced(levels | _where_uprights_stop(lines)) or _evenly_spaced(levels)
    posts = _UPRIGHT | _JOINTS
    at_posts = {x for line in lines for x, each in enumerate(line) if each in posts}
    # Double lines have no sign for a wall's loose end, so a post may show only as where one stops.
    loose_ends = {end.start() for line in lines for end in _LOOSE_END.finditer(line)}
    xs = _evenly_spaced(at_posts | loose_ends) or _evenly_spaced(at_posts)
    if not (xs and ys) or max(len(xs), len(ys)) < _FEWEST_POSTS:
        return None
    fences = [[True] * (2 * len(xs) - 1) for _ in range(2 * len(ys) - 1)]
    for row, y in enumerate(ys):
        for column, x in enumerate(xs[:-1]):
            side = lines[y][x + 1 : x + xs.step]
            fences[2 * row][2 * column + 1] = not _LEVEL.isdisjoint(side)
    for row, y in enumerate(ys[:-1]):
        for column, x in enumerate(xs):
            side = "".join(line[x] for line in lines[y + 1 : y + ys.step])
            fences[2 * row + 1][2 * column] = not _UPRIGHT.isdisjoint(side)
    rows = _marks(lines, xs, ys)
    return WrittenMap(rows, fences) if rows else None


def _where_uprights_stop(lines: list[str]) -> set[int]:
    """A row of posts with no wall between them shows only in this."""
    stops = set()
    for y, (upper, lower) in enumerate(pairwise(lines)):
        for above, below in set(zip(upper, lower, strict=True)):
            if above in _UPRIGHT and below == " ":
                stops.add(y)
            elif below in _UPRIGHT and above == " ":
                stops.add(y + 1)
    return stops


def _evenly_spaced(places: set[int]) -> range | None:
    first = min(places)
    pitch = math.gcd(*(each - first for each in places))
    return range(first, max(places) + 1, pitch) if pitch > 1 else None


def _marks(lines: list[str], xs: range, ys: range) -> list[list[str]] | None:
    """What is written in each cell. A mark in a gap of the outer wall goes to the cell inside."""
    rows = [[" "] * (len(xs) - 1) for _ in ys[1:]]
    for y, line in enumerate(lines):
        for x, mark in enumerate(line):
            if mark in _BLANKS or mark in LINE_SYMBOLS:
                continue
            row = min(max((y - ys.start) // ys.step, 0), len(rows) - 1)
            column = min(max((x - xs.start) // xs.step, 0), len(rows[0]) - 1)
            between_cells = y in ys[1:-1] or x in xs[1:-1]
            if between_cells or rows[row][column] not in (" ", mark):
                return None
            rows[row][column] = mark
    return rows


def _underscored(lines: list[str]) -> WrittenMap | None:
    """Each cell is a floor, `_` or a blank, with a wall or none on either side of it."""
    lid, *body = lines
    if len(lid) % 2 == 0 or "|" in lid or any("|" in line[1::2] for line in body):
        return None
    fences = [[x % 2 == 0 or each == "_" for x, each in enumerate(lid)]]
    for line in body:
        fences.append([each == "|" for each in line])
        fences.append([x % 2 == 0 or each == "_" for x, each in enumerate(line)])
    return WrittenMap([" " * (len(lid) // 2)] * len(body), fences)
