"""Answering how one place lies from another, in the question's own words and unit."""

import math

from wot_tui.kinds.walk.helpers.findings import Separation
from wot_tui.kinds.walk.helpers.grids import COMPASS, GRIDS, compass_name, sign, with_unit
from wot_tui.kinds.walk.solver.asking.queries import Inquiry, Topic, WalkQuery
from wot_tui.kinds.walk.solver.relations import page_name
from wot_tui.kinds.walk.solver.words.amounts import MEASURES
from wot_tui.replies import Answer

SAME_PLACE = (
    "same place",
    "overlap",
    "same position",
    "same point",
    "at the start",
    "starting point",
    "at the starting point",
    "back at the start",
    "back at the starting point",
)
_ARROW_NAMES = {"above": "up", "below": "down"}


class OpenError(Exception):
    """Its text is what the facts do not settle."""


class UnansweredError(Exception):
    def __init__(self, why: str = "", candidates: tuple[str, ...] = ()) -> None:
        super().__init__(why)
        self.candidates = candidates


def computed(text: str, *same_as: str) -> Answer:
    return Answer(text, basis="computed", same_as=tuple(filter(None, same_as)))


def yes_or_no(is_so: bool) -> Answer:
    return computed("Yes", "True") if is_so else computed("No", "False")


def answer(query: WalkQuery, inquiry: Inquiry, away: Separation) -> Answer:
    match query.topic:
        case Topic.DIRECTION:
            way, *others = _direction(query, inquiry, away)
            far = "" if away.distance is None else with_unit(away.distance, away.unit)
            return computed(way, *others, far and f"{far} {way}")
        case Topic.DISTANCE if "hexagon" in away.grid and "beeline" not in query.cues:
            return computed(length(_blocks(query, away), away.unit, query, inquiry))
        case Topic.DISTANCE:
            far = length(_distance(away), away.unit, query, inquiry)
            if away.bearing == "":
                return computed(far, *SAME_PLACE)
            with_way = f"{far} {away.bearing}" if away.bearing else ""
            is_a_vector = "displacement" in query.cues and query.cues.isdisjoint({"far", "many"})
            if is_a_vector and away.bearing in COMPASS[::2] and len(inquiry.queries) == 1:
                return computed(with_way, far)
            return computed(far, with_way)
        case Topic.BLOCKS:
            return computed(length(_blocks(query, away), away.unit, query, inquiry))
        case Topic.ALONG:
            return _along(query, inquiry, away)
        case Topic.SIDE:
            return _side(query, away)
        case Topic.IS_AT:
            if away.east_sign or away.north_sign:
                return yes_or_no(False)
            return yes_or_no(_distance(away) == 0)
        case Topic.LIES:
            return yes_or_no(_lies(query, away))
    way, *others = _direction(query, inquiry, away)
    if not away.distance or away.unit not in MEASURES or away.place != "the end":
        far = "" if away.distance is None else f"{with_unit(away.distance, away.unit)} {way}"
        is_a_walk = away.origin == "the start" and away.offset
        return computed(f"{away.offset} of the start" if is_a_walk else way, way, far, *others)
    return computed(f"{length(away.distance, away.unit, query, inquiry)} {way}", way, away.offset)


def length(value: float, unit: str, query: WalkQuery, inquiry: Inquiry) -> str:
    is_counted = query.unit is not None and query.unit not in MEASURES
    if query.unit in MEASURES and query.unit != unit:
        if unit not in MEASURES:
            raise UnansweredError("The message gives no length in that unit.")
        value, unit = value * MEASURES[unit] / MEASURES[query.unit], query.unit
    elif is_counted and (unit in MEASURES or (unit and query.unit and query.unit != unit)):
        raise UnansweredError("The message gives no length in that unit.")
    return with_unit(value if inquiry.decimals is None else round(value, inquiry.decimals), unit)


def _direction(query: WalkQuery, inquiry: Inquiry, away: Separation) -> list[str]:
    """Its wordings, with the fittest first."""
    if (point := away.bearing) is None:
        raise OpenError("which way that is")
    is_mixed = len(away.wordings) > 1 and "direction" not in query.cues
    is_usual = (
        away.wordings == ("page",)
        or is_mixed
        or ("relation" in query.cues and "page" in away.wordings)
    )
    on_page = inquiry.wording == "page" or (inquiry.wording is None and is_usual)
    if not point:
        return ["overlap", *SAME_PLACE] if on_page else [*SAME_PLACE]
    page = page_name(point)
    others = [page, _ARROW_NAMES.get(page, page)]
    return [*others, point] if on_page else [point, *others]


def _distance(away: Separation) -> float:
    if away.distance is None:
        raise OpenError("how far that is")
    return away.distance


def _blocks(query: WalkQuery, away: Separation) -> float:
    """The fewest steps along the grid."""
    straight = _distance(away)
    east, north = abs(away.east or 0), abs(away.north or 0)
    if "hexagon" in away.grid:
        along, across = (north, east) if away.grid == "hexagon" else (east, north)
        diagonals = across / (math.sqrt(3) / 2)
        return round(diagonals + max(along - diagonals / 2, 0), 6)
    if not (east and north) and away.grid in ("square", "free"):
        return straight
    # Someone who has walked in paces could pace straight back.
    is_on_streets = away.unit != "step" or "blocks" in query.cues
    if (
        away.grid not in ("square", "free")
        or not is_on_streets
        or (away.has_diagonals and "blocks" not in query.cues)
    ):
        raise UnansweredError("Say whether the distance is straight, or in blocks.")
    return east + north


def _along(query: WalkQuery, inquiry: Inquiry, away: Separation) -> Answer:
    steps = [GRIDS["square"][compass_name(way) or ""] for way in query.ways]
    is_across = bool(sign(steps[0].real))
    if any(
        (sign(step.real) and sign(step.imag)) or bool(sign(step.real)) != is_across
        for step in steps
    ):
        raise UnansweredError
    amount = away.east if is_across else away.north
    if amount is None or not away.oriented:
        raise OpenError("how far that is")
    far = length(abs(amount), away.unit, query, inquiry)
    signs = [sign(step.real + step.imag) for step in steps]
    if not amount or signs == [sign(amount)]:
        return computed(far, f"{far} {query.ways[0]}")
    if sign(amount) not in signs:
        raise UnansweredError("It lies the other way.")
    return computed(f"{far} {query.ways[signs.index(sign(amount))]}")


def _side(query: WalkQuery, away: Separation) -> Answer:
    for way in query.ways:
        step = GRIDS["square"][compass_name(way) or ""]
        pairs = (sign(step.real), away.east_sign), (sign(step.imag), away.north_sign)
        if away.oriented and all(known == wanted for wanted, known in pairs if wanted):
            return computed({"up": "above", "down": "below"}.get(way, way), way)
    raise OpenError("which of those it is") if away.bearing is None else UnansweredError


def _lies(query: WalkQuery, away: Separation) -> bool:
    step = GRIDS["square"][point_of(query)]
    pairs = (sign(step.real), away.east_sign), (sign(step.imag), away.north_sign)
    if not away.oriented:
        raise OpenError("which way that is")
    if any(wanted and known is not None and known != wanted for wanted, known in pairs):
        return False
    if any(wanted and known is None for wanted, known in pairs):
        raise OpenError("which way that is")
    # On a page, what is at the lower right is both to the right and below.
    if away.wordings != ("page",) and any(known != wanted for wanted, known in pairs):
        raise UnansweredError("That is partly so: it need not be straight that way.")
    return True


def point_of(query: WalkQuery) -> str:
    if not (point := compass_name(" ".join(query.ways))):
        raise UnansweredError
    return point
