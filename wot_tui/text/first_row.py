"""Mending the first row of art, which is so often pasted with too few or too many spaces."""

import re
import textwrap
from statistics import fmean

_FURTHEST_SHIFT = 60
_WIDEST_ROW = 400
# How much better a shifted row must fit, as a share of a perfect fit.
_CLEAR_GAIN = 0.45


def with_first_row_mended(rows: list[str]) -> list[str]:
    first, rest = rows[0], rows[1:]
    indent = len(first) - len(first.lstrip())
    shift = _shift_by_width(first, rest)
    if shift is None:
        shift = _shift_by_fit(first, rest[0]) if indent == 0 else 0
    if shift == 0 or shift < -indent:
        return rows
    first = " " * (indent + shift) + first.lstrip()
    return textwrap.dedent("\n".join([first, *rest])).split("\n")


def _shift_by_width(first: str, rest: list[str]) -> int | None:
    """Where the next rows are all of one width, the first should be too."""
    below = [row for row in rest[:3] if row.strip()]
    if len(below) < 2 or len({len(row) for row in below}) > 1:
        return None
    missing = len(below[0]) - len(first)
    padded = any(row.endswith(" ") for row in below)
    if padded and not first.startswith(" ") and first.endswith(" "):
        return max(missing, 0)
    if missing == -1 and (padded or not any(" " in row for row in below)):
        return -1
    return 0 if missing == 0 else None


def _shift_by_fit(first: str, second: str) -> int:
    if len(second) > _WIDEST_ROW or not second.strip() or " " not in second:
        return 0
    furthest = min(len(second.rstrip()) - len(first.rstrip()) + 3, _FURTHEST_SHIFT)
    fits = [_fit(" " * shift + first, second) for shift in range(max(furthest, 0) + 1)]
    return fits.index(max(fits)) if max(fits) > fits[0] + _CLEAR_GAIN else 0


def _fit(row: str, below: str) -> float:
    """From -1 to 1. A line of underscores is a lid between two walls; other ink rests on ink."""

    def inked(column: int) -> bool:
        return 0 <= column < len(below) and below[column] != " "

    if set(row) <= {"_", " "}:
        lids = [run.span() for run in re.finditer("_+", row)]
        walls = [sum(inked(at) and below[at] != "_" for at in (a - 1, b)) for a, b in lids]
        pierced = ["|" in below[start:end] for start, end in lids]
        return (sum(walls) - sum(pierced) / 2) / len(lids) - 1
    ends = [at for run in re.finditer(r"\S+", row) for at in (run.start(), run.end() - 1)]
    return fmean(1 if inked(at) else 0.8 if inked(at - 1) or inked(at + 1) else -1 for at in ends)
