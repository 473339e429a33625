"""The many ways to say that cells are cut off from the edge. Each becomes `enclosed`."""

from wot_tui.kinds.grid.solver.wording.parts import THINGS
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Legend

_THE_EDGE = "( at | to )? ( edge | side ) ( of? map )?"
_GET_TO = "( touch | reach | reachable from? | escape | (?= edge ) | at | to )"
_ON_THE_WAY = """( can | is | does | move | path | from | to | at | of | touch | done | reach | open
    | close | sym | noun | named | cell | map | every | pass )"""
_CUT_OFF = (
    # "Not joined to an O on the border", "with no path of zeros that leads outside".
    f"( not | none ) {_ON_THE_WAY}{{1,12}} edge ( of? map )? ( pass {THINGS} move? )?",
    # "Can't reach the edge".
    f"not ( can | is | does | move | path | from | to )* {_GET_TO} {_THE_EDGE}",
    f"none from? {_THE_EDGE} ( pass {THINGS} )?",  # "Unreachable from outside".
    f"( not | none to ) escape ( {_THE_EDGE} )?",  # "Cannot leave".
)
# "Water comes in from all sides and spreads" is what an enclosed cell is shut off from.
_FLOOD = """^ [ ( noun | unknown | at | move )* from ( ( edge at )? every side | edge map? )
    ( and ( hint | unknown | move ) )? ] (?= done | comma | pass | $ )"""
_MAY_DEFINE_ONE = "count | size | is region | region is | ( ^ | colon ) every | enclosed | filling"
# What interview questions say of the surroundings, which changes nothing.
_TRUISMS = (
    "every? ( num | done )? edge ( of map )? is every? enclosed",  # "All edges are surrounded".
    "noun is corner_word | (?<= done ) and noun is corner_word",  # "And + are corners".
    "( cell | every )? edge of? ( map | edge ) is+ noun",  # "Outside the grid is water."
    "^ size of region is count ( sym | noun | named )? cell",  # "Its area is its number of cells."
)


def keep_by_before_a_fence(sentence: Sentence) -> None:
    """It tells "enclosed by walls" from "enclosed walls", and means nothing elsewhere."""
    sentence.drop("enclosed [ at | from map? edge ] by")  # "Sealed in by".
    sentence.drop("(?<! enclosed ) by")
    for phrase in sentence.backwards("enclosed (?= sym | noun )"):
        if phrase.first().text.startswith("inside"):
            sentence.put(phrase, phrase.first(), Token("by"))


def read_cut_off(sentence: Sentence, legend: Legend) -> None:
    for phrase in sentence.backwards("count [ noun ] region"):
        if phrase.first("noun").text == "closed":
            sentence.put(phrase, Token("enclosed", "closed"))
    sentence.drop("enclosed [ at every side ]")
    for phrase in sentence.drop(f"enclosed [ by {THINGS} ( at every side )? ]"):
        legend.barred += phrase.tokens("sym", "named")
    sentence.drop("by")
    sentence.drop("enclosed cell comma is [ num ] ( not | none )")  # "Meaning the ones with no".
    sentence.take(_FLOOD, "flood")
    sentence.drop("enclosed [ from map edge ]")
    sentence.take("enclosed comma [ not done to sym done ]", "enclosed")  # "To an O on the edge".
    if sentence.has(_MAY_DEFINE_ONE):
        sentence.take("(?<= not ) [ ( can | move )+ edge ] edge", "escape")  # "Walk off the edge".
        for pattern in _CUT_OFF:
            sentence.take(pattern, "enclosed")


def read_truisms(sentence: Sentence) -> None:
    for pattern in _TRUISMS:
        sentence.take(pattern)
