"""python -m scripts.fit_wordings (grid | figure) [check]

Writes the kind's weights. `check` writes nothing: it leaves out every fourth author, and scores
each decision on what they wrote. It needs SciPy.
"""

import gzip
import importlib
import json
import sys
from collections import defaultdict

from scripts.fit_wordings.corpus import teaching_about
from scripts.fit_wordings.fitting import Lesson, fitted
from wot_tui.text.weighing import Scales, Weights

CAUTION = defaultdict(lambda: 1.0, twist=6.0)
BOUNDS_ON_SUSPICION = (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7)
LEFT_OUT_OF_EVERY = 4


def main(kind: str, mode: str = "fit") -> None:
    teaching = importlib.import_module(f"scripts.fit_wordings.{kind}")
    messages = [(each.author, teaching.lessons_in(each)) for each in teaching_about(kind)]
    authors = sorted({author for author, _ in messages})
    left_out = authors[::LEFT_OUT_OF_EVERY] if mode == "check" else []
    weights = weights_from([own for author, own in messages if author not in left_out])
    if left_out:
        check(weights, [own for author, own in messages if author in left_out])
    else:
        text = json.dumps(weights, separators=(",", ":"), sort_keys=True)
        teaching.WEIGHTS.write_bytes(gzip.compress(text.encode(), mtime=0))


def weights_from(messages: list[list[Lesson]]) -> Weights:
    return {name: fitted(own, CAUTION[name]) for name, own in by_decision(messages).items()}


def by_decision(messages: list[list[Lesson]]) -> dict[str, list[Lesson]]:
    found = defaultdict(list)
    for lessons in messages:
        for lesson in lessons:
            found[lesson.decision].append(lesson)
    return found


def check(weights: Weights, messages: list[list[Lesson]]) -> None:
    scales = Scales(weights)
    for name, lessons in by_decision(messages).items():
        options = (list(zip(it.are_right, it.options, strict=True)) for it in lessons)
        right = sum(1 for each in options if scales.decide(name, each))
        print(f"{name}: {right / len(lessons):.1%} of {len(lessons)} decisions are right")
    suspicions: dict[bool, list[float]] = {True: [], False: []}
    for lessons in messages:
        if own := [each for each in lessons if each.decision == "twist"]:
            chances = (scales.chance_of("twist", each.options[0]) for each in own)
            suspicions[any(each.are_right[0] for each in own)].append(max(chances))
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
