"""The chat's first frame against a bare Textual app, a long history against a short one, memory."""

import sys
import time
from pathlib import Path

import psutil
from PIL import Image, ImageDraw

from scripts import make_samples
from scripts.speed.timing import compare, medians, megabytes
from tests.model_server import ModelServer, Response, event, streamed
from tests.support import COMMAND, banner
from tests.terminal import Terminal
from wot_tui.drawing.result import Drawing
from wot_tui.sandbox.pictures import as_png
from wot_tui.store.database import Store
from wot_tui.turn import Round, Turn
from wot_tui.whiteboard import art_sheet

BARE = """\
from textual.app import App
from textual.widgets import TextArea
class Bare(App):
    def compose(self):
        yield TextArea("Paste ASCII art")
Bare().run()
"""
SHORT, LONG = 20, 500
WARM, ALL_BANNERS = 20, 80
SECONDS_TO_SETTLE = 0.3


def main() -> None:
    ours, bare = medians(
        lambda: _until(COMMAND, b"Paste ASCII art"),
        lambda: _until([sys.executable, "-c", BARE], b"ASCII art"),
        rounds=61,  # The gap is smaller than the spread of single starts.
    )
    compare("first frame / bare Textual app", ours, bare, "at most 1.1")
    sheet = art_sheet(banner("harbour"))
    for name, count in (("aa", SHORT), ("bb", LONG)):
        for number in range(count):
            Store().save(name, _turn(sheet, number, "LAST" if number == count - 1 else "x"))
    resuming = [[*COMMAND, "--resume", name, "--no-save"] for name in ("bb", "aa")]
    long, short = medians(*(lambda each=each: _until(each, b"LAST") for each in resuming), rounds=5)
    compare(f"resuming {LONG} turns / {SHORT}", long, short, "at most 1.5")
    long, short = medians(*(lambda each=each: _streaming(each) for each in resuming), rounds=3)
    compare(f"CPU for a streamed reply after {LONG} turns / {SHORT}", long, short, "at most 1.5")
    memory()


def memory() -> None:
    """The app's resident memory after warming up, and after many more banners."""
    words = (Path(make_samples.__file__).parent / "words.txt").read_text().split()
    used = {}
    with Terminal(COMMAND) as terminal:
        terminal.shows(b"confined")
        _send(terminal, "/always")
        terminal.shows(b"Always on")
        for count, word in enumerate(words[:ALL_BANNERS], 1):
            terminal.shown = b""
            _send(terminal, banner(word))
            terminal.shows(word.encode())  # A quick turn ends before a frame says "Working".
            time.sleep(SECONDS_TO_SETTLE)
            used[count] = megabytes(psutil.Process(terminal.process.pid))
    late, early = used[ALL_BANNERS], used[WARM]
    print(f"memory after {ALL_BANNERS} banners / {WARM}: {late:.0f} MB / {early:.0f} MB")


def _send(terminal: Terminal, text: str) -> None:
    terminal.type(b"\x1b[200~" + text.encode() + b"\x1b[201~\r")


def _turn(sheet: Image.Image, number: int, answer: str) -> Turn:
    picture = sheet.copy()
    ImageDraw.Draw(picture).text((9, 9), str(number), "red")
    rounds = [Round("art_sheet(ART).show()", drawing=Drawing((as_png(picture),)))]
    return Turn(banner(f"turn {number}"), rounds=rounds, status="answered", answer=answer)


def _until(command: list[str], text: bytes) -> float:
    started = time.perf_counter()
    with Terminal(command) as terminal:
        while text not in terminal.shown:
            assert terminal.process.poll() is None, terminal.shown
            time.sleep(0.002)
        return time.perf_counter() - started


def _streaming(command: list[str]) -> float:
    with ModelServer() as server, Terminal([*command, *server.flags]) as terminal:
        words = [event({"content": "word "}), 0.02] * 200
        server.reply(Response([*words, *streamed("\nAnswer: FIN").pieces, "\n"]))
        terminal.shows(b"confined")
        app = psutil.Process(terminal.process.pid)
        while app.cpu_percent(0.3) > 20:
            pass
        before = sum(app.cpu_times()[:2])
        _send(terminal, "Go on")
        terminal.shows(b"unchecked")
        return sum(app.cpu_times()[:2]) - before
