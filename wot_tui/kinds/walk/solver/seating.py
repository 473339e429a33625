"""People who sit in a stated order, round a table or in a row."""

import re
from dataclasses import dataclass

from wot_tui.kinds.walk.helpers.findings import SeatOrder
from wot_tui.kinds.walk.helpers.seats import MOST_SEATS
from wot_tui.kinds.walk.solver.code import Call, CodeLine, script
from wot_tui.kinds.walk.solver.words.amounts import NUMBER_WORDS
from wot_tui.kinds.walk.solver.words.terms import Tag, having
from wot_tui.kinds.walk.solver.words.tokens import tokens_of
from wot_tui.replies import Answer, Unsure
from wot_tui.text.question import words_of

_NAME = r"[A-Z]\w{0,30}"
_NAMES = re.compile(rf"\b{_NAME}(?:, ?{_NAME})+(?:,? (?:and|&) {_NAME})?\b")
_ROUND = frozenset({"circle", "circular", "round", "around", "ring"})
_ROW = frozenset({"row", "line", "bench"})
_GRAMMAR = """a an the are is in on at to of from and they all them their each other there with who
    this that was were""".split()  # noqa: SIM905
_SITTING = frozenset(
    "sit sits sitting sat seated seats stand stands standing stood table bench lined".split()  # noqa: SIM905
)
_TOLERATED = frozenset({"each", "same", "equal", "respectively", "long"})
_RESEATING = frozenset(
    """swap swaps exchange exchanges change changes switch switches move moves moved shift shifts
    join joins empty vacant gap gaps some others among alternate""".split()  # noqa: SIM905
)
_ASKING = frozenset(
    """who whom which person people one sits sit sat sitting seated stands stand standing directly
    exactly immediately immediate just s seat seats place places position positions hand side
    direction what name are going moving counting diametrically""".split()  # noqa: SIM905
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_COUNTS = NUMBER_WORDS | {word: at for at, word in enumerate(_ORDINALS, 1)}
_TOPICS = {
    "opposite": {"opposite", "across", "facing", "faces"},
    "beside": {"beside", "next", "adjacent", "neighbours", "neighbors", "either", "both", "sides"},
    "between": {"between"},
    "many": {"how", "many"},
    "middle": {"middle", "centre", "center"},
    "end": {"end", "extreme", "far", "leftmost", "rightmost"},
    "left": {"left", "leftmost"},
    "right": {"right", "rightmost"},
    "clockwise": {"clockwise"},
    "counterclockwise": {"counterclockwise", "anticlockwise"},
}


@dataclass(frozen=True)
class Seating:
    names: list[str]
    shape: str
    facing: str | None

    def code(self) -> str:
        keywords: dict[str, object] = {"facing": self.facing} if self.facing else {}
        seats = CodeLine("seats = ", Call("Seats", (self.names, self.shape), keywords))
        return script("Seats", [seats, CodeLine("seats.", Call("show"))])


def seating_in(statements: list[str], question: str) -> Seating | None:
    text = " ".join(statements)
    lists = {tuple(re.findall(rf"\b{_NAME}", each)) for each in _NAMES.findall(text)}
    if len(lists) != 1:
        return None
    names, words = list(lists.pop()), _words(_NAMES.sub(" ", text))
    said, phrase = set(words), " ".join(words)
    counts = {_count(word) for word in words} - {None}
    tokens = tokens_of(_NAMES.sub(" ", text))
    is_changed = having(tokens, Tag.DANGER, Tag.TURN, Tag.LEAVE, Tag.BETWEEN, Tag.THEN, Tag.START)
    unknown = {token.lower for token in is_changed} - _TOLERATED or said & _RESEATING
    if (
        unknown
        or not said & _SITTING
        or set(names) & set(re.findall(r"\w+", _NAMES.sub(" ", text))) - {"A"}
    ):
        return None
    if counts - {1, len(names)} or not 2 < len(set(names)) == len(names) <= MOST_SEATS:
        return None
    senses = said & {"clockwise", "counterclockwise", "anticlockwise"}
    if len(senses) == 1 and not said & {"left", "right", "north", *_ROW}:
        faces_out = said & {"outward", "outwards", "outside", "away"}
        faces_in = said & {"centre", "center", "middle", "inward", "inwards", "table", "board"}
        order = names if "clockwise" in senses else [names[0], *reversed(names[1:])]
        return Seating(order, "circle", "out" if faces_out else "in" if faces_in else None)
    # With no word of which way round they go, neighbours and opposites are still known.
    is_round = said & _ROUND and not said & {"left", "right", "north", *_ROW}
    if is_round and not senses and "order" in said:
        needs_sense = any(word.endswith("clockwise") for word in _words(question))
        return None if needs_sense else Seating(names, "circle", None)
    is_ordered = "left to right" in phrase or "right to left" in phrase or "order" in said
    is_plain = not senses and not said & _ROUND and words.count("left") == words.count("right") < 2
    if not (is_ordered and is_plain and (said & _ROW or "left" in said)):
        return None
    is_facing_north = "north" in said or not said & {"facing", "face", "faces", "south"}
    order = names[::-1] if "right to left" in phrase else names
    return Seating(order, "row", "north" if is_facing_north else None)


def seat_answer(question: str, order: SeatOrder) -> Answer | Unsure:
    told = f"{'Clockwise' if order.is_round else 'From the left'}: {', '.join(order.names)}."
    written = re.findall(r"\w+", question)
    people = [order.names.index(word) for word in written if word in order.names]
    words = _words(" ".join(word for word in written if word not in order.names))
    topics = {topic for topic, cues in _TOPICS.items() if cues & set(words)}
    counts = [count for word in words if (count := _count(word)) and word != "one"]
    known = _ASKING.union(_GRAMMAR, _ROUND, _ROW, {"table"}, *_TOPICS.values())
    is_understood = all(word in known or _count(word) for word in words) and len(counts) < 2
    seats = _seats(topics, people, next(iter(counts), None), order) if is_understood else None
    if seats is not None and "many" in topics:
        return Answer(str(len(seats)), told, basis="computed")
    if not seats or not all(0 <= seat < len(order.names) for seat in seats):
        return Unsure(f"{told} That does not answer the question.")
    names = [order.names[seat] for seat in seats]
    return Answer(" and ".join(names), told, basis="computed", same_as=(" and ".join(names[::-1]),))


def _seats(
    topics: set[str], people: list[int], count: int | None, order: SeatOrder
) -> list[int] | None:
    size = len(order.names)
    if len(people) == 2 and topics - {"many", "middle", "beside"} == {"between"} and not count:
        low, high = sorted(people)
        inner, outer = list(range(low + 1, high)), [*range(high + 1, size), *range(low)]
        if not order.is_round:
            return None if "beside" in topics and len(inner) > 1 else inner
        # Round a table there are two ways between. Only one seat between is meant plainly.
        singles = [way for way in (inner, outer) if len(way) == 1]
        return singles[0] if len(singles) == 1 and "many" not in topics else None
    if not people and not order.is_round:
        if topics == {"middle"} and size % 2 and not count:
            return [size // 2]
        ends = {"left": (count or 1) - 1, "right": size - (count or 1)}
        sides = topics - {"end"}
        is_plain = len(sides) == 1 and sides <= ends.keys() and ("end" in topics or count)
        return [ends[sides.pop()]] if is_plain else None
    hops = _hops(topics, count, order) if len(people) == 1 else None
    if not hops:
        return None
    seats = [people[0] + hop for hop in hops]
    if order.is_round:
        return sorted(seat % size for seat in seats)
    return [seat for seat in seats if 0 <= seat < size]


def _hops(topics: set[str], count: int | None, order: SeatOrder) -> list[int] | None:
    """How many seats on from one person the answer sits."""
    size = len(order.names)
    if topics == {"beside"} and count in (None, 2):
        return [-1, 1]
    if topics == {"opposite"} and order.is_round and size % 2 == 0 and not count:
        return [size // 2]
    senses: dict[str, int] = {"clockwise": 1, "counterclockwise": -1} if order.is_round else {}
    if order.left_hand:
        senses |= {"left": order.left_hand, "right": -order.left_hand}
    ways = topics - {"beside"}
    return [senses[ways.pop()] * (count or 1)] if len(ways) == 1 and ways <= senses.keys() else None


def _words(text: str) -> list[str]:
    return words_of(re.sub(r"(?i)\b(anti|counter)[- ]", r"\1", text).replace("'s", ""))


def _count(word: str) -> int | None:
    figure = re.fullmatch(r"([0-9]{1,3})(?:st|nd|rd|th)?", word)
    return int(figure[1]) if figure else _COUNTS.get(word)
