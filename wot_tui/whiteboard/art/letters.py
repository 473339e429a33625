"""Banners whose letters are plain characters, each in a little frame."""

import re
from itertools import pairwise

from wot_tui.whiteboard.art.grid import parse
from wot_tui.whiteboard.art.wrapping import WRAP_COLUMNS

_FRAMED = re.compile(r"(?<=[(|\[│║]) ?([^\s()|\[\]│║_]) ?(?=[)|\]│║])")


def framed_letters(art: str) -> str:
    """What a banner like `( h | i )` spells, or "" if the art is not of that kind."""
    rows = ["".join(row) for row in parse(art, rejoin=False).cells]
    text, full = "", False
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        places = [match.start(1) for match in _FRAMED.finditer(row)]
        if not any(row[at].isalnum() for at in places):
            continue
        if len({(above[at], below[at]) for at in places}) > 1 or below[places[0]] == " ":
            return ""
        pitch = min((right - left for left, right in pairwise(places)), default=0)
        text += ("" if full else " ") + row[places[0]]
        text += "".join(" " * (at - left > pitch) + row[at] for left, at in pairwise(places))
        full = WRAP_COLUMNS - pitch - 2 <= len(row.rstrip()) <= WRAP_COLUMNS
    every_letter = sum(map(str.isalnum, text)) == sum(map(str.isalnum, "".join(rows)))
    return text.strip() if every_letter and len(text.strip()) > 1 else ""
