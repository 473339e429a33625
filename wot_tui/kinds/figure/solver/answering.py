"""Answering a question about a figure from what was drawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from wot_tui.kinds.figure.helpers.survey import (
    FigureSurvey,
    Journey,
    NamedShape,
    number_text,
    point_text,
)
from wot_tui.kinds.figure.solver import crossing, naming
from wot_tui.kinds.figure.solver.lettering import text_of
from wot_tui.kinds.figure.solver.questions import FigureQuestion
from wot_tui.kinds.figure.solver.telling import UntoldError, computed, yes_or_no
from wot_tui.kinds.figure.solver.topics import FigureTopic
from wot_tui.replies import Answer, Unsure
from wot_tui.text.weighing import BY_THE_GIST

_LONGEST_QUOTE = 200
_SAME_PLACE = 0.005
_NEAR_MISS = 0.003
_MOST_CORNERS_AS_DOTS = 12
_COMPASS = "north northeast east southeast south southwest west northwest".split()  # noqa: SIM905
_ON_SCREEN = {"north": "up", "east": "right", "south": "down", "west": "left"}
_TRAVEL_WORDS = {"travel", "travels", "travelled", "traveled", "move", "moved", "go", "walk"}
_RIM_WORDS = {"boundary", "border", "outline", "coastline", "shoreline"}
_MOVERS = {"turtle", "tool", "machine", "pen", "head", "i"}
_INK_WORDS = {"draw", "drawn", "draws", "drawing", "cut", "cuts", "cutting", "ink", "down"}
_INK_WORDS |= {"burn", "burns", "burning", "while", "extruding"}


def answer(question: FigureQuestion, survey: FigureSurvey) -> Answer | Unsure:
    if question.unused:
        quote = " ".join(question.unused.split())[:_LONGEST_QUOTE]
        return Unsure(f"I have drawn it, but I cannot take this into account: “{quote}”")
    if len(question.units | {survey.unit} - {None}) > 1:
        return Unsure("I do not convert between units.")
    asks = [(ask.topic, ask.telling_words) for ask in question.asks] or [
        (FigureTopic.PICTURE, set())
    ]
    parts = []
    for topic, words in asks:
        try:
            part = _FigureReader(question, words, survey).reply(topic)
        except UntoldError as error:
            return Unsure(str(error))
        if isinstance(part, Unsure):
            return part
        parts.append(part)
    told = [part.explanation for part in parts]
    if any(part.basis == "computed" for part in parts):
        told += survey.conventions
    explanation = " ".join(filter(None, dict.fromkeys(told)))
    if question.is_gist:
        if parts[0].text == crossing.NOWHERE:  # Most likely, something else was asked.
            return Unsure("The lines do not cross, and I am not sure of the question.")
        return replace(parts[0], explanation=f"{BY_THE_GIST} {explanation}".strip(), basis="read")
    if len(parts) == 1:
        return replace(parts[0], explanation=explanation)
    was_read = any(part.basis == "read" for part in parts)
    text = ", ".join(part.text for part in parts)
    return Answer(text, explanation, basis="read" if was_read else "computed")


@dataclass(frozen=True)
class _FigureReader:
    question: FigureQuestion
    words: set[str]
    survey: FigureSurvey

    def reply(self, topic: FigureTopic) -> Answer | Unsure:
        survey, words = self.survey, self.words
        met, decimals = survey.meetings, self.question.decimals
        replies: dict[FigureTopic, Callable[[], Answer | Unsure]] = {
            FigureTopic.PICTURE: self._picture,
            FigureTopic.TEXT: self._text,
            FigureTopic.SHAPE: lambda: naming.shape_name(survey, words),
            FigureTopic.IS_SHAPE: lambda: naming.is_shape(survey, words),
            FigureTopic.SIDES: self._sides,
            FigureTopic.TIPS: lambda: self._amount(self._shape.tips, "the star's points"),
            FigureTopic.RADIUS: lambda: self._amount(self._shape.radius, "the radius"),
            FigureTopic.MARKS: lambda: self._amount(self.survey.marks, "how many there are"),
            FigureTopic.AREA: lambda: self._of_a_loop(self.survey.area, "the area"),
            FigureTopic.PERIMETER: lambda: self._of_a_loop(self.survey.perimeter, "the perimeter"),
            FigureTopic.LENGTH: self._length,
            FigureTopic.CLOSES: self._closes,
            FigureTopic.RETURNS: self._returns,
            FigureTopic.END: self._end,
            FigureTopic.DISTANCE: self._distance,
            FigureTopic.HEADING: self._heading,
            FigureTopic.CROSSING_COUNT: lambda: crossing.crossing_count(met, words),
            FigureTopic.CROSSING_PLACES: lambda: crossing.crossing_places(met, words, decimals),
            FigureTopic.CROSSES: lambda: crossing.crosses(met, words),
        }
        if topic not in (FigureTopic.IS_SHAPE, FigureTopic.SHAPE, FigureTopic.TEXT):
            naming.check_what_it_is_called(survey, words)
        return replies[topic]()

    @property
    def _shape(self) -> NamedShape:
        return naming.shape_in(self.survey)

    @property
    def _journey(self) -> Journey:
        if not self.survey.journey:
            raise UntoldError("This figure has no one pen to follow.")
        return self.survey.journey

    def _picture(self) -> Answer | Unsure:
        """Many dots may be a letter that is also a shape, such as an O."""
        shape, dots = self.survey.shape, self.survey.marks or 0
        if not shape:
            return self._text()
        if dots > _MOST_CORNERS_AS_DOTS and isinstance(reading := self._text(), Answer):
            return reading
        if self.question.has_story and not self.question.asks:  # It may ask for a measure.
            return Unsure(f"I find no question that I know. Its shape: {shape.names[0]}.")
        return naming.shape_name(self.survey, self.words)

    def _text(self) -> Answer | Unsure:
        return text_of(self.survey.takes, self.words, self.question.letters)

    def _sides(self) -> Answer:
        if self._shape.tips and self.survey.area is None:
            return self._amount(self._shape.sides, "its lines, which cross")
        return self._amount(self._shape.sides, "its sides, and its corners")

    def _amount(self, amount: float | None, what: str) -> Answer:
        if amount is None:
            raise UntoldError(f"I cannot tell {what}.")
        unit = f", in {self.survey.unit}" if self.survey.unit and isinstance(amount, float) else ""
        text = number_text(amount, self.question.decimals)
        if amount and not float(text):
            text = f"{amount:.3g}"
        return computed(text, f"That is {what}{unit}.")

    def _of_a_loop(self, amount: float | None, what: str) -> Answer:
        if amount is None:
            raise UntoldError(
                f"I can tell {what} only of one closed line that does not meet itself."
            )
        found = self._amount(amount, what)
        if self.survey.unit and what == "the area":
            return replace(found, explanation=f"That is the area, in square {self.survey.unit}.")
        return found

    def _length(self) -> Answer:
        journey, drawn = self.survey.journey, self.survey.length
        if journey and self.words & _TRAVEL_WORDS and not self.words & _INK_WORDS:
            return self._amount(journey.length, "the distance travelled, with the pen up or down")
        if drawn is None and self.words & _RIM_WORDS:
            return self._of_a_loop(self.survey.perimeter, "the perimeter")
        return self._amount(drawn, "the length of all that is drawn")

    def _closes(self) -> Answer:
        if self.survey.closed is None:
            raise UntoldError("It comes back to its start, or nearly, but is no exact loop.")
        if {"open", "or"} <= self.words and "yes" not in self.words:
            return computed("closed" if self.survey.closed else "open")
        if "open" in self.words and self.words.isdisjoint(("close", "closes", "closed")):
            return yes_or_no(not self.survey.closed, "")
        told = "It has no loose end." if self.survey.closed else "It has a loose end."
        return yes_or_no(self.survey.closed, told)

    def _returns(self) -> Answer:
        if not self.survey.journey:
            return self._closes()
        journey = self._journey
        gap = self._gap()
        back = gap <= _SAME_PLACE
        if not back and gap <= _NEAR_MISS * math.hypot(*self.survey.size or (0, 0)):
            raise UntoldError(f"It ends {gap:.2g} from the start, which may be only rounding.")
        lifted = journey.length > (self.survey.length or 0) + _SAME_PLACE
        if lifted and self.survey.closed and not back and not self.words & {"origin", "home"}:
            if not self.words & _MOVERS:
                return self._closes()
            raise UntoldError("What it draws is closed, but the pen began somewhere else.")
        return yes_or_no(back, f"It ends at {point_text(journey.end)}.")

    def _gap(self) -> float:
        start = (0, 0) if "origin" in self.words else self._journey.start
        return math.dist(start, self._journey.end)

    def _distance(self) -> Answer:
        gap = self._gap()
        return self._amount(gap if gap > _SAME_PLACE else 0.0, "the distance in a straight line")

    def _end(self) -> Answer:
        end, decimals = self._journey.end, self.question.decimals
        if len(axes := self.words & {"x", "y"}) == 1:
            return computed(number_text(end["xy".index(axes.pop())], decimals))
        return computed(point_text(end, decimals))

    def _heading(self) -> Answer:
        if (heading := self._journey.heading) is None:
            raise UntoldError("Only a turtle faces a way.")
        eighths = heading / 45
        if abs(eighths - round(eighths)) > 1e-6:
            return computed(f"{number_text(heading)} degrees clockwise from north")
        way = _COMPASS[round(eighths) % len(_COMPASS)]
        return computed(way, "", _ON_SCREEN.get(way, way))
