"""Logo, plain pen programs, G-code and SVG."""

import pytest

from wot_tui.replies import Unsure

SQUARE = "REPEAT 4 [FD 100 RT 90]"
CUT = "G21\nG90\nG0 X10 Y10\nG1 X50 Y10 F300\nG1 X50 Y40\nG1 X10 Y40\nG1 X10 Y10\nM2"
BOX = '<path d="M 0 0 H 40 V 30 H 0 Z"/>'

LOGO = {
    "What shape does this Logo program draw?\nREPEAT 5 [FD 100 RT 144]": "star",
    SQUARE: "square",
    f"what does `{SQUARE.lower()}` draw": "square",
    f"{SQUARE} - whats the area?": "10000",
    f"my kid wrote this for school\n```logo\n{SQUARE}\n```\nhow long is the line it draws?": "400",
    "repeat 360 [fd 1 rt 1]\nWhich shape is this?": "circle",
    "REPEAT 7 [FD 50 RT 51.43] what shape?": "heptagon",
    "REPEAT 7 [FD 50 RT 360/7] Does it close?": "Yes",
    "REPEAT 5 [FD 50 RT 70] Is the figure closed? yes or no": "No",
    "TO BOX :W :H\nREPEAT 2 [FD :H RT 90 FD :W RT 90] ; two sides\nEND\nBOX 30 20\nArea?": "600",
    "to tri\nrepeat 3 [forward 10 left 120]\nend\nWhat shape will I get?": "triangle",
    "FD 30; RT 90; FD 40; HOME\nWhat kind of triangle is it?": "right-angled",
    "PU SETXY -10 -20 PD FD 5 What are the turtle's final coordinates?": "(-10, -15)",
    "The turtle starts at (0,0) facing east.\nFD 10 LT 90 FD 5\nWhere does it end up?": "(10, 5)",
    "Starting at (2, 3), heading north: FD 10 RT 90 FD 5. Where is the turtle now?": "(7, 13)",
    "FD 10 PU FD 10 PD FD 10 How far does the turtle travel in total?": "30",
    "FD 10 PU FD 10 PD FD 10 What is the total length of the lines drawn?": "20",
    "FD 30 RT 90 FD 40 How far is the turtle from where it started?": "50",
    "FD 30 RT 90 FD 40 RT 90 Which way is it facing at the end?": "south",
    "REPEAT 5 [FD 100 RT 144] How many times does the line cross itself?": "5",
    "REPEAT 5 [FD 40 RT 144 FD 40 LT 72] how many points does the star have?": "5",
    "REPEAT 2 [FD 50 RT 60 FD 50 RT 120]\nIs this a square?": "No",
    "REPEAT 2 [FD 50 RT 60 FD 50 RT 120]\nIs it a square or a rhombus?": "rhombus",
    "to s :n\nif :n > 30 [stop]\nfd :n rt 90 s :n + 10\nend\ns 10\nend point?": "(20, -20)",
    'make "a 5 for [i 1 3] [fd :i * :a] What is the length?': "30",
    "REPEAT 3 [FD 10 RT 120] What is its area, to 1 decimal place?": "43.3",
    f"{SQUARE} What shape is it, and what is its perimeter?": "square, 400",
    f"{SQUARE} Which is it?\n(A) circle\n(B) rectangle\n(C) line": "rectangle",
    f"{SQUARE}\nWhat shape is drawn?\nA. rectangle\nB. square": "square",
}
PLAIN = {
    "forward 100, right 120, forward 100, right 120, forward 100. What did I draw?": "triangle",
    "forward 100, right 90, forward 100, right 90, forward 100. Where does the turtle end up?": (
        "(100, 0)"
    ),
    "Go forward 30 units, turn left 90°, then move forward 40. Is it closed?": "No",
    "1. Forward 50\n2. Turn right 90 degrees\n3. Forward 20\nDoes it close?": "No",
    "Repeat 6 times: forward 20, left 60. What shape is that?": "hexagon",
    "repeat 2 times:\n  forward 20\n  right 90\nforward 5\nwhere does the pen end?": "(20, 15)",
    "Move 10 forward and turn 72 degrees clockwise. Do this five times. What shape?": "pentagon",
    "forward 20, right 90. Repeat 3 more times. Does it close?": "Yes",
    "pen down, forward 50, pen up, forward 20, pen down, back 5. How much line is drawn?": "55",
    "F100 R90 F50 R90 F100 R90 F50 what's the area enclosed": "5000",
    "A turtle goes forward 5 and turns right, four times over. What is the area?": "25",
    "pen down, up 3, right 4, down 3, left 4. How much space is inside?": "12",
    "north 2, east 3, south 2, west 3. What shape is my vegetable patch?": "rectangle",
    "(forward 30, right 60) x 6. Will the ends meet up?": "Yes",
}
GCODE = {
    f"What shape does this G-code cut?\n{CUT}": "rectangle",
    f"{CUT}\nTotal cutting length in mm, ignoring rapid moves?": "140",
    f"{CUT}\nIs the toolpath closed?": "Yes",
    "G91\nG1 X10\nY10\nX-10 ; back\nWhere does the tool end up?": "(0, 10)",
    "G0 X10 Y0\nG2 X10 Y0 I-10 J0\nWhat is the area?": "314.16",
    "G0 X0 Y0 G1 X10 Y0 G3 X0 Y10 R10 G1 X0 Y0 what shape is this": "sector",
    "G1 X10 Y0\nG3 X0 Y10 R-10\nlength of the path?": "57.12",
    "%\n(a)\nN1 G1 Z5\nN2 G1 X5 Y5\nN30 G1 Z-1\nN40 X9\nN50 Y8\nN60 X5Y5\nN70 Z5\n%\nArea?": "6",
    "G1 X5 Y5\nM3 S900\nG1 X15\nM5\nG1 X0 Y0\nHow long is the cut?": "10",
    "G92 E0\nG1 X5 Y0\nG1 X5 Y7 E1.5\nG1 X9 Y9 E1.5\nhow long is the line drawn?": "7",
}
SVG = {
    f"{BOX} What is the perimeter?": "140",
    "what shape is M10,10 l20,0 l-10,15z": "triangle",
    'd="M0 0L4 0L4 4L0 4Z" area?': "16",
    '<svg viewBox="0 0 9 9">\n<circle cx="5" cy="5" r="4"/>\n</svg>\nCircumference?': "25.13",
    "<ellipse cx='0' cy='0' rx='4' ry='2'/> what is this?": "ellipse",
    '<polygon points="0,0 4,0 3,2 1,2"/> Name the shape.': "trapezoid",
    '<polygon points="0,0 2,1 0,5 -2,1"/> Name the shape.': "kite",
    '<g transform="scale(2 1)"><rect width="3" height="3"/></g> Which shape?': "rectangle",
    '<line x1="0" y1="0" x2="4" y2="4"/><line x1="0" y1="4" x2="4" y2="0"/> Where do they cross?': (
        "(2, 2)"
    ),
    'What letter is this?\n<path d="M 0 0 L 10 0 L 0 20 L 10 20"/>': "Z",
    "M10 0C10 5.523 5.523 10 0 10S-10 5.523-10 0-5.523-10 0-10 10-5.523 10 0z shape?": "circle",
    'This SVG path element <path d="M 1.00,2.00 L 9.50,3.25 M 9.50,3.25 L 4.00,8.00 M 1.00,2.00 '
    'L 4.00,8.00"/> draws a\nOptions:\n(A) line\n(B) triangle': "triangle",
    '<path d="M 61.21,44.07 A 20.00,20.00 7.50 1,0 32.93,15.80 A 20.00,20.00 7.50 1,0 '
    '61.21,44.07"/> draws a': "circle",
    '<path d="M 10.00,10.00 L 27.32,20.00 L 24.82,24.33 L 7.50,14.33 Z"/> is what shape?': (
        "rectangle"
    ),
}


@pytest.mark.parametrize(("message", "expected"), (LOGO | PLAIN | GCODE | SVG).items())
def test_a_program_is_drawn_and_measured(answer, message, expected):
    assert answer(message) == expected


@pytest.mark.parametrize(
    "message",
    [
        f"{SQUARE} What is the area if each unit is 3 cm?",
        f"Everything is scaled by a half. {SQUARE} What is the area?",
        f"Left and right are swapped. {SQUARE} Where does it end?",
        f"{SQUARE} What is the length of its diagonal?",
        f"{SQUARE} What is the length of each side?",
        f"{SQUARE} What shape is it, and who invented Logo?",
        f"{SQUARE} Where is the turtle after the second move?",
        f"{SQUARE} I need the centroid.",
        f"{SQUARE} What is the area of the triangle?",
        f"{SQUARE} WIGGLE 3 FD 10 Does it close?",
        "REPEAT 5 [FD 100 RT 144] What is the area?",
        "FD 10 RT 90 FD 10 What is the perimeter?",
        "forward 100, jump, right 90, forward 100. Where does the turtle end?",
        f"{CUT}\nHow long is the cut in inches?",
        f"{CUT}\nHow long does it take?",
        "G0 X0 Y0\nG41\nG1 X5 Y5\nHow long is the cut?",
        "G0 X0 Y0\nG2 X5 Y0 I1 J0\nHow long is the cut?",
        f"{BOX} What colour is it?",
        f"{BOX} What's the area in acres?",
        f"{BOX} What is the area of the left part?",
        f"{BOX} Is the perimeter correct?",
        f"{BOX} Does it cross the river?",
        f"{BOX} Can you turn this into G-code?",
        f'<svg>{BOX}<use href="#a" x="9"/></svg> What shape is it?',
        '<path d="M 0 0 L 4 0 L 4"/> What shape is it?',
    ],
)
def test_what_is_not_accounted_for_gets_no_answer(reply, message):
    assert isinstance(reply(message), Unsure)


@pytest.mark.parametrize(
    ("program", "limit"),
    [
        ("REPEAT 9999 [REPEAT 9999 [REPEAT 9999 [FD 1 RT 1]]]", "100,000 steps"),
        ("REPEAT 99999999999 [] FD 1", "100,000 steps"),
        ("TO A\nFD 1 A\nEND\nA", "200 levels"),
        ("REPEAT 9999 [ARC 360 10]", "500,000 points"),
        ('MAKE "A 9 REPEAT 99 [FD :A MAKE "A :A * :A]', "1e+12"),
    ],
)
def test_a_program_without_end_is_refused_at_a_stated_limit(reply, program, limit):
    assert limit in reply(f"{program}\nWhat shape is this?").explanation


def test_the_explanation_states_what_was_assumed(reply):
    assert "facing north" in reply("FD 10 RT 90 FD 5 Where does it end?").explanation
    assert "y points down" in reply(f"{BOX} Where does the pen end?").explanation


def test_a_question_may_follow(answer):
    assert answer(f"{SQUARE} What shape?", "and its area?") == "10000"
    assert answer(f"{CUT}\nWhat shape?", "Does it close?", "perimeter?") == "140"
    assert answer("FD 10 RT 90 FD 5", "Now FD 5 RT 90 FD 1. Where is the turtle?") == "(10, 9)"


def test_a_rule_still_holds_for_a_later_question(reply):
    assert isinstance(reply(f"It is scaled by 2. {SQUARE} What shape?", "And its area?"), Unsure)


def test_a_question_about_something_else_is_no_follow_up(reply):
    assert isinstance(reply(SQUARE, "What is the area of a square?"), Unsure)
