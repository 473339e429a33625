"""Reading a clause that goes, turns or faces. Every part of it must find a use."""

from dataclasses import replace

from wot_tui.kinds.walk.solver.clauses import Clause
from wot_tui.kinds.walk.solver.deeds import Deed, Facing, Length, Stride, Swivel, Way
from wot_tui.kinds.walk.solver.words.directions import bearing_of
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError, Tag, Term, having

FIXED_WAYS = (Tag.COMPASS, Tag.PAGE, Tag.BEARING)
_WAYS = (*FIXED_WAYS, Tag.SIDE, Tag.SENSE, Tag.AHEAD, Tag.BACK, Tag.SAME_WAY, Tag.OPPOSITE)
_LENGTHS = (Tag.LENGTH, Tag.NUMBER)
_SIDE_OF_SENSE = {"clockwise": "right", "counterclockwise": "left"}
_WAY_OF_VERB = {"retreat": "backward", "back up": "backward", "backtrack": "back"}
_WAY_OF_VERB |= {"retrace": "back"}
_SIDEWAYS_VERBS = ("sidestep", "strafe")
_LEAST_BARE_DEGREES = 15
"""Below this, the 3 of "turn left 3" may be a distance."""


def strides_in(clause: Clause, parts: list[Term]) -> list[Deed]:
    """`parts` are the clause's amounts and directions."""
    ways = _without_restatements(having(parts, *_WAYS))
    lengths = having(parts, *_LENGTHS)
    if times := having(parts, Tag.TIMES):  # "Go up twice", but not "go 3 up twice".
        if lengths or len(times) > 1 or len(ways) != 1:
            raise NotUnderstoodError(times[0].text)
        lengths = [replace(times[0], tag=Tag.LENGTH)]
    spent = (*_WAYS, *_LENGTHS, Tag.TIMES, Tag.VAGUE, *([Tag.DURATION] if lengths else []))
    _refuse_rest(parts, spent)
    sides, points = having(ways, Tag.SIDE), having(ways, Tag.COMPASS)
    if len(sides) == len(points) == len(lengths) == 1 and len(ways) == 2:  # "Left, to the north."
        onward = Stride("forward", _length(lengths[0]))
        return [Swivel(sides[0].meaning), Facing(points[0].meaning, is_stated=True), onward]
    if len(ways) != len(lengths) and (len(lengths) > 1 or (lengths and ways)):
        raise NotUnderstoodError
    verbs = [verb.meaning for verb in clause.verbs]
    plain = Stride(
        next((_WAY_OF_VERB[verb] for verb in verbs if verb in _WAY_OF_VERB), None),
        _length(lengths[0]) if lengths else None,
        is_vague=bool(having(parts, Tag.VAGUE)),
        is_further=bool(clause.has(Tag.FURTHER, Tag.AGAIN)),
        is_opening=clause.does(Tag.START, Tag.BE) or clause.is_gerund,
    )
    if plain.way and any(way.tag is Tag.SIDE for way in ways):
        raise NotUnderstoodError
    if verbs == ["step"]:  # Whoever steps back keeps facing the same way.
        ways = [replace(it, meaning="backward") if it.meaning == "back" else it for it in ways]
    is_sideways = any(verb in _SIDEWAYS_VERBS for verb in verbs)
    strides: list[Deed] = [
        replace(
            plain,
            way=f"sidestep {way.meaning}" if is_sideways and way.tag is Tag.SIDE else way_of(way),
            length=_length(lengths[at]) if lengths else None,
            is_own_side=bool(way.owner),
        )
        for at, way in enumerate(ways)
    ]
    return strides or [plain]


def swivels_in(clause: Clause, parts: list[Term], last_side: str | None) -> list[Deed]:
    """A turn, and any move that it brings: "turns left for 3 km"."""
    sides = [_side(part, last_side) for part in having(parts, Tag.SIDE, Tag.SENSE, Tag.SAME_WAY)]
    is_about = bool(having(parts, Tag.AROUND, Tag.BACK))
    angles = [part.number for part in having(parts, Tag.ANGLE)]
    repeats = [part.number for part in having(parts, Tag.TIMES)]
    for number in having(parts, Tag.NUMBER):
        if number.number >= _LEAST_BARE_DEGREES:
            angles.append(number.number)
        elif clause.does(Tag.TAKE):  # "Takes two right turns."
            repeats.append(number.number)
        else:
            raise NotUnderstoodError(number.text)
    if having(parts, Tag.OPPOSITE):
        is_about = not angles
        sides += [_other(last_side)] if angles else []
    is_more_of_it = clause.has(Tag.AGAIN) or not clause.verbs  # "…clockwise by 45°, then by 90°."
    if not sides and not is_about and is_more_of_it and last_side and angles:
        sides = [last_side]
    aims, lengths = having(parts, *FIXED_WAYS), having(parts, Tag.LENGTH)
    turning = (Tag.SIDE, Tag.SENSE, Tag.SAME_WAY, Tag.OPPOSITE, Tag.AROUND, Tag.BACK, Tag.ANGLE)
    _refuse_rest(parts, (*turning, *FIXED_WAYS, *_LENGTHS, Tag.TIMES))
    if max(map(len, (set(sides), angles, repeats, aims, lengths))) > 1 or (repeats and lengths):
        raise NotUnderstoodError
    if len(having(parts, Tag.SIDE)) > 1 or any(aim.link is Tag.FROM for aim in aims):
        raise NotUnderstoodError
    turns = _swivel(next(iter(sides), None), is_about, angles, repeats)
    facings = [Facing(way_of(aim), is_stated=bool(turns)) for aim in aims]
    onward = [Stride("forward", _length(length)) for length in lengths]
    return [*(turns if turns or facings else [Swivel(None)]), *facings, *onward]


def facings_in(clause: Clause, parts: list[Term]) -> list[Deed]:
    ways, lengths = having(parts, *_WAYS), having(parts, *_LENGTHS)
    _refuse_rest(parts, (*_WAYS, *_LENGTHS))
    if len(ways) != 1 or len(lengths) > (1 if clause.does(Tag.GO) else 0):
        raise NotUnderstoodError
    (way,) = ways
    onward: list[Deed] = [Stride("forward", _length(length)) for length in lengths]
    if way.tag in (Tag.AHEAD, Tag.SAME_WAY):
        return onward
    if way.tag in FIXED_WAYS:
        is_stated = clause.does(Tag.BE, Tag.ARRIVE, Tag.STOP) and not clause.does(Tag.TURN)
        is_stated |= bool(clause.subjects and clause.has(Tag.NOW)) and not clause.does(Tag.TURN)
        is_at_start = any(place.link is Tag.AT for place in clause.has(Tag.ORIGIN))
        is_first = is_at_start or clause.does(Tag.START) or bool(clause.has(Tag.AT_FIRST))
        return [Facing(way_of(way), is_stated, is_first), *onward]
    if way.tag is Tag.SIDE and not (way.owner or clause.does(Tag.TURN)):
        return [Facing(way.meaning), *onward]
    if way.tag is Tag.SENSE:
        raise NotUnderstoodError(way.text)
    return [Swivel(way.meaning if way.tag is Tag.SIDE else "around"), *onward]


def way_of(term: Term) -> Way:
    if term.link is Tag.FROM or term.meaning in ("behind", "each"):
        raise NotUnderstoodError(term.text)
    if term.tag is Tag.BEARING and not term.meaning:
        raise NotUnderstoodError(term.text)
    ways: dict[Tag, Way] = {
        Tag.BEARING: term.number,
        Tag.SAME_WAY: "straight",
        Tag.OPPOSITE: "opposite",
    }
    return ways.get(term.tag, term.meaning)


def _without_restatements(ways: list[Term]) -> list[Term]:
    """ "Back south", "straight to the north" and "from south to north" each give one way."""
    if len(ways) != 2:
        return ways
    first, second = ways
    if first.tag is second.tag is Tag.COMPASS and first.link is Tag.FROM:
        is_opposite = (bearing_of(first.meaning) - bearing_of(second.meaning)) % 360 == 180
        return [second] if is_opposite else ways
    for weak, strong in ((first, second), (second, first)):
        is_ahead = weak.meaning == "straight" or weak.tag is Tag.SAME_WAY
        if is_ahead or (weak.meaning in ("back", "forward") and strong.tag in FIXED_WAYS):
            return [strong]
        if weak.meaning == "back" and strong.tag is Tag.OPPOSITE:
            return [weak]
    return ways


def _swivel(
    side: str | None, is_about: bool, angles: list[float], repeats: list[float]
) -> list[Deed]:
    times = repeats[0] if repeats else 1
    if is_about and angles not in ([], [180]):
        raise NotUnderstoodError
    degrees = 180 if is_about else angles[0] if angles else 90
    if side:
        return [Swivel(side, degrees * times)]
    if degrees % 180 == 0:
        return [Swivel("around") if degrees * times % 360 else Swivel("right", 360)]
    if angles or repeats:
        raise NotUnderstoodError
    return []


def _side(term: Term, last_side: str | None) -> str:
    if term.tag is not Tag.SAME_WAY:
        return _SIDE_OF_SENSE.get(term.meaning, term.meaning)
    if not last_side:
        raise NotUnderstoodError(term.text)
    return last_side


def _other(side: str | None) -> str:
    if not side:
        raise NotUnderstoodError
    return "left" if side == "right" else "right"


def _length(term: Term) -> Length:
    return Length(term.number, term.meaning if term.tag is Tag.LENGTH else None)


def _refuse_rest(parts: list[Term], spent: tuple[Tag, ...]) -> None:
    if left_over := [part.text for part in parts if part.tag not in spent]:
        raise NotUnderstoodError(" ".join(left_over))
