"""The two lines under the composer: the keys or a notice, and the state of things."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from wot_tui.tui.widgets.plain import Action, plain

_KEYS = {
    "idle": {
        "Enter": "send",
        "Ctrl+J": "new line",
        "Ctrl+O": "picture",
        "F1": "help",
        "Ctrl+Q": "quit",
    },
    "busy": {"Esc": "stop", "PgUp": "scroll"},
    "waiting": {"Ctrl+R": "run", "Ctrl+E": "edit", "Ctrl+G": "$EDITOR", "Esc": "reject"},
}
_CONFINEMENT = {
    None: ("checking the sandbox…", "$text-muted"),
    True: ("confined", "$text-success"),
    False: ("unconfined", "bold $text-error"),
}


class StatusBar(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._stage = "idle"
        self._hint = Static(self._keys(), id="hint")
        self._state = Static("starting…", id="state")
        self._always = Action("Always on", "always", "off", key="✕")
        self._usage = Static(id="usage")
        self._always.display = False

    def compose(self) -> ComposeResult:
        yield self._hint
        yield Horizontal(self._state, self._always, self._usage)

    def say(self, text: str, tone: str = "") -> None:
        """A notice, in place of the keys until the next action."""
        self._hint.set_classes(tone)
        self._hint.update(plain(text) if text else self._keys())

    def show(
        self, facts: list[str], usage: str, confined: bool | None, always: bool, stage: str
    ) -> None:
        named = plain(" · ".join(filter(None, facts)))
        self._state.update(Content.assemble(_CONFINEMENT[confined], " · ", named), layout=False)
        self._always.display = always
        self._usage.update(usage)
        if stage != self._stage:
            self._stage = stage
            self.say("")

    def _keys(self) -> Content:
        keys = _KEYS[self._stage].items()
        return Content("   ").join(
            Content.assemble((key, "bold"), f" {does}") for key, does in keys
        )
