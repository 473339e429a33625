"""A picture, and beside or under it the answer that rests on it. Both fit the screen at once."""

from textual import on
from textual.app import ComposeResult
from textual.widget import Widget

from wot_tui.tui.intents import ViewPicture
from wot_tui.tui.pictures.choosing import Shown
from wot_tui.tui.room import Room
from wot_tui.tui.widgets.ending import Ending
from wot_tui.tui.widgets.picture import InlinePicture

_GAP = 1
_NARROWEST_ANSWER = 32
_LOWEST_ANSWER = 5
_WIDE_WINDOW = 110
# In a small window the picture takes nearly every row. In a taller one, the question shows too.
_ROWS_FOR_THE_DRAFT = 2
_ROWS_FOR_THE_QUESTION = 10
_AMPLE_ROWS = 17


class Easel(Widget):
    def __init__(self, shown: Shown, room: Room) -> None:
        super().__init__()
        self._picture = InlinePicture(shown)
        self._room = room
        self._ending: Ending | None = None

    def compose(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        self._arrange()

    def replace_picture(self, shown: Shown) -> None:
        self._picture.load(shown)
        self._arrange()

    def conclude(self, ending: Ending) -> None:
        self._ending = ending
        self._arrange()

    def fit(self, room: Room) -> None:
        self._room = room
        self._arrange()

    def redraw(self) -> None:
        self._picture.mutate_reactive(InlinePicture.room)

    @on(InlinePicture.Clicked)
    def _view(self, clicked: InlinePicture.Clicked) -> None:
        self.post_message(ViewPicture(png=clicked.png))

    def _arrange(self) -> None:
        """The answer's place is kept from the start, so the picture does not jump when it comes."""
        if not self._picture.is_mounted:
            return
        room, size_in = self._room, self._picture.size_in
        rows = max(room.rows - _ROWS_FOR_THE_QUESTION, _AMPLE_ROWS)
        rows = min(rows, room.rows - _ROWS_FOR_THE_DRAFT)
        to_the_left = _part_of(room, room.columns - _GAP - _NARROWEST_ANSWER, rows)
        on_top = _part_of(room, room.columns, min(rows, room.rows - _LOWEST_ANSWER))
        beside = (
            room.columns >= _WIDE_WINDOW or size_in(to_the_left).height >= size_in(on_top).height
        )
        self.set_class(beside, "beside")
        self._picture.room = to_the_left if beside else on_top
        if not self._ending:
            return
        rows_left = rows if beside else room.rows - size_in(on_top).height
        self._ending.limit = max(rows_left, _LOWEST_ANSWER)
        if not self._ending.parent:
            self.mount(self._ending)


def _part_of(room: Room, columns: int, rows: int) -> Room:
    return room._replace(columns=max(columns, 1), rows=max(rows, 1))
