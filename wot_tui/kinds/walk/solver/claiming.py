"""Telling a walk from art that has a word such as "up" in it, and from a program for a pen."""

import re
from itertools import pairwise

from wot_tui.kinds.walk.helpers.shorthand import moves_in
from wot_tui.kinds.walk.solver.sentences import sentences_in
from wot_tui.kinds.walk.solver.words.amounts import with_amounts
from wot_tui.kinds.walk.solver.words.terms import ON_THE_MAP, Tag, having
from wot_tui.kinds.walk.solver.words.tokens import tokens_of
from wot_tui.text.blocks import Block
from wot_tui.text.question import words_of

_PEN_WORDS = frozenset(
    """turtle pen pendown penup shape perimeter area draw draws drawn drawing polygon""".split()  # noqa: SIM905
)
_WAYS = (*ON_THE_MAP, Tag.AHEAD, Tag.BACK, Tag.SENSE, Tag.BEARING, Tag.HOUR)
_MOVING = (Tag.GO, Tag.TURN, Tag.FACE, Tag.TAKE)
_SAMPLE = 4000
"""So many characters show what a message is."""
_WORDS_SAMPLED = 400
_WORDLIKE = re.compile(r"[^\W\d]\w*|[\^<>↑↓←→↗↖↘↙]+")
_MOVE_ON_A_LINE = re.compile(r"^[UDLRNSEW] ?\d+ *$", re.MULTILINE)
_PEN_AS_SUBJECT = re.compile(r"(?i)\bpen(?:['’]s| is| starts)? (?:on|at) (?:the origin|\()")
_SHARE_OF_ROWS = 0.8
_BARE_LETTERS = re.compile(r"[ udlrfbnsewv^<>]+", re.IGNORECASE)
_TONES = 2
_LEAST_PICTURE = 4
_LONGEST_REMARK = 3
"""In words."""


def may_be_a_walk(text: str) -> bool:
    """A quick look, which turns down a large maze or a list of points before it is read."""
    words = _WORDLIKE.findall(text[:_SAMPLE])[:_WORDS_SAMPLED]
    if words and moves_in(words[0]):
        return True
    if len(_MOVE_ON_A_LINE.findall(text[:_SAMPLE])) > 1:
        return True
    tokens = tokens_of(" ".join(words))
    return bool(having(tokens, *_WAYS, *_MOVING, Tag.SHORTHAND, Tag.BE, Tag.START, Tag.FIND))


def sounds_like_a_walk(text: str) -> bool:
    tokens = with_amounts(tokens_of(text[:_SAMPLE]))
    ways, amounts = having(tokens, *_WAYS), having(tokens, Tag.LENGTH, Tag.NUMBER, Tag.ANGLE)
    if having(tokens, *_MOVING):
        return bool(ways or having(amounts, Tag.LENGTH))
    neighbours = [{one.tag, other.tag} for one, other in pairwise(tokens)]
    is_counted = any(pair & {*_WAYS} and pair & {Tag.LENGTH, Tag.NUMBER} for pair in neighbours)
    return len(having(ways, Tag.COMPASS)) > 1 or (len(ways) > 1 and is_counted)


def is_a_remark(text: str, *, follows_a_walk: bool) -> bool:
    """Whether these few words are talk, as "go ahead", "all right" and "thanks" mostly are."""
    if len(text[:_SAMPLE].split()) > _LONGEST_REMARK:
        return False
    tokens = with_amounts(tokens_of(text))
    if having(tokens, Tag.LENGTH, Tag.NUMBER, Tag.ANGLE, Tag.SHORTHAND, Tag.COMPASS):
        return False
    ways = having(tokens, *ON_THE_MAP, Tag.SENSE)
    if follows_a_walk:
        return not (ways or having(tokens, Tag.BACK, Tag.TURN))
    return not (len(ways) > 1 or (ways and having(tokens, *_MOVING)))


def names_a_way(question: str) -> bool:
    """Whether a question that is not on the list may still be about a walk, or about seats."""
    words = set(words_of(question))
    return bool(words & {"who", "far", "direction"} or having(tokens_of(question), *_WAYS))


def is_for_a_pen(text: str) -> bool:
    return not _PEN_WORDS.isdisjoint(words_of(text))


def moves_a_pen(text: str) -> bool:
    """Unlike a walk past a sheep pen."""
    return bool(_PEN_AS_SUBJECT.search(text[:_SAMPLE]))


def is_told_in_rows(block: Block) -> bool:
    """Whether what looks like art is a list of moves or relations, or a table of names."""
    if not _WORDLIKE.search(block.art[:_WORDS_SAMPLED]) or _looks_drawn(block):
        return False
    rows = sentences_in(block.art[:_SAMPLE])
    telling = [row for row in rows if _is_table_row(row) or _is_telling(row)]
    return len(telling) >= _SHARE_OF_ROWS * len(rows)


def _looks_drawn(block: Block) -> bool:
    """Whether letters such as `B` and `D` may be ink, although each is shorthand for a move."""
    rows = [row.rstrip() for row in block.art[:_SAMPLE].split("\n") if row.strip()]
    if not all(_BARE_LETTERS.fullmatch(row) for row in rows):
        return False
    has_gaps = any(row.startswith(" ") or "  " in row for row in rows)
    is_two_tone = len(set("".join(rows)) - {" "}) <= _TONES
    is_filled = min(len(rows), *map(len, rows)) >= _LEAST_PICTURE
    return has_gaps or (is_two_tone and is_filled)


def _is_table_row(row: str) -> bool:
    cells = [cell.strip() for cell in row.strip("| ").split("|")]
    is_rule = not row.strip("|-+=: ") and bool(row.strip("| "))
    names = list(filter(None, cells))  # A maze has rows with none.
    return is_rule or (len(cells) > 1 and bool(names) and all(it[0].isalpha() for it in names))


def _is_telling(row: str) -> bool:
    tokens = tokens_of(row)
    is_clean = len(having(tokens, Tag.SIGN)) <= 1
    return is_clean and bool(having(tokens, *_WAYS, *_MOVING, Tag.SHORTHAND, Tag.START, Tag.POINT))
