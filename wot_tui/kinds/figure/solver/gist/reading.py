"""Weighing the clues, and holding the outcome against what patterns can rule out."""

import re
from dataclasses import dataclass
from pathlib import Path

from wot_tui.kinds.figure.solver.clauses import (
    OTHER_QUESTION,
    YES_OR_NO,
    FigureAsk,
    counts_its_own,
)
from wot_tui.kinds.figure.solver.gist.clues import SORTS, sort_options, suspects_in
from wot_tui.kinds.figure.solver.topics import WORDINGS, FigureTopic
from wot_tui.kinds.figure.solver.words import SHAPES, table
from wot_tui.text.question import is_request, words_of
from wot_tui.text.weighing import Scales, weights_in

WEIGHTS = Path(__file__).with_name("weights.json.gz")

_ANSWER_A_YES_OR_NO = {FigureTopic.CLOSES, FigureTopic.TEXT, FigureTopic.SHAPE}
"""Asked "Does it spell anything?", one says what."""
_CONFIDENCE_BETWEEN_MEASURES = 0.97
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
_TELLS = re.compile(r"(?:is|are) (?:an?|the|my|our|what) [^?]*")
"""Without the data before it, "is a doodle of mine" starts as a question does."""
_TURN_ON_THE_START = {FigureTopic.END, FigureTopic.CROSSING_PLACES}
# Those that were understood are no longer among the words.
_A_START_OR_HEADING = re.compile(
    r"\((?!0, ?0\))-?[\d.]+, ?-?[\d.]+\)|\b(?:east|west|south)(?:wards?)?\b(?! is)", re.IGNORECASE
)
# To these, "yes" means that it does not close.
_OF_A_GAP = table("gap gaps open opening break leak leaks escape out hole missing short loose")
_YES_MEANS_CLOSED = re.compile(r"\b(?:no|without(?: a| any)?) gaps?\b|\byes if (?:it's )?closed")


@dataclass(frozen=True)
class FigureGist:
    ask: FigureAsk | None
    """The likeliest question, if it is one that is modelled."""
    confidence: float
    suspect: str
    """The sentence likeliest to hold a twist."""
    suspicion: float


def gist_of(sentences: list[str]) -> FigureGist:
    weights = weights_in(WEIGHTS)
    scales = Scales(weights)
    ask = _ask(scales.decide("sort", sort_options(sentences)), sentences)
    if _speaks_of_two_measures(sentences) and scales.confidence < _CONFIDENCE_BETWEEN_MEASURES:
        ask = None
    suspicion, suspect = max((it.suspicion(weights), it.text) for it in suspects_in(sentences))
    return FigureGist(ask, scales.confidence, suspect, suspicion)


def _speaks_of_two_measures(sentences: list[str]) -> bool:
    """As in "I have the area already. And the distance around it?"."""
    return len({match.lastgroup for match in _MEASURES.finditer(" ".join(sentences))}) > 1


def _ask(sort: str, sentences: list[str]) -> FigureAsk | None:
    if not (topic := SORTS.get(sort)):
        return None
    asking = (each for each in sentences if is_request(each) and not _TELLS.fullmatch(each))
    requests = [" ".join(words_of(each)) for each in asking]
    if any(OTHER_QUESTION.search(each) or not counts_its_own(topic, each) for each in requests):
        return None
    told = " ".join(sentences)
    if _NEVER_A_STORY.intersection(words_of(told)) or any(map(_ASKS_TWICE.search, requests)):
        return None
    if topic in _TURN_ON_THE_START and _A_START_OR_HEADING.search(told):
        return None
    if topic not in _ANSWER_A_YES_OR_NO and any(map(YES_OR_NO.match, requests)):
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
