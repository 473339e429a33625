"""Parsing Logo."""

import re
from dataclasses import dataclass

from wot_tui.kinds.figure.helpers.notations.finding import (
    Excerpt,
    NotationError,
    excerpt,
    not_understood,
)

_SHORT_FORMS = {
    "fd": "forward",
    "fw": "forward",
    "bk": "back",
    "backward": "back",
    "rt": "right",
    "lt": "left",
    "pu": "penup",
    "pd": "pendown",
    "seth": "setheading",
    "cs": "clearscreen",
    "localmake": "make",
}
_LOOKS = {
    **dict.fromkeys(("hideturtle", "ht", "showturtle", "st"), 0),
    **dict.fromkeys(("setpencolor", "setpc", "setcolor", "setpensize", "setwidth", "wait"), 1),
}
"""Commands that leave the lines where they are."""
_COMMANDS = {
    **dict.fromkeys(("penup", "pendown", "home", "clearscreen", "clean", "stop"), 0),
    **dict.fromkeys(("forward", "back", "right", "left", "setheading", "setx", "sety"), 1),
    "setxy": 2,
    "arc": 2,
    "make": 2,
}
_WITH_BLOCKS = {"repeat": (1, 1), "if": (1, 1), "ifelse": (1, 2), "forever": (0, 1)}
"""How many values, then how many blocks."""
_FUNCTIONS = {"repcount": 0, "pi": 0, "sqrt": 1, "sin": 1, "cos": 1}
_OPERATORS = (("<", ">", "=", "<=", ">="), ("+", "-"), ("*", "/"))
"""From the loosest to the tightest."""
_DEEPEST = 40
_MOST_FALSE_STARTS = 20

# A semicolon starts a comment, unless people put it between commands.
_TOKEN = re.compile(
    r"(?P<comment>(?:;(?! *(?:fd|bk|rt|lt|forward|back|right|left|repeat) +[-\d:]"
    r"| *(?:pu|pd|home)\b)|#|//).*)"
    r"|(?<=[\s\[])-(?=[\d.:])(?P<sign>)|\d*\.?\d+|[:\"]?[a-z_]\w*(?:\.\w+)*|[<>]=|[^\s,;]",
    re.IGNORECASE,
)
_HEADER = re.compile(r"\bto +([a-z_][\w.]*)((?: +:\w+)*)", re.IGNORECASE)
_HALLMARK = re.compile(
    r"\b(?:(?:fd|bk|setxy) +[-\d:(]|setpos *\[|(?:repeat +\S{1,20}|forever)\s{0,9}\[|pen(?:up|down)"
    r"\s|(?:forward|back) +:)|^ *end *$",
    re.IGNORECASE | re.MULTILINE,
)
_MINUS_SIGN = "negative"


@dataclass(frozen=True)
class LogoCall:
    """A command, a function or an operator. A string among its values is a variable's name."""

    name: str
    values: tuple["LogoValue", ...] = ()
    blocks: tuple[tuple["LogoCall", ...], ...] = ()


LogoValue = float | str | LogoCall


def find(text: str) -> Excerpt | None:
    if not _HALLMARK.search(text):
        return None
    parser = _LogoParser(text)
    openings = [at for at in range(len(parser.words)) if parser.may_open(at)]
    spans = [parser.span_from(at) for at in openings[:_MOST_FALSE_STARTS] if at >= parser.reached]
    start, end = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
    return excerpt(text, start, end) if _HALLMARK.search(text[start:end]) else None


def parse(program: str) -> tuple[LogoCall, ...]:
    return _LogoParser(program).commands_until("")


class _LogoParser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [token for token in _TOKEN.finditer(text) if not token["comment"]]
        self.words = [
            _MINUS_SIGN if token["sign"] is not None else token[0].lower() for token in self._tokens
        ]
        self._procedures = {
            header[1].lower(): header[2].count(":")
            for header in _HEADER.finditer(text)
            if header[2] or not text[: header.start()][-20:].rstrip(" ")[-1:].isalpha()
        }
        self.reached = 0
        self._depth = 0

    def may_open(self, at: int) -> bool:
        word = _SHORT_FORMS.get(self.words[at], self.words[at])
        return word in (*_COMMANDS, *_WITH_BLOCKS, *_LOOKS, "to", "setpos", "for")

    def span_from(self, first: int) -> tuple[int, int]:
        """The longest run of whole commands."""
        self.reached, self._depth, last = first, 0, first
        try:
            while self._next:
                self._command()
                last = self.reached
        except NotationError:
            self.reached = last
        if last == first:
            return 0, 0
        end = self._tokens[last - 1].end()
        comment = re.compile(r" *;[^?\n]*$", re.MULTILINE).match(self._text, end)
        return self._tokens[first].start(), comment.end() if comment else end

    def commands_until(self, closer: str) -> tuple[LogoCall, ...]:
        self._go_deeper()
        commands = []
        while self._next != closer:
            commands.append(self._command())
        self._take()
        self._depth -= 1
        return tuple(commands)

    @property
    def _next(self) -> str:
        return self.words[self.reached] if self.reached < len(self.words) else ""

    def _take(self, expected: str | None = None) -> str:
        word = self._next
        if expected is not None and word != expected:
            raise not_understood(word or "the end")
        self.reached += 1
        return word

    def _go_deeper(self) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise NotationError(f"The program is nested past the limit of {_DEEPEST} levels.")

    def _command(self) -> LogoCall:
        word = self._take()
        name = _SHORT_FORMS.get(word, word)
        if name in _COMMANDS:
            return LogoCall(name, self._values(_COMMANDS[name]))
        if name in _WITH_BLOCKS:
            values, blocks = _WITH_BLOCKS[name]
            return LogoCall(name, self._values(values), tuple(self._block() for _ in range(blocks)))
        if name in _LOOKS:
            if _LOOKS[name] and self._next == "[":
                self._listed()
            else:
                self._values(_LOOKS[name])
            return LogoCall("looks")
        if name == "setpos" and len(place := self._listed()) == 2:
            return LogoCall("setxy", place)
        if name == "for":
            self._take("[")
            variable = self._take()
            if len(limits := self._values_until_bracket()) in (2, 3):
                return LogoCall(name, (variable, *limits), (self._block(),))
        if name == "to" and self._next in self._procedures:
            names = [self._take() for _ in range(self._procedures[self._next] + 1)]
            return LogoCall(name, tuple(each.lstrip(":") for each in names), self._body())
        if name in self._procedures:
            return LogoCall("call", (name, *self._values(self._procedures[name])))
        raise not_understood(word or "the end")

    def _body(self) -> tuple[tuple[LogoCall, ...]]:
        return (self.commands_until("end"),)

    def _block(self) -> tuple[LogoCall, ...]:
        self._take("[")
        return self.commands_until("]")

    def _listed(self) -> tuple[LogoValue, ...]:
        self._take("[")
        return self._values_until_bracket()

    def _values_until_bracket(self) -> tuple[LogoValue, ...]:
        values = []
        while self._next != "]":
            values.append(self._value())
        self._take()
        return tuple(values)

    def _values(self, count: int) -> tuple[LogoValue, ...]:
        return tuple(self._value() for _ in range(count))

    def _value(self, level: int = 0) -> LogoValue:
        if level == len(_OPERATORS):
            self._go_deeper()
            value = self._operand()
            self._depth -= 1
            return value
        value, depth = self._value(level + 1), self._depth
        while self._next in _OPERATORS[level] and not self._is_a_dash():
            self._go_deeper()
            value = LogoCall(self._take(), (value, self._value(level + 1)))
        self._depth = depth
        return value

    def _is_a_dash(self) -> bool:
        """As in "FD 100 - what is it?"."""
        following = self.words[self.reached + 1 : self.reached + 2] or ["end"]
        return following[0].isalpha() and following[0] not in (*_FUNCTIONS, _MINUS_SIGN)

    def _operand(self) -> LogoValue:
        word = self._take()
        if word in ("-", _MINUS_SIGN):
            return LogoCall("-", (0.0, self._value(len(_OPERATORS))))
        if word == "(":
            value = self._value()
            self._take(")")
            return value
        if word in _FUNCTIONS:
            return LogoCall(word, self._values(_FUNCTIONS[word]))
        if word[:1] in (":", '"') and word[1:]:
            return word[1:]
        if word.replace(".", "", 1).isdecimal():
            return float(word)
        raise not_understood(word or "the end")
