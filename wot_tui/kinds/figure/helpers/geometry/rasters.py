"""The shape of a patch of pixels, or of an outline drawn in them."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from wot_tui.drawing.bands import runs
from wot_tui.kinds.figure.helpers.geometry.clouds import InkRows, convex_hull, loop
from wot_tui.kinds.figure.helpers.geometry.edges import cross
from wot_tui.kinds.figure.helpers.geometry.measuring import measured
from wot_tui.kinds.figure.helpers.geometry.pixel_crossings import is_thin
from wot_tui.kinds.figure.helpers.geometry.shapes import oval
from wot_tui.kinds.figure.helpers.survey import FigureSurvey, NamedShape

_MOST_PIXELS = 40_000
_SMALLEST_SIDE = 3
_SMALLEST_OVAL = 7
_SMALLEST_OCTAGON = 15
# How far, in pixels, the steps of a line may stray from it.
_STAIR = 1.0
_OVAL_STAIR = 0.85
_LEAST_CONVEX_SHARE = 0.93
_MOST_CORNERS = 8
_SIDES_OF_A_CROSS = 12
_LEAST_LENGTH_TO_WIDTH = 4


def surveyed(pixels: InkRows) -> FigureSurvey:
    """The area is a count of pixels, so a bare outline has none. Only a bar has a length."""
    if pixels.size > _MOST_PIXELS or not pixels.any():
        return FigureSurvey()
    rows, columns = pixels.nonzero()
    pixels = pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    filled = ~_reached(~np.pad(pixels, 1), (0, 0))[1:-1, 1:-1]
    ink, holes = int(pixels.sum()), int((filled & ~pixels).sum())
    bare_sides = sum(np.diff(np.pad(pixels, 1), axis=axis).sum() for axis in (0, 1))
    is_a_bar = pixels.all() and max(pixels.shape) >= _LEAST_LENGTH_TO_WIDTH * min(pixels.shape)
    return FigureSurvey(
        shape=_shape(filled) if _is_one_shape(pixels, filled & ~pixels) else None,
        closed=holes > 0 if is_thin(pixels) or holes > ink else None,
        length=float(max(pixels.shape)) if is_a_bar else None,
        perimeter=None if holes else float(bare_sides),
        area=float(ink) if 2 * holes < ink else None,
    )


def _reached(open_cells: InkRows, start: tuple[int, int]) -> InkRows:
    image = Image.fromarray(open_cells.astype(np.uint8)).copy()
    ImageDraw.floodfill(image, start, 2)
    reached: InkRows = np.asarray(image) == 2
    return reached


def _is_one_shape(pixels: InkRows, holes: InkRows) -> bool:
    """Unlike an 8, or a wall with a round window."""
    rows, columns = holes.nonzero()
    if not len(rows):
        return True
    is_oblong = holes[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].all()
    if (pixels | holes).all() and not is_oblong:
        return False
    return bool((_reached(holes, (int(columns[0]), int(rows[0]))) == holes).all())


def _shape(filled: InkRows) -> NamedShape | None:
    if min(filled.shape) == 1 and filled.all() and filled.size >= _LEAST_LENGTH_TO_WIDTH:
        return NamedShape(["line", "straight line"])
    if min(filled.shape) < _SMALLEST_SIDE:
        return None
    if _is_a_cross(filled):
        return NamedShape(["cross", "plus", "plus sign", "dodecagon"], _SIDES_OF_A_CROSS)
    if _has_a_notch(filled):
        return None
    rows, columns = filled.nonzero()
    corners = convex_hull(columns + 1j * rows)
    if len(corners) == 2 and len(rows) == max(filled.shape):
        return NamedShape(["line", "diagonal line"])
    everywhere = np.add.outer(1j * np.arange(filled.shape[0]), np.arange(filled.shape[1]))
    within = [((everywhere - a) * np.conj(b - a)).imag >= 0 for a, b in loop(corners)]
    ink, in_hull = filled.sum(), np.all(within, axis=0).sum()
    if len(corners) < 3 or ink < _LEAST_CONVEX_SHARE * in_hull:
        return None
    if len(corners) <= 4 or (ink == in_hull and _is_an_octagon(corners, filled)):
        return _polygon(corners)
    framed = np.pad(filled, 1)
    inner = framed[:-2, 1:-1] & framed[2:, 1:-1] & framed[1:-1, :-2] & framed[1:-1, 2:]
    radius = min(filled.shape) / 2
    rounded = oval(everywhere[filled & ~inner], min(_OVAL_STAIR / radius, 0.14))
    plain = _without_steps(corners)
    if len(plain) > 4 and rounded and min(filled.shape) >= _SMALLEST_OVAL:
        is_round = filled.shape[0] == filled.shape[1] and "circle" in rounded.names
        names = ["circle"] if is_round else []
        return NamedShape([*names, "ellipse", "oval"], remark="As nearly as pixels can be.")
    if len(plain) > _MOST_CORNERS or min(filled.shape) < _SMALLEST_OVAL - 2:
        return None
    shape = _polygon(plain)
    # Which kind of four-sided shape it is hangs on the very corners that were rounded off.
    if not shape or shape.names[0] in ("quadrilateral", "kite") or (len(plain) > 4 and radius < 5):
        return None
    return replace(shape, remark="As nearly as pixels can be.")


def _is_an_octagon(corners: list[complex], filled: InkRows) -> bool:
    """Some circles have the very pixels of one."""
    if len(corners) != _MOST_CORNERS or min(filled.shape) < _SMALLEST_OCTAGON:
        return False
    framed = np.pad(filled, 1)
    down, across = (np.arange(size) - (size - 1) / 2 for size in framed.shape)
    reach = np.hypot.outer(down, across)
    return _without_steps(corners) == corners and bool(reach[framed].max() > reach[~framed].min())


def _is_a_cross(filled: InkRows) -> bool:
    across, down = (np.asarray(filled.all(axis=axis)) for axis in (1, 0))
    has_four_arms = not (across[[0, -1]].any() or down[[0, -1]].any())
    is_two_bars = len(runs(across)) == len(runs(down)) == 1
    return (
        has_four_arms and is_two_bars and bool((filled == np.logical_or.outer(across, down)).all())
    )


def _has_a_notch(filled: InkRows) -> bool:
    """As a heart has, which is otherwise nearly a pentagon."""
    return any(len(runs(line)) > 1 for line in (*filled, *filled.T))


def _polygon(corners: list[complex]) -> NamedShape | None:
    """In pixels, people call a square that stands on its corner a diamond."""
    shape, side = measured(loop(corners)).shape, corners[1] - corners[0]
    if shape and "diamond" in shape.names and side.real and side.imag:
        return replace(shape, names=list(dict.fromkeys(["diamond", *shape.names])))
    return shape


def _without_steps(corners: list[complex]) -> list[complex]:
    kept = list(corners)

    def height(at: int) -> float:
        before, after = kept[at - 1], kept[(at + 1) % len(kept)]
        return abs(cross(after - before, kept[at] - before)) / abs(after - before)

    while len(kept) > 3 and height(lowest := min(range(len(kept)), key=height)) <= _STAIR:
        del kept[lowest]
    return kept
