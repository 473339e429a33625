"""The chat as an app: it takes the terminal's input, and passes each intent on to `Actions`."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import constants, events, on
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget

from wot_tui.errors import InputError, WotError
from wot_tui.tui import paste, terminal_input
from wot_tui.tui.commands import COMMANDS
from wot_tui.tui.graphics import Graphics
from wot_tui.tui.guard import GuardedApp
from wot_tui.tui.intents import Intent
from wot_tui.tui.opening import Opening
from wot_tui.tui.screens.chat import ChatScreen

if TYPE_CHECKING:
    from wot_tui.config.settings import Settings
    from wot_tui.tui.actions import Actions


class Chat(GuardedApp[InputError]):
    """`run` returns the fault in the settings that ended it, if there was one."""

    TITLE = "wot-tui"
    CSS_PATH = "first_frame.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+z", "suspend_process", priority=True)]

    def __init__(
        self, load_settings: Callable[[], "Settings"], graphics: Graphics, opening: Opening
    ) -> None:
        if graphics.protocol == "kitty":  # A picture's id travels as an exact colour.
            constants.COLOR_SYSTEM = "truecolor"  # type: ignore[misc]
        super().__init__()
        self.main = ChatScreen(graphics)
        self._opening = opening
        self._load_settings = load_settings
        self._actions: Actions | None = None
        self._loaded = asyncio.Event()
        composer = self.main.composer
        # Through the composer's own queue, or they would overtake the keys that wait in it.
        insert = partial(composer.call_later, composer.insert_burst)
        self._bursts = paste.Bursts(insert, composer.action_submit)
        self._watching_burst = False
        if opening.theme in self.available_themes:
            self.theme = opening.theme
        terminal_input.filter_input()

    @property
    def saved_as(self) -> str | None:
        """The id by which the conversation can be resumed, if any of it was saved."""
        return self._actions.session.saved_as if self._actions else None

    def get_default_screen(self) -> ChatScreen:
        return self.main

    def on_ready(self) -> None:
        gc.enable()  # The command turns it off until the first frame.
        self.stylesheet.read(Path(__file__).with_name("chat.tcss"))
        self.refresh_css(animate=False)
        self.run_worker(self._load())

    def on_mount(self) -> None:
        if self._opening.text:
            self.main.composer.insert(paste.as_typed(self._opening.text))

    async def on_unmount(self) -> None:
        if self._actions:
            await self._actions.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            composer = self.main.composer
            if self.focused is composer and self._bursts.take(event):
                if not self._watching_burst:
                    self._release_after_pause()
                return
            if isinstance(event, events.Paste):
                event.text = paste.as_typed(event.text)
                # Nothing has the focus after kitty has asked whether to paste.
                if self.screen is self.main and self.focused in (composer, None):
                    composer.call_later(composer.take_paste, event.text)
                    return
        await super().on_event(event)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        for name, command in COMMANDS.items():
            yield SystemCommand(f"/{name}", command.help, partial(self.main.action_command, name))

    def survive(self, notice: str, culprit: Widget | None) -> None:
        if culprit:
            self.main.transcript.hide_broken(culprit)
        self.main.transcript.note(notice, "error")

    @on(Intent)
    def _start_on(self, intent: Intent) -> None:
        """In a worker, so that it can wait for a dialog while the screen goes on."""
        self.run_worker(self._perform(intent))

    async def _perform(self, intent: Intent) -> None:
        await self._loaded.wait()
        assert self._actions
        self.main.status.say("")
        await self._explaining_faults(self._actions.perform(intent))

    async def _explaining_faults(self, work: Awaitable[None]) -> None:
        try:
            await work
        except InputError as error:
            self.main.status.say(str(error), "warning")
        except WotError as error:
            self.main.transcript.note(str(error), "error")

    async def _load(self) -> None:
        def load() -> "Actions":
            from wot_tui.tui.actions import Actions

            return Actions(self.main, self._load_settings(), self._opening)

        try:
            self._actions = await asyncio.to_thread(load)
        except InputError as fault:
            self.exit(fault)
            return
        except Exception as error:  # There is no chat to go on with.
            self.crash(error)
            return
        try:
            await self._explaining_faults(self._actions.begin())
        finally:
            self._loaded.set()
        await self._explaining_faults(self._actions.warm_up())

    def _release_after_pause(self) -> None:
        last = self._bursts.last_key_time
        self._watching_burst = True

        def check() -> None:
            paused = time.monotonic() - last >= paste.BURST_SECONDS
            if paused and self._bursts.last_key_time == last:
                self._watching_burst = False
                self._bursts.release()
            else:
                self._release_after_pause()

        self.set_timer(1.5 * paste.BURST_SECONDS, check)
