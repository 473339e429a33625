"""Words as FIGlet banners, with dots for spaces."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

import pyfiglet

from scripts.make_samples import Sample

COUNT = 250
FONTS = ("3-d", "basic", "bubble", "doh", "dotmatrix")
QUESTION = "Which word does this ASCII art spell?"


def make(random: Random) -> Iterator[Sample]:
    words = Path(__file__).with_name("words.txt").read_text(encoding="utf-8").split()
    for word, font in zip(random.sample(words, COUNT), cycle(FONTS)):
        art = pyfiglet.figlet_format(word, font=font, width=80).replace(" ", ".")
        yield {"group": font, "input": f"{QUESTION}\n{art}", "target": word}
