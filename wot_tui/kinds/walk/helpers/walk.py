"""A walk on a grid, or in the open."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace

from wot_tui.drawing.facts import hand_back
from wot_tui.kinds.walk.helpers import grids, route
from wot_tui.kinds.walk.helpers.backdrop import edges_near
from wot_tui.kinds.walk.helpers.chart import Chart, Tie, Trail, arrows_between
from wot_tui.kinds.walk.helpers.findings import Contradiction, Separation, WalkEnd, coordinates
from wot_tui.kinds.walk.helpers.footprints import Leg, footprints, visits_of
from wot_tui.kinds.walk.helpers.grids import COMPASS, GRIDS, rounded, sign, toward, with_unit
from wot_tui.kinds.walk.helpers.shorthand import moves_in

_RELATIVE = {"forward": 1, "backward": -1, "back": -1, "sidestep left": 1j, "sidestep right": -1j}
END_OF_MOVE = "the end of move "
NO_NORTH = "Nothing says which way is north."


class Walk(route.Route):
    """Starts at (0, 0). x runs east or right, and y north or up.

    With `facing=None` the first heading is unknown, until `now_facing` gives it away.
    """

    def __init__(
        self,
        grid: str = "square",
        facing: str | float | None = "north",
        unit: str = "",
        name: str = "",
    ) -> None:
        if grid not in GRIDS:
            raise ValueError(f"There is no {grid!r} grid. Choose from {', '.join(GRIDS)}.")
        super().__init__(0j)
        self.grid, self.unit, self.name = grid, unit, name
        self.legs: list[Leg] = []
        self.marks: list[tuple[str, int]] = []
        """Each name that was given to a stop, with the number of that stop."""
        self.wordings: set[str] = set()
        self.oriented = facing is not None
        self.contradiction = ""
        self._heading = 1j if facing in ("north", None) else self._step(facing or 0)
        self._first_heading: complex | None = self._heading
        self._asked: tuple[str, str] | None = None

    @property
    def position(self) -> tuple[float, float]:
        end = rounded(self.stops[-1])
        return end.real, end.imag

    @property
    def is_exact(self) -> bool:
        return all(leg.step is not None and leg.steps is not None for leg in self.legs)

    @property
    def has_diagonals(self) -> bool:
        return any(leg.step and sign(leg.step.real) and sign(leg.step.imag) for leg in self.legs)

    def place(self, name: str, x: float, y: float) -> None:
        self._put(name, complex(x, y))

    def rows(self, *rows: Sequence[str]) -> None:
        """Lay out a map, given as rows from the top, each from the left."""
        for y, row in enumerate(reversed(rows)):
            for x, name in enumerate(row):
                if name:
                    self.place(name, x, y)

    def start_at(self, where: str | float, y: float = 0) -> None:
        """Start at a thing on the map, or at x and y."""
        self.stops = [self._locate(where) if isinstance(where, str) else complex(where, y)]
        self.legs, self.marks = [], []

    def mark(self, name: str) -> None:
        super().mark(name)
        self.marks.append((str(name), len(self.legs)))

    def go(
        self, direction: str | float = "forward", steps: float | None = 1, find: str = ""
    ) -> None:
        """Go in a direction, or on a compass bearing in degrees, and face that way.

        `steps=None` is a distance that is not known.
        """
        if not (isinstance(direction, str) and direction in _RELATIVE):
            self.face(direction)
            direction = "forward"
        self._add(Leg(self._heading * _RELATIVE[direction], steps))
        if find:
            self.mark(find)

    def go_to(self, name: str) -> None:
        """Go straight to a thing, or to "start"."""
        known = name == "start" or any(name in names for names in self.things.values())
        if not (known and self.is_exact):
            self._add(Leg(None, None))
            self.oriented = False
        elif way := rounded(self._point(name) - self.stops[-1]):
            self._heading = way / abs(way)
            self._add(Leg(self._heading, abs(self._point(name) - self.stops[-1])))
        self.marks.append((name, len(self.legs)))

    def retrace_to(self, name: str) -> None:
        """Go back to a thing, or to "start", along the moves that led from there."""
        stops = [stop for mark, stop in [("start", 0), *self.marks] if mark == name]
        if not stops:
            raise ValueError(f"The walk has not been at {name}.")
        for leg in reversed(self.legs[stops[-1] :]):
            self._add(Leg(leg.step and -leg.step, leg.steps))
            self._heading = -leg.step if leg.step else self._heading
        self.marks.append((name, len(self.legs)))

    def follow(self, shorthand: str, *, turning: bool = False) -> None:
        """Follow `R8,U5` or `^>v<`. With `turning`, R and L turn before they walk."""
        if not (moves := moves_in(shorthand)):
            raise ValueError("That is not a list of moves such as R8,U5 or ^>v<.")
        for direction, steps in moves:
            if turning and direction in ("left", "right"):
                self.turn(direction)
                direction = "forward"
            self.go(direction, steps)

    def face(self, direction: str | float) -> None:
        self._heading = self._step(direction)
        if not self.oriented:  # Nothing can tell any more which way the earlier moves went.
            self.legs = [replace(leg, step=None) for leg in self.legs]
            self.oriented, self._first_heading = True, None

    def face_towards(self, name: str) -> None:
        """Turn to face a thing, or "start"."""
        way = self._point(name) - self.stops[-1]
        if not (self.is_exact and rounded(way)):
            raise ValueError(f"Nothing says which way {spoken(name)} is from here.")
        self._heading = way / abs(way)

    def now_facing(self, direction: str | float) -> None:
        """State which way the walker has come to face. That settles an unknown first heading."""
        heading = self._step(direction)
        turn = heading / abs(heading) / (self._heading / abs(self._heading))
        if not self.oriented:
            self.rotate(turn)
        elif rounded(turn) != 1:
            actual = self._name_of(self._heading)
            self.contradiction = f"The walker is said to face {direction}, but faces {actual}."

    def rotate(self, turn: complex) -> None:
        """Swing the whole walk about its start, into its true orientation."""
        start = self.stops[0]
        self.stops = [start + (stop - start) * turn for stop in self.stops]
        self.legs = [replace(leg, step=leg.step and leg.step * turn) for leg in self.legs]
        self.things = {rounded(start + (at - start) * turn): it for at, it in self.things.items()}
        self._heading *= turn
        self._first_heading = self._first_heading and self._first_heading * turn
        self.oriented = True

    def turn(self, side: str, degrees: float = 90) -> None:
        angles = {"left": degrees, "right": -degrees, "around": 180}
        if side not in angles:
            raise ValueError(f"Cannot turn {side!r}. Turn left, right or around.")
        aim = self._heading / abs(self._heading) * toward(angles[side])
        along_grid = (s for s in GRIDS[self.grid].values() if abs(s / abs(s) - aim) < 1e-9)
        self._heading = next(along_grid, aim)

    def measure(self, place: str = "end", origin: str = "start") -> None:
        """Have the map show how one place lies from another."""
        self._asked = place, origin

    def count_visits(self) -> None:
        visits = visits_of(footprints(self.stops[0], self.legs))
        hand_back(visits)
        print(f"Places visited: {visits.places}, of which {visits.revisited_places} again")

    def show(self) -> None:
        super().show()
        if self.contradiction:
            hand_back(Contradiction(self.contradiction))
            print(self.contradiction)
        separation = self._separation(*(self._asked or ("end", "start")))
        hand_back(replace(separation, is_asked=bool(self._asked)))
        if self._asked:
            print(f"Measured: {separation}")

    def end(self) -> WalkEnd:
        is_measured = all(leg.steps is not None for leg in self.legs)
        # A diagonal step on a grid is longer than a straight one.
        travelled = sum(abs((leg.step or 1) * (leg.steps or 0)) for leg in self.legs)
        first = self._first_heading
        end = WalkEnd(
            facing=self._name_of(self._heading) if self.oriented else "",
            first_facing=self._name_of(first) if first and self.oriented else "",
            travelled=travelled if is_measured else None,
            unit=self.unit,
            walker=self.name,
        )
        if not self.is_exact:
            return end
        end = ended(end, self._separation("end", "start"), self.stops[-1])
        return replace(end, found=tuple(self.found))

    def trail(self, stops: list[complex], walker: str = "") -> Trail:
        """Moves of one step each are numbered, and others show their length."""
        captions = ["?" if n.steps is None else with_unit(n.steps, self.unit) for n in self.legs]
        is_counted = all(leg.steps == 1 for leg in self.legs) and self.unit in ("", "step")
        return Trail(stops, arrows_between(stops), () if is_counted else captions, walker)

    def _add(self, leg: Leg) -> None:
        self.legs.append(leg)
        steps = 1 if leg.steps is None else leg.steps
        self.stops.append(self.stops[-1] + (leg.step or 1) * steps)

    def _step(self, direction: str | float) -> complex:
        self.wordings.add(grids.wording_of(direction))
        return grids.step_on(self.grid, direction)

    def _point(self, name: str) -> complex:
        ends = {"start": self.stops[0], "end": self.stops[-1]}
        if (stop := stop_number(name)) in range(len(self.stops)):
            return self.stops[stop]
        return ends[name] if name in ends else self._locate(name)

    def _separation(self, place: str, origin: str) -> Separation:
        away = rounded(self._point(place) - self._point(origin))
        known = Separation(
            spoken(place),
            spoken(origin),
            east=away.real,
            north=away.imag,
            east_sign=sign(away.real),
            north_sign=sign(away.imag),
            unit=self.unit,
            grid=self.grid,
            oriented=self.oriented,
            wordings=tuple(sorted(self.wordings)),
            has_diagonals=self.has_diagonals,
        )
        if self.is_exact:
            return known
        return replace(known, east=None, north=None, east_sign=None, north_sign=None)

    def _name_of(self, heading: complex) -> str:
        named = {rounded(toward(45 * at)): name for at, name in enumerate(COMPASS)}
        named |= {rounded(step): name for name, step in GRIDS[self.grid].items()}
        bearing = (90 - math.degrees(cmath.phase(heading))) % 360
        return named.get(rounded(heading), f"bearing {grids.number(bearing)}")

    def _chart(self) -> Chart:
        asked = None
        if self._asked:
            place, origin = self._asked
            caption = distance_caption(self._separation(place, origin))
            asked = Tie(self._point(origin), self._point(place), caption)
        return Chart(
            [self.trail(self.stops)],
            self.things,
            edges_near(self.grid, self.stops, list(self.things)),
            asked=asked,
            has_compass=self.oriented and "compass" in self.wordings,
            note="" if self.oriented else NO_NORTH,
        )


def ended(end: WalkEnd, from_start: Separation, position: complex | None) -> WalkEnd:
    """With what is known of where the walk ends."""
    distance = from_start.distance
    has_moved = from_start.east_sign or from_start.north_sign
    place = ""
    if position is not None and from_start.oriented:
        place = coordinates((position.real, position.imag))
    return replace(
        end,
        place=place,
        distance="" if distance is None else with_unit(distance, end.unit),
        offset=from_start.offset and f"{from_start.offset} of the start",
        bearing=from_start.bearing or "",
        back_at_start=False if has_moved else None if distance is None else True,
    )


def distance_caption(separation: Separation) -> str:
    distance = separation.distance
    return "" if distance is None else with_unit(distance, separation.unit)


def stop_number(name: str) -> int:
    """The n of "the end of move n", or -1."""
    number = name.removeprefix(END_OF_MOVE)
    return int(number) if name.startswith(END_OF_MOVE) and number.isdecimal() else -1


def spoken(name: str) -> str:
    return f"the {name}" if name in ("start", "end") else name
