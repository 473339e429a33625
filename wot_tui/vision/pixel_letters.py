"""Reading letters that are a few pixels high, by looking each one up in a table of glyphs."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import groupby, islice, pairwise, product
from statistics import median

import numpy as np
from numpy.typing import NDArray

from wot_tui.drawing.bands import bands, runs
from wot_tui.vision import tables
from wot_tui.vision.expecting import Script, fitting

Pixels = NDArray[np.bool_]
UNKNOWN = "\ufffd"

_FEWEST_ROWS, _MOST_ROWS = 5, 24
# Two lines of half blocks. So few pixels make a letter by chance, so it takes a word of exact ones.
_TINY_ROWS, _FEWEST_TINY_LETTERS = 4, 3
_MOST_GLYPHS = 400
_WIDEST_GLYPH = 6
_MOST_TOUCHING = 12
_ALIKE_IN_BOTH_CASES = "COSVWXZ"
_BAR = "I1l"
_SMALL_LETTER_HEIGHT = 0.8
# Two glyphs of one shape are told apart by their proportions, if those differ by more than this.
_CLEARLY_NEARER = 0.04
_COMPARED_AT = 30
_GAPS_THAT_SHOW_THE_SPACING = 4
_LETTER_GAPS_IN_A_SPACE = 3
_MOST_SPELLINGS_TRIED = 64


@dataclass(frozen=True)
class Glyph:
    characters: str
    """What it may be, or "" if it is in no table."""
    exact: bool = False
    """Whether the table has it pixel for pixel, and not just drawn larger or smaller."""


@dataclass(frozen=True)
class PixelText:
    text: str
    """With `UNKNOWN` for each glyph that is in no table."""
    open_places: dict[int, str]
    exact: bool

    @property
    def length(self) -> int:
        return len("".join(self.text.split()))

    @property
    def known_share(self) -> float:
        """Signs and bars do not count: any speck is a full stop, and any stroke an I."""
        if UNKNOWN not in self.text:
            return 1
        letters = len([each for each in self.text if each.isalnum() and each not in _BAR])
        return letters / (letters + self.text.count(UNKNOWN))


def read_pixels(ink: Pixels, script: Script | None = None) -> PixelText | None:
    """None if the ink has not the build of lines of letters."""
    if not ink.any():
        return None
    ink = reduced(ink)
    lines = [ink[top:bottom] for top, bottom in bands(ink.any(axis=1))]
    if not all(_TINY_ROWS <= len(line) <= _MOST_ROWS for line in lines):
        return None
    if sum(len(runs(line.any(axis=0))) for line in lines) > _MOST_GLYPHS:
        return None
    glyphs = [glyph for line in lines for glyph in (Glyph(" ", True), *_glyphs_in(line))][1:]
    known = [glyph.characters for glyph in glyphs if glyph.characters.strip()]
    if not any(each.isalnum() and each != _BAR for each in known):
        return None  # Bars and dots alone are a chart or a pattern.
    is_tiny = min(map(len, lines)) == _TINY_ROWS
    if is_tiny and not (len(set(known)) >= _FEWEST_TINY_LETTERS and all(x.exact for x in glyphs)):
        return None
    choices = [fitting(glyph.characters, script) or UNKNOWN for glyph in glyphs]
    settled = [_by_context(choices, at) for at in range(len(choices))]
    words = (list(word) for _, word in groupby(settled, key=str.isspace))
    settled = [place for word in words for place in _as_a_word(word)]
    return PixelText(
        "".join(each[0] for each in settled),
        {at: each for at, each in enumerate(settled) if len(each) > 1},
        all(glyph.exact for glyph in glyphs),
    )


def reduced(ink: Pixels) -> Pixels:
    """Cut to its ink, with one cell for each pixel however many it was drawn with."""
    ink = cropped(ink)
    down, across = (math.gcd(*_changes(each).tolist(), len(each)) for each in (ink, ink.T))
    # A lone H has few changes, and must not shrink to fewer rows than a letter needs.
    if len(ink) // down < _FEWEST_ROWS:
        down = 1
    return ink[::down, ::across]


def _glyphs_in(line: Pixels) -> list[Glyph]:
    spans = runs(line.any(axis=0))
    gaps = [after[0] - before[1] for before, after in pairwise(spans)]
    width = median(end - start for start, end in spans)
    word_gap = min(gaps, default=0) + max(0.6 * width, 2)
    if len(gaps) >= _GAPS_THAT_SHOW_THE_SPACING:  # Wide letters may have narrow spaces.
        word_gap = min(word_gap, _LETTER_GAPS_IN_A_SPACE * median(gaps))
    glyphs: list[Glyph] = []
    for at, (start, end) in enumerate(spans):
        # In a font of fixed pitch, a narrow letter leaves room beside it that is no space.
        neighbours = spans[max(at - 1, 0) : at + 1]
        spare = sum(max(width - (right - left), 0) / 2 for left, right in neighbours)
        if at and gaps[at - 1] - spare >= word_gap:
            glyphs.append(Glyph(" ", True))
        glyph = _looked_up(line[:, start:end])
        glyphs += [glyph] if glyph.characters else _touching(line[:, start:end]) or [glyph]
    return glyphs


def _looked_up(cell: Pixels) -> Glyph:
    ink = cropped(cell)
    if ink.all():
        return _solid(cell)
    exact = _exact_table().get(_key(ink), "")
    characters = exact or _nearest_of_its_shape(ink) or _nearest_of_its_shape(_unbolded(ink))
    if len(ink) < _SMALL_LETTER_HEIGHT * len(cell) and not cell[0].any():
        small = [each.lower() for each in characters if each in _ALIKE_IN_BOTH_CASES]
        characters = "".join(small) or characters
    return Glyph(characters, bool(exact))


def _solid(cell: Pixels) -> Glyph:
    """A bar or a dot is known by its proportions and by where it stands in the line."""
    height, width = cropped(cell).shape
    if height >= _SMALL_LETTER_HEIGHT * len(cell) and 3 * width <= height:
        return Glyph(_BAR, True)
    if 3 * height > len(cell) or cell[0].any():
        return Glyph("")
    if cell[-1].any():
        return Glyph("_" if width >= 3 * height else ".")
    return Glyph("-" if width >= 2 * height else "")


def _touching(cell: Pixels) -> list[Glyph]:
    """Letters with no gap between them, if there is just one way to part them."""
    width = cell.shape[1]
    if not _WIDEST_GLYPH <= width <= _MOST_TOUCHING * _WIDEST_GLYPH:
        return []
    ways: dict[int, list[list[Glyph]]] = defaultdict(list, {0: [[]]})
    for start in range(width):
        for end in range(start + 3, min(start + _WIDEST_GLYPH, width) + 1):
            if ways[start] and (characters := _exact_table().get(_key(cell[:, start:end]))):
                ways[end] += [[*way, Glyph(characters, True)] for way in ways[start][:2]]
    return ways[width][0] if len(ways[width]) == 1 else []


def _nearest_of_its_shape(ink: Pixels) -> str:
    alike = _shape_table().get(_key(_shape(ink)), [])
    stretched = _stretched(ink)
    distances = [(float(np.mean(stretched != other)), characters) for characters, other in alike]
    least = min((distance for distance, _ in distances), default=0)
    near = (each for distance, each in sorted(distances) if distance <= least + _CLEARLY_NEARER)
    return "".join(dict.fromkeys("".join(near)))


def _by_context(choices: list[str], at: int) -> str:
    """The characters that a place may hold, with the one most like its neighbours first."""
    if len(choices[at]) == 1:
        return choices[at]
    certain = [(abs(other - at), each) for other, each in enumerate(choices) if len(each) == 1]

    def likeness(character: str) -> float:
        alike = (away for away, each in certain if _class_of(each) == _class_of(character))
        return sum(1 / away for away in alike)

    return "".join(sorted(choices[at], key=likeness, reverse=True))


def _as_a_word(places: list[str]) -> list[str]:
    """Among letters that are drawn alike, those that make a word go first: PARTY before PARTV."""
    if not all(each[0].isalpha() for each in places):
        return places
    spellings = map("".join, islice(product(*places), _MOST_SPELLINGS_TRIED))
    if word := next(filter(tables.is_telling_word, spellings), None):
        return [first + place.replace(first, "") for first, place in zip(word, places, strict=True)]
    return places


def _class_of(character: str) -> tuple[bool, bool, bool]:
    return character.isdigit(), character.isupper(), character.islower()


def _unbolded(ink: Pixels) -> Pixels:
    """A bold glyph is a plain one drawn twice, a pixel apart."""
    if ink.shape[1] < _WIDEST_GLYPH:
        return ink
    plain = ink[:, :-1] & ink[:, 1:]
    redrawn = np.pad(plain, ((0, 0), (1, 0))) | np.pad(plain, ((0, 0), (0, 1)))
    return plain if np.array_equal(redrawn, ink) else ink


def _shape(ink: Pixels) -> Pixels:
    """Without repeated rows and columns, so that an E of any size and weight has one shape."""
    return ink[[0, *_changes(ink)]][:, [0, *_changes(ink.T)]]


def _changes(ink: Pixels) -> NDArray[np.intp]:
    """The rows that differ from the one above."""
    return np.flatnonzero((ink[1:] != ink[:-1]).any(axis=1)) + 1


def _stretched(ink: Pixels) -> Pixels:
    rows, columns = (np.arange(_COMPARED_AT) * side // _COMPARED_AT for side in ink.shape)
    return np.asarray(ink[np.ix_(rows, columns)])


def cropped(ink: Pixels) -> Pixels:
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    return ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def _key(ink: Pixels) -> tuple[int, bytes]:
    return len(ink), ink.tobytes()


@cache
def _exact_table() -> dict[tuple[int, bytes], str]:
    table: dict[tuple[int, bytes], str] = defaultdict(str)
    for characters, rows in tables.pixel_glyphs():
        key = _key(cropped(np.array(rows)))
        table[key] = "".join(dict.fromkeys(table[key] + characters))
    return dict(table)


@cache
def _shape_table() -> dict[tuple[int, bytes], list[tuple[str, Pixels]]]:
    table = defaultdict(list)
    for characters, rows in tables.pixel_glyphs():
        if len(rows) > _TINY_ROWS:  # Enlarged, a tiny glyph is like too many others.
            ink = cropped(np.array(rows))
            table[_key(_shape(ink))].append((characters, _stretched(ink)))
    return dict(table)
