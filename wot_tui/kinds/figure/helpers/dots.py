"""A figure of points."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

import numpy as np

from wot_tui.kinds.figure.helpers import pictures, takes
from wot_tui.kinds.figure.helpers.geometry import clouds, rasters
from wot_tui.kinds.figure.helpers.geometry.edges import bounds, edges_through
from wot_tui.kinds.figure.helpers.notations import points as listing
from wot_tui.kinds.figure.helpers.notations.finding import NotationError, body_of
from wot_tui.kinds.figure.helpers.sketch import WAYS_UP, Sketch
from wot_tui.kinds.figure.helpers.survey import FigureSurvey, pair
from wot_tui.kinds.figure.helpers.trail import PenTrail

_FEWEST_PIXELS = 7


class Dots:
    def __init__(self, points: Iterable[Sequence[float]], *, y_down: bool | None = None) -> None:
        """`y_down` is None if it is not known which way y points."""
        self._points = np.array([complex(x, y) for x, y in points])
        self._y_down = y_down

    @classmethod
    def from_text(cls, text: str, *, y_down: bool | None = None, y_first: bool = False) -> Self:
        """Any list of points, or a whole message that holds one."""
        dots = cls([], y_down=y_down)
        listed = listing.cloud(body_of(text))
        dots._points = listed.imag + 1j * listed.real if y_first else listed
        return dots

    def joined(self, *, closed: bool = False) -> Sketch:
        listed = self._points.tolist()
        edges = clouds.loop(listed) if closed else edges_through(listed)
        told = "The points are joined as listed" + (", and back to the first." if closed else ".")
        return Sketch(edges, [told], self._y_down, None if closed else _trail_through(listed))

    def outline(self) -> Sketch:
        """The polygon that has these corners: as listed, unless its sides would then cross."""
        corners = clouds.outline(self._points)
        if corners is None or corners == self._points.tolist():
            return self.joined(closed=True)
        told = "The points are joined around their middle, since the sides would cross as listed."
        return Sketch(clouds.loop(corners), [told], self._y_down)

    def show(self) -> FigureSurvey:
        if not len(self._points):
            raise NotationError("There is nothing to draw.")
        ways = [True, False] if self._y_down is None else [self._y_down]
        low, high = bounds(self._points)
        survey = FigureSurvey(
            shape=clouds.shape_of_cloud(self._points),
            size=pair(high - low),
            marks=len(self._points),
        )
        pixels = clouds.on_lattice(self._points) if len(self._points) >= _FEWEST_PIXELS else None
        found = []
        if pixels is not None:
            survey = replace(survey, shape=survey.shape or rasters.surveyed(pixels).shape)
            for y_down in ways:
                upright = pixels if y_down else pixels[::-1]
                found += takes.of_pixels(WAYS_UP[y_down], upright)
                pictures.pixels_picture(upright, WAYS_UP[y_down].capitalize()).show()
        else:
            if len(self._points) >= _FEWEST_PIXELS:
                found = takes.of_dots({way: WAYS_UP[way] for way in ways}, self._points)
            pictures.dots_picture(self._points, y_down=bool(self._y_down)).show()
        survey = replace(survey, takes=found)
        survey.report()
        return survey


def _trail_through(points: list[complex]) -> PenTrail:
    trail = PenTrail(points[0])
    for point in points[1:]:
        trail.go_to(point)
    return trail
