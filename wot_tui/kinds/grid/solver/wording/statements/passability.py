"""What can be walked on, and what cannot."""

from wot_tui.kinds.grid.solver.wording.parts import ITEM_ENDS, THING, THING_TAGS
from wot_tui.kinds.grid.solver.wording.sentence import Phrase, Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import WALKABLE, Legend

_THINGS = f"( {THING} ( cell | symbol | ( and | or | comma or )? {THING} ){{0,12}} )"
_SUBJECT = f"( {_THINGS} ( is cell )? | told ) ( comma | open )? ask?"
_GLUE = "( can | move | does | is | only | to )*"
_INTO = "( pass+ | move ( to | at ) | bump | touch | (?<= not ) ( to | at ) )"
_BARRED = (
    f"( not {_GLUE} {_INTO} | avoid ) cell? ( is | contain )? {_THINGS}",  # "Don't cross #."
    f"{_SUBJECT} {_GLUE} ( not {_GLUE} pass+ | blocks | to avoid )",  # "# can't be crossed."
    # "To a cell that is not a wall".
    f"(?<= cell | done ) (?<! count cell ) if? is? not {_THINGS} {ITEM_ENDS}",
    f"pass not {_THINGS} {ITEM_ENDS}",  # "A route that crosses no walls".
    f"told and not pass+ {ITEM_ENDS}",  # "* are crates and cannot be entered."
    f"{_THINGS} is+ not can",  # "# is not allowed."
)
_ALLOWED = (
    f"every pass cell ( of path )? is {_THINGS}",  # "All visited cells are 0."
    # "You can only walk on 0s."
    "(?<! must ) only? ( can | move )* only? ( pass+ | move only? at ) only? cell?"
    f" ( is | contain )? {_THINGS} only?",
    f"only {_THINGS} (?= comma )",  # "With only 0 cells usable".
    f"at {_THINGS} only (?= comma | $ )",  # "On dots only".
    f"(?<= path ) can only cell ( is | contain )? {_THINGS}",  # "It can only use cells with 1."
    f"(?<= path ) ( of | only ) only? {_THINGS} only?",  # "A path of 0s".
    f"{_SUBJECT} {_GLUE} can {_GLUE} ( pass+ | move {ITEM_ENDS} )",  # "0s can be walked on."
)
_NOTHING_MORE = "(?= open | comma | and | $ )"
_STAYS_ON_THE_MAP = "not ( move | can )* ( escape | edge ) ( of? edge )? ( of? map )?"


def read_passability(sentence: Sentence, legend: Legend) -> None:
    _reword(sentence, legend)
    for phrase in sentence.find(f"not {_GLUE} [ touch ] to? {_THINGS}"):
        if not (word := phrase.first("touch").text).startswith("touch"):
            raise sentence.refusal(word)  # "You can't step next to a wall."
    for pattern in _BARRED:
        for phrase in sentence.take(pattern):
            legend.barred += _things_in(phrase)
    for phrase in sentence.take(f"{_THINGS} is+ not? noun"):
        _read_remark(phrase, sentence, legend)
    for pattern in _ALLOWED:
        for phrase in sentence.take(pattern):
            legend.allowed += _things_in(phrase)
            names_the_floor = any(each.value == "open" for each in phrase.tokens("noun"))
            if phrase.tokens("only", "every") and not names_the_floor:
                legend.others = "wall"


def _reword(sentence: Sentence, legend: Legend) -> None:
    # "Avoid the # areas", unlike "How many # areas?".
    sentence.drop(f"( {_INTO} | avoid ) {_THINGS} (?<! noun ) [ region ] (?= or | comma | $ )")
    for phrase in sentence.backwards(f"not [ final ] {THING}"):
        if phrase.first("final").text == "stop on":  # It may still be crossed.
            raise sentence.refusal()
        if phrase.first("final").text == "land on" and not sentence.asks:
            sentence.put(phrase, Token("pass", "land on"))
    for phrase in sentence.drop("does [ sym ] touch ( corner | spot )"):  # "Do 1s link (0, 0) to".
        legend.allowed += phrase.tokens("sym")
    # "Through the maze" and "cross from" say nothing of what is crossed.
    sentence.take("pass (?= map ) | (?<! not | can | move ) pass (?= from )", "at")
    if any(each.text.startswith(("stay", "stick", "keep")) for each in sentence.tokens):
        sentence.take("must (?= pass )", "only")  # "You must stay on 0s."
    for phrase in sentence.backwards(f"not can? [ move ] {_NOTHING_MORE}"):
        if phrase.first("move").text == "swim":
            sentence.put(phrase, Token("pass", "swim"), Token("noun", "water", "water"))
    sentence.take(_STAYS_ON_THE_MAP)


def _things_in(phrase: Phrase) -> list[Token]:
    return phrase.tokens(*THING_TAGS, "told")


def _read_remark(phrase: Phrase, sentence: Sentence, legend: Legend) -> None:
    """Such as "trees are obstacles" and "water is not walkable"."""
    *things, quality = _things_in(phrase)
    if quality.value not in ("wall", "obstacle", "open", "land"):
        raise sentence.refusal(quality.text)
    is_denied = bool(phrase.tokens("not"))
    if (quality.value in WALKABLE) == is_denied:
        legend.barred += things
    else:
        legend.allowed += things
