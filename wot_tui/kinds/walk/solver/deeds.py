"""What a story can say, once its words are read."""

from dataclasses import dataclass

Way = str | float
"""A direction's one name, or a compass bearing in degrees."""

START, END = "start", "end"
"""The names by which the helpers know the two ends of a walk."""


@dataclass(frozen=True)
class Length:
    number: float
    unit: str | None
    """ "" for squares and the like, and None for a bare number."""


@dataclass(frozen=True)
class Stride:
    way: Way | None
    length: Length | None
    is_vague: bool = False
    """It goes "some distance"."""
    is_further: bool = False
    """It is said to add to the move before: "another 3 km"."""
    is_own_side: bool = False
    """It goes to "his left", which is not the map's."""
    is_opening: bool = False
    """It only sets off: "starts walking north"."""
    has_goal: bool = False


@dataclass(frozen=True)
class Swivel:
    side: str | None
    """ "left", "right" or "around". None leaves it to the next move: "turns and goes east"."""
    degrees: float = 90


@dataclass(frozen=True)
class Facing:
    way: Way
    is_stated: bool = False
    """It says how the walker stands, and is no turn."""
    is_first: bool = False


@dataclass(frozen=True)
class Setout:
    place: str | complex
    is_first: bool = False
    """It may be told after the walk: "Both started at the gate"."""


@dataclass(frozen=True)
class Arrival:
    place: str


@dataclass(frozen=True)
class Beeline:
    """Going to a place, with no word of which way that is."""

    place: str
    is_retraced: bool = False
    """It goes back along the moves that led from there, and not straight."""


@dataclass(frozen=True)
class Aim:
    """Turning to face a place."""

    place: str


@dataclass(frozen=True)
class Goal:
    """Where the walk will end, said beforehand."""

    place: str


@dataclass(frozen=True)
class Shorthand:
    text: str


@dataclass(frozen=True)
class Relation:
    place: str
    lies: tuple[tuple[Length | None, Way], ...]
    """Empty for the same place."""
    anchor: str


@dataclass(frozen=True)
class Midpoint:
    place: str
    one: str
    other: str


Motion = Stride | Swivel | Facing | Aim | Beeline | Shorthand
Deed = Motion | Setout | Arrival | Goal | Relation | Midpoint


@dataclass(frozen=True)
class Happening:
    deed: Deed
    walker: str | None
    """None for what is said of things, and "" for a walker with no name."""
    words: str
    """Those that it was read from."""
    sentence: str


class IncompleteError(Exception):
    """Its text says what the message leaves out."""


class UnfollowableError(Exception):
    def __init__(self, sentence: str, left_over: str = "") -> None:
        super().__init__(sentence)
        self.sentence, self.left_over = sentence, left_over
