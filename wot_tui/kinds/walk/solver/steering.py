"""Turning one walker's deeds into calls. What "left" and "back" mean depends on the whole walk."""

from itertools import takewhile

from wot_tui.kinds.walk.helpers.grids import GRIDS, compass_name, wording_of
from wot_tui.kinds.walk.helpers.shorthand import moves_in
from wot_tui.kinds.walk.solver.code import Call
from wot_tui.kinds.walk.solver.deeds import (
    START,
    Aim,
    Arrival,
    Beeline,
    Deed,
    Facing,
    Happening,
    Motion,
    Setout,
    Shorthand,
    Stride,
    Swivel,
    UnfollowableError,
    Way,
)
from wot_tui.kinds.walk.solver.ground import Ground
from wot_tui.kinds.walk.solver.settling import ONWARD, is_fixed
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError

SENSES = ("clockwise", "counterclockwise")
_SIDES = ("left", "right")
_LEAST_PEN_ANGLE = 15
_MOST_MOVES_WRITTEN_OUT = 24


class PenProgramError(UnfollowableError):
    """It has a bare "right 90", which is a turn of a pen and no move."""


class Steering:
    def __init__(self, happenings: list[Happening], ground: Ground) -> None:
        self._ground = ground
        deeds = [each.deed for each in happenings]
        ways = [deed.way for deed in deeds if isinstance(deed, Stride)]
        fixed = [wording_of(way) for way in ways if way is not None and is_fixed(way)]
        self._on_page, self._by_compass = "page" in fixed, "compass" in fixed
        self._turns = any(isinstance(deed, Swivel) for deed in deeds)
        self._faces = any(isinstance(deed, Facing) for deed in deeds)
        self._goes_to_and_fro = bool({"forward", "backward"} & set(ways))
        self._is_someone = any(each.walker for each in happenings)
        is_shown = ground.has_grid or any(isinstance(deed, Arrival) for deed in deeds)
        is_told = (self._is_someone or self._turns) and not is_shown and not self._on_page
        self._steps_are_one = not (ground.is_measured or ground.is_scaled or is_told)
        self.first_way = self._first_way(deeds)
        """None if the walk starts with a turn, or goes ahead."""
        self._is_oriented = self.first_way is not None
        self._last: Happening | None = None
        self._last_way: Way | None = None
        self._has_moved = False
        self._names_here: list[str] = []
        at_first = takewhile(lambda deed: not isinstance(deed, Stride), deeds)
        self._names = {deed.place for deed in at_first if isinstance(deed, Setout | Arrival)}

    def calls_for(self, happening: Happening) -> list[Call]:
        try:
            calls = self._calls(happening)
        except NotUnderstoodError as error:
            raise UnfollowableError(happening.sentence, str(error) or happening.words) from None
        self._last = happening if isinstance(happening.deed, Motion) else self._last
        return calls

    def finish(self) -> None:
        if self._last and self._last.deed == Swivel(None):
            raise UnfollowableError(self._last.sentence, self._last.words)

    def _calls(self, happening: Happening) -> list[Call]:
        deed = happening.deed
        last = self._last.deed if self._last else None
        if last == Swivel(None) and not _says_which_way(deed):
            raise NotUnderstoodError
        if self._ground.grid == "ring" and not isinstance(deed, Stride | Arrival):
            raise NotUnderstoodError
        match deed:
            case Arrival(place):
                return self._arrive(place)
            case Setout(str() as place) if place in self._names_here:
                return []
            case Setout(str() as place) if not self._names_here and place not in self._names:
                return self._arrive(place)
            case Beeline(place, is_retraced):
                if is_retraced and place != START and place not in self._names:
                    raise NotUnderstoodError
                self._moved()
                self._names_here = [place]
                return [Call("retrace_to" if is_retraced else "go_to", (place,))]
            case Aim(place) if place == START or place in self._names:
                return [Call("face_towards", (place,))]
            case Swivel(side, degrees):
                return self._swivel(side, degrees)
            case Facing(way, is_stated):
                return self._face(way, is_stated or self._follows_turn(happening))
            case Stride():
                calls = self._stride(deed, happening)
                self._moved()
                return calls
            case Shorthand(text):
                self._moved()
                return self._shorthand(text)
        raise NotUnderstoodError

    def _first_way(self, deeds: list[Deed]) -> Way | None:
        told_late = [deed for deed in deeds if isinstance(deed, Facing) and deed.is_first]
        for deed in (*told_late[:1], *deeds):
            if isinstance(deed, Shorthand):
                first = (moves_in(deed.text) or [("forward", 0)])[0][0]
                return None if self._ground.letters_turn or first == "forward" else first
            if isinstance(deed, Facing):
                return deed.way
            if isinstance(deed, Stride):
                is_page_side = deed.way in _SIDES and self._side_means(deed) == "page"
                return deed.way if is_fixed(deed.way) or is_page_side else None
            if isinstance(deed, Swivel) and deed.side:
                return None
        return "north"

    def _moved(self) -> None:
        self._has_moved, self._names_here = True, []

    def _arrive(self, place: str) -> list[Call]:
        self._names_here.append(place)
        self._names.add(place)
        return [Call("mark", (place,))]

    def _swivel(self, side: str | None, degrees: float) -> list[Call]:
        has_corners = self._ground.grid not in ("square", "free", "rhombus")
        if has_corners and side in _SIDES and degrees % 60:
            raise NotUnderstoodError
        if side is None:
            return []
        return [Call("turn", (side,) if degrees == 90 or side == "around" else (side, degrees))]

    def _face(self, way: Way, is_stated: bool) -> list[Call]:
        self._check(way)
        is_lost = not self._is_oriented and self._has_moved
        is_news = self._last is not None and (is_stated or is_lost)
        self._is_oriented = True
        return [Call("now_facing" if is_news else "face", (way,))]

    def _follows_turn(self, happening: Happening) -> bool:
        """In "turns left and walks east", east is where the turn has led."""
        last = self._last
        if not last or not isinstance(last.deed, Swivel) or not last.deed.side:
            return False
        is_next = last.sentence == happening.sentence and "then" not in _between(last, happening)
        return is_next or (not self._is_oriented and self._has_moved)

    def _stride(self, stride: Stride, happening: Happening) -> list[Call]:
        steps = self._steps(stride, happening)
        if self._ground.grid == "ring":
            self._last_way = stride.way or self._last_way
            if self._last_way not in SENSES or steps is None or steps % 1:
                raise NotUnderstoodError
            return [Call("go", (self._last_way, steps))]
        before, way = self._aimed(stride, happening)
        self._last_way = stride.way if stride.way in ("back", "opposite") and before else way
        return [*before, Call("go", (way, steps))]

    def _steps(self, stride: Stride, happening: Happening) -> float | None:
        if stride.length is None:
            is_one = self._steps_are_one and not stride.is_vague and stride.way is not None
            return 1 if is_one else None
        is_bare_side = stride.way in _SIDES and stride.length.unit is None
        is_on_a_map = (self._on_page or self._by_compass) and not self._goes_to_and_fro
        if is_bare_side and stride.length.number >= _LEAST_PEN_ANGLE and not is_on_a_map:
            raise PenProgramError(happening.sentence, happening.words)
        return self._ground.in_unit(stride.length, happening.sentence)

    def _aimed(self, stride: Stride, happening: Happening) -> tuple[list[Call], Way]:
        """Any calls that come before the move, and its direction."""
        last = self._last.deed if self._last else None
        has_just_turned = isinstance(last, Swivel | Facing | Aim) and last != Swivel(None)
        way = stride.way
        if way in ONWARD:
            # "Then 3 km to the bank" can be any way, and so can a bare number after a step aside.
            is_unaimed = stride.has_goal and not stride.is_further and last is not None
            is_unaimed |= str(self._last_way).startswith(("sidestep", "backward"))
            if way is None and is_unaimed and not has_just_turned:
                raise NotUnderstoodError
            if way == "forward" and self._last_way in ("up", "down") and not has_just_turned:
                raise NotUnderstoodError  # What dives and climbs does not face that way.
            return [], "forward"
        if way in ("back", "opposite"):
            return self._back(way, last)
        if way == "backward" and stride.is_opening and not stride.length:
            raise NotUnderstoodError  # "Is walking backwards" tells how the next moves are made.
        if way == "backward" or str(way).startswith("sidestep"):
            return [], str(way)
        if way in _SIDES:
            return self._sideways(stride, happening)
        assert way is not None
        self._check(way)
        is_outdoors = self._ground.is_measured and (self._turns or self._by_compass)
        if is_outdoors and way in ("up", "down"):
            raise NotUnderstoodError  # "Turns right and walks 9 m down" may be along a street.
        is_news = self._follows_turn(happening) and wording_of(way) == "compass"
        self._is_oriented = True
        return [Call("now_facing", (way,))] if is_news else [], way

    def _back(self, way: Way, last: Deed | None) -> tuple[list[Call], Way]:
        if isinstance(last, Swivel) and last.side:
            if last.side != "around" and last.degrees != 180:
                raise NotUnderstoodError
            return [], "forward"
        if last is None and way == "opposite":
            raise NotUnderstoodError
        if self._last_way == way == "back":
            return [], "forward"
        is_a_step = way == "back" and (self._goes_to_and_fro or not self._ground.is_measured)
        if is_a_step and last != Swivel(None):
            return [], "backward"
        return [Call("turn", ("around",))], "forward"

    def _sideways(self, stride: Stride, happening: Happening) -> tuple[list[Call], Way]:
        side, means = str(stride.way), self._side_means(stride)
        last = self._last
        if last and last.deed == Swivel(None):
            means = "turn"
        elif last and isinstance(last.deed, Swivel) and last.sentence == happening.sentence:
            raise NotUnderstoodError  # "Turns left and walks to the left": one turn, or two?
        if means == "turn":
            return self._swivel(side, 90), "forward"
        if means == "sidestep":
            return [], f"sidestep {side}"
        is_plain = self._on_page or self._last_way in (None, "north", *_SIDES)
        if not is_plain and self._ground.grid in ("square", "free"):
            raise NotUnderstoodError  # The walker's left, or the map's?
        self._check(side)
        return [], side

    def _side_means(self, stride: Stride) -> str:
        if self._ground.always_faces_forward:
            return "sidestep"
        if self._on_page:
            return "page"
        is_measured = self._ground.is_measured
        if self._goes_to_and_fro and not self._by_compass and not (is_measured and self._turns):
            return "sidestep"
        is_steered = self._turns or self._faces
        is_personal = is_measured or stride.is_own_side or (self._is_someone and self._by_compass)
        if is_personal and (is_steered or self._by_compass or stride.is_own_side):
            return "turn"
        return "sidestep" if is_steered else "page"

    def _shorthand(self, text: str) -> list[Call]:
        moves = moves_in(text)
        if not moves:
            raise NotUnderstoodError(text)
        ways, is_counted = {way for way, _ in moves}, any(map(str.isdigit, text))
        turns = self._ground.letters_turn
        is_lettered = any(map(str.isalpha, text))
        if is_lettered and ways <= {*_SIDES} and not turns and not self._on_page:
            raise NotUnderstoodError(text)  # `R2, L3` could be turns, or moves.
        is_program = bool(ways & {"forward", "backward"})
        if is_program and is_counted and ways - {"forward", "backward"}:
            raise PenProgramError(text)
        if turns and ways - {*_SIDES, "forward", "backward"}:
            raise NotUnderstoodError(text)
        for way in ways - {"forward", "backward"}:
            self._check(way)
        if len(moves) > _MOST_MOVES_WRITTEN_OUT and not is_program:
            return [Call("follow", (text,), {"turning": True} if turns else {})]
        calls = []
        for way, steps in moves:
            if way in _SIDES and (turns or is_program):
                calls.append(Call("turn", (way,)))
                calls += [Call("go", ("forward", steps))] if is_counted else []
            else:
                calls.append(Call("go", (way, steps)))
        return calls

    def _check(self, way: Way) -> None:
        if isinstance(way, str) and compass_name(way) not in GRIDS[self._ground.grid]:
            raise NotUnderstoodError


def _says_which_way(deed: Deed) -> bool:
    if isinstance(deed, Stride):
        return deed.way not in ONWARD
    return isinstance(deed, Facing | Beeline | Arrival)


def _between(first: Happening, second: Happening) -> str:
    after = first.sentence.partition(first.words)[2]
    return after.partition(second.words)[0]
