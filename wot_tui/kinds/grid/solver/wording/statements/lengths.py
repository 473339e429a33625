"""Whether a length is in moves or in cells, and whether the first cell counts."""

from wot_tui.kinds.grid.solver.wording.parts import CLAUSE_ENDS
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Query

_THE_START = frozenset({"start", "S"})
_THE_END = frozenset({"end", "E", "G"})
_ENDS = "( noun | sym | cell | and | or | corner | position | num )"
_COUNTED = "( count | include )"
_LEFT_OUT = f"not {_COUNTED}? {_ENDS}+ | {_ENDS}+ ( is | does )* not {_COUNTED}"
_TAKEN_IN = f"{_COUNTED} {_ENDS}* | {_ENDS}+ is? {_COUNTED}"
_IN_CELLS = """length ( of path )? is+ count pass? cell | length ( is | at )+ cell
    | ( comma | open ) ( count | at | count of ) pass? cell"""
_IN_MOVES = (
    "( comma | open | ^ (?= count move comma? not ) ) count every? move"
    " ( comma? not ( cell | symbol ) )?"
)


def read_what_counts(sentence: Sentence, query: Query) -> None:
    for phrase in sentence.backwards("( count | least ) [ pass ]"):
        if phrase.first("pass").text in ("steps on", "moves on"):  # "How many steps on the way".
            sentence.put(phrase, Token("move"), Token("at"))
    sentence.drop("comma at [ cell ] move $")  # "In cell moves".
    sentence.take("count every cell move to")  # "Counting each square you move into".
    sentence.drop("( count | least ) [ cell | unit ] move")  # "The number of cell moves".
    sentence.drop("count cell [ of map ]")
    sentence.drop("count [ of map ] cell")
    sentence.take("open count cell? close")  # "(Count its own)".
    _read_ends(sentence, query)
    _read_unit(sentence, query)


def _read_ends(sentence: Sentence, query: Query) -> None:
    for phrase in sentence.backwards(f"( ^ | comma | open ) [ {_LEFT_OUT} ] {CLAUSE_ENDS}"):
        things = phrase.tokens("noun", "sym", "corner")
        if len(things) == 1 and things[0].value in _THE_START:
            query.without_start = True
            sentence.put(phrase)
    named_ends = {
        it.value for each in sentence.find("from sym to sym") for it in each.tokens("sym")
    }
    for phrase in sentence.backwards(f"{_COUNTED} [ adjective and final cell? ] {CLAUSE_ENDS}"):
        if sentence.says("first and last", "first and the last"):
            sentence.put(phrase, Token("noun", "first", "start"), Token("noun", "last", "end"))
    opens = "( ^ | comma | open | (?<! diagonal | corner_word ) (?= include ) )"
    for phrase in sentence.backwards(f"{opens} [ {_TAKEN_IN} ] {CLAUSE_ENDS}"):
        ends = [each.value for each in phrase.tokens("noun", "sym")]
        # "Count the starts" asks, unlike "counting the start" and "the start counts".
        asks = any(each.text != "counting" for each in phrase.tokens("count")[:1])
        asks = asks and not (ends and phrase.tokens()[-1].tag == "count")
        if asks or not (_THE_START | _THE_END | named_ends).issuperset(ends):
            continue
        only_the_end = len(ends) == 1 and ends[0] in _THE_END and not sentence.says("ends")
        if not only_the_end:
            query.counts_cells = True
        sentence.put(phrase)


def _read_unit(sentence: Sentence, query: Query) -> None:
    if sentence.says("distance"):  # A distance is in moves, whatever it is called.
        sentence.drop("length [ at cell ]")
        sentence.drop("comma at cell $")
    is_the_question = sentence.asks and sentence.has("length ( is | at )+ cell")
    if sentence.take(
        f"( {_IN_CELLS} ) (?! to | from | hint | does move )",
        "length" if is_the_question else "done",
    ):
        query.counts_cells = True
        sentence.drop("done [ pass | ( of | at ) path ]")
    if not sentence.says("how many", "number of"):
        sentence.take(f"{_IN_MOVES} {CLAUSE_ENDS}")
    sentence.take(
        "( move | done ) [ ( comma | open )? not ( cell | symbol ) pass? ]"
        " (?= comma | close | colon | $ )"
    )
