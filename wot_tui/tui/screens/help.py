"""The keys and commands."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from wot_tui.tui.commands import COMMANDS, key_label
from wot_tui.tui.screens.dialogs import Dialog

_KEYS = {
    "Enter": "Send, or ask for a change to the waiting draft",
    "Ctrl+J, Shift+Enter": "Add a line",
    "Up, Down": "Recall earlier messages",
    "PgUp, PgDn": "Scroll",
    "Ctrl+C": "Copy a selection, stop, clear, or leave",
    "Ctrl+P": "Search the commands",
}


class Help(Dialog[None]):
    KEYS = "↑↓ scroll   Esc close"

    def __init__(self) -> None:
        super().__init__("Keys and commands")

    def body(self) -> ComposeResult:
        rows = [(key, does, "") for key, does in _KEYS.items()] + [("", "", "")]
        rows += [(f"/{c.name} {c.argument}", c.help, key_label(c.key)) for c in COMMANDS.values()]
        lines = (
            Content.assemble((name.ljust(23), "bold"), does, (f"  {key}", "$text-accent"))
            for name, does, key in rows
        )
        yield VerticalScroll(Static(Content("\n").join(lines)))
