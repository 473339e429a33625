"""What a word or a phrase can be to a walk."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto


class Tag(Enum):
    # Amounts.
    NUMBER = auto()
    LENGTH = auto()
    ANGLE = auto()
    TIMES = auto()
    HOUR = auto()
    DURATION = auto()
    """Its number is in hours."""
    SPEED = auto()
    """Its number is of its unit, in an hour."""
    COUNT = auto()
    """So many things: "two friends"."""
    POINT = auto()
    VAGUE = auto()
    SAME_LENGTH = auto()
    SHORTHAND = auto()
    # Directions.
    COMPASS = auto()
    PAGE = auto()
    """Up, down and the diagonals."""
    LEVEL = auto()
    """Above and below, which say where a thing is and never how it moves."""
    SIDE = auto()
    AHEAD = auto()
    BACK = auto()
    AROUND = auto()
    SENSE = auto()
    BEARING = auto()
    SAME_WAY = auto()
    OPPOSITE = auto()
    SUN = auto()
    SHADOW = auto()
    # Verbs.
    GO = auto()
    TAKE = auto()
    TURN = auto()
    FACE = auto()
    START = auto()
    LEAVE = auto()
    ARRIVE = auto()
    FIND = auto()
    RETURN = auto()
    STOP = auto()
    BE = auto()
    HAVE = auto()
    ERRAND = auto()
    """Doing something that takes nobody anywhere."""
    # Prepositions. Each ends up as the `link` of the term after it.
    TO = auto()
    TOWARDS = auto()
    FROM = auto()
    AT = auto()
    IN = auto()
    NEAR = auto()
    OF = auto()
    RELATIVE = auto()
    VIA = auto()
    BETWEEN = auto()
    # What stands between clauses.
    PAUSE = auto()
    AND = auto()
    THEN = auto()
    AFTER = auto()
    BEFORE = auto()
    WHICH = auto()
    # People and places.
    NAME = auto()
    PRONOUN = auto()
    ARTICLE = auto()
    OWN = auto()
    POSSESSIVE = auto()
    ORIGIN = auto()
    FINISH = auto()
    HERE = auto()
    SAME_PLACE = auto()
    SPOT = auto()
    """A place with no name: "a point"."""
    # Words that qualify.
    NOW = auto()
    AT_FIRST = auto()
    AGAIN = auto()
    SAME_ROUTE = auto()
    FURTHER = auto()
    ALIGNED = auto()
    MIDWAY = auto()
    CLOCK = auto()
    LEG = auto()
    """In a question, one move by its number. -1 is the last."""
    CUE = auto()
    """A word of a question."""
    # The rest.
    FILLER = auto()
    ASIDE = auto()
    """A filler that uses up the preposition before it: "in the morning"."""
    DANGER = auto()
    """After such a word, nothing can be taken at its face value."""
    SIGN = auto()
    WORD = auto()
    """One that is in no table."""


def _between(first: Tag, last: Tag) -> frozenset[Tag]:
    return frozenset(tag for tag in Tag if first.value <= tag.value <= last.value)


AMOUNTS = _between(Tag.NUMBER, Tag.SHORTHAND)
DIRECTIONS = _between(Tag.COMPASS, Tag.SHADOW)
VERBS = _between(Tag.GO, Tag.ERRAND)
PREPOSITIONS = _between(Tag.TO, Tag.BETWEEN)
BREAKS = _between(Tag.PAUSE, Tag.WHICH)
ADVERBS = _between(Tag.NOW, Tag.FURTHER)
ON_THE_MAP = frozenset({Tag.COMPASS, Tag.PAGE, Tag.LEVEL, Tag.SIDE})
PLACES = frozenset({Tag.NAME, Tag.ORIGIN, Tag.FINISH, Tag.HERE, Tag.SAME_PLACE, Tag.SPOT})


@dataclass(frozen=True)
class Term:
    tag: Tag
    text: str
    """As it was written."""
    start: int
    end: int
    meaning: str = ""
    """The one word for all of its spellings. For a length, its unit."""
    number: float = 0
    link: Tag | None = None
    """The preposition before it."""
    owner: str = ""
    """Whose it is: "his" or "Ann"."""
    article: str = ""

    @property
    def lower(self) -> str:
        return self.text.lower()


class NotUnderstoodError(Exception):
    """Its text is the words that are left over, if they can be told."""


def having(terms: Iterable[Term], *tags: Tag) -> list[Term]:
    return [term for term in terms if term.tag in tags]


def tag_at(terms: list[Term], at: int) -> Tag | None:
    return terms[at].tag if 0 <= at < len(terms) else None
