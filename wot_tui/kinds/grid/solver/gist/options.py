"""What a message may mean by its walls, its places and its moves, each with its clues."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, permutations, product

from wot_tui.kinds.grid.helpers.facts import RowColumn
from wot_tui.kinds.grid.helpers.grid import CORNERS
from wot_tui.kinds.grid.solver.gist.clues import MapWords, Spoken, tag_of, word_of
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token, UnclearError
from wot_tui.kinds.grid.solver.wording.statements.moves import read_moves, take_bearings
from wot_tui.kinds.grid.solver.wording.terms import Terms
from wot_tui.text.weighing import Clues, labelled

_MOST_TERRAINS = 6
_MOST_PLACES = 16
_MOST_NUMBERS = 30
_FARTHEST_APART = 9
"""In tokens, for two numbers to give one cell."""
_COUNT = "( ( num | unit | sym ) ( cell | move | times )? )"
_STEP = f"( moves | ( {_COUNT} to? )? dir ( is? {_COUNT} )? )"
_RUN_OF_MOVES = f"{_STEP} ( ( comma | and | move | to | again ){{0,3}} {_STEP} )*"
_LONG_RUN = 5


@dataclass(frozen=True)
class Where:
    """A symbol, a cell counted from 0, or None for a gap in the outer wall."""

    place: str | RowColumn | None
    token: Token = field(compare=False)


def walls(words: MapWords, ends: list[Where]) -> list[tuple[frozenset[str] | None, Clues]]:
    """None is for a map with too many symbols to tell."""
    stood_on = {each.place for each in ends}
    symbols = [each for each in words.survey.counts if each not in stood_on]
    if len(symbols) > _MOST_TERRAINS:
        named = [each for each in symbols if words.mentions(each) or each == "#"]
        if len(symbols := named) > _MOST_TERRAINS:
            return [(None, [])]
    clues = {symbol: words.of_symbol(symbol) for symbol in symbols}
    survey = words.survey
    corners = {(0, 0): survey.corners[0], (survey.rows - 1, survey.columns - 1): survey.corners[1]}
    for cell, symbol in corners.items():
        if cell in stood_on and symbol in clues:
            clues[symbol].append("stood on")
    options: list[tuple[frozenset[str] | None, Clues]] = []
    for count in range(len(symbols) + 1):
        for chosen in combinations(symbols, count):
            split = f"{count} of {len(symbols)}, fenced {survey.fenced}"
            own = [it for each in symbols for it in labelled(str(each in chosen), clues[each])]
            options.append((frozenset(chosen), [split, *own]))
    return options


def subjects(words: MapWords, sort: str) -> list[tuple[frozenset[str] | None, Clues]]:
    """What is counted, or what regions are made of. None is for anything but one symbol."""
    named = (it.token.value for it in words.spoken if it.token.tag == "sym")
    options: list[tuple[frozenset[str] | None, Clues]] = [(None, ["several", f"several {sort}"])]
    for symbol in dict.fromkeys([*words.survey.counts, *named]):
        clues = words.of_symbol(symbol)
        options.append((frozenset({symbol}), clues + labelled(sort, clues)))
    return options


def places(words: MapWords, terms: Terms) -> list[tuple[Where, Clues]]:
    """Each mark on the map, and each cell that the words may name."""
    found: list[tuple[Where, Clues]] = []
    for symbol, count in words.survey.counts.items():
        if count == 1:
            found.append((Where(symbol, Token("sym", symbol, symbol)), words.of_symbol(symbol)))
    found = found if len(found) <= _MOST_PLACES else []
    for spoken in words.spoken:
        if where := _cell_of(spoken.token, words, terms):
            found.append((where, [tag_of(spoken.token), *spoken.surroundings()]))
    return found


def cells_by_two_numbers(words: MapWords, terms: Terms) -> Iterator[tuple[Where, Clues]]:
    """As in "row 3, seat 1" and "second from the left in the fifth row"."""
    first = terms.first or 0
    rows = _lines_named(words, first, {"top": 0, "bottom": words.survey.rows - 1})
    columns = _lines_named(words, first, {})
    if len(rows) > _MOST_NUMBERS:
        return
    for (row, down), (column, across) in product(rows, columns):
        if row.sentence is column.sentence and 0 < abs(row.at - column.at) <= _FARTHEST_APART:
            spot = down + first, across + first
            token = Token("spot", f"row {spot[0]}, column {spot[1]}", "words", spot)
            if where := _cell_of(token, words, terms):
                clues = ["two numbers", f"apart {column.at - row.at}"]
                clues += labelled("row", _of_number(row)) + labelled("column", _of_number(column))
                yield where, clues


def pairs_of_places(words: MapWords, terms: Terms) -> list[tuple[tuple[Where, ...], Clues]]:
    """A start and an end. The empty pair is for those that are given in some other way."""
    found = places(words, terms)[:_MOST_PLACES]
    marks = sum(1 for where, _ in found if where.token.tag == "sym")
    setting = f"{min(marks, 3)} marks, {min(len(found) - marks, 3)} cells"
    if gaps := words.survey.gaps:
        is_named = any(it.token.tag == "gap" for it in words.spoken)
        gap = Where(None, Token("gap")), ["gap", f"gap named {is_named}", f"{len(gaps)} gaps"]
        found += [gap, gap]
    options: list[tuple[tuple[Where, ...], Clues]] = [((), ["neither", f"neither {setting}"])]
    told = [(_told_at(it, words, at), it, clues) for at, (it, clues) in enumerate(found)]
    for (start_at, start, leaving), (end_at, end, arriving) in permutations(told, 2):
        if start != end or start.place is None:
            order = "in order" if start_at < end_at else "back"
            sorts = f"{start.token.tag} to {end.token.tag}"
            clues = [order, sorts, f"{sorts} {order}", f"{sorts} {setting}"]
            clues += labelled("start", leaving) + labelled("end", arriving)
            options.append(((start, end), [*clues, *leaving, *arriving]))
    return options


def lists_of_moves(words: MapWords) -> list[tuple[str, Clues]]:
    """Each run of moves, and the long ones together."""
    options: list[tuple[str, Clues]] = []
    for sentence in map(_without_bearings, words.sentences):
        for phrase in sentence.find(_RUN_OF_MOVES):
            run, read = sentence.part(phrase), Terms()
            with contextlib.suppress(UnclearError):
                run.drop("again")
                read_moves(run, read)
                clues = [f"length {min(len(read.query.moves), _LONG_RUN)}"]
                options.append((read.query.moves, clues))
    long_runs = [moves for moves, _ in options if len(moves) > 1]
    if len(long_runs) > 1:
        options.append(("".join(long_runs), ["together"]))
    return [*options, ("", ["otherwise", f"otherwise {min(len(options), _LONG_RUN)}"])]


def _without_bearings(sentence: Sentence) -> Sentence:
    """Neither "north is up" nor "north at the top" is a move."""
    copy = sentence.copy()
    copy.take("dir ( is | at | to )+ ( side | ordinal? row )")
    take_bearings(copy, "dir is? dir (?! comma? dir )")
    return copy


def _cell_of(token: Token, words: MapWords, terms: Terms) -> Where | None:
    rows, columns = words.survey.rows, words.survey.columns
    if token.tag == "corner":
        row, column = CORNERS[token.value]
        return Where((row % rows, column % columns), token)
    if token.tag != "spot" or len(token.numbers) != 2:
        return None
    first = terms.first or 0
    row, column = token.numbers[::-1] if terms.column_first and not token.value else token.numbers
    is_on_the_map = 0 <= row - first < rows and 0 <= column - first < columns
    return Where((row - first, column - first), token) if is_on_the_map else None


def _lines_named(words: MapWords, first: int, sides: dict[str, int]) -> list[tuple[Spoken, int]]:
    """Each word that may name a row or a column, and which that would be, counted from 0."""
    found = []
    for spoken in words.spoken:
        token = spoken.token
        if len(token.numbers) == 1:
            found.append((spoken, token.numbers[0] - (1 if token.tag == "ordinal" else first)))
        elif token.text in sides:
            found.append((spoken, sides[token.text]))
    return found


def _of_number(spoken: Spoken) -> list[str]:
    own = word_of(spoken.token) if spoken.token.numbers in ((0,), (1,)) else "above 1"
    return [spoken.token.tag, own, *spoken.surroundings()]


def _told_at(where: Where, words: MapWords, otherwise: int) -> int:
    """Where the words first speak of a place."""
    is_it = (
        it.token is where.token or (it.token.tag == "sym" and it.token.value == where.place)
        for it in words.spoken
    )
    return next((at for at, found in enumerate(is_it) if found), len(words.spoken) + otherwise)
