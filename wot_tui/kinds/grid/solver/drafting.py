"""Drawing code that reads like a description of the puzzle."""

from dataclasses import dataclass, field

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.ends import Ends, Location, quoted
from wot_tui.kinds.grid.solver.roles import Roles
from wot_tui.kinds.grid.solver.wording.sentence import UnclearError
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_A_ROUTE, ABOUT_A_WALK, Sought, Terms

_IMPORT = "from wot_tui.whiteboard import Grid\n\n"
_MOST_SYMBOLS_OF_A_MAZE = 5
_CALLS_FOR_REGIONS = (".regions", ".enclosed", ".patches", ".unreachable")


@dataclass
class GridScript:
    walls: list[str] = field(default_factory=list)
    diagonal: bool | None = None
    """None where neighbours do not matter."""
    first: int = 0
    calls: list[str] = field(default_factory=list)

    def code(self, source: str) -> str:
        arguments = [source]
        if self.walls:
            arguments.append(f"walls={_symbols(self.walls)}")
        if self.diagonal is not None:
            arguments.append(f"diagonal={self.diagonal}")
        if self.first:
            arguments.append(f"first={self.first}")
        shown = "".join(f"grid{call}.show()\n" for call in self.calls or [""])
        return f"{_IMPORT}grid = Grid({', '.join(arguments)})\n{shown}"

    def remark(self) -> str:
        if not self.calls:
            return "I will draw the map."
        taken = []
        if self.walls:
            taken.append(f"{' and '.join(f'“{each}”' for each in self.walls)} for walls")
        if self.diagonal is not None:
            taken.append(f"a cell to have {'eight' if self.diagonal else 'four'} neighbours")
        return "I will work it out on the map." + (
            f" I take {', and '.join(taken)}." if taken else ""
        )


class Drafter:
    def __init__(self, terms: Terms, survey: GridSurvey) -> None:
        self._terms, self._survey = terms, survey
        self.roles = Roles(terms, survey)
        self.ends = Ends(terms, survey, self.roles)
        self._script = GridScript(first=self.ends.first)

    def script(self) -> GridScript:
        """Raises `UnclearError` if a role cannot be told."""
        wanted = self._terms.query.wanted
        if self._terms.diagonal and self._survey.fenced:
            raise UnclearError("I do not model diagonal moves where the walls are lines.")
        calls = list(dict.fromkeys(map(self._call, wanted)))
        if len(calls) > 1 and self._terms.query.subject and Sought.TALLY in wanted:
            raise UnclearError("Ask for the count of a symbol on its own, please.")
        if len([call for call in calls if call.startswith(_CALLS_FOR_REGIONS)]) > 1:
            raise UnclearError("Ask about one sort of region at a time, please.")
        self._script.calls = calls
        return self._script

    def _call(self, wanted: Sought) -> str:
        if wanted in ABOUT_A_ROUTE:
            start, end = self.ends.start_and_end()
            self._set_walls(start, end)
            return f".shortest_path({start.code}, {end.code})"
        if wanted in ABOUT_A_WALK:
            return self._walk(wanted)
        match wanted:
            case Sought.REACHABLE:
                return f".regions(at={self._start_of_search().code})"
            case Sought.UNREACHABLE:
                return f".unreachable({self._start_of_search().code})"
            case Sought.SYMBOL:
                return f".at({self._only_place().code})"
            case Sought.AREA:
                return self._regions("regions", f"at={self._only_place().code}")
        places = [each.token for each in self._terms.query.places]
        if wanted is Sought.ENCLOSED_CELLS:  # Every gap leads outside.
            places = [each for each in places if each.tag != "gap" or each.value]
        if places and ABOUT_A_ROUTE.isdisjoint(self._terms.query.wanted):
            raise UnclearError(f"I cannot account for “{places[0].text}”.")
        match wanted:
            case Sought.ROWS | Sought.COLUMNS:
                return ""
            case Sought.TALLY | Sought.WHERE:
                return f".find({_symbols(self._counted())})"
            case Sought.ENCLOSED_CELLS | Sought.ENCLOSED_REGIONS:
                return self._regions("enclosed")
        return self._regions("regions")

    def _set_walls(self, *ends: Location) -> None:
        corners = {'"top-left"', '"bottom-right"'}
        first, last = self._survey.corners
        places = {each.code for each in ends}
        # Nobody starts in a wall, so a corner that is started from shows the floor.
        shows_floor = (places == corners and first == last) or (
            places < corners and first == last == "0"
        )
        floor = first if shows_floor else None
        self._script.walls = self.roles.walls([each.symbol for each in ends if each.symbol], floor)
        self._script.diagonal = bool(self._terms.diagonal)
        self._refuse_stories_of_marks([each.symbol for each in ends])

    def _refuse_stories_of_marks(self, ends: list[str | None]) -> None:
        """Where a third mark has a name, a story may well be its rule."""
        roles = self._terms.legend.roles
        idle = [it for it in self.roles.marks() if roles.get(it) == "" and it not in ends]
        if idle and self._terms.stories:
            raise UnclearError(f"I do not model “{idle[0]}”: “{self._terms.stories[0]}”")

    def _walk(self, wanted: Sought) -> str:
        start = self.ends.start()
        if start.symbol and self._survey.counts[start.symbol] > 1:
            raise UnclearError(f"There is more than one “{start.symbol}” to start from.")
        if wanted is Sought.ARRIVES:
            self.ends.goal()
        if self.roles.were_stated() or len(self._survey.counts) <= _MOST_SYMBOLS_OF_A_MAZE:
            self._set_walls(start)
        else:
            self._script.walls = [each for each in self._survey.counts if each == "#"]
        self._script.diagonal = None
        stops = ", stop_when_blocked=True" if self._terms.when_blocked == "stop" else ""
        return f".follow({start.code}, {quoted(self._terms.query.moves)}{stops})"

    def _start_of_search(self) -> Location:
        start = self.ends.start()
        told = [each.value for each in self._terms.query.subject if each.tag == "noun"]
        if (
            len(told) != len(self._terms.query.subject)
            or not {*told} <= {"open", "land"}
            or len(self.ends.mentioned()) > 1
        ):
            raise UnclearError("I only count all the cells that can be reached.")
        self._set_walls(start)
        return start

    def _only_place(self) -> Location:
        places = list(self.ends.mentioned())
        if len(places) != 1:
            raise UnclearError("I cannot tell which one cell is meant.")
        return places[0]

    def _counted(self) -> list[str]:
        query = self._terms.query
        symbols = [
            each for each in self.roles.meant_by(query.subject) if each not in query.left_out
        ]
        if not symbols:
            raise UnclearError("I cannot tell which symbol to count.")
        if self._survey.fenced and not {*symbols} <= {*self._survey.counts} - {" "}:
            raise UnclearError("I only count the marks in a maze that is drawn with lines.")
        return symbols

    def _regions(self, method: str, *more: str) -> str:
        query = self._terms.query
        self._script.diagonal = bool(self._terms.diagonal)
        symbols = list(self._survey.counts)
        is_patchwork = (
            len(symbols) > 2 and all(map(str.isalnum, symbols)) and not self.roles.were_stated()
        )
        if (
            (self._terms.by_symbol or (is_patchwork and not query.region_role))
            and not query.subject
            and method == "regions"
        ):
            background = self.roles.having("water", "wall", "open")
            self._script.walls = background
            return f".patches({', '.join(more)})"
        if self._survey.fenced:
            return f".{method}({', '.join(more)})"
        if query.subject:
            symbols = self.roles.meant_by(query.subject)
        elif query.region_role:
            symbols = self.roles.of_role(query.region_role, "")
        elif method == "enclosed":
            symbols = self.roles.of_role("open", "")
        elif more:
            symbols = self._region_around()
            return (
                f".patches({', '.join(more)})"
                if not symbols
                else f".regions({_symbols(symbols)}, {more[0]})"
            )
        else:
            symbols = self.roles.usual_regions()
        if method == "enclosed":  # A legend beside the question names the walls too.
            symbols = [
                it for it in symbols if it not in ("#", *self.roles.having("wall"))
            ] or symbols
        strangers = [it for it in symbols if it not in self._survey.counts and not it.isdigit()]
        if strangers:
            raise UnclearError(f"I find no “{strangers[0]}” on the map.")
        is_floor = query.region_role == "open" or any(
            each.value == "open" for each in query.subject if each.tag == "noun"
        )
        if is_floor:
            symbols = [*symbols, *(each for each in self.roles.marks() if each not in symbols)]
        return f".{method}({', '.join([_symbols(symbols), *more])})"

    def _region_around(self) -> list[str]:
        """A mark stands on the floor. Any other cell's region is of its own symbol."""
        mark = self._only_place().symbol
        if mark is None:
            return []
        walls = self.roles.walls([mark])
        return [each for each in self._survey.counts if each not in walls]


def _symbols(symbols: list[str]) -> str:
    return quoted(symbols[0]) if len(symbols) == 1 else f"[{', '.join(map(quoted, symbols))}]"
