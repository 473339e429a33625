"""Cutting the words around a map into sentences of tokens. Which are symbols depends on the map."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.words import vocabulary
from wot_tui.kinds.grid.solver.wording.words.lexicon import LONGEST_PHRASE, look_up
from wot_tui.kinds.grid.solver.wording.words.shapes import MOST_MOVES, PIECE
from wot_tui.vision import tables

_WRAPPED_LINE = re.compile(r"(?<=[^\n]{50}[\w,])\n(?=[a-z]{2})")
_AS_LETTER = dict(zip("UDLRNSWE^V<>↑↓←→⬆⬇⬅➡", "UDLR" * 5, strict=True))
_MARKS = {"(": "open", ")": "close", ":": "colon", ",": "comma", "?": "stop", "!": "stop"}
_MARKS |= dict.fromkeys("—–|", "comma") | dict.fromkeys("\"'`“”‘’-[]{}", "filler") | {"→": "to"}
_NEVER_AFTER_AN_ARTICLE = (
    "to|and|is|are|marks|reach|get|from|cells|moves|walks|goes|starts|stays|wants|needs|has"
)
_AFTER_THE_LETTER_A = re.compile(rf" ?(?:[^\w\s]|$|(?:{_NEVER_AFTER_AN_ARTICLE})\b)")
_BEFORE_A_SYMBOL = re.compile(r"\b(?:[Tt]he|an|is|are|of) $")
_AFTER_A_SYMBOL = re.compile(r" (?:is|are|marks|means|signs?|symbols?|=)(?!\w)")
_NAME_IN_CODE = re.compile(r"\b[a-z]{3,12}(?:[A-Z][a-z]{1,12}){1,5}\b")  # numIslands
_HUMP = re.compile("(?=[A-Z])")
_SMILEY = re.compile("[😀-🙏🤔🤷🥺]")
_SHORT_WORDS = frozenset({"As", "Is", "Us"})
_LOOK_BACK = 5
_OFTEN_MISTYPED = vocabulary.entries(
    "shortest, fewest, minimum, largest, biggest, islands, regions, diagonal, enclosed, reachable"
)
_SHORTEST_RESPELLED, _CLOSEST_TYPO = 5, 0.85


def sentences_in(text: str, symbols: frozenset[str]) -> list[Sentence]:
    text = _NAME_IN_CODE.sub(lambda name: _HUMP.sub(" ", name[0]), _WRAPPED_LINE.sub(" ", text))
    sentences, tokens, start = [], [], 0
    for piece in PIECE.finditer(f"{text}\n"):
        token = _token(piece, symbols)
        if token.tag != "stop":
            tokens.append(token)
            continue
        if tokens:
            told = text[start : piece.end()].strip()
            sentences.append(Sentence(told, list(_phrases(tokens, symbols)), "?" in piece[0]))
        tokens, start = [], piece.end()
    return sentences


def _token(piece: re.Match[str], symbols: frozenset[str]) -> Token:
    shape, text = piece.lastgroup or "", piece[0]
    numbers = tuple(map(int, re.findall(r"\d{1,6}", text)))
    match shape:
        case "skip":
            return Token("filler")
        case "number_sign":
            return Token("count", text)
        case "example":
            return Token("key", text, "letters" if text[-1] in "UDLR" else "compass")
        case "example_words":
            return Token("key", text, "words")
        case "key":
            return _key(text)
        case "letters" | "compass" | "arrows":
            return _moves(text, shape)
        case "axes":
            return Token("spot", text, "axes", numbers[::-1] if "x" in text.lower() else numbers)
        case "minus_one" if "-1" in symbols:
            return Token("sym", text, "-1")
        case "usual_axis":
            return Token("done", text)
        case "element":
            return Token("spot", text, "" if text[0] in symbols else "words", numbers)
        case "far_corner" | "last_element":
            return Token("corner", text, "bottom-right")
        case "ordinal":
            numbers = numbers or (vocabulary.ORDINAL_WORDS[text.lower()],)
        case "quoted":
            inner = text[1:].rstrip("s").removesuffix("'") if text.endswith("s") else text[1:-1]
            return Token("sym", text, inner if inner.isdigit() else text[1], numbers)
        case "plural" if text[0] in symbols and text not in _SHORT_WORDS:
            return Token("sym", text, text[0])
        case "word" | "plural":
            return _word(piece, symbols, numbers)
        case "mark":
            return _mark(piece, symbols)
    return Token(shape, text, numbers=numbers)


def _key(text: str) -> Token:
    """`U = up` says how moves are written. `R, down` is two of them, and is not read."""
    letter = text.lstrip("'\"`")[0].upper()
    word = look_up(re.findall(r"[a-z]+", text.lower())[-1:], frozenset())
    if word and word.value == _AS_LETTER[letter]:
        return Token("key", text, "compass" if letter in "NSEW" else "letters")
    return Token("unknown", text)


def _moves(text: str, style: str) -> Token:
    bare = re.sub(r"\b(?:and|or)\b", "", text).upper().strip("'\"`")
    count_first = bare[0].isdigit()
    steps = re.findall(
        r"(\d{0,6})([^\d\s,/'\"`-])" if count_first else r"([^\d\s,/'\"`-])(\d{0,6})", bare
    )
    letters = ""
    for step in steps:
        times, letter = step if count_first else reversed(step)
        letters += _AS_LETTER[letter] * int(times or 1)
        if len(letters) > MOST_MOVES:
            return Token("unknown", f"more than {MOST_MOVES:,} moves")
    if len(steps) == len(letters) and sorted(letters) == sorted("UDLR"):  # "Use U, D, L and R."
        return Token("key", text, style)
    return Token("moves", text, letters)


def _word(piece: re.Match[str], symbols: frozenset[str], numbers: tuple[int, ...]) -> Token:
    text = piece[0]
    follows_an_article = _just_before(piece).endswith((" an ", " the "))
    if (
        text in ("a", "A", "I")
        and not follows_an_article
        and not _AFTER_THE_LETTER_A.match(piece.string, piece.end())
    ):
        opens_sentence = _just_before(piece).rstrip(" (")[-1:] in ".?!\n:"
        if text != "A" or opens_sentence or (piece.string.isupper() and text not in symbols):
            return Token("word", text.lower())
    if text.isdigit():
        return Token("word", text, text if text in symbols else "", numbers)
    for symbol in (text, text.upper(), text.lower(), text.title()):
        if symbol in symbols:
            return Token("sym", text, symbol)
    if len(text) == 1 and text not in "aAiIu":
        return Token("sym", text, text)
    word = text.lower().replace("’", "'")
    if len(word) >= _SHORTEST_RESPELLED and word.isalpha():
        word = tables.respelled(word, _OFTEN_MISTYPED, _CLOSEST_TYPO)
    return Token("word", word)


def _mark(piece: re.Match[str], symbols: frozenset[str]) -> Token:
    text = piece[0]
    before, after = piece.string[piece.start() - 1], piece.string[piece.end()]
    joins_words = text in "-/" and before.isalnum() and after.isalnum()
    is_punctuation = text in ",():=" and not _is_spoken_of(piece)
    if text in symbols and not (is_punctuation or joins_words):
        return Token("sym", text, text)
    if text == ".":
        return Token("stop" if after == "\n" or after.isalpha() else "sym", text, text)
    if text in "-–—" and before == after == " " and piece.string[piece.start() - 2].strip():
        follows_symbol = len(_just_before(piece).split()[-1].strip("'\"`")) <= 1
        return Token("colon" if follows_symbol else "comma", text)
    if text in _MARKS:
        return Token(_MARKS[text], text)
    if _SMILEY.fullmatch(text):
        return Token("filler")
    return Token("word", text) if text in "=/&;" else Token("sym", text, text)


def _is_spoken_of(mark: re.Match[str]) -> bool:
    """As in "the = signs" and ", is grass"."""
    before = _just_before(mark)
    stands_alone = not before or before[-1].isspace()
    has_a_verb = _AFTER_A_SYMBOL.match(mark.string, mark.end())
    return stands_alone and bool(has_a_verb or _BEFORE_A_SYMBOL.search(before))


def _just_before(piece: re.Match[str]) -> str:
    return piece.string[max(piece.start() - _LOOK_BACK, 0) : piece.start()]


def _phrases(tokens: list[Token], symbols: frozenset[str]) -> Iterator[Token]:
    """The longest phrase at each place, without the words that mean nothing."""
    tokens = [each for each in tokens if each.tag != "filler"]
    determined = {
        id(token): vocabulary.DETERMINERS.get(before.text, "") for before, token in pairwise(tokens)
    }
    tokens = [each for each in tokens if each.tag != "word" or each.text not in vocabulary.ARTICLES]
    at, determiner = 0, ""
    while at < len(tokens):
        token, length = _phrase_at(tokens[at : at + LONGEST_PHRASE], symbols)
        determiner = determined.get(id(tokens[at])) or determiner
        # "The two marks" and "Two cells touch if".
        is_idle = token.text == "two" and (at == 0 or determiner)
        if token.tag != "filler" and not is_idle:
            yield replace(token, determiner=determiner)
        if token.tag not in ("filler", "story"):  # In "the old mill", it is the mill's.
            determiner = ""
        at += length


def _phrase_at(tokens: list[Token], symbols: frozenset[str]) -> tuple[Token, int]:
    first = tokens[0]
    if first.tag != "word":
        return first, 1
    for length in range(len(tokens), 0, -1):
        words = tokens[:length]
        if all(each.tag == "word" for each in words):
            found = look_up([each.text for each in words], symbols)
            # In "a 1 cell", 1 is the symbol of that cell.
            if found and not (first.value and found.text in ("1 cell", "1 cells", "1 squares")):
                return found, length
    if first.text.isdigit():
        return replace(first, tag="sym" if first.value else "num"), 1
    return replace(first, tag="unknown"), 1
