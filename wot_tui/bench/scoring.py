"""Whether an answer is right: the same value as a target however it is put, never a part of one."""

import re
import unicodedata
from functools import lru_cache

from wot_tui.bench.samples import Sample
from wot_tui.text.options import ANY_LABEL, Option, split_options
from wot_tui.text.tidy import tidy_lines
from wot_tui.text.values import same_value

_WRAPPERS = ('""', "''", "“”", "‘’", "``", "**")
_MOST_WRAPPERS = 8
# "A B" is two letters, though "A bee", "a B" and "An F" each name one thing.
_ARTICLE = re.compile(r"^(?:(?i:the|an) |[Aa] (?=\d|\w\w|[*\"“`])|a (?=[A-Z]))")
_SENTENCE = re.compile(
    r"(?:the|this|that|it|my)(?: [a-z]+){0,3}?(?: (?:is|are|says|reads|shows|spells)|'s):? (.+)",
    re.IGNORECASE,
)
_INTEGER = re.compile(r"([-+]?)(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?")
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
# Romaji writes a long vowel with a macron, or spells it out.
_LONG_VOWELS = str.maketrans({"ā": "aa", "ī": "ii", "ū": "uu", "ē": "ei", "ō": "ou"})
_LABELLED = re.compile(rf"(?i:option |choice )?[(\[]?{ANY_LABEL}(?:[)\].:] ?(?P<text>.*))?")
_ASKS_FOR_CASE = re.compile(
    r"\b(?:which|what) (?:(?P<lower>lower[- ]?case|small)|upper[- ]?case|capital) letter\b",
    re.IGNORECASE,
)
_SAMPLES_REMEMBERED = 4096


def is_correct(answer: str | None, sample: Sample) -> bool:
    if answer is None:
        return False
    options = options_of(sample.input)
    return any(
        _matches(wording, _tidied(target), options, _case_matters(sample, target))
        for wording in _wordings(answer)
        for target in sample.targets
    )


def normalised(text: str) -> str:
    return _without_article(_tidied(text)).casefold()


@lru_cache(_SAMPLES_REMEMBERED)
def options_of(message: str) -> tuple[Option, ...]:
    """As `parse_message` finds them, without its search for art."""
    return split_options("\n".join(tidy_lines(message)))[1]


def _wordings(answer: str) -> list[str]:
    """The answer, and if it is a plain statement such as "The digit is 7", what it states."""
    whole = _tidied(answer)
    stated = _SENTENCE.fullmatch(whole)
    return [whole, _tidied(stated[1])] if stated else [whole]


def _case_matters(sample: Sample, target: str) -> bool:
    if sample.exact_case:
        return True
    asked = len(target) == 1 and _ASKS_FOR_CASE.search(sample.input)
    return bool(asked and (target.islower() if asked["lower"] else target.isupper()))


def _matches(answer: str, target: str, options: tuple[Option, ...], exact_case: bool) -> bool:
    if wanted := _option_meant(target, options, exact_case):
        return _option_meant(answer, options, exact_case) == wanted
    return _same(answer, target, exact_case)


def _option_meant(said: str, options: tuple[Option, ...], exact_case: bool) -> Option | None:
    """By its label, its text or both. Where options are letters, a label as printed comes first."""
    named = None
    if labelled := _LABELLED.fullmatch(said):
        label, text = labelled["label"], _tidied(labelled["text"] or "")
        named = next((each for each in options if each.label.lower() == label.lower()), None)
        if named and text and not _same(text, _tidied(named.text), exact_case):
            named = None
    is_bare = len(said) == 1
    if named and (not is_bare or (said == named.label and said.isalpha())):
        return named
    texts = {option: _tidied(option.text) for option in options}
    literal = [option for option, text in texts.items() if text == said]
    alike = [option for option, text in texts.items() if _same(said, text, exact_case)]
    return next(iter(literal or alike), named)


def _same(answer: str, target: str, exact_case: bool) -> bool:
    if exact_case:
        return target in (answer, _without_article(answer))
    if answer.casefold() == target.casefold():
        return True
    answer, target = (_without_article(each).casefold() for each in (answer, target))
    if answer in _NUMBER_WORDS and target.isdigit():
        answer = str(_NUMBER_WORDS.index(answer))
    if (given := _integer(answer)) and (wanted := _integer(target)):
        return given == wanted  # As text: a long run of digits is too much for a float.
    return same_value(answer.translate(_LONG_VOWELS), target.translate(_LONG_VOWELS))


def _without_article(text: str) -> str:
    return _tidied(_ARTICLE.sub("", text))


def _integer(text: str) -> str | None:
    if not (number := _INTEGER.fullmatch(text)):
        return None
    digits = number[2].replace(",", "").lstrip("0")
    return number[1].strip("+") + digits if digits else "0"


def _tidied(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())
    for _ in range(_MOST_WRAPPERS):
        text = text.rstrip(".,;:!?。 ").strip() or text
        if len(text) <= 2 or text[0] + text[-1] not in _WRAPPERS:
            break
        text = text[1:-1]
    return text
