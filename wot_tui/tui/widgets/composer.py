"""Where the user types and pastes."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Static, TextArea

from wot_tui.text.prose import is_prose
from wot_tui.tui import commands, paste

_MOST_SUGGESTIONS = 6
_LONGEST_WRAPPED = 2000
_PLACEHOLDERS = {
    "idle": "Paste or type here. / for commands",
    "busy": "Working…",
    "waiting": "Type here to ask for a change",
}


class Suggestions(Static):
    """The commands that start with what has been typed."""

    def show(self, matches: list[commands.Command], chosen: int) -> None:
        self.display = bool(matches)
        first = max(chosen - _MOST_SUGGESTIONS + 1, 0)
        lines = [
            Content.assemble(
                (
                    f"/{each.name} {each.argument}".ljust(24),
                    "bold $text-accent" if at == chosen else "",
                ),
                (each.help, "" if at == chosen else "$text-muted"),
            )
            for at, each in enumerate(matches)
        ]
        self.update(Content("\n").join(lines[first : first + _MOST_SUGGESTIONS]))


class Composer(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", priority=True),
        Binding("ctrl+j,shift+enter,alt+enter", "new_line", priority=True),
        Binding("tab", "complete", priority=True),
    ]

    class Submitted(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self) -> None:
        super().__init__(
            soft_wrap=False, highlight_cursor_line=False, placeholder=_PLACEHOLDERS["idle"]
        )
        self.indent_width = 8
        self._sent: list[str] = []
        self._recalled = 0
        """How many messages back the composer is showing."""
        self._unsent = ""
        self._suggested = 0

    def show_stage(self, stage: str) -> None:
        self.placeholder = _PLACEHOLDERS[stage]

    def submit(self) -> None:
        if matches := self._matches():
            command = matches[self._suggested]
            self._replace_all(f"/{command.name}")
            if command.argument and not command.argument.startswith("["):
                self.insert(" ")
                return
        self.post_message(self.Submitted(self.text))

    def insert_burst(self, text: str) -> None:
        """A command that a program typed, Enter and all, is still a command."""
        is_command = text.endswith("\r") and commands.parse(self.text + text[:-1])
        self.insert(paste.as_typed(text[:-1] if is_command else text))
        if is_command:
            self.post_message(self.Submitted(self.text))

    def put_away(self) -> None:
        """Empty the composer. Up brings the text back."""
        self.remember([self.text])
        self._replace_all("")

    def remember(self, messages: Iterable[str]) -> None:
        for message in messages:
            if message.strip() and self._sent[-1:] != [message]:
                self._sent.append(message)
        self._recalled = 0

    def action_submit(self) -> None:
        self.call_later(self.submit)

    def action_new_line(self) -> None:
        self.call_later(self.insert, "\n")

    def action_complete(self) -> None:
        self.call_later(self._complete)

    def _complete(self) -> None:
        if matches := self._matches():
            self._replace_all(f"/{matches[self._suggested].name} ")
        elif self.text:
            self.insert("\t")

    def action_cursor_up(self, select: bool = False) -> None:
        at_top = self.navigator.is_first_wrapped_line(self.cursor_location)
        if select or not (at_top or self._showing_recalled()) or not self._step(-1):
            super().action_cursor_up(select)

    def action_cursor_down(self, select: bool = False) -> None:
        at_bottom = self.navigator.is_last_wrapped_line(self.cursor_location)
        if select or not at_bottom or not self._step(1):
            super().action_cursor_down(select)

    def on_text_area_changed(self) -> None:
        # Art must keep its rows, but a long sentence is better wrapped.
        text = self.text
        self.soft_wrap = len(text) < _LONGEST_WRAPPED and all(
            map(is_prose, filter(None, text.split("\n")))
        )
        self._suggested = 0
        self._suggest()

    def _step(self, direction: int) -> bool:
        """Move through the suggestions if there are any, or else through earlier messages."""
        if matches := self._matches():
            self._suggested = (self._suggested + direction) % len(matches)
            self._suggest()
            return True
        back = self._recalled - direction
        if not 0 <= back <= len(self._sent):
            return False
        if not self._recalled:
            self._unsent = self.text
        self._recalled = back
        self._replace_all(paste.as_typed(self._sent[-back]) if back else self._unsent)
        return True

    def _showing_recalled(self) -> bool:
        return (
            bool(self._recalled)
            and self.text == self._sent[-self._recalled]
            and self.cursor_at_end_of_text
        )

    def _matches(self) -> list[commands.Command]:
        return [] if self._showing_recalled() else commands.completions(self.text)

    def _suggest(self) -> None:
        self.screen.query_one(Suggestions).show(self._matches(), self._suggested)

    def _replace_all(self, text: str) -> None:
        self.load_text(text)
        self.move_cursor(self.document.end)
