"""The questions that naming a picture answers. Any other word makes it another question."""

import re
from dataclasses import dataclass

from wot_tui.text.question import Question, is_request, words_of
from wot_tui.vision import tables
from wot_tui.vision.naming import vocabulary, wording
from wot_tui.vision.naming.wording import HARMLESS, NAMING, SORTS

_ALLOWED = HARMLESS | NAMING | frozenset(SORTS)
_CLAUSE_END = re.compile(r"[,;:]\s|\s[-–—]\s|\.\.\.|…")
_BETWEEN_CHOICES = re.compile(r"[,:;?/]|\s[-–—]\s|\b(?:or|vs)\b", re.IGNORECASE)
_NO_CHOICE = re.compile(r"(?:none|neither|something else|other)\b", re.IGNORECASE)
_NOT_BY_EYE = {"yes", "no", "true", "false", "both", "all"}
_NOT_BY_EYE |= {"pentagon", "hexagon", "heptagon", "octagon"}
# A clause that opens so changes what is asked: "In French, what is this?".
_QUALIFIERS = {"in", "if", "without", "except", "besides", "apart", "upside"}
_MOST_WORDS_IN_A_CHOICE = 3
_MOST_CHOICES = 26
_LONGEST_QUESTION = 600
_CLOSEST_TYPO = 0.85


@dataclass(frozen=True)
class NameWanted:
    choices: tuple[str, ...] = ()
    sorts: tuple[str, ...] = ()
    """The answer must be of one of these. With none, anything will do."""
    surely_a_thing: bool = False
    """Whether the question says so. "What is this?" could as well be about a banner."""
    given: frozenset[str] = frozenset()
    """What the question already calls it. "Bird" is no answer to "Which bird is this?"."""
    of_an_outline: bool = False


def wanted_in(question: Question, *, of_a_calligram: bool = False) -> NameWanted | None:
    """None if it asks for more than what the picture is of.

    A calligram has only its shape and its words to be asked about, so the wording may be freer.
    """
    if sum(map(len, question.requests)) > _LONGEST_QUESTION:
        return None
    clauses: list[str] = []
    spoken: list[str] = []
    for request in question.requests:
        request = wording.A_WORD_OR_TWO.sub("", request)
        asking, listed = _split_choices(request) or (_without_preamble(request), [])
        clauses += map(_plainly, asking)
        spoken += listed
    words = {word for clause in clauses for word in clause.split()}
    if words & wording.MAKING_A_PICTURE:
        words -= wording.INK
    if of_a_calligram and words & wording.OF_ITS_LOOKS and words.isdisjoint(wording.NOT_THE_WHOLE):
        words &= _ALLOWED
    elif not words <= _ALLOWED or any(map(_asks_something_else, clauses)):
        return None
    given = frozenset(words & SORTS.keys())
    offered = [option.text for option in question.options] or spoken
    choices = tuple(choice for choice in offered if not _NO_CHOICE.match(choice))
    if choices and not _tell_things_apart(choices, said_to_be_things=bool(given)):
        return None
    if words and not (choices or NAMING & (words | set(words_of(question.text)))):
        return None  # As in "Is this an animal?".
    sorts = tuple(sorted({sort for word in given for sort in SORTS[word]}))
    of_an_outline = bool(given & wording.OF_AN_OUTLINE)
    return NameWanted(choices, sorts, bool(given or spoken), given, of_an_outline)


def _without_preamble(request: str) -> list[str]:
    """Its clauses, but for how the art was come by: "saw this in our repo, what is it?"."""
    kept: list[str] = []
    for clause in _CLAUSE_END.split(request.rstrip("?？")):
        words = words_of(clause)
        what = next((at for at, word in enumerate(words[:-1]) if word in wording.WHAT), None)
        if not _plainly(clause):
            continue
        if kept or is_request(" ".join(words[:what])) or _QUALIFIERS.intersection(words[:1]):
            kept.append(clause)
        elif what is not None:
            kept.append(" ".join(words[what:]))
    return kept or [request]


def _plainly(clause: str) -> str:
    plain = " ".join(words_of(clause))
    for idiom, meaning in wording.IDIOMS.items():
        plain = idiom.sub(meaning, plain)
    return " ".join(map(_as_listed, plain.split()))


def _as_listed(word: str) -> str:
    """Without a plural's ending or a slip of the finger."""
    if word.removesuffix("s") in SORTS:
        return word.removesuffix("s")
    return tables.respelled(word, _ALLOWED, _CLOSEST_TYPO)


def _asks_something_else(clause: str) -> bool:
    return any(pattern.search(clause) for pattern in wording.NOT_ITS_NAME)


def _split_choices(request: str) -> tuple[list[str], list[str]] | None:
    """The words that ask, and the choices, in "Is it a cat, a dog or a fox?"."""
    asking: list[str] = []
    choices: list[str] = []
    for part in _BETWEEN_CHOICES.split(request):
        words = [word for word in words_of(part) if word not in wording.CHATTER]
        lead_in = _lead_in(words)
        asking += lead_in
        if choice := words[len(lead_in) :]:
            if len(choice) > _MOST_WORDS_IN_A_CHOICE or (choices and words[0] in NAMING):
                return None
            choices.append(" ".join(choice))
    are_known = all(map(vocabulary.thing_called, choices))
    are_introduced = sum(word in wording.ARTICLES for word in asking) >= len(choices)
    if len(choices) > 1 and (are_known or (are_introduced and "or" in words_of(request))):
        return [" ".join(asking)], choices
    return None


def _lead_in(words: list[str]) -> list[str]:
    """The bird in "which bird" is part of the question, and the one in "or a bird" is not."""
    for at, word in enumerate(words):
        is_a_choice = word in SORTS and at == len(words) - 1 and not NAMING.intersection(words)
        if is_a_choice or word not in _ALLOWED:
            return words[:at]
    return words


def _tell_things_apart(choices: tuple[str, ...], *, said_to_be_things: bool) -> bool:
    """Not so for "yes" and "no", for numbers, or for "a happy cat" and "a sad cat"."""
    if not 1 < len(choices) <= _MOST_CHOICES:
        return False
    worded = [words_of(choice) for choice in choices]
    if any(not words or words[0].isdigit() or _NOT_BY_EYE & set(words) for words in worded):
        return False
    if len({words[-1] for words in worded}) == 1:
        return False
    return said_to_be_things or any(map(vocabulary.thing_called, choices))
