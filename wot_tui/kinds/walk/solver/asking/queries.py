"""What can be asked of a walk."""

from dataclasses import dataclass
from enum import Enum, auto

from wot_tui.kinds.walk.solver.words.terms import Tag, Term


class Topic(Enum):
    DIRECTION = auto()
    DISTANCE = auto()
    BLOCKS = auto()
    """The distance along the grid."""
    ALONG = auto()
    """ "How far east?" """
    SIDE = auto()
    """ "Is A left or right of B?" """
    WHEREABOUTS = auto()
    IS_AT = auto()
    LIES = auto()
    """ "Is A north of B?" """
    WHAT_LIES = auto()
    """ "What is north of B?" """
    EXTREME = auto()
    """ "Which is the farthest south?" and "Who is in the middle?" """
    AT_HAND = auto()
    """ "Which direction is on her left?" """
    FACING = auto()
    TURN_NEEDED = auto()
    """ "Through what angle must he turn clockwise to face west?" """
    FIRST_FACING = auto()
    IS_FACING = auto()
    TRAVELLED = auto()
    DETOUR = auto()
    """How much longer the walk is than a straight line."""
    WHERE = auto()
    COORDINATES = auto()
    FOUND = auto()
    VISITS = auto()
    FIRST_REVISIT = auto()
    CROSSING = auto()


MEASURED = frozenset(topic for topic in Topic if topic.value <= Topic.LIES.value)
"""Those that are about one place as seen from another."""
ONLY_LEG = 0
"""The move that "Which way did he walk?" is about, if there is just one."""
REFERENTS = (Tag.NAME, Tag.PRONOUN, Tag.ORIGIN, Tag.FINISH, Tag.COUNT, Tag.SAME_PLACE)
WAYS = (Tag.COMPASS, Tag.SIDE, Tag.LEVEL, Tag.PAGE)


@dataclass(frozen=True)
class WalkQuery:
    topic: Topic
    place: Term | None = None
    """None is the walker."""
    origin: Term | None = None
    """None is where the walker started."""
    goal: Term | None = None
    """Where the walk is said to end: "the total distance from X to Z"."""
    ways: tuple[str, ...] = ()
    cues: frozenset[str] = frozenset()
    unit: str | None = None
    leg: int | None = None
    """The number of the one move that it is about. -1 is the last."""
    span: float | None = None
    """The distance in "Which point is 6 m from B?", in `unit`."""
    looks_back: bool = False
    """The origin is the walker, though unnamed: "Which way is the start?"."""


@dataclass(frozen=True)
class Inquiry:
    queries: list[WalkQuery]
    wording: str | None = None
    """ "page" or "compass", if the question shows which it wants."""
    decimals: int | None = None
