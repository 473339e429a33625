import pytest

from wot_tui.kinds.choosing import chosen
from wot_tui.replies import Answer, Unsure
from wot_tui.text.options import Option, split_options
from wot_tui.text.values import same_value

STEM = "Go from A. Walk to B. How far is it?"


@pytest.mark.parametrize(
    "options",
    [
        "\nA. 7 km\nB. 5 km\nC. 1 km",
        "\n(a) 7 km (b) 5 km (c) 1 km",
        " a) 7 km, b) 5 km, or c) 1 km.",
        " (1) 7 km (2) 5 km (3) 1 km",
        "\n\nOptions:\n(A) 7 km\n\n(B) 5 km\n\n(C) 1 km",
        "\nOptions:\n- 7 km\n- 5 km\n- 1 km",
        " Options: 7 km, 5 km or 1 km",
        "\n(i) 7 km\n(ii) 5 km\n(iii) 1 km",
        "\n1. 7 km\n2. 5 km\n3. 1 km",
        "\n7 km / 5 km / 1 km",
        " 7 km, 5 km or 1 km",
    ],
)
def test_options_are_found_in_any_layout(options):
    stem, found = split_options(STEM + options)
    assert (stem, [option.text for option in found]) == (STEM, ["7 km", "5 km", "1 km"])


@pytest.mark.parametrize(
    "text",
    [
        STEM,
        "a) Go north\nb) Go east\nWhere am I?",
        "Where do I end?\n1. Go north\n2. Go east",
        "I am lost. Where do I end?\n1. Go north\n2. Go east\n3. Go north",
        "Where do I end?\nR8, U5, L3",
        "Walk to A. Then walk to B. Then stop.",
        "( a | b )\n(a) (b)",
    ],
)
def test_steps_and_names_are_no_options(text):
    assert split_options(text) == (text, ())


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("southwest", "South-West", True),
        ("5", "5 km", True),
        ("5000 m", "5 km", True),
        ("(1,0)", "(1, 0)", True),
        ("0.50", "0.5", True),
        ("10 m west", "West, 10 m", True),
        ("5 m", "5 km", False),
        ("5 steps", "5 km", False),
        ("5 steps", "5 degrees", False),
        ("90°", "90 degrees", True),
        ("(1, 0)", "(0, 1)", False),
        ("-1", "1", False),
        ("10 m west", "10 m", False),
        ("flag{a}", "flag(a)", False),
        ("1.2.3", "1.2.4", False),
    ],
)
def test_two_wordings_of_a_value(first, second, same):
    assert same_value(first, second) is same


@pytest.mark.parametrize(
    ("answer", "options", "expected"),
    [
        ("8.94 km", ["9 km", "4√5 km"], "4√5 km"),
        ("8.94 km", ["8.9 km", "9.8 km"], "8.9 km"),
        ("5 km northeast", ["5 km towards NE", "5 km north"], "5 km towards NE"),
        ("abc", ["ABC", "abc"], "abc"),
        ("8.94 km", ["9 km", "8 km"], None),
        ("5", ["5 km", "5 m"], None),
        ("upper-left", ["top left", "top right"], "top left"),
        ("5 km", ["7 km", "1 km", "None of these"], "None of these"),
        ("north", ["East", "SW", "None of the above"], "None of the above"),
        ("8.94 km", ["9 km", "1 km", "None of these"], None),
        ("0 km", ["Back home", "1 km", "None of these"], None),
    ],
)
def test_an_answer_chooses_the_one_option_that_means_it(answer, options, expected):
    reply = chosen(Answer(answer, basis="computed"), [Option("", text) for text in options])
    assert (None if isinstance(reply, Unsure) else reply.text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "How far?\nA.2 m\nB.3 m\nC.4 m",
        "How far?\nOption 1: 2 m\nOption 2: 3 m\nOption 3: 4 m",
        "How far?\n(p) 2 m  (q) 3 m  (r) 4 m",
        "Al walks. Find the distance.\n1) 2 m\n2) 3 m\n3) 4 m",
    ],
)
def test_the_labels_of_test_papers_are_read(text):
    assert [option.text for option in split_options(text)[1]] == ["2 m", "3 m", "4 m"]


@pytest.mark.parametrize("gap", ["", " "])
def test_the_ends_of_points_are_no_labels(gap):
    text = "Area?\n(6,2) (6,1) (9,4) (9,2) (2,3) (0,0)".replace(",", f",{gap}")
    assert split_options(text) == (text, ())
