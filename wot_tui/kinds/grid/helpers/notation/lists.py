"""Maps written as in code, or on one line: `[[0, 1], [1, 0]]`, `["S.", "#E"]`, `S./#E`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from wot_tui.kinds.grid.helpers.notation.written import WrittenMap, has_word, is_cell

_BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]+)[\]})]")
_QUOTED = re.compile(r"""(?<!\w)["'“‘]([^"'“”‘’\n,]{2,})["'”’]""")
_PACKED = re.compile(r"""(?:^|(?<=[\s/;|,:\["'])|(?<=\\n))([^\s/;|,:\[\]"'\\?]{3,})""")
_CELL = r"(?:-?\d{1,3}|[^\s;/|,\[\]])"
_SPACED = re.compile(rf"(?<![^\s\[;/|])({_CELL}(?:(?:, ?| ){_CELL}(?![^\s;/|,\].?]))+)")
_BETWEEN_ITEMS = re.compile(r"\s*(?:[,;]\s*)?")
_BETWEEN_PACKED = re.compile(r" ?[/;|,] ?|\\n| ")
_BETWEEN_SPACED = re.compile(r" ?[/|] ?| ?;\s*")
_ITEM = re.compile(r"""["'“‘](.)["'”’]|([^\s,;]+)""")
_OPENING = re.compile(
    r"""(?:\b(?:int|char|const|let"""
    r"""|var)[\[\] ]+)?(?:\w+[\[\]\d]* ?= ?)?(?:[\w.]*array\()?[\[{\s]*\Z"""
)
_CLOSING = re.compile(r"(?:[\s,]*[\]}])*(?:(?<=\]\])\))?;?")
_LATEX = re.compile(r"\\begin\{([pbBvV]?matrix|array)\}(?:\{[lcr| ]{1,99}\})?([^{}]+)\\end\{\1\}")
_LONGEST_OPENING = 60
_FEWEST_BARE_CELLS = 9

_Run = list[re.Match[str]]


def maps_in_lists(text: str) -> Iterator[WrittenMap]:
    # Looking for a mark first spares a large maze the slow search for each notation.
    if _has_any(text, "[{("):
        yield from _bracketed(text)
    if _has_any(text, "\"'“‘"):
        yield from _quoted(text)
    if _has_any(text, "/|;"):
        yield from _spaced(text)
    if "\\end{" in text:
        yield from _in_latex(text)
    yield from _packed_on_one_line(text)


def _has_any(text: str, marks: Iterable[str]) -> bool:
    return any(mark in text for mark in marks)


def bracketed_rows(text: str, fits: Callable[[str], bool]) -> Iterator[_Run]:
    return _runs(text, _BRACKETED, _BETWEEN_ITEMS, fits)


def _bracketed(text: str) -> Iterator[WrittenMap]:
    for run in bracketed_rows(text, _are_cells):
        rows = [_items(row[1]) for row in run]
        nested = text.endswith("[", 0, run[0].start())
        is_coordinates = len(rows[0]) <= 2 and run[0][0].startswith("(")
        if (len(rows) > 1 or nested) and not is_coordinates:
            yield written_as_list(text, run, rows)


def _quoted(text: str) -> Iterator[WrittenMap]:
    for run in _runs(text, _QUOTED, _BETWEEN_ITEMS, lambda row: not has_word(row)):
        if len(run) > 1:
            yield written_as_list(
                text, run, [_items(row[1]) if _is_spaced(run) else row[1] for row in run]
            )


def _spaced(text: str) -> Iterator[WrittenMap]:
    for run in _runs(text, _SPACED, _BETWEEN_SPACED, bool):
        if len(run) > 1:
            yield written_as_list(text, run, [_items(row[1]) for row in run])


def _in_latex(text: str) -> Iterator[WrittenMap]:
    for found in _LATEX.finditer(text):
        lines = filter(str.strip, found[2].split("\\\\"))
        rows = [[cell.strip() for cell in line.split("&")] for line in lines]
        if rows and all(is_cell(cell) for cell in {it for row in rows for it in row}):
            yield WrittenMap(rows, span=range(*found.span()))


def _packed_on_one_line(text: str) -> Iterator[WrittenMap]:
    """Only where words share the line: elsewhere the blanks are the floor of a maze."""
    start = 0
    lines = text.split("\n")
    for line in lines:
        if len(lines) == 1 or has_word(line) or _has_any(line, ("/", ";", "\\n")):
            for run in _runs(line, _PACKED, _BETWEEN_PACKED, lambda row: not has_word(row)):
                rows = [row[1] for row in run]
                if len(rows[-1]) == len(rows[0]) + 1:
                    rows[-1] = rows[-1].removesuffix(".")
                even = len(set(map(len, rows))) == 1
                if even and len(rows) > 1 and len(rows) * len(rows[0]) >= _FEWEST_BARE_CELLS:
                    span = range(start + run[0].start(), start + run[-1].end())
                    yield WrittenMap(rows, span=_with_wrapper(text, span))
        start += len(line) + 1


def _runs(
    text: str, row: re.Pattern[str], between: re.Pattern[str], fits: Callable[[str], bool]
) -> Iterator[_Run]:
    run: _Run = []
    for found in row.finditer(text):
        if not fits(found[1]):
            continue
        if run and not between.fullmatch(text, run[-1].end(), found.start()):
            yield run
            run = []
        run.append(found)
    if run:
        yield run


def _items(row: str) -> list[str]:
    return [quoted or bare for quoted, bare in _ITEM.findall(row)]


def _are_cells(row: str) -> bool:
    items = _items(row)
    return bool(items) and all(map(is_cell, set(items)))


def _is_spaced(run: _Run) -> bool:
    return not run[0][1][1::2].strip() and not run[-1][1][1::2].strip()


def written_as_list(text: str, run: _Run, rows: Sequence[Sequence[str]]) -> WrittenMap:
    return WrittenMap(rows, span=_with_wrapper(text, range(run[0].start(), run[-1].end())))


def _with_wrapper(text: str, span: range) -> range:
    """With the outer brackets, and the `grid =` before them."""
    opening = _OPENING.search(text, max(span.start - _LONGEST_OPENING, 0), span.start)
    closing = _CLOSING.match(text, span.stop)
    assert opening
    assert closing
    return range(opening.start(), closing.end())
