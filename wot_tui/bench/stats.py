"""The interval and the test that the report uses."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(correct: int, count: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    if not count:
        return 0.0, 1.0
    centre = (correct + _Z**2 / 2) / (count + _Z**2)
    reach = _Z * math.sqrt(correct * (count - correct) / count + _Z**2 / 4) / (count + _Z**2)
    return (centre - reach if correct else 0.0), (centre + reach if correct < count else 1.0)


def mcnemar(only_first: int, only_second: int) -> float:
    """The exact two-sided p-value, from the items that just one of two arms got right."""
    count = only_first + only_second
    whole = math.lgamma(count + 1) - count * math.log(2)
    tail = sum(
        math.exp(whole - math.lgamma(wins + 1) - math.lgamma(count - wins + 1))
        for wins in range(min(only_first, only_second) + 1)
    )
    return min(2 * tail, 1.0)
