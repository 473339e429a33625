"""The steps of reading, in their order."""

import re
from dataclasses import replace

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.wording import (
    asking,
    chatter,
    naming,
    places,
    stories,
    unknown_words,
)
from wot_tui.kinds.grid.solver.wording.leftovers import refuse_leftovers
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, UnclearError
from wot_tui.kinds.grid.solver.wording.statements import (
    coordinates,
    enclosure,
    forms,
    gaps,
    legend,
    lengths,
    moves,
    neighbours,
    numbering,
    passability,
)
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_A_ROUTE, ABOUT_REGIONS, Query, Terms
from wot_tui.kinds.grid.solver.wording.words.tokens import sentences_in

NEXT_MESSAGE = "\f"
"""Stands between a message and its follow-ups. Nobody can type it: tidying removes it."""
LONGEST_WORDING = 30_000

# In a maze of lines, "lines", "|" and "--" are all words for its walls.
_LINES = re.compile(
    r"""\blines?\b|(?<!\S)['"`]?(?:[|+─│]+|-{2,}|-(?=['"`]| and | are ))['"`]?(?![^\s,.])""", re.I
)
_LONGEST_SENTENCE = 300
_BITS = frozenset("01")


def read_terms(text: str, survey: GridSurvey) -> Terms:
    """Raises `UnclearError` unless every word is accounted for."""
    if len(text) > LONGEST_WORDING:
        raise UnclearError(f"I read at most {LONGEST_WORDING:,} characters beside a map.")
    terms = Terms()
    for message in text.split(NEXT_MESSAGE):
        earlier, terms.query = terms.query, Query()
        _read_message(sentences_about(message, survey), terms, survey, earlier)
    return terms


def sentences_about(text: str, survey: GridSurvey) -> list[Sentence]:
    symbols = frozenset(survey.counts)
    return sentences_in(lines_as_walls(text, survey), _BITS if symbols <= _BITS else symbols)


def lines_as_walls(text: str, survey: GridSurvey) -> str:
    return _LINES.sub("walls", text) if survey.fenced else text


def _read_message(
    sentences: list[Sentence], terms: Terms, survey: GridSurvey, earlier: Query
) -> None:
    moves.drop_particle(sentences)
    has_moves = any(map(moves.lists_moves, sentences))
    for sentence in sentences:
        _refuse_if_too_long(sentence)
        chatter.refuse_rule_words(sentence, has_moves)
    names = naming.learn_names(sentences, terms.legend, survey)
    terms.stories += stories.drop_stories(sentences, names)
    for sentence in sentences:
        chatter.drop_loaded_words(sentence)
    names = naming.learn_names(sentences, terms.legend, survey)
    naming.learn_units(sentences)
    naming.learn_groups(sentences, names)
    for sentence in sentences:
        unknown_words.guess_nouns(sentence, survey)
        terms.passed_over += unknown_words.pass_over(sentence)
        sentence.asks = asking.is_request(sentence)
        _read_statements(sentence, terms, survey, has_moves)
    asking.read_questions(sentences, terms.query)
    for sentence in sentences:
        places.read_places(sentence, terms, survey)
    if any(sentence.has("same") for sentence in sentences):
        terms.by_symbol = True
    terms.query = _carried_over(earlier, terms.query)
    refuse_leftovers(sentences, terms)


def _refuse_if_too_long(sentence: Sentence) -> None:
    """The limit keeps the patterns quick. A list of moves may be longer."""
    in_moves = sum(len(each.tokens()) for each in sentence.find("dir comma?"))
    if len(sentence.tokens) - in_moves > _LONGEST_SENTENCE:
        raise sentence.refusal()


def _read_statements(sentence: Sentence, terms: Terms, survey: GridSurvey, has_moves: bool) -> None:
    """The order matters: "top left" is a corner before "left" can be a move, for one."""
    enclosure.keep_by_before_a_fence(sentence)
    coordinates.read_coordinates(sentence, terms, survey)
    numbering.read_numbering(sentence, terms, survey)
    moves.read_directions(sentence, terms)
    gaps.read_gaps(sentence)
    moves.read_moves(sentence, terms)
    forms.read_forms(sentence, terms.query)
    lengths.read_what_counts(sentence, terms.query)
    legend.read_legend(sentence, terms.legend)
    sentence.drop("[ region | corner_word ] spot")  # "The corner (0, 0)".
    neighbours.read_neighbours(sentence, terms)
    enclosure.read_cut_off(sentence, terms.legend)
    if has_moves:
        moves.read_blocked_moves(sentence, terms)
    passability.read_passability(sentence, terms.legend)
    enclosure.read_truisms(sentence)
    if sentence.take("every symbol is+ ( unknown | region | noun | of )+"):
        terms.by_symbol = True  # "Each letter is a crop."


def _carried_over(earlier: Query, query: Query) -> Query:
    """A follow-up keeps what it does not say: "And with diagonals?", "How far is it?"."""
    if not query.wanted:
        new_cues = {each.cue for each in query.places}
        kept = [each for each in earlier.places if each.cue and each.cue not in new_cues]
        return replace(
            earlier,
            moves=earlier.moves + query.moves,
            places=[*kept, *query.places] if query.places else earlier.places,
            subject=query.subject or earlier.subject,
        )
    wanted = {*query.wanted, *earlier.wanted}
    if wanted <= ABOUT_A_ROUTE:
        return replace(query, places=query.places or earlier.places)
    if wanted <= ABOUT_REGIONS and not (query.subject or query.region_role):
        return replace(query, subject=earlier.subject, region_role=earlier.region_role)
    return query
