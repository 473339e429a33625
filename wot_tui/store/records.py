"""A turn as plain data, for the store, the JSON export and `--ask --json`."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from wot_tui.sandbox.results import Drawing
from wot_tui.turn import Round, Turn, Usage

Record = dict[str, Any]


def to_record(turn: Turn, refer_to: Callable[[bytes], str]) -> Record:
    """`refer_to` gives the text that stands for a picture."""
    return {
        "status": turn.status,
        "answer": turn.answer,
        "explanation": turn.explanation,
        "candidates": list(turn.candidates),
        "direct": turn.direct,
        "error": turn.error,
        "failure": turn.failure,
        "model": turn.model,
        "method": turn.method,
        "message": turn.message,
        "images": [refer_to(png) for png in turn.images],
        "rounds": [_round_record(each, refer_to) for each in turn.rounds],
        "usage": asdict(turn.usage),
        "seconds": round(turn.seconds, 3),
    }


def from_record(turn_id: str, record: Record, picture: Callable[[str], bytes]) -> Turn:
    return Turn(
        id=turn_id,
        # Still running in the store means that the app was killed.
        status="stopped" if record["status"] == "running" else record["status"],
        answer=record["answer"],
        explanation=record["explanation"],
        candidates=tuple(record["candidates"]),
        error=record["error"],
        failure=record["failure"],
        model=record["model"],
        method=record["method"],
        message=record["message"],
        images=tuple(map(picture, record["images"])),
        rounds=[_round(each, picture) for each in record["rounds"]],
        usage=Usage(**record["usage"]),
        seconds=record["seconds"],
    )


def _round_record(round_: Round, refer_to: Callable[[bytes], str]) -> Record:
    drawing = round_.drawing or Drawing()
    return {
        "code": round_.code,
        "remark": round_.remark,
        "edited": round_.edited,
        "change": round_.change,
        "ran": round_.drawing is not None,
        "pictures": [refer_to(png) for png in drawing.pictures],
        "output": drawing.output,
        "error": drawing.error,
        "notes": list(drawing.notes),
        "blank": drawing.blank,
    }


def _round(record: Record, picture: Callable[[str], bytes]) -> Round:
    drawing = Drawing(
        pictures=tuple(map(picture, record["pictures"])),
        output=record["output"],
        error=record["error"],
        notes=tuple(record["notes"]),
        blank=record["blank"],
    )
    return Round(
        code=record["code"],
        remark=record["remark"],
        edited=record["edited"],
        change=record["change"],
        drawing=drawing if record["ran"] else None,
    )
