"""Logistic regression over options: the weights under which the right ones are likeliest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from wot_tui.text.weighing import Clues

_FEWEST_SIGHTINGS = 2
_SMALLEST_WEIGHT = 0.04
_MOST_STEPS = 150
_LEAST_LEEWAY = 0.2


@dataclass(frozen=True)
class Lesson:
    decision: str
    options: Sequence[Clues]
    are_right: Sequence[bool]


def yes_or_no(decision: str, clues: Clues, is_so: bool) -> Lesson:
    return Lesson(decision, [clues, ()], [is_so, not is_so])


def fitted(lessons: list[Lesson], caution: float) -> dict[str, float]:
    """`caution` is the penalty on the squares of the weights."""
    seen = Counter(clue for each in lessons for clue in {it for o in each.options for it in o})
    clues = sorted(clue for clue, count in seen.items() if count >= _FEWEST_SIGHTINGS)
    table = _table([option for each in lessons for option in each.options], clues)
    is_right = np.array([it for each in lessons for it in each.are_right])
    leeway = _leeway(table, is_right)
    table = csr_array(table * leeway)
    sizes = [len(each.options) for each in lessons]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss_and_slope(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = table @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)) + 1e-300
        of_all, of_right = (np.add.reduceat(each, starts) for each in (odds, odds * is_right))
        errors = odds / np.repeat(of_all, sizes) - odds * is_right / np.repeat(of_right, sizes)
        loss = np.log(of_all / of_right).sum() + caution * weights @ weights / 2
        return loss, table.T @ errors + caution * weights

    limit = {"maxiter": _MOST_STEPS}
    best = minimize(
        loss_and_slope, np.zeros(len(clues)), jac=True, method="L-BFGS-B", options=limit
    )
    weights = zip(clues, (best.x * leeway).round(2).tolist(), strict=True)
    return {clue: weight for clue, weight in weights if abs(weight) >= _SMALLEST_WEIGHT}


def _leeway(table: csr_array, is_right: np.ndarray) -> np.ndarray:
    """A clue that by itself tells right from wrong is penalised less than one seen with both."""
    with_right, with_wrong = (table.T @ each.astype(float) + 1 for each in (is_right, ~is_right))
    ratio = with_right / with_right.sum() / (with_wrong / with_wrong.sum())
    return np.abs(np.log(ratio)) + _LEAST_LEEWAY


def _table(options: list[Clues], clues: list[str]) -> csr_array:
    """A row for each option, and a column for each clue."""
    columns = {clue: at for at, clue in enumerate(clues)}
    rows = [[columns[clue] for clue in option if clue in columns] for option in options]
    filled = np.fromiter((column for row in rows for column in row), np.int32)
    ends = np.cumsum([0, *map(len, rows)])
    return csr_array((np.ones(len(filled)), filled, ends), (len(rows), len(clues)))
