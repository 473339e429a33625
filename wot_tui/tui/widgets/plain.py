"""Widgets for outside text, which is never read as markup and never reaches the terminal raw."""

from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widgets import Static

from wot_tui.text.safe import visible


def plain(text: str) -> Content:
    return Content(visible(text).expandtabs())


class Text(Static):
    def __init__(self, text: str, classes: str = "") -> None:
        super().__init__(plain(text), classes=classes, markup=False)


class Action(Static):
    """A button that takes no focus, so that no stray Enter or space can press it."""

    ALLOW_SELECT = False

    class Chosen(Message):
        def __init__(self, command: str, arguments: tuple[object, ...]) -> None:
            super().__init__()
            self.command = command
            self.arguments = arguments

    def __init__(self, label: str, command: str, *arguments: object, key: str = "") -> None:
        shown = Content.assemble(label, (f" {key}" if key else "", "dim"))
        super().__init__(shown, classes=command)
        self._choice = command, arguments

    def on_click(self, click: Click) -> None:
        click.stop()
        self.post_message(self.Chosen(*self._choice))
