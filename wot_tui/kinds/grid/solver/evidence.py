"""How sure it is that a block of symbols is a map, and not lettering or a list of numbers."""

import re
from collections import Counter
from collections.abc import Sequence

from wot_tui.kinds.grid.helpers.board import MOST_SYMBOLS
from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.helpers.notation.written import WrittenMap
from wot_tui.kinds.grid.solver.roles import WALLS
from wot_tui.kinds.grid.solver.wording.words.lexicon import stem
from wot_tui.kinds.grid.solver.wording.words.vocabulary import entries
from wot_tui.kinds.protocol import Evidence


def _stems(table: str) -> frozenset[str]:
    return frozenset(map(stem, entries(table)))


_ONLY_OF_MAPS = _stems("maze, labyrinth, island, wall, shortest, fewest, dungeon, obstacle, portal")
_OFTEN_OF_MAPS = _stems(
    """map, path, route, reach, reachable, move, step, cell, tile, land, exit, grid, diagonal,
    group, region, walk, hops, pocket, colonies, column, corner, cluster, blob, clump, lake, room,
    enclosed, connected, neighbour, neighbor"""
)
_OF_LOOKING = _stems(
    """say, spell, read, word, letter, digit, written, text, decode, character, qr, describe,
    depict, animal, resemble"""
)
_SMALLEST_MAZE = 5
_FEWEST_FENCED_CELLS = 3
_ENDS = 2
_FEWEST_DIGITS_OF_TEXT = 5
_MOST_MAZE_SYMBOLS = 5
_NUMBER = re.compile("[0-9]+")
_WORD = re.compile("[a-z][a-z]*")
_SAMPLE = 20_000
_LONGEST_NUMBER = 6
_MOST_NUMBERED_ROWS = 1000


def evidence_in(words: str) -> Evidence | None:
    """For words that hold no question which can be answered."""
    stems = _stems_in(words)
    if stems & _ONLY_OF_MAPS:
        return Evidence.PARSES
    return Evidence.ASKED if stems & _OFTEN_OF_MAPS and not stems & _OF_LOOKING else None


def speaks_of_looking(words: str) -> bool:
    """Whether "which letter" may be about the whole picture, and not about one cell."""
    return bool(_stems_in(words) & _OF_LOOKING)


def _stems_in(words: str) -> set[str]:
    return set(map(stem, _WORD.findall(words.lower())))


def holds_too_many_numbers(text: str) -> bool:
    """A quick way to tell a long list of points from a map."""
    # Below a long map's heading, a number that is no symbol is a row's, and comes only once.
    numbers = _NUMBER.findall(text, _SAMPLE, 2 * _SAMPLE)
    counts = Counter(each for each in numbers if len(each) <= _LONGEST_NUMBER)
    repeated = sum(1 for count in counts.values() if count > 1)
    return repeated > MOST_SYMBOLS or len(counts) > MOST_SYMBOLS + _MOST_NUMBERED_ROWS


def is_typed_text(survey: GridSurvey) -> bool:
    """Lines of G-code, say, have blanks, letters and many digits."""
    digits = sum(map(str.isdigit, survey.counts))
    is_mixed = " " in survey.counts and any(map(str.isalpha, survey.counts))
    return is_mixed and not survey.fenced and digits >= _FEWEST_DIGITS_OF_TEXT


def is_plainly_a_maze(survey: GridSurvey, written: WrittenMap) -> bool:
    marked = any(
        survey.counts.get(start) == survey.counts.get(end) == 1 for start, end in ("SE", "SG")
    )
    if len(survey.counts) > _MOST_MAZE_SYMBOLS:
        return False
    if fences := written.fences:
        return marked or _is_fenced_like_a_maze(survey, fences)
    if marked:
        return any(each in WALLS for each in survey.counts)
    if min(survey.rows, survey.columns) < _SMALLEST_MAZE or survey.outer_wall not in tuple(WALLS):
        return False
    # A maze has a post at every second cell, which lettering on a solid ground does not.
    rows = written.rows
    has_posts = all(set(row[::2]) == {survey.outer_wall} for row in rows[::2])
    return has_posts and all(survey.outer_wall not in row[1::2] for row in rows[1::2])


def _is_fenced_like_a_maze(survey: GridSurvey, fences: Sequence[Sequence[bool]]) -> bool:
    """Lettering in lines is wide open to the outside, or else low and shut on every side."""
    sides = (row[at] for row in fences[1::2] for at in (0, -1))
    doors = [*fences[0][1::2], *fences[-1][1::2], *sides].count(False)
    has_two_ends = _ENDS in (doors, doors + len(survey.counts) - 1)
    smallest = _FEWEST_FENCED_CELLS if doors == _ENDS else _SMALLEST_MAZE
    return (has_two_ends or not doors) and min(survey.rows, survey.columns) >= smallest
