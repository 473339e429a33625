"""What the words beside a figure ask: by every word if that can be done, and else by the gist.

The gist is the likeliest of the commonest questions, by fitted weights. Other weights say how
likely a sentence is to hold a twist, such as a scale, or a part that is picked out.
"""

import re
from collections.abc import Container
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from wot_tui.kinds.figure.solver.clauses import (
    OTHER_QUESTION,
    YES_OR_NO,
    FigureAsk,
    counts_its_own,
)
from wot_tui.kinds.figure.solver.questions import FigureQuestion, question_in
from wot_tui.kinds.figure.solver.topics import ABOUT_LOOKS, WORDINGS, FigureTopic
from wot_tui.kinds.figure.solver.words import (
    CHANGES_A_MEASURE,
    CHANGES_ANY_ANSWER,
    HARMLESS,
    NUMBERS,
    PARTS,
    QUALIFIERS,
    SHAPES,
    UNITS,
    table,
)
from wot_tui.text.question import Question, is_request, words_of
from wot_tui.text.twists import Suspect, weighed_words
from wot_tui.text.weighing import (
    LONGEST_WORDING,
    Scales,
    at_least,
    each_of,
    labelled,
    of_the_whole,
    phrases,
    standings,
    weights_in,
)
from wot_tui.vision import tables

WEIGHTS = Path(__file__).with_name("weights.json.gz")
SORTS = {
    "text": FigureTopic.TEXT,
    "shape": FigureTopic.SHAPE,
    "closes": FigureTopic.CLOSES,
    "end": FigureTopic.END,
    "length": FigureTopic.LENGTH,
    "perimeter": FigureTopic.PERIMETER,
    "area": FigureTopic.AREA,
    "crossing": FigureTopic.CROSSING_PLACES,
}

_ANSWER_A_YES_OR_NO = {FigureTopic.CLOSES, FigureTopic.TEXT, FigureTopic.SHAPE}
"""Asked "Does it spell anything?", one says what."""
_COMMON = {*SORTS.values(), FigureTopic.PICTURE}
_LEAST_CONFIDENCE, _CONFIDENCE_TO_OVERRULE, _CONFIDENCE_TO_CHOOSE = 0.65, 0.9, 0.97
# The most suspicion of a twist that is borne by the gist, and by an exact reading.
_BORNE_BY_THE_GIST, _BORNE_BY_A_READING = 0.45, 0.7
_SORTS_OF_WORD: dict[str, Container[str]] = {
    "SHAPE": SHAPES,
    "UNIT": UNITS,
    "NUMBER": NUMBERS,
    "PART": PARTS,
    "CHANGE": CHANGES_ANY_ANSWER,
    "MEASURE": CHANGES_A_MEASURE,
    "QUALIFIER": QUALIFIERS,
}
_WORD = re.compile(r"\b[a-z]{3,12}\b")
_SHORT_FORMS = {"perim": "perimeter", "len": "length", "txt": "text", "aera": "area"}
_OFTEN_MISTYPED = table(
    """perimeter circumference area length distance spell spells shape where which closed cross
    intersect intersection finish position coordinates letters polygon"""
)
_MOST_COUNTED = 8
_WORDS_A_STEP = 4
_STEM = 5
# As in "y points up", "a unit square" and "this arc move". Read exactly, they narrow a question.
_OF_CONVENTIONS = table("x y square move")
_NEVER_A_STORY = table(
    """manhattan taxicab swap scaled rotate rotated mirrored transposed cipher caesar rot13 xor
    anagram radians polar convert rewrite"""
)
_MEASURES = re.compile(
    r"\b(?:(?P<area>area)|(?P<length>perimeter|length|how long|distance)|(?P<place>where))\b",
    re.IGNORECASE,
)
_ASKS_TWICE = re.compile(
    r"^(?:what|which|where|how|is|does)\b.* and (?:what|which|where|who|how|why)\b"
)
_TURN_ON_THE_START = {FigureTopic.END, FigureTopic.CROSSING_PLACES}
# Those that were understood are no longer among the words.
_A_START_OR_HEADING = re.compile(
    r"\((?!0, ?0\))-?[\d.]+, ?-?[\d.]+\)|\b(?:east|west|south)(?:wards?)?\b(?! is)", re.IGNORECASE
)
# To these, "yes" means that it does not close.
_OF_A_GAP = table("gap gaps open opening break leak leaks escape out hole missing short loose")
_YES_MEANS_CLOSED = re.compile(r"\b(?:no|without(?: a| any)?) gaps?\b|\byes if (?:it's )?closed")


@lru_cache(maxsize=16)  # A turn asks when it claims, drafts and reads.
def understood(text: str) -> FigureQuestion:
    text = _WORD.sub(_without_a_slip, text) if len(text) <= LONGEST_WORDING else text
    exact = question_in(text)
    sentences = Question(text).sentences
    if not sentences or len(text) > LONGEST_WORDING:
        return exact
    weights = weights_in(WEIGHTS)
    scales = Scales(weights)
    sort = scales.decide("sort", sort_options(sentences))
    suspicions = {each.text: each.suspicion(weights) for each in suspects_in(sentences)}
    suspicion, ask = max(suspicions.values()), _ask(sort, sentences)
    gist = replace(exact, asks=[ask], unused=None, is_rule=False, is_gist=True) if ask else None
    if _speaks_of_two_measures(text) and scales.confidence < _CONFIDENCE_TO_CHOOSE:
        gist = None
    confidence = scales.confidence if suspicion <= _BORNE_BY_THE_GIST else 0
    if exact.unused or not exact.asks:
        if gist and confidence >= _LEAST_CONFIDENCE:
            return gist
        if exact.unused:
            return exact
    # A cue can fit by accident: "just the number" and "write it as (x, y)" ask for no lettering.
    is_misread = exact.topics & ABOUT_LOOKS and sort != "text"
    is_vague = exact.topics == {FigureTopic.PICTURE} and sort == "shape"
    if gist and is_misread and not is_vague and scales.confidence >= _CONFIDENCE_TO_OVERRULE:
        return (
            gist
            if confidence
            else replace(exact, unused=max(suspicions, key=suspicions.__getitem__))
        )
    # The gist knows only the commonest questions, and would take any other for a twist.
    if len(exact.asks) > 1 or not exact.topics <= _COMMON:
        return exact
    for sentence, chance in suspicions.items():
        if chance > _BORNE_BY_A_READING:
            return replace(exact, unused=sentence, is_rule=not is_request(sentence))
    return exact


def _without_a_slip(word: re.Match[str]) -> str:
    return _SHORT_FORMS.get(word[0]) or tables.respelled(word[0], _OFTEN_MISTYPED)


def sort_options(sentences: list[str]) -> list[tuple[str, list[str]]]:
    clues = of_the_whole((_clues_of(each), is_request(each)) for each in sentences)
    return each_of([*SORTS, "other"], clues)


def suspects_in(sentences: list[str]) -> list[Suspect]:
    whole = " ".join(words_of(" ".join(sentences)))
    topic = next((name for name, it in SORTS.items() if WORDINGS[it].cue.search(whole)), "other")
    found = []
    for sentence, where in zip(sentences, standings(map(is_request, sentences)), strict=True):
        words = weighed_words(sentence)
        sorts = list(dict.fromkeys(map(_sort_of, words)))
        clues = [*_clues_of(sentence), where, *labelled(where, sorts), *labelled(topic, sorts)]
        clues += labelled(topic, {it for it in words if it in QUALIFIERS})
        clues += at_least("long", len(words) // _WORDS_A_STEP, _MOST_COUNTED)
        found.append(Suspect(sentence, clues, where, topic))
    return found


def _speaks_of_two_measures(text: str) -> bool:
    """As in "I have the area already. And the distance around it?"."""
    return len({match.lastgroup for match in _MEASURES.finditer(text)}) > 1


def _ask(sort: str, sentences: list[str]) -> FigureAsk | None:
    if not (topic := SORTS.get(sort)):
        return None
    requests = [" ".join(words_of(each)) for each in sentences if is_request(each)]
    if any(OTHER_QUESTION.search(each) or not counts_its_own(topic, each) for each in requests):
        return None
    # Without the data before it, a statement may start as "is a doodle of mine" does.
    questions = [" ".join(words_of(each)) for each in sentences if each.endswith("?")] or requests
    told = " ".join(sentences)
    if _NEVER_A_STORY.intersection(words_of(told)) or any(map(_ASKS_TWICE.search, requests)):
        return None
    if topic in _TURN_ON_THE_START and _A_START_OR_HEADING.search(told):
        return None
    if topic not in _ANSWER_A_YES_OR_NO and any(map(YES_OR_NO.match, questions)):
        return None  # "Is the perimeter correct?"
    words = words_of(" ".join(requests or sentences))
    if topic is not FigureTopic.SHAPE:
        words = [word for word in words if word not in _OF_CONVENTIONS]
    elif len(SHAPES.keys() & {*words}) < 2:  # Its name is wanted, and no yes or no.
        words = [word for word in words if word != "or"]
    if topic is FigureTopic.CLOSES:
        if _OF_A_GAP.intersection(words) and not _YES_MEANS_CLOSED.search(" ".join(words)):
            return None
        if WORDINGS[FigureTopic.RETURNS].cue.search(" ".join(words)):
            topic = FigureTopic.RETURNS
    return FigureAsk(topic, words)


def _clues_of(sentence: str) -> list[str]:
    words = weighed_words(sentence)
    stems = [f"{word[:_STEM]}-" for word in words if len(word) > _STEM]
    return [*phrases(words), *dict.fromkeys(stems), *phrases(list(map(_sort_of, words)), 3)]


def _sort_of(word: str) -> str:
    """The short words that hold a sentence together stand for themselves."""
    if name := next((name for name, words in _SORTS_OF_WORD.items() if word in words), None):
        return name
    if len(word) <= 3 or not word.isalpha():
        return word.upper()
    return "KNOWN" if word in HARMLESS else "STRANGE"
