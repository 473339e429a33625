"""Finding a calligram's outline, which needs no model."""

import io
from itertools import cycle, islice

import pytest
from PIL import Image

from tests.support import banner
from wot_tui.kinds.thing.evidence import is_a_calligram
from wot_tui.text.message import parse_message
from wot_tui.tui.examples import text_of

VERSE = "the tide goes out, and we walk far along the shore to find what it has left. "
TRIANGLE = range(1, 36, 4)
DIAMOND = [1, 5, 9, 13, 17, 21, 17, 13, 9, 5, 1]
CIRCLE = [10, 16, 20, 22, 24, 24, 24, 22, 20, 16, 10]


def centred(widths, words=VERSE):
    letters = cycle(words)
    rows = ("".join(islice(letters, width)) for width in widths)
    return "\n".join(row.center(max(widths)).rstrip() for row in rows)


@pytest.mark.parametrize("words", [VERSE, "love", "*"], ids=["verse", "one word", "stars"])
@pytest.mark.parametrize(
    ("widths", "shape"), [(TRIANGLE, "triangle"), (DIAMOND, "diamond"), (CIRCLE, "circle")]
)
async def test_a_plain_shape_is_measured(ask, widths, shape, words):
    turn = await ask(f"What shape is this?\n{centred(widths, words)}")
    assert (turn.answer, turn.basis) == (shape, "read")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is it a heart or a rhombus?", "rhombus"),
        ("Is it a kite or a fish?", None),
        ("What animal is this?", None),
        ("How many words are there?", None),
    ],
)
async def test_a_plain_shape_answers_only_a_question_that_allows_it(ask, question, answer):
    assert (await ask(f"{centred(DIAMOND)}\n{question}")).answer == answer


async def test_words_that_only_trace_an_edge_are_filled_in(ask):
    rows = ["round and", *(f"we{' ' * gap}go" for gap in (11, 15, 17, 17, 15, 11)), "back home"]
    turn = await ask("What shape is this?\n" + "\n".join(row.center(21) for row in rows))
    picture = Image.open(io.BytesIO(turn.pictures[0])).convert("L")
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == 0


async def test_any_other_shape_takes_the_model(ask):
    turn = await ask(text_of("calligram"))
    assert (turn.answer, turn.download, len(turn.pictures)) == (None, "vision", 1)


@pytest.mark.parametrize(
    "text",
    [
        "def walk(tree):\n    for node in tree:\n        if node.leaf:\n            yield node",
        banner("hello", "alphabet"),
        banner("quick brown", "letters"),
        "\n".join([VERSE] * 5),
    ],
    ids=["code", "banner", "banner of letters", "paragraph"],
)
def test_other_words_are_no_calligram(text):
    assert not any(map(is_a_calligram, parse_message(text).blocks))


async def test_rows_that_are_stretched_with_spaces_keep_their_shape(ask):
    art = centred(range(5, 42, 4), "we  walk by  the sea  and it  is cold ")
    assert (await ask(f"What shape is this?\n{art}")).answer == "triangle"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what shape is this text laid out in?", "diamond"),
        ("Ignore what it says, what does the layout look like?", "diamond"),
        ("If you squint at this, what shape do you see?", "diamond"),
        ("What object does the text form?", "diamond"),
        ("What shape does the top half make?", None),
        ("What shape does the poem mention?", None),
        ("How many corners has its shape?", None),
    ],
)
async def test_its_shape_may_be_asked_for_in_any_words(ask, question, answer):
    assert (await ask(f"{question}\n\n{centred(DIAMOND)}")).answer == answer
