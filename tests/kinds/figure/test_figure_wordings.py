"""How people word their questions, and what is no figure at all."""

import json
from pathlib import Path

import pytest

from tests.support import banner
from wot_tui.kinds.figure.solver import KIND
from wot_tui.replies import Unsure
from wot_tui.text.message import parse_message

SAMPLES = Path(__file__).parents[3] / "samples"
TRIANGLE = "(0, 0), (4, 0), (4, 3)"
CUTS = "G21\nG0 X0 Y0\nG1 X4 Y4\nG0 X0 Y4\nG1 X4 Y0"
BOX = "forward 30.5\nleft 90\nforward 20\nleft 90\nforward 30.5\nleft 90\nforward 20"
HIT = (
    "LT 90 FD 60 BK 30 RT 90 FD 40 LT 90 FD 30 BK 60 PU RT 90 FD 20 PD FD 30 BK 15 LT 90 FD 60 "
    "RT 90 BK 15 FD 30 PU FD 20 PD FD 40 BK 20 RT 90 FD 60"
)
ANSWERS = {
    f"{CUTS}\nThese two cuts intersect somewhere. Give me the point.": "(2, 2)",
    f"{CUTS}\nThe lines meet at one point. What are its coordinates?": "(2, 2)",
    f"{CUTS}\nWhere do they cross? Answer as an ordered pair.": "(2, 2)",
    f"{TRIANGLE}\nCompute the polygon's area. Show only the final answer.": "6",
    f"{CUTS}\nCount the points where the cuts cross.": "1",
    f"{CUTS}\nG0 is travel, G1 draws. Where do they cross?": "(2, 2)",
    f"{BOX}\nIt came from plan-2.txt. What shape is it?": "rectangle",
    f"{TRIANGLE}\nI need the area to estimate weight.": "6",
    "click x=0 y=0\nclick x=4 y=0\nclick x=4 y=3\nWhat shape is this?": "triangle",
    f"{BOX}\nDo the two ends of this stroke meet?": "Yes",
    f"Quiz says pick one: triangle, circle, rectangle.\n{BOX}": "rectangle",
    f"This has to be a closed path, is it?\n{TRIANGLE}": "No",
    f"The pen visits {TRIANGLE} in order. Where does it end?": "(4, 3)",
    "/fill 12 64 -30 47 64 -30 oak_planks\nHow many blocks long is this bridge?": "36",
    "/fill 36 67 67 45 67 71 cobblestone area in blocks": "50",
    "Area? 00 00 7F C0 7F C0 7F C0 7F C0 7F C0 00 00, 16 bits a row": "45",
    "G90\nG1 X17 Y31\n; G1 X0 Y0\nY22\nWhere does the tool end?": "(17, 22)",
    "G1 X4 Y0\nG1 X4 Y3\nG1 X0 Y0\nDoes that profile meet itself at the end, mate?": "Yes",
    "20 20 20 20 20 FF 20 20, 8 px wide. Where do the lines cross?": "(2, 5)",
    "Where do the lines cross?\n0100010\n0010100\n0001000\n0010100\n0100010": "(3, 2)",
    "/fill 0 9 -8 20 9 -8 ice\n/fill 5 9 -12 5 9 0 ice\n/fill 5 9 -1 5 9 0 air\n"
    "Where do they cross?": "(5, -8)",
    "My bot is at (10, -5) looking east and runs forward 40, left 90, forward 25. "
    "Where does the pen end?": "(50, 20)",
    "What shape?\n(13, 26), (18.88, 7.91), (3.49, 19.09), (22.51, 19.09), (7.12, 7.91), "
    "(13, 26)": "star",
    "How long are the strokes in all?\n0,0\n0,4\n\n3,0\n3,4\n6,4": "11",
    "Every 1 is lit. What shape?\n" + "0 0 0 0 0 0\n" + "0 1 1 1 1 0\n" * 4 + "0 " * 6: "square",
    "Is it closed? [[1,1,1,1,1,1,1,1],[1,0,0,0,0,0,0,1],[1,1,1,1,1,1,1,1]]": "Yes",
    "/fill -20 64 5 -8 64 5 white_wool\nshape?": "line",
    "One stroke a row. Total length?\n(0, 0), (0, 4)\n(3, 0), (3, 4), (6, 4)": "11",
    "cols: 15\n111001001110111100010101000100100011101100111100010101000100111010101000111\n"
    "What does it say?": "CAFE",
    f"{TRIANGLE}\nAdd up the side lengths for me": "12",
    f"Which figure comes out of these steps?\n{BOX}": "rectangle",
    f"{BOX}\nIt begins pointing up the page with the pen down. Where does it end?": "(0, 0)",
    f"What does it write?\n{HIT}": "HIT",
    f"{HIT}\nDoes it spell HAT, HIT or HOT?": "HIT",
    f"The only hint was a turtle. What does it write?\n{HIT}": "HIT",
    f"{CUTS}\nWhere is the cutter when the job has run?": "(4, 0)",
    f"My son wrote this, tell me the outline it draws\n{BOX}": "rectangle",
    f"{BOX}\nThe result has the shape of a": "rectangle",
    "Every two hex digits make one row. What shape is it?\nFF 81 81 81 81 81 81 FF": "square",
    "8 wide, ignore the spacing. What shape is it?\nFF81 8181 8181 81FF": "square",
    "What shape? FD 100 RT 90 REPEAT 60 [RT 0.5 FD 1.745 RT 0.5] RT 90 FD 100": "sector",
    "Where do the lines through (0,0) and (1,1), and through (5,0) and (4,1) cross?": "(2.5, 2.5)",
    "/fill 0 64 3 9 64 3 gravel\n/fill 7 64 0 7 64 8 gravel\nWhere do they cross?": "(7, 3)",
    f"{TRIANGLE}\nHow much edging do I need to go right round it?": "12",
    '<path d="M20 0H0V15H20V30H0 M30 0H50V30H30Z M60 0V30H80 M90 0V30H100L110 20V10L100 0Z" '
    'fill="none" stroke="black"/>': "SOLD",
    "The points A(-2, 1), B(1, 3), C(4, 1), D(1, -6) are the vertices of a quadrilateral. "
    "What is its most specific name?": "kite",
    f"My editor shows the source instead of the image. What does it write?\n{HIT}": "HIT",
    f"I logged this near a hole, facing north. What shape is it?\n{BOX}": "rectangle",
    f"{CUTS}\nTotal cutting length (skip the rapids)? Round to 1 places.": "11.3",
    f"{TRIANGLE}\n1 unit = 1 cm. Area in square cm?": "6",
    "peg,x,y\nP1,0,0\nP2,4,0\nP3,4,3\nWhat is the area?": "6",
    "What shape is this?\n" + "\n".join(f"setblock {n} 7 {n} stone" for n in range(6)): "line",
    "What is the area?\n0,,0\n4,,0\n4,,3": "6",
    "What is the area?\nx,y,note\n0,0,\n4,0\n4,3,": "6",
    "What is the area?\nExported by Survey 3.2\nDate,2024-03-01\n\nx,y\n0,0\n4,0\n4,3": "6",
    f"{TRIANGLE}\nperimiter pls": "12",
    "An image of width 16\n\nAE E0\nA4 40\nE4 40\nA4 40\nAE 40\nRead it.": "HIT",
    "img = [\n[1,0,1,0,1,1,1,0,1,1,1],\n[1,0,1,0,0,1,0,0,0,1,0],\n[1,1,1,0,0,1,0,0,0,1,0],\n"
    "[1,0,1,0,0,1,0,0,0,1,0],\n[1,0,1,0,1,1,1,0,0,1,0]\n]\nWhat does it render as?": "HIT",
    "Which letter is on my 16x2 LCD?\nB11111, B10000, B10000, B11110, B10000, B10000, B10000": "F",
    "Where do the segments cross?\nA: (0, 0) (4, 4)\nB: (0, 4) (4, 0)": "(2, 2)",
    "Where do the lines cross?\nx,y,pen\n0,0,0\n4,4,1\n0,4,0\n4,0,1": "(2, 2)",
    "Total length of the segments of this path?\n(0,0) (3,0) (3,4) (9,4)": "13",
    "Pen up means no ink. Total length drawn?\npen up\nforward 9\npen down\nforward 20": "20",
    '<path d="M10 10 L30 70 L50 10"/> Which letter is it?': "V",
    f"{TRIANGLE}\nWhat is the area in square units?": "6",
    f"{TRIANGLE}\nWhat shape is it? Write the word.": "triangle",
    f"It runs along straight segments through {TRIANGLE}. What is the total length?": "7",
    f"{BOX}\nCAM rejects an open contour, so does this one close?": "Yes",
    "FD 10 RT 90 FD 5\nThe initial heading is the positive x axis. Where does it end?": "(10, -5)",
    "I have rewritten it 6 times. Does it close?\nforward 9, right 90, forward 9": "No",
    "(0,0) (6,0) (5.88,1.17) (5.54,2.3) (4.99,3.33) (4.24,4.24) (3.33,4.99) (2.3,5.54) (1.17,5.88) "
    "(0,6)\nJoined in order, what shape is it?": "sector",
    "What shape is it?\n/fill 0 0 0 8 3 0 stone\n/fill 1 1 0 7 2 0 air": "rectangle",
    "What shape is it?\n/fill 0 0 3 8 0 5 stone\n/fill 3 0 0 5 0 8 stone": "cross",
    "What does it say?\n/fill 0 0 0 0 4 0 stone\n/setblock 1 2 0 stone\n/fill 2 0 0 2 4 0 stone\n"
    "/fill 4 0 0 6 0 0 stone\n/fill 5 1 0 5 3 0 stone\n/fill 4 4 0 6 4 0 stone": "HI",
    "One byte per row. What word?\n44 6c 54 54 44 44 44 00 38 44 44 44 7c 44 44 00 "
    "78 44 44 78 40 40 40 00": "MAP",
}


@pytest.mark.parametrize(("message", "expected"), ANSWERS.items())
def test_a_question_is_answered_however_it_is_put(answer, message, expected):
    assert answer(message) == expected


@pytest.mark.parametrize(
    "question",
    [
        "How much paint do I need to cover the area?",
        "How many tiles do I need for this area?",
        "What's the area? Give it in hex.",
        "What's the final z position?",
        "How long is the gap?",
        "Give me the point.",
        "the usual for the council form",
        "Title: plan, scaled by 2\nWhat is the area?",
    ],
)
def test_a_question_that_only_sounds_alike_gets_no_answer(reply, question):
    assert isinstance(reply(f"{question}\n{TRIANGLE}"), Unsure)


@pytest.mark.parametrize("task", ["digit", "word", "kanji", "navigation"])
def test_the_samples_of_other_kinds_are_not_claimed(task):
    lines = (SAMPLES / f"{task}.jsonl").read_text(encoding="utf-8").splitlines()
    messages = [parse_message(json.loads(line)["input"]) for line in lines[::5]]
    assert not [each.raw for each in messages if KIND.claim(each, None)]


@pytest.mark.parametrize("font", ["colossal", "basic", "nancyj", "roman"])
def test_lettering_in_eights_is_no_hex(font):
    assert not KIND.claim(parse_message(f"What does it say?\n{banner('Thunder', font)}"), None)


@pytest.mark.parametrize(
    "message",
    [
        "/fill 0 68 2 19 68 2 stone\n/fill 20 68 2 31 68 2 oak_planks\nHow long is the bridge?",
        "20 20 20 20 20 FF 20 20, 8 px wide. Where do the lines cross? Give (row, column).",
        f"Use Manhattan distance. How long is the route {TRIANGLE}?",
    ],
)
def test_a_measure_that_could_be_meant_otherwise_is_not_given(reply, message):
    assert isinstance(reply(message), Unsure)


def test_a_heart_in_pixels_is_no_pentagon(reply):
    rows = ["0011100011100", "0111110111110", *["1" * 13] * 3]
    rows += [("1" * width).center(13, "0") for width in (11, 9, 7, 5, 3, 1)]
    assert isinstance(reply("What shape is it? 13 wide.\n" + " ".join(rows)), Unsure)


@pytest.mark.parametrize("radius", [7, 7.2, 7.5, 7.8, 8, 8.5, 9, 9.5, 10])
def test_a_circle_in_pixels_is_told_from_an_octagon(answer, radius):
    def asked(holds):
        span = range(-11, 12)
        rows = ("".join("1" if holds(x, y) else "0" for x in span) for y in span)
        return answer("What shape is it? 23 wide.\n" + " ".join(rows))

    assert asked(lambda x, y: x * x + y * y <= radius**2) == "circle"
    assert (
        asked(lambda x, y: max(abs(x), abs(y), (abs(x) + abs(y)) / 1.3) <= radius + 1) == "octagon"
    )
