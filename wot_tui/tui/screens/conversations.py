"""The picker of saved conversations."""

import asyncio
import textwrap
from collections.abc import Callable
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from wot_tui.errors import StoreError
from wot_tui.store.database import Store
from wot_tui.tui.screens.dialogs import Ask, Choice, Choose, choose


class Conversations(Choose):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "rename"),
        Binding("ctrl+d", "delete", priority=True),
    ]
    KEYS = "Enter open   F2 rename   Ctrl+D delete   Esc close"

    def __init__(self, store: Store) -> None:
        super().__init__("Conversations", [])
        self._store = store
        self.deleted: set[str] = set()

    async def matching(self, text: str) -> list[Choice]:
        try:
            found = await asyncio.to_thread(self._store.find, text)
        except StoreError as error:
            return [Choice("", line) for line in textwrap.wrap(str(error), 70)]
        choices = [
            Choice(each.id, each.title, before=f"{each.updated.astimezone():%d %b %H:%M}  ")
            for each in found
        ]
        return choices or [Choice("", "Nothing matches." if text else "Nothing is saved yet.")]

    @work
    async def action_rename(self) -> None:
        if (chosen := self.highlighted) and chosen.value:
            title = await self.app.push_screen_wait(Ask("Rename", value=chosen.label))
            if title is not None:
                await self._change(self._store.rename, chosen.value, title)

    @work
    async def action_delete(self) -> None:
        if (chosen := self.highlighted) and chosen.value:
            choices = [Choice("keep", "Keep it"), Choice("delete", "Delete it for good")]
            if await choose(self.app, "Delete?", choices, note=chosen.label) == "delete":
                await self._change(self._store.delete, chosen.value)
                self.deleted.add(chosen.value)

    async def _change(self, change: Callable[..., None], *arguments: str) -> None:
        try:
            await asyncio.to_thread(change, *arguments)
        except StoreError as error:
            self.notify(str(error), severity="error", markup=False)
        await self.refill()
