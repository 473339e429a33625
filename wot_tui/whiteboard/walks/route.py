"""What every walk has: stops, the things at them, and a map and a report at the end."""

from abc import ABC, abstractmethod

from PIL import Image

from wot_tui.whiteboard.walks.chart import Chart, Line, draw_chart
from wot_tui.whiteboard.walks.grids import rounded

FOUND, ENDS, BACK = "Found there", "Ends at", "Back at the start"
DISTANCE, FACING, BEARING = "Distance from the start", "Facing", "Direction from the start"
NOTHING = "nothing named"
AND_ALSO = " / "


class Route(ABC):
    def __init__(self, start: complex) -> None:
        self.stops = [start]
        self.things: dict[complex, list[str]] = {}

    @property
    def found(self) -> list[str]:
        """What is at the latest stop."""
        return self.things.get(rounded(self.stops[-1]), [])

    def mark(self, name: str) -> None:
        """Name the thing at the latest stop."""
        self._put(name, self.stops[-1])

    def picture(self) -> Image.Image:
        return draw_chart(Chart(self.stops, self._arrows(), self.things, self._backdrop()))

    def show(self) -> None:
        """Draw the map, and print where the walk ends."""
        self.picture().show()
        facts = {FOUND: AND_ALSO.join(self.found) or NOTHING} if self.things else {}
        facts[BACK] = "yes" if rounded(self.stops[-1]) == rounded(self.stops[0]) else "no"
        for name, fact in (facts | self._facts()).items():
            print(f"{name}: {fact}")

    def _put(self, name: str, point: complex) -> None:
        here = self.things.setdefault(rounded(point), [])
        if str(name).lower() not in map(str.lower, here):
            here.append(str(name))

    def _locate(self, name: str) -> complex:
        for point, names in self.things.items():
            if name.lower() in map(str.lower, names):
                return point
        raise ValueError(f"Nothing is called {name!r} on this map.")

    @abstractmethod
    def _arrows(self) -> list[Line]: ...

    @abstractmethod
    def _backdrop(self) -> list[Line]: ...

    @abstractmethod
    def _facts(self) -> dict[str, str]: ...
