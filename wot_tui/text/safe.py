"""Making outside text safe to show: nothing in it can move the cursor, hide or reorder text."""

import re

_CONTROL_PICTURES = 0x2400
_CONTROL = r"\x00-\x08\x0b-\x1f\x7f-\x9f"
_BIDI_AND_SEPARATORS = r"\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_UNSAFE = re.compile(f"[{_CONTROL}{_BIDI_AND_SEPARATORS}]")
# Harmless in prose, where they join emoji, but in code they let different strings look the same.
_INVISIBLE = (
    r"\xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200d\u2060-\u206f\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\U000e0000-\U000e0fff"
)
_UNSAFE_IN_CODE = f"[{_CONTROL}{_BIDI_AND_SEPARATORS}{_INVISIBLE}]"


def visible(text: str) -> str:
    """The text with a printable stand-in for each control or direction character."""
    return _UNSAFE.sub(_stand_in, text.replace("\r\n", "\n"))


def encodable(text: str) -> str:
    """Without the halves of characters that a paste, a command line or JSON can hold."""
    return text.encode(errors="replace").decode()


def plain_code(code: str) -> str:
    """The code with hidden characters written as escapes, so it can be shown as it will run.

    In an ordinary string an escape means what the character did, and in a comment it means
    nothing. Anywhere else the code fails, in full view.
    """
    return re.sub(_UNSAFE_IN_CODE, _escape, re.sub(r"\r\n?", "\n", code))


def fenced(text: str, language: str = "") -> str:
    """The text as a Markdown code block that nothing in it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _stand_in(match: re.Match[str]) -> str:
    point = ord(match[0])
    return chr(_CONTROL_PICTURES + point) if point < ord(" ") else f"<U+{point:04X}>"


def _escape(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode("ascii")
