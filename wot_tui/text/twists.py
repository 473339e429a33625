"""How likely a sentence is to hold a twist: a rule, or a question, that is not modelled.

Two sets of fitted weights judge it, and they miss different twists. One takes the sentence as a
whole. The other looks at each word where it stands, so that an ordinary question cannot hide the
three odd words in it.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from wot_tui.text.weighing import Clues, Weights, labelled

BY_SENTENCE, BY_WORD = "twist", "twisted word"
SEEN_PLAIN, SEEN_TWISTED = "seen plain", "seen twisted"
"""Beside the weights: how often each phrase was met outside a twist, and inside one."""

Sightings = Callable[[str], tuple[float, float]]
"""For a phrase, those two counts, each on the scale of `roughly`."""

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+(?:\.\d+)?|[,?(=%:]")
_STEM = 5
_WITHIN_SIGHT = 3
_WORDS_A_STEP = 3
_MOST_STEPS = 6


@dataclass(frozen=True)
class Suspect:
    """A sentence of a message."""

    text: str
    clues: Clues
    """What its kind of puzzle notes about it as a whole."""
    standing: str
    """Where it stands to the question."""
    topic: str
    """Of the message. What is harmless beside one question is a rule beside another."""

    @cached_property
    def words(self) -> list[str]:
        return weighed_words(self.text)

    def suspicion(self, weights: Weights) -> float:
        """From 0 to 1. Its odds are the geometric mean of the two judges'."""

        def odds(decision: str, clues: Clues) -> float:
            return math.exp(sum(weights[decision].get(clue, 0) for clue in clues))

        def sightings(phrase: str) -> tuple[float, float]:
            return weights[SEEN_PLAIN].get(phrase, 0), weights[SEEN_TWISTED].get(phrase, 0)

        by_word = sum(odds(BY_WORD, clues) for clues in self.word_clues(sightings))
        both = math.sqrt(odds(BY_SENTENCE, self.clues) * by_word)
        return both / (1 + both)

    def phrases_at(self, at: int) -> dict[str, str]:
        """Those that one word is part of."""
        before, word, after = ["^", *self.words, "$"][at : at + 3]
        return {
            "word": word,
            "stem": f"{word[:_STEM]}-",
            "after": f"{before} {word}",
            "before": f"{word} {after}",
        }

    def word_clues(self, sightings: Sightings) -> Iterator[list[str]]:
        """A phrase that was never met has no weight of its own, so its rarity is a clue."""
        words, standing = self.words, self.standing
        phrases = [self.phrases_at(at) for at in range(len(words))]
        rarities = [
            {how: "{} {:g} {:g}".format(how, *sightings(phrase)) for how, phrase in own.items()}
            for own in phrases
        ]
        for at, word in enumerate(words):
            clues = [f"{how}: {phrase}" for how, phrase in phrases[at].items()]
            clues += rarities[at].values()
            clues += labelled(standing, [word, *rarities[at].values()])
            clues += labelled(standing, [f"from {_steps(at)}", f"to {_steps(len(words) - at)}"])
            clues += labelled(self.topic, [word])
            for near in range(max(at - _WITHIN_SIGHT, 0), min(at + _WITHIN_SIGHT + 1, len(words))):
                if near != at:
                    clues.append(f"{'<' if near < at else '>'} {words[near]}")
                    nearby = [rarities[near]["word"], rarities[near]["after"]]
                    clues += labelled(f"{abs(near - at)} away", nearby)
            yield clues


def weighed_words(sentence: str) -> list[str]:
    """All numbers but the smallest weigh alike."""
    found = _WORD.findall(sentence.lower().replace("’", "'"))
    return ["9" if each[0].isdigit() and each not in ("0", "1", "2") else each for each in found]


def roughly(count: int) -> int:
    """0 for never or once, 1 for twice, and one more for each tripling."""
    return math.ceil(math.log(count + 0.5, 3)) if count > 1 else 0


def _steps(words: int) -> int:
    return min(words // _WORDS_A_STEP, _MOST_STEPS)
