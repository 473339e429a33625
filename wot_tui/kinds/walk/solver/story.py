"""A whole message as its setting and what happens in it. No word of it is skipped unseen."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from wot_tui.kinds.walk.helpers.grids import COMPASS, turned
from wot_tui.kinds.walk.solver import relations
from wot_tui.kinds.walk.solver.acts import Actor
from wot_tui.kinds.walk.solver.cast import Cast
from wot_tui.kinds.walk.solver.clauses import Clause, clauses_of
from wot_tui.kinds.walk.solver.deeds import (
    Arrival,
    Deed,
    Facing,
    Happening,
    Motion,
    Stride,
    Swivel,
    UnfollowableError,
)
from wot_tui.kinds.walk.solver.legends import Rules, is_only_framing
from wot_tui.kinds.walk.solver.scales import StepSize, step_size_in
from wot_tui.kinds.walk.solver.setting import Scenery, is_scenery
from wot_tui.kinds.walk.solver.sun import sun_in, with_sun_as_compass
from wot_tui.kinds.walk.solver.words import terms as t
from wot_tui.kinds.walk.solver.words.names import is_proper, terms_of
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError, Tag, Term, having
from wot_tui.kinds.walk.solver.words.tokens import tokens_of
from wot_tui.text.question import words_of

_MOST_TERMS = 2000
"""In one sentence."""
_FORCES = ("route", "road", "path", "trail", "walk", "journey", "wind", "gust", "current", "breeze")
_INTRODUCING = (Tag.NAME, Tag.COUNT, Tag.BE, Tag.FIND, Tag.ALIGNED, Tag.PAUSE, Tag.AND)
_WHOLE_GROUNDS = ("grid", "map", "board", "lattice")


@dataclass
class Story:
    setting: Scenery = field(default_factory=Scenery)
    rules: Rules = field(default_factory=Rules)
    cast: Cast = field(default_factory=Cast)
    happenings: list[Happening] = field(default_factory=list)
    walkers_are_opposed: bool = False
    """They set off "in opposite directions"."""
    has_wires: bool = False
    step_size: StepSize | None = None


def read_story(statements: list[str]) -> Story:
    reader = _StoryReader(statements)
    for sentence in statements:
        if reader.story.step_size and step_size_in(sentence) == reader.story.step_size:
            continue
        try:
            reader.take(sentence)
        except NotUnderstoodError as error:
            raise UnfollowableError(sentence, str(error)) from None
    return reader.story


class _StoryReader:
    def __init__(self, statements: list[str]) -> None:
        self.story = Story()
        self._actors: dict[str, Actor] = {}
        self._sun = sun_in(" ".join(statements))
        lists = [it for each in statements for it in having(tokens_of(each), Tag.SHORTHAND)]
        self.story.has_wires = not {"wire", "wires"}.isdisjoint(words_of(" ".join(statements)))
        self._has_shorthand = len(lists) == 1 or (bool(lists) and self.story.has_wires)
        self._up_is_idle = _only_goes_up_to_places(statements)
        self.story.step_size = next(filter(None, map(step_size_in, statements)), None)
        self._face_to_face: list[str] = []
        self._is_under_way = False
        self._sentence = ""
        self._last_place: Term | None = None

    def take(self, sentence: str) -> None:
        self._sentence = sentence
        self.story.cast.begin_sentence()
        if not self._has_shorthand or self.story.step_size:
            self._take_prose(sentence)
            return
        done = 0
        for shorthand in having(tokens_of(sentence), Tag.SHORTHAND):
            self._take_framing(sentence[done : shorthand.start])
            self._act(Clause(parts=[shorthand]), [])
            done = shorthand.end
        self._take_framing(sentence[done:])

    def _take_framing(self, text: str) -> None:
        """The words around a list of moves, which mostly say what it is."""
        whole = self._sentence
        self._sentence = text
        if is_only_framing(text):
            self.story.rules.letters_turn |= bool(having(tokens_of(text), Tag.TURN))
            self._introduce(text)
        elif not self.story.rules.take_legend(text):
            self._take_prose(text)
        self._sentence = whole

    def _introduce(self, text: str) -> None:
        if {"hex", "hexes", "hexagon", "hexagons", "hexagonal"} & set(words_of(text)):
            self.story.setting.take_shape(text)
        for clause in clauses_of(terms_of(text)):
            if clause.does(Tag.GO, Tag.TAKE, Tag.START) and not self._is_under_way:
                self.story.cast.acting([it for it in clause.subjects if not is_scenery(it)][:1])

    def _take_prose(self, sentence: str) -> None:
        if len(terms := terms_of(sentence)) > _MOST_TERMS:
            raise NotUnderstoodError
        if not self._is_under_way and self._take_layout(sentence):
            return
        if self.story.rules.take(sentence):
            return
        if having(terms, Tag.CLOCK) and terms[0].lower == "if":
            terms = terms[1:]
        if self._up_is_idle:
            terms = [term for term in terms if term.tag is not Tag.PAGE]
        terms = with_sun_as_compass([self._in_steps(term) for term in terms], self._sun)
        if not self._is_under_way:
            terms = relations.without_roll_call(terms)
        if relations.tells_a_relation(terms) and not self._tells_the_start(terms):
            self._relate(terms, sentence)
            if not terms[0].link:
                self.story.cast.place(terms[0])
            return
        if not self._is_under_way and _only_introduces(terms):
            return
        was_scenery = False
        for clause in clauses_of(terms):
            was_scenery = self._take_scenery(clause, was_scenery)
            if not was_scenery:
                self._take_clause(clause)

    def _take_layout(self, sentence: str) -> bool:
        setting, happenings = self.story.setting, self.story.happenings
        things = [each.deed.place for each in happenings if isinstance(each.deed, Arrival)]
        return setting.take_layout(sentence, next(iter(things), None))

    def _in_steps(self, term: Term) -> Term:
        """On a ring of stones, "3 stones" is a length."""
        unit = self.story.setting.ring_unit
        if term.tag is Tag.COUNT and unit in (term.meaning, f"{term.meaning}s"):
            return replace(term, tag=Tag.LENGTH, meaning="")
        if self.story.step_size and term.tag is Tag.SHORTHAND:
            raise NotUnderstoodError(term.text)
        return self.story.step_size.applied(term) if self.story.step_size else term

    def _tells_the_start(self, terms: list[Term]) -> bool:
        """As in "you are at the top of the grid"."""
        grounds = [
            it for it in having(terms, Tag.NAME) if it.link and it.lower.endswith(_WHOLE_GROUNDS)
        ]
        return any(ground.link is Tag.OF for ground in grounds)

    def _take_scenery(self, clause: Clause, follows_scenery: bool) -> bool:
        if self._is_under_way:
            return False
        setting, words = self.story.setting, clause.words_in(self._sentence)
        goes_on = follows_scenery and clause.opener is None and clause.is_gerund
        goes_on |= follows_scenery and clause.opener is None and clause.does(Tag.HAVE)
        goes_on |= follows_scenery and any(part.lower.endswith("tiles") for part in clause.parts)
        if goes_on and not clause.has(*t.DIRECTIONS, Tag.DANGER, Tag.POINT):
            setting.take_shape(words)
            return True
        if not setting.take_scenery(clause, words):
            return False
        starts = [it for it in clause.has(Tag.NAME) if it.link is Tag.AT and not is_scenery(it)]
        actors = [actor for actor in clause.actors if not is_scenery(actor)]
        if clause.does(Tag.START, Tag.GO) and clause.subjects:
            self.story.cast.acting(actors)
        if starts and clause.does(Tag.START):
            self._take_clause(replace(clause, parts=starts))
        return True

    def _take_clause(self, clause: Clause) -> None:
        clause = self._with_the_moved_as_subject(clause)
        actors = clause.actors
        if clause.opener is Tag.WHICH and not clause.subjects and self._last_place:
            actors = [self._last_place] if clause.does(Tag.GO, Tag.TURN, Tag.BE) else actors
        if self._is_relation(clause):
            self._take_relation(clause, actors)
        elif self._is_thing_here(clause):
            self._act(
                replace(clause, verbs=[_as_finding(clause.verbs[0])], parts=clause.subjects), []
            )
        else:
            self._act(clause, actors)
        self._last_place = next(reversed(clause.has(Tag.NAME)), None)

    def _with_the_moved_as_subject(self, clause: Clause) -> Clause:
        """In "the wind swings it 45°" and "her route takes her 2 km south", the object moves."""
        moved = [it for it in clause.has(Tag.PRONOUN) if not it.link]
        forces = [it for it in clause.subjects if it.lower.split()[-1] in _FORCES]
        is_a_force = forces or (not clause.actors and clause.does(Tag.TAKE))
        if not (is_a_force and len(moved) == 1 and clause.does(Tag.TURN, Tag.TAKE, Tag.GO)):
            return clause
        clause.subjects[:] = moved  # The clauses after it share these.
        return replace(clause, parts=[part for part in clause.parts if part not in moved])

    def _act(self, clause: Clause, subjects: list[Term]) -> None:
        cast = self.story.cast
        is_idle = not clause.does(*_ACTIVE) and not clause.has(*t.DIRECTIONS, *t.AMOUNTS)
        if is_idle and not any(map(_is_person, subjects)) and not clause.has(Tag.SAME_PLACE):
            subjects = subjects if clause.has(Tag.NAME) and not self._is_under_way else []
        walkers = cast.acting(subjects, goes_on=self._goes_on(clause))
        if facing := [part for part in clause.parts if part.meaning == "facing"]:
            if len(walkers) != 2 or self._is_under_way or clause.does(Tag.GO, Tag.TURN):
                raise NotUnderstoodError(facing[0].text)
            self._face_to_face = walkers
            clause = replace(clause, parts=[part for part in clause.parts if part not in facing])
        if opposed := [part for part in clause.parts if part.meaning == "each"]:
            if len(walkers) != 2 or self._is_under_way:
                raise NotUnderstoodError(opposed[0].text)
            self.story.walkers_are_opposed = True
            self._face_to_face = walkers if opposed[0].lower == "back to back" else []
            clause = replace(clause, parts=[part for part in clause.parts if part not in opposed])
        words = clause.words_in(self._sentence) if clause.terms else ""
        for walker in walkers:
            actor = self._actors.setdefault(walker, Actor(cast))
            for deed in actor.deeds_in(clause, in_company=len(walkers) > 1):
                self._add(Happening(deed, walker, words, self._sentence), walker, clause)

    def _goes_on(self, clause: Clause) -> bool:
        """Whether it can only be said of someone who is already walking."""
        is_steered = clause.does(Tag.TURN) or bool(clause.has(Tag.SIDE, Tag.AGAIN, Tag.FURTHER))
        return is_steered or clause.opener is Tag.THEN

    def _add(self, happening: Happening, walker: str, clause: Clause) -> None:
        deed, happenings = happening.deed, self.story.happenings
        is_recalled = clause.opener is Tag.AFTER and clause.is_fronted and happenings
        if is_recalled and _repeats(deed, happenings[-1].deed):
            raise NotUnderstoodError  # "He turns left. After turning left…": once, or twice?
        is_bare = isinstance(deed, Stride) and not (deed.way or deed.length or deed.is_vague)
        if isinstance(deed, Motion):
            self.story.cast.enlist(walker)
            self._is_under_way |= not is_bare
        happenings.append(happening)
        if walker in self._face_to_face and isinstance(deed, Motion):
            (other,) = set(self._face_to_face) - {walker}
            self._face_to_face = []
            if not isinstance(deed, Facing) or deed.way not in COMPASS:
                if self.story.walkers_are_opposed:
                    return
                raise NotUnderstoodError
            opposite = Facing(turned(str(deed.way), 4), is_stated=True)
            self._add(replace(happening, deed=opposite, walker=other), other, clause)

    def _is_relation(self, clause: Clause) -> bool:
        anchors = [it for it in clause.parts if it.link in (Tag.OF, Tag.FROM, Tag.RELATIVE)]
        is_anchored = any(it.tag in (*t.PLACES, Tag.PRONOUN) for it in anchors)
        is_still = not clause.does(Tag.GO, Tag.TURN, Tag.FACE, Tag.TAKE, Tag.WORD, Tag.LEAVE)
        ways = clause.has(*t.ON_THE_MAP)
        is_setting_off = clause.does(Tag.START) and not any(it.link is Tag.OF for it in anchors)
        is_a_move = not clause.verbs and not any(it.link is Tag.OF for it in anchors)
        return bool(ways) and is_anchored and is_still and not (is_setting_off or is_a_move)

    def _take_relation(self, clause: Clause, actors: list[Term]) -> None:
        """One that is told in the course of a walk: "B starts 5 km east of A"."""
        first_way = clause.has(*t.ON_THE_MAP, Tag.LENGTH)[0]
        named = [it for it in clause.has(Tag.NAME, Tag.SPOT) if it.start < first_way.start]
        rest = [part for part in clause.parts if part not in named]
        if named:
            self._act(replace(clause, parts=named), actors)
        topics = [replace(it, link=None) for it in having(named, Tag.NAME)]
        if not topics and not clause.verbs:
            if not self._last_place:
                raise NotUnderstoodError
            topics = [self._last_place]
        he = Term(Tag.PRONOUN, "he", 0, 0)
        topics = [replace(it, link=None) for it in topics or actors or [he]]
        if clause.does(Tag.START):
            self.story.cast.acting(actors)
        self._relate([*topics, replace(he, tag=Tag.BE), *rest], clause.words_in(self._sentence))

    def _relate(self, terms: list[Term], words: str) -> None:
        for relation in relations.relations_in(terms, self.story.cast.name_of):
            self.story.happenings.append(Happening(relation, None, words, self._sentence))

    def _is_thing_here(self, clause: Clause) -> bool:
        """As in "…, where a hut stands", "…: a well" and "a lamp is here"."""
        is_thing = len(clause.subjects) == 1 and clause.subjects[0].article in ("a", "an", "the")
        is_here = clause.opener is Tag.WHICH or bool(clause.has(Tag.HERE))
        only_stands = all(verb.tag is Tag.BE for verb in clause.verbs) and bool(clause.verbs)
        if is_thing and not clause.verbs and not clause.parts and self._is_under_way:
            clause.verbs = [replace(clause.subjects[0], tag=Tag.BE)]
            return clause.subjects[0].article != "the"
        is_bare = len(clause.parts) == len(clause.has(Tag.HERE))
        return is_thing and is_here and only_stands and is_bare


_ACTIVE = (Tag.GO, Tag.TAKE, Tag.TURN, Tag.FACE, Tag.START, Tag.LEAVE, Tag.ARRIVE, Tag.RETURN)


def _only_goes_up_to_places(statements: list[str]) -> bool:
    """In a walk by the compass or by turns, "9 m up to the gate" is not towards the north."""
    tokens = [token for each in statements for token in tokens_of(each)]
    after_ups = {
        after.tag for token, after in pairwise([*tokens, *tokens[:1]]) if token.tag is Tag.PAGE
    }
    return after_ups <= {Tag.TO, Tag.TOWARDS} and bool(having(tokens, Tag.COMPASS, Tag.TURN))


def _only_introduces(terms: list[Term]) -> bool:
    """As in "Three boxes are stacked", "There are five towns" and "Dev wants to go to the shop"."""
    if any(is_scenery(term) for term in terms):
        return False
    rest = [term for term in terms if term.tag not in _INTRODUCING]
    if rest and rest[0].tag is Tag.DANGER and rest[0].lower.startswith(("want", "plan")):
        return all(term.tag in (Tag.GO, Tag.ARRIVE) for term in rest[1:])
    return (
        not rest and bool(having(terms, Tag.COUNT)) and bool(having(terms, Tag.ALIGNED, Tag.FIND))
    )


def _as_finding(verb: Term) -> Term:
    return replace(verb, tag=Tag.FIND)


def _is_person(subject: Term) -> bool:
    return subject.tag is not Tag.NAME or is_proper(subject)


def _repeats(deed: Deed, last: Deed) -> bool:
    if isinstance(deed, Stride) and isinstance(last, Stride):
        is_same_way = deed.way in (None, last.way) and not deed.is_further
        return is_same_way and deed.length is not None and deed.length == last.length
    return isinstance(deed, Swivel) and deed == last
