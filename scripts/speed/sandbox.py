"""A warm, confined draw against a new interpreter and against the same script in-process."""

import asyncio
import contextlib
import tempfile

import psutil

from scripts.speed.timing import (
    SCRIPT,
    WITH_AXES,
    cold_script,
    compare,
    medians,
    megabytes,
    seconds,
)
from wot_tui.sandbox.pool import Sandbox

BATCH = 10
RUNS = 2000


def main() -> None:
    with Sandbox() as sandbox, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        _against_others(sandbox, folder, "a small script", SCRIPT)
        _against_others(sandbox, folder, "the same with axes", WITH_AXES)
        parent = asyncio.run(sandbox.run("import os; print(os.getppid())")).output
        processes = {"helper": psutil.Process(int(parent)), "app": psutil.Process()}
        for run in range(1, RUNS + 1):
            _draw(sandbox, SCRIPT)
            if run in (RUNS // 20, RUNS):
                for name, each in processes.items():
                    print(
                        f"after {run} runs, {name}: {megabytes(each):.0f} MB, {each.num_fds()} fds"
                    )


def _against_others(sandbox: Sandbox, folder: str, name: str, script: str) -> None:
    # Back to back, so that replacing a used worker is paid for too.
    confined, floor, cold = medians(
        lambda: seconds(lambda: [_draw(sandbox, script) for _ in range(BATCH)]) / BATCH,
        lambda: seconds(lambda: [exec(script, {}) for _ in range(BATCH)]) / BATCH,
        lambda: cold_script(folder, script),
        rounds=9,
    )
    compare(f"{name}: new interpreter / confined", cold, confined, "at least 10")
    compare(f"{name}: confined / in-process", confined, floor, "at most 1.7")


def _draw(sandbox: Sandbox, script: str) -> None:
    assert asyncio.run(sandbox.run(script)).pictures
