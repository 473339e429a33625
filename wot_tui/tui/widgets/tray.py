"""The image that will go with the next message."""

from textual.containers import HorizontalGroup, VerticalGroup
from textual.reactive import var

from wot_tui.tui.graphics import Graphics
from wot_tui.tui.intents import DetachImage
from wot_tui.tui.room import Room
from wot_tui.tui.state import AttachedImage
from wot_tui.tui.widgets.plain import Action, Text

_PREVIEW_COLUMNS, _PREVIEW_ROWS = 24, 4


class Tray(HorizontalGroup):
    attached: var[AttachedImage | None] = var(None, init=False)
    room = var(Room(Graphics(), 1, 1), init=False)

    async def watch_room(self) -> None:
        await self.watch_attached()

    async def watch_attached(self) -> None:
        self.display = self.attached is not None
        await self.remove_children()
        if not (image := self.attached):
            return
        from wot_tui.tui.pictures.choosing import Shown
        from wot_tui.tui.widgets.picture import InlinePicture

        preview = InlinePicture(Shown(image.png))
        caption = VerticalGroup(
            Text(image.name, "name"),
            Text("It goes with your next message.", "quiet"),
            Action("Remove", DetachImage, key="Esc"),
        )
        await self.mount(preview, caption)
        preview.room = self.room._replace(columns=_PREVIEW_COLUMNS, rows=_PREVIEW_ROWS)
