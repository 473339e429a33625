"""Joining what a story tells in pieces: "starts walking north. After 5 km…" is one move."""

from dataclasses import replace

from wot_tui.kinds.walk.helpers.grids import compass_name
from wot_tui.kinds.walk.solver.deeds import (
    START,
    Arrival,
    Beeline,
    Deed,
    Facing,
    Goal,
    Happening,
    Motion,
    Setout,
    Shorthand,
    Stride,
    Swivel,
    UnfollowableError,
    Way,
)
from wot_tui.kinds.walk.solver.words.amounts import MEASURES

ONWARD = (None, "forward", "straight")


def settled(happenings: list[Happening]) -> list[Happening]:
    is_measured = any(unit in MEASURES for unit in units_in(happenings))
    result: list[Happening | None] = []
    latest: dict[str | None, int] = {}
    has_moved: set[str | None] = set()
    for each in _with_goals_placed(_with_starts_first(happenings)):
        at = latest.get(each.walker)
        last = result[at] if at is not None else None
        if at is not None and last and _is_lengthless(last.deed):
            if joined := _joined(last, each, is_measured):
                result[at], each = None, joined
            elif _is_bare(last.deed) and _is_only_said(
                last.deed, each.deed, each.walker in has_moved
            ):
                result[at] = None
        if last and isinstance(last.deed, Stride) and not _is_bare(last.deed):
            has_moved.add(each.walker)
        latest[each.walker] = len(result)
        result.append(each)
    for at in latest.values():  # "He is now walking south" goes no further.
        if (last := result[at]) and _is_bare(last.deed) and _is_opening(last.deed):
            result[at] = None
    return [each for each in result if each]


def as_two_wires(happenings: list[Happening]) -> list[Happening]:
    """Two lists of moves that are asked to cross are two walks."""
    lists = {it.deed: it for it in happenings if isinstance(it.deed, Shorthand)}
    deeds = [it.deed for it in happenings]
    starts = {deed.place for deed in deeds if isinstance(deed, Setout)} - {START, 0j}
    is_plain = all(isinstance(deed, Shorthand | Setout) for deed in deeds) and len(starts) < 2
    if len(lists) != 2 or not is_plain or any(isinstance(start, complex) for start in starts):
        return happenings
    return [replace(it, walker=f"wire {count}") for count, it in enumerate(lists.values(), 1)]


def with_plain_start(happening: Happening) -> Happening:
    """A lone walker's own start is the start."""
    deed = happening.deed
    if isinstance(deed, Beeline | Arrival) and deed.place == f"{happening.walker}'s start":
        return replace(happening, deed=replace(deed, place=START))
    return happening


def units_in(happenings: list[Happening]) -> list[str | None]:
    lengths = []
    for each in happenings:
        lengths += [each.deed.length] if isinstance(each.deed, Stride) else []
        lengths += [length for length, _ in getattr(each.deed, "lies", ())]
    return [length.unit for length in lengths if length]


def is_fixed(way: Way | None) -> bool:
    """Whether it is the same whichever way the walker faces. Left and right may not be."""
    if isinstance(way, str):
        return way not in ("left", "right") and compass_name(way) is not None
    return way is not None


def _joined(first: Happening, second: Happening, is_measured: bool) -> Happening | None:
    aim, stride = first.deed, second.deed
    if not (isinstance(aim, Stride) and isinstance(stride, Stride) and stride.length):
        return None
    is_restated = stride.way == aim.way and is_fixed(aim.way) and (is_measured or aim.is_opening)
    if aim.is_vague or stride.is_further or not (stride.way in ONWARD or is_restated):
        return None
    whole = replace(aim, way=aim.way or stride.way, length=stride.length)
    return replace(second, deed=whole, words=f"{first.words} … {second.words}")


def _is_only_said(bare: Deed, following: Deed, has_moved: bool) -> bool:
    """ "Goes for a walk" is no move of its own, but "starts walking, and turns left" has one."""
    if isinstance(following, Stride | Facing):
        return not has_moved or _is_opening(bare)
    return not has_moved and not (isinstance(following, Swivel) and _is_opening(bare))


def _is_lengthless(deed: Deed) -> bool:
    return isinstance(deed, Stride) and deed.length is None


def _is_bare(deed: Deed) -> bool:
    return isinstance(deed, Stride) and not (
        deed.length or deed.way or deed.is_vague or deed.has_goal
    )


def _is_opening(deed: Deed) -> bool:
    return isinstance(deed, Stride) and deed.is_opening


def _with_starts_first(happenings: list[Happening]) -> list[Happening]:
    """A start that no move follows is where the whole walk began."""
    last_moves = {
        it.walker: at
        for at, it in enumerate(happenings)
        if isinstance(it.deed, Motion) and not isinstance(it.deed, Facing)
    }

    def is_told_late(at: int) -> bool:
        deed, last_move = happenings[at].deed, last_moves.get(happenings[at].walker)
        if isinstance(deed, Facing) and at:  # "I began at the gate, facing north."
            is_attached = happenings[at].words.lower().startswith("facing")
            return (
                is_attached and isinstance(happenings[at - 1].deed, Setout) and is_told_late(at - 1)
            )
        return (
            isinstance(deed, Setout) and deed.is_first and last_move is not None and last_move < at
        )

    order = sorted(range(len(happenings)), key=lambda at: not is_told_late(at))
    return [happenings[at] for at in order]


def _with_goals_placed(happenings: list[Happening]) -> list[Happening]:
    """A goal that is named beforehand is where the walk ends, unless the story says otherwise."""
    said = [
        (it.walker, it.deed.place) for it in happenings if isinstance(it.deed, Arrival | Setout)
    ]
    named = {place for _, place in said}
    placed: list[Happening] = []
    last: list[Happening] = []
    has_moved: set[str | None] = set()
    for each in happenings:
        is_announced = isinstance(each.deed, Beeline) and each.walker not in has_moved
        if isinstance(each.deed, Goal) or is_announced:
            assert isinstance(each.deed, Goal | Beeline)
            if is_announced:
                each = _announced(each, happenings)
            if isinstance(each.deed, Goal):
                if each.deed.place not in named:
                    last.append(replace(each, deed=Arrival(each.deed.place)))
                continue
        if isinstance(each.deed, Motion) and not _is_bare(each.deed):
            has_moved.add(each.walker)
        placed.append(each)
    if len({each.walker for each in last}) < len(last):
        raise UnfollowableError(last[-1].sentence)
    return [*placed, *last]


def _announced(first: Happening, happenings: list[Happening]) -> Happening:
    """ "Ann walks to school. She goes 3 km north…" names a goal. "Then she goes…" would not."""
    assert isinstance(first.deed, Beeline)
    later = happenings[happenings.index(first) + 1 :]
    following = next((each for each in later if each.walker == first.walker), None)
    if following is None or (
        isinstance(following.deed, Setout) and following.deed.place == first.deed.place
    ):
        return first
    opening = (
        following.sentence.lower().partition(following.words.lower())[0] + following.words.lower()
    )
    goes_on = any(word in opening for word in ("then", "there", "next", "after", "and ", "later"))
    return first if goes_on else replace(first, deed=Goal(first.deed.place))
