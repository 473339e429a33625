import pytest
from hypothesis import given
from hypothesis import strategies as st

from wot_tui.bench.judging import is_right
from wot_tui.bench.samples import Sample
from wot_tui.bench.scoring import is_correct, options_of
from wot_tui.text.message import parse_message

SHAPES = "Which?\n(A) line\n(B) kite"
SWAPPED = "Which letter?\n(A) B\n(B) A"
COUNTS = "How many?\nOptions:\n(1) 3\n(2) 1"
LOWERCASE = "Which lowercase letter is this?"


def marked(answer, target, question="Which?", exact_case=False):
    return is_correct(answer, Sample("1", "t", question, (target,), exact_case=exact_case))


@pytest.mark.parametrize(
    "case",
    [
        ("The  Baseball.", "baseball"),
        ("07", "7"),
        ("a", "A"),
        ("southwest", "south-west"),
        ("5", "5 km"),
        ("(1,0)", "(1, 0)"),
        ("0.50", "0.5"),
        ("shō", "shou"),
        ("Ryū", "ryuu"),
        ("b", "(b)"),
        ("The digit is 7.", "7"),
        ("It's a **heart**", "heart"),
        ("seven", "7"),
        ("1,200", "1200"),
        ("an F", "F"),
        ("It is raining", "it is raining"),
        ('"kite"!', "(B)", SHAPES),
        ("b", "(B)", SHAPES),
        ("Option B", "kite", SHAPES),
        ("(B) kite", "kite", SHAPES),
        ("The shape is a kite.", "B", SHAPES),
        ("b", "(b)", "Which? (a) left (b) right"),
        ("(ii) right", "right", "Which? (i) left (ii) right (iii) up"),
        ("iii", "up", "Which? (i) left (ii) right (iii) up"),
        ("A", "(A)", SWAPPED),
        ("(A) B", "A", SWAPPED),
        ("1", "(2)", COUNTS),
        ("q", "q", LOWERCASE),
        ("“aB3”.", "aB3", "Which?", True),
    ],
    ids=str,
)
def test_a_right_answer_passes_however_it_is_put(case):
    assert marked(*case)


@pytest.mark.parametrize(
    "case",
    [
        (None, "x"),
        ("baseball", "baseball player"),
        ("baseball player", "baseball"),
        ("17", "7"),
        ("-7", "7"),
        ("the", "a"),
        ("A B", "B"),
        ("a b", "b"),
        ("A B", "B", SHAPES),
        ("5 m", "5 km"),
        ("(0, 1)", "(1, 0)"),
        ("sho", "shou"),
        ("shō", "sho"),
        ("The digit is not 7.", "7"),
        ("The digit is 7 or 1.", "7"),
        ("10110011101001011101", "10110011101001011100"),
        ("(A) kite", "(B)", SHAPES),
        ("A", "(B)", SHAPES),
        ("B", "(A)", SWAPPED),
        ("1", "3", COUNTS),
        ("Q", "q", LOWERCASE),
        ("AB3", "aB3", "Which?", True),
        ("7", "007", "Which?", True),
    ],
    ids=str,
)
def test_a_wrong_answer_never_passes(case):
    assert not marked(*case)


def test_a_kind_answers_in_an_options_words_and_a_model_with_its_label():
    sample = Sample("1", "t", SWAPPED, ("(A)",))
    assert (is_right("B", "proved", sample), is_right("B", "model", sample)) == (True, False)


@given(st.text("AB ab()12.\n?:\u00a0kō", min_size=1), st.text(min_size=1).filter(str.strip))
def test_options_are_the_chats_and_a_target_is_its_own_answer(question, target):
    assert options_of(question) == parse_message(question).question.options
    assert marked(target, target, question)
