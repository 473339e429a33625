"""A question as one or more queries, with how its answer is to be written."""

import re
from dataclasses import replace

from wot_tui.kinds.walk.helpers.grids import compass_name, turned
from wot_tui.kinds.walk.solver.asking.idioms import (
    is_about_the_detour,
    turn_asked_for,
    without_idle_words,
)
from wot_tui.kinds.walk.solver.asking.phrasing import plain_terms
from wot_tui.kinds.walk.solver.asking.queries import (
    MEASURED,
    ONLY_LEG,
    REFERENTS,
    WAYS,
    Inquiry,
    Topic,
    WalkQuery,
)
from wot_tui.kinds.walk.solver.asking.roles import THE_WAY_BACK, with_roles, with_walker
from wot_tui.kinds.walk.solver.asking.topics import check_every_word, topic_of
from wot_tui.kinds.walk.solver.sentences import is_instruction
from wot_tui.kinds.walk.solver.words import terms as t
from wot_tui.kinds.walk.solver.words.amounts import MEASURES, unit_of
from wot_tui.kinds.walk.solver.words.cues import CUES, INSTRUCTION_WORDS
from wot_tui.kinds.walk.solver.words.names import terms_of
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError, Tag, Term, having, tag_at
from wot_tui.kinds.walk.solver.words.tokens import tokens_of
from wot_tui.text.question import words_of

_ROUNDING = re.compile(
    r"(?<!ound )\b(?:correct |rounded |rounding )?(?:off |up )?to "
    r"(\w+ decimals?(?: places?)?|the nearest (?:whole )?\w+)"
    r"(?=[.?),]|$)(?<!crossing)(?<!intersection)",
    re.IGNORECASE,
)
_RESTATING = re.compile(r"(?:give|state|report) (?:that|this) \w+\W*", re.IGNORECASE)
_ASKING = ("what", "where", "far", "many", "who")


def inquiry_in(question: str) -> Inquiry | None:
    question = without_idle_words(question)
    if is_about_the_detour(question):
        return Inquiry([WalkQuery(Topic.DETOUR)])
    if ways := turn_asked_for(question):
        return Inquiry([WalkQuery(Topic.TURN_NEEDED, ways=ways)])
    question = _ROUNDING.sub(r"\nRound to \1\n", question)
    sentences = [each for each in question.split("\n") if words_of(each)]
    instructions = " ".join(filter(is_instruction, sentences))
    asked = [each for each in sentences if not (is_instruction(each) or _RESTATING.fullmatch(each))]
    try:
        queries = _queries([_terms(each) for each in asked])
        return _as_instructed(queries or [WalkQuery(Topic.WHERE)], instructions, question)
    except NotUnderstoodError:
        return None


def _terms(sentence: str) -> list[Term]:
    terms = plain_terms(terms_of(sentence, CUES))
    last = words_of(sentence)[-1]
    if last == "from" and not having(terms, Tag.ORIGIN):
        raise NotUnderstoodError  # "Which way is he coming from?"
    # In "What is A east of?" and "What is A above?", A is not what the rest is seen from.
    terms = terms[:-1] if tag_at(terms, len(terms) - 1) is Tag.PAUSE else terms
    is_stranded = terms and terms[-1].tag in WAYS and (last == "of" or terms[-1].tag is Tag.LEVEL)
    if is_stranded and terms[0].meaning in ("what", "who", "thing"):
        opposite = turned(compass_name(terms[-1].meaning) or "", 4)
        return [*terms[:-1], replace(terms[-1], tag=Tag.COMPASS, meaning=opposite)]
    return terms


def _as_instructed(queries: list[WalkQuery], instructions: str, question: str) -> Inquiry:
    tokens = tokens_of(instructions)
    unknown = having(tokens, Tag.WORD, Tag.DANGER)
    units = [unit for token in unknown if (unit := unit_of(token.lower)) in MEASURES]
    words = words_of(" ".join(token.text for token in unknown))
    if any(word not in INSTRUCTION_WORDS and unit_of(word) is None for word in words):
        raise NotUnderstoodError
    queries = [replace(query, unit=units[0]) if units else query for query in queries]
    tags = {token.tag for token in tokens_of(question, CUES)}
    wording = "page" if tags & {Tag.LEVEL, Tag.PAGE, Tag.SIDE} else None
    wording = "compass" if Tag.COMPASS in tags or "compass" in words_of(question) else wording
    return Inquiry(queries, wording, _decimals(words_of(instructions)))


def _decimals(words: list[str]) -> int | None:
    if "nearest" in words:
        return 1 if "tenth" in words else 2 if "hundredth" in words else 0
    places = {"1": 1, "one": 1, "2": 2, "two": 2, "3": 3, "three": 3}
    before = [words[at - 1] for at, word in enumerate(words) if word.startswith("decimal")]
    return places.get(before[0]) if before else None


def _queries(sentences: list[list[Term]]) -> list[WalkQuery]:
    """ "How far and in which direction is Q from P?" is two questions about the same places."""
    parts = [part for terms in sentences for part in _parts(terms)]
    fullest = max(parts, key=lambda part: len(having(part, *REFERENTS)), default=[])
    shared = [
        term for term in fullest if term.tag not in (Tag.CUE, *WAYS) or term.meaning == "must"
    ]
    queries = []
    for part in parts:
        is_elliptic = not having(part, *REFERENTS, *t.VERBS) and part is not fullest
        queries.append(_query([*part, *shared] if is_elliptic else part))
    if len(queries) > 2 and queries[0].topic in (Topic.WHERE, Topic.WHEREABOUTS):
        where, *queries = queries  # "Where is he from the gate? Give distance and direction."
        queries = [it if it.origin else replace(it, origin=where.origin) for it in queries]
    measured = [query for query in queries if query.topic in MEASURED]
    if len({query.leg for query in measured}) > 1:
        raise NotUnderstoodError
    if [query.topic for query in queries] == [Topic.SIDE, Topic.DISTANCE]:  # "…and by how much?"
        return [replace(queries[0], topic=Topic.ALONG, unit=queries[1].unit)]
    if [query.topic for query in queries] == [Topic.DISTANCE, Topic.DIRECTION]:
        queries = measured = _seen_one_way(*queries)
    if len(measured) > 1:
        whole = max(measured, key=lambda query: bool(query.place) + bool(query.origin))
        if not (whole.place and whole.origin):  # "E is how far and in which direction from A?"
            whole = replace(
                whole,
                place=next((it.place for it in measured if it.place), None),
                origin=next((it.origin for it in measured if it.origin), None),
            )
        places = {"place": whole.place, "origin": whole.origin, "looks_back": whole.looks_back}
        for query in measured:
            if not (_agrees(query.place, whole.place) and _agrees(query.origin, whole.origin)):
                raise NotUnderstoodError
        queries = [replace(it, **places) if it in measured else it for it in queries]  # type: ignore[arg-type]
    return queries


def _seen_one_way(far: WalkQuery, way: WalkQuery) -> list[WalkQuery]:
    """A distance is the same from both ends: "How far is A from B, and which way is B from A?"."""
    is_from_walker = far.place is None or far.place.tag is Tag.PRONOUN
    if way.looks_back and way.place == THE_WAY_BACK and is_from_walker:
        way = replace(way, place=far.origin or way.place)
        return [replace(way, topic=far.topic, cues=far.cues, unit=far.unit), way]
    are_alike = _agrees(far.place, way.place) and _agrees(far.origin, way.origin)
    if not are_alike and far.origin and way.place and _agrees(far.origin, way.place):
        far = replace(far, place=far.origin, origin=far.place)
    return [far, way]


def _agrees(term: Term | None, other: Term | None) -> bool:
    if term is None or other is None or term.tag is Tag.PRONOUN:
        return True
    return (term.tag, term.meaning) == (other.tag, other.meaning)


def _parts(terms: list[Term]) -> list[list[Term]]:
    parts: list[list[Term]] = [[]]
    for at, term in enumerate(terms):
        following = terms[at + 1].meaning if tag_at(terms, at + 1) is Tag.CUE else ""
        opens = following in (*_ASKING, "direction", "displacement", "total", "straight")
        is_joint = term.tag is Tag.AND or (term.tag is Tag.PAUSE and _is_whole(parts[-1]))
        if is_joint and opens and having(parts[-1], Tag.CUE):
            parts.append([])
        else:
            parts[-1].append(term)
    return [part for part in parts if part]


def _is_whole(part: list[Term]) -> bool:
    return any(term.meaning in _ASKING for term in part) and bool(having(part, *REFERENTS))


def _query(terms: list[Term]) -> WalkQuery:
    cues = {term.meaning for term in having(terms, Tag.CUE)}
    units = [
        unit_of(term.lower.split()[-1]) for term in having(terms, Tag.CUE) if term.meaning == "unit"
    ]
    if legs := having(terms, Tag.LEG):
        return _about_a_leg(legs[0], terms, cues, next(iter(units), None))
    if query := _about_an_unnamed_leg(terms, cues, next(iter(units), None)):
        return query
    referents = having(terms, *REFERENTS)
    topic = topic_of(terms, cues, referents, next(iter(units), None))
    check_every_word(topic, terms, cues)
    ways = tuple(term.meaning for term in having(terms, *WAYS))
    query = WalkQuery(topic, ways=ways, cues=frozenset(cues), unit=next(iter(units), None))
    if topic is Topic.AT_HAND:
        query = replace(query, ways=tuple(it.meaning for it in having(terms, Tag.SIDE, Tag.BACK)))
    if topic is Topic.WHAT_LIES and (spans := having(terms, Tag.LENGTH)):
        query = replace(query, span=spans[0].number, unit=spans[0].meaning)
    if topic is Topic.EXTREME and referents:
        raise NotUnderstoodError  # "Of A and B, which…" leaves the others out.
    if topic in MEASURED:
        return with_roles(query, terms, referents)
    if topic is Topic.CROSSING:
        return query
    return with_walker(query, terms)


def _about_a_leg(leg: Term, terms: list[Term], cues: set[str], unit: str | None) -> WalkQuery:
    """ "Which way did she go on the second leg?" and "How long was the last stretch?"."""
    allowed = (Tag.CUE, Tag.BE, Tag.HAVE, Tag.GO, Tag.FACE, Tag.PAUSE, Tag.PRONOUN, Tag.NAME)
    rest = [term for term in terms if term is not leg]
    is_plain = all(it.tag in allowed for it in rest) and leg.link in (None, Tag.IN, Tag.VIA, Tag.OF)
    is_plain &= not any(it.link is Tag.FROM or (it.link and it.tag is Tag.NAME) for it in rest)
    asked = cues - {"what", "yes", "idle", "unit"}
    if not is_plain or asked not in ({"direction"}, {"far"}, {"many"}):
        raise NotUnderstoodError
    topic = Topic.DIRECTION if "direction" in asked else Topic.DISTANCE
    walker = next(iter(having(rest, Tag.NAME)), None)
    return WalkQuery(topic, walker, cues=frozenset(cues), unit=unit, leg=int(leg.meaning))


def _about_an_unnamed_leg(terms: list[Term], cues: set[str], unit: str | None) -> WalkQuery | None:
    """ "How far did he ride north at first?" and "Which way did he walk?"."""
    rest = [term for term in terms if term.tag is not Tag.CUE]
    if (
        not any(term.lower in ("did", "does") for term in terms)
        or len(rest) < 2
        or rest[1].tag is not Tag.GO
    ):
        return None
    if rest[0].tag not in (Tag.PRONOUN, Tag.NAME) or rest[0].link:
        return None
    query = WalkQuery(Topic.DIRECTION, rest[0], cues=frozenset(cues), unit=unit, leg=ONLY_LEG)
    asked, tags = cues - {"what", "yes", "idle", "unit"}, {term.tag for term in rest[2:]}
    if asked == {"direction"} and not tags:
        return query
    if asked in ({"far"}, {"many"}) and tags - {Tag.COMPASS} == {Tag.AT_FIRST}:
        ways = tuple(term.meaning for term in having(rest, Tag.COMPASS))
        return replace(query, topic=Topic.ALONG if ways else Topic.DISTANCE, ways=ways, leg=1)
    return None
