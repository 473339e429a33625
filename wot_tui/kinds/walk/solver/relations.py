"""Reading how things lie to each other: "P is 4 km east of Q", "K is at B's 9 o'clock".

Each thing that is named is a topic, of which something is said, or an anchor, from which that
is measured.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from wot_tui.kinds.walk.helpers.grids import COMPASS, GRIDS, compass_name, sign
from wot_tui.kinds.walk.solver.deeds import Length, Midpoint, Relation, Way
from wot_tui.kinds.walk.solver.words import terms as t
from wot_tui.kinds.walk.solver.words.names import is_proper
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError, Tag, Term, having, tag_at

_WAYS = (*t.ON_THE_MAP, Tag.HOUR, Tag.BEARING, Tag.SAME_PLACE)
_MOVING = (Tag.GO, Tag.TAKE, Tag.TURN, Tag.FACE, Tag.START, Tag.LEAVE, Tag.ARRIVE)
_AMOUNTS = (Tag.LENGTH, Tag.NUMBER, Tag.ANGLE)
_THINGS = (Tag.NAME, Tag.PRONOUN, Tag.ORIGIN, Tag.FINISH)
_ANCHORING = (Tag.OF, Tag.FROM, Tag.TO, Tag.RELATIVE, Tag.NEAR)
_IDLE = (*t.BREAKS, *t.ADVERBS, Tag.BE, Tag.HAVE, Tag.FIND, Tag.STOP, Tag.HERE, Tag.SPOT)
_IDLE += (Tag.ALIGNED, Tag.CLOCK, Tag.COUNT)
_POINTS_BACK = ("it", "its", "him", "his", "her", "their", "them")
_PAGE_NAMES = ("right", "upper-right", "above", "upper-left", "left", "lower-left", "below")
_ON_THE_PAGE = dict(zip(COMPASS, (*_PAGE_NAMES, "lower-right"), strict=True))
_HOURS = 12

Namer = Callable[[Term], str]


@dataclass
class _Saying:
    topics: list[str] = field(default_factory=list)
    anchor: str | None = None
    parts: list[Term] = field(default_factory=list)


def tells_a_relation(terms: list[Term]) -> bool:
    is_still = not having(terms, *_MOVING)
    is_placed = having(terms, *_WAYS, Tag.MIDWAY) or any(it.link is Tag.BETWEEN for it in terms)
    things = len(having(terms, *_THINGS)) + len([it for it in having(terms, *_WAYS) if it.owner])
    return is_still and bool(is_placed or having(terms, Tag.CLOCK)) and things > 1


def without_roll_call(terms: list[Term]) -> list[Term]:
    """Without the opening of "Of the five villages P, Q, R, S and T, P is west of Q"."""
    if not terms or terms[0].tag is not Tag.COUNT or terms[0].link is not Tag.OF:
        return terms
    names = [at for at, term in enumerate(terms) if term.tag is Tag.NAME][: int(terms[0].number)]
    pauses = [at for at, term in enumerate(terms) if term.tag is Tag.PAUSE and names[-1:] < [at]]
    is_idle = pauses and all(it.tag in (*_IDLE, Tag.NAME) for it in terms[: pauses[0]])
    return terms[pauses[0] + 1 :] if is_idle else terms


def relations_in(terms: list[Term], name_of: Namer) -> list[Relation | Midpoint]:
    if having(terms, Tag.MIDWAY) or any(it.link is Tag.BETWEEN for it in having(terms, *_THINGS)):
        return [_midpoint(terms, name_of)]
    reading = _Reading(_plain(terms), name_of)
    sayings: dict[tuple[str, str], list[Term]] = {}
    for saying in reading.sayings:
        for topic in saying.topics if saying.parts else ():
            anchor = saying.anchor or reading.implied_anchor(topic)
            sayings.setdefault((topic, anchor), []).extend(saying.parts)
    for (topic, anchor), parts in list(sayings.items()):  # "A and B are 3 km apart, B to the east."
        if not having(parts, *_WAYS) and having(sayings.get((anchor, topic), []), *_WAYS):
            more = [it for it in sayings.pop((topic, anchor)) if it not in sayings[anchor, topic]]
            sayings[anchor, topic] += more
    pairs = [pair for pair, parts in sayings.items() if having(parts, *_WAYS)]
    unused = set(reading.things) - {name for pair in pairs for name in pair}
    has_bare_amount = any(pair not in pairs and pair[::-1] not in pairs for pair in sayings)
    if unused or has_bare_amount or any(topic == anchor for topic, anchor in pairs):
        raise NotUnderstoodError(" ".join(sorted(unused)))
    return [Relation(topic, _lies(sayings[topic, anchor]), anchor) for topic, anchor in pairs]


class _Reading:
    def __init__(self, terms: list[Term], name_of: Namer) -> None:
        self._terms, self._name_of = terms, name_of
        self.sayings = [_Saying()]
        self.things: list[str] = []
        self._viewpoint: str | None = None
        for at, term in enumerate(terms):
            if term.tag in (*_WAYS, *_AMOUNTS):
                self._take_part(at)
            elif term.tag in _THINGS:
                self._take_thing(at)
            elif term.tag is Tag.WHICH and (anchor := self.sayings[-1].anchor):
                self.sayings.append(_Saying([anchor]))
            elif term.tag is Tag.HAVE and self.sayings[-1].topics:
                self._viewpoint = self.sayings[-1].topics[0]
            elif term.tag is Tag.COUNT and (self.things or having(terms[:at], *_WAYS)):
                raise NotUnderstoodError(term.text)  # "Two doors to the left" is a distance.
            elif term.tag not in _IDLE and not self._is_verb(at):
                raise NotUnderstoodError(term.text)
        if any(saying.parts and not saying.topics for saying in self.sayings):
            raise NotUnderstoodError

    def implied_anchor(self, topic: str) -> str:
        others = [self._viewpoint] if self._viewpoint else set(self.things) - {topic}
        if len(others) != 1:
            raise NotUnderstoodError
        return next(iter(others))

    def _is_verb(self, at: int) -> bool:
        """An unknown word between a topic and its direction can only say that it is there."""
        follows_topic = tag_at(self._terms, at - 1) in (Tag.NAME, Tag.BE)
        is_inflected = self._terms[at].lower.endswith(("s", "ed", "ing"))
        is_first = not self.sayings[-1].parts and tag_at(self._terms, at + 1) not in _THINGS
        return self._terms[at].tag is Tag.WORD and follows_topic and is_inflected and is_first

    def _take_part(self, at: int) -> None:
        term, saying = self._terms[at], self.sayings[-1]
        if saying.anchor and saying.parts and self._has_own_anchor(at):
            self.sayings.append(saying := _Saying([] if self._is_inverted(at) else saying.topics))
        saying.parts.append(term)
        if term.owner and term.owner not in _POINTS_BACK:
            owner = replace(term, tag=Tag.NAME, meaning=term.owner, text=term.owner, owner="")
            saying.anchor = self._named(owner)

    def _take_thing(self, at: int) -> None:
        term, saying = self._terms[at], self.sayings[-1]
        if self._is_anchor(at):
            if term.tag is Tag.PRONOUN and term.lower == "it":
                return
            name = self._named(term)
            if not saying.topics and not saying.parts:
                self._viewpoint = name
            elif saying.anchor in (None, name):
                saying.anchor = name
            else:
                raise NotUnderstoodError(term.text)
        elif term.link in (Tag.IN, Tag.AT) and term.tag is Tag.NAME and not is_proper(term):
            if (
                saying.topics
                and not saying.parts
                and tag_at(self._terms, at + 1) not in (*_WAYS, Tag.BE)
            ):
                raise NotUnderstoodError(
                    term.text
                )  # "On the shelf" is only a setting if more follows.
        elif term.link not in (None, Tag.VIA):
            raise NotUnderstoodError(term.text)
        elif not saying.topics or (not saying.parts and self._is_listed(at)):
            saying.topics = [*saying.topics, self._named(term)]
        else:
            self.sayings.append(_Saying([self._named(term)]))

    def _named(self, term: Term) -> str:
        self.things.append(name := self._name_of(term))
        return name

    def _is_anchor(self, at: int) -> bool:
        term, before = self._terms[at], self._terms[at - 1] if at else None
        is_level_with = term.link is Tag.VIA and tag_at(self._terms, at - 1) is Tag.ALIGNED
        if term.link in _ANCHORING or (is_level_with and len(self.sayings[-1].topics) == 1):
            return True
        # "Above B" and "east B", but not "at the bottom B…".
        follows_way = before is not None and before.tag in t.ON_THE_MAP and not before.article
        return follows_way and not term.link and before is not None and not before.link

    def _is_listed(self, at: int) -> bool:
        joints = (Tag.AND, Tag.PAUSE)
        before = [tag_at(self._terms, at - back) for back in (1, 2, 3)]
        return before[0] in joints and (before[2] if before[1] in joints else before[1]) in _THINGS

    def _next_thing(self, at: int) -> int | None:
        later = range(at + 1, len(self._terms))
        return next((each for each in later if self._terms[each].tag in _THINGS), None)

    def _has_own_anchor(self, at: int) -> bool:
        thing = self._next_thing(at)
        if any(term.owner not in ("", *_POINTS_BACK) for term in self._terms[at:thing]):
            return True
        return thing is not None and self._is_anchor(thing) and self._terms[thing].lower != "it"

    def _is_inverted(self, at: int) -> bool:
        """As in "…and east of B lies C"."""
        anchor = self._next_thing(at)
        after = [tag_at(self._terms, (anchor or 0) + step) for step in (1, 2)]
        return anchor is not None and after[0] in (Tag.BE, Tag.FIND) and after[1] is Tag.NAME


def _plain(terms: list[Term]) -> list[Term]:
    """Without the "right" of "right above", and with the numbers on a clock as hours."""
    is_on_a_clock = bool(having(terms, Tag.CLOCK, Tag.HOUR))
    plain: list[Term] = []
    for at, term in enumerate(terms):
        following = tag_at(terms, at + 1)
        is_adverb = term.lower == "right" and not (term.link or term.article or term.owner)
        if is_adverb and following in (*_WAYS, Tag.LENGTH):
            continue
        if term.lower in ("they", "them", "both") and having(terms[at : at + 3], Tag.ALIGNED):
            continue
        if term.lower == "front" and following is Tag.SIDE:
            term = replace(term, tag=Tag.LEVEL, meaning="up")
        if term.tag is Tag.VAGUE:
            continue
        is_hour = is_on_a_clock and (term.tag is Tag.NUMBER or term.lower.endswith(" position"))
        if is_hour and term.tag in _AMOUNTS:
            term = replace(term, tag=Tag.HOUR)
        is_span = len(plain) > 1 and plain[-2].link is Tag.BETWEEN and plain[-1].tag is Tag.AND
        if term.tag is Tag.HOUR and is_span:
            first = plain[-2].number
            if (term.number - first) % _HOURS != 1:
                raise NotUnderstoodError(term.text)
            plain[-2:] = [replace(plain[-2], number=first + 0.5)]
        else:
            plain.append(term)
    return plain


def _lies(parts: list[Term]) -> tuple[tuple[Length | None, Way], ...]:
    ways = having(parts, *_WAYS)
    lengths = [
        Length(each.number, each.meaning if each.tag is Tag.LENGTH else None)
        for each in having(parts, Tag.LENGTH, Tag.NUMBER)
    ]
    if having(ways, Tag.SAME_PLACE):
        if len(parts) > 1:
            raise NotUnderstoodError
        return ()
    if len(lengths) > 1 and len(lengths) == len(ways) and not having(parts, Tag.ANGLE):
        return tuple(zip(lengths, (_joined([way]) for way in ways), strict=True))
    way = _joined(ways)
    is_diagonal = (compass_name(str(way)) or "north") in COMPASS[1::2]
    if any(each.number != 45 or not is_diagonal for each in having(parts, Tag.ANGLE)):
        raise NotUnderstoodError
    # In "2 km north and west of B", the distance may belong to one direction or to both.
    if len(lengths) > 1 or (lengths and len(ways) > 1 and lengths[0].number != 1):
        raise NotUnderstoodError
    if lengths and lengths[0].unit and ways[0].tag is Tag.HOUR and is_diagonal:
        way = ways[0].number * 360 / _HOURS
    return ((lengths[0] if lengths else None, way),)


def _joined(ways: list[Term]) -> Way:
    """ "Below", "to the left" and "at 7 o'clock" together say lower left."""
    if having(ways, Tag.BEARING):
        if len(ways) > 1 or not ways[0].meaning:
            raise NotUnderstoodError
        return ways[0].number
    steps = [_step(way) for way in ways]
    across = {sign(step.real) for step in steps} - {0}
    up = {sign(step.imag) for step in steps} - {0}
    if len(across) > 1 or len(up) > 1:
        raise NotUnderstoodError
    whole = complex(sum(across), sum(up))
    name = next(name for name, step in GRIDS["square"].items() if abs(step - whole) < 1e-6)
    return name if len(having(ways, Tag.COMPASS)) == len(ways) else _ON_THE_PAGE[name]


def _step(way: Term) -> complex:
    if way.tag is not Tag.HOUR:
        return GRIDS["square"][compass_name(way.meaning) or ""]
    if not 0 < way.number < _HOURS + 1:
        raise NotUnderstoodError(way.text)
    angle = way.number * math.tau / _HOURS
    return complex(math.sin(angle), math.cos(angle))


def _midpoint(terms: list[Term], name_of: Namer) -> Midpoint:
    things = having(terms, *_THINGS)
    plain = (*_THINGS, Tag.BE, Tag.AND, Tag.MIDWAY, Tag.PAUSE, Tag.SPOT)
    is_plain = all(term.tag in plain for term in terms)
    if len(things) != 3 or not is_plain or not having(terms, Tag.MIDWAY) or things[0].link:
        raise NotUnderstoodError
    return Midpoint(*map(name_of, things))


def page_name(point: str) -> str:
    return _ON_THE_PAGE[point]
