"""Points in columns: a pair on each line, a table with a header, or a list for each axis."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wot_tui.kinds.figure.helpers.geometry.edges import Cloud
from wot_tui.kinds.figure.helpers.notations.finding import NUMBER

_BETWEEN_CELLS = r"(?:[ \t]*+[,;|:]{1,3}+[ \t]*+|[ \t]++)"
_PAIR_LINE = rf"[ \t]*+[,;]{{0,3}}+{NUMBER}{_BETWEEN_CELLS}{NUMBER}[ \t]*+[,;]{{0,3}}+$\n*+"
_PAIR_LINES = re.compile(
    rf"(?:^|(?<=[:?] ))(?:{_PAIR_LINE}){{2,}}+(?:{NUMBER},{NUMBER}(?= [A-Za-z]))?", re.MULTILINE
)
_SEPARATORS = str.maketrans(",;|:", "    ")
_HEADER = re.compile(r"^(?=.{3,120}$).*?(?<![a-z])(?:x|col|column|lon|lng)(?![a-z]).*", re.I | re.M)
_RULE = re.compile(r"[\s|:+=-]*")
_AXES = {"col": "x", "column": "x", "row": "y", "lon": "x", "lng": "x", "lat": "y"}
_DECORATION = re.compile(
    r"\(.*\)|\[.*\]|coord(?:inate)?s?|pos(?:ition)?|value|[\W_]|(?<=_)(?:mm|m|px)$"
)
_LABEL_COLUMNS = frozenset(
    "id idx index i n no point pt name label vertex corner peg station t time step".split()  # noqa: SIM905
) | {""}
_AXIS_LIST = (
    r"""(?<![a-z])["']?{axis}(?:s|_?(?:values|vals|coords))?["']? ?[=:] ?(?:np\.array\()?[\[(]?"""
    r"\s*+(?P<{axis}>{number}(?:(?:,\s*+| ++){number})++)\s*+[\])]{{0,2}}"
)
_AXIS_LISTS = re.compile(
    r"[\s,;]*+(?:and )?".join(_AXIS_LIST.format(axis=axis, number=NUMBER) for axis in "xy"), re.I
)
_PEN_IS_DOWN = {"1": True, "down": True, "true": True, "0": False, "up": False, "false": False}
_MOST_HEADERS = 10


@dataclass(frozen=True)
class PointTable:
    span: tuple[int, int]
    points: Cloud
    drawn_to: list[bool] | None = None
    """For each point after the first, whether a line leads to it, if the table says."""


def tables_in(text: str) -> Iterator[PointTable]:
    """Of two that hold as many points, the earlier is the better reading."""
    headed = False
    lowered = text.lower()
    names_axes = any(name in lowered for name in ("x", *_AXES))
    for header in _HEADER.findall(text)[:_MOST_HEADERS] if names_axes else ():
        if table := _under(header, text):
            headed = True
            yield table
    for lines in () if headed else _PAIR_LINES.finditer(text):
        numbers = np.array(lines[0].translate(_SEPARATORS).split(), float)
        yield PointTable(
            (lines.start(), lines.start() + len(lines[0].rstrip())), numbers.view(complex)
        )
    if names_axes and (lists := _AXIS_LISTS.search(text)):
        xs, ys = (np.array(lists[axis].replace(",", " ").split(), float) for axis in "xy")
        if len(xs) == len(ys):
            yield PointTable(lists.span(), xs + 1j * ys)


def _under(header: str, text: str) -> PointTable | None:
    separator = next((each for each in "\t;|," if each in header), None)
    names = [_DECORATION.sub("", cell.lower()) for cell in header.split(separator)]
    names = [_AXES.get(name, name) for name in names]
    axes = ("x1", "y1", "x2", "y2") if "x2" in names else ("x", "y")
    if not set(axes) <= set(names):
        return None
    wanted = [names.index(axis) for axis in axes]
    others = [at for at, name in enumerate(names) if name not in (*axes, *_LABEL_COLUMNS)]
    start = f"\n{text}\n".index(f"\n{header}\n")
    reached = end = start + len(header)
    numbers, extras = [], []
    for line in text[end + 1 :].split("\n"):
        reached += len(line) + 1
        cells = line.split(separator)
        try:
            numbers += [float(cells[at].strip("\"' ").replace(",", ".")) for at in wanted]
            extras.append(tuple("".join(cells[at : at + 1]).strip() for at in others))
            end = reached
        except (ValueError, IndexError):
            if not _RULE.fullmatch(line.replace(separator or " ", "")):
                break
        if len(cells) > len(names) and any(cells[len(names) :]):
            return None
    if not numbers or not np.isfinite(numbers).all():
        return None
    points = np.array(numbers).view(complex)
    drawn_to: list[bool] | None
    if "x2" in axes:
        drawn_to = [at % 2 == 0 for at in range(len(points) - 1)]
    else:
        drawn_to = _by_the_pen([names[at] for at in others], extras)
    # Another column that varies may say which points count.
    is_unexplained = len(set(extras)) > 1 and ("x2" in axes or drawn_to is None)
    return None if is_unexplained else PointTable((start, end), points, drawn_to)


def _by_the_pen(names: list[str], rows: list[tuple[str, ...]]) -> list[bool] | None:
    """The pen is up on its way to the first point, which shows how the column is meant."""
    if names not in (["pen"], ["draw"], ["pendown"]):
        return None
    states = [_PEN_IS_DOWN.get(row[0].lower().strip("\"'").removesuffix(".0")) for row in rows]
    return None if None in states or states[0] or not any(states) else list(map(bool, states[1:]))
