"""Looking words up in the vocabulary, whatever their endings."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from wot_tui.kinds.grid.helpers.notation.fences import LINE_SYMBOLS
from wot_tui.kinds.grid.solver.wording.sentence import Token
from wot_tui.kinds.grid.solver.wording.words import nouns, vocabulary
from wot_tui.kinds.grid.solver.wording.words.fillers import FILLERS, LOADED_WORDS, STORY_WORDS
from wot_tui.kinds.grid.solver.wording.words.rule_words import HINTS, RULE_WORDS

LONGEST_PHRASE = 6
_ENDINGS = ("'s", "ing", "ed", "s")
_SHORTEST_STEM = 3


def stem(word: str) -> str:
    for ending in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            word = word if word.endswith("ss") else word.removesuffix(ending)
            break
    if len(word) > _SHORTEST_STEM:
        word = word.removesuffix("e")
    return word[:-1] if len(word) > _SHORTEST_STEM and word[-1] == word[-2] else word


def look_up(words: Sequence[str], symbols: frozenset[str]) -> Token | None:
    """The token for exactly these words."""
    text, stems = " ".join(words), " ".join(map(stem, words))
    if (symbol := _symbol_names().get(stems)) in symbols and text != "one":
        return Token("sym", text, symbol or "")
    exact, loose = _phrases()
    found = exact.get(text) or exact.get(text.removesuffix("'s")) or loose.get(stems)
    if not found or found.tag == "hint" or (found.tag == "noun" and not found.value):
        pictured = [each for each in symbols if stems in map(stem, name_of(each))]
        if len(pictured) == 1:  # "The green square".
            return Token("sym", text, pictured[0])
    return replace(found, text=text) if found else None


def name_of(symbol: str) -> list[str]:
    """The words of an emoji's name: "mouse face". A word is its own name."""
    if len(symbol) > 1 and symbol.isalpha() and symbol.lower() not in ("true", "false"):
        return [symbol.lower()]
    is_picture = len(symbol) == 1 and not symbol.isascii() and symbol not in LINE_SYMBOLS
    return unicodedata.name(symbol, "").lower().split() if is_picture else []


@cache
def _symbol_names() -> dict[str, str]:
    return {
        " ".join(map(stem, name.split())): symbol
        for symbol, names in nouns.SYMBOL_NAMES.items()
        for name in vocabulary.entries(names)
    }


@cache
def _phrases() -> tuple[dict[str, Token], dict[str, Token]]:
    """By their words, and by their stems."""
    tables = [
        *((Token("noun", value=role), table) for role, table in nouns.NOUNS.items()),
        (Token("filler"), FILLERS),
        (Token("story"), STORY_WORDS),
        *((Token(tag), table) for tag, table in (LOADED_WORDS | vocabulary.PHRASES).items()),
        (Token("rule"), RULE_WORDS),
        (Token("hint"), HINTS),
        *((Token("region", value=role), table) for role, table in nouns.REGIONS.items()),
        *((Token("corner", value=name), table) for name, table in nouns.CORNERS.items()),
        *((Token("dir", value=to[0].upper()), it) for to, it in nouns.DIRECTIONS.items()),
        *((Token("num", numbers=(n,)), word) for word, n in vocabulary.NUMBER_WORDS.items()),
    ]
    exact: dict[str, Token] = {}
    loose: dict[str, Token] = {}
    for token, table in tables:
        for phrase in vocabulary.entries(table):
            exact.setdefault(phrase, token)
            # "Hops" is a move, although the filler "hope" has its stem.
            stems = " ".join(map(stem, phrase.split()))
            if stems not in loose or loose[stems].tag in ("filler", "story"):
                loose[stems] = token
    return exact, loose
