"""Showing the pictures of `--ask` and `--draw` on stderr, if that is a terminal."""

import sys
from collections.abc import Sequence

from wot_tui.cli import output
from wot_tui.config.looks import Images

_ROWS_FOR_THE_ANSWER = 7
_FEWEST_ROWS, _MOST_ROWS = 8, 30


def show_pictures(pictures: Sequence[bytes], view: str | None, choice: Images) -> None:
    if not (pictures and sys.stderr.isatty()):
        return
    # Here, since a call from a script should not wait for these.
    from wot_tui.tui.graphics import detect_graphics
    from wot_tui.tui.pictures.choosing import to_show
    from wot_tui.tui.pictures.printing import print_picture
    from wot_tui.tui.room import Room

    console = output.console(stderr=True)
    if console.is_dumb_terminal:
        return
    graphics = detect_graphics(choice, screen=sys.stderr.fileno())
    if graphics.protocol == "kitty" and graphics.terminal.tmux:  # tmux would not scroll it.
        graphics = graphics._replace(protocol="blocks")
    if graphics.protocol == "blocks" and console.no_color:
        return
    rows = min(max(console.height - _ROWS_FOR_THE_ANSWER, _FEWEST_ROWS), _MOST_ROWS)
    for shown in to_show(pictures, view):
        print_picture(console, Room(graphics, console.width - 1, rows), shown)
