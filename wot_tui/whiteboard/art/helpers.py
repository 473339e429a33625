"""What drawing code calls."""

from PIL import Image

from wot_tui.whiteboard.art import views
from wot_tui.whiteboard.art.grid import parse
from wot_tui.whiteboard.art.sheet import sheet


def art_view(art: str, view: str) -> Image.Image:
    """One view of the art, dark on white."""
    return views.draw(parse(art), view)


def art_sheet(art: str, *names: str) -> Image.Image:
    """The named views on one sheet, or else those that suit this art."""
    grid = parse(art)
    return sheet({name: views.draw(grid, name) for name in names or views.USEFUL[grid.kind]})
