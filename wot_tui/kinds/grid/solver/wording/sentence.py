"""A sentence as a row of tagged tokens, from which patterns take what they understand.

A pattern is a regular expression in which a tag stands for one token:

    not move? pass ( sym | noun )     "can't walk through #", "never cross a wall"
    count [ cell ] apart              square brackets mark the only part that is replaced
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count

_PATTERN_PART = re.compile(r"\?P<\w+>|[a-z_]+|[\[\]\s]")
_REPLACED = "replaced"
_NOTATION = {"[": f"(?P<{_REPLACED}>", "]": ")", "": ""}
_PRIVATE_CHARACTERS = count(0xE000)
_LETTERS: dict[str, str] = {}
_LONGEST_QUOTE = 300


class UnclearError(Exception):
    """Its text says what keeps the question from being answered."""


class RuleError(UnclearError):
    """The words were known well enough to see a rule, or a question, that is not modelled."""


@dataclass(frozen=True)
class Token:
    tag: str
    text: str = ""
    value: str = ""
    """A symbol, a noun's role, a corner, or moves as letters."""
    numbers: tuple[int, ...] = ()
    determiner: str = ""
    """The sort of word that stood before it, if any: "a", "the" or "this"."""


@dataclass(eq=False)
class Sentence:
    text: str
    tokens: list[Token]
    asks: bool = False

    def find(self, pattern: str) -> Iterator["Phrase"]:
        tokens = list(self.tokens)
        for match in _compiled(pattern).finditer(self._as_letters()):
            yield Phrase(match, tokens)

    def backwards(self, pattern: str) -> list["Phrase"]:
        """The last match first, so that a `put` does not shift those still to come."""
        return list(self.find(pattern))[::-1]

    def has(self, pattern: str) -> bool:
        return bool(_compiled(pattern).search(self._as_letters()))

    def take(self, pattern: str, leave: str = "done") -> list["Phrase"]:
        """Each match gives way to one token, which has the tag `leave`."""
        return self._replace(pattern, Token(leave))

    def drop(self, pattern: str) -> list["Phrase"]:
        return self._replace(pattern)

    def put(self, phrase: "Phrase", *tokens: Token) -> None:
        is_partial = _REPLACED in phrase.match.re.groupindex
        start, end = phrase.match.span(_REPLACED if is_partial else 0)
        self.tokens[start:end] = tokens

    def copy(self) -> "Sentence":
        """For patterns to take from, leaving this one whole."""
        return Sentence(self.text, list(self.tokens), self.asks)

    def part(self, phrase: "Phrase") -> "Sentence":
        return Sentence(self.text, phrase.tokens())

    def says(self, *words: str) -> bool:
        """For the rare case in which the tags do not tell two wordings apart."""
        text = self.text.lower()
        return any(each in text for each in words)

    def refuse(self, pattern: str) -> None:
        if self.has(pattern):
            raise self.refusal()

    def doubt(self, pattern: str) -> None:
        """As `refuse`, for a pattern that harmless words often fit. The gist may still be read."""
        if self.has(pattern):
            raise self.refusal(sort=UnclearError)

    def refusal(self, word: str = "", sort: type[UnclearError] = RuleError) -> UnclearError:
        quoted = self.text if len(self.text) <= _LONGEST_QUOTE else f"{self.text[:_LONGEST_QUOTE]}…"
        stumbled = f" I cannot account for “{word[:_LONGEST_QUOTE]}”." if word.strip() else ""
        return sort(f"I do not model this: “{quoted}”{stumbled}")

    def _replace(self, pattern: str, *tokens: Token) -> list["Phrase"]:
        found = self.backwards(pattern)
        for phrase in found:
            self.put(phrase, *tokens)
        return found[::-1]

    def _as_letters(self) -> str:
        return "".join([_letter(each.tag) for each in self.tokens])


@dataclass(frozen=True)
class Phrase:
    """A match of a pattern."""

    match: re.Match[str]
    sentence_tokens: list[Token]

    def tokens(self, *tags: str, group: str | int = 0) -> list[Token]:
        within = self.sentence_tokens[slice(*self.match.span(group))]
        return [each for each in within if not tags or each.tag in tags]

    def first(self, *tags: str) -> Token:
        return self.tokens(*tags)[0]

    def marked(self) -> list[Token]:
        """The tokens in the pattern's square brackets."""
        return self.tokens(group=_REPLACED)

    def numbers(self) -> tuple[int, ...]:
        return tuple(number for each in self.tokens() for number in each.numbers)


def _letter(tag: str) -> str:
    """A character to stand for the tag. `setdefault` keeps it the same in every thread."""
    return _LETTERS.get(tag) or _LETTERS.setdefault(tag, chr(next(_PRIVATE_CHARACTERS)))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def translated(part: re.Match[str]) -> str:
        word = part[0].strip()
        if word in _NOTATION:
            return _NOTATION[word]
        return word if word.startswith("?") else _letter(word)

    return re.compile(_PATTERN_PART.sub(translated, pattern))
