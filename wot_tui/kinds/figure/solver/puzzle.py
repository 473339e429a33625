"""A figure as a conversation holds it, and the code that draws it."""

import re
from dataclasses import dataclass
from typing import Literal

from wot_tui.kinds.figure.helpers.geometry.clouds import on_lattice
from wot_tui.kinds.figure.helpers.notations import bits, pen, points
from wot_tui.kinds.figure.helpers.notations.finding import NotationError
from wot_tui.kinds.figure.solver import scripts
from wot_tui.kinds.figure.solver.notations import BITS, PEN, POINTS, SCRIPT, Notation
from wot_tui.kinds.figure.solver.settings import FigureSettings, settings_in
from wot_tui.kinds.figure.solver.topics import ABOUT_LOOKS, FigureTopic
from wot_tui.kinds.figure.solver.understanding import understood
from wot_tui.limits import CODE_BYTES
from wot_tui.text.question import words_of

_LONGEST_RETYPED = 70
_ROOM_FOR_CODE = 1000
_MOST_JOINED_PIXELS = 12
_CROSSING = {FigureTopic.CROSSING_COUNT, FigureTopic.CROSSING_PLACES, FigureTopic.CROSSES}
_OF_A_POLYGON = {FigureTopic.AREA, FigureTopic.PERIMETER, FigureTopic.SIDES}
_OF_DOTS = {FigureTopic.TEXT, FigureTopic.SHAPE, FigureTopic.IS_SHAPE, FigureTopic.PICTURE}
_POLYGON_WORDS = {"polygon", "vertices", "corners", "triangle", "quadrilateral", "pentagon"}
_TWO_NAMED_LINES = re.compile(r"\bAB\b.*\bCD\b|\bPQ\b.*\bRS\b")
_OTHER_NUMBERING = re.compile(
    r"\brow\W{1,3}(?:\w+ )?col|\by, ?x|\b(?:from|at) (?:1|one)\b|\b(?:1|one)[- ](?:based|index)"
    r"|\(1, ?1\)|bottom|\by \w* ?up",
    re.IGNORECASE,
)
_OF_ONE_LINE = re.compile(
    r"\b(?:of|in) (?:th(?:is|e)|my) (?:open )?(?:path|polyline|route|stroke|trail)\b", re.IGNORECASE
)
_JOINING_WORDS = re.compile(r"\b(?:connect|join|polyline|path\b|route\b|waypoint)", re.IGNORECASE)


@dataclass(frozen=True)
class FigurePuzzle:
    notation: Notation
    data: str
    told: tuple[str, ...]
    """The words of each message about it. The last one asks."""
    source: Literal["MESSAGE", "ART"] | None
    """Where drawing code finds the data, if anywhere."""
    art: str = ""
    """What `ART` will be in a later turn."""

    def settings(self, change: str = "") -> FigureSettings:
        return settings_in("\n".join([*self.told, change]), self.notation.phrases)[0]

    def unsettled(self, words: str) -> str:
        """The words without those that only say how the data is meant."""
        return settings_in(words, self.notation.phrases)[1]


def code_for(puzzle: FigurePuzzle, change: str) -> str:
    if puzzle.notation is SCRIPT:
        return scripts.draft_of(puzzle.data)
    settings = puzzle.settings(change)
    helper, then = puzzle.notation.helper, ""
    if puzzle.notation is POINTS:
        helper, then = _for_points(puzzle, settings, change)
    elif puzzle.notation is BITS:
        _check_size(puzzle.data, settings)
        _check_numbering(puzzle)
    elif puzzle.notation is PEN:
        pen.as_logo(puzzle.data)
    options = "".join(f", {name}={_literal(value)}" for name, value in settings.options.items())
    preamble, data = _data(puzzle)
    imported = helper.partition(".")[0]
    return (
        f"from wot_tui.whiteboard import {imported}\n\n"
        f"{preamble}{helper}({data}{options}){then}.show()\n"
    )


def _data(puzzle: FigurePuzzle) -> tuple[str, str]:
    """Any lines that define the data, and what to call it."""
    is_short = len(puzzle.data) <= _LONGEST_RETYPED
    if is_short and "\n" not in puzzle.data:
        return "", _literal(puzzle.data)
    if puzzle.source:
        return "", puzzle.source
    lines = "".join(f"    {_literal(line)}\n" for line in puzzle.data.splitlines(keepends=True))
    if len(lines.encode()) > CODE_BYTES - _ROOM_FOR_CODE:
        lines = f"    {_literal(puzzle.data)}\n"
    if len(lines.encode()) > CODE_BYTES - _ROOM_FOR_CODE:
        raise NotationError("The data is too long to carry over. Send it again with the question.")
    return f"data = (\n{lines})\n", "data"


def _literal(value: object) -> str:
    text = repr(value)
    return f'"{text[1:-1]}"' if isinstance(value, str) and '"' not in text else text


def _for_points(puzzle: FigurePuzzle, settings: FigureSettings, change: str) -> tuple[str, str]:
    """The helper, and how the points are then joined."""
    told = "\n".join([*puzzle.told, change])
    words = set(words_of(told))
    asking = change if "?" in change else puzzle.told[-1]
    topics = understood(puzzle.unsettled(asking)).topics
    listed, lines = points.cloud(puzzle.data), points.strokes(puzzle.data)
    count = len(listed)
    names_lines = {"line", "through"} <= words and not words & {"itself", "own"}
    names_lines = names_lines or "lines" in words or bool(_TWO_NAMED_LINES.search(told))
    in_pairs = bool(words & {"segments", "segment"} or (names_lines and topics & _CROSSING))
    in_pairs = in_pairs and not (settings.joined or settings.closed or words & _POLYGON_WORDS)
    # As in "along straight segments through" and "the segments of this path".
    if ("through" in words and not topics & _CROSSING) or _OF_ONE_LINE.search(told):
        in_pairs = False
    for stated, noun in settings.counts:
        of_lines = noun in ("segments", "lines")
        found = (len(lines) if lines else count // 2) if of_lines else count
        if stated != found:
            raise NotationError(f"The message speaks of {stated} {noun}, and I find {found}.")
    if not lines and words & {"stroke", "strokes", "group"} and points.strokes_by_line(puzzle.data):
        settings.options["by_line"] = True
        return "Sketch.from_segments", ""
    if lines or in_pairs:
        if settings.options.get("y_first") or (settings.closed and len(lines or ()) != 1):
            raise NotationError("I cannot tell how these points are joined.")
        if "through" in words and topics & _CROSSING and not words & {"segment", "segments"}:
            return "Sketch.from_segments", ".extended()"
        if not settings.closed:
            return "Sketch.from_segments", ""
    if settings.options.get("y_first") and "row" in words:
        settings.options.setdefault("y_down", True)
    in_order = settings.joined or settings.closed or bool(_JOINING_WORDS.search(told))
    in_order = in_order or (3 < count <= _MOST_JOINED_PIXELS + 1 and listed[0] == listed[-1])
    if topics <= ABOUT_LOOKS and count > _MOST_JOINED_PIXELS:
        in_order = in_order and on_lattice(listed) is None
    if settings.any_order or not in_order:
        if topics <= _OF_DOTS:
            return POINTS.helper, ""
        if topics <= _OF_A_POLYGON | _OF_DOTS:
            return POINTS.helper, ".outline()"
    if settings.any_order:
        raise NotationError("That depends on the order of the points.")
    asks_of_a_loop = topics & {*_OF_A_POLYGON, FigureTopic.SHAPE, FigureTopic.IS_SHAPE}
    closed = settings.closed or bool(asks_of_a_loop or words & {*_POLYGON_WORDS, "closed"})
    if topics & {FigureTopic.CLOSES, FigureTopic.RETURNS}:
        closed = settings.closed
    return POINTS.helper, ".joined(closed=True)" if closed else ".joined()"


def _check_size(data: str, settings: FigureSettings) -> None:
    count = len(bits.bit_string(data).bits)
    for stated, noun in settings.counts:
        size = stated * 8 if noun.startswith("byte") else stated
        if count % size:
            raise NotationError(f"The message speaks of {stated} {noun}, and I find {count} bits.")


def _check_numbering(puzzle: FigurePuzzle) -> None:
    asks_where = FigureTopic.CROSSING_PLACES in understood(puzzle.unsettled(puzzle.told[-1])).topics
    if asks_where and any(map(_OTHER_NUMBERING.search, puzzle.told)):
        raise NotationError("I give a pixel's place only as (column, row), from 0 at the top left.")
