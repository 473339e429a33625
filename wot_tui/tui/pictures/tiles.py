"""Mazes, maps and bitmaps in text cells, square for square, so that no wall is lost."""

import math

import numpy as np
from PIL import Image

from wot_tui.drawing.annotations import Tiles
from wot_tui.tui.pictures.canvas import DOTS_ACROSS, DOTS_DOWN, CellCanvas
from wot_tui.tui.pictures.frame import Frame, cells_for
from wot_tui.tui.pictures.scene import ByteImage

_HAIR = 1e-3
_PAPER = 255, 255, 255


def frame_for_tiles(tiles: Tiles, columns: int, rows: int) -> Frame:
    """A tile takes whole half cells. With one and a half, walls get one and corridors two."""
    down, across = tiles.as_array().shape
    halves = min(columns / across, 2 * rows / down)
    step = 0.5 if tiles.walled or halves < 1 else 1
    halves = math.floor(halves / step) * step or halves
    left, top, right, bottom = tiles.bounds
    column, row = (right - left) / across / halves, 2 * (bottom - top) / down / halves
    width = across * halves + 0.5 if halves < 1 else across * halves
    size = max(int(width), 1), cells_for(int(down * halves) / 2)
    return Frame(left, top, column, row, min(size[0], columns), min(size[1], rows))


def tiled(tiles: Tiles, frame: Frame) -> CellCanvas:
    canvas = CellCanvas(frame.columns, frame.rows, _PAPER)
    palette = np.array([*tiles.palette, _PAPER], np.uint8)
    tiles_in_a_column = frame.across * tiles.columns / (tiles.bounds[2] - tiles.bounds[0])
    if tiles_in_a_column < 1 + _HAIR:
        canvas.set_halves(palette[_sampled(tiles, frame, 1, 2)])
    elif tiles_in_a_column < DOTS_ACROSS + _HAIR:
        _dot_for_tile(canvas, tiles, frame, palette)
    else:
        canvas.set_halves(_blended(tiles, frame, palette))
    return canvas


def _sampled(tiles: Tiles, frame: Frame, across: int, down: int) -> ByteImage:
    """The shade in each part of each cell. Off the tiles it is one past the palette's last."""
    shades = np.pad(tiles.as_array(), 1, constant_values=len(tiles.palette))
    left, top, right, bottom = _in_tiles(tiles, frame)
    places = []
    for start, end, count, last in (
        (top, bottom, frame.rows * down, shades.shape[0] - 1),
        (left, right, frame.columns * across, shades.shape[1] - 1),
    ):
        middles = start + (np.arange(count) + 0.5) * (end - start) / count
        places.append(np.clip(np.floor(middles + _HAIR).astype(int) + 1, 0, last))
    return shades[np.ix_(*places)]


def _in_tiles(tiles: Tiles, frame: Frame) -> tuple[float, float, float, float]:
    """The frame's bounds, counted in tiles."""
    left, top, right, bottom = tiles.bounds
    across, down = (
        tiles.columns / (right - left),
        len(tiles.shades) / tiles.columns / (bottom - top),
    )
    x0, y0, x1, y1 = frame.bounds
    return (x0 - left) * across, (y0 - top) * down, (x1 - left) * across, (y1 - top) * down


def _dot_for_tile(canvas: CellCanvas, tiles: Tiles, frame: Frame, palette: ByteImage) -> None:
    """Dark tiles are dots. The route is the ground of the cells that it passes through."""
    shades = _sampled(tiles, frame, DOTS_ACROSS, DOTS_DOWN)
    by_cell = shades.reshape(canvas.rows, DOTS_DOWN, canvas.columns, DOTS_ACROSS)
    lightness = palette.astype(int).sum(axis=1)
    is_dot = lightness < 0.8 * lightness.max()
    if (route := tiles.route_shade) is not None and route in range(len(palette)):
        is_dot[route] = False
        canvas.grounds[(by_cell == route).any(axis=(1, 3))] = palette[route] // 2 + 127
    darkest_first = np.argsort(lightness)
    ranks = np.argsort(darkest_first)
    darkest = darkest_first[ranks[by_cell].min(axis=(1, 3))]
    canvas.set_dots(is_dot[shades], palette[darkest].astype(int))


def _blended(tiles: Tiles, frame: Frame, palette: ByteImage) -> ByteImage:
    """Too many tiles to tell apart. The route still shows, wherever any of it is."""
    shades = tiles.as_array()
    size, box = (frame.columns, 2 * frame.rows), _in_tiles(tiles, frame)
    darkness = Image.fromarray(255 - palette[shades]).crop(box)
    colours: ByteImage = 255 - np.array(darkness.resize(size, Image.Resampling.BOX))
    if (route := tiles.route_shade) is not None and route in range(len(palette)):
        on_route = Image.fromarray((shades == route).astype(np.float32)).crop(box)
        colours[np.asarray(on_route.resize(size, Image.Resampling.BOX)) > 0] = palette[route]
    return colours
