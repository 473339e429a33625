"""Putting what the helpers found into the form that the question asks for."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from wot_tui.drawing.result import Drawing
from wot_tui.kinds.grid.helpers.facts import (
    GridCell,
    GridRegions,
    GridRoute,
    GridSurvey,
    GridTally,
    GridWalk,
    RowColumn,
)
from wot_tui.kinds.grid.helpers.findings import directions_in
from wot_tui.kinds.grid.helpers.search import DIRECTIONS
from wot_tui.kinds.grid.solver.drafting import Drafter
from wot_tui.kinds.grid.solver.wording.sentence import UnclearError
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_A_ROUTE, ABOUT_A_WALK, Sought, Terms
from wot_tui.replies import Answer
from wot_tui.text.weighing import BY_THE_GIST

_Fact = TypeVar("_Fact")
_NO_WAY = ("no path", "-1", "impossible", "unreachable", "none", "no", "there is no path")
_COMPASS = {"up": "north", "down": "south", "left": "west", "right": "east"}
_ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">"}
_LONGEST_TOLD_ROUTE = 80
_LONGEST_QUOTE, _MOST_QUOTES = 120, 3


class Answerer:
    def __init__(self, terms: Terms, survey: GridSurvey, drawing: Drawing) -> None:
        self._terms, self._query, self._survey, self._drawing = terms, terms.query, survey, drawing
        self._drafter = Drafter(terms, survey)
        self._first = self._drafter.ends.first

    def answer(self) -> Answer:
        """Raises `UnclearError` unless every part of the question has its fact."""
        parts = [self._part(wanted) for wanted in self._query.wanted]
        told = [each.explanation for each in parts]
        if self._terms.is_gist:
            return replace(parts[0], explanation=f"{BY_THE_GIST} {told[0]}", basis="read")
        if words := ", ".join(f"“{each}”" for each in dict.fromkeys(self._terms.passed_over)):
            told.append(f"I passed over {words}, which I do not know.")
        stories = list(dict.fromkeys(self._terms.stories))
        told += [f"I find no rule in “{each[:_LONGEST_QUOTE]}”" for each in stories[:_MOST_QUOTES]]
        explanation = " ".join(dict.fromkeys(told)).strip()
        if len(parts) == 1:
            return replace(parts[0], explanation=explanation)
        return _computed(", ".join(each.text for each in parts), explanation)

    def _fact(self, shape: type[_Fact]) -> _Fact:
        if fact := self._drawing.fact(shape):
            return fact
        self._drafter.script()  # It raises the reason why the draft only showed the map.
        raise UnclearError("The code did not work out what the question asks.")

    def _part(self, wanted: Sought) -> Answer:
        if wanted in ABOUT_A_ROUTE:
            return self._about_route(wanted, self._fact(GridRoute))
        if wanted in ABOUT_A_WALK:
            return self._about_walk(wanted, self._fact(GridWalk))
        match wanted:
            case Sought.ROWS:
                return _computed(self._survey.rows, "")
            case Sought.COLUMNS:
                return _computed(self._survey.columns, "")
            case Sought.TALLY:
                tally = self._fact(GridTally)
                return _computed(tally.count, tally.rules)
            case Sought.WHERE:
                tally = self._fact(GridTally)
                if tally.count != 1 or tally.first is None:
                    raise UnclearError(f"{tally.rules} It is in {tally.count} cells, not in one.")
                return self._place(tally.first, tally.rules)
            case Sought.SYMBOL:
                found = self._fact(GridCell)
                return self._symbol(
                    found.symbol, f"It is at {self._told(found.cell)}. {self._counting()}"
                )
        return self._about_regions(wanted, self._fact(GridRegions))

    def _about_route(self, wanted: Sought, route: GridRoute) -> Answer:
        told = f"From {self._told(route.start)} to {self._told(route.end)}"
        rules = f"{route.rules} {self._counting()}"
        if route.moves is None:
            by_numbers = any(each.token.tag == "spot" for each in self._query.places)
            guessed = not self._drafter.roles.were_stated() or (
                by_numbers and self._terms.first is None
            )
            if route.end_on_wall and guessed:
                raise UnclearError(f"{told}, one end is a wall, so I may have it wrong. {rules}")
            explanation = f"{told} there is no way. {rules}"
            if wanted is Sought.WAY:
                return self._yes_or_no(self._query.asks_if_cut_off, explanation)
            return _computed(self._query.if_no_way or _NO_WAY[0], explanation, *_NO_WAY)
        names = directions_in(route.moves)
        is_short = 0 < len(names) <= _LONGEST_TOLD_ROUTE
        listed = f" ({self._route_styles(route.start, names)['letters']})" if is_short else ""
        explanation = f"{told} takes {len(names)} moves at the fewest{listed}. {rules}"
        if wanted is Sought.WAY:
            return self._yes_or_no(not self._query.asks_if_cut_off, explanation)
        if wanted is Sought.ROUTE:
            styles = self._route_styles(route.start, names)
            text = styles[self._query.route_style or "letters"]
            return _computed(text or "no moves", explanation, *styles.values())
        if self._query.counts_cells and not self._query.without_start:
            return _computed(
                len(names) + 1, f"{explanation} The count is of cells, with both ends."
            )
        return _computed(len(names), explanation)

    def _route_styles(self, start: RowColumn, names: list[str]) -> dict[str, str]:
        def written(form: Callable[[str], str], within: str, between: str) -> str:
            return between.join(within.join(map(form, name.split("-"))) for name in names)

        apart = " " if any("-" in name for name in names) else ""
        cells = [start]
        for name in names:
            cells.append((cells[-1][0] + DIRECTIONS[name][0], cells[-1][1] + DIRECTIONS[name][1]))
        return {
            "letters": written(lambda name: name[0].upper(), "", apart),
            "compass": written(lambda name: _COMPASS[name][0].upper(), "", apart),
            "arrows": written(_ARROWS.__getitem__, "", apart),
            "words": ", ".join(names),
            "compass words": written(_COMPASS.__getitem__, "", ", "),
            "cells": ", ".join(map(self._told, cells)),
        }

    def _about_regions(self, wanted: Sought, regions: GridRegions) -> Answer:
        numbers = {
            Sought.REGIONS: regions.count,
            Sought.ENCLOSED_REGIONS: regions.count,
            Sought.LARGEST: regions.largest,
            Sought.SMALLEST: regions.smallest,
            Sought.PERIMETER: regions.perimeter,
        }
        if wanted is Sought.PERIMETER and regions.count > 1:
            raise UnclearError(f"There are {regions.count} regions, and I measure round only one.")
        if wanted is Sought.REACHABLE and self._query.without_start and regions.cells:
            return _computed(regions.cells - 1, f"{regions.rules} Then I left the start out.")
        counting = self._counting() if wanted is Sought.AREA else ""
        return _computed(numbers.get(wanted, regions.cells), f"{regions.rules} {counting}")

    def _about_walk(self, wanted: Sought, walk: GridWalk) -> Answer:
        told = f"The moves lead from {self._told(walk.start)} to {self._told(walk.end)}."
        explanation = f"{told} Blocked moves: {walk.blocked}. {walk.rules}"
        if walk.blocked and not self._terms.when_blocked:
            raise UnclearError(
                "A move runs into a wall or off the map. Say what happens then, as in “a"
                " blocked move is skipped”."
            )
        if wanted is Sought.END_PLACE:
            return self._place(walk.end, explanation)
        explanation = f"{explanation} {self._counting()}"
        if wanted is Sought.BUMPS:
            return _computed(walk.blocked, explanation)
        if wanted is Sought.END_SYMBOL:
            return self._symbol(walk.symbol, explanation)
        goal = self._drafter.ends.goal()
        if goal in walk.passed and goal != walk.symbol:
            raise UnclearError(f"The moves pass over “{goal}”, but do not end there.")
        return self._yes_or_no(goal == walk.symbol, explanation)

    def _yes_or_no(self, holds: bool, explanation: str) -> Answer:
        plain, logical = ("yes", "true") if holds else ("no", "false")
        return _computed(
            logical if self._query.true_or_false else plain, explanation, plain, logical
        )

    def _symbol(self, symbol: str, explanation: str) -> Answer:
        names = [name for name, symbols in self._terms.legend.names.items() if symbol in symbols]
        role = self._terms.legend.roles.get(symbol, "")
        return _computed(symbol.strip() or "space", explanation, *names, *filter(None, [role]))

    def _place(self, cell: RowColumn, explanation: str) -> Answer:
        row, column = (each + self._first for each in cell)
        text = self._told(cell)
        return _computed(text, f"{explanation} {self._counting()}", f"row {row}, column {column}")

    def _told(self, cell: RowColumn) -> str:
        row, column = (each + self._first for each in cell)
        return f"({column}, {row})" if self._terms.column_first else f"({row}, {column})"

    def _counting(self) -> str:
        order = "(column, row)" if self._terms.column_first else "(row, column)"
        return f"Places are {order}, counted from {self._first} at the top left."


def _computed(value: str | int, explanation: str, *same_as: str) -> Answer:
    return Answer(str(value), explanation.strip(), basis="computed", same_as=same_as)
