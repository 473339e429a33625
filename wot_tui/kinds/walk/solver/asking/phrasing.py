"""Bringing the many ways to word a question down to few, by the parts that its words play."""

from dataclasses import replace

from wot_tui.kinds.walk.solver.asking.queries import WAYS
from wot_tui.kinds.walk.solver.words.terms import VERBS, Tag, Term, having, tag_at

_PLACE_NOUNS = frozenset(
    """point position place spot location square cell hex hexagon tile line corner post
    site""".split()  # noqa: SIM905
)
_SUBJECTS = (Tag.PRONOUN, Tag.NAME)
_STANDING = ("is", "am", "are", "stand", "stands")
_LONGEST_CLAUSE = 7


def plain_terms(terms: list[Term]) -> list[Term]:
    """With one term for each place, and none that only lists answers to choose from."""
    terms = _with_start_clauses_joined(_with_nouns_settled(_without_choices(terms)))
    terms = _without_appositions([_in_role(terms, at) for at in range(len(terms))])
    return _with_verbs_freed(_with_owners_apart(terms))


def _without_choices(terms: list[Term]) -> list[Term]:
    """As in "Where is A: north, south or east?"."""
    end = len(terms)
    while end and (terms[end - 1].tag in (*WAYS, Tag.PAUSE) or terms[end - 1].meaning == "or"):
        end -= 1
    if tag_at(terms, end) is not Tag.PAUSE or len(having(terms[end:], *WAYS)) <= 2:
        return terms
    return [replace(it, meaning="direction") if it.meaning == "where" else it for it in terms[:end]]


def _with_nouns_settled(terms: list[Term]) -> list[Term]:
    """ "Its first square" is the start, and "its final hex" the end."""
    if any(term.meaning in ("again", "cross") for term in terms):  # "The first place seen twice."
        return terms
    settled: list[Term] = []
    for term in terms:
        last = settled[-1].tag if settled and not term.link else None
        if last is Tag.AT_FIRST and term.lower in _PLACE_NOUNS:
            settled[-1] = replace(settled[-1], tag=Tag.ORIGIN)
        elif last is Tag.NOW and term.lower in _PLACE_NOUNS and settled[-1].lower != "now":
            settled[-1] = replace(settled[-1], tag=Tag.FINISH)
        else:
            settled.append(term)
    return settled


def _with_start_clauses_joined(terms: list[Term]) -> list[Term]:
    """ "The place he started" and "where Ann had set off" are the start."""
    joined: list[Term] = []
    at = 0
    while at < len(terms):
        head, clause = terms[at], terms[at + 1 : at + _LONGEST_CLAUSE]
        is_head = head.link and (head.tag is Tag.SPOT or head.meaning == "where")
        if is_head and (length := _length_of_start_clause(clause)):
            names = having(clause[:length], Tag.NAME)
            head = replace(
                head, tag=Tag.ORIGIN, meaning="", owner=names[0].meaning if names else ""
            )
            at += length
        elif is_head and _says_where_now(clause):
            head = replace(head, tag=Tag.FINISH, meaning="")
            at += 2
        joined.append(head)
        at += 1
    return joined


def _says_where_now(terms: list[Term]) -> bool:
    return tag_at(terms, 0) is Tag.PRONOUN and any(it.lower in _STANDING for it in terms[1:2])


def _length_of_start_clause(terms: list[Term]) -> int:
    subject = 1 if terms and terms[0].lower in ("where", "which", "that") else 0
    if tag_at(terms, subject) not in _SUBJECTS:
        return 0
    end = subject + 1
    while tag_at(terms, end) in (Tag.HAVE, Tag.BE, Tag.AT_FIRST, Tag.START):
        end += 1
    if not having(terms[:end], Tag.START, Tag.AT_FIRST):
        return 0
    is_going = tag_at(terms, end) is Tag.GO and terms[end].lower.endswith("ing")
    return end + 1 if is_going else end


def _in_role(terms: list[Term], at: int) -> Term:
    term = terms[at]
    if term.tag is Tag.FIND and term.lower == "find" and tag_at(terms, at - 1) not in _SUBJECTS:
        is_order = at == 0 or terms[at - 1].tag in (Tag.PAUSE, Tag.THEN, Tag.NOW, Tag.AND)
        return replace(term, tag=Tag.CUE, meaning="what") if is_order else term
    if term.tag is Tag.NUMBER and term.number == 2 and term.article == "the":  # "Between the two."
        return replace(term, tag=Tag.COUNT)
    is_owned = term.owner or (tag_at(terms, at - 1) is Tag.AT_FIRST and terms[at - 1].owner)
    if term.lower == "heading" and is_owned:
        return replace(term, tag=Tag.FACE)
    is_bare = not (term.link or term.article or term.owner)
    if term.lower == "point" and is_bare and tag_at(terms, at - 1) in (*_SUBJECTS, Tag.NOW):
        return replace(term, tag=Tag.FACE)
    is_seen = term.meaning == "find" and at > 0 and terms[at - 1].lower == "you"
    if is_seen and any(it.link in (Tag.FROM, Tag.RELATIVE) for it in terms):
        return replace(term, tag=Tag.BE)  # "Where would you find A relative to B?"
    is_pointing = term.lower in ("point", "points") and having(terms, Tag.SIDE) and is_bare
    if is_pointing:
        return replace(term, tag=Tag.FACE)
    if term.meaning in ("meet", "see") and term.link is Tag.TO:
        return replace(term, tag=Tag.ARRIVE)
    if term.tag is Tag.AGAIN and having(terms, Tag.ARRIVE, Tag.RETURN, Tag.BACK):
        return replace(term, tag=Tag.CUE, meaning="idle")  # "To reach A again."
    return term


def _with_owners_apart(terms: list[Term]) -> list[Term]:
    """ "Z's position" is the position of Z, and "between points S and N" is between S and N."""
    apart: list[Term] = []
    for term in terms:
        if apart and apart[-1].lower == "points" and term.tag is Tag.NAME:
            term = replace(term, link=apart.pop().link)
        apart.append(term)
        if term.tag is Tag.CUE and term.owner[:1].isupper():
            apart.append(Term(Tag.NAME, term.owner, term.end, term.end, term.owner, link=Tag.OF))
    return apart


def _with_verbs_freed(terms: list[Term]) -> list[Term]:
    """The verbs of "does the vane point" and "did he set off from school" are no part of a name."""
    freed: list[Term] = []
    for term in terms:
        last = freed[-1] if freed else None
        follows_do = last is not None and last.meaning == "yes" and term.tag is Tag.NAME
        if follows_do and term.meaning.endswith(" point") and not having(terms, *VERBS):
            freed.append(replace(term, meaning=term.meaning.removesuffix(" point")))
            freed.append(Term(Tag.FACE, "point", term.end, term.end))
        elif last and last.meaning == "started" and term.tag in (Tag.NAME, Tag.WORD):
            freed[-1:] = [
                replace(last, tag=Tag.START),
                replace(term, tag=Tag.NAME, meaning=term.meaning or term.text, link=Tag.FROM),
            ]
        else:
            freed.append(term)
    return freed


def _without_appositions(terms: list[Term]) -> list[Term]:
    """ "The shed where he started" is one place."""
    plain: list[Term] = []
    for term in terms:
        at = len(plain) - (2 if tag_at(plain, len(plain) - 1) is Tag.PAUSE else 1)
        is_start = (term.tag is Tag.ORIGIN and not term.link) or term.meaning == "started"
        follows_place = tag_at(plain, at) in (Tag.NAME, Tag.SPOT) and plain[at].link
        is_apposed = at < len(plain) - 1 or term.lower.split()[0] in ("where", "which")
        if is_start and follows_place and (is_apposed or term.tag is Tag.CUE):
            plain[at:] = [replace(term, tag=Tag.ORIGIN, link=plain[at].link)]
        else:
            plain.append(term)
    return plain
