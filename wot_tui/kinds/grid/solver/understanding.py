"""What the words around a map ask: by every word if that can be done, and else by the gist."""

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.drafting import Drafter
from wot_tui.kinds.grid.solver.evidence import evidence_in
from wot_tui.kinds.grid.solver.gist.reading import SORTS, Gist, gist_of
from wot_tui.kinds.grid.solver.wording.reading import read_terms
from wot_tui.kinds.grid.solver.wording.sentence import RuleError, UnclearError
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_REGIONS, Sought, Terms
from wot_tui.text.question import Question

_NO_QUESTION = "I find no question here that I can answer about a map."
_LEAST_CONFIDENCE, _CONFIDENCE_TO_OVERRULE = 0.7, 0.9
# The most suspicion of a twist that is borne, by what exact reading made of the words.
_AFTER_STRANGE_WORDS, _AFTER_A_STORY, _AFTER_KNOWN_WORDS = 0.3, 0.5, 0.95


def terms_in(words: str, survey: GridSurvey) -> Terms:
    """Raises `UnclearError`, which quotes what stands in the way."""
    try:
        exact = _exact_terms(words, survey)
        Drafter(exact, survey).script()
    except RuleError:
        raise
    except UnclearError:
        if (gist := gist_of(words, survey)) and (terms := _trusted(gist, _LEAST_CONFIDENCE)):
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
    if has_skipped and gist.is_of_another_sort and gist.confidence >= _LEAST_CONFIDENCE:
        raise UnclearError(_NO_QUESTION)
    rival = _trusted(gist, _CONFIDENCE_TO_OVERRULE)
    return rival if rival and _differs(rival, exact, survey) else exact


def _trusted(gist: Gist, confidence: float) -> Terms | None:
    is_sound = gist.confidence >= confidence and gist.suspicion <= _AFTER_STRANGE_WORDS
    return gist.terms if is_sound else None


def _differs(rival: Terms, exact: Terms, survey: GridSurvey) -> bool:
    """In what the gist is the better judge of. Places can be written in several ways."""
    theirs, ours = (Drafter(each, survey).script() for each in (rival, exact))
    query, has_skipped = exact.query, bool(exact.stories or exact.passed_over)
    if rival.query.wanted != query.wanted or rival.when_blocked != exact.when_blocked:
        return True
    if theirs.diagonal != ours.diagonal:
        return True
    if query.wanted[0] in ABOUT_REGIONS:
        was_assumed = not (query.subject or query.region_role or exact.by_symbol)
        return (
            (was_assumed or has_skipped) and len(survey.counts) == 2 and theirs.calls != ours.calls
        )
    if query.wanted == [Sought.TALLY]:
        return theirs.calls != ours.calls
    return has_skipped and {*theirs.walls} != {*ours.walls}


def _exact_terms(words: str, survey: GridSurvey) -> Terms:
    terms = read_terms(words, survey)
    if not terms.query.wanted:
        is_odd = (terms.stories or terms.passed_over) and not evidence_in(words)  # "Summarise."
        if is_odd or "?" in words or Question(words).requests:
            raise UnclearError(_NO_QUESTION)
        terms.query.wanted = [Sought.END_PLACE if terms.query.moves else Sought.ROUTE]
    return terms
