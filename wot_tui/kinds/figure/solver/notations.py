"""Which notation a message is in."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from string import digits

from wot_tui.kinds.figure.helpers.notations import (
    bits,
    blocks,
    gcode,
    logo,
    moves,
    pen,
    points,
    svg,
)
from wot_tui.kinds.figure.helpers.notations.finding import Excerpt
from wot_tui.kinds.figure.solver import scripts, settings
from wot_tui.kinds.figure.solver.settings import SettingPhrases
from wot_tui.kinds.figure.solver.topics import ABOUT_LOOKS, FigureTopic
from wot_tui.kinds.figure.solver.understanding import understood
from wot_tui.kinds.figure.solver.words import CHANGES_A_MEASURE
from wot_tui.text.question import words_of

_ABOUT_DRAWING = re.compile(
    r"\b(?:turtle|pen|logo|plotter|dr[ae]w\w*|shape|sprite|spell|polygon|quadrilateral|outline"
    r"|figure(?! (?:it |this )?out)|area|perimeter|letters?|traces?)\b",
    re.IGNORECASE,
)
_ON_FOOT = re.compile(r"\b(?:steps|blocks?|km|miles?|met(?:er|re)s|paces|walk\w*)\b", re.I)
_ABOUT_GEOMETRY = re.compile(
    r"\b(?:shape|outline|area|perimeter|polygon|quadrilateral|geometric|(?:what|which) figure)\b",
    re.IGNORECASE,
)
_OF_A_SHAPE = {FigureTopic.SHAPE, FigureTopic.CLOSES, FigureTopic.AREA, FigureTopic.LENGTH}
_OF_A_SHAPE |= {FigureTopic.PERIMETER, FigureTopic.CROSSING_PLACES}
_PADDED_WITH_ZEROS = re.compile(r"00(?<![\d.]00)\d\d")
"""Such numbers are bits or hex, two words to a line."""
_METADATA = re.compile(
    r"[#/\" ]{0,4}(?:(?:exported|generated|created|recorded|saved)\b|(?:date|time|device|title|name"
    r"|operator|author|file|filename|source|version|project|serial|model|rows|job|site|instrument"
    r"|software)\"? ?[,;:=\t])",
    re.IGNORECASE,
)
_SMALLEST_TURN = 15
_TALLEST_LETTERING = 10
_MOST_WORDS_OF_A_MAP = 4000
_LONGEST_TRIED_ROW = 150
_HEX_AS_INK = set("8dbaB")
_MOST_STRAY_DIGITS = 20


@dataclass(frozen=True, eq=False)
class Notation:
    name: str
    """What the message is taken for."""
    helper: str
    find: Callable[[str], Excerpt | None]
    phrases: SettingPhrases
    unmistakable: bool = True
    """Whether its data can hardly be anything else."""


def _find_logo(text: str) -> Excerpt | None:
    """Unless it reads better as plain words, where Logo would stop at the first "then"."""
    found, in_words = logo.find(text), _find_pen(text)
    if found and moves.find(text):
        return None
    if found and in_words and found.data in in_words.data and pen.has_moves(found.words):
        return None
    return found


def _find_pen(text: str) -> Excerpt | None:
    """A story of someone on foot is a walk, and so are steps such as "forward 3, right 2"."""
    found = pen.find(text)
    if not found or _ABOUT_DRAWING.search(text):
        return found
    numbers = [abs(float(number)) for number in re.findall(r"\d{1,9}", found.data)]
    if max(numbers, default=0) < _SMALLEST_TURN:
        return None
    return None if _ON_FOOT.search(found.data) else found


def _find_points(text: str) -> Excerpt | None:
    if not (found := points.find(text)) or _PADDED_WITH_ZEROS.search(found.data):
        return None
    if set(found.data) <= set("8, \n"):  # Lettering, in a font of eights.
        return None
    found = replace(found, words=_without_metadata(found.words))
    between = points.words_between(text)
    verbs = [word for word in between if word.startswith(points.CROSSING_VERBS)]
    story = " ".join(word for word in between if word not in verbs)
    if verbs:  # Its question is woven through its data.
        before, _, after = text.partition(found.data)
        return Excerpt(found.data, f"{story}\n{before} {' '.join(verbs)} {after}")
    return Excerpt(found.data, f"{story}\n{found.words}")


def _without_metadata(words: str) -> str:
    """An export's first rows say where it came from. One that may change the answer stays."""

    def is_metadata(line: str) -> bool:
        changes = CHANGES_A_MEASURE.intersection(words_of(line))
        return bool(_METADATA.match(line)) and "?" not in line and not changes

    return "\n".join(line for line in words.split("\n") if not is_metadata(line))


def _find_bits(text: str) -> Excerpt | None:
    """Bits that already stand in rows are pixel art, unless they are cut anew or measured."""
    if not (found := bits.find(text)) or _is_part_of_art(found):
        return None
    string = bits.bit_string(found.data)
    told, words = settings.settings_in(found.words, settings.FOR_BITS)
    width = told.options.get("width")
    if string.line and not (string.is_hex or width) and understood(words).unused:
        return None  # A map, most likely.
    in_rows = not string.is_hex and string.line == (width or string.likely_widths()[0])
    if in_rows and "b" not in found.data.lower() and not _ABOUT_GEOMETRY.search(found.words):
        question = understood(words)
        topics = question.topics
        # The reader of art takes only plain questions, but is the better judge of large art.
        is_small = len(string.bits) <= _TALLEST_LETTERING * (string.line or 0)
        has_a_story = is_small and (question.is_gist or question.has_story)
        is_art = ("\n" in found.data and not has_a_story) or FigureTopic.TEXT not in topics
        if "]" in found.data and topics & ABOUT_LOOKS:  # Brackets and commas would pass for ink.
            is_art = False
        if is_art and not topics & _OF_A_SHAPE:
            return None
    about_pixels = {"bitmap", "image", "picture", "pixels", "sprite"} & set(words_of(found.words))
    return None if string.is_ascii and not (width or about_pixels) else found


def _is_part_of_art(found: Excerpt) -> bool:
    """Some fonts draw in 8, d, b and a, which are hex digits too. A matrix has other rows."""
    written = set(filter(str.isalnum, found.data))
    left_over = sum(map(found.words.count, written & set(digits)))
    return written <= _HEX_AS_INK or left_over > max(len(found.data), _MOST_STRAY_DIGITS)


SCRIPT = Notation("a drawing script", "", scripts.find, [])
LOGO = Notation("a Logo program", "Sketch.from_logo", _find_logo, settings.FOR_TURTLES)
PEN = Notation("a pen program", "Sketch.from_pen", _find_pen, settings.FOR_TURTLES, False)
COMPASS = Notation("a pen program", "Sketch.from_moves", moves.find, settings.FOR_MOVES, False)
GCODE = Notation("G-code", "Sketch.from_gcode", gcode.find, settings.FOR_GCODE)
SVG = Notation("SVG", "Sketch.from_svg", svg.find, settings.FOR_SVG)
BUILD = Notation("a build log", "Bitmap.from_build_log", blocks.find, settings.FOR_BUILDS)
POINTS = Notation("a list of points", "Dots.from_text", _find_points, settings.FOR_POINTS, False)
BITS = Notation("a string of bits", "Bitmap.from_bits", _find_bits, settings.FOR_BITS, False)

_PROGRAMS = {
    SCRIPT: ["turtle", "matplotlib", "plt.", "forward(", "fd("],
    GCODE: ["g0", "g1", "g2", "g3"],
    SVG: ["<", "m"],
    LOGO: ["fd", "bk", "setxy", "setpos", "repeat", "forever", "pen", "forward", "back"],
    COMPASS: ["up", "down", "north", "south", "east", "west"],
    PEN: ["f", "ahead", "straight", "degrees", "°", "pen", "turn"],
    BUILD: ["block", "fill", "place", "minecraft", "voxel"],
}
"""They hold points and numbers too, so they are tried first: each where one of its clues is."""


def _is_a_large_map(text: str) -> bool:
    """A quick look, since a large grid of 0s and 1s is slow to try in every notation."""
    rows = [row for row in text.split("\n") if len(row) > _LONGEST_TRIED_ROW]
    if len(rows) <= _LONGEST_TRIED_ROW or len(set(map(len, rows))) > 1:
        return False
    words = "\n".join(row for row in text.split("\n") if len(row) <= _LONGEST_TRIED_ROW)
    is_binary = not rows[0].strip("01, ")
    return (
        is_binary
        and len(words) < _MOST_WORDS_OF_A_MAP
        and not _ABOUT_DRAWING.search(words)
        and not settings.settings_in(words, settings.FOR_BITS)[0].options
    )


def notation_of(text: str) -> tuple[Notation, Excerpt] | None:
    if not any(digit in text for digit in digits):
        return None
    if _is_a_large_map(text):
        return None
    lowered = text.lower()
    for notation, clues in _PROGRAMS.items():
        if any(clue in lowered for clue in clues) and (found := notation.find(text)):
            return notation, found
    listed = POINTS.find(text)
    if listed and len(listed.data) > len(listed.words):
        return POINTS, listed
    if (found := BITS.find(text)) and len(found.data) > len(listed.data if listed else ""):
        return BITS, found
    return (POINTS, listed) if listed else None
