"""Reading what a figure spells."""

from dataclasses import replace

from PIL import Image

from wot_tui.kinds.figure.helpers.survey import Take
from wot_tui.kinds.figure.helpers.takes import is_a_column, pixels_of
from wot_tui.replies import Answer, Unsure
from wot_tui.vision.expecting import Script
from wot_tui.vision.spelling import Marks, spelled

_DIGIT_WORDS = {"digit", "digits", "number", "numbers", "numeral", "numerals", "pin", "year"}
_LETTER_WORDS = {"letter", "letters", "word", "words", "initials", "name", "phrase"}


def text_of(takes: list[Take], asked: set[str], length: int | None) -> Answer | Unsure:
    """`asked` holds the question's words, and `length` is how many characters it expects."""
    marks: dict[str, Marks] = {}
    for take in takes:
        if (ink := pixels_of(take)) is not None and ink.any():
            marks[take.name] = ink if take.on_lattice else Image.fromarray(~ink).convert("L")
    if not marks:
        return Unsure("This does not look like text.")
    reply = spelled(marks, _script(asked))
    if (
        isinstance(reply, Answer)
        and is_a_column(takes[0])
        and max(map(len, reply.text.split())) == 1
    ):
        reply = replace(reply, text="".join(reply.text.split()))  # One glyph above another.
    if isinstance(reply, Answer) and length and len(reply.text.replace(" ", "")) != length:
        return Unsure(f"I do not find {length} characters.", (reply.text,))
    return reply


def _script(asked: set[str]) -> Script | None:
    if "old" in asked:  # "What did my ten-year-old write?"
        asked = asked - {"year"}
    if asked & _LETTER_WORDS:
        return None if asked & _DIGIT_WORDS else "letters"
    return "digits" if asked & _DIGIT_WORDS else None
