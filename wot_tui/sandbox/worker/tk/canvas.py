"""A Tk canvas that only records its items."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from wot_tui.sandbox.worker.tk.widgets import Widget

_OUTLINED = {"fill": "", "outline": "black", "width": 1}
_DEFAULTS: dict[str, dict[str, Any]] = {
    "line": {"fill": "black", "width": 1},
    "polygon": {"fill": "black", "outline": "", "width": 1},
    "text": {"fill": "black", "text": "", "anchor": "center", "font": ("Arial", 10)},
    "rectangle": _OUTLINED,
    "oval": _OUTLINED,
    "arc": _OUTLINED | {"start": 0, "extent": 90, "style": "pieslice"},
    "image": {},
}
_LETTER_WIDTH = 0.75
# Pillow reads only this header. The pixels come from the canvas.
_POSTSCRIPT = "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 800 800\n%%EndComments\n%%EOF\n"


@dataclass
class Item:
    kind: str
    coords: list[float]
    options: dict[str, Any]

    @property
    def visible(self) -> bool:
        if self.kind == "text":
            return bool(str(self.options["text"]).strip())
        # Turtle hides a shape by moving all its corners to the origin.
        hidden = self.kind == "polygon" and not any(self.coords)
        return not hidden and bool(self.options.get("fill") or self.options.get("outline"))

    @property
    def font_size(self) -> float:
        font = self.options["font"]
        parts = [
            str(part).lstrip("-") for part in (font.split() if isinstance(font, str) else font)
        ]
        return next((float(part) for part in parts if part.replace(".", "", 1).isdigit()), 10)


def _creator(kind: str) -> Callable[..., int]:
    def create(self: "Canvas", *coords: Any, **options: Any) -> int:
        number = next(self.numbers)
        self.items[number] = Item(kind, list(_flat(coords)), _DEFAULTS[kind] | options)
        return number

    return create


class Canvas(Widget):
    all: ClassVar[list["Canvas"]] = []

    def __init__(self, master: object = None, **options: Any) -> None:
        super().__init__(master, **options)
        self.items: dict[int, Item] = {}
        self.numbers = itertools.count(1)
        Canvas.all.append(self)

    create_line = _creator("line")
    create_polygon = _creator("polygon")
    create_text = _creator("text")
    create_rectangle = _creator("rectangle")
    create_oval = _creator("oval")
    create_arc = _creator("arc")
    create_image = _creator("image")

    def find_withtag(self, tag: int | str) -> list[int]:
        if isinstance(tag, int):
            return [tag] if tag in self.items else []
        return [number for number, item in self.items.items() if tag in _tags(item)]

    def find_all(self) -> list[int]:
        return list(self.items)

    def type(self, number: int) -> str | None:
        return self.items[number].kind if number in self.items else None

    def coords(self, tag: int | str, *coords: Any) -> list[float]:
        for number in self.find_withtag(tag):
            if coords:
                self.items[number].coords = list(_flat(coords))
            return self.items[number].coords
        return []

    def move(self, tag: int | str, right: float, down: float) -> None:
        for number in self.find_withtag(tag):
            shifted = zip(self.items[number].coords, itertools.cycle((right, down)))
            self.items[number].coords = [value + shift for value, shift in shifted]

    def itemconfigure(self, tag: int | str, **options: Any) -> None:
        for number in self.find_withtag(tag):
            self.items[number].options |= options

    itemconfig = itemconfigure

    def tag_raise(self, tag: int | str) -> None:
        for number in self.find_withtag(tag):
            self.items[number] = self.items.pop(number)

    def tag_lower(self, tag: int | str) -> None:
        self.items = {number: self.items[number] for number in self.find_withtag(tag)} | self.items

    def delete(self, *tags: int | str) -> None:
        for tag in tags:
            for number in self.find_withtag(tag):
                del self.items[number]

    def bbox(self, tag: int | str) -> tuple[float, float, float, float]:
        items = [self.items[number] for number in self.find_withtag(tag)]
        xs = [x for item in items for x in item.coords[::2]] or [0]
        ys = [y for item in items for y in item.coords[1::2]] or [0]
        for item in items:
            if item.kind == "text":
                width = _LETTER_WIDTH * item.font_size * len(str(item.options["text"]))
                reach = {"sw": 1, "se": 0}.get(item.options["anchor"], 0.5)
                xs.append(item.coords[0] + reach * width)
        return min(xs), min(ys), max(xs), max(ys)

    def postscript(self, file: str | None = None, **_options: object) -> str:
        if file:
            Path(file).write_text(_POSTSCRIPT)
        return _POSTSCRIPT


def _tags(item: Item) -> list[str]:
    tags = item.options.get("tags", item.options.get("tag", ()))
    return ["all", *(tags.split() if isinstance(tags, str) else tags)]


def _flat(values: Any) -> Iterator[float]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from _flat(value)
        else:
            yield float(value)
