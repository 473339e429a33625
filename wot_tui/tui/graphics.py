"""Choosing how pictures are shown in this terminal."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from wot_tui.config.looks import Images
from wot_tui.tui.probe import Terminal, probe

Protocol = Literal["kitty", "sixel", "blocks"]

_FIRST_KITTY_WITH_PLACEHOLDERS = (0, 28)
_BETTER_TERMINAL = "For true pixels use kitty 0.28+, Ghostty, WezTerm, foot or xterm -ti vt340."


class Graphics(NamedTuple):
    protocol: Protocol = "blocks"
    reason: str = ""
    remedy: str = ""
    terminal: Terminal = Terminal()


def detect_graphics(
    choice: Images, meanwhile: Callable[[], object] = lambda: None, screen: int = 1
) -> Graphics:
    terminal = probe(meanwhile, screen)
    if choice != "auto":
        return Graphics(choice, "chosen by --images or the config", terminal=terminal)
    return best_graphics(terminal)


def best_graphics(terminal: Terminal) -> Graphics:
    return Graphics(*choose(terminal, os.environ), terminal=terminal)


def choose(terminal: Terminal, environment: Mapping[str, str]) -> tuple[Protocol, str, str]:
    """The protocol, the reason for it, and how to get a better one."""
    kitty = re.match(r"kitty\((\d+)\.(\d+)", terminal.name)
    if kitty and (int(kitty[1]), int(kitty[2])) < _FIRST_KITTY_WITH_PLACEHOLDERS:
        return (
            "blocks",
            "this kitty cannot place pictures in text",
            "Upgrade to kitty 0.28 or later.",
        )
    if kitty or terminal.name.startswith("ghostty"):
        if "NO_COLOR" in environment:
            return "blocks", "kitty finds a picture by its colour, and NO_COLOR is set", "Unset it."
        if terminal.tmux and not terminal.passthrough:
            return "blocks", "tmux holds pictures back", "Run: tmux set -g allow-passthrough on"
        return "kitty", f"true pixels in {terminal.name}", ""
    if terminal.sixel:
        return "sixel", "true pixels", ""
    if terminal.tmux:
        remedy = "Use tmux 3.4 or later in a terminal with sixel, or leave tmux."
        return "blocks", "no picture protocol gets through this tmux", remedy
    return "blocks", "the terminal reports no picture protocol", _BETTER_TERMINAL
