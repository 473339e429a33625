"""Lists of points, and of the segments between them."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from wot_tui.kinds.figure.helpers.geometry.edges import Cloud
from wot_tui.kinds.figure.helpers.notations import tables
from wot_tui.kinds.figure.helpers.notations.finding import (
    LARGEST_NUMBER,
    NUMBER,
    Excerpt,
    NotationError,
    excerpt,
)

_X, _Y = (
    rf"""(?<![A-Za-z])["']?(?i:{axis})["']? ?[=:] {{0,9}}["']?(?P<{axis}>{NUMBER})["']?"""
    for axis in "xy"
)
_PAIR_FORMS = (
    rf"[(\[{{<]\s{{0,20}}(?P<x>{NUMBER})(?: {{0,9}}[,;|]\s{{0,20}}| {{1,9}})(?P<y>{NUMBER})"
    r"\s{0,20}[)\]}>]",
    rf"{_X}[,;\s]{{1,20}}{_Y}",
    rf"{_Y}[,;\s]{{1,20}}{_X}",
    rf"(?<![\w.(\[])(?<!\d,)(?P<x>{NUMBER}),(?P<y>{NUMBER})(?![\w)\]]|[.,]-?\d)",
    rf"(?<![\w.(\[-])(?<!\d, )(?P<x>{NUMBER}), (?P<y>{NUMBER})(?![\w)\]]|[.,] ?-?\d)",
)
_PAIRS = [re.compile(f"(?P<pair>{form})") for form in _PAIR_FORMS]
_NAME_FIELD = r"""["']?\b(?:id|name|label)["']? ?[=:] ?["']?\w+["']?"""
_LABEL = re.compile(rf"{_NAME_FIELD}|\b\d+[.:)]|\b[A-Za-z]\d+\b|\b[A-Z]{{1,2}}\b|(?<=[a-z] )\d\b")
_BETWEEN = frozenset(
    """and then to from between back finally point points vertex corner segment segments line a the
    one other another first second third fourth is at with has endpoints ends goes going runs
    running joins joining connects connecting that while cross crosses intersect intersects meet
    vector vec pt through passes passing click tap dot plot""".split()  # noqa: SIM905
)
_LINK = re.compile(r"(?<!from )\bto\b(?!.*\bfrom\b)|->|→|=>|^[ )>]*[-–—]+[ (<]*$")
_NAMES_A_LINE = re.compile(r"\W*+(?:[a-z']++\W++){1,7}?(?:(?:from|between|through) |(?<=: ))")
_NESTED = re.compile(r"[)\]][\s,]*[(\[]")
_OPENERS = re.compile(
    r"(?:\b[A-Z]\d? ?[=:]? ?|\b(?:Point|Vec2|Vector2)|^ *[01][.)] *)?[\s(\[{<]*"
    rf"(?:{_NAME_FIELD},\s*)?\Z",
    re.MULTILINE,
)
_CLOSERS = re.compile(rf"(?:,\s{{0,20}}{_NAME_FIELD})?(?:[\s,]{{0,20}}[)\]}}>])*")
_LETTER = re.compile(r"([A-Z])(?<!\w.) ?[=:]? ?\(")
_LONGEST_GAP = 80
_LONGEST_STROKE = 7
"""In points, on average."""
CROSSING_VERBS = "cross", "intersect", "meet"


@lru_cache(maxsize=4)
def find(text: str) -> Excerpt | None:
    span = _longest(text)[0]
    return excerpt(text, *span) if span[1] else None


def cloud(text: str) -> Cloud:
    points = _longest(text)[1]
    if not len(points):
        raise NotationError("There is no list of points in this text.")
    if np.abs(points).max() > LARGEST_NUMBER:
        raise NotationError(f"A point is past the limit of {LARGEST_NUMBER:g}.")
    letters = _LETTER.findall(text, *_longest(text)[0])
    if letters != sorted(letters):
        raise NotationError("List the named points in the order of their letters.")
    return points


def strokes(text: str) -> list[list[complex]] | None:
    """The lines, if the text joins its points with "to" or an arrow, or groups them."""
    points, gaps = cloud(text).tolist(), _longest(text)[2]
    kinds = set(gaps)
    if apart := _set_apart(text, points):
        return apart
    if any(map(_LINK.search, kinds)):
        breaks = {gap for gap in kinds if not _LINK.search(gap)}
    elif not (breaks := set(filter(_NESTED.search, kinds))) or breaks == kinds:
        return None
    lines = _cut(points, gaps, breaks)
    if min(map(len, lines)) < 2:
        raise NotationError("Some of the points are joined, and some are not.")
    return lines


def strokes_by_line(text: str) -> list[list[complex]] | None:
    """If each line of the list has several points."""
    points, gaps = cloud(text).tolist(), _longest(text)[2]
    lines = _cut(points, gaps, {gap for gap in gaps if "\n" in gap})
    return lines if len(lines) > 1 and min(map(len, lines)) > 1 else None


def _cut(points: list[complex], gaps: list[str], breaks: set[str]) -> list[list[complex]]:
    """At each gap that is one of the breaks."""
    cuts = [0, *(at + 1 for at, gap in enumerate(gaps) if gap in breaks), len(points)]
    return [points[start:end] for start, end in pairwise(cuts)]


def _set_apart(text: str, points: list[complex]) -> list[list[complex]] | None:
    """Short runs of a point a line, with blank lines between. Longer ones are letters in dots."""
    groups = text[slice(*_longest(text)[0])].strip().split("\n\n")
    sizes = [group.strip().count("\n") + 1 for group in groups]
    are_strokes = len(sizes) > 1 and min(sizes) > 1 and len(points) <= _LONGEST_STROKE * len(sizes)
    if not are_strokes or sum(sizes) != len(points):
        return None
    return [points[start:end] for start, end in pairwise([0, *accumulate(sizes)])]


def words_between(text: str) -> list[str]:
    """Those that say more than how the points are listed, such as "cross" or "the road"."""
    gaps = _LABEL.sub("", " ".join(dict.fromkeys(_longest(text)[2])))
    words = re.findall("[a-z']+", gaps.lower())
    return [word for word in words if word not in _BETWEEN or word.startswith(CROSSING_VERBS)]


_Listing = tuple[tuple[int, int], Cloud, list[str]]
"""Where it stands in the text, its points, and what stands between them."""


@lru_cache(maxsize=4)
def _longest(text: str) -> _Listing:
    best: _Listing = (0, 0), np.zeros(0, complex), []
    for table in tables.tables_in(text):
        if len(table.points) > len(best[1]):
            best = table.span, table.points, [" to " if it else "\n" for it in table.drawn_to or ()]
    for pattern in _PAIRS:
        if best[0][1] - best[0][0] > len(text) * 0.9:
            break
        span, points, gaps = _longest_run(pattern, text)
        if len(points) > max(len(best[1]), 1):
            best = _with_brackets(text, *span), points, gaps
    return best


def _longest_run(pattern: re.Pattern[str], text: str) -> _Listing:
    # Splitting is far quicker than a match for each point. Each gives its groups, then a gap.
    lead, *parts = pattern.split(text)
    size = pattern.groups + 1
    pairs, xs, ys = (parts[pattern.groupindex[name] - 1 :: size] for name in ("pair", "x", "y"))
    gaps = parts[size - 1 : -1 : size]
    breaks = {gap for gap in set(gaps) if not _only_separates(gap)}
    cuts = [0, *(at + 1 for at, gap in enumerate(gaps) if gap in breaks), len(pairs)]
    first, last = max(pairwise(cuts), key=lambda cut: cut[1] - cut[0])
    between = gaps[first : last - 1]
    start = len("".join([lead, *pairs[:first], *gaps[:first]]))
    end = start + len("".join([*pairs[first:last], *between]))
    points = np.array(xs[first:last], float) + 1j * np.array(ys[first:last], float)
    return (start, end), points, between


def _only_separates(gap: str) -> bool:
    if len(gap) > _LONGEST_GAP or "?" in gap:
        return False
    bare = _LABEL.sub("", gap).lower()
    return set(re.findall(r"\w+", bare)) <= _BETWEEN or bool(_NAMES_A_LINE.fullmatch(bare))


def _with_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    opening = _OPENERS.search(text, max(start - _LONGEST_GAP, 0), start)
    closing = _CLOSERS.match(text, end)
    assert opening
    assert closing
    return opening.start() + len(opening[0]) - len(opening[0].lstrip()), closing.end()
