"""Letting a kind draft for a model, and setting the kind's own answer beside the model's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wot_tui.assistants.solving import kinds_draft, kinds_reading
from wot_tui.assistants.thread import Thread
from wot_tui.drawing.result import Drawing
from wot_tui.kinds.choosing import chosen
from wot_tui.kinds.claims import Claimant
from wot_tui.kinds.protocol import Evidence
from wot_tui.replies import Answer, Dissent, Draft, Unsure
from wot_tui.text.message import Message
from wot_tui.text.options import ANY_LABEL, Option
from wot_tui.text.values import means, same_value
from wot_tui.turn import Turn
from wot_tui.vision import tables

_EXACT = ("proved", "computed")
_LOWER_CASE_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
# Art may be signed or labelled. With more words than this, it may be code or a table.
_MOST_WORDS_IN_ART = 3
_LABELLED = re.compile(rf"(?:option )?[(\[]?{ANY_LABEL}(?:[)\].:].*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Shortcut:
    claimant: Claimant
    draft: Draft

    def exact_answer(self, turn: Turn, drawing: Drawing) -> Answer | None:
        reading = kinds_reading(self.claimant, turn, drawing)
        return reading if isinstance(reading, Answer) and reading.basis in _EXACT else None


def shortcut_for(turn: Turn, history: Sequence[Turn], thread: Thread) -> Shortcut | None:
    """None where it is better left to the model whether to draw, and what."""
    claimants = thread.claimants(turn, history)
    if len(claimants) != 1 or _needs_seeing_as_it_is(turn.parsed, claimants[0].claim.evidence):
        return None
    draft = kinds_draft(claimants[0], turn)
    if isinstance(draft, Unsure):
        return None
    earlier = thread.puzzle_after(history)
    if earlier and thread.carries_on(turn, history) and kinds_draft(earlier, turn) == draft:
        return None  # A follow-up such as "Why?" has nothing new to draw.
    return Shortcut(claimants[0], draft)


def _needs_seeing_as_it_is(message: Message, evidence: Evidence) -> bool:
    """The model is shown the drawing in place of the message's blocks, which may lose too much."""
    if message.images:
        return evidence < Evidence.PARSES
    words = {word for word in _LOWER_CASE_WORD.findall(message.art) if tables.is_word(word.lower())}
    return evidence == Evidence.RESEMBLES and len(words) > _MOST_WORDS_IN_ART


def reconciled(said: Answer | Unsure, exact: Answer, turn: Turn) -> Answer:
    """The answer that stands, given the model's and the kind's. Neither is ever hidden."""
    if isinstance(said, Unsure):
        guesses = f" ({', '.join(said.candidates)})" if said.candidates else ""
        return _with_remark(exact, f"The model was unsure{guesses}. {said.explanation}")
    if said.conversational:
        return _with_remark(exact, f"The model said: {said.text}")
    explanation = said.explanation or exact.explanation
    if said.text.casefold() == exact.text.casefold():
        return replace(exact, explanation=explanation)
    if _agree(said.text, exact, turn.parsed.question.options):
        return replace(said, basis=exact.basis, explanation=explanation)
    # A calculation is only as good as the reading of the message, which a redraw disputes.
    disputed = exact.basis == "computed" and len(turn.drawings) > 1
    stands, other = (said, exact) if disputed else (exact, said)
    return replace(stands, dissent=Dissent(other.text, other.basis, other.explanation))


def _with_remark(answer: Answer, remark: str) -> Answer:
    return replace(answer, explanation=f"{answer.explanation}\n{remark}".strip())


def _agree(said: str, exact: Answer, options: Sequence[Option]) -> bool:
    if options:
        return _option_named(said, options) == exact.text
    wordings = (exact.text, *exact.same_as)
    if exact.basis == "proved":  # Every character counts: 007 is not 7.
        return said.casefold().split() in [each.casefold().split() for each in wordings]
    return any(same_value(said, each) or means(said, each) for each in wordings)


def _option_named(said: str, options: Sequence[Option]) -> str | None:
    """The text of the option that is meant by its label, its text, or both."""
    by_text = chosen(Answer(said, basis="model"), options)
    if isinstance(by_text, Answer):
        return by_text.text
    by_label = {option.label.casefold(): option.text for option in options}
    match = _LABELLED.fullmatch(said)
    return by_label.get(match["label"].casefold()) if match else None
