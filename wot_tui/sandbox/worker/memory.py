"""Copying a fork's memory while it waits for its job, rather than page by page during the job."""

import contextlib
import select
from pathlib import Path

from wot_tui import limits
from wot_tui.sandbox.confine import kernel

_MADV_POPULATE_WRITE = 23
# Larger regions are reserved and hardly used, such as those of BLAS.
_LARGEST_ARENA = 16 * limits.MB
_PIECE = limits.MB


def heap_regions() -> list[tuple[int, int]]:
    regions = []
    with contextlib.suppress(OSError):
        for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
            span, access, _, _, _, *name = line.split()
            start, end = (int(each, 16) for each in span.split("-"))
            if access == "rw-p" and (
                name == ["[heap]"] or (not name and end - start < _LARGEST_ARENA)
            ):
                regions.append((start, end - start))
    return regions


def take_own_copy(regions: list[tuple[int, int]], jobs: int) -> None:
    """Stops as soon as a job can be read."""
    for start, length in regions:
        for offset in range(0, length, _PIECE):
            if select.select([jobs], [], [], 0)[0]:
                return
            with contextlib.suppress(OSError):  # Before Linux 5.14, or the region has gone.
                size = min(_PIECE, length - offset)
                kernel.call("madvise", start + offset, size, _MADV_POPULATE_WRITE)
