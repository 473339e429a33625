"""textual-image's widgets, made to behave alike in its versions 0.12 (Python 3.11) and 0.14.

The library probes the terminal as it is imported, which breaks once Textual is reading from it.
So it is told what we found out, and only then imported.
"""

import importlib
from collections.abc import Callable
from functools import cache
from typing import Any

from PIL import Image
from rich.control import Control
from rich.segment import Segment
from rich.style import Style
from textual._context import active_app
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wot_tui.tui.graphics import Graphics
from wot_tui.tui.pictures.printing import SIXEL_COLOURS, selecting_colours


@cache
def widget_maker(graphics: Graphics) -> Callable[[Image.Image], Widget]:
    _skip_probe(graphics)
    library: Any = importlib.import_module("textual_image.widget")
    if graphics.protocol == "kitty":
        return _kitty(library, graphics.terminal.tmux)
    return _sixel(library)


def _skip_probe(graphics: Graphics) -> None:
    terminal: Any = importlib.import_module("textual_image._terminal")
    cell = terminal.CellSize(*graphics.terminal.cell)
    if hasattr(terminal, "probe_terminal"):
        terminal.probe_terminal._result = terminal.TerminalCapabilities(cell, False, False)
        return

    def unanswered(*_arguments: object, **_options: object) -> None:
        raise terminal.TerminalError

    terminal.get_cell_size._result = cell
    terminal.capture_terminal_response = unanswered


def _kitty(library: Any, in_tmux: bool) -> Callable[[Image.Image], Widget]:
    def send(*, payload: str = "", **keys: object) -> None:
        """Through Textual's writer, so that the message never lands inside a frame."""
        if keys.get("a") == "d":  # The library would delete every picture.
            keys = {"a": "d", "d": "I", "i": keys["I"], "q": 2}
        message = f"\x1b_G{','.join(f'{k}={v}' for k, v in keys.items())};{payload}\x1b\\"
        if in_tmux:
            message = "\x1bPtmux;" + message.replace("\x1b", "\x1b\x1b") + "\x1b\\"
        if driver := active_app.get()._driver:
            driver.write(message)

    protocol: Any = importlib.import_module("textual_image.renderable.tgp")
    protocol._send_tgp_message = send

    class SentOnce(library.TGPImage, Renderable=protocol.Image):  # type: ignore[misc, call-arg]
        def render(self) -> Any:
            return self._renderable or super().render()

        def on_unmount(self) -> None:
            if self._renderable:
                self._renderable.cleanup()

    return SentOnce


def _sixel(library: Any) -> Callable[[Image.Image], Widget]:
    module: Any = importlib.import_module("textual_image.widget.sixel")
    if not hasattr(module._ImageSixelImpl, "_get_clear_style"):
        _mend_sixel_rows(module._ImageSixelImpl)
        _mend_sixel_colours(module)
    options = module.SixelOptions(colors=SIXEL_COLOURS)
    return lambda image: library.SixelImage(image, sixel_options=options)


def _mend_sixel_colours(module: Any) -> None:
    encode = module.image_to_sixels
    module.image_to_sixels = lambda *given: selecting_colours(encode(*given))


def _mend_sixel_rows(painter: Any) -> None:
    """0.12 leaves its rows empty and the cursor a row too low, which shows as a black band."""
    render_lines = painter.render_lines

    def filled(widget: Widget, crop: Region) -> list[Strip]:
        if not (lines := render_lines(widget, crop)):
            return []
        blank = Segment(" " * crop.width, Style(bgcolor=widget.background_colors[1].rich_color))
        shown = widget.screen.find_widget(widget).visible_region
        back = Segment(Control.move_to(shown.right, shown.bottom - 1).segment.text, Style())
        last = Strip([blank, *list(lines[-1])[:-1], back], crop.width)
        return [Strip([blank], crop.width)] * (crop.height - 1) + [last]

    painter.render_lines = filled
