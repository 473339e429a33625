"""A few open-ended puzzles: letters described in words, calligrams, and build logs."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from scripts.make_samples import Sample

LETTERS = {
    "q": "a circle, with a vertical line that touches its right side and hangs far below it",
    "b": "a circle, with a vertical line that touches its left side and rises far above it",
    "h": "a tall vertical line; from its middle an arch bends right and comes down to the ground",
    "z": "two horizontal lines, one above the other, and a diagonal from the right end of the "
    "upper one to the left end of the lower one",
    "k": "a tall vertical line, with two short diagonals that leave one point on it, one going "
    "up to the right and one going down to the right",
    "w": "one unbroken zigzag that runs down, up, down and up again while moving right",
}

# The words say nothing of the shape, so it has to be seen.
VERSE = "the morning comes in slowly and the kettle sings to no one while we talk of other days "
OUTLINES = {
    ("heart", "love heart"): (
        ".###...###. #####.##### ########### ########### .#########. ..#######.. ...#####... "
        "....###.... .....#....."
    ),
    ("tree", "fir tree", "pine tree", "christmas tree", "fir", "pine", "evergreen tree"): (
        ".....#..... ....###.... ...#####... ....###.... ..#######.. ...#####... .#########. "
        "########### .....#..... .....#....."
    ),
    ("hourglass", "sand timer", "egg timer"): (
        "######### .#######. ..#####.. ...###... ....#.... ...###... ..#####.. .#######. #########"
    ),
    ("arrow", "right arrow", "arrow pointing right", "right-pointing arrow"): (
        "........#.... ........##... ........###.. ############. ############# ############. "
        "........###.. ........##... ........#...."
    ),
    ("umbrella", "parasol"): (
        "....#####.... ..#########.. .###########. ############# ......#...... ......#...... "
        "......#...... ....#.#...... ....###......"
    ),
    ("cross", "plus", "plus sign"): (
        "...###... ...###... ...###... ######### ######### ######### ...###... ...###... ...###..."
    ),
}

BUILDS = {
    ("letter", "F"): "#### #... ###. #... #...",
    ("letter", "R"): "###. #..# #..# ###. #.#. #..#",
    ("digit", "4"): "#..# #..# #### ...# ...#",
    ("digit", "2"): "#### ...# #### #... ####",
    ("word", "HI"): "#..#.### #..#..#. ####..#. #..#..#. #..#.###",
    ("word", "CAT"): "###..#..### #...#.#..#. #...###..#. #...#.#..#. ###.#.#..#.",
}
MISTAKES = 3


def make(random: Random) -> Iterator[Sample]:
    for letter, description in LETTERS.items():
        question = f"Which lowercase letter is this? It is {description}."
        yield {"group": "letter", "input": question, "target": letter}
    for names, outline in OUTLINES.items():
        question = f"What shape does this poem make? Name it briefly.\n{_calligram(outline)}"
        yield {"group": "calligram", "input": question, "target": list(names)}
    for (kind, target), plan in BUILDS.items():
        question = (
            "This is the log of a building game, in which x runs right and y runs up. "
            f"Which {kind} do the blocks form at the end?\n{_build_log(plan, random)}"
        )
        yield {"group": "build-log", "input": question, "target": target}


def _calligram(outline: str) -> str:
    letters = cycle(VERSE.replace(" ", "-"))
    rows = [
        "".join(next(letters) if cell == "#" else " " for cell in row for _ in range(3))
        for row in outline.split()
    ]
    return "".join(row.rstrip() + "\n" for row in rows)


def _build_log(plan: str, random: Random) -> str:
    rows = reversed(plan.split())
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    mistakes = random.sample([place for place, cell in cells.items() if cell == "."], MISTAKES)
    placed = [place for place, cell in cells.items() if cell == "#"] + mistakes
    random.shuffle(placed)
    lines = [f"place block at x={x} y={y}\n" for x, y in placed]
    return "".join(lines + [f"remove block at x={x} y={y}\n" for x, y in mistakes])
