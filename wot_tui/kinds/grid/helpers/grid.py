"""A map with roles for its symbols, and the questions that it answers."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from wot_tui.drawing.facts import hand_back
from wot_tui.kinds.grid.helpers.board import CellBoard
from wot_tui.kinds.grid.helpers.facts import GridRoute, GridWalk, RowColumn
from wot_tui.kinds.grid.helpers.findings import (
    FoundCells,
    FoundRegions,
    FoundRoute,
    FoundSymbol,
    FoundWalk,
    cells_in,
    moves_along,
)
from wot_tui.kinds.grid.helpers.notation import find_map, plain_symbols
from wot_tui.kinds.grid.helpers.notation.written import WrittenMap
from wot_tui.kinds.grid.helpers.picture import REACHED, START, GridPicture, printable
from wot_tui.kinds.grid.helpers.search import DIRECTIONS, Labels, Mask, Terrain

Symbols = str | int | Iterable[str | int]
"""One symbol, a string of them, or a list."""
Place = str | int | Sequence[Any]
"""A symbol, a corner such as "top-left", a (row, column), or a list of places."""

CORNERS = {
    "top-left": (0, 0),
    "top-right": (0, -1),
    "bottom-left": (-1, 0),
    "bottom-right": (-1, -1),
}
_LETTERS = {"U": "up", "D": "down", "L": "left", "R": "right"}


class Grid:
    """`source` is a list of rows, or a text with a map in it. Rows count from `first`."""

    def __init__(
        self,
        source: str | Iterable[Iterable[Any]],
        walls: Symbols = (),
        diagonal: bool = False,
        first: int = 0,
    ) -> None:
        self._board = CellBoard(_written(source))
        self._diagonal, self._first = diagonal, first
        self._wall_symbols = self._symbols(walls)
        self._walls = self._board.holding(self._wall_symbols)

    def show(self) -> None:
        """Draw the map alone."""
        picture, survey = self._picture(), self._board.survey
        picture.shade_symbols()
        picture.image(f"Rows: {survey.rows}. Columns: {survey.columns}").show()
        print(f"{survey.rows} rows and {survey.columns} columns, holding {survey.counts}")
        hand_back(survey)

    def gaps(self, side: str | None = None, but: Place | None = None) -> list[list[RowColumn]]:
        """The cells of each gap in the outer wall: top, left, right, then bottom."""
        left_out = set() if but is None else set(self._cells(but))
        return [
            [(row + self._first, column + self._first) for row, column in cells]
            for its_side, cells in self._board.gaps(self._walls)
            if side in (None, its_side) and left_out.isdisjoint(cells)
        ]

    def shortest_path(self, start: Place, end: Place) -> FoundRoute:
        """Where a place is several cells, the nearest counts."""
        starts, ends = self._cells(start), self._cells(end)
        terrain, picture = self._terrain(~self._walls), self._picture()
        route = terrain.shortest(starts, ends)
        if len(route):
            first, last = map(tuple, route[[0, -1]].tolist())
        else:
            first, last, labels = starts[0], ends[-1], terrain.regions()
            picture.shade(_only(labels, [labels[cell] for cell in starts]) > 0, REACHED)
        fact = GridRoute(
            start=first,
            end=last,
            moves=moves_along(route) if len(route) else None,
            end_on_wall=any(all(self._walls[it] for it in each) for each in (starts, ends)),
            rules=self._rules_of_moving(),
        )
        return FoundRoute(self._board, picture, route, fact)

    def regions(self, of: Symbols | None = None, at: Place | None = None) -> FoundRegions:
        """Cells with the symbols `of` that hang together, or else open ones. `at` picks one."""
        labels, rules = self._labels(of)
        if at is not None:
            labels = _only(labels, [labels[cell] for cell in self._cells(at)])
            rules += " Only the region of the given cell counts, that cell included."
        return FoundRegions(self._board, self._picture(), labels, rules)

    def patches(self, at: Place | None = None) -> FoundRegions:
        """Regions of one symbol each, whichever it is."""
        labels = np.zeros(self._walls.shape, np.int32)
        for symbol in self._board.symbols:
            own = self._terrain(self._board.holding([symbol]) & ~self._walls).regions()
            labels = np.where(own > 0, own + labels.max(), labels)
        if at is not None:
            labels = _only(labels, [labels[cell] for cell in self._cells(at)])
        rules = f"A region is cells of one symbol that {self._touching()}."
        return FoundRegions(self._board, self._picture(), labels, rules)

    def enclosed(self, of: Symbols | None = None) -> FoundRegions:
        """The regions that do not reach the edge of the map."""
        labels, rules = self._labels(of)
        outside = [labels[cell] for _, gap in self._board.gaps(labels == 0) for cell in gap]
        inside = _only(labels, np.setdiff1d(labels, outside).tolist())
        rules += " It is enclosed if it does not reach the edge of the map."
        return FoundRegions(self._board, self._picture(), inside, rules, "Enclosed regions")

    def unreachable(self, start: Place) -> FoundRegions:
        """The open cells to which there is no way."""
        labels, rules = self._labels(None)
        starts = self._cells(start)
        own = [labels[cell] for cell in starts]
        others = _only(labels, np.setdiff1d(labels, own).tolist())
        rules += " Only the regions that are unreachable from the start count."
        picture = self._picture()
        picture.badge(starts[0], printable(str(self._board.cells[starts[0]]), "S"), START)
        return FoundRegions(self._board, picture, others, rules, "Unreachable regions")

    def find(self, symbols: Symbols) -> FoundCells:
        wanted = self._symbols(symbols)
        rules = f"I looked for {_listed(wanted)}."
        return FoundCells(self._board, self._picture(), self._board.holding(wanted), rules)

    def at(self, place: Place) -> FoundSymbol:
        return FoundSymbol(self._board, self._picture(), self._one_cell(place))

    def follow(
        self, start: Place, moves: str | Iterable[str], stop_when_blocked: bool = False
    ) -> FoundWalk:
        """`moves` is like "RRD" or ["right", "up-left"]. A blocked one is skipped by default."""
        terrain = self._terrain(~self._walls)
        cells, blocked = [self._one_cell(start)], 0
        for move in re.sub(r"[\s,]", "", moves.upper()) if isinstance(moves, str) else moves:
            if (direction := DIRECTIONS.get(_LETTERS.get(move, move))) is None:
                raise ValueError(f"{move!r} is no move. Use U, D, L, R or {', '.join(DIRECTIONS)}.")
            if to := terrain.step(cells[-1], direction):
                cells.append(to)
            else:
                blocked += 1
                if stop_when_blocked:
                    break
        symbols = [str(self._board.cells[cell]) for cell in cells]
        outcome = "ends the walk" if stop_when_blocked else "is skipped"
        rules = f"{self._rule_of_walls()} A move into a wall or off the map {outcome}."
        fact = GridWalk(cells[0], cells[-1], symbols[-1], tuple(sorted({*symbols})), blocked, rules)
        return FoundWalk(self._board, self._picture(), cells, fact)

    def _picture(self) -> GridPicture:
        return GridPicture(self._board, self._walls, self._first)

    def _terrain(self, open_cells: Mask) -> Terrain:
        return Terrain(open_cells, self._board.fences, self._diagonal)

    def _labels(self, of: Symbols | None) -> tuple[Labels, str]:
        if of is None:
            rules = f"{self._rule_of_walls()} A region is open cells that {self._touching()}."
            return self._terrain(~self._walls).regions(), rules
        symbols = self._symbols(of)
        rules = f"A region is cells of {_listed(symbols)} that {self._touching()}."
        return self._terrain(self._board.holding(symbols)).regions(), rules

    def _symbols(self, given: Symbols) -> list[str]:
        if isinstance(given, str | int):
            text = plain_symbols(str(given))
            return [text] if text in self._board.symbols else list(text)
        return [plain_symbols(str(each)) for each in given]

    def _cells(self, place: Place) -> list[RowColumn]:
        height, width = self._board.height, self._board.width
        if isinstance(place, str) and place in CORNERS:
            return [(CORNERS[place][0] % height, CORNERS[place][1] % width)]
        if isinstance(place, str | int):
            cells = cells_in(self._board.holding([plain_symbols(str(place))]))
        elif len(place) == 2 and all(isinstance(each, int | np.integer) for each in place):
            row, column = (int(each) - self._first for each in place)
            cells = [(row, column)] if 0 <= row < height and 0 <= column < width else []
        else:
            cells = [cell for each in place for cell in self._cells(each)]
        if not cells:
            raise ValueError(f"{place!r} is not on this map of {height} rows and {width} columns.")
        return cells

    def _one_cell(self, place: Place) -> RowColumn:
        cell, *others = self._cells(place)
        if others:
            raise ValueError(f"{place!r} is {len(others) + 1} cells. Give one, as (row, column).")
        return cell

    def _touching(self) -> str:
        return "share a side or a corner" if self._diagonal else "share a side (no diagonals)"

    def _rule_of_walls(self) -> str:
        if self._board.fences is not None:
            return "The lines are walls, and each space between them is one cell."
        if not self._wall_symbols:
            return "There are no walls."
        return f"Walls are {_listed(self._wall_symbols)}, and all else is open."

    def _rules_of_moving(self) -> str:
        ways = (
            "up, down, left, right or diagonally" if self._diagonal else "up, down, left or right"
        )
        return f"{self._rule_of_walls()} A move is one cell {ways}."


def _written(source: str | Iterable[Iterable[Any]]) -> WrittenMap:
    if not isinstance(source, str):
        rows = [list(map(str, row)) for row in source]
        if rows and rows[0]:
            return WrittenMap(rows)
    elif found := find_map(source):
        return found[0]
    raise ValueError("There is no map in this. Try MESSAGE, or give a list of rows.")


def _only(labels: Labels, kept: list[Any]) -> Labels:
    """The regions that are kept, numbered afresh."""
    numbers = np.zeros(labels.max() + 1, np.int32)
    wanted = sorted({*kept} - {0})
    numbers[wanted] = range(1, len(wanted) + 1)
    return numbers[labels]


def _listed(symbols: list[str]) -> str:
    return " and ".join(f"“{each}”" for each in symbols)
