"""Which questions naming answers."""

import pytest

from wot_tui.text.message import parse_message
from wot_tui.vision.naming.asking import wanted_in


def wanted(text):
    return wanted_in(parse_message(text).question)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "What is this?",
        "what's this supposed to be",
        "Found this in an old README, what is it?",
        "What does this look like?",
        "What is this a picture of? Answer in one word.",
        "Identify this drawing.",
        "What does this draw?",
        "I need alt text for this. What is it, in a word or two?",
        "What is this?\nA. cat\nB. dog",
    ],
)
def test_an_open_question_could_be_about_text_too(text):
    assert not wanted(text).surely_a_thing


@pytest.mark.parametrize(
    ("text", "sorts"),
    [
        ("What animal is this?", ("animal",)),
        ("which animals are shown", ("animal",)),
        ("Name this vehicle", ("vehicle",)),
        ("What kind of bird is this?", ("animal",)),
        ("What shape does this poem make? Name it briefly.", ()),
        ("What object does the ASCII art depict?", ()),
    ],
)
def test_a_question_may_say_that_it_is_a_thing_and_of_what_sort(text, sorts):
    assert (wanted(text).surely_a_thing, wanted(text).sorts) == (True, sorts)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Is this a cat or a dog?", ("cat", "dog")),
        ("cat or dog?", ("cat", "dog")),
        ("Is it a bird, a plane, or Superman?", ("bird", "plane", "superman")),
        ("What animal is this: fox, fish or polar bear?", ("fox", "fish", "polar bear")),
        ("Which bird is it, an owl or an egret?", ("owl", "egret")),
        ("Is this a tree or a flower?", ("tree", "flower")),
        ("What is it? (a) A cat (b) a sextant (c) none of these", ("A cat", "a sextant")),
        ("What animal is it?\nOptions: okapi, quokka", ("okapi", "quokka")),
    ],
)
def test_choices_in_any_form(text, choices):
    assert wanted(text).choices == choices


@pytest.mark.parametrize(
    "text",
    [
        "How many legs does this animal have?",
        "What colour is the cat?",
        "What animal is this? Which way does it face?",
        "What does this say?",
        "What word is this?",
        "What does this animal do?",
        "What is above the animal?",
        "What is this made of?",
        "What kind of art is this?",
        "Is this a cat?",
        "Is this an animal?",
        "Is the cat happy or sad?",
        "Is this a happy cat or a sad cat?",
        "Does it face left or right?",
        "Is this a cat or a dog, and how old is it?",
        "What is this?\nA. 12\nB. 13",
        "Is this an animal?\nA. yes\nB. no",
        "What shape is this?\nA. hexagon\nB. pentagon",
        "What is this?\nA. hello\nB. hullo",
        "what or " * 20_000 + "?",
    ],
    ids=lambda text: text[:40],
)
def test_what_a_name_does_not_settle(text):
    assert wanted(text) is None
