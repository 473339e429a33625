"""Telling the art in a message from the words around it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from wot_tui.text.first_row import with_first_row_mended
from wot_tui.text.prose import is_prose, is_wordy
from wot_tui.text.tidy import single_spaced, tidy_lines, unmarked

_FENCE = re.compile(r"(?:\s|>|#|//)*(```+|~~~)[\w+-]*\s*")
_QUESTION_BEFORE_ROW = re.compile(r"(.{8,300}?\w[?:]) ?(.*\S.*)")
_QUESTION_AFTER_ROW = re.compile(r"(.*?[^\w\s]\s*)([A-Za-z]{2,} [A-Za-z][\w ,'’]{2,200}[?.]?)\s*")
_LONGEST_SHARED_LINE = 1000
_ADDRESSES_READER = re.compile(r"[?？]|[:：]\s*$")
_LIST_ITEM = re.compile(r"\s*(\d+[.)]|[-*•]) ")
_FEWEST_ROWS = 2
_FEWEST_CALLIGRAM_ROWS = 4
_MOST_CAPTION_ROWS = 3


@dataclass(frozen=True)
class _Parts:
    before: list[str]
    art: str = ""
    after: tuple[str, ...] = ()


def find_art(message: str) -> str:
    """The art in the message, tidied, or "" if there is none."""
    return _split(message).art


def without_art(message: str, *, keep_verse: bool = True) -> str:
    """The words of the message. Those of a calligram can be kept, without their shape."""
    parts = _split(message)
    if not parts.art:
        return "\n".join(parts.before).strip()
    verse = [" ".join(parts.art.split())] if keep_verse and is_wordy(parts.art) else []
    lines = [*parts.before, *verse, *parts.after]
    return "\n".join(line for line in lines if line.strip() and not _FENCE.fullmatch(line)).strip()


@lru_cache(maxsize=128)
def _split(message: str) -> _Parts:
    lines = _with_questions_on_own_lines(tidy_lines(message))
    spans = [_fenced_span(lines), _graphic_span(lines), _calligram_span(lines)]
    span = spans[0] or max(spans, key=lambda each: _ink(lines[each.start : each.stop]))
    rows = single_spaced(unmarked(single_spaced(lines[span.start : span.stop])))
    if sum(bool(row.strip()) for row in rows) < _FEWEST_ROWS:
        return _Parts(lines)
    while not rows[0].strip():
        del rows[0]
    art = "\n".join(row.rstrip() for row in with_first_row_mended(rows)).rstrip()
    return _Parts(lines[: span.start], art, tuple(lines[span.stop :]))


def _with_questions_on_own_lines(lines: list[str]) -> list[str]:
    """Someone who types and pastes without a line break puts words and art on one line."""
    if len(lines) <= _FEWEST_ROWS or max(len(lines[0]), len(lines[-1])) > _LONGEST_SHARED_LINE:
        return lines
    first, *middle, last = lines
    head, tail = [first], [last]
    match = _QUESTION_BEFORE_ROW.fullmatch(first)
    if match and is_prose(match[1]) and _is_graphic(match[2]) and _is_graphic(middle[0]):
        head = [match[1], match[2]]
    match = _QUESTION_AFTER_ROW.fullmatch(last)
    row_above = _is_graphic(middle[-1]) and match and len(match[1]) > len(middle[-1].rstrip()) / 3
    if match and row_above and is_prose(match[2]) and _is_graphic(match[1]):
        tail = [match[1], match[2]]
    return [*head, *middle, *tail]


def _fenced_span(lines: list[str]) -> range:
    fences = [at for at, line in enumerate(lines) if _FENCE.fullmatch(line)]
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        inside = lines[opening + 1 : closing]
        span = max(_graphic_span(inside), _calligram_span(inside), key=len)
        # Waves in a picture can look like a fence, but then there is art outside it too.
        outside = [*lines[:opening], *lines[closing + 1 :]]
        if span and ("`" in lines[opening] or not any(map(_is_graphic, outside))):
            return range(opening + 1 + span.start, opening + 1 + span.stop)
    return range(0)


def _graphic_span(lines: list[str]) -> range:
    """The stretch with the most rows of art. A few words inside it are a label or a caption."""
    stretches: list[list[int]] = []
    for at in (at for at, line in enumerate(lines) if _is_graphic(line)):
        between = lines[stretches[-1][-1] + 1 : at] if stretches else []
        words = [line for line in between if line.strip()]
        interrupted = len(words) > _MOST_CAPTION_ROWS or any(map(_is_outside_art, words))
        if not stretches or interrupted:
            stretches.append([])
        stretches[-1].append(at)
    rows = max(stretches, key=len, default=[])
    if len(rows) < _FEWEST_ROWS:
        return range(0)
    span = range(rows[0], rows[-1] + 1)
    return span if 2 * len(rows) > sum(bool(lines[at].strip()) for at in span) else range(0)


def _calligram_span(lines: list[str]) -> range:
    """Words that are laid out in a shape: their lines start in many different columns."""
    best, start = range(0), 0
    for outside, run in groupby(lines, _is_outside_art):
        span = range(start, start := start + len(list(run)))
        if outside:
            continue
        span = _without_loose_sentences(lines, span)
        rows = [row for row in unmarked(lines[span.start : span.stop]) if row.strip()]
        indents = {len(row) - len(row.lstrip()) for row in rows}
        hollow = sum("    " in row.strip() for row in rows) > len(rows) / 2
        listed = sum(bool(_LIST_ITEM.match(row)) for row in rows) > len(rows) / 3
        shaped = len(indents) > 2 or max(indents, default=0) > 8 or hollow
        if len(rows) >= _FEWEST_CALLIGRAM_ROWS and shaped and not listed:
            best = max(best, span, key=len) if is_wordy("".join(rows)) else best
    return best


def _without_loose_sentences(lines: list[str], span: range) -> range:
    def is_loose(at: int, inner: int) -> bool:
        line = lines[at]
        apart = not lines[inner].strip() or line.rstrip().endswith(".")
        return not line.strip() or (apart and not line.startswith(" ") and is_prose(line))

    for _ in range(2 * _MOST_CAPTION_ROWS):
        if len(span) > 1 and is_loose(span[0], span[1]):
            span = span[1:]
        if len(span) > 1 and is_loose(span[-1], span[-2]):
            span = span[:-1]
    return span


def _is_graphic(line: str) -> bool:
    is_fence = "```" in line and _FENCE.fullmatch(line)
    return bool(line.strip()) and not is_fence and not is_prose(line)


def _is_outside_art(line: str) -> bool:
    if "```" in line and _FENCE.fullmatch(line):
        return True
    return not line.startswith("  ") and bool(_ADDRESSES_READER.search(line)) and is_prose(line)


def _ink(lines: list[str]) -> int:
    return sum(len(line.replace(" ", "")) for line in lines)
