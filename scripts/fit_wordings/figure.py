"""What one message about a figure teaches."""

from scripts.fit_wordings.corpus import Written
from scripts.fit_wordings.fitting import Lesson
from scripts.fit_wordings.twists import MarkedSentence, marked
from wot_tui.kinds.figure.helpers.notations import bits
from wot_tui.kinds.figure.helpers.notations.finding import plain
from wot_tui.kinds.figure.solver.gist import clues, reading
from wot_tui.kinds.figure.solver.notations import BITS, notation_of
from wot_tui.kinds.figure.solver.settings import settings_in
from wot_tui.text.message import parse_message
from wot_tui.text.question import Question
from wot_tui.text.weighing import LONGEST_WORDING

WEIGHTS = reading.WEIGHTS


def taught_by(written: Written) -> tuple[list[Lesson], list[MarkedSentence]]:
    body = plain(parse_message(written.text).body)
    # Whether rows of bits are a figure is itself decided by the weights.
    is_a_figure = written.frame != {"sort": "other"}
    notation, excerpt = notation_of(body) or (BITS, bits.find(body) if is_a_figure else None)
    if not excerpt:
        return [], []

    def unsettled(words: str) -> str:
        return settings_in(words, notation.phrases)[1]

    sentences = Question(unsettled(excerpt.words)).sentences
    if not sentences or len(excerpt.words) > LONGEST_WORDING:
        return [], []
    judged = marked(written, clues.suspects_in(sentences), unsettled)
    if not written.frame:
        return [], judged
    sort, options = written.frame["sort"], clues.sort_options(sentences)
    choosing = Lesson("sort", [own for _, own in options], [it == sort for it, _ in options])
    return [choosing], judged
