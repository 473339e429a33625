import math

import pytest

from wot_tui.text.weighing import Scales, phrases

WEIGHTS = {"way": {"there": math.log(6), "back": math.log(3)}}
OPTIONS = [("SE", ["there"]), ("ES", ["back"]), ("X", ["never seen"])]


def test_each_decision_lowers_the_confidence():
    scales = Scales(WEIGHTS)
    assert [scales.decide("way", OPTIONS) for _ in range(2)] == ["SE", "SE"]
    assert scales.confidence == pytest.approx(0.6 * 0.6)


def test_options_that_come_to_the_same_cast_no_doubt_on_each_other():
    scales = Scales(WEIGHTS)
    scales.decide("way", OPTIONS, frozenset)
    assert scales.confidence == pytest.approx(0.9)


def test_phrases_mark_the_ends():
    assert phrases(["no", "way"]) == ["^", "no", "way", "$", "^ no", "no way", "way $"]
