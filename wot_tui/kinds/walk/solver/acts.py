"""Reading what one walker does in one clause: its move, and the places that it names."""

from dataclasses import replace

from wot_tui.kinds.walk.solver import moves
from wot_tui.kinds.walk.solver.cast import HOMES, Cast, is_home
from wot_tui.kinds.walk.solver.clauses import Clause
from wot_tui.kinds.walk.solver.deeds import (
    START,
    Aim,
    Arrival,
    Beeline,
    Deed,
    Facing,
    Goal,
    Setout,
    Shorthand,
    Stride,
    Swivel,
)
from wot_tui.kinds.walk.solver.scales import Pace
from wot_tui.kinds.walk.solver.setting import is_scenery
from wot_tui.kinds.walk.solver.words import terms as t
from wot_tui.kinds.walk.solver.words.names import is_proper
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError, Tag, Term, having

_PLACES = (*t.PLACES, Tag.POINT, Tag.PRONOUN, Tag.COUNT)
_STANDING = (Tag.AT, Tag.IN, Tag.NEAR)
_MEANS_OF_TRAVEL = frozenset(
    """car bike bicycle cycle scooter motorcycle motorbike bus train taxi cab auto rickshaw truck
    van jeep boat ship plane horse dog tractor road path route street track trail river stream
    highway moves sequence commands""".split()  # noqa: SIM905
)
_COURSES = _MEANS_OF_TRAVEL | frozenset(
    """course heading steps step move lap detour process instruction instructions order orders
    command""".split()  # noqa: SIM905
)
_RIDING = ("drive", "ride", "fly", "sail", "row", "paddle", "pedal", "walk")
_CONVEYING = ("push", "pull", "drag", "tow", "haul", "lead", "guide", "chase", "wheel", "carry")


_MERE_TALK = frozenset(
    """mistake wrong like long wide far several many few off different usually sometimes nearest
    closest broken rather hardly barely almost last""".split()  # noqa: SIM905
)
"""Words that can change a move, and do no harm in "realises her mistake"."""


def _only_busies(clause: Clause) -> bool:
    is_still = all(verb.tag in (Tag.ERRAND, Tag.STOP) for verb in clause.verbs)
    return bool(clause.verbs) and is_still and not clause.has(*t.DIRECTIONS, Tag.LENGTH)


def _retraces(clause: Clause) -> bool:
    is_back = clause.does(Tag.RETURN) or clause.has(Tag.BACK)
    is_homeward = is_back or (any(map(is_home, clause.parts)) and not clause.has(Tag.LENGTH))
    is_same_route = bool(is_homeward and clause.has(Tag.SAME_ROUTE, Tag.SAME_WAY))
    return is_same_route or any(verb.meaning == "retrace" for verb in clause.verbs)


class Actor:
    """One walker's deeds so far, on which the sense of the next clause depends."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._last: Deed | None = None
        self._last_side: str | None = None
        self._last_length: Term | None = None
        self._sought: Term | None = None
        self._pace = Pace()
        self._has_turned = self._has_named_start = False
        self.has_moved = False

    def deeds_in(self, clause: Clause, *, in_company: bool) -> list[Deed]:
        places = self._with_the_sought(having(clause.parts, *_PLACES), clause)
        parts = self._plain([part for part in clause.parts if part.tag not in _PLACES], clause)
        if _only_busies(clause):
            parts = [it for it in parts if it.tag is not Tag.WORD and it.lower not in _MERE_TALK]
        parts = self._pace.with_lengths(parts, clause)
        if left_over := having(parts, Tag.DANGER, Tag.SIGN, Tag.WORD, Tag.CUE):
            raise NotUnderstoodError(left_over[0].text)
        if clause.does(Tag.FACE):  # "It was facing north at the start" names no place.
            places = [it for it in places if (it.tag, it.link) != (Tag.ORIGIN, Tag.AT)]
        motion = self._motion(clause, parts, places)
        stretch = self._stretch_before(motion, places)
        before, after = self._places(clause, places, motion, in_company)
        deeds = [*stretch, *before, *self._towards(motion, places, after)]
        if _retraces(clause):
            deeds = [self._retraced(deed, clause) for deed in deeds]
        for deed in deeds:
            self._note(deed)
        return deeds

    def _with_the_sought(self, places: list[Term], clause: Clause) -> list[Term]:
        """After "he is looking for his ball", the ball is what he finds in "finds it"."""
        if any(verb.meaning in ("look for", "search") for verb in clause.verbs):
            self._sought = next(iter(having(places, Tag.NAME)), None)
        if self._sought and clause.does(Tag.FIND) and [it.tag for it in places] == [Tag.PRONOUN]:
            return [replace(self._sought, link=None)]
        return places

    def _stretch_before(self, motion: list[Deed], places: list[Term]) -> list[Deed]:
        """In "left at the bank and right at the bakery", some way lies between the turns."""
        is_at_a_landmark = any(it.tag is Tag.NAME and it.link is Tag.AT for it in places)
        turns_again = isinstance(self._last, Swivel) and motion and isinstance(motion[0], Swivel)
        if not (is_at_a_landmark and turns_again):
            return []
        self.has_moved = True
        return [Stride(None, None, is_vague=True)]

    def _note(self, deed: Deed) -> None:
        self._last = deed
        self._has_named_start |= isinstance(deed, Setout | Arrival) and not self.has_moved
        if isinstance(deed, Swivel):
            self._has_turned = True
            self._last_side = deed.side if deed.side in ("left", "right") else self._last_side
        is_a_move = isinstance(deed, Stride) and bool(deed.way or deed.length or deed.is_vague)
        self.has_moved |= is_a_move or isinstance(deed, Shorthand | Beeline)

    def _plain(self, parts: list[Term], clause: Clause) -> list[Term]:
        """With "the same distance" as a length, and without what only sounds like a direction."""
        plain = []
        for part in parts:
            if part.tag is Tag.SAME_LENGTH and self._last_length:
                number = self._last_length.number * float(part.meaning or 1)
                part = replace(self._last_length, number=number)
            self._last_length = part if part.tag is Tag.LENGTH else self._last_length
            is_roughly = part.meaning == "around" and not clause.does(Tag.TURN, Tag.TAKE)
            is_roughly = is_roughly and bool(clause.has(Tag.LENGTH, Tag.NUMBER))
            is_a_time = part.tag is Tag.HOUR and part.link is Tag.AT
            is_across = part.lower in ("over", "under") and bool(clause.has(Tag.NAME))
            if part.meaning == "any" and self.has_moved:
                raise NotUnderstoodError(part.text)
            if not (
                part.meaning == "any"
                or is_roughly
                or is_a_time
                or (is_across and clause.does(Tag.GO))
            ):
                plain.append(part)
        return plain

    def _motion(self, clause: Clause, parts: list[Term], places: list[Term]) -> list[Deed]:
        if shorthand := having(parts, Tag.SHORTHAND):
            if len(shorthand) == len(parts):
                return [Shorthand(each.text) for each in shorthand]
            raise NotUnderstoodError
        if self._is_turn(clause, parts):
            return moves.swivels_in(clause, parts, self._last_side)
        if clause.does(Tag.FACE):
            if not parts and not self.has_moved and all(it.article in ("a", "an") for it in places):
                return []  # "Facing a pole" tells no direction.
            if not parts and places:
                return [Swivel(None)]
            facings = moves.facings_in(clause, parts)
            is_its_result = clause.opener in (None, Tag.AND, Tag.PAUSE) and not clause.subjects
            if facings == [self._last] and isinstance(self._last, Swivel) and is_its_result:
                return []  # "Turns round to face the other way."
            return facings
        if clause.does(Tag.RETURN) and not having(parts, *t.DIRECTIONS):
            parts = [*parts, replace(clause.verbs[0], tag=Tag.BACK, meaning="back", link=None)]
        ways, lengths = having(parts, *t.DIRECTIONS), having(parts, Tag.LENGTH, Tag.NUMBER)
        is_going = clause.does(Tag.GO, Tag.RETURN) or (clause.does(Tag.TAKE) and bool(parts))
        is_going |= bool(lengths) and clause.does(Tag.ARRIVE)  # "Reaches P, 8 m away."
        is_going |= bool(lengths) and any(verb.meaning in _CONVEYING for verb in clause.verbs)
        is_implied = not clause.verbs or clause.does(Tag.START, Tag.LEAVE)
        # A verb that is in no table can only be one of motion if both of these are given.
        is_guessed = (
            clause.does(Tag.WORD) and having(lengths, Tag.LENGTH) and having(ways, Tag.COMPASS)
        )
        if not clause.verbs and not ways and having(lengths, Tag.NUMBER):
            raise NotUnderstoodError(lengths[0].text)
        if is_going or is_guessed or (is_implied and (ways or lengths)):
            return self._strides(clause, parts)
        if clause.does(Tag.BE) and not self.has_moved and [it.tag for it in parts] == [Tag.NUMBER]:
            return []  # An age.
        is_pause = clause.does(Tag.STOP, Tag.ERRAND) or not clause.verbs
        idle = (Tag.DURATION, Tag.VAGUE) if is_pause else ()
        is_back = clause.does(Tag.BE, Tag.ARRIVE) and bool(places)
        if left_over := [
            it.text for it in parts if it.tag not in idle and not (is_back and it.meaning == "back")
        ]:
            raise NotUnderstoodError(" ".join(left_over))
        is_travelling = any(place.link in (Tag.TO, Tag.TOWARDS) for place in places)
        if clause.does(Tag.WORD, Tag.TAKE) and (is_travelling or self._is_unsafe(clause)):
            raise NotUnderstoodError(clause.verbs[0].text)
        return []

    def _is_unsafe(self, clause: Clause) -> bool:
        """Once the walk is under way, an unknown verb could be a move. "Hums a tune" is not."""
        objects = [it for it in clause.parts if it.tag in (Tag.NAME, Tag.PRONOUN) and not it.link]
        is_steering = any(it.lower.split()[-1] in _COURSES for it in objects)
        is_under_way = self.has_moved or isinstance(self._last, Facing | Swivel)
        return is_under_way and (is_steering or not objects or clause.does(Tag.TAKE))

    def _is_turn(self, clause: Clause, parts: list[Term]) -> bool:
        sides, lengths = having(parts, Tag.SIDE), having(parts, Tag.LENGTH, Tag.NUMBER, Tag.VAGUE)
        if clause.does(Tag.TURN):
            return not clause.does(Tag.FACE) or not having(parts, Tag.SIDE, *moves.FIXED_WAYS)
        if clause.does(Tag.FACE, Tag.WORD, Tag.FIND, Tag.BE):
            return False
        if having(parts, Tag.ANGLE) or any(part.meaning == "u-turn" for part in parts):
            return True
        if clause.does(Tag.TAKE) and not clause.does(Tag.GO):
            if any(part.article == "a" for part in having(parts, Tag.NUMBER)):  # "Does a 180."
                return True
            return bool(sides) and (not lengths or sides[0].article == "a")
        is_after_turn = isinstance(self._last, Swivel) and bool(
            having(parts, Tag.SENSE, Tag.AROUND)
        )
        if is_after_turn and not clause.verbs and not having(parts, Tag.LENGTH):
            return True
        return not clause.verbs and not lengths and bool(sides and self._has_turned)

    def _strides(self, clause: Clause, parts: list[Term]) -> list[Deed]:
        strides = moves.strides_in(clause, parts)
        (first, *rest), is_state = strides, clause.does(Tag.BE) and clause.does(Tag.GO)
        if not isinstance(first, Stride) or rest:
            return strides
        if is_state and not first.length and first.way and having(parts, *moves.FIXED_WAYS):
            is_first = bool(clause.has(Tag.AT_FIRST))  # "He is now walking south."
            return [Facing(first.way, True, is_first), replace(first, way=None)]
        return strides

    def _retraced(self, deed: Deed, clause: Clause) -> Deed:
        if isinstance(deed, Beeline):
            is_start = not self._has_named_start and deed.place.split()[-1] in HOMES
            return Beeline(START if is_start else deed.place, is_retraced=True)
        if not isinstance(deed, Stride) or self._is_within(deed):
            return deed
        if deed.length or deed.is_vague or not clause.has(Tag.SAME_ROUTE, Tag.SAME_WAY):
            raise NotUnderstoodError(clause.verbs[-1].text if clause.verbs else "")
        return Beeline(START, is_retraced=True)

    def _is_within(self, stride: Stride) -> bool:
        """Steps are retraced in a straight line only as far as the last corner."""
        last = self._last.length if isinstance(self._last, Stride) else None
        back = stride.length
        return bool(last and back and last.unit == back.unit and back.number <= last.number)

    def _places(
        self, clause: Clause, places: list[Term], motion: list[Deed], in_company: bool
    ) -> tuple[list[Deed], list[str]]:
        """Where the walker is before the clause's move, and the places that are reached by it."""
        before: list[Deed] = []
        after: list[str] = []
        for place in places:
            is_departure = place.link is Tag.FROM or (clause.does(Tag.LEAVE) and not place.link)
            is_departure |= (
                place.link is Tag.OF and bool(motion) and not self._is_part(place, places)
            )
            is_standing = place.link in _STANDING and (
                clause.does(Tag.START) or (place.link is Tag.AT and not clause.does(Tag.GO))
            )
            if clause.does(Tag.FIND, Tag.ARRIVE) and place.link not in (Tag.FROM, Tag.VIA, Tag.OF):
                after += self._named(place) if not after or not place.link else []
            elif is_departure or (is_standing and (clause.does(Tag.START) or not self.has_moved)):
                setouts = self._setout(place, in_company)
                before += [replace(it, is_first=clause.does(Tag.START)) for it in setouts]
            elif place.link is Tag.TO or (not place.link and is_home(place) and motion):
                after += self._named(place)
            elif is_standing or (place.link in _STANDING and self._is_still(clause, place)):
                before += [Arrival(name) for name in self._named(place)]
            elif clause.does(Tag.LEAVE) and place.link is Tag.VIA:
                before += [Goal(name) for name in self._named(place)]
            elif place.tag is Tag.COUNT and not place.link and clause.does(Tag.TAKE, Tag.TURN):
                raise NotUnderstoodError(place.text)  # "Does two spins."
            elif place.tag is Tag.POINT or (motion and self._changes_the_move(place, clause)):
                raise NotUnderstoodError(place.text)
        return before, self._reached(clause, after, before)

    def _changes_the_move(self, place: Term, clause: Clause) -> bool:
        if not place.link:
            self._cast.taken_along.add(place.lower)
            return not self._is_harmless_object(place, clause)
        is_round = place.lower in ("circle", "circles", "loop") or "circular" in place.lower
        return place.link is Tag.BETWEEN or (is_round and not clause.has(Tag.SENSE))

    def _reached(self, clause: Clause, after: list[str], before: list[Deed]) -> list[str]:
        is_purpose = bool(clause.verbs) and clause.verbs[0].link is Tag.TO and not self.has_moved
        if is_purpose:  # "To reach the school, he…"
            before += map(Goal, after)
            return []
        if clause.has(Tag.LENGTH):
            return after
        if after and clause.does(Tag.ARRIVE) and isinstance(self._last, Swivel | Facing):
            before.append(Stride(None, None, is_vague=True))  # "Turns left and reaches Q."
        is_another = isinstance(self._last, Arrival) and clause.does(Tag.ARRIVE)
        if after and is_another and (clause.opener is Tag.THEN or clause.subjects):
            raise NotUnderstoodError
        return after

    def _towards(self, motion: list[Deed], places: list[Term], reached: list[str]) -> list[Deed]:
        arrivals: list[Deed] = [Arrival(name) for name in reached]
        aims = [it for it in places if it.link is Tag.TOWARDS]
        if motion == [Swivel(None)] and places:
            return [self._aim(places)]
        if not (reached or aims) or not motion:
            return [*motion, *arrivals]
        last = motion[-1]
        if not isinstance(last, Stride):
            return motion  # "Turns left into the lane."
        is_steered = last.way or last.is_further or not isinstance(self._last, Stride | Arrival)
        if aims and not (reached or is_steered) and self.has_moved:
            return [self._aim(aims), replace(last, way="forward", is_vague=not last.length)]
        is_bare = not last.length and last.way in (None, "back", "straight") and len(motion) == 1
        if is_bare and not isinstance(self._last, Swivel | Facing):
            if len(reached) == 1:
                return [Beeline(START if self._is_back_home(reached[0], last) else reached[0])]
            raise NotUnderstoodError
        return [*motion[:-1], replace(last, has_goal=True), *arrivals]

    def _aim(self, places: list[Term]) -> Aim:
        names = [name for place in places for name in self._named(place)]
        if len(names) != 1:
            raise NotUnderstoodError
        return Aim(names[0])

    def _is_back_home(self, place: str, stride: Stride) -> bool:
        """A walk that names no start, and then returns home, has started there."""
        is_back = stride.way == "back" and self.has_moved
        return is_back and not self._has_named_start and place.split()[-1] in HOMES

    def _setout(self, place: Term, in_company: bool) -> list[Setout]:
        if place.tag is Tag.POINT:
            x, y = (float(each.replace("−", "-")) for each in place.text.strip("()").split(","))
            return [Setout(complex(x, y))]
        is_shared = place.tag is Tag.SAME_PLACE or (place.tag is Tag.SPOT and in_company)
        is_shared |= place.tag is Tag.COUNT and place.number == 1  # "From one roof."
        if is_shared and not self.has_moved:
            return [Setout(START)]
        is_newcomer = not self.has_moved and bool(self._cast.walkers) and self._last is None
        if place.tag is Tag.HERE and is_newcomer:
            raise NotUnderstoodError(place.text)
        return [Setout(name) for name in self._named(place)]

    def _named(self, place: Term) -> list[str]:
        if place.tag in (Tag.POINT, Tag.PRONOUN):
            raise NotUnderstoodError(place.text)
        if place.tag is Tag.SAME_PLACE:
            return [START]
        if place.tag is Tag.FINISH:
            return []
        return [self._cast.name_of(place)] if place.tag in (Tag.NAME, Tag.ORIGIN) else []

    @staticmethod
    def _is_part(place: Term, places: list[Term]) -> bool:
        """As in "the gate of the park"."""
        return places.index(place) > 0

    @staticmethod
    def _is_still(clause: Clause, place: Term) -> bool:
        is_beside = place.link is Tag.NEAR and not clause.verbs
        if place.link is Tag.IN and place.article in ("a", "an"):  # "In a large garden."
            return False
        return is_beside or (clause.does(Tag.BE, Tag.STOP) and not clause.does(Tag.GO, Tag.FACE))

    @staticmethod
    def _is_harmless_object(place: Term, clause: Clause) -> bool:
        """What goes along with the walker, unlike what is moved or sent."""
        if any(verb.meaning in _CONVEYING for verb in clause.verbs):
            return place.tag is Tag.NAME and not is_proper(place)
        if place.lower == "it" and clause.has(Tag.LENGTH):
            return any(verb.meaning == "follow" for verb in clause.verbs)
        if place.owner and any(verb.meaning in _RIDING for verb in clause.verbs):
            return True
        is_nameless = place.tag in (Tag.HERE, Tag.SAME_PLACE) or is_scenery(place)
        return is_nameless or place.lower.split()[-1] in _MEANS_OF_TRAVEL
