"""Learning the words that a message coins: for its symbols, its regions and its moves."""

from collections.abc import Iterator
from dataclasses import replace

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import Legend
from wot_tui.kinds.grid.solver.wording.words.lexicon import stem

_NEW = "( unknown | hint )"
_NAME = "( unknown | hint | noun )"
_NAMINGS = (
    # "B is a bookcase".
    f"(?<! count ) sym cell? ( at map )? ( is+ ( of | num )? | open ) [ {_NAME}{{1,3}} ]"
    " ( cell | region | position )?"
    " ( comma | close | and | open | not | can | at | of | personal | story | $ )",
    f"[ {_NEW}{{1,2}} ] open sym close",  # "The charging station (C)".
    # "Bookcases are B".
    f"( ^ | comma | and | where ) [ {_NAME}{{1,2}} ] cell? ( at map )? is+ sym",
    f"count sym [ {_NEW} ] (?= is | at | does )",  # "How many x stones are".
    "sym is+ of? unknown at [ unknown ] $",  # "O is a hole in the hull".
    "( from | reach ) [ unknown{1,2} ] sym",  # "From the depot D".
    "( ^ | comma | open ) sym [ unknown ] ( comma | close | $ )",  # "D depot".
)
_WORDS = "( unknown | noun | cell | region | map | at | of | adjective | personal | story )"
_DESCRIPTION = f"""( ^ | comma | colon | and | where )
    [ {_WORDS}+ ( is+ sym | open sym close {_WORDS}* ) | every? sym is+ num? {_WORDS}+ ]
    (?= comma | close | and | $ )"""
_IS_ME = "sym is? [ personal ] (?= comma | and | close | $ )"
_TERRAIN = frozenset({"wall", "obstacle", "water", "land", "open"})
_WALL_AND_FLOOR = 2

_NEIGHBOURS = "touch | straight | diagonal | four | eight | horizontal"
_OF_GETTING_ABOUT = "from | reach | reachable | move | enclosed | path | edge"
_GROUPINGS = (
    f"( {_NEIGHBOURS} ) .* ( alike | num ) [ {_NAME} ]",  # "Touching cells form one deposit."
    f"( {_NEIGHBOURS} ) .* [ {_NEW} ] $",  # "Touching trees make a hedgerow."
    f"^ [ {_NAME} ] is ( touch | adjective )* region",  # "A ship is a group of".
)
_SEPARATE = ("separate", "distinct", "contiguous")
_COUNT_AS_ONE = f"^ (?! .* move ) .* ( {_NEIGHBOURS} ) .* [ unit ] {_NAME}"
_ONE_A_MOVE = f"( num | every ) [ {_NEW} ] ( to | for | every )* ( move | unit )"
_A_MOVE_TAKES_ONE = f"( ( move | unit ) is? num | unit every? ) [ {_NEW} ]"


def learn_names(sentences: list[Sentence], legend: Legend, survey: GridSurvey) -> set[str]:
    """A word that names a symbol is a noun from then on. Returns those words."""
    is_two_tone = sum(1 for count in survey.counts.values() if count > 1) <= _WALL_AND_FLOOR
    for sentence in sentences:
        for phrase in sentence.backwards(_IS_ME):
            sentence.put(phrase, Token("noun", "me", "start"))
        for phrase in sentence.backwards("^ personal sym (?= and | comma | $ )"):  # "I'm the @".
            sentence.put(phrase, phrase.first("sym"), Token("is"), Token("noun", "me", "start"))
        for phrase in sentence.backwards("count ( unknown | noun ) [ sym ]"):
            if phrase.first("sym").text == "ones":  # "How many rotten ones" is not about 1s.
                sentence.put(phrase)
        for phrase in sentence.backwards("[ unknown ] unknown open sym close"):
            if survey.counts.get(phrase.first("sym").value) == 1:  # "The sleeping Minotaur (M)".
                sentence.put(phrase)
        if is_two_tone:
            _shorten_descriptions(sentence)
    learnt = set(legend.names)
    learnt |= {
        stem(it.text) for name in _marked(sentences, "sym is region? [ noun+ ]") for it in name
    }
    for name in _marked(sentences, *_NAMINGS):
        # A word beside "wall" may say that it is no ordinary one, if the map has another.
        is_qualified = len(name) > 1 and any(each.value in _TERRAIN for each in name)
        if not is_qualified or (is_two_tone and all(each.tag != "hint" for each in name)):
            learnt |= {stem(each.text) for each in name if each.text.isalpha()}
    _retag(sentences, learnt, "noun")
    return {each.text for it in sentences for each in it.tokens if stem(each.text) in learnt}


def _shorten_descriptions(sentence: Sentence) -> None:
    """Whatever "the dead pixels on my monitor" are, a map in two symbols has just one sort."""
    for phrase in sentence.backwards(_DESCRIPTION):
        unknown = phrase.tokens("unknown")
        if unknown and not any(each.value for each in phrase.tokens("noun")):
            names = [replace(each, tag="noun") for each in unknown] + phrase.tokens("noun")
            regions = [each for each in phrase.tokens("region") if each.value]
            sentence.put(phrase, phrase.first("sym"), Token("is"), *regions[:1], *names[:4])


def learn_units(sentences: list[Sentence]) -> None:
    """Where a move takes one minute, to count the minutes is to count the moves."""
    for sentence in sentences:  # "Plots that touch count as one outbreak" is about no move.
        for phrase in sentence.backwards(_COUNT_AS_ONE):
            if phrase.marked()[0].text.startswith("count"):
                sentence.put(phrase, Token("is"), Token("num", "one", numbers=(1,)))
    counted = {stem(word.text) for (word,) in _marked(sentences, f"( count | least ) [ {_NEW} ]")}
    for sentence in sentences:
        for phrase in sentence.backwards(_ONE_A_MOVE) + sentence.backwards(_A_MOVE_TAKES_ONE):
            unit = stem(phrase.marked()[0].text)
            if unit in counted and phrase.numbers() in ((), (1,)):
                sentence.drop(f"( num | every | (?<= unit ) ) {_NEW}")
                _retag(sentences, {unit}, "move")
    for sentence in sentences:  # "Each cell is one acre."
        for phrase in sentence.backwards(f"every adjective? cell is num {_NEW}"):
            if phrase.numbers() == (1,):
                sentence.put(phrase, Token("done"))
                _retag(sentences, {stem(phrase.tokens()[-1].text)}, "cell")
    for sentence in sentences:  # "How many hectares is the largest wood?"
        for phrase in sentence.backwards("count [ noun ] ( is | at | does )+ ( largest | least )"):
            if not phrase.first("noun").value:
                sentence.put(phrase, replace(phrase.first("noun"), tag="cell"))


def learn_groups(sentences: list[Sentence], names: set[str]) -> None:
    """What is counted or measured is a region, if the message says how its cells hang together."""
    named = set(map(stem, names))
    defined = {stem(word.text) for (word,) in _marked(sentences, *_GROUPINGS)}
    says_how = any(each.has(_NEIGHBOURS) or each.says(*_SEPARATE) for each in sentences)
    # If "1 is a ship square", a ship is made of several.
    groups = {
        stem(word.text)
        for (word,) in _marked(sentences, f"sym is [ {_NAME} ] cell")
        if word.value not in _TERRAIN and _is_counted_bare(word, sentences)
    }
    for sentence in sentences:
        for phrase in sentence.backwards("count sym [ region ]"):
            if stem(phrase.first("region").text) == stem("piece") and not says_how:
                sentence.put(phrase, Token("cell"))  # The pieces of a board game.
        for phrase in sentence.find(f"( count | largest ) touch? [ {_NAME} ] (?! {_NAME} )"):
            word = stem(phrase.marked()[0].text)
            may_be_a_rule = phrase.tokens("hint") and word not in defined
            if may_be_a_rule or sentence.has("largest . ( region | size )"):
                continue
            is_measured = bool(phrase.tokens("largest"))
            by_neighbours = says_how and not defined and not sentence.has(_OF_GETTING_ABOUT)
            is_terrain = phrase.marked()[0].value in _TERRAIN or sentence.has("count . region")
            if word in defined or is_measured or (by_neighbours and not is_terrain):
                groups.add(word)
    for sentence in sentences:
        _mark_groups(sentence, groups, named)


def _is_counted_bare(word: Token, sentences: list[Sentence]) -> bool:
    counted = _marked(sentences, f"count [ {_NAME} ] (?! cell | symbol )")
    return any(stem(each.text) == stem(word.text) for (each,) in counted)


def _mark_groups(sentence: Sentence, groups: set[str], named: set[str]) -> None:
    """A word that is also a symbol's name stays one: "fires" are regions of fire."""
    for phrase in sentence.backwards(f"( count | largest | alike | num ) touch? [ {_NAME} ]"):
        word = phrase.marked()[0]
        if stem(word.text) in groups & named:
            made_of = [word] if phrase.tokens("count", "largest") else []
            sentence.put(phrase, *made_of, Token("region", word.text))
    for at, token in enumerate(sentence.tokens):
        if token.tag in ("unknown", "hint", "noun") and stem(token.text) in groups - named:
            role = token.value if token.value in ("land", "water", "open") else ""
            sentence.tokens[at] = Token("region", token.text, role)


def _marked(sentences: list[Sentence], *patterns: str) -> Iterator[list[Token]]:
    return (it.marked() for each in sentences for way in patterns for it in each.find(way))


def _retag(sentences: list[Sentence], stems: set[str], tag: str) -> None:
    for sentence in sentences:
        for at, token in enumerate(sentence.tokens):
            if token.tag in ("unknown", "hint") and stem(token.text) in stems:
                sentence.tokens[at] = replace(token, tag=tag)
