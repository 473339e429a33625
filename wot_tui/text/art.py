"""Telling the art in a message from the words around it."""

import re
from itertools import groupby

from wot_tui.text.tidy import tidy_lines, unmarked

_WORD = re.compile(r"[^\W\d_]{2,}")


def find_art(message: str) -> str:
    """The art in the message, tidied, or "" if there is none."""
    lines = tidy_lines(message)
    span = _art_span(lines)
    return "\n".join(unmarked(lines[span])).strip("\n")


def without_art(message: str) -> str:
    """The message with its art left out."""
    lines = tidy_lines(message)
    del lines[_art_span(lines)]
    return "\n".join(lines).strip()


def _art_span(lines: list[str]) -> slice:
    best, start = slice(0, 0), 0
    for prose, run in groupby(lines, _is_prose):
        rows = list(run)
        if not prose and sum(bool(row.strip()) for row in rows) >= max(3, best.stop - best.start):
            best = slice(start, start + len(rows))
        start += len(rows)
    return best


def _is_prose(line: str) -> bool:
    return line.startswith("```") or any(len(set(word)) > 2 for word in _WORD.findall(line))
