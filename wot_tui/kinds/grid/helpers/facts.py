"""What the grid helpers hand back. Rows and columns count from 0, from the top left."""

from dataclasses import dataclass

RowColumn = tuple[int, int]


@dataclass(frozen=True)
class GridSurvey:
    """What can be said of a map before its symbols have roles."""

    rows: int
    columns: int
    counts: dict[str, int]
    corners: tuple[str, str]
    """The symbols at the top left and the bottom right."""
    fenced: bool
    """Whether its walls are lines between the cells."""
    outer_wall: str | None
    """The symbol that runs all round it, but for a few gaps."""
    gaps: tuple[str, ...]
    """The side that each gap in the outer wall is on."""
    first_number: int | None


@dataclass(frozen=True)
class GridRoute:
    start: RowColumn
    end: RowColumn
    moves: str | None
    """A digit a move, which is its place in `DIRECTIONS`. None if there is no way."""
    end_on_wall: bool
    """Whether the start or the end is itself a wall."""
    rules: str


@dataclass(frozen=True)
class GridRegions:
    count: int
    cells: int
    largest: int
    smallest: int
    perimeter: int
    rules: str


@dataclass(frozen=True)
class GridTally:
    count: int
    first: RowColumn | None
    rules: str


@dataclass(frozen=True)
class GridCell:
    cell: RowColumn
    symbol: str


@dataclass(frozen=True)
class GridWalk:
    start: RowColumn
    end: RowColumn
    symbol: str
    """What is at the end."""
    passed: tuple[str, ...]
    """The symbols that it stood on."""
    blocked: int
    """How many moves ran into a wall or the edge."""
    rules: str
