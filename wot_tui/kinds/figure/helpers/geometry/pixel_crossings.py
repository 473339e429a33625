"""Where lines that are one pixel thick cross."""

import numpy as np

from wot_tui.kinds.figure.helpers.geometry.clouds import InkRows
from wot_tui.kinds.figure.helpers.survey import Meetings, Pair

# A step down and across, and how far a line must run on. One slanted step is only a line's corner.
_WAYS = ((0, 1, 1), (1, 0, 1), (1, 1, 2), (1, -1, 2))
_MARGIN = 2
_MOST_PIXELS = 40_000


def is_thin(pixels: InkRows) -> bool:
    return not (pixels[1:, 1:] & pixels[:-1, 1:] & pixels[1:, :-1] & pixels[:-1, :-1]).any()


def meetings_in(pixels: InkRows, origin: Pair = (0, 0)) -> Meetings | None:
    """As (column, row), from `origin`. None if none is found, since a stepped line may hide one."""
    if pixels.size > _MOST_PIXELS or not is_thin(pixels):
        return None
    arms = [
        [_arm(pixels, down * s, across * s, far) for s in (1, -1)] for down, across, far in _WAYS
    ]
    through = np.sum([one & other for one, other in arms], axis=0)
    ending = np.sum([one ^ other for one, other in arms], axis=0)

    def places(found: InkRows) -> list[Pair]:
        return [(origin[0] + x, origin[1] + y) for y, x in np.argwhere(found & pixels).tolist()]

    crossings = places(through > 1)
    return Meetings(crossings, places((through == 1) & (ending > 0))) if crossings else None


def _arm(pixels: InkRows, down: int, across: int, far: int) -> InkRows:
    """The places from which ink runs that way."""
    framed = np.pad(pixels, _MARGIN)
    steps = [np.roll(framed, (-down * n, -across * n), (0, 1)) for n in range(1, far + 1)]
    arm: InkRows = np.all(steps, axis=0)[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    return arm
