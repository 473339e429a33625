"""Words that cannot all be accounted for."""

import pytest

from scripts.fit_wordings.corpus import messages_about
from wot_tui.bench.scoring import normalised
from wot_tui.replies import Answer, Unsure

MAZE = "#######\n#S..#.#\n##.##.#\n#....E#\n#######"
LAND = "1 1 0 0 0\n1 0 0 1 1\n0 0 1 0 1"
HIKE = "How many steps does the quickest ramble from S to E take, old chap?"
pytestmark = pytest.mark.usefixtures("without_pictures")


def test_an_answer_by_the_gist_says_so_and_is_not_called_computed(reply_to):
    reply = reply_to(f"{HIKE}\n{MAZE}")
    assert (reply.text, reply.basis) == ("6", "read")
    assert "gist" in reply.explanation


def test_an_answer_by_every_word_is_computed(reply_to):
    assert reply_to(f"Fewest moves from S to E?\n{MAZE}").basis == "computed"


@pytest.mark.parametrize(
    ("rule", "end"),
    [("it halts for good at the first wall", "(1, 3)"), ("a blocked move is skipped", "(1, 2)")],
)
def test_a_walk_stops_or_goes_on_at_a_wall(reply_to, rule, end):
    words = f"From S the robot does RRRL, and {rule}. Final (row, col), from 0?"
    assert reply_to(f"{words}\n{MAZE}").text == end


@pytest.mark.parametrize(
    "message",
    [
        f"{HIKE} I can climb over one wall.\n{MAZE}",
        f"{HIKE} There is a portal in each corner.\n{MAZE}",
        f"{HIKE} I must call in at K.\n{MAZE.replace('#.#', '#K#')}",
        f"Write me a Python function that finds the fewest moves from S to E.\n{MAZE}",
        f"My tutor asks for the number of islands of 1s not touching the border.\n{LAND}",
    ],
)
def test_a_twist_gets_no_answer_by_the_gist_either(reply_to, message):
    assert isinstance(reply_to(message), Unsure)


def test_numbers_round_a_map_say_where_it_counts_from(reply_to):
    sheet = "  0 1 2 3\n0 B ~ . ~\n1 B ~ D ~\n2 ~ ~ ~ ~"
    words = "My opponent calls row 1, column 2. Tell me the symbol in that square."
    assert reply_to(f"Battleships sheet, numbered along the top.\n{sheet}\n{words}").text == "D"


def test_the_symbol_that_is_asked_for_by_name_is_counted_or_none_is(reply_to):
    words = "Seating chart for Friday, X = sold and O = available. How many seats are available?"
    reply = reply_to(f"{words}\nO X O O\nO O X O\nX O O O")
    assert not isinstance(reply, Answer) or reply.text == "9"


def test_a_long_wording_is_not_read_by_its_gist(reply_to):
    assert not isinstance(reply_to(f"{'What a lovely day it was. ' * 50}{HIKE}\n{MAZE}"), Answer)


def test_the_weights_still_fit_the_messages_that_they_were_fitted_on(reply_to):
    """If this fails, the clues have changed: run scripts.fit_wordings."""
    some = [each for each in messages_about("grid")[::40] if each.target != "other"]
    replies = [(each.target, reply_to(each.text)) for each in some]
    answers = [(target, it.text) for target, it in replies if isinstance(it, Answer)]
    right = sum(1 for target, text in answers if target and normalised(text) == normalised(target))
    assert right >= 0.85 * sum(1 for each in some if each.target)
    assert len(answers) - right <= 0.03 * len(some)
