"""Confinement on Linux: no privileges, Landlock for files, seccomp for everything else."""

import signal
import struct
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from wot_tui.sandbox.confine import kernel, landlock, seccomp

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522
_NO_CAPABILITIES = bytes(24)


def confine(readable: Sequence[Path], writable: Path) -> str | None:
    """Apply every layer that works here, and name those that do not."""
    layers: dict[str, Callable[[], None]] = {
        "dropping privileges": _drop_privileges,
        "Landlock (Linux 5.13 or later)": partial(landlock.restrict, readable, writable),
        "seccomp": seccomp.restrict,
    }
    gaps = []
    for name, apply in layers.items():
        try:
            apply()
        except OSError as error:
            gaps.append(f"{name} is not available: {error.strerror or error}")
    return "; ".join(gaps) or None


def _drop_privileges() -> None:
    # With its capabilities, root could raise its own limits.
    kernel.call("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), _NO_CAPABILITIES)
    kernel.prctl(_PR_SET_NO_NEW_PRIVS, 1)
    kernel.prctl(_PR_SET_DUMPABLE, 0)  # A crash must not reach the system's core collector.
    kernel.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
