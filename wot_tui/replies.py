"""What an assistant, or a kind of puzzle, can reply: a draft, an answer, or that it is unsure."""

from dataclasses import dataclass, field
from typing import Literal

Basis = Literal["proved", "computed", "read", "model"]
"""What an answer rests on.

proved:   drawing the answer again reproduces the input, or a checksum holds.
computed: every part of the input was accounted for, and the answer was calculated.
read:     a recogniser's reading, of a picture or of a question's gist, above a threshold.
model:    a language model said so.
"""
Reason = Literal["doubtful", "out_of_range"]
"""Why there is no answer: there are only candidates, or not even those."""


@dataclass(frozen=True)
class Draft:
    """Drawing code that waits for approval."""

    code: str
    remark: str = ""
    kind: str | None = None
    """The kind of puzzle that it was drafted for. A model's draft has none."""


@dataclass(frozen=True)
class Dissent:
    """A second answer, which disagrees with the one that was given."""

    answer: str
    basis: Basis
    explanation: str


@dataclass(frozen=True)
class Answer:
    text: str
    explanation: str = ""
    basis: Basis = field(kw_only=True)
    runners_up: tuple[str, ...] = field(default=(), kw_only=True)
    same_as: tuple[str, ...] = field(default=(), kw_only=True)
    """Other wordings of this very answer, by which an option may be known."""
    conversational: bool = field(default=False, kw_only=True)
    """Whether `text` is all that a model said, since it marked no part of that as an answer."""
    dissent: Dissent | None = field(default=None, kw_only=True)
    view: str | None = field(default=None, kw_only=True, compare=False)
    """Of several views that were drawn, the name of the one that it rests on."""


@dataclass(frozen=True)
class Unsure:
    explanation: str
    candidates: tuple[str, ...] = ()
    download: str | None = field(default=None, kw_only=True)
    """The optional download that might bring an answer, by its name in `--download`."""


Reply = Draft | Answer | Unsure
