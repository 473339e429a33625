"""Words that cannot all be accounted for."""

import pytest

from scripts.fit_wordings.corpus import messages_about
from wot_tui.replies import Answer, Unsure

BEAD = "G21 G91\nG1 X30 F500\nG1 Y20\nG1 X-10"
GLUE = "That's a glue bead. Kindly ascertain the cumulative toolpath length, old bean."


def test_an_answer_by_the_gist_says_so_and_is_not_called_computed(reply):
    found = reply(f"{BEAD}\n{GLUE}")
    assert (found.text, found.basis) == ("60", "read")
    assert "gist" in found.explanation


@pytest.mark.parametrize(
    "words",
    [
        f"{GLUE} The machine is scaled to twice the size.",
        f"{GLUE} Only the second move lays any.",
        "Rewrite this in Python turtle.",
    ],
)
def test_a_twist_gets_no_answer_by_the_gist_either(reply, words):
    assert isinstance(reply(f"{BEAD}\n{words}"), Unsure)


def test_the_weights_still_fit_the_messages_that_they_were_fitted_on(reply):
    """If this fails, the clues have changed: run scripts.fit_wordings."""
    some = [it for it in messages_about("figure")[::40] if it.frame != {"sort": "text"}]
    answered = [each for each in some if isinstance(reply(each.text), Answer)]
    plain = sum(1 for each in answered if each.target)
    assert plain >= 0.8 * sum(1 for each in some if each.target)
    assert len(answered) - plain <= 0.04 * len(some)
