"""The ways of answering that can be compared. Each is a setting of the one turn loop."""

from typing import Literal, NamedTuple

from wot_tui.errors import InputError


class Appetite(NamedTuple):
    """Roughly the tokens that an item takes, from the prompts' lengths: no reasoning or redraws."""

    sent: int
    received: int
    times_message_sent: int = 1
    times_message_retyped: int = 0


class Method(NamedTuple):
    name: str
    summary: str
    appetite: Appetite
    rounds: int = 0
    """How many drafts may run before the assistant must answer."""
    aided: bool = False
    """Whether code may import the helpers, and the assistant may read what it prints."""
    kind_drafts: bool = False
    """Whether a kind that claims the message writes the first draft, which saves a call."""
    given_picture: Literal["art", "source"] | None = None
    """The picture that is shown instead of asking for a draft."""
    answer_prompts: tuple[str, ...] = ()
    """For a method that draws nothing: the system prompt, then one for each further call."""
    as_published: bool = False
    """Whether a model gets the paper's prompts, and outside a benchmark its sampling too."""
    needs_model: bool = True
    set_beside: str | None = None
    """The method in the paper whose figures a report shows beside this one's."""

    @property
    def runs_code(self) -> bool:
        return self.rounds > 0 or self.given_picture == "art"

    @property
    def needs_image(self) -> bool:
        return self.given_picture == "source"


FULL_LOOP = Method(
    "wot",
    "draw with helpers, look, repair or redraw",
    Appetite(3000, 400),
    rounds=3,
    aided=True,
    needs_model=False,
    set_beside="paper",
)
QUICK = FULL_LOOP._replace(
    name="quick",
    summary="draw what is recognised at once, and look in one short call",
    appetite=Appetite(1500, 150),
    kind_drafts=True,
)
METHODS = {
    method.name: method
    for method in (
        FULL_LOOP,
        QUICK,
        Method(
            "unaided",
            "the same loop with no helpers and no printed text",
            Appetite(2200, 600),
            rounds=3,
            set_beside="paper",
        ),
        Method(
            "paper",
            "the published protocol: one drawing, no repair",
            Appetite(900, 400, times_message_retyped=1),
            rounds=1,
            as_published=True,
        ),
        Method(
            "direct",
            "answer at once, without drawing",
            Appetite(50, 20),
            answer_prompts=("direct",),
            as_published=True,
        ),
        Method(
            "cot",
            "reason step by step, without drawing",
            Appetite(700, 600, times_message_sent=2),
            answer_prompts=("cot-reason", "cot-answer"),
            as_published=True,
        ),
        Method(
            "render",
            "look at the art drawn as plain text",
            Appetite(600, 50, times_message_sent=0),
            given_picture="art",
            as_published=True,
            needs_model=False,
        ),
        Method(
            "image",
            "look at the source image",
            Appetite(400, 50, times_message_sent=0),
            given_picture="source",
            as_published=True,
            needs_model=False,
        ),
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
