"""The map's size, and places that are given by a row and a column. Each becomes a `spot`."""

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.wording.parts import NUMBER
from wot_tui.kinds.grid.solver.wording.sentence import Phrase, Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Terms
from wot_tui.kinds.grid.solver.wording.words.lexicon import look_up

_OPPOSITES = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
_BETWEEN = "( comma | and | at | of )*"
_ROW = f"( row index? is? {NUMBER} | ordinal row ( of cell )? ) ( from side )?"
_COLUMN = f"""( ( column | position | symbol ) index? is? {NUMBER}
    | ordinal ( column | cell | symbol ) ) ( from dir )?"""
_CORNER = "corner ( corner_word | cell | symbol | position | (?<= corner ) num (?! move | dir ) )*"


def read_coordinates(sentence: Sentence, terms: Terms, survey: GridSurvey) -> None:
    _check_size(sentence, survey)
    sentence.drop("[ adjective ] open corner")  # "The first (top left)".
    sentence.refuse("num row dir .* num column")  # "2 rows down" may count from 0 or from 1.
    _read_shortened_corners(sentence)
    for phrase in sentence.backwards(_CORNER):
        sentence.put(phrase, phrase.first())
    if sentence.take("column_first", "position"):
        terms.column_first = True
    sentence.take(f"row_first | row ( and | or ) column (?! is? {NUMBER} )", "position")
    # A contest's input format.
    sentence.drop("^ ordinal row ( is | contain )? ( count position | size ) $")
    if sentence.says("everything is"):
        sentence.drop("^ [ unknown is ] position")
    _read_spots(sentence)
    _read_parted_spot(sentence)
    sentence.drop("( cell | position ) ( at | is )? (?= spot )")


def is_from_top_left(phrase: Phrase) -> bool:
    return {each.text for each in phrase.tokens("side", "dir")} <= {"top", "left"}


def _read_shortened_corners(sentence: Sentence) -> None:
    """Of two corners, one may leave out the noun: "from the first cell to the last"."""
    for phrase in sentence.backwards("corner to [ final num? ] (?= comma | move | $ )"):
        if (phrase.first().text, phrase.first("final").text) == ("first cell", "last"):
            sentence.put(phrase, Token("corner", "last cell", "bottom-right"))
    for phrase in sentence.backwards("corner corner_word? to [ hint corner_word ]"):
        if phrase.first("hint").text == "opposite":
            value = "-".join(_OPPOSITES[each] for each in phrase.first().value.split("-"))
            sentence.put(phrase, Token("corner", "the opposite corner", value))
    # "Between the north-west and south-east corners".
    for phrase in sentence.backwards("from [ dir dir ] ( and | to ) corner"):
        words = [each.text for each in phrase.marked()]
        if corner := look_up([*words, "corner"], frozenset()):
            sentence.put(phrase, corner)


def _check_size(sentence: Sentence, survey: GridSurvey) -> None:
    """A size that does not fit shows that the map was misread, or pasted in part."""
    size = survey.rows, survey.columns
    found = f"as I find {survey.rows} x {survey.columns}"
    for phrase in sentence.drop("( of? size )? is? dimensions"):
        told = phrase.first("dimensions")
        if len(told.numbers) == len(size) and sorted(told.numbers) != sorted(size):
            raise sentence.refusal(f"{told.text}, {found}")
    for phrase in sentence.backwards(f"^ ( sym is )? {NUMBER}{{1,2}} $"):  # A contest's first line.
        name = phrase.first().value if phrase.tokens("is") else None
        if phrase.numbers() and set(phrase.numbers()) <= set(size) and name not in survey.counts:
            sentence.put(phrase)
    for phrase in sentence.drop(f"{NUMBER} row {_BETWEEN} {NUMBER} column"):
        if phrase.numbers() != size:
            raise sentence.refusal(f"the size, {found}")


def _read_spots(sentence: Sentence) -> None:
    for first, second in ((_ROW, _COLUMN), (_COLUMN, _ROW)):
        for phrase in sentence.backwards(f"open? {first} {_BETWEEN} {second} close?"):
            if len(phrase.numbers()) != 2 or not is_from_top_left(phrase):
                raise sentence.refusal()
            row, column = phrase.numbers() if first == _ROW else reversed(phrase.numbers())
            text = f"row {row}, column {column}"
            sentence.put(phrase, Token("spot", text, _style_of(phrase), (row, column)))


def _style_of(spot: Phrase) -> str:
    """It tells what the first row is called, if nothing else does."""
    if spot.tokens("index"):
        return "index"
    return "ordinal" if spot.tokens("ordinal") else "words"


def _read_parted_spot(sentence: Sentence) -> None:
    """As in "On line 5, what is the 3rd symbol?"."""
    rows, columns = list(sentence.find(_ROW)), list(sentence.find(_COLUMN))
    is_one_cell = len(rows) == len(columns) == 1 and columns[0].tokens("ordinal")
    if is_one_cell and not sentence.has("side | dir"):
        numbers = rows[0].numbers() + columns[0].numbers()
        sentence.drop(_ROW)
        sentence.put(next(sentence.find(_COLUMN)), Token("spot", sentence.text, "words", numbers))
