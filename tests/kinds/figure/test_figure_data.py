"""Points, segments, bits and build logs."""

import json
import math
import random

import pytest

from wot_tui.replies import Unsure

ROWS = [
    "#..#.####.#....###.",
    "#..#.#....#....#..#",
    "####.###..#....#..#",
    "#..#.#....#....###.",
    "#..#.#....#....#...",
    "#..#.####.####.#...",
]
INK = [(x, y) for y, row in enumerate(ROWS) for x, cell in enumerate(row) if cell == "#"]
random.Random(1).shuffle(INK)
BITS = "".join(f"{row}." for row in ROWS).replace("#", "1").replace(".", "0")
HEX = f"{int(BITS, 2):030x}"


def listed(form, between="\n", points=INK):
    return between.join(form.format(x=x, y=y, at=at) for at, (x, y) in enumerate(points))


LISTS = {
    "lines": listed("{x},{y}"),
    "spaces": listed("{x} {y}"),
    "tuples": listed("({x}, {y})", ", "),
    "one line": listed("{x},{y}", " "),
    "semicolons": listed("{x}, {y}", "; "),
    "json": json.dumps(INK),
    "indented json": json.dumps({"points": INK}, indent=2),
    "objects": json.dumps([{"id": at, "y": y, "x": x} for at, (x, y) in enumerate(INK)], indent=1),
    "angles": listed("<x={x}, y={y}>"),
    "csv": "x,y\n" + listed("{x},{y}"),
    "csv, y first": "id;Y;X\r\n" + listed("{at};{y},5;{x},5", "\r\n"),
    "tabs": '"x_pos"\t"y_pos"\n' + listed("{x}\t{y}"),
    "markdown": "| x | y |\n|---|---|\n" + listed("| {x} | {y} |"),
    "axes": f"x = {[x for x, _ in INK]}\ny = {[y for _, y in INK]}",
    "y up": listed("({x}, {y})", " ", [(x - 9, -y) for x, y in INK]),
    "floats": listed("{x:.2f}, {y:.2f}", points=[(x * 0.25 - 1, y * 0.25) for x, y in INK]),
    "numbered": listed("{at}. ({x}, {y})"),
    "numbered from 1, after a story": "I found them in a log. Here they are.\n"
    + "\n".join(f"{at}) {x}, {y}" for at, (x, y) in enumerate(INK, 1)),
    "fenced": "```csv\n" + listed("{x},{y}") + "\n```",
}


@pytest.mark.parametrize("name", LISTS)
def test_points_are_read_in_any_list(answer, name):
    assert answer(f"What do these points spell?\n{LISTS[name]}") == "HELP"


@pytest.mark.parametrize(
    "wording",
    [
        "{}",
        "{}\nwhat does it say",
        "Found this in a CTF dump, no idea what it is. Can you plot it and tell me the word?\n{}",
        "my aunt sent me these coords lol whats the hidden message\n\n{}\n\nthanks!",
        "AoC 2021 day 13, y goes down. Which four capital letters appear?\n{}",
        f"If I plot these {len(INK)} points, what word do I get? {{}}",
    ],
)
def test_the_question_may_be_worded_loosely(answer, wording):
    assert answer(wording.format(LISTS["lines"])) == "HELP"


RING = [(round(9 * math.cos(at), 2), round(9 * math.sin(at), 2)) for at in range(40)]
GEOMETRY = {
    "What shape do (0,0), (4,3), (4,0) and (0,3) make?": "rectangle",
    "Find the area of triangle ABC with vertices A(0, 0), B(4, 0) and C(0, 3).": "6",
    "Perimeter of the polygon [[0,0],[4,0],[4,4],[2,1],[0,4]]?": "19.21",
    "Join (0,0), (3,4), (3,10) in order. How long is the path?": "11",
    "(0,0) -> (4,0) -> (4,3) -> (0,0)\nIs the path closed?": "Yes",
    "Where does the segment from (0,0) to (4,4) cross the one from (0,4) to (4,0)?": "(2, 2)",
    "Do the segments (0,0)-(1,1) and (3,0)-(2,5) intersect?": "No",
    "0,0 -> 4,4\n0,4 -> 4,0\n0,1 -> 4,1\nHow many intersection points are there?": "3",
    "x1,y1,x2,y2\n0,0,4,4\n0,4,4,0\n2,0,2,4\nAt how many points do the segments cross?": "1",
    "[[[0,0],[2,0]],[[1,0],[1,5]]] Where do these lines meet?": "(1, 0)",
    f"{RING} What shape do the points form?": "circle",
    f"{[(2 * x, y) for x, y in RING]} What shape do the points form?": "ellipse",
    f"{[(x, y) for x in range(6) for y in range(4)]} what shape is this": "rectangle",
    "(1,1) (3,5) (2,3) (5,9) What shape do they make?": "line",
}
PIXELS = {
    f"Reshape into 20 columns and read it: {BITS}": "HELP",
    f"{BITS}\nwidth=20, 1 = black. What does it say?": "HELP",
    f"This is a 20x6 bitmap. What's written?\n{HEX}": "HELP",
    f"What word is hidden in these bits? {BITS}": "HELP",
    " ".join(BITS[at : at + 8] for at in range(0, 120, 8)) + "\nwhat does this spell": "HELP",
    f"0x{HEX.upper()} what does it show?": "HELP",
    ", ".join(f"0x{HEX[at : at + 5]}" for at in range(0, 30, 5)) + " Read it.": "HELP",
    listed("/setblock {x} {y} 7 minecraft:stone", points=[(x, 70 - y) for x, y in INK]): "HELP",
    listed("setblock ~{x} ~ ~{y} wool") + "\nWhat does my build say?": "HELP",
    listed("setblock 3 {y} {x} dirt", points=[(-x, 9 - y) for x, y in INK]): "HELP",
    "fill -1 0 0 19 7 0 white_wool\n"
    + listed("setblock {x} {y} 0 black_wool", points=[(x, 6 - y) for x, y in INK]): "HELP",
    "/fill 0 0 0 4 6 0 stone\n/fill 1 1 0 4 6 0 air\nWhich letter is left?": "L",
    "fill 0 0 0 2 2 2 stone hollow\nsetblock 0 0 0 air\nHow many blocks are left?": "25",
    "/fill 0 0 0 5 0 3 stone\n/fill 0 0 0 1 0 1 air\nperimeter of the deck?": "20",
    "/fill 0 0 0 5 0 5 fence\n/fill 1 0 1 4 0 5 air\nIs the fence closed?": "No",
    "1111 1111\n1000 0001\n1000 0001\n1000 0001\n1111 1111\nWhat shape is it?": "rectangle",
    "3C 42 81 81 81 81 42 3C, 8 wide. What shape is that?": "circle",
}


@pytest.mark.parametrize(("message", "expected"), (GEOMETRY | PIXELS).items())
def test_data_is_drawn_and_answered(answer, message, expected):
    assert answer(message) == expected


@pytest.mark.parametrize(
    "message",
    [
        f"{LISTS['lines']}\n\nfold along y=3\nWhat does it spell?",
        f"What does it spell backwards?\n{LISTS['lines']}",
        f"How many letters are there?\n{LISTS['lines']}",
        f"What five-letter word is this?\n{LISTS['lines']}",
        f"What do these 9 points spell?\n{LISTS['lines']}",
        "x,y,lit\n" + listed("{x},{y},{at}") + "\nWhat does it spell?",
        "Is (1,1) inside the triangle (0,0), (4,0), (0,4)?",
        "What is the area of the convex hull of (0,0), (4,0), (1,1), (0,4)?",
        "Which of (0,0), (4,0), (1,1) is closest to the origin?",
        "(0,0) (0,1) (0,2) (0,3) (0,4) (1,0) (2,0) (3,0) (4,0) What shape is this?",
        "(0,0) to (4,0), (2,0) to (6,0). How many times do they cross?",
        "(0,0) to (4,0), (2,0) to (2,6). How many times do they cross?",
        f"This is a 20x9 bitmap. What does it say? {BITS}",
        f"XOR with 0xFF first. What does it say? {HEX}",
        "What does this say? 01001000 01100101 01101100 01101100 01101111",
        "What is 1011011101111011 in decimal?",
        f"Fit a line to these.\n{LISTS['lines']}",
        "fill 0 0 0 0 4 0 stone\nclone 0 0 0 0 4 0 3 0 0\nsetblock 1 2 0 stone\nWhich letter?",
        "fill 0 0 0 0 4 0 stone\nfill 1 0 0 3 0 0 stone\nfill 1 0 0 3 0 0 air replace #logs\n"
        "How many blocks are there?",
        "/fill 0 0 0 9999 9999 9999 stone\nWhat does it say?",
    ],
)
def test_what_is_not_accounted_for_gets_no_answer(reply, message):
    assert isinstance(reply(message), Unsure)


def test_a_setting_may_follow(reply):
    assert "rows of 20" in reply(f"width 30: {BITS}", "try width 20").explanation


def test_a_question_about_long_data_may_follow(answer):
    corners = listed("{x},{y}", points=[(x, 0) for x in range(30)] + [(29, 2), (0, 2)])
    assert answer(f"What shape is this?\n{corners}", "And the area?") == "58"
