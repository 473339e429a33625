"""Choosing between a few readings of a message, by weights that were fitted on other messages.

A reading comes with its clues, such as the words beside a symbol. Its score is the sum of their
weights. `python -m scripts.fit_wordings` fits those.
"""

import gzip
import json
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

BY_THE_GIST = "I did not follow every word, and went by the gist."
LONGEST_WORDING = 1000
"""In characters. The weights were fitted on nothing longer."""

Chosen = TypeVar("Chosen", bound=Hashable)
Clues = Sequence[str]
Weights = Mapping[str, Mapping[str, float]]
"""By decision, and then by clue."""


class Decider(Protocol):
    """Fitting puts a teacher here, who knows each answer and notes the clues."""

    def decide(
        self,
        decision: str,
        options: Sequence[tuple[Chosen, Clues]],
        effect: Callable[[Chosen], Hashable] = ...,
    ) -> Chosen:
        """Options with the same `effect` cast no doubt on each other."""


class Scales:
    """Takes the decisions about one message, and keeps track of how sure it is of them all."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.confidence = 1.0

    def decide(
        self,
        decision: str,
        options: Sequence[tuple[Chosen, Clues]],
        effect: Callable[[Chosen], Hashable] = lambda choice: choice,
    ) -> Chosen:
        chances = self._chances(decision, [clues for _, clues in options])
        best, _ = options[chances.index(max(chances))]
        self.confidence *= sum(
            chance
            for (choice, _), chance in zip(options, chances, strict=True)
            if effect(choice) == effect(best)
        )
        return best

    def _chances(self, decision: str, options: list[Clues]) -> list[float]:
        weights = self._weights[decision]
        scores = [sum(weights.get(clue, 0) for clue in clues) for clues in options]
        highest = max(scores)
        odds = [math.exp(score - highest) for score in scores]
        total = sum(odds)
        return [each / total for each in odds]


@cache
def weights_in(path: Path) -> Weights:
    weights: Weights = json.loads(gzip.decompress(path.read_bytes()))
    return weights


def labelled(label: str, clues: Iterable[str]) -> list[str]:
    """The same clue weighs differently under each label."""
    return [f"{label}|{clue}" for clue in clues]


def each_of(choices: Iterable[Chosen], clues: Clues) -> list[tuple[Chosen, list[str]]]:
    """Options that all rest on the same clues."""
    return [(choice, labelled(str(choice), clues)) for choice in choices]


def of_the_whole(sentences: Iterable[tuple[Clues, bool]]) -> list[str]:
    """Given each sentence's clues, and whether it asks. A question's also weigh apart."""
    clues: list[str] = []
    for own, asks in sentences:
        clues += [*own, *(labelled("?", own) if asks else [])]
    return list(dict.fromkeys(clues))


def standings(asking: Iterable[bool]) -> Iterator[str]:
    """Given whether each sentence asks: "question", or "before" or "after" the first one."""
    place = "before"
    for asks in asking:
        yield "question" if asks else place
        place = "after" if asks else place


def at_least(name: str, count: int, most: int) -> list[str]:
    """A count, as a clue for each number that it passes."""
    return [f"{name} > {each}" for each in range(min(count, most))]


def phrases(words: Sequence[str], longest: int = 2) -> list[str]:
    """Each run of up to `longest` words, once. `^` is the start and `$` the end."""
    marked = ["^", *words, "$"]
    runs = (
        " ".join(marked[at : at + length])
        for length in range(1, longest + 1)
        for at in range(len(marked) - length + 1)
    )
    return list(dict.fromkeys(runs))
