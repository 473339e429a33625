"""A warm, confined draw against a new interpreter and against the same script in-process."""

import asyncio
import contextlib
import tempfile

import psutil

from scripts.speed.timing import SCRIPT, cold_script, compare, medians, megabytes, seconds
from wot_tui.sandbox.pool import Sandbox

BATCH = 10
RUNS = 2000


def main() -> None:
    with Sandbox() as sandbox, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):

        def warm() -> None:
            assert asyncio.run(sandbox.run(SCRIPT)).pictures

        # Back to back, so that replacing a used worker is paid for too.
        confined, floor, cold = medians(
            lambda: seconds(lambda: [warm() for _ in range(BATCH)]) / BATCH,
            lambda: seconds(lambda: [exec(SCRIPT, {}) for _ in range(BATCH)]) / BATCH,
            lambda: cold_script(folder),
            rounds=9,
        )
        compare("new interpreter / confined", cold, confined, "at least 10")
        compare("confined / in-process", confined, floor, "at most 1.7")
        helper = psutil.Process(
            int(asyncio.run(sandbox.run("import os; print(os.getppid())")).output)
        )
        for run in range(1, RUNS + 1):
            warm()
            if run in (RUNS // 20, RUNS):
                held = [
                    f"{megabytes(p):.0f} MB, {p.num_fds()} fds" for p in (helper, psutil.Process())
                ]
                print(f"after {run} runs: helper {held[0]}; this process {held[1]}")
