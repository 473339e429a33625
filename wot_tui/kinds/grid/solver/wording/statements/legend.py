"""What the symbols stand for."""

from dataclasses import replace

from wot_tui.kinds.grid.solver.wording.parts import CLAUSE_ENDS, ITEM_ENDS
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import WALKABLE, Legend
from wot_tui.kinds.grid.solver.wording.words.lexicon import stem

# In "# and X are walls" X goes on with the list. In "#, X is me" it does not.
_NO_NEW_SUBJECT = "(?! is (?<! and sym is ) (?<! or sym is ) (?<! sym sym is ) )"
_ANOTHER_SYMBOL = f"( comma? ( and | or ) | comma )? sym {_NO_NEW_SUBJECT}"
_SYMBOLS = f"( sym ( {_ANOTHER_SYMBOL} ){{0,12}} ( cell | symbol )? )"
# Nor does it in "walls are # and X is me".
_SYMBOLS_NAMED = f"( sym ( {_ANOTHER_SYMBOL} (?! is ) ){{0,12}} ( cell | symbol )? )"
_MORE_NOUNS = "( cell | position | or? ( noun | path ) ){0,4}"
_NAME = f"( cell? ( noun | path | region ) {_MORE_NOUNS} )"
_NOUN = "( noun ( cell | position )? )"
_NOT_CUED = "(?<! from ) (?<! to ) (?<! reach )"

_IN_BRACKETS = (
    f"{_SYMBOLS} open is? {_NAME} close",  # "# (a wall)".
    f"( {_NOUN} | path ) open is? {_SYMBOLS} close",  # "A wall (#)".
)
_STATED = (
    f"{_SYMBOLS} ( is+ of? | for ) {_NAME}",  # "# is a wall".
    f"{_SYMBOLS} colon {_NAME} (?! is | colon )",  # "#: wall".
    # "Walls are #".
    f"cell? ( noun | path ) {_MORE_NOUNS} is+ ( at | of )? ( cell | symbol )? is? {_SYMBOLS_NAMED}",
    f"( {_NOUN} | path ) colon {_SYMBOLS} (?! is | colon {_NAME} (?! colon ) )",  # "Wall: #".
)
_SIDE_BY_SIDE = (
    f"{_NOT_CUED} {_SYMBOLS} {_NOUN}+",  # "# walls".
    f"{_NOUN} {_SYMBOLS}",  # "The exit E".
    f"^ sym to {_NOUN} $",  # "# -> wall".
)
# The first of these that a name holds is its role: "open water" is water.
_ROLES = ("start", "end", "wall", "water", "obstacle", "land", "open", "")


def read_legend(sentence: Sentence, legend: Legend) -> None:
    # "Zeros are open, ones are not."
    for phrase in sentence.take(f"noun ( comma | and )+ [ sym is? not ] {CLAUSE_ENDS}"):
        if phrase.first("noun").value != "open":
            raise sentence.refusal()
        legend.barred += phrase.tokens("sym")
    # "Path" names the floor in "0 = path". Where it is the route, it is hidden for now.
    sentence.take("( pass cell | every cell ) ( of | at ) [ path ]", "route")
    sentence.take("( least | length of | ask | whether ) [ path ]", "route")
    _read_names(sentence, legend)
    sentence.take("route", "path")
    _read_others(sentence, legend)


def symbols_of(token: Token) -> list[str]:
    """A `named` or `told` token stands for the symbols that were just given a name."""
    return token.value.split("\n")


def _read_names(sentence: Sentence, legend: Legend) -> None:
    sentence.drop("sym [ is where ( is | to )* ] (?= comma | and | $ )")  # "S is where I am."
    for phrase in sentence.backwards("sym [ open sym close ]"):
        if len({each.value for each in phrase.tokens("sym")}) == 1:  # "Stars (*)".
            sentence.put(phrase)
    for pattern in _IN_BRACKETS:
        _read_pairs(sentence, legend, pattern, "named")
    sentence.drop("every sym [ at map ] is")
    sentence.drop("[ every ] sym is")
    sentence.drop("sym is [ cell is ] noun")  # "0 means the cell is blocked."
    if not sentence.has("^ where . $"):  # "Where's the E?"
        sentence.take("[ where ] ( sym | noun | every | cell | can | move | others )", "comma")
    _read_pairs(sentence, legend, " | ".join(_STATED), "told")
    _read_pairs(sentence, legend, " | ".join(_SIDE_BY_SIDE), "named")
    # In "S is me" and "W = well", the name was dropped as a filler.
    for phrase in sentence.backwards(f"( ^ | comma | open | and ) [ sym is ] {ITEM_ENDS}"):
        symbol = phrase.first("sym")
        legend.roles.setdefault(symbol.value, "")
        sentence.put(phrase, replace(symbol, tag="told"))


def _read_others(sentence: Sentence, legend: Legend) -> None:
    """As in "Everything else is a wall"."""
    for phrase in sentence.take(f"others ( cell | symbol )? is* not? {_NAME} | others is* blocks"):
        walkable = _role_of(phrase.tokens("noun", "path"), sentence) in WALKABLE
        legend.others = "open" if walkable and not phrase.tokens("not") else "wall"


def _read_pairs(sentence: Sentence, legend: Legend, pattern: str, leave: str) -> None:
    for phrase in sentence.backwards(pattern):
        symbols = [each.value for each in phrase.tokens("sym")]
        names = phrase.tokens("noun", "path", "region")
        role = _role_of(names, sentence)
        for symbol in symbols:
            _give_role(symbol, role, legend, sentence)
        for name in names:
            own = legend.names.setdefault(stem(name.text), [])
            own += [each for each in symbols if each not in own]
        is_a_place = leave == "named" and role in ("start", "end") and len(symbols) == 1
        tag = "sym" if is_a_place else leave
        sentence.put(phrase, Token(tag, " ".join(symbols), "\n".join(symbols)))


def _give_role(symbol: str, role: str, legend: Legend, sentence: Sentence) -> None:
    known = legend.roles.get(symbol, "")
    if known and role and (known in WALKABLE) != (role in WALKABLE):
        # Water may be open, but a wall may not.
        if "open" not in (known, role) or "wall" in (known, role):
            raise sentence.refusal(symbol)
        legend.allowed.append(Token("sym", symbol, symbol))
    legend.roles[symbol] = min(known, role, key=_ROLES.index)


def _role_of(names: list[Token], sentence: Sentence) -> str:
    roles = {"open" if each.tag == "path" else each.value for each in names}
    if len(roles & {"start", "end", "wall"}) > 1:
        raise sentence.refusal()
    return min(roles, key=_ROLES.index, default="")
