"""The messages that the weights are fitted on. Language models wrote and labelled them.

A line has an `author`, which is one run of a model, an `input`, its `target`, and a `frame`, which
says how the input is to be read. A twisted message has neither: ⟦ and ⟧ mark what must get it
declined. A message with an empty frame teaches only that it has no twist.
"""

import gzip
import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

_TWIST = re.compile("⟦(.*?)⟧", re.DOTALL)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s|\n")


@dataclass(frozen=True)
class Written:
    author: str
    marked: str
    target: str | None
    frame: dict[str, Any] | None

    @property
    def text(self) -> str:
        return _TWIST.sub(r"\1", self.marked)

    @property
    def twists(self) -> list[str]:
        """One that runs over several sentences comes in parts."""
        return [it for each in _TWIST.findall(self.marked) for it in _SENTENCE_END.split(each)]


def teaching_about(kind: str) -> list[Written]:
    """With the other kind's plain messages, since a matrix can look like points or bits."""
    other = messages_about("figure" if kind == "grid" else "grid")
    return messages_about(kind) + [
        replace(each, frame={"sort": "other"}) for each in other if each.frame
    ]


def messages_about(kind: str) -> list[Written]:
    lines = gzip.decompress(Path(__file__).with_name(f"{kind}.jsonl.gz").read_bytes()).splitlines()
    rows = map(json.loads, lines)
    return [Written(row["author"], row["input"], row["target"], row["frame"]) for row in rows]
