"""Four ways of telling a walk."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Hop:
    clockwise: int
    """Places around a ring; negative for the other way."""


Move = str | Hop

THINGS = [
    *("acorn", "anchor", "apple", "banjo", "baseball", "baseball bat", "basket", "bell"),
    *("bicycle", "birdcage", "candle", "chess set", "coffee mug", "compass", "drum", "easel"),
    *("egg timer", "envelope", "feather", "fishing rod", "flute", "garden gnome", "globe"),
    *("hammer", "harp", "ice skate", "jar", "kettle", "key", "key ring", "kite", "ladder"),
    *("lantern", "lemon", "magnet", "mirror", "music box", "notebook", "oak tree", "oil lamp"),
    *("orange", "paintbrush", "paper boat", "pine cone", "pocket watch", "pumpkin", "quilt"),
    *("radio", "rocking chair", "rubber duck", "saddle", "seashell", "snow globe", "straw hat"),
    *("teapot", "telescope", "tennis ball", "toy train", "trumpet", "umbrella", "vase"),
    *("violin", "watering can", "wheelbarrow", "whistle", "wooden spoon", "yo-yo"),
]
SCENES = {
    "square": ("a square grid", "a floor of square tiles"),
    "rhombus": ("a grid of rhombuses standing on their points", "a floor of rhombus tiles"),
    "triangle": ("a grid of equilateral triangles", "a floor of triangular tiles"),
    "hexagon": ("a grid of pointy-topped hexagons", "a floor of hexagonal tiles"),
    "ring": ("a ring of {size} evenly spaced spots", "a circular path with {size} stops"),
}
COMPASS = {"up": "north", "down": "south", "left": "west", "right": "east"}
NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


@dataclass(frozen=True)
class Voice:
    opening: str
    finding: tuple[str, ...]
    passing: tuple[str, ...]
    question: str
    compass: bool = False
    spelled: bool = True
    backwards: str = "counterclockwise"
    listed: bool = False

    def tell(
        self, shape: str, size: int, moves: Sequence[Move], things: Sequence[str], random: Random
    ) -> str:
        scene = random.choice(SCENES[shape]).format(size=size)
        place = "the top" if shape == "ring" else "a corner of a tile"
        opening = self.opening.format(scene=scene, place=place, thing=_one(things[0]))
        if shape != "ring":
            opening += " Each step follows one edge."
        steps = [self._step(move, things[at : at + 1], random) for at, move in enumerate(moves, 1)]
        if self.listed:
            steps = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
        return ("\n" if self.listed else " ").join([opening, *steps, self.question])

    def _step(self, move: Move, found: Sequence[str], random: Random) -> str:
        count = abs(move.clockwise) if isinstance(move, Hop) else 1
        distance = f"{NUMBERS[count - 1] if self.spelled else count} step{'s' * (count > 1)}"
        sentence = random.choice(self.finding if found else self.passing)
        return sentence.format(far=distance, way=self._way(move), thing="".join(map(_one, found)))

    def _way(self, move: Move) -> str:
        if isinstance(move, Hop):
            return "clockwise" if move.clockwise > 0 else self.backwards
        return "".join(COMPASS[part] for part in move.split("-")) if self.compass else move


def _one(thing: str) -> str:
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"


VOICES = (
    Voice(
        "You are on {scene}. You start at {place}, where there is {thing}.",
        (
            "You go {far} {way} and find {thing}.",
            "You take {far} {way}, where you see {thing}.",
            "Next you walk {way} by {far} and come to {thing}.",
        ),
        ("You go {far} {way}.", "Then you take {far} {way}."),
        "What do you find there?",
    ),
    Voice(
        "I explored {scene}. I began at {place}, next to {thing}.",
        (
            "I walked {far} {way} and found {thing}.",
            "Then I went {far} {way}, where I saw {thing}.",
            "Going {far} {way} brought me to {thing}.",
        ),
        ("I walked {far} {way}.", "After that I went {far} {way}."),
        "Which object was I standing next to at the end?",
        compass=True,
        backwards="anticlockwise",
    ),
    Voice(
        "Follow these directions on {scene}. Start at {place}, which holds {thing}.",
        ("Move {far} {way}: you find {thing}.", "Go {way} {far}. There is {thing} here."),
        ("Move {far} {way}.", "Go {way} {far}."),
        "What is at the place where you stop?",
        spelled=False,
        backwards="counter-clockwise",
        listed=True,
    ),
    Voice(
        "A robot moves on {scene}. It starts at {place}, where it sees {thing}.",
        (
            "It moves {far} {way} and sees {thing}.",
            "It rolls {far} {way} and reaches {thing}.",
            "After moving {far} {way}, it finds {thing}.",
        ),
        ("It moves {far} {way}.", "It then travels {far} {way}."),
        "What does the robot see now?",
        compass=True,
        spelled=False,
    ),
)
