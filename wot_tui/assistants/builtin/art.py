"""The built-in assistant's way with text art."""

import re

from wot_tui.assistants.builtin import reading, tables
from wot_tui.assistants.builtin.reading import Reading, Script
from wot_tui.assistants.protocol import Answer, Draft, Unsure

USE_A_MODEL = "choose one with /model or --model"

_PRINTED = "Letters in frames:"
_CODE = f"""\
from wot_tui.whiteboard import art_sheet, framed_letters

art_sheet(ART{{views}}).show()
if letters := framed_letters(ART):
    print("{_PRINTED}", letters)
"""
_VIEW = re.compile(r"\b(glyphs|strokes|thick|cells|closed|density|smooth|body|letters)\b")
_ASKS_FOR_KANJI = re.compile(r"kanji|yomi|hanzi|(chinese|japanese) character|漢字|音読み", re.I)
_ASKS_FOR_READING = re.compile(r"yomi|pronunc|pronounc|romaji|\breading\b|読み", re.I)
_ASKS_FOR_DIGITS = re.compile(r"\b(digits?|numerals?|(what|which|a) number)\b", re.I)
_ASKS_FOR_TEXT = re.compile(
    r"\b(words?|says?|spell\w*|read\w*|text|letters?|written|phrase)\b", re.I
)
_ASKS_FOR_ONE_WORD = re.compile(r"\b(what|which|the|this|single|one) word\b", re.I)
_ASKS_FOR_A_THING = re.compile(r"\b(animal|creature|object|shape|picture of|who|vehicle)\b", re.I)
_ASKS_FOR_MORE = re.compile(
    r"\b(how many|count|means?|meaning|translate|kun'?yomi|backwards?|reversed?|rhymes?|opposite"
    r"|font|colou?r|sum|plus|times|(first|second|third|last) (letter|word|digit))\b"
    r"|^(is|are|does|do|why)\b",
    re.I,
)
_FOLLOW_UP_WORD = re.compile(
    r"what|which|how|is|s|does|do|you|its?|this|that|the|a|as|in|and|of|please|try|again|says?"
    r"|read(ing)?|spell|word|digit|number|kanji|character|on|(on)?yomi|romaji|prono?unc\w+"
)
_LEAST_SHARE = 0.4
_LEAST_CLARITY = 0.55
_LEAST_CLARITY_OF_A_WORD = 0.3
# With no question to go by, a scrap of any drawing can pass for a letter or two.
_LEAST_CLARITY_UNASKED = 0.8
_LEAST_AGREEMENT = 0.35


def draft(change: str | None = None) -> Draft | None:
    """None for a change that it cannot make."""
    views = list(dict.fromkeys(_VIEW.findall((change or "").lower())))
    if change and not views:
        return None
    code = _CODE.format(views="".join(f', "{view}"' for view in views))
    return Draft(code, "I will draw the art in a few ways, then read the picture.")


def asks_to_read_again(message: str) -> bool:
    """As in "What is its on'yomi?", and unlike a new question that happens to hold such words."""
    words = re.findall(r"\w+", message.lower())
    return bool(words) and all(map(_FOLLOW_UP_WORD.fullmatch, words))


def answer(question: str, pictures: list[bytes], output: str) -> Answer | Unsure:
    script = _script(question)
    if _ASKS_FOR_A_THING.search(question) and script is None:
        return Unsure(f"I only read text. Naming what this shows takes a model: {USE_A_MODEL}.")
    if printed := re.search(rf"^{_PRINTED} (.+)$", output, re.MULTILINE):
        reply: Answer | Unsure = Answer(printed[1], "The code printed the letters in the frames.")
    else:
        reply = _from_reading(reading.read(pictures, script), question, asked=script is not None)
    if isinstance(reply, Answer) and _ASKS_FOR_MORE.search(question):
        return Unsure(f"It reads “{reply.text}”, but that question takes a model: {USE_A_MODEL}.")
    return reply


def _script(question: str) -> Script | None:
    if _ASKS_FOR_KANJI.search(question):
        return "kanji"
    if _ASKS_FOR_TEXT.search(re.sub(r"\b(read\w*|written|text art)\b", "", question)):
        return "text"
    return "digits" if _ASKS_FOR_DIGITS.search(question) else None


def _from_reading(found: Reading | None, question: str, *, asked: bool) -> Answer | Unsure:
    not_text = f"This does not look like text. Naming a picture takes a model: {USE_A_MODEL}."
    if found is None:
        return Unsure(not_text)
    candidates = _candidates(found, question)
    best = candidates[0]
    if not _is_legible(found, len(best), asked):
        faint = f"I cannot read this with confidence. A model may do better: {USE_A_MODEL}."
        return Unsure(faint if asked else not_text, candidates)
    if found.share < _LEAST_SHARE:
        return Unsure(f"The views disagree. A model may do better: {USE_A_MODEL}.", candidates)
    if found.script == "kanji":
        return _kanji_answer(best, question)
    return Answer(best, "Read from the picture by text recognition.")


def _is_legible(found: Reading, length: int, asked: bool) -> bool:
    if found.is_words and length > 3:
        return found.clarity > (
            _LEAST_CLARITY_OF_A_WORD if length > 4 or found.share > 0.8 else _LEAST_CLARITY
        )
    if asked:
        # Told that it is a digit or a kanji, the likeliest one stands even if it is faint.
        return found.clarity > _LEAST_CLARITY or (found.script != "text" and found.share > 0.6)
    agreed = length > 2 or found.agreement * found.share > _LEAST_AGREEMENT
    return found.clarity > _LEAST_CLARITY_UNASKED and agreed


def _candidates(found: Reading, question: str) -> tuple[str, ...]:
    doubtful = min(found.lines, key=lambda line: line.share)
    texts = []
    for option in doubtful.candidates[:3]:
        parts = [option if line is doubtful else line.candidates[0] for line in found.lines]
        texts.append(_joined(parts, one_word=bool(_ASKS_FOR_ONE_WORD.search(question))))
    return tuple(texts)


def _joined(lines: list[str], *, one_word: bool) -> str:
    """The lines as one, without a space where a word seems to have wrapped."""
    text = lines[0]
    for line in lines[1:]:
        halves = text.split()[-1].lower(), line.split()[0].lower()
        both_words = all(tables.is_word(half) and len(half) > 2 for half in halves)
        wrapped = tables.is_word("".join(halves)) and (one_word or not both_words)
        if wrapped:
            text += line.upper() if text.isupper() else line[0].lower() + line[1:].lower()
        else:
            text += f" {line}"
    return text


def _kanji_answer(text: str, question: str) -> Answer | Unsure:
    readings = tables.kanji()[text].readings if len(text) == 1 else ()
    told = f"The picture shows {text}" + (
        f" (on'yomi: {', '.join(readings)})." if readings else "."
    )
    if not _ASKS_FOR_READING.search(question):
        return Answer(text, told)
    return Answer(readings[0], told) if readings else Unsure(f"{told} I have no on'yomi for it.")
