"""The outline of a calligram. Shown its words, the model would read them and miss their shape."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from wot_tui.drawing.facts import hand_back
from wot_tui.kinds.thing.helpers.plain_shapes import CELL_ASPECT, InkedCells, plain_shape

MOST_CELLS = 40_000
_SIDE = 320
_BETWEEN_WORDS = re.compile(r"(?<=\S) (?=\S)|(?<=\w[.,;:!?])  (?=\w)")
# In columns. A longer step from one row to the next is a corner, and a shorter one is a slope.
_LONGEST_SLOPE = 4
_WIDEST_LEAK = 2
_MARGIN = 2 * _WIDEST_LEAK + 1
# A hollow that is smaller than this share of the ink is an eye or a window.
_LEAST_HOLLOW = 0.35


@dataclass(frozen=True)
class Outline:
    """The fact that the picture is a calligram's outline."""

    plain_shape: str | None


def show_outline(art: str) -> None:
    """Draw the shape that the words make, solid and smooth."""
    cells = _filled(_cells(art))
    _drawn(cells).show()
    if name := plain_shape(_without_narrow_gaps(cells)):
        print(f"It is a plain shape: {name}")
    hand_back(Outline(name))


def _cells(art: str) -> InkedCells:
    """Blank lines part verses, and are no part of the shape."""
    rows = [_in_columns(row.rstrip()) for row in art.expandtabs().split("\n") if row.strip()]
    if not rows:
        raise ValueError("There is no art to draw: the text is empty.")
    width = max(map(len, rows))
    if width * len(rows) > MOST_CELLS:
        raise ValueError(f"The art is too large for an outline (limit: {MOST_CELLS:,} cells).")
    cells = np.array([[each != " " for each in row.ljust(width)] for row in rows])
    return np.pad(cells, ((1,), (_MARGIN,)))


def _in_columns(row: str) -> str:
    joined = _BETWEEN_WORDS.sub(lambda gap: "_" * len(gap[0]), unicodedata.normalize("NFC", row))
    return "".join(
        2 * each if unicodedata.east_asian_width(each) in "WF" else each for each in joined
    )


def _filled(cells: InkedCells) -> InkedCells:
    """Words may only trace the edge, and then they seldom quite meet."""
    walls = Image.fromarray(_widened(cells).astype(np.uint8)).copy()
    ImageDraw.floodfill(walls, (0, 0), 2)
    inside = cells | ~_widened(np.asarray(walls) == 2)
    if inside.sum() > (1 + _LEAST_HOLLOW) * cells.sum():
        return inside
    # A gap that opens upwards or downwards may be a notch, as in a heart.
    return cells | (_without_narrow_gaps(cells) & _has_ink_above_and_below(cells))


def _without_narrow_gaps(cells: InkedCells) -> InkedCells:
    """A row is stretched to its length with a second space between some of its words."""
    before, after = np.roll(cells, 1, axis=1), np.roll(cells, -1, axis=1)
    far_before, far_after = np.roll(cells, 2, axis=1), np.roll(cells, -2, axis=1)
    return np.asarray(cells | (before & far_after) | (far_before & after))


def _has_ink_above_and_below(cells: InkedCells) -> InkedCells:
    above = np.logical_or.accumulate(cells, axis=0)
    below = np.logical_or.accumulate(cells[::-1], axis=0)[::-1]
    return np.asarray(above & below)


def _widened(cells: InkedCells) -> InkedCells:
    shifts = range(-_WIDEST_LEAK, _WIDEST_LEAK + 1)
    return np.asarray(np.any([np.roll(cells, shift, axis=1) for shift in shifts], axis=0))


def _drawn(cells: InkedCells) -> Image.Image:
    """Blending each row's distance from its edges with the next row's turns steps into slopes."""
    depth = np.full(cells.shape, _LONGEST_SLOPE, np.float32)
    for reach in range(_LONGEST_SLOPE, 0, -1):
        for shift in (reach, -reach):
            depth[np.roll(cells, shift, axis=1) != cells] = reach - 0.5
    height, width = cells.shape
    field = Image.fromarray(np.where(cells, depth, -depth))
    field = field.resize((8 * width, 8 * CELL_ASPECT * height), Image.Resampling.BILINEAR)
    ink = Image.fromarray(np.asarray(field) >= 0).convert("L").filter(ImageFilter.GaussianBlur(3))
    ink = ink.point(lambda level: 255 if level > 135 else 0)
    ink = ink.crop(ink.getbbox())
    # Words need room, so nearly every calligram is wider than the thing that it shows.
    size = max(round(_SIDE * min(ink.width / ink.height, 1)), 1), _SIDE
    picture = ImageOps.invert(ink.resize(size, Image.Resampling.LANCZOS))
    return ImageOps.expand(picture, _SIDE // 10, "white")
