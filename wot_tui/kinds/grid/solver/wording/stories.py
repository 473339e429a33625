"""Dropping what people say around a puzzle: where they found it, and who its hero is.

A rule that changes the answer has to mention something that is modelled, such as a symbol, a wall,
a move or a number. So a clause that mentions none is a story, whatever its words.
"""

import re

from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.words.fillers import LOADED_WORDS
from wot_tui.kinds.grid.solver.wording.words.vocabulary import entries

# "And" starts a new clause where a new subject or verb follows it.
_ENDS = """comma | colon | open | close
    | ( and | or ) (?= personal | story | unknown | is | does | ask )"""
_CLAUSE = f"( and | or )? ( (?! {_ENDS} ) . )+"

_IN_ANY_STORY = frozenset(
    entries(
        """unknown, personal, story, is, does, and, or, from, to, at, of, for, by, map, adjective,
        position, symbol, contain, every, if, ask, where, why, solve, whether, noun"""
    )
).union(LOADED_WORDS)
_IN_AN_OPENING = _IN_ANY_STORY.union(entries("hint, cell, final, enclosed"))
_IN_A_MEMORY = _IN_AN_OPENING.union(
    entries("num, ordinal, not, can, only, none, ignore, solvable, region, times, stay, alike")
)
_OF_TOOLS = re.compile(
    r"I (?:don't|do not) have |I (?:think my|drew|made|wrote) |My (?:solver|code|program|script) ",
    re.IGNORECASE,
)
_MODELLED = """sym | spot | corner | dir | moves | diagonal | straight | four | eight | key | move
    | unit | pass | from | count | least | largest | whether | zero_based | one_based | only"""
_TERRAIN = frozenset({"wall", "water", "land", "open"})
_HEDGES = frozenset({"might", "may", "could"})
_TELLS_OF_THE_PAST = "story | ( personal | unknown | noun ) ask"
_ABOUT_THE_ASKER = "^ (?! .* ( num | can | only | not ) ) .* personal"
_ORDERS_OR_ASKS = "^ ( and | or )? ( can | does )? ( ask | where | why | whether | solve | who )"
_ASKS = "count | least | largest | length | size | whether | solve | listing | reachable"


def drop_stories(sentences: list[Sentence], names: set[str]) -> list[str]:
    """Returns the sentences that lost a clause. `names` are the words that stand for symbols."""
    shortened, has_asked = [], False
    for sentence in sentences:
        stories, recalls = [], _is_a_memory(sentence)
        for phrase in sentence.find(_CLAUSE):
            clause = sentence.part(phrase)
            clause.asks = sentence.asks and phrase.match.end() == len(sentence.tokens)
            following = [each.tag for each in sentence.tokens[phrase.match.end() :][:2]]
            if following == ["open", "sym"]:
                continue
            if _is_story(clause, names, has_asked=has_asked, recalls=recalls):
                stories.append(phrase)
            elif clause.asks or clause.has(_ASKS):
                has_asked = True
        if any(each.tokens("unknown", "hint", "num") for each in stories):
            shortened.append(sentence.text)
        for phrase in reversed(stories):
            sentence.put(phrase)
        _drop_words_of_memories(sentence)
        sentence.drop("personal | story")
        if not sentence.has("(?! comma | colon | open | close ) ."):
            sentence.tokens, sentence.asks = [], False
    return shortened


def _is_story(clause: Sentence, names: set[str], *, has_asked: bool, recalls: bool) -> bool:
    """`recalls` is whether its sentence is about the asker's past."""
    tags = {each.tag for each in clause.tokens if each.text not in _HEDGES}
    is_strange = not tags.isdisjoint({"unknown", "hint", "story", "why", "num"})
    if _is_of_the_askers_tools(clause):
        return True
    if not (is_strange or (recalls and clause.has("^ not symbol | personal ask"))):
        return False
    if any(_is_on_the_map(clause, at, names) for at in range(len(clause.tokens))):
        return False
    reports = clause.tokens[0].text.endswith(("s", "ed")) and recalls  # "It returns 8."
    if clause.asks or (clause.has(_ORDERS_OR_ASKS) and not reports):
        # "What should I have said?", unlike "Who drew it?"
        is_idle = clause.has("personal .* story | story .* personal | ^ or ( is | does )")
        return is_idle and has_asked and tags <= _IN_A_MEMORY
    if _is_a_memory(clause) or (recalls and not has_asked):
        return tags <= _IN_A_MEMORY
    if has_asked:  # What follows the question is more often a twist.
        return "personal" in tags and "noun" not in tags and tags <= _IN_ANY_STORY
    return tags <= _IN_AN_OPENING or (tags <= _IN_A_MEMORY and clause.has(_ABOUT_THE_ASKER))


def _is_of_the_askers_tools(clause: Sentence) -> bool:
    """ "I don't have the toolbox" and "my solver prints the maze but not the distance"."""
    if not _OF_TOOLS.match(clause.text) or clause.asks or clause.text.endswith("?"):
        return False
    names_terrain = any(it.value in _TERRAIN and it.text != "walled" for it in clause.tokens)
    return not (names_terrain or clause.has(_MODELLED))


def _is_on_the_map(clause: Sentence, at: int, names: set[str]) -> bool:
    token = clause.tokens[at]
    if token.tag != "noun":
        return False
    beside = {each.tag for each in clause.tokens[max(at - 1, 0) : at + 2]}
    names_the_map = "map" in beside  # "The warehouse floor".
    return not names_the_map and (token.value in _TERRAIN or token.text in names)


def _is_a_memory(clause: Sentence) -> bool:
    deeds = (each.marked()[0] for each in clause.find("( personal | unknown ) [ . ]"))
    return clause.has(_TELLS_OF_THE_PAST) or any(map(_is_past, deeds))


def _is_past(token: Token) -> bool:
    return token.tag in ("unknown", "hint") and token.text.endswith("ed")


def _drop_words_of_memories(sentence: Sentence) -> None:
    """Both "I clicked (2, 3)" and "I ran it with four neighbours" keep what is modelled."""
    for phrase in sentence.backwards(_CLAUSE):
        clause = sentence.part(phrase)
        if _is_a_memory(clause) and not clause.has(f"noun | move | pass | can | not | {_ASKS}"):
            clause.drop("unknown | at unknown")
            sentence.put(phrase, *clause.tokens)
