"""G-code, as plotters, lasers, mills and printers take it, seen from above."""

import cmath
import math
import re
from dataclasses import dataclass, field

from wot_tui.kinds.figure.helpers.notations.finding import (
    Excerpt,
    NotationError,
    excerpt,
    not_understood,
)
from wot_tui.kinds.figure.helpers.trail import PenTrail

_WORD = r"[A-Z] ?[-+]?(?:\d{1,12}(?:\.\d{0,12})?|\.\d{1,12})"
# A semicolon starts a comment, unless people put it between two commands of one line.
_COMMENT = r"\([^()\n]{0,200}\)|^[ \t]{0,40};.*|;(?! ?[GM]\d+(?: ?[XYZ]-?\d| ?;| *$)).*|//.*"
_TOKEN = re.compile(rf"(?P<comment>{_COMMENT})|(?<![A-Z])(?P<word>{_WORD})", re.I | re.M)
_OPENING = re.compile(r"^%|^ *(?:;.*|\(.*\)) *$|(?<![\w.])(?:N\d+ ?)?[GMO]\d", re.I | re.M)
_HALLMARK = re.compile(r"(?<![A-Z])G0?[0-3] {0,9}(?:F[\d.]{1,9} ?)?[XYIJ] ?[-+]?[\d.]", re.I)
_SPOKEN_OF = re.compile(r" (?:is|are|means|draws|cuts|lifts|moves|=) ")  # "G0 is travel."
_BETWEEN = " \t\n%,;/|"
_MILLIMETRES = {20: 25.4, 21: 1.0}
_RAPID, _FEED, _CLOCKWISE, _ANTICLOCKWISE = range(4)
_NO_EFFECT_ON_THE_PATH: dict[str, set[float]] = {
    "G": {4, 17, 40, 49, 54, 61, 64, 80, 91.1, 94},
    "M": {0, 1, 6, 7, 8, 9, 17, 18, 84, 104, 105, 106, 107, 109, 140, 190, 400},
}
_MOST_RADIUS_ERROR = 0.01

_Line = list[tuple[str, float]]


@dataclass(frozen=True)
class _ToolMove:
    end: complex
    height: float | None
    rapid: bool
    tool_on: bool
    extrudes: bool
    centre: complex | None = None
    clockwise: bool = False


@dataclass
class _Controller:
    moves: list[_ToolMove] = field(default_factory=list)
    position: complex = 0j
    height: float | None = None
    filament: float = 0
    motion: float = _RAPID
    relative: bool = False
    relative_filament: bool = False
    tool_on: bool = False
    power: float = 1
    unit: float | None = None
    scale: float = 1

    def obey(self, line: _Line) -> None:
        words = {letter: number for letter, number in line if letter not in "GM"}
        if unknown := set(words) - set("XYZIJREFSPTNO"):
            raise not_understood(unknown.pop())
        for letter, number in line:
            if letter in "GM" and number not in _NO_EFFECT_ON_THE_PATH[letter]:
                self._switch(f"{letter}{number:g}", words)
        if "S" in words and not any(letter == "M" and number > 5 for letter, number in line):
            self.power = words["S"]
        if set(words) & set("XYZIJE"):
            self._move(words)

    def _switch(self, code: str, words: dict[str, float]) -> None:
        match code:
            case "G0" | "G1" | "G2" | "G3":
                self.motion = int(code[1])
            case "G20" | "G21":
                self.unit = self.unit or _MILLIMETRES[int(code[1:])]
                self.scale = _MILLIMETRES[int(code[1:])] / self.unit
            case "G90" | "G91":
                self.relative = code == "G91"
            case "M82" | "M83":
                self.relative_filament = code == "M83"
            case "M3" | "M4" | "M5" | "M2" | "M30":
                self.tool_on = code in ("M3", "M4")
            case "G28":
                axes = set(words) & set("XYZ") or set("XY")
                x, y = self.position.real, self.position.imag
                self.position = complex(0 if "X" in axes else x, 0 if "Y" in axes else y)
                self.moves.append(_ToolMove(self.position, self.height, True, False, False))
                words.clear()
            case "G92" if self._target(words, relative=False) == self.position:
                self.filament = words.get("E", self.filament)
                words.clear()
            case _:
                raise not_understood(code)

    def _target(self, words: dict[str, float], *, relative: bool) -> complex:
        if relative:
            return self.position + complex(words.get("X", 0), words.get("Y", 0)) * self.scale
        x = words["X"] * self.scale if "X" in words else self.position.real
        return complex(x, words["Y"] * self.scale if "Y" in words else self.position.imag)

    def _move(self, words: dict[str, float]) -> None:
        start, end = self.position, self._target(words, relative=self.relative)
        if "Z" in words:
            self.height = words["Z"] * self.scale + ((self.height or 0) if self.relative else 0)
        fed = words.get("E", 0)
        if "E" in words and not (self.relative or self.relative_filament):
            fed -= self.filament
        self.filament += fed
        clockwise, centre = self.motion == _CLOCKWISE, None
        if self.motion in (_CLOCKWISE, _ANTICLOCKWISE):
            centre = start + complex(words.get("I", 0), words.get("J", 0)) * self.scale
            if "R" in words:
                centre = _centre(start, end, words["R"] * self.scale, clockwise)
        self.position = end
        if end != start or centre not in (None, start):
            rapid, on = self.motion == _RAPID, self.tool_on and self.power > 0
            self.moves.append(_ToolMove(end, self.height, rapid, on, fed > 0, centre, clockwise))


@dataclass(frozen=True)
class Toolpath:
    trail: PenTrail
    unit: str | None
    rule: str
    """When the tool draws."""


def find(text: str) -> Excerpt | None:
    opening = _OPENING.search(text) if _HALLMARK.search(text) else None
    if not opening:
        return None
    # Words before the program may name a code too: "G0 lifts the pen."
    start, end, best = opening.start(), opening.start(), (0, 0)
    for token in _TOKEN.finditer(text, start):
        if text[end : token.start()].strip(_BETWEEN):
            start = token.start()
        end = token.end()
        is_spoken_of = _SPOKEN_OF.match(text, end) and token["word"]
        is_prose = is_spoken_of or token[0].rstrip().endswith("?")
        if end - start > best[1] - best[0] and not is_prose:
            best = start, end
    return excerpt(text, *best) if _HALLMARK.search(text, *best) else None


def toolpath(program: str) -> Toolpath:
    controller = _Controller()
    for line in _lines(program):
        controller.obey(line)
    drawn, rule = _drawn(controller.moves)
    trail = PenTrail()
    for move, is_drawn in zip(controller.moves, drawn, strict=True):
        trail.down = is_drawn
        if move.centre is None:
            trail.go_to(move.end)
            continue
        before, after = trail.position - move.centre, move.end - move.centre
        if not before or abs(abs(after) / abs(before) - 1) > _MOST_RADIUS_ERROR:
            raise NotationError("The ends of an arc are not equally far from its centre.")
        turn = cmath.phase(after / before) * (-1 if move.clockwise else 1) % math.tau
        sweep = turn if turn > 1e-9 else math.tau
        trail.go_round(move.centre, -sweep if move.clockwise else sweep)
        trail.position = move.end
    units: dict[float | None, str] = {25.4: "inch", 1.0: "mm"}
    return Toolpath(trail, units.get(controller.unit), rule)


def _lines(program: str) -> list[_Line]:
    """Where line ends were lost, a code after a place, or a letter said again, starts a line."""
    lines: list[_Line] = []
    for text in program.split("\n"):
        lines.append([])
        for token in _TOKEN.finditer(text):
            if word := token["word"]:
                letter, said = word[0].upper(), {letter for letter, _ in lines[-1]}
                if said & set("XYZIJ") if letter in "GM" else letter in said:
                    lines.append([])
                lines[-1].append((letter, float(word[1:])))
    return lines


def _centre(start: complex, end: complex, radius: float, clockwise: bool) -> complex:
    half = (end - start) / 2
    if not half or abs(half) > abs(radius) * (1 + _MOST_RADIUS_ERROR):
        raise NotationError(f"An arc of radius {radius:g} does not fit its ends.")
    aside = math.sqrt(max(radius**2 - abs(half) ** 2, 0)) * 1j * half / abs(half)
    # A negative radius asks for the longer way round.
    return start + half + (-aside if clockwise == (radius > 0) else aside)


def _drawn(moves: list[_ToolMove]) -> tuple[list[bool], str]:
    if any(move.extrudes for move in moves):
        return [move.extrudes for move in moves], "Only moves that extrude draw."
    drawn, rule = [not move.rapid for move in moves], "Rapid moves (G0) do not draw"
    if not any(drawn):
        drawn, rule = [True] * len(moves), "Rapid moves (G0) draw"
    if any(move.tool_on for move in moves):
        drawn = [down and move.tool_on for down, move in zip(drawn, moves, strict=True)]
        rule += ", and nothing does with the tool off"
    fed = {move.height for down, move in zip(drawn, moves, strict=True) if down}
    if len(fed) > 1:
        lowest = min(height for height in fed if height is not None)
        lifted = [
            move.height is None or (move.height >= 0 and move.height > lowest) for move in moves
        ]
        # Before any Z the pen is down, if all that Z does afterwards is to lift it.
        if None in fed and len(fed) == 2 and lowest > 0:
            lifted = [move.height is not None for move in moves]
        drawn = [down and not up for down, up in zip(drawn, lifted, strict=True)]
        rule += ", and a raised Z lifts the pen"
    return drawn, f"{rule}."
