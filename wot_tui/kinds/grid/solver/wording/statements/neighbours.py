"""Whether cells that meet at a corner are neighbours."""

from wot_tui.kinds.grid.solver.wording.parts import A_FEW_WORDS, CLAUSE_ENDS, NUMBER, THINGS
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Terms

_SLANTED = "( diagonal | eight )"
_STRAIGHT = "( four | straight )"
_BY_NUMBER: dict[tuple[int, ...], str] = {(4,): "four", (8,): "eight"}
_GLUE = "( is | can | does | move | touch | count | cell | only | at | include | to | pass )"
_NO = "( not | ignore | edge )"
# Unlike the "count" of "Count the 8-connected regions", which asks.
_COUNTING = f"( count (?! . touch? {THINGS}? region ) | include )"

_CORNER_MEANS_DIAGONAL = (
    "(?<= straight ) ( comma | or | and | not | at )+ [ corner_word ]",  # "By sides, not corners".
    "( touch | at | not | include | only ) [ corner_word ]",  # "Touch at a corner".
    "touch ( comma | open ) [ corner_word ] ( comma | close )",  # "That touch, corners too".
    "[ corner_word ] not? ( touch | count | does | is | include )",  # "Corners count."
)
_ONLY_DIAGONALS = (
    "( move | can ) only move? diagonal | ( move | can ) diagonal only | only diagonal move"
)
_NOR_DIAGONALS = "not ( (?! comma | and | open | close ) . ){1,8} [ or move? diagonal ]"
_DENIALS = (
    f"{_NO} {_GLUE}* {_SLANTED} {_GLUE}*?",  # "No diagonals".
    # "Diagonals don't count."
    f"{_SLANTED} ( {_GLUE} | colon | noun | sym | region )* {_NO} (?! sym )"
    " ( can | count | touch | is | include )*",
)
_DENIED_IN_OTHER_WORDS = "not ( (?! comma | and | open | close | colon ) . ){1,4} diagonal"
_WITH_DIAGONALS = (
    f"( {_COUNTING} ( touch | cell | every )* )? {_SLANTED}"
    f" ( {_GLUE}* ( count | include ) (?! {THINGS}? region | of ) )? ( colon? yes )?"
)
_SIDES_ONLY = (
    f"{_COUNTING}? ( only | touch | every )* {_STRAIGHT}"
    f" ( ( touch | only | move | cell )* count {CLAUSE_ENDS} )?"
)
# "Cells that touch at a corner are separate" holds no "not" to go by.
_APART = [
    f"{verb} {word}"
    for verb in ("are", "as", "is")
    for word in ("separate", "different", "distinct", "apart")
]


def read_neighbours(sentence: Sentence, terms: Terms) -> None:
    _reword(sentence)
    if not sentence.has("straight"):
        sentence.refuse(_ONLY_DIAGONALS)
    if sentence.says("many diagonal"):
        sentence.refuse("count diagonal move")
    denied = _take_denials(sentence)
    sentence.refuse(_DENIED_IN_OTHER_WORDS)
    allowed = bool(sentence.take(_WITH_DIAGONALS))
    says_four = sentence.has("four")
    if allowed and (denied or (says_four and not sentence.has(f"four {A_FEW_WORDS} ( and | or )"))):
        raise sentence.refusal()
    if allowed or denied or says_four:
        terms.diagonal = allowed
    sentence.take(_SIDES_ONLY)


def _reword(sentence: Sentence) -> None:
    if sentence.has("corner .* corner"):  # A trip from corner to corner is no diagonal move.
        sentence.drop("corner_to_corner")
    elif sentence.has("touch | region | can | not | straight"):
        sentence.take("corner_to_corner (?! path | length )", "diagonal")
    sentence.take("( move | touch ) pass position", "straight")  # "Moving along rows and columns".
    for pattern in _CORNER_MEANS_DIAGONAL:
        sentence.take(pattern, "diagonal")
    for phrase in sentence.backwards("count [ ( four | eight ) move ]"):  # "How many king moves".
        sentence.put(phrase, *reversed(phrase.marked()))
    _read_number_of_neighbours(sentence)
    sentence.take(f"can [ pass ] ( {_SLANTED} | {_STRAIGHT} )", "move")  # "Can traverse up, down".
    sentence.drop("[ count ] is touch")  # "Count them as joined".
    sentence.drop("open [ num ] touch cell is")  # "(Two adjacent cells are".
    sentence.drop(f"touch [ num ] {CLAUSE_ENDS}")  # "Into an adjacent one".
    if sentence.has(_SLANTED) and sentence.says("even between", "even past"):
        sentence.take(f"from num? {THINGS} {CLAUSE_ENDS}", "cutting")
    if sentence.has(_STRAIGHT) and not sentence.has(_SLANTED):  # There are none to cut.
        sentence.drop("not cutting")
    # Corners may be cut anyway, so only a ban on it is left to be refused.
    sentence.drop("not [ cutting ] diagonal")
    if not sentence.has(f"not {A_FEW_WORDS} cutting | cutting ( is | can )* not"):
        sentence.drop("cutting ( num? ( sym | noun ) (?= is | close | comma | $ ) )?")
    for phrase in sentence.backwards("^ is sym and sym [ at alike region ]"):
        sentence.put(phrase, Token("touch", "connected"))  # "Are S and E in the same room?"
    if sentence.has(f"{_SLANTED} | {_STRAIGHT} | touch | can move"):
        # "Are the same island", "are one".
        sentence.take(
            "( is | at | contain | of | to )* ( alike ( region | size ) | num region )"
            " | is num size?",
            "touch",
        )


def _read_number_of_neighbours(sentence: Sentence) -> None:
    """ "All eight of its neighbours" is a rule, and "one of its neighbours" is none."""
    for phrase in sentence.backwards(f"[ {NUMBER} of ] ( {_SLANTED} | {_STRAIGHT} | touch )"):
        if tag := _BY_NUMBER.get(phrase.numbers()):
            sentence.put(phrase, Token(tag))
        elif phrase.numbers() == (1,) and phrase.tokens("num"):
            sentence.put(phrase)


def _take_denials(sentence: Sentence) -> bool:
    patterns = [_NOR_DIAGONALS, *_DENIALS]
    if sentence.says(*_APART):
        patterns.append(_SLANTED)
    taken = [phrase for pattern in patterns for phrase in sentence.take(pattern)]
    return bool(taken)
