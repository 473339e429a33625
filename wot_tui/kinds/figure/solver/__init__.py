"""The app's side of figures: data that becomes a picture."""

import re
from dataclasses import replace

from wot_tui.drawing.result import Drawing
from wot_tui.kinds.figure.helpers.notations import bits, pen
from wot_tui.kinds.figure.helpers.notations.finding import NotationError, plain
from wot_tui.kinds.figure.helpers.survey import FigureSurvey
from wot_tui.kinds.figure.solver import answering
from wot_tui.kinds.figure.solver.likeness import or_its_likeness
from wot_tui.kinds.figure.solver.notations import (
    BITS,
    COMPASS,
    LOGO,
    PEN,
    POINTS,
    SCRIPT,
    Notation,
    notation_of,
)
from wot_tui.kinds.figure.solver.puzzle import FigurePuzzle, code_for
from wot_tui.kinds.figure.solver.questions import FigureQuestion, question_in
from wot_tui.kinds.figure.solver.topics import FigureTopic
from wot_tui.kinds.figure.solver.understanding import understood
from wot_tui.kinds.protocol import Claim, Evidence, Kind
from wot_tui.replies import Answer, Draft, Unsure
from wot_tui.text.message import Message
from wot_tui.text.question import Question, words_of

_CARRIES_ON = re.compile(r"\W*(?:now|then|next|and|continue|after that)\b", re.IGNORECASE)
_ABOUT_ANOTHER = re.compile(r"\b(?:of|for|does|do|has) an? ", re.IGNORECASE)
_MOST_WORDS = 4000
"""In characters. More than this is a document that happens to hold some numbers."""
_LEAST_DATA_UNASKED = 20
_BY_PEN = re.compile(r"\b(?:pen|pencil|plotter)\b", re.IGNORECASE)
_OF_WALLS = re.compile("[#|+│─]")
_OF_A_WALK = {
    *(FigureTopic.END, FigureTopic.RETURNS, FigureTopic.DISTANCE, FigureTopic.HEADING),
    *(FigureTopic.LENGTH, FigureTopic.CROSSING_PLACES, FigureTopic.CROSSING_COUNT),
}
_OF_A_MAP = {FigureTopic.AREA, FigureTopic.PERIMETER}
_OF_A_DRAWING = {
    *(FigureTopic.TEXT, FigureTopic.SHAPE, FigureTopic.IS_SHAPE),
    *(FigureTopic.AREA, FigureTopic.PERIMETER, FigureTopic.SIDES),
}


class FigureKind:
    reads = "points, bits, pen programs, SVG and build logs"

    def claim(self, message: Message, earlier: FigurePuzzle | None) -> Claim[FigurePuzzle] | None:
        if message.images:
            return None
        body = plain(message.body)
        if not (found := notation_of(body)):
            return _follow_up(message, earlier) if earlier else None
        notation, (data, words) = found[0], (found[1].data, found[1].words)
        if len(words) > _MOST_WORDS:
            return None
        puzzle = FigurePuzzle(notation, data, (words,), "MESSAGE", str(message.art))
        if earlier and notation is earlier.notation in (LOGO, PEN) and _CARRIES_ON.match(body):
            told = (*earlier.told, words)
            puzzle = FigurePuzzle(notation, f"{earlier.data}\n{data}", told, None)
        asking = _question(puzzle)
        evidence = _evidence(notation, understood(asking.text), data, words)
        return Claim(puzzle, evidence, notation.name, asking) if evidence else None

    def draft(self, puzzle: FigurePuzzle, change: str | None) -> Draft | Unsure:
        try:
            code = code_for(puzzle, change or "")
        except NotationError as error:
            return Unsure(str(error))
        if puzzle.notation is SCRIPT:
            return Draft(code, "I will run your script as it is, and measure what it draws.")
        return Draft(code, f"This is {puzzle.notation.name}. I will draw it.")

    def read(self, question: Question, drawing: Drawing) -> Answer | Unsure:
        if survey := drawing.fact(FigureSurvey):
            reply = answering.answer(understood(question.text), survey)
            return or_its_likeness(reply, question, survey)
        return Unsure("I can show what this draws, but I cannot measure it.")


def _evidence(
    notation: Notation, question: FigureQuestion, data: str, words: str
) -> Evidence | None:
    by_pen = bool(_BY_PEN.search(data) or _BY_PEN.search(words))
    about_a_drawing = bool(question.asks) and question.topics <= _OF_A_DRAWING
    if notation is COMPASS and not (by_pen or about_a_drawing):
        return None
    if notation is PEN and pen.has_bare_turn(data):
        return Evidence.PARSES_AND_ASKED
    # A walk can follow "forward 5, turn left" too, and say where it ends.
    if notation in (PEN, COMPASS) and question.topics & _OF_A_WALK and "pen" not in data.lower():
        if question.unused is None and notation is PEN:
            return Evidence.PARSES_AND_SEEMS_ASKED
        return None if "i" in words_of(words) and not by_pen else Evidence.PARSES
    if notation is POINTS and len(_OF_WALLS.findall(words)) > len(data):
        return Evidence.ASKED  # They are most likely two cells of a map.
    could_be_a_map = notation is BITS and bits.bit_string(data).line and question.topics & _OF_A_MAP
    if (question.is_gist and not notation.unmistakable) or (could_be_a_map and not question.unused):
        return Evidence.PARSES_AND_SEEMS_ASKED
    if question.unused is None and (question.asks or len(data) >= _LEAST_DATA_UNASKED):
        return Evidence.PARSES_AND_ASKED
    mostly_data = len(data) > len(words)
    if notation.unmistakable or (notation is BITS and mostly_data and "\n" not in data):
        return Evidence.PARSES
    return Evidence.ASKED if question.asks or mostly_data else None


def _follow_up(message: Message, earlier: FigurePuzzle) -> Claim[FigurePuzzle] | None:
    """A question alone, as in "and its area?", or a setting alone, as in "try width 20"."""
    if message.blocks or len(message.body) > _MOST_WORDS or _ABOUT_ANOTHER.search(message.body):
        return None
    words = earlier.unsettled(message.body)
    question = question_in(words)
    says_something = question.asks or words != message.body
    if question.unused or question.has_story or not says_something:
        return None
    in_art = notation_of(plain(earlier.art))
    same = in_art and in_art[1].data.split() == earlier.data.split()
    puzzle = replace(earlier, told=(*earlier.told, message.body), source="ART" if same else None)
    return Claim(puzzle, Evidence.PARSES_AND_ASKED, "the last figure", _question(puzzle))


def _question(puzzle: FigurePuzzle) -> Question:
    """The last words, and any rule from before that was never understood."""
    *before, last = map(puzzle.unsettled, puzzle.told)
    earlier = [understood(words) for words in before]
    rules = [each.unused for each in earlier if each.is_rule and each.unused]
    return Question("\n".join([*rules, last]))


KIND: Kind[FigurePuzzle] = FigureKind()
