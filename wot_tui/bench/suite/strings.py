"""Random strings in four notations. They are not words, so no letter can be guessed."""

import math
from random import Random

import pyfiglet

from wot_tui.bench.suite import lettering
from wot_tui.bench.suite.plane import LatticePoint, as_rows

_FONTS = ("3-d", "banner3", "basic", "roman", "slant")
_NO_WRAPPING = 10_000
_PEN_SCALE = 10
_QUESTION = "Which capital letters, from left to right, {}? They need not form a word."


def as_points(length: int, random: Random) -> tuple[str, str]:
    text = _string(length, random)
    points = lettering.pixels_of(text)
    random.shuffle(points)
    question = _QUESTION.format("do these (x, y) points show when plotted, with y upwards")
    return f"{question}\n\n{' '.join(f'({x},{y})' for x, y in points)}", text


def as_bits(length: int, random: Random) -> tuple[str, str]:
    text = _string(length, random)
    width, height = lettering.width_of(text), lettering.HEIGHT
    ink = dict.fromkeys(lettering.pixels_of(text), "1")
    bits = "".join(reversed(as_rows(ink, width, height, "0")))
    setting = f"These bits are an image {width} pixels wide, row by row from the top."
    return f"{setting} {_QUESTION.format('does it show')}\n\n{bits}", text


def as_pen_program(length: int, random: Random) -> tuple[str, str]:
    """The strokes come in any order, so the program cannot be read a letter at a time."""
    text = _string(length, random)
    strokes = lettering.strokes_of(text)
    random.shuffle(strokes)
    pen = _LogoPen()
    lines = [pen.trace(random.choice([stroke, stroke[::-1]])) for stroke in strokes]
    question = _QUESTION.format("does this Logo program draw")
    return "\n".join([f"The turtle starts facing up. {question}", "", *lines]), text


def as_banner(length: int, random: Random) -> tuple[str, str]:
    text = _string(length, random)
    art = pyfiglet.figlet_format(text, font=random.choice(_FONTS), width=_NO_WRAPPING)
    rows = "\n".join(row.rstrip() for row in art.splitlines()).strip("\n")
    return f"{_QUESTION.format('does this ASCII art show')}\n\n{rows}", text


def _string(length: int, random: Random) -> str:
    return "".join(random.choices(lettering.LETTERS, k=length))


class _LogoPen:
    def __init__(self) -> None:
        self._at: LatticePoint = (0, 0)
        self._bearing = 0

    def trace(self, stroke: list[LatticePoint]) -> str:
        """It travels level and then upright, so that every turn is a multiple of 45 degrees."""
        start, *corners = stroke
        words = ["pu", *self._go((start[0], self._at[1])), *self._go(start), "pd"]
        for corner in corners:
            words += self._go(corner)
        return " ".join(words)

    def _go(self, to: LatticePoint) -> list[str]:
        dx, dy = to[0] - self._at[0], to[1] - self._at[1]
        if not (dx or dy):
            return []
        bearing = round(math.degrees(math.atan2(dx, dy)))
        turn = (bearing - self._bearing) % 360
        self._at, self._bearing = to, bearing
        forward = f"fd {round(_PEN_SCALE * math.hypot(dx, dy), 1):g}"
        if not turn:
            return [forward]
        return [f"rt {turn}" if turn <= 180 else f"lt {360 - turn}", forward]
