"""Asking the terminal about itself, before Textual starts to read from it."""

import contextlib
import importlib
import os
import re
import select
import struct
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

_QUESTIONS = b"\x1b[>0q\x1b[16t\x1b[c"  # Name, cell size, and last what every terminal answers.
_NAME = re.compile(rb"\x1bP>\|([^\x1b]*)\x1b\\")
_CELL = re.compile(rb"\x1b\[6;(\d+);(\d+)t")
_ATTRIBUTES = re.compile(rb"\x1b\[\?([\d;]*)c")
_ANY_ANSWER = re.compile("|".join(each.pattern.decode() for each in (_NAME, _CELL, _ATTRIBUTES)))
_SIXEL_ATTRIBUTE = b"4"
_PATIENCE, _REMOTE_PATIENCE = 0.5, 1.5
_SECONDS_BETWEEN_POLLS = 0.005
_TMUX_FORMAT = "#{client_termtype}|#{client_termfeatures}|#{allow-passthrough}"


class Terminal(NamedTuple):
    name: str = ""
    """Such as `kitty(0.41.1)`. Inside tmux, of the terminal that tmux runs in."""
    sixel: bool = False
    cell: tuple[int, int] = (10, 20)
    tmux: bool = False
    passthrough: bool = False
    typed: str = ""
    """What the user typed while the app was starting."""


def probe(meanwhile: Callable[[], object], screen: int = 1) -> Terminal:
    """Of the terminal at the descriptor `screen`.

    `meanwhile` does useful work while the answers come, so a silent terminal costs little.
    """
    on_windows = sys.platform == "win32"
    if not os.isatty(screen) or (on_windows and not (os.isatty(0) and os.isatty(1))):
        return Terminal()
    heard = _ask_on_windows(meanwhile) if on_windows else _ask(meanwhile, screen)
    name, cell, attributes = (each.search(heard) for each in (_NAME, _CELL, _ATTRIBUTES))
    measured = None if on_windows else _cell_from_window(screen)
    size = measured or (cell and (int(cell[2]), int(cell[1])))
    terminal = Terminal(
        name=name[1].decode(errors="replace") if name else "",
        sixel=bool(attributes and _SIXEL_ATTRIBUTE in attributes[1].split(b";")[1:]),
        cell=size if size and all(size) else Terminal().cell,
        typed=without_answers(heard.decode(errors="ignore")),
    )
    return _behind_tmux(terminal) if os.environ.get("TMUX") else terminal


def without_answers(typed: str) -> str:
    return _ANY_ANSWER.sub("", typed)


def _ask(meanwhile: Callable[[], object], screen: int) -> bytes:
    """Nothing is heard by a job in the background, which would be stopped for asking."""
    with contextlib.suppress(OSError):
        if os.tcgetpgrp(screen) != os.getpgrp():
            return b""
    try:
        terminal = (
            os.dup(0) if os.isatty(0) else os.open(os.ttyname(screen), os.O_RDWR | os.O_NOCTTY)
        )
    except OSError:
        return b""
    try:
        return _converse(meanwhile, terminal, screen)
    finally:
        os.close(terminal)


def _converse(meanwhile: Callable[[], object], terminal: int, screen: int) -> bytes:
    import termios

    deadline = time.monotonic() + (_REMOTE_PATIENCE if "SSH_TTY" in os.environ else _PATIENCE)
    before = termios.tcgetattr(terminal)
    quiet = termios.tcgetattr(terminal)
    quiet[3] &= ~(termios.ECHO | termios.ICANON)
    heard = b""
    try:
        termios.tcsetattr(terminal, termios.TCSANOW, quiet)
        os.write(screen, _QUESTIONS)
        meanwhile()
        while not _ATTRIBUTES.search(heard):
            if not select.select([terminal], [], [], max(deadline - time.monotonic(), 0))[0]:
                break
            if not (more := os.read(terminal, 65536)):
                break
            heard += more
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, before)
    return heard


def _ask_on_windows(meanwhile: Callable[[], object]) -> bytes:
    """Windows Terminal reports sixel like any other, once the console passes sequences on."""
    console: Any = importlib.import_module("msvcrt")
    restore = importlib.import_module("textual.drivers.win32").enable_application_mode()
    deadline = time.monotonic() + _PATIENCE
    heard = b""
    try:
        os.write(1, _QUESTIONS)
        meanwhile()
        while not _ATTRIBUTES.search(heard):
            if console.kbhit():
                heard += console.getwch().encode(errors="replace")
            elif time.monotonic() < deadline:
                time.sleep(_SECONDS_BETWEEN_POLLS)
            else:
                break
    finally:
        restore()
    return heard


def _cell_from_window(screen: int) -> tuple[int, int] | None:
    import fcntl
    import termios

    rows, columns, width, height = struct.unpack(
        "4H", fcntl.ioctl(screen, termios.TIOCGWINSZ, bytes(8))
    )
    return (width // columns, height // rows) if all((rows, columns, width, height)) else None


def _behind_tmux(terminal: Terminal) -> Terminal:
    """tmux says that it can do sixel even where the terminal around it cannot."""
    try:
        command = ["tmux", "display", "-p", _TMUX_FORMAT]
        said = subprocess.run(command, capture_output=True, text=True, timeout=1).stdout
        name, features, passthrough = said.strip().split("|")
    except (OSError, ValueError, subprocess.TimeoutExpired):
        name = features = passthrough = ""
    sixel = terminal.sixel and "sixel" in features.split(",")
    return terminal._replace(
        name=name, sixel=sixel, tmux=True, passthrough=passthrough in ("on", "all", "1")
    )
