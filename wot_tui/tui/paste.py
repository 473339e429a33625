"""Getting a paste through whole, whether or not the terminal marks it as one."""

import re
from collections.abc import Callable

from textual import events

from wot_tui.text.safe import visible

BURST_SECONDS = 0.02
_START, _END = "\x1b[200~", "\x1b[201~"
_ESCAPE_STAND_IN = "\U0010fffd"
_UNMARKED = "\U0010fffc"
_TEXT_KEYS = {"enter": "\r", "ctrl+j": "\n", "tab": "\t"}
_SURELY_PASTED = 16
_LONGEST_TYPED = 32
_ONLY_TEXT = re.compile(r"[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]+")
_OPEN_SEQUENCE = re.compile(r"\x1b(\[[0-?]*)?$")


def as_typed(pasted: str) -> str:
    from wot_tui.text.tidy import without_escapes  # Too slow for the first frame.

    text = without_escapes(pasted.removeprefix(_UNMARKED).replace(_ESCAPE_STAND_IN, "\x1b"))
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

    def take(self, event: events.Key | events.Paste) -> bool:
        """Whether the event is held back, or dropped. `release` must follow after a pause."""
        if isinstance(event, events.Paste):
            in_burst = event.text.startswith(_UNMARKED)
            text = event.text.removeprefix(_UNMARKED) if in_burst else None
        else:
            in_burst = event.time - self.last_key_time < BURST_SECONDS
            text = event.character if event.is_printable else _TEXT_KEYS.get(event.key)
        if in_burst or isinstance(event, events.Key):
            self.last_key_time = event.time
        if in_burst and text is None and sum(map(len, self._held)) > _SURELY_PASTED:
            return True  # A control character in a paste must not act as a key.
        if not (in_burst and text):
            self.release()
        if text and (in_burst or text == "\r"):
            self._alone = not in_burst
            self._held.append(text)
            return True
        return False

    def release(self) -> None:
        text, self._held = "".join(self._held), []
        if text and self._alone:
            self._enter()
        elif text:
            self._insert(text)


class PasteFilter:
    """Marks an unmarked paste, and hides each ESC inside a marked one.

    Textual's parser would take that ESC for a key, and the rest of the paste for more keys.
    """

    def __init__(self) -> None:
        self._pasting = False
        self._recent = ""
        self._held = ""

    def filter(self, data: str) -> str:
        between_keys = not self._pasting and not _OPEN_SEQUENCE.search(self._recent)
        if between_keys and len(data) > _LONGEST_TYPED and _ONLY_TEXT.fullmatch(data):
            # As single keys, a large paste would take many seconds to arrive.
            return f"{_START}{_UNMARKED}{data}{_END}"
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
