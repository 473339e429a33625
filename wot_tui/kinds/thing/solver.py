"""The app's side of pictures of things.

This kind claims calligrams, and questions that say that a thing is shown. Under "What is this?"
other art is first read as text, by a kind that turns to the same `vision.naming` if it finds none.
"""

import re
from dataclasses import dataclass, replace

from wot_tui.drawing.result import Drawing
from wot_tui.kinds.protocol import Claim, Evidence, Kind
from wot_tui.kinds.thing.evidence import is_a_calligram, is_a_stencil
from wot_tui.kinds.thing.helpers.outline import Outline
from wot_tui.kinds.thing.helpers.subject import OnlyLettering
from wot_tui.replies import Answer, Draft, Unsure
from wot_tui.text.message import Message
from wot_tui.text.question import Question
from wot_tui.vision import layout
from wot_tui.vision.judging import recognised
from wot_tui.vision.naming.asking import NameWanted, wanted_in
from wot_tui.vision.naming.judging import named
from wot_tui.vision.naming.views import BEST_FIRST, best_view
from wot_tui.vision.naming.vocabulary import thing_called

_OF_ART = """\
from wot_tui.whiteboard import art_sheet, exact_text, show_subject

show_subject(art_sheet(ART{views}), lettering=exact_text(ART))
"""
_OF_AN_IMAGE = """\
from wot_tui.whiteboard import exact_text, show_subject

show_subject(IMAGES[0], lettering=exact_text(IMAGES[0]))
"""
_OF_AN_OUTLINE = "from wot_tui.whiteboard import show_outline\n\nshow_outline(ART)\n"
_VIEW = re.compile(rf"\b({'|'.join(BEST_FIRST)})\b")
_ONLY_NAMES = "I can say what a picture is of, but nothing more about it."
_FEWEST_LETTERS_BY_EYE = 3


@dataclass(frozen=True)
class Subject:
    images: int = 0
    """How many were attached in place of art."""
    by_outline: bool = False


class ThingKind:
    reads = "pictures of things"

    def claim(self, message: Message, earlier: Subject | None) -> Claim[Subject] | None:
        if not (message.blocks or message.images or earlier):
            return None
        has_a_calligram = len(message.blocks) == 1 and is_a_calligram(message.blocks[0])
        wanted = wanted_in(message.question, of_a_calligram=has_a_calligram)
        if wanted is None:
            return None
        if has_a_calligram:
            return Claim(Subject(by_outline=True), Evidence.PARSES, "a calligram")
        if wanted.of_an_outline and is_a_stencil(message.art):
            return Claim(Subject(by_outline=True), Evidence.ASKED, "a shape")
        if message.blocks or message.images:
            subject = Subject(0 if message.blocks else len(message.images))
            return Claim(subject, Evidence.ASKED, "a picture") if wanted.surely_a_thing else None
        question = message.question
        only_asks = question.requests and question.requests == question.sentences
        if earlier and not earlier.images and only_asks:
            return Claim(earlier, Evidence.ASKED, "the last picture")
        return None

    def draft(self, puzzle: Subject, change: str | None) -> Draft | Unsure:
        if puzzle.images > 1:
            return Unsure("I name one picture at a time. Send each on its own.")
        if puzzle.images:
            return Draft(_OF_AN_IMAGE, "I will see what the image looks like.")
        views = dict.fromkeys(_VIEW.findall((change or "").lower()))
        if puzzle.by_outline and not views:
            return Draft(_OF_AN_OUTLINE, "I will draw its outline, and see what that looks like.")
        code = _OF_ART.format(views="".join(f', "{view}"' for view in views))
        return Draft(code, "I will draw the art, and see what it looks like.")

    def read(self, question: Question, drawing: Drawing) -> Answer | Unsure:
        outline = drawing.fact(Outline)
        if (wanted := wanted_in(question, of_a_calligram=outline is not None)) is None:
            return Unsure(_ONLY_NAMES)
        if lettering := drawing.fact(OnlyLettering):
            return _not_a_picture(lettering.text)
        if outline:
            plain = _as_a_plain_shape(outline, wanted)
            return plain or named(best_view(drawing), replace(wanted, of_an_outline=True))
        reply = named(best_view(drawing), wanted)
        if isinstance(reply, Answer) and (text := _legible_text(drawing)):
            return _not_a_picture(text)
        return reply


def _as_a_plain_shape(outline: Outline, wanted: NameWanted) -> Answer | None:
    """None if the question wants something that only has that shape, as a moon is round."""
    if outline.plain_shape is None or wanted.sorts:
        return None
    shape = thing_called(outline.plain_shape)
    names = [
        name for name in wanted.choices or [outline.plain_shape] if thing_called(name) == shape
    ]
    if len(names) != 1:
        return None
    return Answer(names[0], "The edges of its rows follow that shape.", basis="read")


def _legible_text(drawing: Drawing) -> str:
    reading = recognised(layout.views_in(drawing), None)
    text = reading.text if isinstance(reading, Answer) else ""
    return text if len(text) >= _FEWEST_LETTERS_BY_EYE else ""


def _not_a_picture(text: str) -> Unsure:
    return Unsure(f"This is lettering, and no picture of a thing. It reads “{text}”.")


KIND: Kind[Subject] = ThingKind()
