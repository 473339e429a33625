"""Copying the pages that a fork will write to while it waits, and not one by one during its job."""

import contextlib
import mmap
import os
import select
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wot_tui.sandbox.confine import kernel

Spans = list[list[int]]

_MADV_POPULATE_WRITE = 23
_PAGEMAP_ENTRY_BYTES = 8
_NOT_SHARED = np.uint64(1 << 56)
_SPANS_BETWEEN_CHECKS = 32


def written_during(rehearsal: Callable[[], object]) -> Spans:
    """The address and length of each stretch that a fork writes to as it rehearses."""
    ours, theirs = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            rehearsal()
            with os.fdopen(theirs, "wb") as report:
                report.write(np.concatenate(_own_pages()).tobytes())
        finally:
            os._exit(0)
    os.close(theirs)
    with os.fdopen(ours, "rb") as answer:
        spans: Spans = np.frombuffer(answer.read(), np.int64).reshape(-1, 2).tolist()
    os.waitpid(pid, 0)
    return spans


def copy_ahead(spans: Spans, jobs: int) -> None:
    """Stops as soon as a job can be read."""
    for at, (start, length) in enumerate(spans):
        if at % _SPANS_BETWEEN_CHECKS == 0 and select.select([jobs], [], [], 0)[0]:
            return
        with contextlib.suppress(OSError):  # Before Linux 5.14, or the stretch is not mapped here.
            kernel.call("madvise", start, length, _MADV_POPULATE_WRITE)


def _own_pages() -> list[np.ndarray]:
    found = []
    with Path("/proc/self/pagemap").open("rb", buffering=0) as pagemap:
        for line in Path("/proc/self/maps").read_bytes().splitlines():
            span, access = line.split()[:2]
            first, last = (int(each, 16) // mmap.PAGESIZE for each in span.split(b"-"))
            if access == b"rw-p":
                pagemap.seek(first * _PAGEMAP_ENTRY_BYTES)
                entries = pagemap.read((last - first) * _PAGEMAP_ENTRY_BYTES)
                own = (np.frombuffer(entries, np.uint64) & _NOT_SHARED) != 0
                edges = np.flatnonzero(np.diff(own, prepend=False, append=False)).reshape(-1, 2)
                starts, lengths = edges[:, 0] + first, edges[:, 1] - edges[:, 0]
                found.append(np.column_stack([starts, lengths]) * mmap.PAGESIZE)
    return found
