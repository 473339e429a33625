"""The options of a multiple-choice question, in the layouts that people type."""

import re
from dataclasses import dataclass

ANY_LABEL = r"(?P<label>(?i:i{2,3}|iv)|\w)"
"""The pattern of a label, for finding one in an answer."""
# The blank and the word after a label keep rows of art and `f(a)` from counting.
_LABEL = re.compile(
    r"(?<![^\s,;?:])(?:[(\[](?P<bracketed>[A-Za-z1-9]|i{2,3}|iv|I{2,3}|IV)[)\]][ \t]*"
    r"|(?:(?:Option|Choice) )?(?P<bare>[A-Za-z1-9]|i{2,3}|iv|I{2,3}|IV)"
    r"(?:\)[ \t]*|[.:][ \t]+|(?<=[A-E])\.(?=\d|[A-Z][a-z])))(?=[\w(√“\"'+−.-])"
)
_HEADING = re.compile(
    r"\b(?:answer )?(?:options|choices)(?: are)? ?[:-]|\bAns\b[.:]?", re.IGNORECASE
)
_ZEROTH_OR_TENTH = re.compile(r"[(\[]?1?0[.:)\]] ")
_BULLET = re.compile(r"\s*[-*•] +(\S.*)")
_BETWEEN_OPTIONS = re.compile(r"(?:[,;|/]|,? or)$")
_WORD_CHARACTER = re.compile(r"\w")
_TWO_POINTS = re.compile(r"(?:\([-\d., ]{3,40}\)(?:,? | to )?){2}")
"""After "A:", they are a segment."""
_OPEN_POINT = re.compile(r"\( ?[-+−]?[\d.]+[,;] ?\Z")
_LONGEST_OPEN_POINT = 30
_LONGEST_OPTION = 200
_MOST_LABELS = 200
_MOST_WORDS_UNLABELLED = 5
_MOST_WORDS_IN_A_QUESTION = 14
_SHORT_OPTION = re.compile(r"[\w.√-]{2,20}(?: [\w-]{1,20}){0,2}|\d(?: [\w-]{1,20}){1,2}")
_POINT = re.compile(
    r"(?:north|south)(?:[- ]?(?:east|west))?|east|west|[NS][EW]?|[EW]|none of these", re.I
)
# With no mark after its letter, an option could be a row of data or a statement about a point.
_BARELY_LETTERED = re.compile(
    "".join(rf"\n{letter} +([\d.]+ ?[a-z]{{1,12}}|(?i:{_POINT.pattern})) *" for letter in "ABCD")
    + "$"
)
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z])")
_ASKS = re.compile(
    r"\?|__|…|\.\.\.|^(?:Find|Calculate|Determine|Which|What|How far|In which)\b"
    r"|\b(?:is|be|now|faces|facing|towards|(?:in|to|towards) the) ?[:—–-]?$"
)
_BARE_ORDER = re.compile(r"\b(?:[Ff]ind|[Cc]alculate|[Dd]etermine|[Ww]ork out):?$")
_ROMAN = ("i", "ii", "iii", "iv", "v")
_ORDERS = ("go ", "walk ", "move ", "turn ", "take ", "head ", "step ", "draw ")


@dataclass(frozen=True)
class Option:
    label: str
    """Its letter or number, or "" in a plain list."""
    text: str

    def __str__(self) -> str:
        return f"({self.label}) {self.text}" if self.label else f"- {self.text}"


def split_options(text: str) -> tuple[str, tuple[Option, ...]]:
    """The text without its options, and the options."""
    labels = [it for it in list(_LABEL.finditer(text))[-_MOST_LABELS:] if not _ends_a_point(it)]
    for at, label in enumerate(labels):
        if _name(label) in ("a", "A", "1", "i", "I", "p", "P") and _may_open_options(label, text):
            run = _run_from(labels[at:], text)
            end = _line_end(text, run[-1].end())
            ends = [*(following.start() for following in run[1:]), end]
            options = tuple(
                Option(_name(each), _bare(text[each.end() : stop]))
                for each, stop in zip(run, ends, strict=True)
            )
            # Labelled steps are followed by their question. Options follow theirs.
            is_last = "?" not in text[label.start() :]
            is_data = _is_in_a_longer_list(label, end, text) or _are_steps(label, options, text)
            is_data = is_data or all(_TWO_POINTS.fullmatch(each.text) for each in options)
            if _are_options(options) and is_last and not is_data:
                return _without_heading(text[: label.start()]) + text[end:], options
    return _split_plain_list(text)


def _ends_a_point(label: re.Match[str]) -> bool:
    """The "1)" of "(6,1)" is no label."""
    start = max(label.start() - _LONGEST_OPEN_POINT, 0)
    return bool(_OPEN_POINT.search(label.string, start, label.start()))


def _name(label: re.Match[str]) -> str:
    return label["bracketed"] or label["bare"]


def _may_open_options(label: re.Match[str], text: str) -> bool:
    before = text[: label.start()].rstrip()
    headed = _without_heading(before) != before
    if _name(label) in "pP":  # Bare, these name points.
        return bool(label["bracketed"]) and before.endswith("?")
    if _name(label) == "1":  # Steps are numbered far more often than options are.
        last = _SENTENCE_END.split(before[-_LONGEST_OPTION:])[-1]
        return headed or bool(_ASKS.search(last))
    if _BARE_ORDER.search(before[-20:]):  # "Calculate (i) the distance and (ii) the displacement."
        return False
    starts_line = "\n" in text[len(before) : label.start()]
    return headed or starts_line or before.endswith("?") or ")" in label[0]


def _run_from(labels: list[re.Match[str]], text: str) -> list[re.Match[str]]:
    """The labels that follow the first in order, with no other line between them."""
    run = labels[:1]
    for label in labels[1:]:
        if "\n" in text[run[-1].end() : label.start()].strip():
            break
        same_style = label[0].replace(_name(label), _name(run[0])).strip() == run[0][0].strip()
        if same_style and _name(label) == _following(run):
            run.append(label)
    return run


def _following(run: list[re.Match[str]]) -> str:
    if _name(run[0]) in "iI":
        numeral = _ROMAN[len(run)] if len(run) < len(_ROMAN) else ""
        return numeral.upper() if _name(run[0]) == "I" else numeral
    return chr(ord(_name(run[-1])) + 1)


def _is_in_a_longer_list(first: re.Match[str], end: int, text: str) -> bool:
    """Options are numbered from 1 to at most 9, so a 0 before them or a 10 after them is data."""
    line_before = text[: first.start()].rstrip().rpartition("\n")[2]
    neighbours = line_before.lstrip(), text[end:].lstrip()
    return _name(first) == "1" and any(map(_ZEROTH_OR_TENTH.match, neighbours))


def _are_steps(first: re.Match[str], options: tuple[Option, ...], text: str) -> bool:
    """A list that is numbered `1.` after a question is its steps, unless a story came before."""
    before = text[: first.start()].rstrip()
    may_be_steps = first[0].startswith("1.") or (_name(first) == "1" and before.endswith("."))
    if not may_be_steps or _without_heading(before) != before:
        return False
    is_wordy = any(len(each.text.split()) > _MOST_WORDS_UNLABELLED for each in options)
    has_orders = any(each.text.lower().startswith(_ORDERS) for each in options)
    is_told = ". " in before.replace("\n", " ") or len(before.split()) > _MOST_WORDS_IN_A_QUESTION
    return not is_told or len(options) < 3 or is_wordy or has_orders


def _split_closing_list(text: str) -> tuple[str, tuple[Option, ...]]:
    """After the question, with no heading: `East, West or North`, or `North / South / East`."""
    stem = text.rstrip()
    if lettered := _BARELY_LETTERED.search(stem[-_LONGEST_OPTION:]):
        return stem.removesuffix(lettered[0]), tuple(map(Option, "ABCD", lettered.groups()))
    if options := _on_lines_of_their_own(stem):
        return stem[: stem.rindex("?") + 1], options
    start = max(stem.rfind("\n"), stem.rfind("? ") + 1)
    stem, last = stem[: max(start, 0)].rstrip(), stem[max(start, 0) :].strip()
    listed = re.split(r" / " if " / " in last else r",? or |, ", last)
    options = tuple(Option("", _bare(each)) for each in listed)
    is_asked = stem.endswith("?") or "__" in stem.rpartition("\n")[2]
    are_short = all(_SHORT_OPTION.fullmatch(each.text) for each in options)
    is_list = len(options) > 2 and (" or " in last or " / " in last)
    return (stem, options) if is_asked and are_short and is_list else (text, ())


def _on_lines_of_their_own(text: str) -> tuple[Option, ...]:
    """Compass points, one to a line after the question. Other bare lines may be art or data."""
    _, asks, rest = text.rpartition("?\n")
    lines = [line.strip() for line in rest.split("\n") if line.strip()]
    are_points = len(set(lines)) == len(lines) > 2 and all(map(_POINT.fullmatch, lines))
    return tuple(Option("", line) for line in lines) if asks and are_points else ()


def _are_options(options: tuple[Option, ...]) -> bool:
    return len(options) > 1 and all(
        len(each.text) <= _LONGEST_OPTION and _WORD_CHARACTER.search(each.text) for each in options
    )


def _split_plain_list(text: str) -> tuple[str, tuple[Option, ...]]:
    """After `Options:`, bullets on the next lines or a list on the same one."""
    if not (heading := _HEADING.search(text)):
        return _split_closing_list(text)
    first, *rest = text[heading.end() :].split("\n")
    listed = re.split(r"[,;|/]|\bor\b", first) if first.strip() else []
    if not listed:
        bullets = map(_BULLET.fullmatch, rest)
        listed = [bullet[1] for bullet in iter(lambda: next(bullets, None), None)]
        rest = rest[len(listed) :]
    options = tuple(Option("", _bare(each)) for each in listed if each.strip())
    if not _are_options(options):
        return text, ()
    return "\n".join([text[: heading.start()].rstrip(), *rest]), options


def _without_heading(before: str) -> str:
    before = before.rstrip()
    last = before[-_LONGEST_OPTION:].rpartition("\n")[2]
    headings = [each for each in _HEADING.finditer(last) if each.end() == len(last)]
    return before.removesuffix(headings[0][0]).rstrip() if headings else before


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _bare(option: str) -> str:
    return _BETWEEN_OPTIONS.sub("", option.strip()).strip().removesuffix(".")
