"""Running the interpreter's own Turtle over the stand-in Tk, and capturing its canvases."""

import importlib
from typing import Any

from PIL import EpsImagePlugin, Image, ImageGrab

from wot_tui.sandbox.worker.drawing import pyplot
from wot_tui.sandbox.worker.drawing.gallery import gallery
from wot_tui.sandbox.worker.patching import assign, ignore, instead_of
from wot_tui.sandbox.worker.tk import widgets
from wot_tui.sandbox.worker.tk.canvas import Canvas, Item
from wot_tui.sandbox.worker.tk.painting import paint

_turtles: list[Any] = []


def install() -> bool:
    """Whether this Python has Turtle: some systems package it with Tk."""
    widgets.provide_tkinter(Canvas=Canvas)
    # Scripts get at a canvas's pixels through PostScript or a screenshot.
    assign(EpsImagePlugin, Ghostscript=lambda *_args, **_options: _latest_picture().im)
    assign(ImageGrab, grab=lambda *_args, **_options: _latest_picture())
    try:
        turtle = importlib.import_module("turtle")
    except ImportError:
        return False
    # Animation is off whatever the script asks, except while a turtle's own shape is drawn.
    tracing = property(lambda screen: int(screen.flushing), ignore)
    assign(turtle.TurtleScreen, _tracing=tracing, flushing=False)

    @instead_of(turtle.RawTurtle, "__init__")
    def _remember(original: Any, pen: Any, *arguments: Any, **options: Any) -> None:
        original(pen, *arguments, **options)
        _turtles.append(pen)

    return True


def collect(_names: dict[str, Any]) -> None:
    for canvas in Canvas.all:
        gallery.add(_picture(canvas))


def visible_items(canvas: Canvas) -> list[Item]:
    """What is on the canvas, bottom first. A turtle that has drawn nothing does not count."""
    pens = [pen for pen in _turtles if getattr(pen.screen.cv, "_canvas", pen.screen.cv) is canvas]
    for pen in pens:
        if pen in pen.screen.turtles():
            _flush(pen)
    shown = {number: item for number, item in canvas.items.items() if item.visible}
    cursors = [pen.turtle._item for pen in pens]
    return list(shown.values()) if any(number not in cursors for number in shown) else []


def _flush(pen: Any) -> None:
    """Draw what a turtle holds back while animation is off."""
    if len(pen.currentLine) > 1:
        pen.screen._drawline(pen.currentLineItem, pen.currentLine, pen._pencolor, pen._pensize)
    pen.screen.flushing = True
    pen._drawturtle()
    pen.screen.flushing = False


def _picture(canvas: Canvas) -> Image.Image:
    items = visible_items(canvas)
    if not items:
        return Image.new("RGB", (1, 1), "white")
    return pyplot.render(paint(items, canvas.cget("bg")))


def _latest_picture() -> Image.Image:
    if not Canvas.all:
        raise OSError("There is no screen and no Ghostscript here. Show the picture instead.")
    return _picture(Canvas.all[-1])
