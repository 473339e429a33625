"""The captions of a turn, which are the same in the chat, in `--ask` and in an export."""

from wot_tui.turn import Round, Turn

_ENDINGS = {
    "answered": "Answer",
    "unsure": "Unsure",
    "rejected": "Draft rejected: nothing more was run",
    "failed": "Failed",
    "stopped": "Stopped",
    "running": "Unfinished",
}


def answer_label(turn: Turn) -> str:
    if turn.direct:
        return "Answer, given without drawing"
    if turn.status == "unsure" and turn.candidates:
        return "Unsure; it may be"
    return _ENDINGS[turn.status]


def round_label(number: int, round_: Round) -> str:
    fate = "not run" if round_.drawing is None else "failed" if round_.drawing.error else "ran"
    return f"Draft {number} · {'edited · ' if round_.edited else ''}{fate}"


def footnote(turn: Turn) -> str:
    return " · ".join(filter(None, (turn.model, turn.method, str(turn.usage))))
