"""What some marks spell, where it is not known which way up they are."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from wot_tui.replies import Answer, Unsure
from wot_tui.vision import layout, reading
from wot_tui.vision.expecting import Script, fits, open_places_told
from wot_tui.vision.judging import NOT_TEXT, candidates_of, recognised
from wot_tui.vision.pixel_letters import UNKNOWN, Pixels, PixelText, read_pixels
from wot_tui.vision.tables import is_telling_word

Marks = Pixels | Image.Image
"""Rows of pixels, top first and true for ink; or else a picture of strokes, dark on white."""

_VIEW_HEIGHT = 96
_WIDEST_VIEW = 4000
# Each is how far the ink is blurred, as a share of a view's height, and how much it is darkened.
_PENS = ((0.0, 1.0), (0.02, 2.0), (0.035, 3.0))
_LEAST_KNOWN_SHARE = 0.5
_LEAST_SHARE_OF_A_LETTER, _CLEAR_LETTER = 0.72, 0.9
_SHORT_WORDS = frozenset(
    "am an as at be by do go he hi if in is it me my no of oh ok on or so to up us we".split()  # noqa: SIM905
)
_DIGITS_AS_LETTERS = str.maketrans("5021", "SOZI")


def spelled(takes: Mapping[str, Marks], script: Script | None = None) -> Answer | Unsure:
    """Each take is named as an explanation would put it: "with y pointing down"."""
    in_tables = {
        name: found
        for name, marks in takes.items()
        if isinstance(marks, np.ndarray) and (found := read_pixels(marks, script))
    }
    best = max((found.known_share for found in in_tables.values()), default=0)
    if best >= _LEAST_KNOWN_SHARE:  # The wrong way up, fewer of its letters are known.
        takes = {name: takes[name] for name in in_tables if in_tables[name].known_share == best}
    if best == 1 and any(in_tables[name].exact for name in takes):
        takes = {name: takes[name] for name in takes if in_tables[name].exact}
    replies = {name: _reply(marks, in_tables.get(name), script) for name, marks in takes.items()}
    answers = {name: reply for name, reply in replies.items() if isinstance(reply, Answer)}
    answers = {name: it for name, it in answers.items() if fits(it.text, script)} or answers
    # Upside down, WAVE is MVAE. The way up that gives a word is the one that was meant.
    words = {name: each for name, each in answers.items() if _is_a_word(each.text)}
    answers = words or answers
    texts = tuple(dict.fromkeys(answer.text for answer in answers.values()))
    if len(texts) > 1:
        readings = ", and ".join(f"“{each.text}” {name}" for name, each in answers.items())
        return Unsure(f"It reads {readings}.", texts)
    for name, answer in answers.items():
        return replace(answer, explanation=f"Read {name}. {answer.explanation}".strip())
    doubts = [reply for reply in replies.values() if isinstance(reply, Unsure) and reply.candidates]
    return next(iter(doubts), NOT_TEXT)


def _is_a_word(text: str) -> bool:
    return is_telling_word(text) or text.lower() in _SHORT_WORDS


def _as_word(reply: Answer | Unsure, script: Script | None) -> Answer | Unsure:
    """In plain strokes an S is a 5 and an O is a 0, so 50LD is SOLD."""
    best = reply.text if isinstance(reply, Answer) else "".join(reply.candidates[:1])
    word = best.translate(_DIGITS_AS_LETTERS)
    is_doubted_mix = isinstance(reply, Unsure) and best.isupper()
    if word == best or not is_telling_word(word) or not (is_doubted_mix or script == "letters"):
        return reply
    return Answer(
        word, "Some of its letters are drawn like digits.", basis="read", runners_up=(best,)
    )


def _one_letter(views: list[Image.Image]) -> Answer | None:
    """An L or a V by itself could be any doodle, unless the question says that it is a letter."""
    found = reading.read(views, "letters")
    if not found or found.share < _LEAST_SHARE_OF_A_LETTER or found.clarity < _CLEAR_LETTER:
        return None
    best, *others = candidates_of(found)
    letter = best.translate(_DIGITS_AS_LETTERS) if best != "1" else best
    is_a_capital = len(letter) == 1 and letter.isupper()
    return Answer(letter, basis="read", runners_up=tuple(others)) if is_a_capital else None


def _reply(marks: Marks, in_table: PixelText | None, script: Script | None) -> Answer | Unsure:
    if in_table and UNKNOWN not in in_table.text and fits(in_table.text, script):
        if in_table.length == 1 and in_table.open_places:
            return Unsure("These are drawn alike.", tuple(in_table.open_places[0]))
        return Answer(in_table.text, open_places_told(in_table.open_places), basis="read")
    views = views_of(marks)
    reply = recognised(views, script or "text")
    if isinstance(marks, Image.Image) and script != "digits":
        if script == "letters" and isinstance(reply, Unsure):
            reply = _one_letter(views) or reply
        return _as_word(reply, script)
    if not in_table or in_table.known_share < _LEAST_KNOWN_SHARE:
        return reply
    seen = [reply.text] if isinstance(reply, Answer) else reply.candidates[:1]
    if filled := _filled_in(in_table, "".join(seen)):
        return Answer(filled, basis="read")
    return Unsure(
        "Some of these letters are new to me.", (*seen, in_table.text.replace(UNKNOWN, "?"))
    )


def _filled_in(in_table: PixelText, seen: str) -> str:
    """The recogniser is trusted with the unknown letters if it agrees on all the known ones."""
    places = [at for at, each in enumerate(in_table.text) if each != " "]
    seen = seen.replace(" ", "")
    if len(seen) != len(places):
        return ""
    text = list(in_table.text)
    for at, character in zip(places, seen, strict=True):
        if text[at] == UNKNOWN:
            text[at] = character.upper() if in_table.text.isupper() else character
        elif character.lower() not in in_table.open_places.get(at, text[at]).lower():
            return ""
    return "".join(text)


def views_of(marks: Marks) -> list[Image.Image]:
    """As it is, and gone over with rounder and thicker pens."""
    if isinstance(marks, np.ndarray):
        image = Image.fromarray(~np.pad(marks, 1)).convert("L")
        zoom = max(min(_VIEW_HEIGHT // image.height, _WIDEST_VIEW // image.width), 1)
        marks = ImageOps.scale(image, zoom, Image.Resampling.NEAREST)
    if not (view := layout.dark_on_white(marks.convert("L"))):
        return []
    ink = ImageOps.expand(ImageOps.invert(view), view.height // 8)
    views = []
    for blur, gain in _PENS:
        pressed = ink.filter(ImageFilter.GaussianBlur(blur * view.height))
        darkened = pressed.point([min(round(level * gain), 255) for level in range(256)])
        views.append(layout.dark_on_white(ImageOps.invert(darkened)))
    return [each for each in views if each]
