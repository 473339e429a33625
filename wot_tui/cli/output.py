"""What the modes share when they print. Results go to stdout, and everything else to stderr."""

import signal
import sys
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from wot_tui.text.safe import visible

if TYPE_CHECKING:
    from rich.console import Console

DONE, FAILED, BAD_INPUT, NOT_APPROVED = range(4)
INTERRUPTED = 130

EMPTY_RESULTS: dict[str, dict[str, Any]] = {
    "--ask": {
        "status": "failed",
        "answer": None,
        "basis": None,
        "reason": None,
        "conversational": False,
        "dissent": None,
        "view": None,
        "explanation": "",
        "model": "",
        "rounds": [],
        "usage": {},
    },
    "--draw": {"pictures": [], "output": "", "confined": False},
    "--bench": {"scores": []},
    "--report": {"scores": []},
}
"""So that `--json` has the same fields when a mode cannot even start."""


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(text: str, style: str = "", end: str = "\n") -> None:
    console(stderr=True).print(visible(text), style=style, end=end, soft_wrap=True)


def print_json(value: object) -> None:
    import json  # Only now: the chat's first frame would wait for it.

    print(json.dumps(value, indent=2))


def confirm(question: str) -> bool | None:
    """Ask on the terminal, even if input is piped. None if there is no terminal."""
    if not (sys.stdin and sys.stdin.isatty()) and not sys.stderr.isatty():
        return None
    # An event loop's handler would leave Ctrl+C waiting behind this read.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with _open_terminal() as terminal:
            _discard_type_ahead(terminal.fileno())
            say(f"{question} [y/N] ", "bold", end="")
            return terminal.readline().strip().lower() in (b"y", b"yes")
    except OSError:
        return None
    finally:
        signal.signal(signal.SIGINT, handler)


def _open_terminal() -> IO[bytes]:
    if sys.stdin and sys.stdin.isatty():
        return open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
    return Path("CONIN$" if sys.platform == "win32" else "/dev/tty").open("rb", buffering=0)


def _discard_type_ahead(descriptor: int) -> None:
    """What was typed before the question was seen is no answer to it."""
    if sys.platform != "win32":
        import termios

        termios.tcflush(descriptor, termios.TCIFLUSH)
