"""Windows that do nothing, and a main loop that runs its timers without waiting."""

import heapq
import itertools
import re
import time
from collections.abc import Callable
from typing import Any, Self

from wot_tui.sandbox.worker.patching import ignore, provide_module
from wot_tui.sandbox.worker.tk.colours import colour_named

# An animation that never ends is left after this much.
_MOST_TIMERS = 5000
_MOST_LOOP_SECONDS = 5
_SCREEN = 1920, 1080
_CONSTANTS = "round sunken raised flat horizontal vertical both x y left right top bottom center"
_MORE_CONSTANTS = "n s e w ne nw se sw all first last arc chord pieslice butt end normal hidden"
_PLAIN_WIDGETS = "Tk Toplevel Frame Scrollbar Label Button PhotoImage"


class TclError(Exception):
    pass


class _Timers:
    def __init__(self) -> None:
        self.waiting: list[tuple[float, int, Callable[..., object], tuple[object, ...]]] = []
        self._now = 0.0
        self._order = itertools.count()

    def add(self, delay: float, action: Callable[..., object], *arguments: object) -> None:
        heapq.heappush(self.waiting, (self._now + delay, next(self._order), action, arguments))

    def run(self, *_arguments: object) -> None:
        deadline = time.monotonic() + _MOST_LOOP_SECONDS
        for _ in range(_MOST_TIMERS):
            if not self.waiting or time.monotonic() > deadline:
                break
            self._now, _, action, arguments = heapq.heappop(self.waiting)
            action(*arguments)
        self.waiting.clear()


timers = _Timers()


class Widget:
    """Keeps its options, and ignores every request about layout, focus and events."""

    def __init__(self, master: object = None, *_arguments: object, **options: Any) -> None:
        self.options: dict[str, Any] = {"width": 400, "height": 300, "bg": "white"}
        self.master = master
        Widget.config(self, **options)

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("_"):
            raise AttributeError(name)
        return ignore

    def __getitem__(self, option: str) -> Any:
        return self.cget(option)

    @property
    def tk(self) -> Self:
        return self

    def config(self, **options: Any) -> None:
        options["bg"] = options.pop("background", options.get("bg"))
        self.options |= {name: value for name, value in options.items() if value is not None}

    configure = config

    def cget(self, option: str) -> Any:
        return self.options[option]

    def after(self, ms: float, func: Callable[..., object] | None = None, *rest: object) -> None:
        if func:
            timers.add(ms, func, *rest)

    def after_idle(self, func: Callable[..., object], *arguments: object) -> None:
        timers.add(0, func, *arguments)

    def mainloop(self, _depth: int = 0) -> None:
        timers.run()

    def destroy(self) -> None:
        timers.waiting.clear()

    quit = destroy

    def winfo_toplevel(self) -> Self:
        return self

    def geometry(self, wanted: str = "") -> None:
        if size := re.match(r"(\d+)x(\d+)", wanted):
            self.options["window"] = int(size[1]), int(size[2])

    def winfo_width(self) -> int:
        return self._size()[0]

    def winfo_height(self) -> int:
        return self._size()[1]

    def _size(self) -> tuple[int, int]:
        window = self.master if isinstance(self.master, Widget) else self
        width, height = window.options.get("window", (self["width"], self["height"]))
        return int(width), int(height)

    def winfo_screenwidth(self) -> int:
        return _SCREEN[0]

    def winfo_screenheight(self) -> int:
        return _SCREEN[1]

    def winfo_x(self) -> int:
        return 0

    winfo_y = winfo_rootx = winfo_rooty = winfo_x

    def winfo_rgb(self, colour: str) -> tuple[int, ...]:
        try:
            return tuple(round(level * 0xFFFF) for level in colour_named(colour))
        except ValueError as error:
            raise TclError(error) from None


def provide_tkinter(**members: object) -> None:
    members |= {word.upper(): word for word in f"{_CONSTANTS} {_MORE_CONSTANTS}".split()}
    members |= {name: type(name, (Widget,), {}) for name in _PLAIN_WIDGETS.split()}
    provide_module("tkinter", TclError=TclError, mainloop=timers.run, **members)
    provide_module("tkinter.simpledialog", askstring=ignore, askfloat=ignore, askinteger=ignore)
