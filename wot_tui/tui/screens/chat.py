"""The main screen: its layout, its keys, and the state that its widgets show."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import ScreenResume
from textual.geometry import Size
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import TextArea

from wot_tui.tui import intents
from wot_tui.tui.commands import COMMANDS
from wot_tui.tui.graphics import Graphics
from wot_tui.tui.room import Room
from wot_tui.tui.state import AttachedImage, Stage, Standing
from wot_tui.tui.widgets.composer import Composer
from wot_tui.tui.widgets.status import StatusBar
from wot_tui.tui.widgets.suggestions import Suggestions
from wot_tui.tui.widgets.transcript import Transcript
from wot_tui.tui.widgets.tray import Tray

# Around the transcript: its padding and scrollbar, and an empty composer with the status bar.
_FRAME = Size(3, 5)
_SECONDS_FOR_SECOND_PRESS = 3


class ChatScreen(Screen[None]):
    AUTO_FOCUS = "Composer"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(command.key, f"command('{command.name}')", priority=True)
            for command in COMMANDS.values()
            if command.key
        ),
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    stage = var(Stage.IDLE)
    standing = var(Standing())
    always = var(False)
    """Whether drafts run unasked."""
    attached: var[AttachedImage | None] = var(None)
    graphics = var(Graphics(), init=False)
    room = var(Room(Graphics(), 1, 1))
    """What a turn may fill. It does not follow the composer, or typing would redraw pictures."""

    def __init__(self, graphics: Graphics) -> None:
        super().__init__()
        self.set_reactive(ChatScreen.graphics, graphics)
        self.transcript = Transcript()
        self.status = StatusBar()
        self._suggestions = Suggestions()
        self.composer = Composer(self._suggestions)
        self._leave_until = 0.0

    def compose(self) -> ComposeResult:
        self._measure()
        yield self.transcript.data_bind(ChatScreen.room)
        yield Tray().data_bind(ChatScreen.attached, ChatScreen.room)
        yield self._suggestions
        yield self.composer.data_bind(ChatScreen.stage, ChatScreen.standing)
        yield self.status.data_bind(ChatScreen.stage, ChatScreen.standing, ChatScreen.always)

    def on_screen_resume(self, event: ScreenResume) -> None:
        """At the start every widget has only just been styled, and the first frame would wait."""
        if not self.stack_updates:
            event.refresh_styles = False

    def on_resize(self) -> None:
        self._measure()

    def watch_graphics(self) -> None:
        self._measure()

    def action_command(self, name: str) -> None:
        self.post_message(COMMANDS[name].intent())

    def action_page(self, direction: int) -> None:
        rows = self.transcript.size.height - 2
        self.transcript.scroll_relative(y=direction * rows, animate=False)

    def action_interrupt(self) -> None:
        selected = self.focused.selected_text if isinstance(self.focused, TextArea) else ""
        if selected := selected or self.get_selected_text() or "":
            self.app.copy_to_clipboard(selected)
        elif self.stage is not Stage.IDLE:
            self.post_message(intents.Cancel())
        elif self.composer.text:
            self.composer.put_away()
        elif time.monotonic() < self._leave_until:
            self.app.exit()
        else:
            self._leave_until = time.monotonic() + _SECONDS_FOR_SECOND_PRESS
            self.status.say("Press Ctrl+C again to leave.", seconds=_SECONDS_FOR_SECOND_PRESS)

    def _measure(self) -> None:
        columns, rows = self.app.size - _FRAME
        self.room = Room(self.graphics, max(columns, 1), max(rows, 1))
