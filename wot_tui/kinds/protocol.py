"""What the app asks of a kind of puzzle."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Generic, Protocol, TypeVar

from wot_tui.drawing.result import Drawing
from wot_tui.replies import Answer, Draft, Unsure
from wot_tui.text.message import Message
from wot_tui.text.question import Question

Puzzle = TypeVar("Puzzle")


class Evidence(IntEnum):
    """Why a kind thinks that a message is its own, from the weakest to the strongest."""

    RESEMBLES = 1
    """It has the look of this kind's input."""
    ASKED = 2
    """It has that look, and its words are about this kind of puzzle."""
    PARSES = 3
    """All of its data parses in one of this kind's notations."""
    PARSES_AND_SEEMS_ASKED = 4
    """It parses, and the question is most likely one that this kind answers."""
    PARSES_AND_ASKED = 5
    """It parses, and the question is one that this kind answers."""


@dataclass(frozen=True)
class Claim(Generic[Puzzle]):
    puzzle: Puzzle
    evidence: Evidence
    reading: str
    """What it takes the message for, to be named in a tie: "a maze"."""
    question: Question | None = None
    """What `read` is asked, if not all of the message's words: a story's last sentence, say."""


class Kind(Protocol[Puzzle]):
    """Its methods are called off the event loop, from any thread, and keep no state."""

    @property
    def reads(self) -> str:
        """What it can read, to follow "I can read" in a refusal."""

    def claim(self, message: Message, earlier: Puzzle | None) -> Claim[Puzzle] | None:
        """`earlier` is the conversation's last puzzle, if that was of this kind."""

    def draft(self, puzzle: Puzzle, change: str | None) -> Draft | Unsure:
        """`change` is all that the user has asked to have changed, a line for each request."""

    def read(self, question: Question, drawing: Drawing) -> Answer | Unsure:
        """Answer from what the approved code produced. The options are matched afterwards."""
