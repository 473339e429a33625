"""The clues by which a sentence shows a rule, or a question, that is not modelled."""

from wot_tui.kinds.grid.solver.gist.clues import MapWords, clues_of, tag_of
from wot_tui.text.twists import Suspect
from wot_tui.text.weighing import at_least, labelled, standings

_TOPICS = {
    "walk": "moves | dir comma? dir comma? dir",
    "regions": "region | largest",
    "route": "least | reach | path | from .* to",
    "enclosed": "enclosed",
    "count": "count",
}
_MOST_COUNTED = 6
_TOKENS_A_STEP = 3


def suspects_in(words: MapWords) -> list[Suspect]:
    """One for each sentence."""
    topics = (name for name, cue in _TOPICS.items() if any(it.has(cue) for it in words.sentences))
    topic = next(topics, "other")
    marks = {symbol for symbol, count in words.survey.counts.items() if count == 1}
    named = {it.token.value for it in words.spoken if it.token.tag == "sym"}
    found, places = [], standings(each.asks for each in words.sentences)
    for sentence, where in zip(words.sentences, places, strict=True):
        tags = list(dict.fromkeys(map(tag_of, sentence.tokens)))
        clues = [*clues_of(sentence), where, *labelled(topic, tags), *labelled(where, tags)]
        strange = sum(1 for it in sentence.tokens if it.tag == "unknown")
        clues += at_least("strange", strange, _MOST_COUNTED)
        clues += at_least("long", len(sentence.tokens) // _TOKENS_A_STEP, _MOST_COUNTED)
        if any(it.tag == "sym" and it.value in marks for it in sentence.tokens):
            clues += at_least(f"{topic} marks", len(marks & named), _MOST_COUNTED)
        if sentence.has("sym"):
            clues += at_least(f"{topic} symbols", len(named), _MOST_COUNTED)
        found.append(Suspect(sentence.text, clues, where, topic))
    return found
