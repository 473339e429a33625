"""The benchmark runner: how well it overlaps requests and cores, and how it scales."""

import json
import os
import tempfile
from pathlib import Path

import psutil

from scripts.speed.timing import compare, seconds
from tests.model_server import ModelServer, draft
from tests.support import wot

JOBS, LATENCY, ITEMS = 16, 1, 320
SMALL, LARGE = 7_000, 70_000


def main() -> None:
    with ModelServer() as server:
        _timed(server, 1, "wot")
        server.latency = LATENCY
        for method, calls in (("direct", 1), ("wot", 2)):
            took, _ = _timed(server, ITEMS, method)
            compare(
                f"{ITEMS} items by {method} / ideal",
                took,
                ITEMS * calls * LATENCY / JOBS,
                "at most 1.25",
            )
    _cores()


def scale() -> None:
    with ModelServer() as server:
        (small, _), (large, size) = (_timed(server, count, "direct") for count in (SMALL, LARGE))
    compare(f"an item of {LARGE:,} / of {SMALL:,}", large / LARGE, small / SMALL, "about 1")
    print(f"its report: {size / 2**20:.1f} MB")


def _timed(server: ModelServer, count: int, method: str) -> tuple[float, int]:
    """The seconds that the whole command takes, and the size of its report."""
    server.respond = lambda r: "Answer: 1" if r.pictures or "Give no ex" in r.text else draft()
    with tempfile.TemporaryDirectory() as folder:
        path, out = Path(folder, "samples.jsonl"), Path(folder, "run")
        rows = ({"input": f"Say {n}", "target": n % 10} for n in range(count))
        path.write_text("\n".join(map(json.dumps, rows)))
        options = "--method", method, "--jobs", JOBS, "--out", out, "--yes"
        took = seconds(lambda: wot("--bench", path, *options, *server.flags, timeout=3600))
        assert len((out / "results.jsonl").read_text().splitlines()) == count
        server.requests.clear()
        return took, (out / "report.html").stat().st_size


def _cores() -> None:
    psutil.cpu_percent()
    wot("--bench", "--limit", 200)
    print(f"a built-in run kept {os.cpu_count()} cores {psutil.cpu_percent():.0f}% busy")
