"""What the words beside a figure ask: by every word if that can be done, and else by the gist."""

import re
from dataclasses import replace
from functools import lru_cache

from wot_tui.kinds.figure.solver.gist.clues import SORTS
from wot_tui.kinds.figure.solver.gist.reading import FigureGist, gist_of
from wot_tui.kinds.figure.solver.questions import FigureQuestion, question_in
from wot_tui.kinds.figure.solver.topics import ABOUT_LOOKS, FigureTopic
from wot_tui.kinds.figure.solver.words import table
from wot_tui.text.question import Question, is_request
from wot_tui.text.weighing import LONGEST_WORDING
from wot_tui.vision import tables

_COMMON = {*SORTS.values(), FigureTopic.PICTURE}
_LEAST_CONFIDENCE, _CONFIDENCE_TO_OVERRULE = 0.65, 0.9
# The most suspicion of a twist that is borne by the gist, and by an exact reading.
_BORNE_BY_THE_GIST, _BORNE_BY_A_READING = 0.45, 0.7
_WORD = re.compile(r"\b[a-z]{3,12}\b")
_SHORT_FORMS = {"perim": "perimeter", "len": "length", "txt": "text", "aera": "area"}
_OFTEN_MISTYPED = table(
    """perimeter circumference area length distance spell spells shape where which closed cross
    intersect intersection finish position coordinates letters polygon"""
)


@lru_cache(maxsize=16)  # A turn asks when it claims, drafts and reads.
def understood(text: str) -> FigureQuestion:
    if len(text) > LONGEST_WORDING:
        return question_in(text)
    text = _WORD.sub(_without_a_slip, text)
    exact = question_in(text)
    if not (sentences := Question(text).sentences):
        return exact
    gist = gist_of(sentences)
    is_unread = exact.unused or not exact.asks
    is_overruled = not exact.unused and _overrules(gist, exact)
    may_stand_in = (is_unread and gist.confidence >= _LEAST_CONFIDENCE) or is_overruled
    if gist.ask and may_stand_in and gist.suspicion <= _BORNE_BY_THE_GIST:
        return replace(exact, asks=[gist.ask], unused=None, is_rule=False, is_gist=True)
    # The gist knows only the commonest questions, and would take any other for a twist.
    can_be_judged = not exact.unused and len(exact.asks) <= 1 and exact.topics <= _COMMON
    if is_overruled or (can_be_judged and gist.suspicion > _BORNE_BY_A_READING):
        return replace(exact, unused=gist.suspect, is_rule=not is_request(gist.suspect))
    return exact


def _overrules(gist: FigureGist, exact: FigureQuestion) -> bool:
    """A cue can fit by accident: "just the number" asks for no lettering."""
    if not (gist.ask and exact.topics & ABOUT_LOOKS) or gist.ask.topic is FigureTopic.TEXT:
        return False
    is_vague = exact.topics == {FigureTopic.PICTURE} and gist.ask.topic is FigureTopic.SHAPE
    return not is_vague and gist.confidence >= _CONFIDENCE_TO_OVERRULE


def _without_a_slip(word: re.Match[str]) -> str:
    return _SHORT_FORMS.get(word[0]) or tables.respelled(word[0], _OFTEN_MISTYPED)
