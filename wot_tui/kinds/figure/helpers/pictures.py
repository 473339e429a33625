"""Drawing figures on graph paper."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from wot_tui.drawing.annotations import (
    Annotations,
    Label,
    Tiles,
    annotated,
    annotations_of,
    rgb,
    write,
)
from wot_tui.drawing.fonts import font
from wot_tui.kinds.figure.helpers.geometry.clouds import InkRows, spacing
from wot_tui.kinds.figure.helpers.geometry.edges import Cloud, Edge, bounds, cloud_of
from wot_tui.kinds.figure.helpers.survey import FigureSurvey, number_text

# Graph paper is drawn at twice its size, and then halved to smooth it.
_SMOOTHING = 2
_ROOM = 1600, 900
_MARGIN = 130
_GRID_STEP = 130
_LABEL_SIZE = 27
_GRID, _LABEL, _HOP = "#e3e7ed", "#5b6472", "#aab2bf"
_INK, _FILL, _START, _END, _CROSSING = "#17407f", "#e1ecfb", "#138a43", "#d0202f", "#e07b00"
_BOLDEST, _FINEST = 12, 3
_MARKER = 17
_MOST_MARKED_CROSSINGS = 60
_MOST_HOPS = 60
_MOST_ROUND_DOTS = 2500
_PIXEL_ROOM = 900, 520
_LARGEST_PIXEL = 44
_SMALLEST_RULED_PIXEL = 10


class Viewport:
    """Where a figure's points fall in a picture."""

    def __init__(
        self, low: complex, high: complex, room: tuple[int, int], margin: int, *, y_down: bool
    ) -> None:
        spans = (high - low).real, (high - low).imag
        fits = [side / span for side, span in zip(room, spans, strict=True) if span > 1e-12]
        self.scale = min(fits, default=1)
        width, height = (round(span * self.scale) + 2 * margin for span in spans)
        self.size = width, height
        self._middle, self._y_down = (low + high) / 2, y_down

    def place(self, points: Cloud) -> Cloud:
        moved = (points - self._middle) * self.scale
        return (moved if self._y_down else moved.conj()) + complex(*self.size) / 2

    def flat(self, points: Sequence[complex]) -> list[float]:
        """As Pillow takes them: x, y, x, y."""
        placed: list[float] = self.place(np.array(points, complex)).view(float).tolist()
        return placed


def sketch_picture(
    edges: Sequence[Edge], hops: Sequence[Edge], survey: FigureSurvey, *, y_down: bool
) -> Image.Image:
    hops = hops if len(hops) <= _MOST_HOPS else []
    ends = [survey.journey.start, survey.journey.end] if survey.journey else []
    everything = cloud_of([*edges, *hops, tuple(complex(*end) for end in ends)])
    image, view = _graph_paper(everything, y_down=y_down)
    pen = ImageDraw.Draw(image)
    if survey.area and all(a[-1] == b[0] for a, b in pairwise(edges)):
        pen.polygon(view.flat(cloud_of(edges).tolist()), _FILL)
    draw_edges(image, view, hops, _HOP, _FINEST)
    # A crowded figure needs a finer pen.
    ink = (survey.length or 0) * view.scale
    width = min(max(0.12 * math.prod(view.size) / max(ink, 1), _FINEST), _BOLDEST)
    draw_edges(image, view, edges, _INK, round(width))
    crossings = survey.meetings.crossings if survey.meetings else []
    for crossing in crossings if len(crossings) <= _MOST_MARKED_CROSSINGS else []:
        pen.circle(view.flat([complex(*crossing)]), _MARKER, outline=_CROSSING, width=6)
        _note_marker(image, view.flat([complex(*crossing)]), "○", _CROSSING)
    if ends:
        pen.circle(view.flat([complex(*ends[0])]), _MARKER, "white", _START, 6)
        pen.circle(view.flat([complex(*ends[1])]), _MARKER / 2, _END)
        _note_marker(image, view.flat([complex(*ends[0])]), "○", _START)
        _note_marker(image, view.flat([complex(*ends[1])]), "●", _END)
        legend = font(_LABEL_SIZE, "DejaVuSans")
        write(image, (view.size[0] - 120, 28), "○ start", _START, legend, "rm")
        write(image, (view.size[0] - 14, 28), "● end", _END, legend, "rm")
        if hops:
            write(image, (view.size[0] - 240, 28), "— not drawn", _HOP, legend, "rm")
    return _smoothed(image)


def dots_picture(points: Cloud, *, y_down: bool) -> Image.Image:
    image, view = _graph_paper(points, y_down=y_down)
    radius = min(max(0.6 * spacing(points) * view.scale, _FINEST), _MARKER)
    return _smoothed(with_dots(image, view, points, radius, _INK))


def pixels_picture(pixels: InkRows, caption: str) -> Image.Image:
    height, width = pixels.shape
    zoom = min(_PIXEL_ROOM[0] / width, _PIXEL_ROOM[1] / height, _LARGEST_PIXEL)
    zoom = int(zoom) or zoom
    size = max(round(width * zoom), 1), max(round(height * zoom), 1)
    ink = Image.fromarray(pixels).convert("L").resize(size, Image.Resampling.BOX)
    lettering, edge = font(16, "DejaVuSans"), 24
    page = max(size[0], round(lettering.getlength(caption))) + 2 * edge, size[1] + 3 * edge
    image = Image.new("RGB", page, "white")
    pen, left = ImageDraw.Draw(image), (page[0] - size[0]) // 2
    if zoom >= _SMALLEST_RULED_PIXEL:
        for x in range(left, left + size[0] + 1, int(zoom)):
            pen.line((x, edge, x, edge + size[1]), _GRID)
        for y in range(edge, edge + size[1] + 1, int(zoom)):
            pen.line((left, y, left + size[0], y), _GRID)
    image.paste(_INK, (left, edge), ink)
    bounds = left, edge, left + size[0], edge + size[1]
    tiles = Tiles(bounds, width, Tiles.spell(pixels.astype(np.uint8)), (rgb("white"), rgb(_INK)))
    annotated(image, Annotations(tiles=tiles, views={caption.lower(): (0, 0, *page)}))
    write(image, (page[0] / 2, page[1] - edge), caption, _LABEL, lettering, "mm")
    return image


def draw_edges(
    image: Image.Image, view: Viewport, edges: Sequence[Edge], colour: str | int, width: int
) -> None:
    pen, placed, done = ImageDraw.Draw(image), view.flat(cloud_of(edges).tolist()), 0
    for edge in edges:
        own = placed[done : done + 2 * len(edge)]
        done += len(own)
        pen.line(own, colour, width)
        for at in range(0, len(own), 2) if width > _FINEST else ():
            pen.circle(own[at : at + 2], (width - 1) / 2, colour)


def with_dots(
    image: Image.Image, view: Viewport, points: Cloud, radius: float, colour: str | int
) -> Image.Image:
    placed, pen = view.place(points), ImageDraw.Draw(image)
    if len(points) <= _MOST_ROUND_DOTS:
        for point in placed.tolist():
            pen.circle((point.real, point.imag), radius, colour)
        return image
    # So many are stamped all at once, as squares.
    ink = np.zeros(image.size[::-1], bool)
    ink[placed.imag.astype(int), placed.real.astype(int)] = True
    for _ in range(min(round(radius), _BOLDEST)):
        ink[1:] |= ink[:-1]
        ink[:-1] |= ink[1:]
        ink[:, 1:] |= ink[:, :-1]
        ink[:, :-1] |= ink[:, 1:]
    image.paste(colour, mask=Image.fromarray(ink))
    return image


def _graph_paper(points: Cloud, *, y_down: bool) -> tuple[Image.Image, Viewport]:
    low, high = bounds(points)
    view = Viewport(low, high, _ROOM, _MARGIN, y_down=y_down)
    image = Image.new("RGB", view.size, "white")
    pen, lettering = ImageDraw.Draw(image), font(_LABEL_SIZE, "DejaVuSans")
    (width, height), beyond = view.size, _MARGIN / 3 / view.scale
    step = _round_step(_GRID_STEP / view.scale)
    decimals = max(-math.floor(math.log10(step)), 0)
    for value in _multiples(step, low.real - beyond, high.real + beyond):
        x, label = view.flat([value])[0], number_text(value, decimals)
        pen.line((x, _MARGIN / 2, x, height - _MARGIN / 2), _GRID, _SMOOTHING)
        write(image, (x, height - _MARGIN / 4), label, _LABEL, lettering, "mm", "scale")
    for value in _multiples(step, low.imag - beyond, high.imag + beyond):
        y, label = view.flat([value * 1j])[1], number_text(value, decimals)
        left = max(_MARGIN * 0.65, lettering.getlength(label) + 10)
        pen.line((left, y, width - _MARGIN / 2, y), _GRID, _SMOOTHING)
        write(image, (left - 8, y), label, _LABEL, lettering, "rm", "scale")
    return image, view


def _note_marker(image: Image.Image, place: list[float], symbol: str, colour: str) -> None:
    x, y = place
    bounds = x - _MARKER, y - _MARKER, x + _MARKER, y + _MARKER
    marker = Label(symbol, bounds, rgb(colour), _LABEL_SIZE, "symbol")
    annotated(image, annotations_of(image).with_labels(marker))


def _smoothed(image: Image.Image) -> Image.Image:
    halved = annotations_of(image).moved(scale=(1 / _SMOOTHING, 1 / _SMOOTHING))
    return annotated(image.reduce(_SMOOTHING), halved)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(step for step in (power, 2 * power, 5 * power, 10 * power) if step >= least)


def _multiples(step: float, low: float, high: float) -> Iterator[float]:
    return (at * step for at in range(math.ceil(low / step), math.floor(high / step) + 1))
