"""The temporary folders of runs.

Run as a script, this is the janitor: a small process that outlives the app, however that ends, to
stop its workers and remove their folders. So it imports nothing but the standard library.
"""

import contextlib
import os
import signal
import stat
import sys
import tempfile
import time
from pathlib import Path


def exceeds(folder: Path, most_bytes: int, most_files: int) -> bool:
    pending, size, count = [str(folder)], 0, 0
    while pending and size <= most_bytes and count <= most_files:
        try:
            for entry in list(os.scandir(pending.pop())):
                size, count = size + entry.stat(follow_symlinks=False).st_size, count + 1
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:
            return True  # A folder that cannot be measured could hide any amount.
    return size > most_bytes or count > most_files


def remove(folder: Path) -> None:
    """Unlike `shutil.rmtree`, this copes with folders that are unreadable or nested without end."""
    with contextlib.suppress(OSError):
        while entries := list(folder.iterdir()):
            for entry in entries:
                if not stat.S_ISDIR(entry.lstat().st_mode):
                    entry.unlink()
                    continue
                entry.chmod(0o700)
                for child in entry.iterdir():
                    if stat.S_ISDIR(child.lstat().st_mode):
                        child.chmod(0o700)
                    child.rename(folder / os.urandom(8).hex())
                entry.rmdir()
        folder.rmdir()


def _clean_up_after_the_app() -> None:
    """Say where scratch folders go, then follow `+pid` and `-pid` lines until the app is gone."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    root = Path(tempfile.mkdtemp(prefix="wot-tui-", dir=sys.argv[1])).resolve()
    running: set[int] = set()
    with contextlib.suppress(OSError):
        os.write(1, os.fsencode(root) + b"\n")
        for line in sys.stdin:
            (running.add if line.startswith("+") else running.discard)(abs(int(line)))
    for pid in running:
        with contextlib.suppress(OSError):
            os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    for _ in range(20):
        remove(root)
        if not root.exists():
            break
        time.sleep(0.05)


if __name__ == "__main__":
    _clean_up_after_the_app()
