"""Lists of moves, and what a blocked move does."""

from wot_tui.kinds.grid.solver.wording.parts import A_FEW_WORDS, THING_TAGS, THINGS
from wot_tui.kinds.grid.solver.wording.sentence import Phrase, Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Terms
from wot_tui.kinds.grid.solver.wording.words.shapes import MOST_MOVES

_ALL_WAYS = sorted("UDLR")
_COMPASS = ("north", "south", "east", "west")
_PLAIN_STYLES, _COMPASS_STYLES = ("words", "letters"), ("compass words", "compass")
_LINK = "( comma | and | or )*"
_TWO_WAYS = f"dir {_LINK} dir"
_SOME_WAYS_ONLY = f"( only | can | not ) {A_FEW_WORDS} dir | dir ( or | only | to (?! dir ) )"
_TIMES = "( ( num | unit ) ( cell | move | times )? )"
_STEP = f"moves | {_TIMES} to? dir | dir ( is? {_TIMES} )?"

_ABOUT_BUMPING = """( if | adjective | move | bump | to | at | or | and | of | is | escape | edge
    | map | cell | noun | named | sym | comma | every | can | blocks | does | open | close | stay
    | ignore | not | pass | listing | side
    | final (?= noun | sym ) | unknown (?= to? ( move | pass | noun | sym ) ) )+"""
_IS_BLOCKED = "bump | noun | edge | escape | named | sym | blocks | if | pass"
_STAYS = "stay | ignore | blocks | not move (?! to | at | pass ) | not pass move | to noun not $"
_IGNORES_WALLS = "ignore ( noun | sym ) (?! to )"
_WHO_STAYS = "( ^ | comma ) [ noun? sym ] (?= stay | not move | every? move | can? not )"


def drop_particle(sentences: list[Sentence]) -> None:
    """The "up" of "I mixed up my files" is no move, if nothing else in the message is one."""
    ways = [phrase for each in sentences for phrase in each.find("dir | moves")]
    if len(ways) == 1 and ways[0].first().text in ("up", "down"):
        for sentence in sentences:
            sentence.drop("unknown [ dir ] (?! num | unit )")


def lists_moves(sentence: Sentence) -> bool:
    directions = len(list(sentence.find("dir")))
    return sentence.has("moves") or directions not in (0, len(_ALL_WAYS))


def take_bearings(sentence: Sentence, pattern: str) -> None:
    """Of the pairs of directions that it finds, those that name one twice: "north is up"."""
    for phrase in sentence.backwards(pattern):
        one, other = phrase.tokens("dir")
        if one.value == other.value and one.text != other.text:
            sentence.put(phrase, Token("done"))


def read_directions(sentence: Sentence, terms: Terms) -> None:
    """All four directions in a row are a rule, and show how to write a route."""
    for phrase in sentence.backwards(f"count [ dir ] (?! {_LINK} dir )"):
        if phrase.first("dir").text == "up":  # "Count up the walls."
            sentence.put(phrase)
    take_bearings(sentence, "dir is? dir")
    for phrase in sentence.backwards(f"dir ( {_LINK} dir )*"):
        words = phrase.tokens("dir")
        if sorted(each.value for each in words) == _ALL_WAYS:
            in_full, short = _COMPASS_STYLES if words[0].text in _COMPASS else _PLAIN_STYLES
            style = short if sentence.says("letter", "initial") else in_full
            sentence.put(phrase, Token("key", value=style))
    for phrase in sentence.take("key", "straight"):
        if terms.query.route_style in (None, "words", "compass words") or _writes(phrase, sentence):
            terms.query.route_style = phrase.first().value
    if sentence.says("compass") and not terms.query.route_style:
        terms.query.route_style = "compass"
    for axis, others in (("horizontal", "DU"), ("vertical", "LR")):  # "Sideways or up/down".
        for phrase in sentence.backwards(
            f"{axis} {_LINK} {_TWO_WAYS} | {_TWO_WAYS} {_LINK} {axis}"
        ):
            if sorted(each.value for each in phrase.tokens("dir")) == list(others):
                sentence.put(phrase, Token("straight"))
    sentence.take(f"horizontal {_LINK} vertical | vertical {_LINK} horizontal", "straight")


def _writes(key: Phrase, sentence: Sentence) -> bool:
    """Whether it is the form of the answer, as in "Express it as U/D/L/R"."""
    return key.first().value == "letters" and sentence.says(f"as {key.first().text.lower()}")


def read_moves(sentence: Sentence, terms: Terms) -> None:
    if not sentence.has("dir | moves"):
        return
    sentence.doubt(_SOME_WAYS_ONLY)
    sentence.doubt("moves (?! ( comma | and | move | num )* dir ) .* dir")  # It may be no move.
    sentence.drop("comma [ ( cell | unit ) every times ]")  # "A cell each time".
    # Beside a direction, a digit is a count even if it is on the map.
    for phrase in sentence.backwards("(?<= dir ) sym | sym (?= .? dir )"):
        if (digit := phrase.first()).text.isdigit():
            sentence.put(phrase, Token("num", digit.text, numbers=digit.numbers))
    for phrase in sentence.take(_STEP, "stepped"):
        times = min(phrase.numbers(), default=1)
        move = phrase.first("dir", "moves").value
        if len(terms.query.moves) + len(move) * times > MOST_MOVES:
            raise sentence.refusal(f"more than {MOST_MOVES:,} moves")
        terms.query.moves += move * times


def read_blocked_moves(sentence: Sentence, terms: Terms) -> None:
    """As in "If a move would hit a wall or leave the map, you stay where you are"."""
    sentence.take(f"^ ( none of | not ) move bump {THINGS} $")  # "No move hits a wall."
    for phrase in sentence.backwards("( ^ | comma | and ) [ noun noun ] $"):  # "Walls just block."
        if [each.value for each in phrase.marked()] == ["wall", "wall"] and sentence.says("block"):
            terms.when_blocked = "skip"
            sentence.put(phrase, Token("done"))
    for phrase in sentence.backwards(_ABOUT_BUMPING):
        rule = sentence.part(phrase)
        if rule.has(_STAYS) and rule.has(_IS_BLOCKED) and not rule.has(_IGNORES_WALLS):
            rule.refuse("ignore and move")  # "Skip the next move."
            terms.when_blocked = "skip"
            mover = [it for each in rule.drop(_WHO_STAYS) for it in each.marked()]
            things = [each for each in rule.tokens if each.tag in THING_TAGS]
            terms.legend.barred += [it for it in things if it.value not in ("start", "end", "open")]
            sentence.put(phrase, *mover, Token("done"))
