"""Painting a canvas's items, fitted to their bounds, with the text on top and legible."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from matplotlib.transforms import Affine2D

from wot_tui.sandbox.worker.tk.canvas import Item
from wot_tui.sandbox.worker.tk.colours import Colour, colour_named

_PIXELS = 860
_DPI = 72  # So that a point is a pixel.
_MOST_ZOOM = 8
_MARGIN = 0.06
_THINNEST_STROKE = 2
_SMALLEST_TEXT = 15
_PIXELS_A_FONT_POINT = 4 / 3
_ARROW_HEAD = 9


def paint(items: list[Item], background: str) -> Figure:
    shapes = [(item, _outline(item)) for item in items if item.kind != "text"]
    labels = [item for item in items if item.kind == "text"]
    reaches = [
        (np.asarray(path.vertices), float(item.options["width"]) / 2) for item, path in shapes
    ]
    reaches += [(np.array([item.coords[:2]]), item.font_size) for item in labels]
    low = np.min([points.min(axis=0) - reach for points, reach in reaches], axis=0)
    high = np.max([points.max(axis=0) + reach for points, reach in reaches], axis=0)
    margin = _MARGIN * max(*(high - low), _PIXELS / _MOST_ZOOM / 2)
    low, high = low - margin, high + margin
    zoom = min(_PIXELS / max(high - low), _MOST_ZOOM)

    paper = colour_named(background)
    width, height = (high - low) * zoom / _DPI
    figure = Figure(figsize=(width, height), dpi=_DPI, facecolor=paper)
    FigureCanvasAgg(figure)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(low[0], high[0]), ylim=(high[1], low[1]))
    axes.set_axis_off()
    _paint_shapes(axes, shapes, zoom)
    for label in labels:
        _paint_label(axes, label, zoom)
    return figure


def _paint_shapes(axes: Axes, shapes: list[tuple[Item, Path]], zoom: float) -> None:
    items = [item for item, _ in shapes]
    collection = PathCollection(
        [path for _, path in shapes],
        facecolors=[_ink(item, None if item.kind == "line" else "fill") for item in items],
        edgecolors=[_ink(item, "fill" if item.kind == "line" else "outline") for item in items],
        linewidths=[_stroke_width(item, zoom) for item in items],
        capstyle="round",
        joinstyle="round",
        snap=False,
    )
    axes.add_collection(collection, autolim=False)


def _paint_label(axes: Axes, label: Item, zoom: float) -> None:
    anchor, font = label.options["anchor"].replace("center", ""), str(label.options["font"]).lower()
    ink = colour_named(label.options["fill"] or "black")
    axes.text(
        label.coords[0],
        label.coords[1],
        str(label.options["text"]),
        color=ink,
        size=max(label.font_size * _PIXELS_A_FONT_POINT * zoom, _SMALLEST_TEXT),
        family="monospace" if "cour" in font or "mono" in font else "sans-serif",
        weight="bold" if "bold" in font else "normal",
        ha="left" if "w" in anchor else "right" if "e" in anchor else "center",
        va="bottom" if "s" in anchor else "top" if "n" in anchor else "center",
        multialignment="left",
        parse_math=False,
        path_effects=[withStroke(linewidth=3, foreground="black" if sum(ink) > 2.4 else "white")],
    )


def _stroke_width(item: Item, zoom: float) -> float:
    """Turtle's dots are wide strokes of no length. They stay visible on a far walk."""
    width = float(item.options["width"])
    is_dot = item.kind == "line" and len(set(item.coords[::2])) == len(set(item.coords[1::2])) == 1
    return max(width * zoom, min(width, _SMALLEST_TEXT) if is_dot else 0, _THINNEST_STROKE)


def _ink(item: Item, option: str | None) -> Colour | str:
    return colour_named(item.options[option]) if option and item.options[option] else "none"


def _outline(item: Item) -> Path:
    points = np.reshape(item.coords, (-1, 2))
    if item.kind == "line":
        return _line(points, item.options.get("arrow"))
    if item.kind == "polygon":
        return Path([*points, points[0]], closed=True)
    centre, radii = points.mean(axis=0), abs(points[1] - points[0]) / 2
    into_box = Affine2D().scale(radii[0], -radii[1]).translate(*centre)
    if item.kind == "arc":
        start = float(item.options["start"])
        first, last = sorted((start, start + float(item.options["extent"])))
        shape = Path.arc(first, last, is_wedge=item.options["style"] == "pieslice")
    elif item.kind == "oval":
        shape = Path.unit_circle()
    else:
        shape = Path([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)], closed=True)
    return shape.transformed(into_box)


def _line(points: np.ndarray, arrow: str | None) -> Path:
    if not np.ptp(points, axis=0).any():
        return Path([points[0], points[0] + 0.01])  # A dot: Agg skips a line of no length.
    strokes = [Path(points)]
    for end, (before, tip) in (("first", points[1::-1]), ("last", points[-2:])):
        if arrow in (end, "both"):
            back = (before - tip) / (np.hypot(*(before - tip)) or 1) * _ARROW_HEAD
            aside = np.array([-back[1], back[0]]) / 2
            strokes.append(Path([tip + back + aside, tip, tip + back - aside]))
    return Path.make_compound_path(*strokes)
