"""A figure of lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from wot_tui.kinds.figure.helpers import pictures, takes
from wot_tui.kinds.figure.helpers.geometry.edges import Edge, cross, edges_through
from wot_tui.kinds.figure.helpers.geometry.measuring import measured
from wot_tui.kinds.figure.helpers.notations import (
    gcode,
    logo,
    logo_machine,
    moves,
    pen,
    points,
    svg,
)
from wot_tui.kinds.figure.helpers.notations.finding import NotationError, body_of, required
from wot_tui.kinds.figure.helpers.survey import FigureSurvey, Pair, Take, point_text
from wot_tui.kinds.figure.helpers.trail import PenTrail

HEADINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
WAYS_UP = {True: "with y pointing down", False: "with y pointing up"}
_QUARTER_TURNS = {"turned on its side": -1j, "turned on its other side": 1j}
_OVERSHOOT = 0.25
_MOST_SOLIDS = 400
_MOST_EDGES_OF_LETTERING = 5000


@dataclass(frozen=True)
class Sketch:
    """Each `from_` takes the data, or a whole message that holds it."""

    edges: list[Edge]
    conventions: list[str] = field(default_factory=list)
    y_down: bool | None = False
    """None if the data does not say."""
    trail: PenTrail | None = None
    unit: str | None = None
    separate_lines: bool = False
    solids: list[list[Edge]] = field(default_factory=list)

    @classmethod
    def from_logo(cls, text: str, *, facing: str = "north", start: Pair = (0, 0)) -> Self:
        found = logo.find(body_of(text))
        return cls._by_turtle(found.data if found else text, facing, start)

    @classmethod
    def from_pen(cls, text: str, *, facing: str = "north", start: Pair = (0, 0)) -> Self:
        """A program in plain words: "forward 100, right 120"."""
        program = required(pen.find(body_of(text)), "pen program")
        in_logo = pen.as_logo(program)
        sketch = cls._by_turtle(in_logo, facing, start)
        if "rt" in in_logo.split():
            sketch.conventions.append("A turn that names no side is taken to be clockwise.")
        return replace(sketch, unit=next(iter(pen.units(program) & {"cm", "mm"}), None))

    @classmethod
    def from_moves(cls, text: str) -> Self:
        """A program with no turns: "up 6, right 4"."""
        trail = moves.followed(required(moves.find(body_of(text)), "list of moves"))
        told = "It starts at (0, 0). Right is east, which is x, and up is north, which is y."
        return cls(trail.edges, [told], trail=trail)

    @classmethod
    def _by_turtle(cls, program: str, facing: str, start: Pair) -> Self:
        turtle = PenTrail(complex(*start), HEADINGS[facing])
        logo_machine.run(logo.parse(program), turtle)
        told = (
            f"The turtle starts at {point_text(start)}, facing {facing}; x runs east and y north, "
            "and turns are in degrees."
        )
        return cls(turtle.edges, [told], trail=turtle)

    @classmethod
    def from_gcode(cls, text: str) -> Self:
        path = gcode.toolpath(required(gcode.find(body_of(text)), "G-code"))
        told = [f"It is seen from above, starting at (0, 0). {path.rule}"]
        return cls(path.trail.edges, told, trail=path.trail, unit=path.unit)

    @classmethod
    def from_svg(cls, text: str) -> Self:
        found = svg.picture(required(svg.find(body_of(text)), "SVG"))
        told = ["In SVG, y points down."]
        return cls(found.trail.edges, told, True, found.trail, solids=found.solids)

    @classmethod
    def from_segments(cls, text: str, *, y_down: bool | None = None, by_line: bool = False) -> Self:
        """Points that are joined by "to" or an arrow, or grouped, or else go in pairs.

        With `by_line`, each line of the text is one stroke.
        """
        body = body_of(text)
        if not (lines := points.strokes_by_line(body) if by_line else points.strokes(body)):
            ends = points.cloud(body)
            if len(ends) % 2:
                raise NotationError("A segment needs two ends, and one point is left over.")
            lines = ends.reshape(-1, 2).tolist()
        edges = [edge for line in lines for edge in edges_through(line)]
        return cls(edges, y_down=y_down, separate_lines=len(edges) == len(lines))

    @classmethod
    def from_lines(cls, *lines: Iterable[Sequence[float]], y_down: bool = False) -> Self:
        """Each line is a list of (x, y)."""
        edges = [edge for line in lines for edge in edges_through(complex(*p) for p in line)]
        return cls(edges, y_down=y_down)

    def extended(self) -> Self:
        """Two straight lines, each drawn on past the point where they meet, if they do."""
        if [len(edge) for edge in self.edges] != [2, 2]:
            raise NotationError("I can extend only two straight lines.")
        (a, b), (c, d) = self.edges
        if not cross(b - a, d - c):
            return self
        edges: list[Edge] = []
        for start, way, other, other_way in ((a, b - a, c, d - c), (c, d - c, a, b - a)):
            share = cross(other - start, other_way) / cross(way, other_way)
            edges.append(
                (start + way * min(share - _OVERSHOOT, 0), start + way * max(share + _OVERSHOOT, 1))
            )
        told = "The lines run on beyond the points that are given."
        return replace(self, edges=edges, conventions=[*self.conventions, told])

    def survey(self) -> FigureSurvey:
        found = (
            measured(self.edges, separate_lines=self.separate_lines)
            if self.edges
            else FigureSurvey()
        )
        return replace(
            found,
            conventions=[*self.conventions, *found.conventions],
            takes=self._takes(),
            unit=self.unit,
            journey=self.trail.journey() if self.trail else None,
        )

    def show(self) -> FigureSurvey:
        if not (self.edges or self.trail):
            raise NotationError("There is nothing to draw.")
        survey, hops = self.survey(), self.trail.hops if self.trail else []
        pictures.sketch_picture(self.edges, hops, survey, y_down=bool(self.y_down)).show()
        survey.report()
        return survey

    def _takes(self) -> list[Take]:
        if not 0 < len(self.edges) <= _MOST_EDGES_OF_LETTERING:
            return []
        ways = [False, True] if self.y_down is None else [self.y_down]
        found = [takes.of_strokes(WAYS_UP[way], self.edges, y_down=way) for way in ways]
        if takes.is_a_column(found[0]):  # As when a program was meant to start facing east.
            for name, turn in _QUARTER_TURNS.items():
                edges = [tuple(point * turn for point in edge) for edge in self.edges]
                found.append(takes.of_strokes(name, edges, y_down=ways[0]))
        if self.solids and len(self.edges) <= 4 * _MOST_SOLIDS:
            found.append(takes.of_solids("with its shapes filled", self.solids, y_down=ways[0]))
        return found
