"""Timing things against each other."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import psutil

SCRIPT = """\
import matplotlib.pyplot as plt

fig, ax = plt.subplots(figsize=(4, 4))
ax.plot([0, 1, 1, 2], [0, 0, 1, 1], "o-")
ax.text(2, 1, "end")
ax.axis("off")
fig.savefig("picture.png")
plt.close(fig)
"""
WITH_AXES = SCRIPT.replace('ax.axis("off")\n', "")


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def medians(*measures: Callable[[], float], rounds: int) -> list[float]:
    """The measures take turns, so that a busy moment hits them all. The first round warms up."""
    table = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*table[1:], strict=True)]


def cold_script(folder: str, script: str = SCRIPT) -> float:
    return seconds(lambda: subprocess.run([sys.executable, "-c", script], cwd=folder, check=True))


def compare(what: str, ours: float, theirs: float, goal: str) -> None:
    ratio = f"{ours * 1000:.1f} ms / {theirs * 1000:.1f} ms = {ours / theirs:.2f}"
    print(f"{what}: {ratio} (goal: {goal})", flush=True)


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 2**20
