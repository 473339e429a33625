"""Answering whether, where and how often a figure's lines cross."""

from wot_tui.kinds.figure.helpers.survey import Meetings, point_text
from wot_tui.kinds.figure.solver.telling import UntoldError, computed, yes_or_no
from wot_tui.replies import Answer

_MOST_LISTED_CROSSINGS = 12


NOWHERE = "nowhere"


def _places(met: Meetings | None, words: set[str]) -> list[tuple[float, float]]:
    """A line that ends on another meets it. Whether it crosses it, people differ."""
    if not met:
        raise UntoldError("Lines run along each other, or there are too many to compare.")
    if met.touches and any(word.startswith("cross") for word in words):
        raise UntoldError(
            f"The lines cross at {len(met.crossings)} points, and only touch at "
            f"{len(met.touches)}. Ask where they intersect to count both."
        )
    return sorted([*met.crossings, *met.touches])


def crossing_count(met: Meetings | None, words: set[str]) -> Answer:
    places = _places(met, words)
    listed = ", ".join(map(point_text, places))
    told = f"They are at {listed}." if 0 < len(places) <= _MOST_LISTED_CROSSINGS else ""
    return computed(str(len(places)), told)


def crosses(met: Meetings | None, words: set[str]) -> Answer:
    places = met.crossings if met and met.crossings else _places(met, words)
    return yes_or_no(bool(places), f"One place is {point_text(places[0])}." if places else "")


def crossing_places(met: Meetings | None, words: set[str], decimals: int) -> Answer:
    places = _places(met, words)
    if len(places) > _MOST_LISTED_CROSSINGS:
        raise UntoldError(f"There are {len(places)} places, which is too many to list.")
    if not places:
        return computed(NOWHERE, "The lines, as far as they are drawn, do not meet.", "none")
    return computed(", ".join(point_text(place, decimals) for place in places))
