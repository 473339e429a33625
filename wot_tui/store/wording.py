"""The captions of a turn, which are the same in the chat, in `--ask` and in an export."""

from wot_tui.turn import Round, Turn

_ENDINGS = {
    "answered": "Answer",
    "rejected": "Draft rejected: nothing more was run",
    "failed": "Failed",
    "stopped": "Stopped",
    "running": "Unfinished",
}
_BASES = {
    "proved": "Answer, proved",
    "computed": "Answer, computed",
    "read": "Answer, recognised",
    "model": "Answer, from the model",
}
_BASES_IN_WORDS = {
    "proved": "It matches your input exactly.",
    "computed": "Worked out from your input.",
    "read": "Recognised; it could be wrong.",
    "model": "The model's word, unchecked.",
}
_REASONS = {"doubtful": "No answer: doubtful. It may be", "out_of_range": "No answer: out of range"}


def answer_label(turn: Turn) -> str:
    label = ending_label(turn)
    return f"{label}, given without drawing" if turn.direct and not turn.conversational else label


def ending_label(turn: Turn) -> str:
    if turn.reason:
        return _REASONS[turn.reason]
    if turn.conversational:
        return "Reply"
    return _BASES[turn.basis] if turn.basis else _ENDINGS[turn.status]


def basis_in_words(turn: Turn) -> str:
    return _BASES_IN_WORDS[turn.basis] if turn.basis and not turn.conversational else ""


def headline(turn: Turn) -> str:
    return "" if turn.conversational else turn.answer or ", ".join(turn.candidates)


def body(turn: Turn) -> str:
    """What stands under the headline, or alone if there is none."""
    if turn.conversational and turn.answer:
        return turn.answer
    return turn.error or turn.explanation


def disagreement(turn: Turn) -> str:
    if not (other := turn.dissent):
        return ""
    who = "The model disagrees" if other.basis == "model" else f"The {other.basis} answer differs"
    return f"{who}: {other.answer}\n{other.explanation}".strip()


def runners_up(turn: Turn) -> str:
    if turn.answer is None or not turn.candidates:
        return ""
    return f"Less likely: {', '.join(turn.candidates)}"


def round_label(number: int, round_: Round) -> str:
    fate = "not run" if round_.drawing is None else "failed" if round_.drawing.error else "ran"
    return f"Draft {number} · {'edited · ' if round_.edited else ''}{fate}"


def footnote(turn: Turn) -> str:
    return " · ".join(filter(None, (turn.model, turn.method, str(turn.usage))))
