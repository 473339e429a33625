"""A grid of text cells to draw a picture in."""

from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from wot_tui.drawing.annotations import Rgb

DOTS_ACROSS, DOTS_DOWN = 2, 4
_BLANK_BRAILLE = 0x2800
_BRAILLE_BITS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])
_QUARTERS = np.array(list(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"))
_QUARTER_BITS = np.array([1, 2, 4, 8])
_LUMA = np.array([0.299, 0.587, 0.114])
_LEAST_CONTRAST = 135
FULL_CONTRAST = 185


class CellCanvas:
    def __init__(self, columns: int, rows: int, paper: Rgb) -> None:
        self.columns, self.rows = columns, rows
        self.glyphs = np.full((rows, columns), " ", object)
        """A text that takes several cells is in the first, and the others are empty."""
        self.inks = np.zeros((rows, columns, 3), int)
        self.grounds = np.full((rows, columns, 3), paper, int)
        self.bold = np.zeros((rows, columns), bool)

    def write(self, column: int, row: int, text: str, ink: Rgb, ground: Rgb | None = None) -> None:
        """Nothing is written unless all of it fits."""
        end = column + cell_len(text)
        if not (0 <= column < end <= self.columns and 0 <= row < self.rows):
            return
        cells = row, slice(column, end)
        under = np.array(ground or np.median(self.grounds[cells], axis=0), int)
        self.glyphs[cells], self.glyphs[row, column] = "", text
        self.inks[cells], self.grounds[cells] = standing_out(np.array(ink), under), under
        self.bold[cells] = True

    def set_dots(self, dots: NDArray[np.bool_], inks: NDArray[np.int_]) -> None:
        """In Braille, with one colour for each cell. Cells that get no dot stay as they are."""
        by_cell = dots.reshape(self.rows, DOTS_DOWN, self.columns, DOTS_ACROSS)
        codes = np.einsum("rycx,yx->rc", by_cell, _BRAILLE_BITS)
        dotted = codes > 0
        self.glyphs[dotted] = [chr(_BLANK_BRAILLE + code) for code in codes[dotted]]
        self.inks[dotted] = standing_out(inks, self.grounds, FULL_CONTRAST)[dotted]
        self.bold[dotted] = True

    def set_halves(self, colours: NDArray[np.uint8]) -> None:
        """Two colours to a cell, one above the other."""
        upper, lower = colours[::2], colours[1::2]
        self.glyphs[:] = np.where((upper == lower).all(axis=2), " ", "▄")
        self.inks[:], self.grounds[:] = lower, upper

    def set_quarters(self, colours: NDArray[Any]) -> None:
        """Four colours to a cell, which are split into two groups where they differ most."""
        shape = self.rows, self.columns
        quarters = (
            colours.reshape(self.rows, 2, self.columns, 2, 3).swapaxes(1, 2).reshape(*shape, 4, 3)
        )
        widest = np.ptp(quarters, axis=2).argmax(axis=2)
        levels = np.take_along_axis(quarters, widest[..., None, None], axis=3)[..., 0]
        inked = levels < (levels.min(axis=2, keepdims=True) + levels.max(axis=2, keepdims=True)) / 2
        # In many fonts a block stops short of the cell's top, so the ground is given that edge.
        inked ^= inked[..., :2].all(axis=2, keepdims=True) | (inked.sum(axis=2, keepdims=True) > 2)
        self.glyphs[:] = _QUARTERS[inked @ _QUARTER_BITS]
        for target, chosen in ((self.inks, inked), (self.grounds, ~inked)):
            count = np.maximum(chosen.sum(axis=2, keepdims=True), 1)
            target[:] = ((quarters * chosen[..., None]).sum(axis=2) / count).round()

    def lines(self) -> list[list[Segment]]:
        return [self._line(row) for row in range(self.rows)]

    def _line(self, row: int) -> list[Segment]:
        styles = zip(
            *(each[row].tolist() for each in (self.inks, self.grounds, self.bold)), strict=True
        )
        cells = zip(styles, self.glyphs[row], strict=True)
        return [
            Segment(
                "".join(glyph for _, glyph in run),
                Style(color=Color.from_rgb(*ink), bgcolor=Color.from_rgb(*ground), bold=bold),
            )
            for (ink, ground, bold), run in groupby(cells, key=lambda cell: cell[0])
        ]


def standing_out(
    inks: NDArray[np.int_], grounds: NDArray[np.int_], contrast: int = _LEAST_CONTRAST
) -> NDArray[np.int_]:
    """Each ink, made darker or lighter if a fine mark in it would be faint on its ground."""
    ink, ground = (np.asarray(each @ _LUMA)[..., None] for each in (inks, grounds))
    darker = inks * np.clip((ground - contrast) / np.maximum(ink, 1), 0, 1)
    room = np.clip((255 - ground - contrast) / np.maximum(255 - ink, 1), 0, 1)
    lighter = 255 - (255 - inks) * room
    stronger: NDArray[np.int_] = np.where(ground > 127, darker, lighter).astype(int)
    return stronger
