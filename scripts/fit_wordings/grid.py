"""What one message about a map teaches."""

import contextlib
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from scripts.fit_wordings.corpus import Written
from scripts.fit_wordings.fitting import Lesson
from scripts.fit_wordings.twists import MarkedSentence, marked
from wot_tui.kinds.grid.helpers.board import CellBoard
from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.helpers.notation import find_tidy_map
from wot_tui.kinds.grid.solver.gist import reading
from wot_tui.kinds.grid.solver.gist.clues import words_around
from wot_tui.kinds.grid.solver.gist.options import Where
from wot_tui.kinds.grid.solver.gist.twists import suspects_in
from wot_tui.kinds.grid.solver.wording.reading import lines_as_walls
from wot_tui.text.message import parse_message
from wot_tui.text.weighing import Chosen, Clues

WEIGHTS = reading.WEIGHTS
_NO_READING = (None, (), "")


def taught_by(written: Written) -> tuple[list[Lesson], list[MarkedSentence]]:
    if not (found := find_tidy_map(parse_message(written.text).body)):
        return [], []
    try:
        survey = CellBoard(found[0]).survey
    except ValueError:
        return [], []
    if not (words := words_around(found[1], survey)):
        return [], []
    judged = marked(written, suspects_in(words), lambda twist: lines_as_walls(twist, survey))
    if not written.frame:
        return [], judged
    teacher = _Teacher(written.frame, survey)
    with contextlib.suppress(reading.NoGistError):
        reading.GistReader(words, teacher).terms()
    return teacher.lessons, judged


class _Teacher:
    """Decides as the frame says. Where no option is right, the one that gives up is."""

    def __init__(self, frame: dict[str, Any], survey: GridSurvey) -> None:
        self.lessons: list[Lesson] = []
        start, end = (_place(frame.get(each)) for each in ("start", "end"))
        self._right = {
            "sort": frame["sort"],
            "diagonal": frame.get("diagonal", False),
            "first": frame.get("first") or 0,
            "xy": frame.get("xy", False),
            "blocked": frame.get("blocked"),
            "moves": frame.get("moves"),
            "walls": frozenset(frame.get("walls", ())) & survey.counts.keys(),
            "subject": frozenset(frame.get("of", ())),
            "ends": (start, end),
            "start": start,
            "cell": start,
        }

    def decide(
        self,
        decision: str,
        options: Sequence[tuple[Chosen, Clues]],
        effect: Callable[[Chosen], Hashable] = hash,
    ) -> Chosen:
        are_right = [_plain(choice) == self._right[decision] for choice, _ in options]
        if not any(are_right):
            are_right = [choice in _NO_READING for choice, _ in options]
        if not any(are_right):
            raise reading.NoGistError
        self.lessons.append(Lesson(decision, [clues for _, clues in options], are_right))
        return options[are_right.index(True)][0]


def _place(told: Any) -> Any:
    return tuple(told) if isinstance(told, list) else told


def _plain(choice: Any) -> Any:
    """As a frame has it."""
    if isinstance(choice, Where):
        return choice.place or "gap"
    return tuple(map(_plain, choice)) if isinstance(choice, tuple) else choice
