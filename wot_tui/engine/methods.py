"""The ways of answering that can be compared. Each is a setting of the one turn loop."""

from dataclasses import dataclass
from typing import Literal

from wot_tui.errors import InputError


@dataclass(frozen=True)
class Method:
    name: str
    summary: str
    rounds: int = 0
    """How many drafts may run before the assistant must answer."""
    aided: bool = False
    """Whether code may import the helpers, and the assistant may read what it prints."""
    given_picture: Literal["art", "source"] | None = None
    """The picture that is shown instead of asking for a draft."""

    @property
    def runs_code(self) -> bool:
        return self.rounds > 0 or self.given_picture == "art"


METHODS = {
    method.name: method
    for method in (
        Method("wot", "draw with helpers, look, repair or redraw", rounds=3, aided=True),
        Method("unaided", "the same loop with no helpers and no printed text", rounds=3),
        Method("paper", "the published protocol: one drawing, no repair", rounds=1),
        Method("direct", "answer at once, without drawing"),
        Method("cot", "reason step by step, without drawing"),
        Method("render", "look at the art drawn as plain text", given_picture="art"),
        Method("image", "look at the source image", given_picture="source"),
    )
}

RENDER_CODE = """\
import matplotlib.pyplot as plt

fig = plt.figure()
fig.text(0, 0, ART, family="monospace", fontsize=14, parse_math=False)
fig.savefig("art.png", bbox_inches="tight")
"""


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"There is no method {name!r}. Choose from {', '.join(METHODS)}.")
    return METHODS[name]
