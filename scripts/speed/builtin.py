"""A built-in turn against one cold Matplotlib script, and the memory of the whole chat."""

import tempfile
import time

import psutil

import wot_tui
from scripts.speed.timing import cold_script, compare, medians, megabytes, seconds
from tests.support import COMMAND, banner
from tests.terminal import Terminal

WORDS = ("harbour", "lantern", "meadow", "pebble", "thistle")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for font in ("standard", "doh"):
            art = banner("harbour", font)
            turn, cold = medians(
                lambda art=art: seconds(lambda: wot_tui.solve(art, approve=bool)),
                lambda: cold_script(folder),
                rounds=7,
            )
            compare(f"turn in {font} / cold script", turn, cold, "under 1")
    with Terminal(COMMAND) as terminal:
        terminal.shows(b"confined")
        terminal.type(b"/always\r")
        terminal.shows(b"Always on")
        app, peak = psutil.Process(terminal.process.pid), 0.0
        for word in WORDS:
            terminal.type(f"\x1b[200~{banner(word)}\x1b[201~\r".encode())
            terminal.shows(word.encode())
            time.sleep(0.3)
            peak = max(peak, sum(map(megabytes, [app, *app.children(recursive=True)])))
        print(f"the chat and its sandbox, resident: {peak:.0f} MB (goal: under 600)")
