"""The benchmark runner: how well it overlaps requests and cores, and how it scales."""

import json
import os
import tempfile
from pathlib import Path

from scripts.speed.timing import compare, seconds
from tests.model_server import ModelServer, draft
from tests.support import wot

JOBS, LATENCY, ITEMS = 16, 1, 320
SMALL, LARGE = 7_000, 70_000


def main() -> None:
    with ModelServer() as server, tempfile.TemporaryDirectory() as folder:

        def run(count: int, method: str) -> float:
            path = Path(folder, f"{method}-{count}.jsonl")
            rows = ({"input": f"Say {n}", "target": n % 10} for n in range(count))
            path.write_text("\n".join(map(json.dumps, rows)))
            options = "--method", method, "--jobs", JOBS, "--out", path.with_suffix(""), "--yes"
            took = seconds(lambda: wot("--bench", path, *options, *server.flags, timeout=3600))
            assert len((path.with_suffix("") / "results.jsonl").read_text().splitlines()) == count
            server.requests.clear()
            return took

        server.respond = lambda r: "Answer: 1" if r.pictures or "Give no ex" in r.text else draft()
        run(1, "wot")
        server.latency = LATENCY
        for method, calls in (("direct", 1), ("wot", 2)):
            ideal = ITEMS * calls * LATENCY / JOBS
            compare(f"{ITEMS} items by {method} / ideal", run(ITEMS, method), ideal, "at most 1.25")
        server.latency = 0
        small, large = (run(count, "direct") / count for count in (SMALL, LARGE))
        compare(f"an item of {LARGE:,} / of {SMALL:,}", large, small, "about 1")
        size = Path(folder, f"direct-{LARGE}", "report.html").stat().st_size
        print(f"its report: {size / 2**20:.1f} MB")
    _cores()


def _cores() -> None:
    def run(*options: object) -> float:
        return seconds(
            lambda: wot("--bench", "--task", "navigation,kanji", "--limit", 200, *options)
        )

    compare(f"built-in, one job / all {os.cpu_count()} cores", run("--jobs", 1), run(), "above 1")
