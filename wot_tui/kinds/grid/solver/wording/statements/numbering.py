"""Whether rows and columns count from 0 or from 1. They must count from the top left."""

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.wording.parts import CLAUSE_ENDS, NUMBER
from wot_tui.kinds.grid.solver.wording.sentence import Phrase, Sentence, Token
from wot_tui.kinds.grid.solver.wording.statements.coordinates import is_from_top_left
from wot_tui.kinds.grid.solver.wording.terms import Terms

_BASES = {0: "zero_based", 1: "one_based"}
_BASED = "( zero_based | one_based )"
_LINE = "( row | column )"
_THAT_IS = "( is | at | open | comma | colon | cell | ask | unknown | ( region | sym ) is )*"
_NUMBERED_CORNER = f"corner {_THAT_IS} ( spot | corner ) close? | spot {_THAT_IS} corner close?"
_RUN_FROM = "( is | count | index )* from"
_BOTH_SIDES = f"count? row {_RUN_FROM} side ( and | comma )+ column {_RUN_FROM} dir comma?"
_STARTS_AT = f"( is | count | noun | index | every )* ( from | at ) {NUMBER}"
_FIRST_NUMBERS = (
    f"(?<= index | position ) {_STARTS_AT}",  # "Indices start at 1."
    # "(Row, column), starting from 0".
    f"(?<= position ) comma noun ( from | at ) {NUMBER} {CLAUSE_ENDS}",
    f"( (?<= open | comma ) | include ) from num {CLAUSE_ENDS}",  # "(Both from 0)".
    # "Rows start at 1", "count from 1".
    f"{_LINE} {_STARTS_AT} | count ( map | cell | comma | noun )* ( from | at ) {NUMBER} (?! to )",
    f"{_LINE} {NUMBER} ( is | at )+ ( side | dir | {CLAUSE_ENDS} ) {_LINE}?",  # "Row 1 is the top."
    f"index is? corner [ comma noun ( from | at ) {NUMBER} ] {CLAUSE_ENDS}",  # "Starting at 0".
    f"(?<= open | comma ) adjective is {NUMBER} {CLAUSE_ENDS}",  # "(The first is 1)".
    f"( side | dir | ordinal ) {_LINE} is+ {_LINE}? {NUMBER}",  # "The top row is 1."
)
_ONLY_OF_NUMBERING = f"""( ^ | comma | open ) [ ( row | column | index | count | noun
    | side | dir | corner | adjective | is | and | from | at | {NUMBER} )+ ] {CLAUSE_ENDS}"""
_ORIGIN = "( noun? ( from | at ) | noun | comma (?= corner $ ) ) corner"
_FROM_A_CORNER = f"{_BASED} ( comma | index | position )* [ {_ORIGIN} ] {CLAUSE_ENDS}"
_WHAT_IS_NUMBERED = "( ( row | column | index | position | count ) ( and | is | every )* ){0,4}"


def read_numbering(sentence: Sentence, terms: Terms, survey: GridSurvey) -> None:
    for phrase in sentence.backwards(_NUMBERED_CORNER):
        _read_numbered_corner(phrase, sentence, terms, survey)
    for phrase in sentence.take(_BOTH_SIDES, "index"):
        if not is_from_top_left(phrase):
            raise sentence.refusal()
    for pattern in _FIRST_NUMBERS:
        for phrase in sentence.backwards(pattern):
            if phrase.numbers()[-1:] not in ((0,), (1,)) or not is_from_top_left(phrase):
                raise sentence.refusal()
            sentence.put(phrase, Token(_BASES[phrase.numbers()[-1]]))
    for phrase in sentence.backwards(f"corner is {NUMBER} {CLAUSE_ENDS}"):
        if phrase.first().text == "first row and column" and phrase.numbers() in ((0,), (1,)):
            sentence.put(phrase, Token(_BASES[phrase.numbers()[0]]))
    _read_other_wordings(sentence)
    _drop_origin(sentence)
    _read_base(sentence, terms)


def _read_other_wordings(sentence: Sentence) -> None:
    """A clause of nothing but a 0 or a 1, the top, the left and words for rows can only number."""
    if not sentence.has("row | column | position | index | spot"):
        return
    for phrase in sentence.backwards(_ONLY_OF_NUMBERING):
        firsts = set(phrase.numbers())
        corners = {each.value for each in phrase.tokens("corner")}
        nouns = {each.value for each in phrase.tokens("noun")}
        is_usual = is_from_top_left(phrase) and corners <= {"top-left"} and nouns <= {"start"}
        is_told = sentence.part(phrase).has(f"from {NUMBER} | ( side | adjective ) {_LINE}")
        if is_usual and is_told and firsts in ({0}, {1}) and not sentence.has("to | reach"):
            sentence.put(phrase, Token(_BASES[firsts.pop()]))


def _read_numbered_corner(
    phrase: Phrase, sentence: Sentence, terms: Terms, survey: GridSurvey
) -> None:
    """Both "the top left is (0, 0)" and "from (1, 1), the top left" say where rows count from."""
    corner, *same = phrase.tokens("corner")
    if same:
        if same[0].value == corner.value:
            sentence.put(phrase, corner)
        return
    spot = phrase.first("spot")
    row, column = spot.numbers[::-1] if terms.column_first and not spot.value else spot.numbers
    first_row = row - (survey.rows - 1) if "bottom" in corner.value else row
    first_column = column - (survey.columns - 1) if "right" in corner.value else column
    if first_row == first_column and first_row in _BASES:
        terms.first = first_row
        is_a_place = _is_cued(phrase) or corner.value != "top-left"
        sentence.put(phrase, corner if is_a_place else Token(_BASES[first_row]))
    elif phrase.tokens("is") or not phrase.tokens("comma"):
        raise sentence.refusal(spot.text)


def _is_cued(phrase: Phrase) -> bool:
    before = phrase.sentence_tokens[: phrase.match.start()][-2:]
    if any(each.tag in ("index", "position") for each in before):
        return False
    return any(each.tag in ("from", "to", "reach") or each.value == "start" for each in before)


def _drop_origin(sentence: Sentence) -> None:
    for phrase in sentence.drop(_FROM_A_CORNER):
        if phrase.first("corner").value != "top-left":
            raise sentence.refusal()
    if not sentence.says("bottom"):
        sentence.drop(f"{_BASED} [ ( from | at ) side ( and ( from | at )? dir )? ]")
        sentence.take("index ( is | at | from )* corner | corner is+ index")  # "Origin top left".


def _read_base(sentence: Sentence, terms: Terms) -> None:
    sentence.drop(f"count ( map | cell | comma )+ (?= {_BASED} )")
    told = sentence.take(f"{_WHAT_IS_NUMBERED} {_BASED} index?", "based")
    firsts = {0 if phrase.tokens("zero_based") else 1 for phrase in told}
    if len(firsts) > 1:
        raise sentence.refusal()
    if firsts:
        terms.first = firsts.pop()
    # "Give the position from 0" still asks for a position.
    asks = any(each.tokens("position") for each in told) and sentence.has("ask | final")
    sentence.take("based", "position" if asks else "done")
