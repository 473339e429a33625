"""The terms in which the model's assistant and its client talk."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str
    pictures: tuple[bytes, ...] = ()
    age: int = 0
    """How many turns ago it was said. Older messages leave a full context first; 0 never does."""


@dataclass(frozen=True)
class Sampling:
    """Wishes: the client sends those that the model takes. None leaves the choice to it."""

    max_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    frequency_penalty: float | None = None


@dataclass(frozen=True)
class Completion:
    """A reply whose stream ended properly. Reasoning is no part of `text`."""

    text: str
    hit_length_limit: bool = False
