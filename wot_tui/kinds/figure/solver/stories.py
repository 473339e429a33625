"""Whether a sentence that asks nothing could change the answer. That depends on what is asked."""

import re

from wot_tui.kinds.figure.solver.topics import ABOUT_LOOKS, FigureTopic
from wot_tui.kinds.figure.solver.words import (
    CHANGES_A_MEASURE,
    CHANGES_ANY_ANSWER,
    NUMBERS,
    table,
)
from wot_tui.text.question import words_of

_OF_FORM = {FigureTopic.SHAPE, FigureTopic.IS_SHAPE, FigureTopic.SIDES, FigureTopic.CLOSES}
_A_NUMBER = r"(?<![a-w\d])\d"
_A_PART = (
    r"\b(?:first|last|other) (?:\w+ )?(?:line|move|point|command|segment|row|side|letter|step|turn"
    r"|word|digit|character|one|two|three|half|column|bit)"
    r"|\bonly\b(?! (?:know|have|got|see|just|started|of|this|these))"
)
_FOR_A_PICTURE = re.compile(f"{_A_PART}|{_A_NUMBER}")
_FOR_TEXT = re.compile(rf"{_A_PART}|\b(?:add|every|each|after|skip|by|mod) {_A_NUMBER}|\b[xy] ?=")
_FOR_FORM = re.compile(
    rf"{_A_PART}|{_A_NUMBER}|\bback to\b|\bpen (?:is )?up\b"
    r"|\b(?:each|every|per|one) (?:step|move|turn)\b"
)
_FOR_A_MEASURE = re.compile(
    rf"{_FOR_FORM.pattern}|\b(?:start|begin)\w* (?:at|from|in|on|with|up)\b"
    rf"|\b(?:each|every|per|one) (?:unit|square|cell|block)\b|\b(?:{'|'.join(NUMBERS)}) (?!of\b)"
)
# What is not folded, shifted or turned as it should be cannot be read, so it gives no wrong word.
_LEAVES_TEXT_LEGIBLE_OR_NOT = table("fold folded folding velocity velocities instead")
# A shape is the same wherever it stands, however large it is, and whatever it is measured for.
_LEAVES_FORM_ALONE = table(
    """north south east west facing faces heading left origin centre center clockwise anticlockwise
    counterclockwise area perimeter circumference length distance volume cost costs speed acres
    hectares miles yards hole holes bigger smaller larger kerf thickness instead"""
)


def is_a_rule(sentence: str, topics: set[FigureTopic], own_words: frozenset[str]) -> bool:
    """`own_words` are those that the question's topics are told in."""
    if topics == {FigureTopic.TEXT}:
        phrases, words = _FOR_TEXT, CHANGES_ANY_ANSWER - _LEAVES_TEXT_LEGIBLE_OR_NOT
    elif topics <= ABOUT_LOOKS:
        phrases, words = _FOR_A_PICTURE, CHANGES_ANY_ANSWER
    elif topics <= _OF_FORM | ABOUT_LOOKS:
        phrases, words = _FOR_FORM, CHANGES_A_MEASURE - _LEAVES_FORM_ALONE - own_words
    else:
        phrases, words = _FOR_A_MEASURE, CHANGES_A_MEASURE - own_words
    return bool(phrases.search(sentence)) or not words.isdisjoint(words_of(sentence))
