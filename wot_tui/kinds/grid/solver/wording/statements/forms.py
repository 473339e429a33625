"""The form that the answer should take."""

import re

from wot_tui.kinds.grid.solver.wording.parts import CLAUSE_ENDS
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Query

_OF_A_WAY = """( is | can | does | whether | path | reach | reachable | touch | to | from | of | sym
    | noun | named | region | move | map | solvable | cell | escape | least )*"""
_IF_NO_WAY = f"( if {_OF_A_WAY} ( not | none ) {_OF_A_WAY} num? | otherwise | if noun )"
_YES = "( yes | true )"
_NO = "( not | true )"  # "False" has the tag of "true".
_VALUE = """(?P<value> minus_one | none | num | not ( path | solve )?
    | (?<= ask ) noun | (?<= ask | is | or | comma | open ) sym )"""
_FALLBACKS = (
    f"or? ask? is? {_VALUE} {_IF_NO_WAY}",  # "Return -1 if there is none."
    f"{_IF_NO_WAY} comma? and? ask? is? {_VALUE} {CLAUSE_ENDS}",  # "If there is none, say -1."
    "or ask? (?P<value> minus_one | none )",  # "Or -1".
)
_OR_SAY_SO = f"{_IF_NO_WAY} comma? ask (?= close | $ ) | or ask {_IF_NO_WAY}"
# "Can A get to B, or is it blocked off?" The second half only spells out what "no" would mean.
_OR_IS_IT_NOT = """( reach | path | reachable | solvable | touch | from .* to ) .*
    [ or ( is | does | whether )
    ( noun | edge | enclosed | from | path | unknown | blocks | none | map | at | not | sym
    | parted )* $ ]"""
_IS_CUT_OFF = """^ is ( sym | noun ){1,2} [ enclosed | none ] ( from ( sym | noun ){1,2} )
    ( comma? yes_or_no )? $"""
_QUOTED = re.compile(r"""["“']([A-Za-z][A-Za-z ]{1,20})[.,]?["”']""")


def read_forms(sentence: Sentence, query: Query) -> None:
    _read_yes_or_no(sentence, query)
    _read_route_style(sentence, query)
    _read_fallback(sentence, query)


def _read_yes_or_no(sentence: Sentence, query: Query) -> None:
    only_reports = sentence.says("returns", "prints", "says") and not sentence.has("true .* true")
    if sentence.has("true") and not only_reports:  # "My solver returns false."
        query.true_or_false = True
    sentence.take("or not $", "yes_or_no")
    sentence.take(_OR_IS_IT_NOT, "yes_or_no")
    for phrase in sentence.backwards(_IS_CUT_OFF):
        if not phrase.marked()[0].text.startswith(("in", "surround")):
            query.asks_if_cut_off = True
            sentence.put(phrase, Token("reachable"))
    sentence.take(f"ask? is? {_YES} ( or | comma ) {_NO} only? colon?", "yes_or_no")
    if sentence.has(_YES):  # "Say yes if there is a way, and no otherwise."
        sentence.take(
            f"( comma | and | or )* ( ask? {_NO} {_IF_NO_WAY} | {_IF_NO_WAY} comma? ask? {_NO} )"
        )
        sentence.take(f"ask? {_YES} ( if | if_so )?", "whether")


def _read_route_style(sentence: Sentence, query: Query) -> None:
    for phrase in sentence.backwards("^ is [ num ] least? path"):
        if phrase.numbers() == (1,) and not sentence.text.endswith("?"):
            sentence.put(phrase)  # "There is just one shortest route."
    # "One letter for each move".
    sentence.take("( num symbol ( for? every )? | symbol for? every ) ( cell move? | move )")
    sentence.take("comma num symbol $")
    lists_cells = sentence.has("( is | listing ) ( of | is )* ( position | cell ) (?! of | at )")
    if lists_cells and sentence.has("path") and sentence.has("listing | is position"):
        query.route_style = "cells"


def _read_fallback(sentence: Sentence, query: Query) -> None:
    for pattern in _FALLBACKS:
        for phrase in sentence.take(pattern):
            told = " ".join(each.text for each in phrase.tokens(group="value")).replace("−", "-")
            as_typed = [each for each in _QUOTED.findall(sentence.text) if each.lower() == told]
            query.if_no_way = next(iter(as_typed), told)
    sentence.take(_OR_SAY_SO)
