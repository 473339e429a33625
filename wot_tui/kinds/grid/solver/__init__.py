"""The app's side of maps: mazes, islands and boards."""

from dataclasses import dataclass, replace

from wot_tui.drawing.result import Drawing
from wot_tui.kinds.grid.helpers.board import CellBoard
from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.helpers.notation import find_map, find_tidy_map, plain_symbols
from wot_tui.kinds.grid.helpers.notation.written import WrittenMap
from wot_tui.kinds.grid.solver.answering import Answerer
from wot_tui.kinds.grid.solver.drafting import Drafter, GridScript
from wot_tui.kinds.grid.solver.evidence import (
    evidence_in,
    holds_too_many_numbers,
    is_plainly_a_maze,
    is_typed_text,
    speaks_of_looking,
)
from wot_tui.kinds.grid.solver.understanding import terms_in
from wot_tui.kinds.grid.solver.wording.reading import NEXT_MESSAGE, read_terms
from wot_tui.kinds.grid.solver.wording.sentence import UnclearError
from wot_tui.kinds.grid.solver.wording.words.tokens import sentences_in
from wot_tui.kinds.protocol import Claim, Evidence, Kind
from wot_tui.replies import Answer, Draft, Unsure
from wot_tui.text.message import Message
from wot_tui.text.question import Question

_OUT_OF_REACH = "Drawing code cannot get at that map any more. Send it again with the question."


@dataclass(frozen=True)
class MapPuzzle:
    survey: GridSurvey
    words: str
    """Those of the message with the map, and of each follow-up."""
    source: str | None
    """The name under which drawing code finds the map."""


MapOrFault = MapPuzzle | Unsure
"""A map that cannot be read stands as the reason why."""


class GridKind:
    reads = "mazes and maps in characters"

    def claim(self, message: Message, earlier: MapOrFault | None) -> Claim[MapOrFault] | None:
        if holds_too_many_numbers(message.body) and not evidence_in(message.question.text):
            return None
        if found := find_tidy_map(message.body):
            return _claim_map(message, *found)
        if isinstance(earlier, MapPuzzle) and not message.blocks and not message.images:
            return _claim_follow_up(plain_symbols(message.body), earlier)
        return None

    def draft(self, puzzle: MapOrFault, change: str | None) -> Draft | Unsure:
        if isinstance(puzzle, Unsure):
            return puzzle
        if puzzle.source is None:
            return Unsure(_OUT_OF_REACH)
        words = NEXT_MESSAGE.join(filter(None, (puzzle.words, change)))
        try:
            script = Drafter(terms_in(words, puzzle.survey), puzzle.survey).script()
        except UnclearError as error:
            if change:
                return Unsure(str(error))
            script = GridScript()  # The map is shown all the same, and `read` says what is wrong.
        return Draft(script.code(puzzle.source), script.remark())

    def read(self, question: Question, drawing: Drawing) -> Answer | Unsure:
        if not (survey := drawing.fact(GridSurvey)):
            return Unsure("The code did not show a `Grid`, so I have nothing to go by.")
        try:
            return Answerer(terms_in(question.text, survey), survey, drawing).answer()
        except UnclearError as error:
            return Unsure(str(error))


def _is_answerable(words: str, survey: GridSurvey) -> bool:
    try:
        return bool(read_terms(words, survey).query.wanted)
    except UnclearError:
        return False


def _has_a_gist(words: str, survey: GridSurvey) -> bool:
    try:
        return terms_in(words, survey).is_gist
    except UnclearError:
        return False


def _has_roles(words: str, survey: GridSurvey) -> bool:
    try:
        return bool(Drafter(terms_in(words, survey), survey).script())
    except UnclearError:
        return False


def _claim_map(message: Message, written: WrittenMap, words: str) -> Claim[MapOrFault] | None:
    evidence = evidence_in(words)
    try:
        survey = CellBoard(written).survey
    except ValueError as error:
        is_meant = evidence is Evidence.PARSES
        return Claim(Unsure(str(error)), Evidence.ASKED, "a map") if is_meant else None
    is_maze = is_plainly_a_maze(survey, written)
    only_says_solve = not evidence and "solve" in words.lower()
    if is_typed_text(survey) and evidence is not Evidence.PARSES:
        return None
    may_be_points = survey.columns == 2 and evidence is not Evidence.PARSES
    has_a_question = _is_answerable(words, survey) or (
        survey.columns > 2 and _has_a_gist(words, survey)
    )
    if has_a_question and (is_maze or not (only_says_solve or may_be_points)):
        if _has_roles(words, survey):
            evidence = Evidence.PARSES_AND_ASKED
        elif not evidence:
            evidence = Evidence.RESEMBLES if speaks_of_looking(words) else Evidence.ASKED
    elif is_maze:
        evidence = Evidence.PARSES
    elif survey.columns == 2 and evidence:
        evidence = Evidence.ASKED  # A list of points may speak of a wall too.
    if evidence is None:
        return None
    source = "ART" if _is_the_map(message.art, written, message.body) else "MESSAGE"
    if source == "MESSAGE" and not _is_the_map(message.raw, written, message.body):
        return None
    return Claim(MapPuzzle(survey, words, source), evidence, "a map", Question(words))


def _is_the_map(text: str, written: WrittenMap, body: str) -> bool:
    """Whether drawing code would find the same map in the text as was found in the body."""
    if text in (body, body[written.span.start : written.span.stop]):
        return True
    found = find_map(text)
    return found is not None and found[0].same_cells(written)


def _claim_follow_up(words: str, earlier: MapPuzzle) -> Claim[MapOrFault] | None:
    source = "ART" if earlier.source == "ART" else None
    # Earlier words that were not understood may hold a rule, so they go on barring an answer.
    puzzle = replace(earlier, words=f"{earlier.words}{NEXT_MESSAGE}{words}", source=source)
    if _is_answerable(puzzle.words, puzzle.survey) and _says_something(words, puzzle.survey):
        return Claim(puzzle, Evidence.PARSES_AND_ASKED, "the last map", Question(puzzle.words))
    if evidence_in(words):
        return Claim(puzzle, Evidence.RESEMBLES, "the last map", Question(puzzle.words))
    return None


def _says_something(words: str, survey: GridSurvey) -> bool:
    """Unlike "thanks"."""
    return any(each.tokens for each in sentences_in(words, frozenset(survey.counts)))


KIND: Kind[MapOrFault] = GridKind()
