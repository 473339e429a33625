"""A figure of pixels: bits cut into rows, or a build seen from one side."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wot_tui.kinds.figure.helpers import pictures, takes
from wot_tui.kinds.figure.helpers.geometry import rasters
from wot_tui.kinds.figure.helpers.geometry.clouds import InkRows
from wot_tui.kinds.figure.helpers.geometry.measuring import measured
from wot_tui.kinds.figure.helpers.geometry.pixel_crossings import meetings_in
from wot_tui.kinds.figure.helpers.notations import bits, blocks
from wot_tui.kinds.figure.helpers.notations.finding import NotationError, body_of, required
from wot_tui.kinds.figure.helpers.survey import FigureSurvey, Meetings

_BYTE = 8
_NARROWEST_WRAPPING = 32
"""Bits in shorter lines than this were laid out so on purpose."""
_Materials = NDArray[np.uint16]


@dataclass(frozen=True)
class Bitmap:
    views: dict[str, InkRows]
    """The likeliest first. Each is named as an explanation would put it."""
    marks: int | None = None
    shown: int = 1
    """How many of the views are worth a picture."""
    crossed: tuple[str, Meetings | None] | None = None
    """How places are given, and those at which its lines meet."""
    whole: InkRows | None = None
    """All that is set or built, where the picture is only what stands out from that."""

    @classmethod
    def from_bits(cls, text: str, *, width: int | None = None, height: int | None = None) -> Self:
        """Bits or hex, row by row. With no size, the widths that give the plainest picture."""
        string = bits.bit_string(required(bits.find(body_of(text)), "string of bits"))
        views = {}
        for each in _widths(string, width, height):
            rows = _inked(string.rows(each))
            views[f"in rows of {each} bits"] = rows
            if string.word == each and len(rows) > 2 * each:  # As small displays store their fonts.
                views[f"in columns of {each} bits, lowest bit on top"] = rows.T[::-1]
                views[f"in columns of {each} bits, highest bit on top"] = rows.T
        if not views:
            raise NotationError("These bits fit no width.")
        likeliest = next(iter(views.values()))
        met = meetings_in(likeliest)
        crossed = ("column, row, from 0", met) if met else None
        whole = _if_not_shown(string.rows(likeliest.shape[1]), likeliest)
        return cls(views, None, len(views), crossed, whole)

    @classmethod
    def from_build_log(cls, text: str, *, y_down: bool = False, side: str = "") -> Self:
        """What is left standing, from the side that shows most.

        `side` may be "front" for any upright side, "top", or "above" for the top with north up.
        """
        log = required(blocks.find(body_of(text)), "build log")
        world = blocks.built(log)
        if not world.any():
            raise NotationError("No block is left standing.")
        crossed = _crossed(log, world)
        world = world[tuple(slice(each.min(), each.max() + 1) for each in world.nonzero())]
        world = world[:, ::-1] if y_down else world
        # Minecraft's axes: x runs east, y up and z south. Each side is (row, column, depth).
        south = world.transpose(1, 0, 2)[::-1, :, ::-1]
        west = world.transpose(1, 2, 0)[::-1]
        sides = {
            "from the front": (south, "from behind"),
            "from the west": (west, "from the east"),
            "from above": (world.transpose(2, 0, 1)[:, :, ::-1], "from below"),
        }
        views = [
            {name: _seen(cells), opposite: _seen(cells[:, ::-1, ::-1])}
            for name, (cells, opposite) in sides.items()
            if not side or (name == "from above") == (side != "front")
        ]
        best = max(views, key=lambda pair: max(map(_detail, pair.values())))
        if "from above" in best:
            plan = best["from above"]
            best = {"from above": plan} if side == "above" else _turned_every_way(plan)
        ranked = sorted(best.items(), key=lambda view: _detail(view[1]), reverse=True)
        outline: InkRows = world.max(axis=int(np.argmin(world.shape))) != blocks.AIR
        whole = _if_not_shown(outline, ranked[0][1])
        return cls(dict(ranked), int(np.count_nonzero(world)), 1, crossed, whole)

    def show(self) -> FigureSurvey:
        shown = list(self.views.items())[: self.shown]
        for name, pixels in shown:
            pictures.pixels_picture(pixels, name.capitalize()).show()
        name, pixels = shown[0]
        survey = replace(
            rasters.surveyed(pixels),
            conventions=[f"It is shown {name}, and each pixel is one unit of area."],
            takes=[take for view in self.views.items() for take in takes.of_pixels(*view)],
            marks=self.marks or int(pixels.sum()),
        )
        if self.whole is not None:  # A measure could be meant of either.
            closed = None if self.whole.all() else rasters.surveyed(self.whole).closed
            survey = replace(survey, closed=closed, length=None, perimeter=None, area=None)
        if self.crossed:
            axes, met = self.crossed
            told = [*survey.conventions, f"Places are given as ({axes})."]
            survey = replace(survey, meetings=met, conventions=told)
        survey.report()
        return survey


def _if_not_shown(whole: InkRows, shown: InkRows) -> InkRows | None:
    return whole if whole.size == shown.size and whole.sum() != shown.sum() else None


def _crossed(log: str, world: _Materials) -> tuple[str, Meetings | None] | None:
    if laid := blocks.rows_laid(log):
        return laid[0], measured(laid[1], separate_lines=True).meetings
    axes = [axis for axis, size in enumerate(world.shape) if size > 1]
    if len(axes) != 2:
        return None
    origin = blocks.origin_of(log)
    across, down = (origin[axis] for axis in axes)
    met = meetings_in(world.squeeze().T != blocks.AIR, (across, down))
    return (", ".join("xyz"[axis] for axis in axes), met) if met else None


def _turned_every_way(plan: InkRows) -> dict[str, InkRows]:
    ways = {"from above": plan, "from above, with z pointing up": plan[::-1]}
    ways["from above, facing south"] = plan[::-1, ::-1]
    if plan.shape[0] > 1.5 * plan.shape[1]:
        ways["from above, facing east"] = np.rot90(plan)
        ways["from above, facing west"] = np.rot90(plan, -1)
    return ways


def _widths(string: bits.BitString, width: int | None, height: int | None) -> list[int]:
    count = len(string.bits)
    if (width is not None and not 0 < width <= count) or (height and height > count):
        raise NotationError(f"There are only {count} bits.")
    if width:
        padded = -(-width // _BYTE) * _BYTE
        fits = [width]
        if string.is_hex:  # Each row may be padded to whole digits, bytes or words.
            rounded_up = (-(-width // 4) * 4, padded, string.word or 0)
            fits += [each for each in rounded_up if each > width and count % each == 0]
        if height:
            fits = [each for each in fits if 0 <= count - each * height < _BYTE]
            if count == width * height:  # People write a size either way round.
                fits.append(height)
            if not fits:
                raise NotationError(f"{count} bits do not make {height} rows of {width}.")
        return [min(fits, key=string.cost)]
    if height:
        return [count // height]
    if string.line and not string.is_hex and string.line < _NARROWEST_WRAPPING:
        return [string.line]
    return string.likely_widths()


def _inked(rows: InkRows) -> InkRows:
    """Ones are ink, unless they are the ground all round it."""
    rim = np.concatenate([rows[0], rows[-1], rows[:, 0], rows[:, -1]])
    wide = rows.shape[1] > 2 * rows.shape[0]
    is_a_frame = not rows[1:-1, 1:-1].any()
    return ~rows if wide and rim.all() and not (rows.all() or is_a_frame) else rows


def _seen(side: _Materials) -> InkRows:
    """The outline of the blocks. If they are a whole wall, what stands out from its material."""
    nearest = (side != blocks.AIR).argmax(axis=2)
    face = np.take_along_axis(side, nearest[..., None], axis=2)[..., 0]
    if not face.all() or (face == face[0, 0]).all():
        return _inked(face != blocks.AIR)
    rim = np.concatenate([face[0], face[-1], face[:, 0], face[:, -1]])
    ground = np.bincount(rim if (rim == rim[0]).all() else face.ravel()).argmax()
    standing_out: InkRows = face != ground
    return standing_out


def _detail(pixels: InkRows) -> tuple[int, int]:
    """How many corners it has, and then how much ink."""
    corners = np.diff(np.diff(np.pad(pixels, 1).astype(int), axis=0), axis=1)
    thin = min(pixels.shape) < 3
    return 0 if thin else int(np.count_nonzero(corners)), int(pixels.sum())
