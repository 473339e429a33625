"""Walks that find eight things and then wander back to one of them.

Places are whole-number coordinates, so a target never rests on rounding or on the product's own
geometry. Each of the first seven things is the answer equally often, on every shape.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from scripts.make_samples import Sample
from scripts.make_samples.wording import THINGS, VOICES, Hop, Move

EACH_SHAPE = 100
FINDS = 8
RING_SIZES = (10, 12, 14)

Place = tuple[int, int]
Moves = dict[Move, Place]

UPRIGHT: Moves = {"up": (0, 2), "down": (0, -2)}
LEVEL: Moves = {"right": (2, 0), "left": (-2, 0)}
SLANTED: Moves = {
    "up-right": (1, 1),
    "up-left": (-1, 1),
    "down-right": (1, -1),
    "down-left": (-1, -1),
}
GRIDS = {"square": UPRIGHT | LEVEL, "rhombus": SLANTED, "triangle": LEVEL | SLANTED}
# A honeycomb has two kinds of corner, and every edge joins one kind to the other.
HEXAGON_CORNERS = (("up", "down-left", "down-right"), ("down", "up-left", "up-right"))


@dataclass(frozen=True)
class Board:
    shape: str
    ring_size: int
    first_corner: int

    def exits(self, place: Place, moves_made: int) -> Moves:
        """Where each possible move leads."""
        x, y = place
        if self.shape == "ring":
            size = self.ring_size
            return {Hop(by): ((x + by) % size, 0) for by in range(1 - size, size) if by}
        if self.shape == "hexagon":
            names = HEXAGON_CORNERS[(self.first_corner + moves_made) % 2]
            steps: Moves = {name: (UPRIGHT | SLANTED)[name] for name in names}
        else:
            steps = GRIDS[self.shape]
        return {name: (x + dx, y + dy) for name, (dx, dy) in steps.items()}


def make(random: Random) -> Iterator[Sample]:
    for shape in ("ring", "hexagon", "triangle", "square", "rhombus"):
        answers = [number % (FINDS - 1) for number in range(EACH_SHAPE)]
        random.shuffle(answers)
        for number, answer in enumerate(answers):
            board = Board(shape, random.choice(RING_SIZES), random.randrange(2))
            moves = _walk_to(answer, board, random)
            things = random.sample(THINGS, FINDS)
            text = VOICES[number % len(VOICES)].tell(shape, board.ring_size, moves, things, random)
            yield {"group": shape, "input": text, "target": things[answer]}


def _walk_to(answer: int, board: Board, random: Random) -> list[Move]:
    """Moves that reach FINDS different places, then end at the one numbered `answer`."""
    while True:
        way_back = random.randint(1, 2) if board.shape == "ring" else random.randint(2, 5)
        moves, places = _wander(board, FINDS - 1 + way_back, random)
        if len(set(places[:FINDS])) == FINDS and places[-1] == places[answer]:
            return moves


def _wander(board: Board, length: int, random: Random) -> tuple[list[Move], list[Place]]:
    """A random walk that never undoes the move before."""
    moves: list[Move] = []
    places = [(0, 0)]
    while len(moves) < length:
        exits = board.exits(places[-1], len(moves))
        move = random.choice([name for name, to in exits.items() if [to] != places[-2:-1]])
        moves.append(move)
        places.append(exits[move])
    return moves, places
