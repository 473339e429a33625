"""What a parent tells its child about the part of the screen that it may fill."""

from typing import NamedTuple

from wot_tui.tui.graphics import Graphics


class Room(NamedTuple):
    graphics: Graphics
    columns: int
    rows: int
