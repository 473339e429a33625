"""Questions as people word them.

wordings.txt has maps, each followed by lines of `words => answer`, where `-` is no answer.
"""

from pathlib import Path

import pytest

from wot_tui.replies import Answer

SECTIONS = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").split("\n\n\n")
CASES = [
    (grid, *line.replace("\\n", "\n").rsplit(" => ", 1))
    for grid, lines in (section.split("\n\n") for section in SECTIONS)
    for line in lines.splitlines()
]
pytestmark = pytest.mark.usefixtures("without_pictures")


@pytest.mark.parametrize(("grid", "words", "expected"), CASES, ids=[each[1][:60] for each in CASES])
def test_a_question_is_answered_whole_or_not_at_all(reply_to, grid, words, expected):
    reply = reply_to(f"{words}\n{grid}")
    assert (reply.text if isinstance(reply, Answer) else "-") == expected, reply
