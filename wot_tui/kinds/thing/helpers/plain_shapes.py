"""Triangles, diamonds and circles, which a ruler tells better than the model does."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

InkedCells = NDArray[np.bool_]
Contour = NDArray[np.float64]
"""A place in each row, from 0 at the shape's far left to 1 at its far right."""

CELL_ASPECT = 2
"""Height over width."""
_FEWEST_ROWS = 5
# How far the edges may stray from the true shape's, as shares of its width.
_MOST_MEAN_ERROR = 0.035
_MOST_ERROR = 0.12
# A point that is made of a whole word is blunt, by about such a share of the shape's width.
_TIPS = (0, 0.1)
# By width over height. What is round and narrower is an egg as likely as not.
_NARROWEST_CIRCLE, _WIDEST_CIRCLE = 0.9, 1.7


def plain_shape(cells: InkedCells) -> str | None:
    rows, columns = np.nonzero(cells)
    cells = cells[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    height, width = cells.shape
    starts, ends = cells.argmax(axis=1), width - cells[:, ::-1].argmax(axis=1)
    has_gaps = (cells.sum(axis=1) < ends - starts).any()
    if height < _FEWEST_ROWS or has_gaps:
        return None
    edges = np.array([starts, ends]) / width
    errors = [
        (name, np.abs(edges - [left, right]))
        for name, left, right in _ideals(height, width / (CELL_ASPECT * height))
    ]
    name, error = min(errors, key=lambda each: each[1].mean())
    return name if error.mean() <= _MOST_MEAN_ERROR and error.max() <= _MOST_ERROR else None


def _ideals(rows: int, aspect: float) -> Iterator[tuple[str, Contour, Contour]]:
    """Each shape's name, left edge and right edge."""
    down = (np.arange(rows) + 0.5) / rows
    from_middle = np.abs(2 * down - 1)
    for widths in (down, 1 - down, 1 - from_middle):
        yield "triangle", 0 * widths, widths / widths.max()
        yield "triangle", 1 - widths / widths.max(), 0 * widths + 1
    for tip in _TIPS:
        yield "triangle", *_centred(tip + down)
        yield "triangle", *_centred(tip + 1 - down)
        yield "diamond", *_centred(tip + 1 - from_middle)
    if aspect >= _NARROWEST_CIRCLE:
        name = "circle" if aspect <= _WIDEST_CIRCLE else "oval"
        yield name, *_centred(np.sqrt(1 - from_middle**2))


def _centred(widths: Contour) -> tuple[Contour, Contour]:
    half = widths / widths.max() / 2
    return 0.5 - half, 0.5 + half
