"""python -m scripts.fit_wordings (grid | figure) [check]

Writes the kind's weights. `check` writes nothing: it leaves out every fourth author, and scores
each decision on what they wrote. It needs SciPy.
"""

import gzip
import importlib
import json
import sys
from collections import defaultdict
from typing import NamedTuple

from scripts.fit_wordings.corpus import teaching_about
from scripts.fit_wordings.fitting import Lesson, fitted
from scripts.fit_wordings.twists import MarkedSentence, twist_weights
from wot_tui.text.weighing import Scales, Weights

CAUTION = 1.0
BOUNDS_ON_SUSPICION = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
LEFT_OUT_OF_EVERY = 4


class Taught(NamedTuple):
    """By one message."""

    author: str
    lessons: list[Lesson]
    sentences: list[MarkedSentence]


def main(kind: str, mode: str = "fit") -> None:
    teaching = importlib.import_module(f"scripts.fit_wordings.{kind}")
    messages = [Taught(each.author, *teaching.taught_by(each)) for each in teaching_about(kind)]
    authors = sorted({each.author for each in messages})
    left_out = authors[::LEFT_OUT_OF_EVERY] if mode == "check" else []
    weights = weights_from([each for each in messages if each.author not in left_out])
    if left_out:
        check(weights, [each for each in messages if each.author in left_out])
    else:
        text = json.dumps(weights, separators=(",", ":"), sort_keys=True)
        teaching.WEIGHTS.write_bytes(gzip.compress(text.encode(), mtime=0))


def weights_from(messages: list[Taught]) -> Weights:
    sentences = [(each.author, it) for each in messages for it in each.sentences]
    decisions = {name: fitted(own, CAUTION) for name, own in by_decision(messages).items()}
    return {**decisions, **twist_weights(sentences)}


def by_decision(messages: list[Taught]) -> dict[str, list[Lesson]]:
    found = defaultdict(list)
    for message in messages:
        for lesson in message.lessons:
            found[lesson.decision].append(lesson)
    return found


def check(weights: Weights, messages: list[Taught]) -> None:
    scales = Scales(weights)
    for name, lessons in by_decision(messages).items():
        options = (list(zip(it.are_right, it.options, strict=True)) for it in lessons)
        right = sum(1 for each in options if scales.decide(name, each))
        print(f"{name}: {right / len(lessons):.1%} of {len(lessons)} decisions are right")
    suspicions: dict[bool, list[float]] = {True: [], False: []}
    for sentences in filter(None, (each.sentences for each in messages)):
        is_twisted = any(any(each.marks) for each in sentences)
        suspicions[is_twisted].append(max(each.suspect.suspicion(weights) for each in sentences))
    for bound in BOUNDS_ON_SUSPICION:
        plain, twisted = (
            sum(1 for each in chances if each <= bound) / len(chances)
            for chances in (suspicions[False], suspicions[True])
        )
        print(
            f"a suspicion of at most {bound}: {plain:.1%} of plain ones, {twisted:.1%} of twisted"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
