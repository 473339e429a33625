"""What one message about a figure teaches."""

from scripts.fit_wordings.corpus import Written
from scripts.fit_wordings.fitting import Lesson, yes_or_no
from wot_tui.kinds.figure.helpers.notations.finding import plain
from wot_tui.kinds.figure.solver import gist
from wot_tui.kinds.figure.solver.notations import notation_of
from wot_tui.kinds.figure.solver.settings import settings_in
from wot_tui.text.message import parse_message
from wot_tui.text.question import Question
from wot_tui.text.weighing import LONGEST_WORDING

WEIGHTS = gist.WEIGHTS


def lessons_in(written: Written) -> list[Lesson]:
    if not (found := notation_of(plain(parse_message(written.text).body))):
        return []
    notation, excerpt = found

    def unsettled(words: str) -> str:
        return settings_in(words, notation.phrases)[1]

    sentences = Question(unsettled(excerpt.words)).sentences
    if not sentences or len(excerpt.words) > LONGEST_WORDING:
        return []
    twists = [
        (clues, written.has_twist_in(sentence, unsettled))
        for sentence, clues in gist.twist_clues(sentences)
    ]
    lessons = [yes_or_no("twist", clues, is_so) for clues, is_so in twists]
    if written.frame is None:
        return lessons if any(is_so for _, is_so in twists) else []
    sort, options = written.frame["sort"], gist.sort_options(sentences)
    choosing = Lesson("sort", [clues for _, clues in options], [it == sort for it, _ in options])
    return [choosing] if sort == "other" else [choosing, *lessons]
