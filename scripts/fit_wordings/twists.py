"""Fitting the two judges of twists."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from scripts.fit_wordings.corpus import Written
from scripts.fit_wordings.fitting import fitted, yes_or_no
from wot_tui.text import twists
from wot_tui.text.twists import Suspect, roughly, weighed_words
from wot_tui.text.weighing import Weights

_CAUTION_BY_SENTENCE, _CAUTION_BY_WORD = 6.0, 20.0

_Tally = Counter[tuple[str, bool]]
"""By phrase, and by whether it was met in a twist."""


@dataclass(frozen=True)
class MarkedSentence:
    suspect: Suspect
    marks: list[bool]
    """For each word, whether it is part of a twist."""


def marked(
    written: Written, suspects: Iterable[Suspect], as_read: Callable[[str], str]
) -> list[MarkedSentence]:
    """`as_read` changes words in the way that the sentences' were changed."""
    runs = [weighed_words(as_read(twist).strip(" ,.")) for twist in written.twists]
    sentences = [MarkedSentence(each, _marks(each.words, runs)) for each in suspects]
    if written.frame is None:  # Its twist may have been taken for data.
        return sentences if any(any(each.marks) for each in sentences) else []
    return [] if written.frame.get("sort") == "other" else sentences


def twist_weights(written: list[tuple[str, MarkedSentence]]) -> Weights:
    """Given each sentence with its author."""
    by_author: dict[str, _Tally] = defaultdict(Counter)
    for author, each in written:
        for at, mark in enumerate(each.marks):
            by_author[author].update((it, mark) for it in each.suspect.phrases_at(at).values())
    tally: _Tally = sum(by_author.values(), Counter())

    def among_others(author: str, phrase: str) -> tuple[float, float]:
        """A user's words will be as new to the tally as one author's are to the others'."""
        own = by_author[author]
        plain, twisted = (roughly(tally[phrase, it] - own[phrase, it]) for it in (False, True))
        return plain, twisted

    sentences = [
        yes_or_no(twists.BY_SENTENCE, each.suspect.clues, any(each.marks)) for _, each in written
    ]
    words = [
        yes_or_no(twists.BY_WORD, clues, mark)
        for author, each in written
        for clues, mark in zip(
            each.suspect.word_clues(partial(among_others, author)), each.marks, strict=True
        )
    ]
    seen = {key: rough for key, count in tally.items() if (rough := roughly(count))}
    return {
        twists.BY_SENTENCE: fitted(sentences, _CAUTION_BY_SENTENCE),
        twists.BY_WORD: fitted(words, _CAUTION_BY_WORD),
        twists.SEEN_PLAIN: {it: rough for (it, mark), rough in seen.items() if not mark},
        twists.SEEN_TWISTED: {it: rough for (it, mark), rough in seen.items() if mark},
    }


def _marks(words: list[str], runs: list[list[str]]) -> list[bool]:
    inside = {
        at
        for run in runs
        for start in range(len(words))
        if words[start : start + len(run)] == run
        for at in range(start, start + len(run))
    }
    return [at in inside for at in range(len(words))]
