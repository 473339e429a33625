"""The last step: whatever no step took must be harmless, or there is no answer."""

from wot_tui.kinds.grid.solver.wording.hazards import may_be_a_rule
from wot_tui.kinds.grid.solver.wording.parts import A_FEW_WORDS, CLAUSE, THING
from wot_tui.kinds.grid.solver.wording.sentence import RuleError, Sentence, Token, UnclearError
from wot_tui.kinds.grid.solver.wording.terms import (
    ABOUT_A_ROUTE,
    ABOUT_A_WALK,
    ABOUT_REGIONS,
    Sought,
    Terms,
)
from wot_tui.kinds.grid.solver.wording.words.vocabulary import entries

_ANY_QUESTION = frozenset(Sought)
_ABOUT_MOVING = ABOUT_A_ROUTE | {Sought.REACHABLE, Sought.UNREACHABLE}
_MARKERS = "done, placed, asked, told, named, stepped"
_HARMLESS_TAGS = (
    (_ANY_QUESTION, _MARKERS),
    (_ANY_QUESTION, "is, does, can, only, and, or, if, if_so, from, to, at, of, for, every"),
    (_ANY_QUESTION, "comma, colon, open, close, ask, whether, yes_or_no, contain, joined, touch"),
    (_ANY_QUESTION, "cell, symbol, map, move, unit, noun, index, position, path, region"),
    (_ANY_QUESTION, "adjective"),
    (ABOUT_A_ROUTE, "nearest, reach, reachable, escape, solvable, final"),
    ({Sought.MOVES, Sought.ROUTE}, "least, length, solve"),
    ({Sought.ROUTE}, "listing"),
    (ABOUT_A_WALK, "final, listing, reach, where, solve"),
    (ABOUT_REGIONS, "same, parted, size"),
    ({Sought.ENCLOSED_CELLS, Sought.ENCLOSED_REGIONS}, "enclosed, edge, flood, filling"),
    ({Sought.REACHABLE, Sought.UNREACHABLE}, "reach, reachable"),
    ({Sought.TALLY}, "times"),
)
_HARMLESS_PHRASES = (
    # "A maze where # is a wall".
    (
        _ANY_QUESTION,
        "( ^ | comma | is | region | map | asked | done | placed ) [ where ] (?! is | does | can )",
    ),
    # "Is there a way through?"
    (_ANY_QUESTION, f"(?<= asked ) path? pass+ (?! {THING} | cell | every | done | placed )"),
    # "Enters at S", "sets off at S", "one at S".
    (ABOUT_A_ROUTE, "( pass | edge | num ) (?= at placed )"),
    # "It must reach E", unlike "it must pass T".
    (_ANY_QUESTION, "must (?! move? ( pass | touch | bump | every ) )"),
    ({Sought.LARGEST, Sought.SMALLEST, Sought.AREA}, "count cell"),
    ({Sought.ENCLOSED_CELLS}, "(?<= enclosed ) at count move"),  # "In any number of moves".
    ({Sought.UNREACHABLE}, "enclosed"),
    ({Sought.SYMBOL}, "(?<= done | placed ) pass"),
    ({Sought.WAY}, "(?<= asked ) ( pass | path ) enclosed $"),  # "A way through the inside".
    ({Sought.ROUTE}, "num ( move | symbol ) (?= comma | $ )"),  # "One word a cell".
    ({Sought.ROUTE}, "at num listing"),  # "In one string".
)
# Each word of these is harmless, but together they ask or lay down something else.
_HARMFUL_PHRASES = (
    (ABOUT_A_ROUTE, "^ noun can final"),  # "Nothing can stop me."
    (ABOUT_A_ROUTE, "^ placed final $"),  # "And home afterwards."
    (ABOUT_A_ROUTE, "final move"),  # "The last step".
    (ABOUT_A_ROUTE, "( move | unit ) is noun"),  # "The first move is free."
    (ABOUT_A_ROUTE, "^ at? unit can? move to noun"),  # "In one move you can go to an open cell."
    ({Sought.WAY}, f"asked {A_FEW_WORDS} at unit"),  # "Can S reach E in one move?"
    (ABOUT_A_ROUTE, "placed and ask $"),  # "To E and return".
    ({Sought.WAY}, "ask final"),  # "What stops S from reaching E?"
    ({Sought.SYMBOL}, "asked is* touch"),  # "What is next to (1, 1)?"
    (ABOUT_REGIONS, "asked ( of | done | sym )* is same"),  # "How many islands are identical?"
)
# A sentence that grants something, or speaks of moving, may be a rule in plain words.
_SOUNDS_LIKE_A_RULE = "move | can .* ( noun | placed ) | only .* placed"
_WAS_UNDERSTOOD = "asked | done | told | named | stepped"
_RESTATES_THE_USUAL = """unit | move .* touch | move ( to | at ) ( noun | sym | placed )
    | from | reach | ask | listing | at move | ^ open? move only? close? $"""
_OTHER_ENDS = f"( every | ( to | from | reach ) nearest? ) {THING} | every ( cell | path | region )"
_SCENERY_ACTS = "noun can? move | final at? noun | every path"
_SCENERY = ("wall", "obstacle", "water")
_BEFORE_THE_QUESTION = """( (?! comma | colon | open | close | asked ) . )+
    (?= ( comma | colon | open | close | and ) .* asked )"""
_MOVES_ARE_SO = "^ pass told $"  # "Moves on dots are free."
_LIMITS = "not | only | ignore | alike | must"
_LONGEST_BARE_STATEMENT = 8
_COURTESY = "^ ( can | does | comma | map | yes_or_no | or | ask | is | for | colon )* $"


def refuse_leftovers(sentences: list[Sentence], terms: Terms) -> None:
    wanted = {*terms.query.wanted}
    sets_the_scene = any(each.has("asked") for each in sentences)
    for sentence in sentences:
        if terms.query.moves and not wanted <= ABOUT_A_WALK:
            raise sentence.refusal(sort=UnclearError)
        for pattern in _for(wanted, _HARMLESS_PHRASES):
            sentence.drop(pattern)
        if not sentence.has("asked") and not sentence.says("how many"):
            sentence.take("count ( every | map | cell )* ( move | unit )")  # "Count each step."
        if sets_the_scene:
            _drop_scenery(sentence, terms)
        if sentence.has("asked"):
            sets_the_scene = False  # What follows the question is more often a twist.
        if not (strays := _strays(sentence, terms)):
            _refuse_harmful_phrases(sentence, wanted, sets_the_scene)
        elif _is_a_bare_statement(sentence):
            raise sentence.refusal(strays[0].text)
    for sentence in sentences:
        for token in _strays(sentence, terms):
            raise sentence.refusal(token.text, UnclearError)


def _is_a_bare_statement(sentence: Sentence) -> bool:
    """As "The walls are not real" is. A few known words that fit no pattern are seldom a story."""
    is_short = len(sentence.text.split()) <= _LONGEST_BARE_STATEMENT
    is_partly_read = sentence.has("asked | done | told | named | placed | stepped")
    if is_short and sentence.has(_MOVES_ARE_SO):
        return True
    return is_short and sentence.has(_LIMITS) and not (is_partly_read or sentence.has("unknown"))


def _drop_scenery(sentence: Sentence, terms: Terms) -> None:
    """Of the clauses before the question, those that are not understood and can be no rule."""
    wanted = {*terms.query.wanted}
    if sentence.text.endswith("?") and not sentence.has("asked"):
        return
    for phrase in sentence.backwards(_BEFORE_THE_QUESTION if sentence.has("asked") else CLAUSE):
        clause = sentence.part(phrase)
        if _strays(clause, terms) and not may_be_a_rule(clause, wanted):
            terms.stories.append(sentence.text)
            sentence.put(phrase, *phrase.tokens(*entries(_MARKERS)))


def _refuse_harmful_phrases(sentence: Sentence, wanted: set[Sought], sets_the_scene: bool) -> None:
    for pattern in _for(wanted, _HARMFUL_PHRASES):
        sentence.refuse(pattern)
    if wanted & _ABOUT_MOVING and not sentence.has(f"{_WAS_UNDERSTOOD} | {_RESTATES_THE_USUAL}"):
        judge = sentence.doubt if sets_the_scene else sentence.refuse
        judge(_SOUNDS_LIKE_A_RULE)
    _refuse_another_question(sentence, wanted)
    for phrase in sentence.find(_SCENERY_ACTS):  # "The walls move."
        if all(each.value in _SCENERY for each in phrase.tokens("noun")):
            raise sentence.refusal(sort=UnclearError if sentence.says("flow") else RuleError)


def _for(
    wanted: set[Sought], table: tuple[tuple[frozenset[Sought] | set[Sought], str], ...]
) -> list[str]:
    return [entry for kinds, entry in table if kinds is _ANY_QUESTION or wanted & kinds]


def _strays(sentence: Sentence, terms: Terms) -> list[Token]:
    harmless = {
        tag for tags in _for({*terms.query.wanted}, _HARMLESS_TAGS) for tag in entries(tags)
    }
    spoken_of = (*terms.query.subject, *terms.legend.barred, *terms.legend.allowed)
    explained = {*terms.legend.roles, *(each.value for each in spoken_of if each.tag == "sym")}
    return [
        each
        for each in sentence.tokens
        if each.tag not in harmless and not (each.tag == "sym" and each.value in explained)
    ]


def _refuse_another_question(sentence: Sentence, wanted: set[Sought]) -> None:
    # "How many big islands?", unlike "as a single string".
    if sentence.has("asked | ask") and not sentence.has("is adjective ( listing | symbol )"):
        for phrase in sentence.find("adjective"):
            raise sentence.refusal(phrase.first().text, UnclearError)
    if Sought.TALLY in wanted and sentence.says("diag"):  # "How many 1s on the diagonal?"
        raise sentence.refusal(sort=UnclearError)
    if sentence.has("asked") and wanted.isdisjoint(ABOUT_REGIONS):
        sentence.doubt(_OTHER_ENDS)  # "To the nearest wall", "by every cell".
    was_read = sentence.has("asked | done | placed | told | stepped")
    if sentence.text.endswith("?") and not was_read and not sentence.has(_COURTESY):
        raise sentence.refusal(sort=UnclearError)
