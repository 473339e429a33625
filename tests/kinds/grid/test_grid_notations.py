"""One map, written in every way."""

import json

import pytest

from wot_tui.kinds.claims import strongest
from wot_tui.replies import Answer, Unsure
from wot_tui.text.message import parse_message

ROWS = ["#######", "#S..#.#", "#.#.#.#", "#.#..E#", "#######"]
PACKED = "\n".join(ROWS)
QUESTION = "Fewest moves from S to E?"


def each_row(form):
    return "\n".join(map(form, ROWS))


NOTATIONS = {
    "packed": PACKED,
    "spaced": each_row(" ".join),
    "commas": each_row(", ".join),
    "tabs": each_row("\t".join),
    "spaced with commas for the floor": each_row(" ".join).replace(".", ","),
    "blank floor": PACKED.replace(".", " "),
    "spaced with a blank floor": each_row(" ".join).replace(".", " "),
    "double width": each_row(lambda row: "".join(each * 2 for each in row))
    .replace("SS", "S ")
    .replace("EE", "E ")
    .replace(".", " ")
    .replace("#", "█"),
    "other symbols": PACKED.replace("#", "X").replace(".", "o"),
    "emoji": PACKED.replace("#", "⬛\ufe0f").replace(".", "⬜"),
    "digits": each_row(" ".join).replace("#", "1").replace(".", "0"),
    "fenced": f"```text\n{PACKED}\n```",
    "indented": each_row("    {}".format),
    "quoted": each_row("> {}".format),
    "windows": PACKED.replace("\n", "\r\n"),
    "double spaced": PACKED.replace("\n", "\n\n"),
    "strings": f"maze = {ROWS}",
    "strings on lines": json.dumps(ROWS, indent=2),
    "lists": str([list(row) for row in ROWS]),
    "lists on lines": "grid = [\n" + each_row(lambda row: f"  {json.dumps(list(row))},") + "\n]",
    "latex": "\\begin{bmatrix}\n" + " \\\\\n".join(map(" & ".join, ROWS)) + "\n\\end{bmatrix}",
    "slashes": " / ".join(ROWS),
    "escapes": "\\n".join(ROWS),
    "semicolons": "; ".join(map(" ".join, ROWS)),
    "table": each_row(lambda row: f"| {' | '.join(row)} |"),
    "numbered": "  0123456\n" + "\n".join(f"{at} {row}" for at, row in enumerate(ROWS)),
    "named rows": "\n".join(f"Row {at}: {row}" for at, row in enumerate(ROWS, 1)),
    "framed": "+-------+\n" + each_row("|{}|".format) + "\n+-------+",
}
LINE_MAZES = {
    "+--+--+--+\n|S    |  |\n+--+  +  +\n|E       |\n+--+--+--+": "3",
    "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +": "3",
    "+---+---+---+\n    |       |\n+   +   +   +\n|       |\n+---+---+---+": "5",
    "┌───┬───────┐\n│ S │       │\n│   ╵   ╷   │\n│       │ E │\n└───────┴───┘": "5",
    "+-+-+-+\n|S|   |\n+ + + +\n|   |E|\n+-+-+-+": "5",
    "╔═══════════════╗\n║     S         ║\n║   ════╗       ║\n║     E ║       ║\n"
    "╚═══════╩═══════╝": "3",
    "   _ _\n| |   |\n|_ _| |": "5",
}


@pytest.mark.parametrize("name", NOTATIONS)
@pytest.mark.parametrize("layout", ["{question}\n{map}", "{map}\n{question}", "{question} {map}"])
def test_every_notation_gives_the_same_answer(reply_to, name, layout):
    shares_a_line = layout == "{question} {map}"
    if shares_a_line and name in (
        "fenced",
        "quoted",
        "numbered",
        "named rows",
        "framed",
        "double spaced",
    ):
        layout = "{question}\n\n{map}"
    reply = reply_to(layout.format(question=QUESTION, map=NOTATIONS[name]))
    assert isinstance(reply, Answer), reply
    assert reply.text == "6"


@pytest.mark.parametrize("maze", LINE_MAZES)
def test_a_maze_of_lines_is_walked_from_cell_to_cell(reply_to, maze):
    reply = reply_to(f"How many steps does the shortest way through this maze take?\n\n{maze}")
    assert isinstance(reply, Answer), reply
    assert reply.text == LINE_MAZES[maze]


def test_a_row_that_is_too_short_is_named(reply_to):
    reply = reply_to(f"{QUESTION}\n{PACKED.replace('#.#.#.#', '#.#.##')}")
    assert reply == Unsure("Row 3 of the map has 6 cells, but the first has 7.")


@pytest.mark.parametrize(
    "text",
    [
        "#...#.###\n#####..#.\n#...#.###",
        "What does this grid say?\n#...#.###\n#####..#.\n#...#.###",
        "Which digit is this?\n0 1 1 0\n0 0 1 0\n0 0 1 0\n0 1 1 1",
        "Solve this\n#...#.###\n#####..#.\n#...#.###",
        "What is the area?\n[[0, 0], [4, 0], [4, 3]]",
        "What is the perimeter?\n0,0\n4,0\n4,3",
        "What is the length of this?\n0 0\n4 0\n4 3",
        "Go up 2, then left 3. Where are you?",
    ],
)
def test_what_is_no_map_is_left_to_others(text):
    assert "grid" not in [each.name for each in strongest(parse_message(text))]


GARDEN = [
    ["gate", "path", "wall", "path"],
    ["wall", "path", "wall", "pond"],
    ["path", "path", "path", "path"],
]


@pytest.mark.parametrize(
    "written",
    [
        str(GARDEN),
        json.dumps(GARDEN, indent=1),
        "\n".join(map(",".join, GARDEN)),
        "\n".join(map(" ".join, GARDEN)),
        str(GARDEN).replace("wall", "Wall", 1),
    ],
    ids=["lists", "json", "commas", "spaced", "mixed case"],
)
@pytest.mark.parametrize(
    ("question", "expected"),
    [("Fewest moves from gate to pond?", "6"), ("What is in the top left corner?", "gate")],
)
def test_a_cell_may_be_a_word(reply_to, written, question, expected):
    assert reply_to(f"{question}\n{written}").text == expected


def test_lines_of_as_many_words_are_no_map(reply_to):
    assert reply_to("How many islands?\nroses are red\nviolets are blue\nsugar is sweet") is None


def test_a_row_of_posts_may_show_only_as_where_walls_stop(reply_to):
    half = "│   │   │\n│       │"
    maze = f"┌───┬───┐\n│ S │   │\n{half}\n│   ┌───┤\n│   │ E │\n{half}\n└───────┘"
    assert reply_to(f"{QUESTION}\n{maze}").text == "5"


@pytest.mark.parametrize("remark", ["thx", "pls!"])
def test_a_remark_under_a_maze_of_lines_is_no_row(reply_to, remark):
    maze = "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+"
    assert reply_to(f"{QUESTION}\n{maze}\n{remark}").text == "3"


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        (
            "Start at S and go LU. Where do you end up?\n"
            "+-+-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|    S|\n+-+-+-+",
            "grid",
        ),
        ("Where does it end?\nN10 G21\nN20 G91\nN30 G1 X14 Y6 F200\nN40 G1 X0 Y12", "figure"),
    ],
    ids=["a maze is no table of seats", "G-code is no map"],
)
def test_one_kind_claims_it(message, kind):
    assert [each.name for each in strongest(parse_message(message))] == [kind]
