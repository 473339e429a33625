"""Cutting a sentence's terms into clauses, in the order in which they happen."""

from dataclasses import dataclass, field
from itertools import pairwise

from wot_tui.kinds.walk.solver.words.names import is_proper
from wot_tui.kinds.walk.solver.words.terms import (
    ADVERBS,
    BREAKS,
    VERBS,
    NotUnderstoodError,
    Tag,
    Term,
    having,
    tag_at,
)

_SUBJECTS = (Tag.NAME, Tag.PRONOUN, Tag.COUNT)
_BEFORE_THE_NOUN_TURN = {Tag.SIDE, Tag.SENSE, Tag.ANGLE, Tag.NUMBER, Tag.AROUND, *ADVERBS}
_TAKES_AN_OBJECT = (Tag.FIND, Tag.ARRIVE, Tag.LEAVE)
_ROUTES = ("commands", "orders", "moves", "steps", "route", "path", "sequence", "movements")
_WATCHING = ("see", "notice", "meet", "encounter", "hear")
_TELLS_A_WAY = (Tag.COMPASS, Tag.PAGE, Tag.SIDE, Tag.BEARING)


@dataclass
class Clause:
    opener: Tag | None = None
    """What joins it to the clause before."""
    subjects: list[Term] = field(default_factory=list)
    verbs: list[Term] = field(default_factory=list)
    parts: list[Term] = field(default_factory=list)
    adverbs: list[Term] = field(default_factory=list)
    actors: list[Term] = field(default_factory=list)
    """Its own subjects, or those that it shares with another clause of the sentence."""
    is_plural: bool = False
    """Whether "and" joins its subjects, which otherwise all name one person."""
    is_joined: bool = False
    """Whether "and" or "then" comes before it."""
    is_fronted: bool = True
    """Unlike the second clause of "turns left after walking"."""

    @property
    def terms(self) -> list[Term]:
        every = [*self.subjects, *self.verbs, *self.parts, *self.adverbs]
        return sorted(every, key=lambda term: term.start)

    @property
    def is_gerund(self) -> bool:
        return bool(self.verbs) and self.verbs[0].lower.split()[0].endswith("ing")

    def does(self, *tags: Tag) -> bool:
        return bool(having(self.verbs, *tags))

    def has(self, *tags: Tag) -> list[Term]:
        return having([*self.parts, *self.adverbs], *tags)

    def words_in(self, sentence: str) -> str:
        terms = self.terms
        return sentence[terms[0].start : terms[-1].end]


def clauses_of(terms: list[Term]) -> list[Clause]:
    clauses = [Clause()]
    for at, term in enumerate(terms):
        clause = clauses[-1]
        if term.tag in BREAKS:
            _break(clauses, term, tag_at(terms, at + 1))
        elif term.tag in ADVERBS:
            clause.adverbs.append(term)
        elif _is_verb(term, clause):
            if clause.parts and not _is_turning(term, clause):
                clauses.append(clause := Clause())
            is_means = term.link is Tag.IN and clause.opener is None  # "…by walking"
            if is_means and len(clauses) > 1 and not clause.verbs:
                clause.opener, clause.is_fronted = Tag.AFTER, False
            clause.verbs.append(term)
        elif _is_subject(terms, at, clause):
            if clause.verbs or clause.parts:
                clauses.append(clause := Clause())
            clause.subjects.append(term)
        else:
            clause.parts.append(term)
    for clause in clauses:
        clause.subjects = _without_appositions(clause)
    clauses = _with_ways_joined([clause for clause in clauses if clause.terms])
    _refuse_what_is_watched(clauses)
    _share_subjects(clauses)
    return _in_order(clauses)


def _break(clauses: list[Clause], term: Term, following: Tag | None) -> None:
    clause = clauses[-1]
    if clause.verbs or clause.parts:
        clauses.append(Clause(term.tag, is_fronted=term.tag not in (Tag.AFTER, Tag.BEFORE)))
        return
    clause.is_joined |= clause.opener in (Tag.AND, Tag.THEN)
    if clause.subjects and term.tag is Tag.AND and following in _SUBJECTS:
        clause.is_plural = True
    elif term.tag is not Tag.PAUSE and clause.opener not in (Tag.AFTER, Tag.BEFORE):
        clause.opener = clause.opener if clause.subjects and term.tag is Tag.WHICH else term.tag


def _is_verb(term: Term, clause: Clause) -> bool:
    """An unknown word is taken for a verb where one is missing, or if it ends like a gerund."""
    if term.tag is Tag.WORD:
        is_missing = not clause.parts and all(it.tag in (Tag.HAVE, Tag.BE) for it in clause.verbs)
        return is_missing or (term.lower.endswith("ing") and bool(clause.parts))
    return term.tag in VERBS


def _is_turning(verb: Term, clause: Clause) -> bool:
    """As in "takes a left turn", unlike "go 2 left turn right"."""
    fits = all(part.tag in _BEFORE_THE_NOUN_TURN for part in clause.parts)
    is_taken = not clause.does(Tag.GO, Tag.TURN, Tag.FACE)
    is_counted = bool(clause.has(Tag.NUMBER)) and not clause.does(Tag.TAKE)
    return verb.lower in ("turn", "turns", "rotation") and fits and is_taken and not is_counted


def _is_subject(terms: list[Term], at: int, clause: Clause) -> bool:
    term = terms[at]
    if term.tag not in _SUBJECTS or term.link:
        return False
    if not clause.verbs and not clause.parts:
        return True
    is_carried = clause.is_gerund and clause.does(Tag.WORD, Tag.ERRAND) and not is_proper(term)
    is_carried &= term.tag is not Tag.PRONOUN and bool(clause.subjects)
    if (clause.does(*_TAKES_AN_OBJECT) or is_carried) and not clause.parts:
        return False
    following = (it for it in terms[at + 1 : at + 4] if it.tag not in (*ADVERBS, Tag.THEN))
    verb = next(following, None)
    is_finite = verb is not None and verb.tag in VERBS and not verb.link
    is_next_to_it = term.tag is Tag.PRONOUN or tag_at(terms, at + 1) is not Tag.THEN
    return is_finite and is_next_to_it


def _without_appositions(clause: Clause) -> list[Term]:
    """Of "Bob, her brother" and "two friends, A and B", the proper names."""
    clause.subjects = [each for each in clause.subjects if each.lower not in _ROUTES]
    proper = [each for each in clause.subjects if each.tag is Tag.NAME and is_proper(each)]
    if clause.is_plural:
        return [each for each in clause.subjects if each.tag is not Tag.COUNT]
    pronouns = having(clause.subjects, Tag.PRONOUN)
    return (pronouns or proper or clause.subjects)[-1:]


def _with_ways_joined(clauses: list[Clause]) -> list[Clause]:
    """In "walks 3 km, heading north", the second clause only says which way the first goes."""
    joined: list[Clause] = []
    for at, clause in enumerate(clauses):
        last = joined[-1] if joined else Clause()
        lacks_way = last.has(Tag.LENGTH, Tag.NUMBER) and not last.has(*_TELLS_A_WAY)
        only_way = [part.tag for part in clause.parts] == [Tag.COMPASS] and not clause.subjects
        is_aside = (clause.does(Tag.GO, Tag.FACE) and clause.is_gerund) or not clause.verbs
        stands_alone = at + 1 == len(clauses) or clauses[at + 1].opener in (Tag.THEN, Tag.AND)
        is_attached = clause.opener is None or (clause.opener is Tag.PAUSE and stands_alone)
        if (lacks_way and only_way and is_aside and is_attached) or _says_how_far(clause, last):
            last.parts += clause.parts
        else:
            joined.append(clause)
    return joined


def _says_how_far(clause: Clause, last: Clause) -> bool:
    """As in "walks to Q, which is 4 m away"."""
    goals = [it for it in last.has(Tag.NAME) if it.link is Tag.TO or last.does(Tag.ARRIVE)]
    if not goals or last.has(Tag.LENGTH, Tag.NUMBER) or clause.subjects:
        return False
    is_about_goal = clause.opener is Tag.WHICH and all(it.tag is Tag.BE for it in clause.verbs)
    is_about_goal |= clause.opener is Tag.PAUSE and not clause.verbs and not clause.adverbs
    rest = [it for it in clause.parts if it.link is not Tag.FROM]
    return is_about_goal and [part.tag for part in rest] == [Tag.LENGTH]


def _refuse_what_is_watched(clauses: list[Clause]) -> None:
    """In "sees a cat run 5 m west", it is not the walker who moves."""
    for first, second in pairwise(clauses):
        is_watching = any(verb.meaning in _WATCHING for verb in first.verbs)
        is_unjoined = second.opener is None and not second.subjects
        if is_watching and is_unjoined and second.does(Tag.GO, Tag.TURN):
            raise NotUnderstoodError(second.verbs[0].text)


def _share_subjects(clauses: list[Clause]) -> None:
    """A clause with no subject has the one before it. "After walking, Bob…" has the one after."""
    actors = next((clause.subjects for clause in clauses if clause.subjects), [])
    if clauses and clauses[0].verbs and not (clauses[0].is_gerund or clauses[0].verbs[0].link):
        actors = clauses[0].subjects
    for clause in clauses:
        # "Where a hut stands" says nothing of who goes on.
        is_aside = clause.opener is Tag.WHICH and not clause.does(Tag.GO, Tag.TURN)
        clause.actors = clause.subjects or actors
        actors = actors if is_aside else clause.actors


def _in_order(clauses: list[Clause]) -> list[Clause]:
    """ "Turns after walking" and "before turning, he walks" are told against the order of time."""
    groups: list[list[Clause]] = []
    for clause in clauses:
        is_subordinate = bool(groups) and groups[-1][0].opener in (Tag.AFTER, Tag.BEFORE)
        if is_subordinate and clause.is_gerund and clause.opener not in (Tag.AFTER, Tag.BEFORE):
            groups[-1].append(clause)
        else:
            groups.append([clause])
    for at, group in enumerate(list(groups)):
        first, is_last = group[0], at + 1 == len(groups)
        is_afterthought = is_last and first.is_gerund and not first.is_joined
        is_followed = not is_last and groups[at + 1][0].subjects and not groups[at + 1][0].opener
        if is_followed and first.opener is Tag.AFTER:  # "…after walking 5 m he turns."
            continue
        if at and first.opener is Tag.AFTER and (is_afterthought or not first.is_fronted):
            groups[at - 1], groups[at] = group, groups[at - 1]
        elif not is_last and first.opener is Tag.BEFORE and first.is_fronted and not at:
            groups[:] = [*groups[1:], group]
    return [clause for group in groups for clause in group]
