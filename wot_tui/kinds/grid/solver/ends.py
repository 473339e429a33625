"""Where a route starts and ends."""

import json
from dataclasses import dataclass

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.roles import FLOORS, WALLS, Roles
from wot_tui.kinds.grid.solver.wording.sentence import RuleError, Token, UnclearError
from wot_tui.kinds.grid.solver.wording.terms import Mention, Sought, Terms

_USUAL_MARKS = {"start": ("Ss", "@", "A", "P"), "end": ("EeGg", "FT$", "B", "X*")}


@dataclass(frozen=True)
class Location:
    code: str
    """As drawing code gives it."""
    symbol: str | None = None


class Ends:
    def __init__(self, terms: Terms, survey: GridSurvey, roles: Roles) -> None:
        self._terms, self._survey, self._roles = terms, survey, roles
        self.first = self._first_number()

    def mentioned(self) -> dict[Location, str]:
        """Each place in the words, with its cue."""
        found: dict[Location, str] = {}
        mentions = self._terms.query.places
        for mention in mentions:
            is_told_more_exactly = (
                mention.token.tag == "noun"
                and mention.cue
                and any(
                    other.cue == mention.cue and other.token.tag in ("spot", "corner", "gap")
                    for other in mentions
                )
            )
            if not is_told_more_exactly and (place := self._location(mention)):
                if {found.get(place), mention.cue} == {"start", "end"}:
                    raise RuleError("I do not model a route that comes back to a place.")
                found[place] = found.get(place) or mention.cue
        marks = [each for each in found if each.symbol]
        if len(marks) == 2 and len(found) > 2:
            raise UnclearError("The ends are given both by marks and in another way. Give one.")
        return found

    def start_and_end(self) -> tuple[Location, Location]:
        ends = self._by_cue(("start", "end"))
        for cue in ("start", "end"):
            if cue not in ends and (mark := self._usual_mark(cue, list(ends.values()))):
                ends[cue] = mark
        missing = [cue for cue in ("start", "end") if cue not in ends]
        spare = self._spare_marks(list(ends.values()))
        if missing and len(spare) == len(missing):
            has_an_order = len(spare) == 1 or all(each.code[1].isalnum() for each in spare)
            if Sought.ROUTE in self._terms.query.wanted and not has_an_order:
                raise UnclearError("I cannot tell which of the two marks is the start.")
            ends |= dict(zip(missing, spare, strict=True))
        elif missing:
            ends |= self._unmarked(missing)
        return ends["start"], ends["end"]

    def start(self) -> Location:
        found = self._by_cue(("start",)).get("start") or self._usual_mark("start", [])
        spare = self._spare_marks([])
        if not found and len(spare) != 1:
            raise UnclearError(
                "I cannot tell where to start. Name a symbol, or a row and a column."
            )
        return found or spare[0]

    def goal(self) -> str:
        """The symbol that a list of moves may arrive at."""
        told = [place for place, cue in self.mentioned().items() if cue == "end"]
        goal = next(iter(told), None) or self._usual_mark("end", [])
        if len(told) > 1 or not (goal and goal.symbol):
            raise UnclearError("I cannot tell which symbol the moves should arrive at.")
        return goal.symbol

    def _by_cue(self, cues: tuple[str, ...]) -> dict[str, Location]:
        mentioned = self.mentioned()
        ends: dict[str, Location] = {}
        for place in sorted(mentioned, key=lambda each: not self._cue(each, mentioned)):
            cue = self._cue(place, mentioned)
            if cue == "end" and cue not in cues:
                continue
            if cue in ends and not mentioned[place]:
                cue = ""
            cue = cue or next((each for each in cues if each not in ends), "start")
            if cue in ends:
                raise UnclearError("I do not model a route with more than a start and an end.")
            ends[cue] = place
        return ends

    def _cue(self, place: Location, mentioned: dict[Location, str]) -> str:
        role = self._terms.legend.roles.get(place.symbol or "", "")
        if not role and place.symbol in ("E", "G"):
            role = "end"
        taken = role in mentioned.values()
        return mentioned[place] or (role if role in ("start", "end") and not taken else "")

    def _location(self, mention: Mention) -> Location | None:
        token = mention.token
        match token.tag:
            case "spot":
                return Location(repr(self._cell(token)))
            case "corner":
                return Location(quoted(token.value))
            case "gap":
                return self._gap(token)
        symbols = self._roles.named_by(token)
        if not symbols and token.value in ("start", "end"):
            initials = [
                each for each in self._spare_marks([]) if each.symbol == token.text[0].upper()
            ]
            return next(iter(initials), None)
        if len(symbols) != 1 or symbols[0] not in self._survey.counts:
            raise UnclearError(f"I find no single symbol on the map for “{token.text}”.")
        return _marked(symbols[0])

    def _gap(self, token: Token) -> Location | None:
        if "-" in token.value or not token.value:
            return None
        if self._survey.gaps.count(token.value) != 1:
            if self._spare_marks([]):
                return None
            raise UnclearError(f"I find no single gap in the {token.value} wall.")
        return Location(f"grid.gaps({quoted(token.value)})")

    def _cell(self, spot: Token) -> tuple[int, int]:
        row, column = spot.numbers
        if self._terms.column_first and not spot.value:
            row, column = column, row
        if spot.value == "ordinal":
            row, column = row - 1 + self.first, column - 1 + self.first
        if not (
            0 <= row - self.first < self._survey.rows
            and 0 <= column - self.first < self._survey.columns
        ):
            raise UnclearError(f"{spot.text} is off the map, counting from {self.first}.")
        return row, column

    def _first_number(self) -> int:
        """People count rows from 1 in words, and from 0 in brackets."""
        for told in (self._terms.first, self._survey.first_number):
            if told is not None:
                return told
        spots = [each.token for each in self._terms.query.places if each.token.tag == "spot"]
        if any(0 in each.numbers for each in spots):
            return 0
        size = self._survey.rows, self._survey.columns
        from_one = any(each.value in ("words", "ordinal") or each.numbers == size for each in spots)
        return 1 if from_one else 0

    def _usual_mark(self, cue: str, taken: list[Location]) -> Location | None:
        groups = [
            self._roles.having(cue),
            *(
                [each for each in marks if self._is_free_mark(each, often=marks.startswith("E"))]
                for marks in _USUAL_MARKS[cue]
            ),
        ]
        for group in groups:
            found = [
                _marked(each)
                for each in group
                if each in self._survey.counts and _marked(each) not in taken
            ]
            if len(found) > 1:
                raise UnclearError(f"I cannot tell which is the {cue}: {' or '.join(group)}.")
            if found:
                return found[0]
        return None

    def _is_free_mark(self, symbol: str, often: bool = False) -> bool:
        count = self._survey.counts.get(symbol, 0)
        has_role = self._terms.legend.roles.get(symbol) not in (None, "", "start", "end")
        return not has_role and (count == 1 or (often and count > 1))

    def _spare_marks(self, taken: list[Location]) -> list[Location]:
        marks = (each for each in self._survey.counts if each not in f"{WALLS}{FLOORS}01")
        return [
            _marked(each)
            for each in marks
            if self._is_free_mark(each) and _marked(each) not in taken
        ]

    def _unmarked(self, missing: list[str]) -> dict[str, Location]:
        """Gaps in the outer wall, or else opposite corners."""
        gaps = self._survey.gaps
        walled = self._survey.fenced or self._survey.outer_wall not in (None, *FLOORS, "0")
        tokens = (each.token for each in self._terms.query.places)
        names_a_gap = any(each.tag == "gap" and each.value for each in tokens)
        if walled and gaps and missing == ["end"] and not names_a_gap:
            return {"end": self._way_out()}
        if walled and len(gaps) == 2 and len(missing) == 2:
            return {"start": Location("grid.gaps()[0]"), "end": Location("grid.gaps()[1]")}
        if (
            len(missing) == 2
            and not self._spare_marks([])
            and (not walled or (self._survey.fenced and not gaps))
        ):
            return {"start": Location('"top-left"'), "end": Location('"bottom-right"')}
        raise UnclearError(
            f"I cannot tell where the {' and the '.join(missing)} should be. Name a symbol, or"
            " a row and a column."
        )

    def _way_out(self) -> Location:
        start = self.start().symbol
        if start is None:
            return Location("grid.gaps()")
        return Location(f"grid.gaps(but={quoted(start)})")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _marked(symbol: str) -> Location:
    return Location(quoted(symbol), symbol)
