"""Finding what each clause asks for, and what it asks it about."""

from itertools import pairwise

from wot_tui.kinds.grid.solver.wording import questions
from wot_tui.kinds.grid.solver.wording.parts import (
    A_FEW_WORDS,
    CLAUSE_ENDS,
    THING,
    THING_TAGS,
    THINGS,
)
from wot_tui.kinds.grid.solver.wording.sentence import Phrase, Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_REGIONS, Query, Sought
from wot_tui.kinds.grid.solver.wording.words.lexicon import stem

_OPENS_REQUEST = """( ^ | comma | colon | and | done | is to )
    ( ask | count | where | whether | solve | listing | least | largest )"""
_NEW_CLAUSE = """( and | comma | if_so )
    (?= ask | count | size | largest | least | length | where | perimeter | if_so )"""
_NARROWS_A_COUNT = "touch | region | sym | noun | enclosed | path | reach | from | to"
_FROM_THE_EDGE = "flood | ^ noun ( pass | move )? ( at | from ) every? ( sym at )? edge"
_CHANGES = frozenset(map(stem, ("change", "flip", "fill")))
_JOINED = ("connect", "link", "join", "same")
_WRITTEN_ROUTES = ("letters", "compass", "arrows", "cells")


def is_request(sentence: Sentence) -> bool:
    return sentence.asks or sentence.has(_OPENS_REQUEST)


def read_questions(sentences: list[Sentence], query: Query) -> None:
    """Plain statements are searched only if the requests want nothing."""
    _spell_out_what_changes(sentences)
    _spell_out_what_is_counted(sentences)
    requests = [each for each in sentences if is_request(each)]
    others = [each for each in sentences if not is_request(each)]
    wanted = [it for each in requests for it in _read_sentence(each, query)]
    wanted = wanted or [it for each in others for it in _read_sentence(each, query)]
    if {*wanted} <= {Sought.WAY} and not query.moves and _asks_if_it_can_be_done(sentences):
        wanted = [Sought.WAY]
    if wanted == [Sought.ROUTE] and any(each.says("yes or no", "yes/no") for each in sentences):
        wanted = [Sought.WAY]
    if wanted == [Sought.UNREACHABLE] and any(each.take(_FROM_THE_EDGE) for each in sentences):
        wanted = [Sought.ENCLOSED_CELLS]
    if wanted == [Sought.ENCLOSED_CELLS] and _has_a_way_in(sentences):
        wanted = [Sought.UNREACHABLE]  # Cut off from the gap that something comes in by.
    query.wanted = list(dict.fromkeys(wanted))
    if Sought.WAY in wanted and {Sought.MOVES, Sought.ROUTE} & {*wanted}:
        query.wanted.remove(Sought.WAY)  # A length or a route says whether there is a way.
    if wanted == [Sought.ROUTE, Sought.MOVES] and any(each.says("just tell") for each in requests):
        query.wanted = [Sought.MOVES]  # "Solve it, and just tell me the number."
    if ABOUT_REGIONS.intersection(wanted):
        for sentence in sentences:
            _read_definition(sentence, query)


def _has_a_way_in(sentences: list[Sentence]) -> bool:
    has_a_gap = any(each.has("gap") for each in sentences)
    return has_a_gap and not any(each.says("outside") for each in sentences)


def _spell_out_what_changes(sentences: list[Sentence]) -> None:
    """After "0s that are enclosed get filled", to ask how many change is to ask how many are."""
    told = [it for each in sentences for it in each.find(f"[ {THING} ] ( is | if )* enclosed")]
    if len(told) != 1:
        return
    for sentence in sentences:
        for phrase in sentence.backwards("count sym? cell? ( hint | noun | region ) $"):
            if stem(phrase.tokens()[-1].text) in _CHANGES:
                sentence.put(phrase, Token("count"), *told[0].marked(), Token("enclosed"))
                for each in sentences:
                    _drop_changes(each)


def _spell_out_what_is_counted(sentences: list[Sentence]) -> None:
    """In "T marks a tree. How many are there?", one thing has been named that can be meant."""
    named = [it for each in sentences for it in each.tokens if it.tag in ("told", "named")]
    if len(named) != 1 or any(each.has("region | done | touch") for each in sentences):
        return
    for sentence in sentences:
        for phrase in sentence.backwards("^ [ count ] is $"):
            sentence.put(phrase, phrase.first(), *named)


def _drop_changes(sentence: Sentence) -> None:
    sentence.drop("enclosed hint [ to sym ] $")  # "Gets flipped to X."
    sentence.drop("^ enclosed region colon")  # A title.
    sentence.tokens = [it for it in sentence.tokens if stem(it.text) not in _CHANGES]


def _asks_if_it_can_be_done(sentences: list[Sentence]) -> bool:
    """As in "In at the top gap, out at the bottom one. Is it possible?"."""
    has_ends = any(each.has("gap | from .* to | corner to corner") for each in sentences)
    has_conditions = any(each.has("unit | every | nearest") for each in sentences)
    if has_conditions or not has_ends:
        return False
    return any(each.take("^ is? whether ( yes_or_no | done )? $", "asked") for each in sentences)


def _read_sentence(sentence: Sentence, query: Query) -> list[Sought]:
    if sentence.text.lower().startswith("is the ") and sentence.text.endswith("?"):
        sentence.refuse("^ is path (?! .* ( whether | noun | yes_or_no ) )")  # "Is the way easy?"
    sentence.drop(f"listing .* comma [ not length ] {CLAUSE_ENDS}")  # "Not just the length".
    sentence.drop("count [ noun+ cell? comma is ] sym")  # "The treasure spots, marked $".
    sentence.drop("count [ of num ] cell (?= enclosed | is | can )")  # "Of the 36 cells".
    for phrase in sentence.backwards(f"^ region of {THINGS} comma count $"):  # "..., count them."
        sentence.put(phrase, Token("count"), *phrase.tokens()[:-2])
    sentence.drop("^ [ can ] ( ask | listing | solve | count )")  # "Could you give me".
    for phrase in sentence.backwards("^ ask [ move ] ( comma | unit )* ( to | from | reach )"):
        if phrase.first("move").text in ("moves", "steps"):  # "Which moves lead from".
            sentence.put(phrase, Token("listing"), Token("move"))
    sentence.drop("enclosed [ from ( at | to )? ( edge | side ) ( of? map )? ]")
    sentence.drop(f"count {A_FEW_WORDS} [ ( does | can ) count ] {CLAUSE_ENDS}")  # "Do you count".
    sentence.take("^ least [ move ] from .* count move", "path")  # "The shortest walk from".
    for phrase in sentence.backwards(f"( {THING} | touch ) [ size ]"):
        if phrase.first("size").text == "area":  # "The largest open area" is a region.
            sentence.put(phrase, Token("region", "area"))
    _spell_out_short_forms(sentence)
    cuts = [0, *(each.match.end() for each in sentence.find(_NEW_CLAUSE)), len(sentence.tokens)]
    clauses = [Sentence(sentence.text, sentence.tokens[a:b]) for a, b in pairwise(cuts)]
    wanted = [_read_clause(each, query) for each in clauses]
    sentence.tokens = [token for clause in clauses for token in clause.tokens]
    return [each for each in wanted if each]


def _spell_out_short_forms(sentence: Sentence) -> None:
    sentence.drop("count .* [ comma reachable yes_or_no ] $")  # "Reachable or not".
    for phrase in sentence.backwards("region [ sym is at ] $"):  # "The room S is in".
        sentence.put(phrase, Token("contain"), phrase.first("sym"))
    if sentence.says(" get the "):  # "Can the mouse get the cheese?"
        for phrase in sentence.backwards("^ can noun [ noun ] $"):
            sentence.put(phrase, Token("reach"), *phrase.marked())
    if sentence.text.lower().startswith("total ") and sentence.has(f"^ {THINGS} $"):
        sentence.tokens.insert(0, Token("count"))


def _read_clause(clause: Sentence, query: Query) -> Sought | None:
    # Cells that are connected need not be next to each other.
    if any(each.tag == "touch" and each.text.startswith(_JOINED) for each in clause.tokens):
        clause.tokens.append(Token("joined"))
    for wording in questions.AFTER_MOVES if query.moves else questions.OF_THE_MAP:
        if clause.has(wording.given) and (phrase := next(clause.find(wording.pattern), None)):
            clause.put(phrase, Token("asked"))
            return _read_details(wording.wanted, phrase, clause, query)
    return None


def _read_details(wanted: Sought, asked: Phrase, clause: Sentence, query: Query) -> Sought:
    if wanted in ABOUT_REGIONS:
        _note_subject(asked, query)
        _read_what_regions_are_of(clause, query, wanted)
    elif wanted in (Sought.TALLY, Sought.WHERE):
        _note_subject(asked, query)
        clause.take(f"map ( of | contain ) {THINGS}")
        for phrase in clause.drop("not ( count | include )? sym ( ( and | or ) sym )* close? $"):
            query.left_out += [each.value for each in phrase.tokens("sym")]
        for phrase in clause.find(f"( asked | done ) {A_FEW_WORDS} [ {_NARROWS_A_COUNT} ]"):
            raise clause.refusal(phrase.marked()[0].text)  # "How many walls touch S?"
    elif wanted in (Sought.REACHABLE, Sought.UNREACHABLE):
        _note_subject(asked, query)
    elif wanted is Sought.WAY and query.route_style and _is_bare_route(asked, clause):
        return Sought.ROUTE  # "Route from S to E, as letters."
    elif wanted is Sought.MOVES:
        are_walked = clause.has(f"asked {questions.GLUE} ( must | noun | sym )* move")
        if asked.tokens("cell") and not are_walked:
            query.counts_cells = True
        if _is_to_be_written(asked, clause, query):
            return Sought.ROUTE
    return wanted


def _is_bare_route(asked: Phrase, clause: Sentence) -> bool:
    is_bare = bool(asked.tokens("path")) and not clause.says("any ", "is there")
    return is_bare and clause.has("asked ( from | to )")


def _is_to_be_written(asked: Phrase, clause: Sentence, query: Query) -> bool:
    """Whether "the shortest path" comes with a word on how to write it. If not, it is a number."""
    if asked.tokens("count", "length", "move"):
        return False
    return query.route_style in _WRITTEN_ROUTES or clause.has("is ( move | position | cell )")


def _note_subject(phrase: Phrase, query: Query) -> None:
    query.subject += phrase.tokens(*THING_TAGS, "told")
    roles = [each.value for each in phrase.tokens("region")]
    query.region_role = query.region_role or next(filter(None, roles), "")


def _read_what_regions_are_of(clause: Sentence, query: Query, wanted: Sought) -> None:
    # "Do the walls split the floor into".
    clause.drop(f"(?<= asked ) [ does {THINGS} parted ] {THING}")
    made_of = "( open | of | is | does )* ( touch | done )* ( cell is? )?"
    for phrase in clause.take(f"(?<= asked ) {made_of} {THINGS} (?! enclosed | parted )"):
        _note_subject(phrase, query)
    for phrase in clause.drop(f"(?<= asked ) ( is | does ) [ {THINGS} ] parted"):
        _note_subject(phrase, query)
    clause.drop(f"parted [ {THINGS} ]")  # "Divided by walls".
    if wanted is Sought.REGIONS and clause.has("asked ( is | does | contain )* ( cell | unit )"):
        raise clause.refusal()  # "How many islands are one cell?"
    clause.drop(f"(?<= asked ) ( is | does )* [ {THINGS} ] (?= enclosed )")
    if wanted is not Sought.AREA:  # "How many islands contain a T?"
        clause.refuse(f"( asked | done ) ( is | does )* ( touch to? | contain ) {THING}")


def _read_definition(sentence: Sentence, query: Query) -> None:
    """Such as "An island is a group of 1s", which says what regions are made of."""
    for phrase in sentence.take(
        f"region ( is region )? ( is | of | open | touch | done )* ( cell is? )? {THINGS}"
    ):
        if {"land", "water"} <= {each.value for each in phrase.tokens("region", "noun")}:
            raise sentence.refusal()  # "Lakes count as land."
        _note_subject(phrase, query)
    if not query.subject:  # "1s that touch".
        for phrase in sentence.take(
            f"^ cell? {THINGS} (?= ( only | is | can )* ( touch | done ) )"
        ):
            _note_subject(phrase, query)
    if not query.subject:  # "Of the open areas, which is the largest?"
        for phrase in sentence.take(f"^ of {THINGS} region"):
            _note_subject(phrase, query)
    # "A lone star is a constellation too."
    sentence.drop(f"( ^ | and ) adjective ( {THING} | cell | done )? is region {CLAUSE_ENDS}")
    if not sentence.has("asked"):
        _read_enclosure(sentence, query)


def _read_enclosure(sentence: Sentence, query: Query) -> None:
    """Any island is "surrounded by water", but a lake that "does not touch the edge" is special."""
    for phrase in sentence.find("( region | done ) is* [ enclosed ]"):
        is_a_truism = query.region_role == "land" and phrase.first("enclosed").text
        if is_a_truism:
            sentence.put(phrase, Token("done"))
        elif query.wanted == [Sought.REGIONS]:
            query.wanted = [Sought.ENCLOSED_REGIONS]
