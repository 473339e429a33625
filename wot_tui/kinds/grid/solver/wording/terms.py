"""What the words around a map lay down."""

from dataclasses import dataclass, field
from enum import Enum, auto

from wot_tui.kinds.grid.solver.wording.sentence import Token


class Sought(Enum):
    WAY = auto()
    MOVES = auto()
    ROUTE = auto()
    REGIONS = auto()
    LARGEST = auto()
    SMALLEST = auto()
    AREA = auto()
    PERIMETER = auto()
    REACHABLE = auto()
    UNREACHABLE = auto()
    ENCLOSED_CELLS = auto()
    ENCLOSED_REGIONS = auto()
    TALLY = auto()
    WHERE = auto()
    SYMBOL = auto()
    ROWS = auto()
    COLUMNS = auto()
    END_PLACE = auto()
    END_SYMBOL = auto()
    ARRIVES = auto()
    BUMPS = auto()


ABOUT_A_ROUTE = frozenset({Sought.WAY, Sought.MOVES, Sought.ROUTE})
ABOUT_A_WALK = frozenset({Sought.END_PLACE, Sought.END_SYMBOL, Sought.ARRIVES, Sought.BUMPS})
ABOUT_REGIONS = frozenset({Sought.REGIONS, Sought.LARGEST, Sought.SMALLEST, Sought.PERIMETER})
ABOUT_REGIONS |= {Sought.AREA, Sought.ENCLOSED_CELLS, Sought.ENCLOSED_REGIONS}
WALKABLE = frozenset({"start", "end", "land", "open"})
"""Of the roles. The others are "wall", "obstacle" and "water"."""


@dataclass
class Legend:
    roles: dict[str, str] = field(default_factory=dict)
    """By symbol."""
    names: dict[str, list[str]] = field(default_factory=dict)
    """The symbols that each noun's stem stands for."""
    barred: list[Token] = field(default_factory=list)
    """The symbols and nouns that cannot be walked on."""
    allowed: list[Token] = field(default_factory=list)
    others: str | None = None
    """The role of every symbol that was not named."""


@dataclass
class Mention:
    """A place in the words. `cue` is "start" after "from", "end" after "to", or else empty."""

    token: Token
    cue: str = ""


@dataclass
class Query:
    """What one message asks. A follow-up starts a new one."""

    wanted: list[Sought] = field(default_factory=list)
    subject: list[Token] = field(default_factory=list)
    """What is counted, or what regions are made of."""
    region_role: str = ""
    places: list[Mention] = field(default_factory=list)
    moves: str = ""
    counts_cells: bool = False
    """Whether a route's length is its cells, and not its moves."""
    without_start: bool = False
    if_no_way: str | None = None
    asks_if_cut_off: bool = False
    """Whether "yes" means that there is no way."""
    left_out: list[str] = field(default_factory=list)
    """Symbols that are not to be counted."""
    true_or_false: bool = False
    route_style: str | None = None


@dataclass
class Terms:
    legend: Legend = field(default_factory=Legend)
    query: Query = field(default_factory=Query)
    diagonal: bool | None = None
    first: int | None = None
    """What the first row and column are called."""
    column_first: bool = False
    when_blocked: str | None = None
    """What a blocked move does to a walk: "skip" or "stop"."""
    passed_over: list[str] = field(default_factory=list)
    """The unknown words that were taken to mean nothing."""
    stories: list[str] = field(default_factory=list)
    """The sentences in which a clause was taken for a story."""
    by_symbol: bool = False
    """Whether each symbol makes regions of its own."""
    is_gist: bool = False
    """Whether this is only the likeliest reading of the words."""
