"""Making the choices that together say what a message asks."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.gist import options
from wot_tui.kinds.grid.solver.gist.clues import MapWords, words_around
from wot_tui.kinds.grid.solver.gist.options import Where
from wot_tui.kinds.grid.solver.gist.twists import suspects_in
from wot_tui.kinds.grid.solver.roles import FLOORS, WALLS
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token, UnclearError
from wot_tui.kinds.grid.solver.wording.statements import forms, moves, neighbours
from wot_tui.kinds.grid.solver.wording.terms import (
    ABOUT_A_ROUTE,
    ABOUT_A_WALK,
    ABOUT_REGIONS,
    Mention,
    Sought,
    Terms,
)
from wot_tui.text.weighing import Decider, Scales, each_of, weights_in

WEIGHTS = Path(__file__).with_name("weights.json.gz")
SORTS = {
    "way": Sought.WAY,
    "moves": Sought.MOVES,
    "cells": Sought.MOVES,
    "route": Sought.ROUTE,
    "regions": Sought.REGIONS,
    "largest": Sought.LARGEST,
    "enclosed": Sought.ENCLOSED_CELLS,
    "count": Sought.TALLY,
    "at": Sought.SYMBOL,
    "end": Sought.END_PLACE,
    "end-symbol": Sought.END_SYMBOL,
}
_SHOWS_A_ROUTE = "moves $"  # "Reply in the form URRU."
_OF_ONE_MOVE = ("the first move", "the first step", "the last move", "the last step")
_WALKS = "moves | move num dir"
_RAREST_TERRAIN = 2
"""A symbol that is on the map no more often than this is a mark."""


class NoGistError(Exception):
    """The likeliest reading is none that is modelled."""


@dataclass(frozen=True)
class Gist:
    terms: Terms | None
    """The likeliest reading, if it is one that is modelled."""
    confidence: float
    is_of_another_sort: bool
    """Whether the question is none of the common ones."""
    suspect: Sentence
    """The sentence likeliest to hold a twist."""
    suspicion: float


def gist_of(text: str, survey: GridSurvey) -> Gist | None:
    """None for words unlike those that the weights were fitted on."""
    if not (words := words_around(text, survey)):
        return None
    weights = weights_in(WEIGHTS)
    scales, terms = Scales(weights), None
    reader = GistReader(words, scales)
    with contextlib.suppress(NoGistError):
        terms = reader.terms()
    chances = [each.suspicion(weights) for each in suspects_in(words)]
    suspect = words.sentences[chances.index(max(chances))]
    return Gist(terms, scales.confidence, reader.sort not in SORTS, suspect, max(chances))


class GistReader:
    def __init__(self, words: MapWords, decider: Decider) -> None:
        self._words, self._decider = words, decider
        self.sort = ""
        self._terms = Terms(is_gist=True)
        self._told = Terms()
        """What exact patterns make of the words."""

    def terms(self) -> Terms:
        """Raises `NoGistError`."""
        whole, query = self._words.whole, self._terms.query
        self.sort = sort = self._decider.decide("sort", each_of([*SORTS, "other"], whole))
        if sort not in SORTS:
            raise NoGistError
        query.wanted, query.counts_cells = [wanted := SORTS[sort]], sort == "cells"
        self._read_forms()
        self._refuse_what_patterns_rule_out(wanted)
        if wanted in ABOUT_A_ROUTE:
            self._read_route(is_directed=wanted is Sought.ROUTE)
        elif wanted in ABOUT_A_WALK:
            self._read_walk()
        elif wanted is Sought.SYMBOL:
            self._read_numbering()
            query.places = [Mention(cell := self._one_place("cell").token)]
            if cell.tag == "corner" and any(it.has("ordinal") for it in self._words.sentences):
                raise NoGistError  # "The last cell of the fourth row".
        else:
            self._read_subject(sort)
        if wanted not in (Sought.TALLY, Sought.SYMBOL):
            self._refuse_idle_places()
        return self._terms

    def _read_forms(self) -> None:
        """What exact patterns can tell is left to them. They work on copies, since they take."""
        told = self._told
        for sentence in self._words.sentences:
            copy = sentence.copy()
            moves.read_directions(copy, told)
            forms.read_forms(copy, told.query)
            with contextlib.suppress(UnclearError):
                neighbours.read_neighbours(copy, told)
        query = self._terms.query
        query.route_style, query.if_no_way = told.query.route_style, told.query.if_no_way
        query.true_or_false = told.query.true_or_false
        query.asks_if_cut_off = told.query.asks_if_cut_off

    def _refuse_what_patterns_rule_out(self, wanted: Sought) -> None:
        counts = self._words.survey.counts
        for sentence in self._words.sentences:
            if sentence.has("only diagonal | ^ whether none"):  # "Is there no way?"
                raise NoGistError
            if sentence.has("^ where") and wanted in ABOUT_REGIONS:
                raise NoGistError
            if wanted is Sought.MOVES and (
                sentence.has(_SHOWS_A_ROUTE) or sentence.says(*_OF_ONE_MOVE)
            ):
                raise NoGistError
            if wanted is Sought.SYMBOL and sentence.has(_WALKS):
                raise NoGistError
            for phrase in sentence.find("from sym to sym"):
                if any(each.value not in counts for each in phrase.tokens("sym")):
                    raise NoGistError

    def _refuse_idle_places(self) -> None:
        """A place that is spoken of, and plays no part, is most likely there for a rule."""
        terms, counts = self._terms, self._words.survey.counts
        used = [each.token for each in terms.query.places] + terms.query.subject
        walls = [each for each, role in terms.legend.roles.items() if role == "wall"]
        for token in (each.token for each in self._words.spoken):
            is_a_mark = token.tag == "sym" and 0 < counts.get(token.value, 0) <= _RAREST_TERRAIN
            has_a_part = token.value in {*walls, *(each.value for each in used)}
            if is_a_mark and token.value not in f"{WALLS}{FLOORS}01" and not has_a_part:
                raise NoGistError
            is_the_origin = token.numbers in ((0, 0), (1, 1))
            is_used = any(token.numbers == each.numbers for each in used)
            if token.tag == "spot" and not (is_the_origin or is_used):
                raise NoGistError

    def _read_route(self, *, is_directed: bool) -> None:
        self._read_diagonal()
        if any(each.token.tag == "spot" for each in self._words.spoken):
            self._read_numbering()
        pairs = options.pairs_of_places(self._words, self._terms)
        ends = self._decider.decide("ends", pairs, tuple if is_directed else frozenset)
        if not ends or (is_directed and all(each.place is None for each in ends)):
            raise NoGistError
        if not is_directed and ends[0].place is None:
            ends = ends[::-1]  # Only an end is taken for a gap.
        self._set_places(dict(zip(("start", "end"), ends, strict=True)))

    def _read_walk(self) -> None:
        self._read_numbering()
        query = self._terms.query
        query.moves = self._decider.decide("moves", options.lists_of_moves(self._words))
        if not query.moves:
            raise NoGistError
        when_blocked = each_of(("skip", "stop", None), self._words.whole)
        self._terms.when_blocked = self._decider.decide("blocked", when_blocked)
        self._set_places({"start": self._one_place("start")})

    def _read_subject(self, sort: str) -> None:
        if sort != "count":
            self._read_diagonal()
            if self._words.survey.fenced:
                return
        family = sort if sort in ("count", "enclosed") else "regions"
        symbols = self._decider.decide("subject", options.subjects(self._words, family))
        if not symbols or (sort == "count" and not all(map(self._words.mentions, symbols))):
            raise NoGistError
        by_name = set(filter(self._words.is_asked_by_name, self._words.survey.counts))
        if sort == "count" and by_name and not symbols <= by_name:
            raise NoGistError
        if len(self._words.survey.counts) > 2 and symbols & self._words.named_together:
            raise NoGistError
        marks = [it for it, count in self._words.survey.counts.items() if count == 1]
        if sort != "count" and len(self._words.survey.counts) > 2 and marks:
            raise NoGistError  # They may stand on what the regions are made of.
        self._terms.query.subject = [Token("sym", each, each) for each in symbols]

    def _read_diagonal(self) -> None:
        either = [(True, [*self._words.whole, f"patterns say {self._told.diagonal}"]), (False, [])]
        self._terms.diagonal = self._decider.decide("diagonal", either)

    def _read_numbering(self) -> None:
        numbers = [it for each in self._words.spoken for it in each.token.numbers]
        clues = [*self._words.whole, f"has a zero {0 in numbers}"]
        self._terms.first = self._words.survey.first_number
        if any("][" in each.token.text for each in self._words.spoken):  # As code has it.
            self._terms.first = 0
        if self._terms.first is None:
            self._terms.first = self._decider.decide("first", [(1, clues), (0, [])])
        if self._terms.first and any(
            it.token.tag == "num" and it.token.numbers == (0,) for it in self._words.spoken
        ):
            raise NoGistError  # "Rows are numbered 0 to 7."
        self._terms.column_first = self._decider.decide("xy", [(True, clues), (False, [])])

    def _one_place(self, decision: str) -> Where:
        named = options.places(self._words, self._terms)
        numbered = options.cells_by_two_numbers(self._words, self._terms)
        where = self._decider.decide(decision, [*named, *numbered, (None, ["elsewhere"])])
        if where is None:
            raise NoGistError
        return where

    def _set_places(self, ends: dict[str, Where]) -> None:
        """With a role for every symbol, so that none is left to convention."""
        walls = self._decider.decide("walls", options.walls(self._words, list(ends.values())))
        if walls is None or (walls and self._words.survey.fenced):
            raise NoGistError
        roles = {each: "wall" if each in walls else "open" for each in self._words.survey.counts}
        for cue, where in ends.items():
            if isinstance(where.place, str):
                roles[where.place] = cue
            if where.place is not None:
                self._terms.query.places.append(Mention(where.token, cue))
        self._terms.legend.roles = roles
