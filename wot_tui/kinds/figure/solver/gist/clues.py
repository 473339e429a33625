"""What the words beside a figure offer to go by."""

from collections.abc import Container

from wot_tui.kinds.figure.solver.topics import WORDINGS, FigureTopic
from wot_tui.kinds.figure.solver.words import (
    CHANGES_A_MEASURE,
    CHANGES_ANY_ANSWER,
    HARMLESS,
    NUMBERS,
    PARTS,
    QUALIFIERS,
    SHAPES,
    UNITS,
)
from wot_tui.text.question import is_request, words_of
from wot_tui.text.twists import Suspect, weighed_words
from wot_tui.text.weighing import (
    at_least,
    each_of,
    labelled,
    of_the_whole,
    phrases,
    standings,
)

SORTS = {
    "text": FigureTopic.TEXT,
    "shape": FigureTopic.SHAPE,
    "closes": FigureTopic.CLOSES,
    "end": FigureTopic.END,
    "length": FigureTopic.LENGTH,
    "perimeter": FigureTopic.PERIMETER,
    "area": FigureTopic.AREA,
    "crossing": FigureTopic.CROSSING_PLACES,
}

_SORTS_OF_WORD: dict[str, Container[str]] = {
    "SHAPE": SHAPES,
    "UNIT": UNITS,
    "NUMBER": NUMBERS,
    "PART": PARTS,
    "CHANGE": CHANGES_ANY_ANSWER,
    "MEASURE": CHANGES_A_MEASURE,
    "QUALIFIER": QUALIFIERS,
}
_MOST_COUNTED = 8
_WORDS_A_STEP = 4
_STEM = 5


def sort_options(sentences: list[str]) -> list[tuple[str, list[str]]]:
    clues = of_the_whole((_clues_of(each), is_request(each)) for each in sentences)
    return each_of([*SORTS, "other"], clues)


def suspects_in(sentences: list[str]) -> list[Suspect]:
    whole = " ".join(words_of(" ".join(sentences)))
    topic = next((name for name, it in SORTS.items() if WORDINGS[it].cue.search(whole)), "other")
    found = []
    for sentence, where in zip(sentences, standings(map(is_request, sentences)), strict=True):
        words = weighed_words(sentence)
        sorts = list(dict.fromkeys(map(_sort_of, words)))
        clues = [*_clues_of(sentence), where, *labelled(where, sorts), *labelled(topic, sorts)]
        clues += labelled(topic, {it for it in words if it in QUALIFIERS})
        clues += at_least("long", len(words) // _WORDS_A_STEP, _MOST_COUNTED)
        found.append(Suspect(sentence, clues, where, topic))
    return found


def _clues_of(sentence: str) -> list[str]:
    words = weighed_words(sentence)
    stems = [f"{word[:_STEM]}-" for word in words if len(word) > _STEM]
    return [*phrases(words), *dict.fromkeys(stems), *phrases(list(map(_sort_of, words)), 3)]


def _sort_of(word: str) -> str:
    """The short words that hold a sentence together stand for themselves."""
    if name := next((name for name, words in _SORTS_OF_WORD.items() if word in words), None):
        return name
    if len(word) <= 3 or not word.isalpha():
        return word.upper()
    return "KNOWN" if word in HARMLESS else "STRANGE"
