"""Where the user types and pastes."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.reactive import var
from textual.widgets import TextArea

from wot_tui.tui import commands, intents, paste
from wot_tui.tui.state import Stage, Standing
from wot_tui.tui.typed_paths import names_an_image
from wot_tui.tui.widgets.suggestions import Suggestion, Suggestions, suggestions_for

_LONGEST_WRAPPED = 2000


class UndoableText(TextArea):
    """Ctrl+Z suspends the chat, so undoing takes the key that it has in a shell."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+underscore,ctrl+slash", "undo")]


class Composer(UndoableText):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", priority=True),
        Binding("ctrl+j,shift+enter,alt+enter", "new_line", priority=True),
        Binding("tab", "complete", priority=True),
    ]

    stage = var(Stage.IDLE)
    standing = var(Standing())

    def __init__(self, suggestions: Suggestions) -> None:
        super().__init__(soft_wrap=False, highlight_cursor_line=False)
        self.indent_width = 8
        self._suggestions = suggestions
        self._sent: list[str] = []
        self._recalled = 0
        """How many messages back the composer is showing."""
        self._unsent = ""

    def watch_stage(self) -> None:
        match self.stage:
            case Stage.IDLE:
                self.placeholder = "Paste or type here. / for commands"
            case Stage.BUSY:
                self.placeholder = "Working…"
            case Stage.WAITING if self.standing.is_model:
                self.placeholder = "Type here to ask for a change"
            case _:
                self.placeholder = "Nothing runs until you press Ctrl+R"

    def take_paste(self, text: str) -> None:
        """The path of an image, as a terminal pastes it for a dropped file, is attached."""
        if not commands.parse(self.text) and names_an_image(text):
            self.post_message(intents.OpenFile(text))
        else:
            # An earlier piece of this paste may have ended far to the right.
            self.scroll_to(x=0, animate=False, immediate=True)
            self.move_cursor(self.replace(text, *self.selection).end_location)

    def insert_burst(self, text: str) -> None:
        """A command that a program typed, Enter and all, is still a command."""
        if text.endswith("\r") and commands.parse(self.text + text[:-1]):
            self.insert(paste.as_typed(text[:-1]))
            self.post_message(intents.Submit(self.text))
        else:
            self.take_paste(paste.as_typed(text))

    def put_away(self) -> None:
        """Empty the composer. Up brings the text back."""
        self.remember([self.text])
        self._replace_all("")

    def remember(self, messages: Iterable[str]) -> None:
        for message in messages:
            if message.strip() and self._sent[-1:] != [message]:
                self._sent.append(message)
        self._recalled = 0

    # These go through the queue, or they would overtake the keys that wait in it.
    def action_submit(self) -> None:
        self.call_later(self._submit)

    def action_new_line(self) -> None:
        self.call_later(self.insert, "\n")

    def action_complete(self) -> None:
        self.call_later(self._complete)

    def action_cursor_up(self, select: bool = False) -> None:
        at_top = self.navigator.is_first_wrapped_line(self.cursor_location)
        if select or not (at_top or self._showing_recalled()) or not self._step(-1):
            super().action_cursor_up(select)

    def action_cursor_down(self, select: bool = False) -> None:
        at_bottom = self.navigator.is_last_wrapped_line(self.cursor_location)
        if select or not at_bottom or not self._step(1):
            super().action_cursor_down(select)

    def on_text_area_changed(self) -> None:
        from wot_tui.text.prose import is_prose  # Too slow for the first frame.

        # Art must keep its rows, but a long sentence is better wrapped.
        text = self.text
        self.soft_wrap = len(text) < _LONGEST_WRAPPED and all(
            map(is_prose, filter(None, text.split("\n")))
        )
        self._suggest()

    def _submit(self) -> None:
        if suggestion := self._suggest():
            self._replace_all(suggestion.text)
            if not suggestion.complete:
                return
        self.post_message(intents.Submit(self.text))

    def _complete(self) -> None:
        if suggestion := self._suggest():
            self._replace_all(suggestion.text)
        elif self.text:
            self.insert("\t")
        elif self.stage is Stage.IDLE:
            self.post_message(intents.PickExample())

    def _step(self, direction: int) -> bool:
        """Move through the suggestions if there are any, or else through earlier messages."""
        if self._suggest():
            self._suggestions.move(direction)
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

    def _suggest(self) -> Suggestion | None:
        """Bring the suggestions up to date, and return the one that is chosen."""
        self._suggestions.offer([] if self._showing_recalled() else suggestions_for(self.text))
        return self._suggestions.chosen

    def _replace_all(self, text: str) -> None:
        self.load_text(text)
        self.move_cursor(self.document.end)
