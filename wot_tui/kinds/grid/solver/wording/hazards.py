"""Judging a clause that was not wholly understood: could it be a rule for this question?

People set a scene in words that no table holds. A rule is different: it denies, limits or numbers
something, or says what walls or moves do. What shows that differs from question to question.
"""

from wot_tui.kinds.grid.solver.wording.sentence import Sentence
from wot_tui.kinds.grid.solver.wording.terms import (
    ABOUT_A_ROUTE,
    ABOUT_A_WALK,
    ABOUT_REGIONS,
    Sought,
)

_ABOUT_MOVING = ABOUT_A_ROUTE | ABOUT_A_WALK | {Sought.REACHABLE, Sought.UNREACHABLE}
_ENCLOSED = frozenset({Sought.ENCLOSED_CELLS, Sought.ENCLOSED_REGIONS})
_GOING = "( move | unit | pass | bump | done )"
_MODELLED = f"( {_GOING} | sym | told | named | placed | cell | touch | region | path )"

_OF_ANY_QUESTION = (
    "row | column | spot | corner | side | dir | stepped | horizontal | vertical | dimensions",
    "diagonal | corner_word | cutting | index | true | minus_one | otherwise | others",
    "^ ( and | or )? ( ask | ignore | listing | count ) .* ( unknown | hint | num | adjective )",
    f"( hint | only | avoid | ignore | must ) .* {_MODELLED} | {_MODELLED} .* ( hint | only )",
    "^ ( ignore | hint | avoid )",
    "( largest | least ) .* region",  # "I'll take the biggest room. How many tiles has it?"
)
_OF_MOVING = (
    "edge | not | must | avoid | only | alike | gap | stay | blocks",
    "can .* ( unknown | hint | noun | final )",
    "( move | unit | done ) ( is | unknown (?= noun | to | pass | placed | sym ) )",
    "^ ( and | every | adjective | unknown )* ( move | unit ) .* ( unknown | length | cell )",
    "( move | unit ) ( unknown | length | of ) | final ( at | for ) | placed final",
    "^ ( move | unit | pass ) .* told",  # "Moves on dots are free."
    "pass .* sym | sym .* ( pass | move )",
)
_OF_REGIONS = ("not | alike | adjective | size | least | largest | touch .* ( unknown | cell )",)
_OF_OPEN_REGIONS = ("edge | pass | enclosed",)
_OF_A_TALLY = ("not ( count | include ) | edge | times | enclosed | region | largest | least",)

_SCENERY = frozenset({"wall", "obstacle", "water", "open"})


def may_be_a_rule(clause: Sentence, wanted: set[Sought]) -> bool:
    hazards = list(_OF_ANY_QUESTION)
    if wanted & _ABOUT_MOVING:
        hazards += _OF_MOVING
        if any(each.value in _SCENERY for each in clause.tokens if each.tag == "noun"):
            return True
    if wanted & ABOUT_REGIONS:
        hazards += _OF_REGIONS if wanted & _ENCLOSED else (*_OF_REGIONS, *_OF_OPEN_REGIONS)
    if Sought.TALLY in wanted:
        hazards += _OF_A_TALLY
    is_numbered = any(each.numbers != (1,) for each in clause.tokens if each.tag == "num")
    return (is_numbered and clause.has(f"{_MODELLED} | noun | can")) or any(
        map(clause.has, hazards)
    )
