"""Confinement on macOS, through nono-py."""

from collections.abc import Sequence
from pathlib import Path


def confine(readable: Sequence[Path], writable: Path) -> str | None:
    """Confine this process, or say why that failed."""
    try:
        import nono_py

        allowed = nono_py.CapabilitySet()
        for path in readable:
            allow = allowed.allow_path if path.is_dir() else allowed.allow_file
            allow(str(path), nono_py.AccessMode.READ)
        allowed.allow_path(str(writable), nono_py.AccessMode.READ_WRITE)
        allowed.block_network()
        nono_py.apply(allowed)
    except (ImportError, OSError, RuntimeError, ValueError) as error:
        return f"Seatbelt could not be applied ({error})"
    return None
