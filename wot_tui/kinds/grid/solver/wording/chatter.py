"""Words that state a rule in some sentences, and none in others."""

from wot_tui.kinds.grid.solver.wording.parts import NEIGHBOUR_RULE, THING, THINGS
from wot_tui.kinds.grid.solver.wording.sentence import RuleError, Sentence, Token, UnclearError
from wot_tui.kinds.grid.solver.wording.words.fillers import LOADED_WORDS
from wot_tui.kinds.grid.solver.wording.words.lexicon import stem

_LOADED_WORD_MATTERS = (
    "( ^ | colon ) who",  # Unlike "a mouse who".
    "( ^ | and ) when ( can | does | is | must | $ )",  # "When can S reach E?"
    "( move | unit | pass ) whole (?! map | path )",  # "Along a whole corridor".
    f"onward ( to | at | pass )* ( {THING} | move )",  # "You keep going to the wall."
    "ask is? above ( spot | row | column | sym | corner )",  # "What is under (1, 1)?"
    f"( move | count {THINGS} is? ) above {THING} (?! is | colon )",  # "I can go under walls."
    "( is | ^ ) hidden noun",  # "There are hidden walls."
    "at different move",  # "In a different direction".
    "( unit | num cell ) apart",  # "Groups one cell apart".
    f"( and {THING} | moves ) again",  # "And home again".
    "count more | ( count | move | unit | cell | path ) .* than",  # "How many more steps".
    f"noun ( above | apart ) {THING} $",  # "The wall below S".
    "move many",  # "Many cells at a time".
    "whether another path",
    f"some of? {THINGS} is",  # "Some dots are traps."
    "random ( move | path | $ )",  # "A random walk".
    "count different move",
    f"count {THINGS} is together $",
)
_STAYS = "( ignore | stay | not move )"
# "It moves one cell unless a wall is in the way, then nothing happens."
_UNLESS_BLOCKED = f"unit comma? hint is? {THING}? is? blocks ( comma | and )+ {_STAYS} $"
_UNLESS_WALLED = "touch cell? ( of map )? [ hint noun ( is? blocks )? ] $"
_DENIED_RULE = "not can? rule ( ( or | and ) rule )* (?= comma | close | $ )"  # "No wrapping."
_ANY_MOVE = "move ( to | at )* any | can noun any"
_NEVER_A_STORY = ("transpos", "rotat", "mirror", "wrap", "torus", "toroid", "portal", "teleport")


def drop_loaded_words(sentence: Sentence) -> None:
    """Words such as "any" and "below" mean nothing, but for a few places where they are a rule."""
    sentence.take("count [ cell ] apart", "move")  # "How many squares away".
    sentence.take("[ when ] ( (?! comma ) . )* ( not | none | touch )", "if")
    for pattern in _LOADED_WORD_MATTERS:
        for phrase in sentence.find(pattern):
            raise sentence.refusal(phrase.first(*LOADED_WORDS).text)
    if not sentence.has(NEIGHBOUR_RULE):
        sentence.refuse(_ANY_MOVE)
    sentence.drop(" | ".join(LOADED_WORDS))


def refuse_rule_words(sentence: Sentence, has_moves: bool) -> None:
    if not sentence.says("squeez"):
        sentence.take(_DENIED_RULE)
    if sentence.says("walked"):  # "The last model walked through a wall."
        sentence.doubt("pass noun")
    if sentence.says("unless"):
        sentence.take(_UNLESS_WALLED)
    for phrase in sentence.backwards("count [ rule | hint ] open sym close"):  # "Ghosts (G)".
        sentence.put(phrase, Token("unknown", phrase.marked()[0].text))
    innocent = _innocent_meanings(sentence, has_moves)
    for at, token in enumerate(sentence.tokens):
        if token.tag not in ("rule", "hint"):
            continue
        if meaning := innocent.get(stem(token.text)) or innocent.get(token.text):
            sentence.tokens[at] = meaning
        elif token.tag == "rule":  # A knight may be only the hero.
            sort = RuleError if token.text.startswith(_NEVER_A_STORY) else UnclearError
            raise sentence.refusal(token.text, sort)


def _innocent_meanings(sentence: Sentence, has_moves: bool) -> dict[str, Token]:
    """Of the words that often state a rule, those that state none in this sentence."""
    meanings = {}
    if sentence.text.lower().startswith("key:"):
        meanings["key"] = Token("done")
    if sentence.has("rule map"):  # "A Pacman layout".
        meanings["pacman"] = Token("map")
    if sentence.has("rule sym") and not sentence.says("chess", "jump", "knight move", "knight's"):
        meanings["knight"] = Token("noun", "knight", "start")
    if sentence.has("dir hint"):
        meanings["twice"] = Token("num", numbers=(2,))
    if sentence.has("( count | from ) .* hint ( reach | is? at? ( sym | noun ) )"):
        meanings["until"] = Token("to")
    if sentence.has("not hint diagonal"):
        meanings["cut"] = Token("move")
    if sentence.has("edge hint sym"):
        meanings["via"] = Token("pass")
    if sentence.has("hint unit"):
        meanings["flies"] = Token("move")
    if sentence.has("hint ( straight | diagonal | four | eight | at | any | dir | key )"):
        meanings["spread"] = Token("move")
    if sentence.says("one square at a time"):
        meanings["rook"] = Token("straight")
    if has_moves and not sentence.has("hint noun"):
        meanings["push"] = Token("move")
    if has_moves and sentence.has(_UNLESS_BLOCKED):
        meanings["unless"] = Token("if")
    if any(each.first("noun").value == "open" for each in sentence.find("hint noun")):
        meanings["via"] = Token("pass")
    if sentence.has("touch hint ( straight | diagonal | eight | four )"):
        meanings["via"] = Token("by")
    if sentence.has("sym is hint | noun hint") and not sentence.has("not | if | only | can"):
        meanings["door"] = Token("noun", "door", "end")
    return meanings
