"""Several views of the same art in one picture."""

import math

from PIL import Image, ImageDraw

from wot_tui.whiteboard.art import glyphs

FRAME_COLOUR = (214, 226, 245)
"""Of everything on a sheet that is not a view, so that a reader can cut the views out."""
_CAPTION_COLOUR = (40, 70, 140)
_LARGEST = 992, 992
_CAPTION = 20
_GUTTER = 6
_MOST_ZOOM = 1.5
# A sheet is for a screen that is wider than it is tall.
_PREFERRED_HEIGHT = 640


def sheet(views: dict[str, Image.Image]) -> Image.Image:
    width = max(view.width for view in views.values())
    height = max(view.height for view in views.values())

    def zoom(columns: int, tallest: int) -> float:
        across = (_LARGEST[0] - _GUTTER) / columns - _GUTTER
        down = (tallest - _GUTTER) / math.ceil(len(views) / columns) - _CAPTION
        return min(across / width, down / height, _MOST_ZOOM)

    columns = max(range(1, len(views) + 1), key=lambda each: zoom(each, _PREFERRED_HEIGHT))
    scale = max(zoom(columns, _PREFERRED_HEIGHT), min(zoom(columns, _LARGEST[1]), 0.75))
    panel = max(int(width * scale), 64), max(int(height * scale), 8)
    step = panel[0] + _GUTTER, panel[1] + _CAPTION
    size = columns * step[0] + _GUTTER, math.ceil(len(views) / columns) * step[1] + _GUTTER
    page = Image.new("RGB", size, FRAME_COLOUR)
    pen = ImageDraw.Draw(page)
    for at, (name, view) in enumerate(views.items()):
        left, top = at % columns * step[0] + _GUTTER, at // columns * step[1] + _CAPTION
        pen.text((left, top - 5), name, _CAPTION_COLOUR, glyphs.font(13, "DejaVuSans"), "ls")
        page.paste("white", (left, top, left + panel[0], top + panel[1]))
        fit = min(panel[0] / view.width, panel[1] / view.height)
        fitted = [max(int(side * fit), 1) for side in view.size]
        page.paste(view.resize(fitted, Image.Resampling.LANCZOS), (left, top))
    return page
