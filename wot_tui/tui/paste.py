"""Getting a paste through whole, whether or not the terminal marks it as one."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser

from wot_tui.text.safe import visible
from wot_tui.text.tidy import without_escapes

BURST_SECONDS = 0.02
_START, _END = "\x1b[200~", "\x1b[201~"
_ESCAPE_STAND_IN = "\U0010fffd"
_TEXT_KEYS = {"enter": "\r", "ctrl+j": "\n", "tab": "\t"}
_SURELY_PASTED = 16


def as_typed(pasted: str) -> str:
    text = without_escapes(pasted.replace(_ESCAPE_STAND_IN, "\x1b"))
    return visible(re.sub(r"\r\n?", "\n", text))


class Bursts:
    """Without bracketed paste, text arrives as keys, faster than anyone types.

    Such keys are gathered into one insertion, and an Enter among them is a line break.
    """

    def __init__(self, insert: Callable[[str], object], enter: Callable[[], object]) -> None:
        self._insert = insert
        self._enter = enter
        self._held: list[str] = []
        self._alone = False
        self.last_key_time = float("-inf")

    def take(self, key: events.Key) -> bool:
        """Whether the key is held back, or dropped. `release` must follow after a pause."""
        in_burst = key.time - self.last_key_time < BURST_SECONDS
        self.last_key_time = key.time
        text = key.character if key.is_printable else _TEXT_KEYS.get(key.key)
        if in_burst and text is None and len(self._held) > _SURELY_PASTED:
            return True  # A control character in a paste must not act as a key.
        if not (in_burst and text):
            self.release()
        if text and (in_burst or key.key == "enter"):
            self._alone = not in_burst
            self._held.append(text)
            return True
        return False

    def release(self) -> None:
        text, self._held = "".join(self._held), []
        if text:
            self._enter() if self._alone else self._insert(text)


def shield_escapes_in_pastes() -> None:
    """Textual's parser takes an ESC inside a paste for a key, and the rest for more keys."""
    parser: Any = XTermParser
    if parser.feed.__module__ == __name__:
        return
    feed, shield = parser.feed, EscapeShield()

    def shielded_feed(self: XTermParser, data: str) -> Iterable[object]:
        passed = shield.filter(data)
        return feed(self, passed) if passed or not data else ()  # Empty data means the end.

    parser.feed = shielded_feed


class EscapeShield:
    def __init__(self) -> None:
        self._pasting = False
        self._recent = ""
        self._held = ""

    def filter(self, data: str) -> str:
        passed = []
        for character in data:
            if not self._pasting:
                passed.append(character)
                self._recent = (self._recent + character)[-len(_START) :]
                self._pasting = self._recent == _START
                continue
            self._held += character
            while not _END.startswith(self._held):
                passed.append(self._held[0].replace("\x1b", _ESCAPE_STAND_IN))
                self._held = self._held[1:]
            if self._held == _END:
                passed.append(_END)
                self._pasting, self._held, self._recent = False, "", ""
        return "".join(passed)
