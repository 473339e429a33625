"""Build logs: `setblock` and `fill`, or "place block at x=3 y=1"."""

import math
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wot_tui.kinds.figure.helpers.geometry.edges import Edge
from wot_tui.kinds.figure.helpers.notations.finding import (
    Excerpt,
    NotationError,
    excerpt,
    not_understood,
)

MOST_BLOCKS = 8_000_000
"""In the box around a build, and in all its fills together."""
AIR = 0

_ADDS = "setblock|fill(?:ed)?|placed?|put|add(?:ed)?|set|build|built"
_REMOVES = "removed?|break|broke|destroy(?:ed)?|deleted?|dig|dug|mined?|clear(?:ed)?|erased?"
_AXIS = r"(?:[xyz] ?[=:] ?)?(?:~?-?\d{1,9}|~)(?![\w.]\d|\w)"
_PLACE = rf"[(\[]?{_AXIS}(?:(?:, ?| {{1,4}}){_AXIS}){{1,5}}[)\]]?"
_NAME = r"[a-z][\w:]{0,40}(?:\[[^\]\n]{0,99}\])?"
_QUESTION = r"(?:what|whats|which|how|where|is|does|area|perimeter|length|shape)\b"
_COMMAND = re.compile(
    rf"/?\b(?:(?P<adds>{_ADDS})|{_REMOVES})(?P<before>(?: ?{_NAME}(?= )){{0,4}}?):? ?"
    rf"(?P<place>{_PLACE}(?: (?:to )?{_PLACE})?)"
    rf"(?P<after>(?:,? {{1,4}}(?!{_QUESTION}){_NAME}(?: \d\b)?){{0,4}})",
    re.IGNORECASE,
)
_HALLMARK = re.compile(r"block|fill|place|minecraft|voxel", re.IGNORECASE)
_COORDINATE = re.compile(r"(?:([xyz]) ?[=:] ?)?(?=[~\d-])(~?)(-?\d*)", re.IGNORECASE)
_FILLERS = frozenset({"a", "an", "the", "block", "blocks", "at", "from", "with", "of", "voxel"})
_MODES = frozenset({"replace", "destroy", "keep", "hollow", "outline"})
_EMPTY = frozenset({"air", "cave_air", "void_air"})
_COMMENT = re.compile(r"(?:#|//).*|\d+:\d\d(?::\d\d)?|\d{4}-\d\d-\d\d")
# It stands for a group of materials, and would pass for a comment.
_BLOCK_TAG = re.compile(r"\breplace #[\w:]+", re.IGNORECASE)
_CHANGES_THE_BUILD = re.compile(r"clone|undo|execute|setblock|\bfill\b|\d,? [~-]*\d|[~^]", re.I)
_FEWEST_COMMANDS = 2


@dataclass(frozen=True)
class _Edit:
    low: list[int]
    high: list[int]
    material: str
    mode: str
    only: str | None
    """The one material that it replaces."""


def find(text: str) -> Excerpt | None:
    commands = list(_COMMAND.finditer(text)) if _HALLMARK.search(text) else []
    if len(commands) < _FEWEST_COMMANDS and not (
        commands and commands[0][0].startswith(("/", "fill "))
    ):
        return None
    start, end = commands[0].start(), commands[-1].end()
    if tag := _BLOCK_TAG.search(text, commands[-1].start()):
        end = tag.end()
    line_start = text.rfind("\n", 0, start) + 1
    if re.match(r"[\[\d<]", text[line_start:start]):  # A log's time stamp.
        start = line_start
    return excerpt(text, start, end)


def built(log: str) -> NDArray[np.uint16]:
    """A number for the material at each x, y and z. A flat log has one z."""
    if tag := _BLOCK_TAG.search(log):
        raise not_understood(tag[0])
    for gap in _COMMAND.sub("\n", _COMMENT.sub("", log)).split("\n"):
        if _CHANGES_THE_BUILD.search(gap):
            raise not_understood(gap)
    commands = list(_COMMAND.finditer(_COMMENT.sub("", log)))
    frames = {tuple(each[1] for each in _COORDINATE.findall(c["place"])[:2]) for c in commands}
    if len(frames) > 1:
        raise NotationError("The log mixes places relative to the player with fixed ones.")
    edits = [_edit(command) for command in commands]
    lows, highs = np.array([e.low for e in edits]), np.array([e.high for e in edits]) + 1
    origin = lows.min(axis=0)
    shape = (highs.max(axis=0) - origin).tolist()
    if math.prod(shape) > MOST_BLOCKS or (highs - lows).prod(axis=1).sum() > MOST_BLOCKS:
        raise NotationError(f"The build is past the limit of {MOST_BLOCKS:,} blocks.")
    world = np.zeros(shape, np.uint16)
    numbers = dict.fromkeys(_EMPTY, AIR)
    for edit, low, high in zip(edits, lows - origin, highs - origin, strict=True):
        box = world[tuple(map(slice, low, high))]
        material = numbers.setdefault(edit.material, len(numbers))
        if edit.mode in ("hollow", "outline"):
            inside = box[1:-1, 1:-1, 1:-1].copy()
            box[:] = material
            box[1:-1, 1:-1, 1:-1] = inside if edit.mode == "outline" else AIR
        elif only := "air" if edit.mode == "keep" else edit.only:
            box[box == numbers.setdefault(only, len(numbers))] = material
        else:
            box[:] = material
    return world


def origin_of(log: str) -> list[int]:
    """The x, y and z at which `built` starts."""
    lows = [edit.low for edit in _edits_in(log)]
    return [min(axis) for axis in zip(*lows, strict=True)]


def rows_laid(log: str) -> tuple[str, list[Edge]] | None:
    """If the log only lays straight rows of blocks in one plane: its two axes, and the rows."""
    edits = _edits_in(log)
    ends = np.array([(edit.low, edit.high) for edit in edits])
    axes = np.flatnonzero(np.ptp(ends, axis=(0, 1)))
    are_rows = ((ends[:, 0] != ends[:, 1]).sum(axis=1) == 1).all()
    if (
        len(axes) != 2
        or not are_rows
        or any(each.material in _EMPTY or each.only for each in edits)
    ):
        return None
    rows: list[Edge] = [(complex(*low[axes]), complex(*high[axes])) for low, high in ends]
    return ", ".join("xyz"[axis] for axis in axes), rows


def _edits_in(log: str) -> list[_Edit]:
    return [_edit(command) for command in _COMMAND.finditer(_COMMENT.sub("", log))]


def _edit(command: re.Match[str]) -> _Edit:
    found = _COORDINATE.findall(command["place"])
    if len(found) in (2, 3) and all(axis for axis, _, _ in found):
        found.sort(key=lambda each: each[0].lower())
    numbers = [int(digits) if digits.strip("-") else 0 for _, _, digits in found]
    if len(numbers) not in (2, 3, 4, 6):
        raise not_understood(command[0])
    half = len(numbers) // 2
    first, second = (numbers, numbers) if half == 1 else (numbers[:half], numbers[half:])
    spans = [sorted(ends) for ends in zip([*first, 0][:3], [*second, 0][:3], strict=True)]
    said = re.sub(r"minecraft:|\[.*?\]", "", f"{command['before']} {command['after']}".lower())
    words = [word for word in said.split() if word not in _FILLERS]
    at = next((at for at, word in enumerate(words) if word in _MODES), len(words))
    material = " ".join(word for word in words[:at] if word != "0") if command["adds"] else "air"
    mode, *only = words[at:] or ["replace"]
    low, high = ([span[end] for span in spans] for end in (0, 1))
    return _Edit(low, high, material, mode, only[0] if only else None)
