"""What the words around a map ask: by every word if that can be done, and else by the gist."""

import contextlib
import re

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.drafting import Drafter
from wot_tui.kinds.grid.solver.evidence import evidence_in
from wot_tui.kinds.grid.solver.gist.reading import SORTS, Gist, gist_of
from wot_tui.kinds.grid.solver.wording.reading import read_terms
from wot_tui.kinds.grid.solver.wording.sentence import RuleError, UnclearError
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_A_ROUTE, ABOUT_REGIONS, Sought, Terms
from wot_tui.text.question import Question

_NO_QUESTION = "I find no question here that I can answer about a map."
_ASKS_TWO_THINGS = re.compile(r"\b(?:and|also|too|both)\b", re.IGNORECASE)
_OF_A_NUMBER = re.compile(r"\b(?:how (?:many|long|far)|number|length|count)\b", re.IGNORECASE)
_OF_A_CELL = re.compile(r"\bwhich (?:room|cell|square|tile) is\b", re.IGNORECASE)
# The least confidence with which a gist is gone by.
_FOR_STRANGE_WORDS, _AGAINST_A_READING, _AGAINST_A_CLEAR_QUESTION = 0.7, 0.8, 0.96
# The most suspicion of a twist that is borne, by what exact reading made of the words.
_AFTER_STRANGE_WORDS, _AFTER_A_STORY, _AFTER_KNOWN_WORDS = 0.5, 0.7, 0.9


def terms_in(words: str, survey: GridSurvey) -> Terms:
    """Raises `UnclearError`, which quotes what stands in the way."""
    try:
        exact = _exact_terms(words, survey)
        Drafter(exact, survey).script()
    except RuleError:
        raise
    except UnclearError:
        if (gist := gist_of(words, survey)) and (terms := _trusted(gist, _FOR_STRANGE_WORDS)):
            return terms
        raise
    # The gist knows only the commonest questions, and would take any other for a twist.
    is_common = len(exact.query.wanted) == 1 and exact.query.wanted[0] in SORTS.values()
    gist = gist_of(words, survey) if is_common else None
    return _checked(exact, gist, survey) if gist else exact


def _checked(exact: Terms, gist: Gist, survey: GridSurvey) -> Terms:
    """Patterns can fit by accident, and a story that they pass over can hold a rule."""
    has_skipped = exact.stories or exact.passed_over
    if gist.suspicion > (_AFTER_A_STORY if has_skipped else _AFTER_KNOWN_WORDS):
        raise gist.suspect.refusal()
    is_sure = gist.confidence >= _AGAINST_A_READING
    names_no_end = exact.query.wanted[0] in (Sought.WAY, Sought.MOVES) and not exact.query.places
    if (has_skipped or names_no_end) and gist.is_of_another_sort and is_sure:
        raise UnclearError(_NO_QUESTION)
    asks_otherwise = gist.terms and gist.terms.query.wanted != exact.query.wanted
    bar = _AGAINST_A_CLEAR_QUESTION if asks_otherwise and not has_skipped else _AGAINST_A_READING
    rival = _trusted(gist, bar)
    with contextlib.suppress(UnclearError):  # The rival may be no puzzle that can be drawn.
        if rival and _differs(rival, exact, survey):
            return rival
    return exact


def _trusted(gist: Gist, confidence: float) -> Terms | None:
    is_sound = gist.confidence >= confidence and gist.suspicion <= _AFTER_STRANGE_WORDS
    return gist.terms if is_sound else None


def _differs(rival: Terms, exact: Terms, survey: GridSurvey) -> bool:
    """In what the gist is the better judge of."""
    drafters = [Drafter(each, survey) for each in (rival, exact)]
    theirs, ours = (each.script() for each in drafters)
    query, has_skipped = exact.query, bool(exact.stories or exact.passed_over)
    if rival.query.wanted != query.wanted or rival.when_blocked != exact.when_blocked:
        return True
    if theirs.diagonal != ours.diagonal or rival.query.moves != query.moves:
        return True
    if query.wanted == [Sought.MOVES] and rival.query.counts_cells and not query.counts_cells:
        return True
    if query.wanted[0] in ABOUT_A_ROUTE:
        their_ends, our_ends = (_marked_ends(each, query.wanted[0]) for each in drafters)
        if their_ends != our_ends:
            return True
    if query.wanted[0] in ABOUT_REGIONS:
        was_assumed = not (query.subject or query.region_role or exact.by_symbol)
        is_doubtful = has_skipped or (was_assumed and len(survey.counts) == 2)
        return is_doubtful and theirs.calls != ours.calls
    if query.wanted == [Sought.TALLY]:
        return theirs.calls != ours.calls
    has_no_floor = all(it in ours.walls for it, count in survey.counts.items() if count > 1)
    return (has_skipped or has_no_floor) and {*theirs.walls} != {*ours.walls}


def _marked_ends(drafter: Drafter, wanted: Sought) -> list[str]:
    """Other places can be written in several ways. The order matters only to the route itself."""
    marks = [each.symbol or "" for each in drafter.ends.start_and_end()]
    return marks if wanted is Sought.ROUTE else sorted(marks)


def _exact_terms(words: str, survey: GridSurvey) -> Terms:
    terms = read_terms(words, survey)
    terms.query.wanted = _without_echoes(terms.query.wanted, words)
    wanted = {*terms.query.wanted}
    # "The cell just inside the gap" encloses nothing, and single cells have no neighbour rule.
    is_a_mix = Sought.ENCLOSED_CELLS in wanted and wanted & ABOUT_A_ROUTE
    if is_a_mix or (wanted == {Sought.TALLY} and terms.diagonal is not None):
        raise UnclearError(_NO_QUESTION)
    if not terms.query.wanted:
        is_odd = (terms.stories or terms.passed_over) and not evidence_in(words)  # "Summarise."
        if is_odd or "?" in words or Question(words).requests:
            raise UnclearError(_NO_QUESTION)
        terms.query.wanted = [Sought.END_PLACE if terms.query.moves else Sought.ROUTE]
    return terms


def _without_echoes(wanted: list[Sought], words: str) -> list[Sought]:
    """One question can fit two patterns: "How do I get there in the fewest moves?"."""
    if {*wanted} == {Sought.END_SYMBOL, Sought.END_PLACE} and _OF_A_CELL.search(words):
        return [Sought.END_PLACE]
    if {*wanted} != {Sought.MOVES, Sought.ROUTE}:
        return wanted
    requests = Question(words).requests
    asked = " ".join(requests)
    if _ASKS_TWO_THINGS.search(asked) or asked.count("?") > 1:
        return wanted
    if not _OF_A_NUMBER.search(asked):
        return [Sought.ROUTE]
    return [Sought.MOVES] if len(requests) == 1 else wanted
