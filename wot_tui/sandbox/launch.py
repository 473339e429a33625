"""Starting workers, each for one run: forked from a warm helper, or as new interpreters."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import IO, Literal

import psutil

from wot_tui import limits
from wot_tui.sandbox import scratch, wire

Style = Literal["fork", "oneshot", "unconfined"]

# What an interpreter needs to start and to find fonts. Drawing code sees none of it.
_PASSED_ON = (
    *("HOME", "XDG_DATA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME"),
    *("SYSTEMROOT", "WINDIR", "USERPROFILE", "LOCALAPPDATA"),
)
_SET = {
    "PATH": os.defpath,
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    # Freed image buffers are used again, since each fresh page costs a fault.
    "MALLOC_MMAP_THRESHOLD_": str(8 * limits.MB),
    "MALLOC_TRIM_THRESHOLD_": str(32 * limits.MB),
}
_BOOT = (
    "import json, sys; setup = json.loads(sys.argv[1]); "
    "setup['own_path'], sys.path = sys.path, setup.pop('path'); "
    "from wot_tui.sandbox.worker.main import main; main(**setup)"
)


@dataclass(frozen=True)
class Worker:
    process: psutil.Process
    jobs: IO[bytes]
    reports: IO[bytes]
    folder: Path
    wait: Callable[[], int]
    """Waits for the process to end and gives its exit status."""
    memory_map: IO[bytes] | None = None
    """Linux's list of what the process has mapped."""

    def processes(self) -> list[psutil.Process]:
        """On Windows a virtual environment's python.exe runs the real one as its child."""
        children = self.process.children() if sys.platform == "win32" else []
        return [*children, self.process]

    def kill(self) -> None:
        with contextlib.suppress(psutil.Error):
            for process in self.processes():
                process.kill()


class Launcher:
    def __init__(self, style: Style, cache_folder: Path) -> None:
        self._style = style
        self._cache_folder = cache_folder
        self._lock = threading.Lock()
        self._helper: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        self._janitor = _python("-I", "-S", scratch.__file__, tempfile.gettempdir())
        assert self._janitor.stdout
        if not (root := self._janitor.stdout.readline().rstrip(b"\r\n")):
            self.close()
            raise OSError("no temporary folder could be made")
        self._root = Path(os.fsdecode(root))

    @contextlib.contextmanager
    def worker(self, *, cold: bool = False) -> Iterator[Worker]:
        """A new worker, of which nothing remains afterwards.

        A `cold` one may come sooner, before the kinds' helpers have loaded their data.
        """
        self._root.mkdir(mode=0o700, exist_ok=True)  # The system may have cleaned it away.
        folder = Path(tempfile.mkdtemp(dir=self._root))
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(scratch.remove, folder)
            worker = self._fork(folder, cold) if self._style == "fork" else self._spawn(folder)
            self._tell_janitor(worker.process.pid)
            try:
                # Only root could open this once the worker is confined, so the worker waits.
                if sys.platform == "linux":
                    listing = Path(f"/proc/{worker.process.pid}/maps")
                    worker = replace(worker, memory_map=cleanup.enter_context(listing.open("rb")))
                wire.send_go_ahead(worker.jobs)
                yield worker
            finally:
                worker.kill()
                self._tell_janitor(-worker.process.pid)
                for step in (worker.wait, worker.jobs.close, worker.reports.close):
                    with contextlib.suppress(OSError):
                        step()

    def close(self) -> None:
        self._stop_helper()
        self._janitor.communicate()

    def interrupt(self) -> None:
        """Free any thread that waits for the helper to warm up."""
        if helper := self._helper:
            helper[0].kill()

    def _spawn(self, folder: Path) -> Worker:
        process = self._start(folder=str(folder))
        assert process.stdin
        assert process.stdout
        return Worker(
            psutil.Process(process.pid), process.stdin, process.stdout, folder, process.wait
        )

    def _fork(self, folder: Path, cold: bool) -> Worker:
        with contextlib.ExitStack() as on_failure, contextlib.ExitStack() as theirs:
            (job_in, job_out), (report_in, report_out) = os.pipe(), os.pipe()
            _widen(report_in)
            theirs.callback(os.close, job_in)
            theirs.callback(os.close, report_out)
            jobs = on_failure.enter_context(os.fdopen(job_out, "wb"))
            reports = on_failure.enter_context(os.fdopen(report_in, "rb"))
            pid = self._ask_helper({"fork": str(folder), "cold": cold}, [job_in, report_out])
            wait = cache(partial(self._ask_helper, {"reap": pid}, []))
            worker = Worker(psutil.Process(pid), jobs, reports, folder, wait)
            on_failure.pop_all()
        return worker

    def _ask_helper(self, request: dict[str, object], descriptors: list[int]) -> int:
        with self._lock:
            if self._helper is None and "fork" in request:
                ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
                with theirs:
                    self._helper = self._start(stdin=theirs.fileno()), ours
            if self._helper:
                with contextlib.suppress(OSError, ValueError):
                    socket.send_fds(self._helper[1], [json.dumps(request).encode()], descriptors)
                    return int(self._helper[1].recv(64))
            self._stop_helper()
            raise OSError("its helper process ended")

    def _stop_helper(self) -> None:
        if self._helper:
            (process, connection), self._helper = self._helper, None
            connection.close()
            process.kill()
            process.communicate()

    def _start(
        self, folder: str | None = None, stdin: int = subprocess.PIPE
    ) -> subprocess.Popen[bytes]:
        # A file in the working directory must not pass for a library.
        path = [entry for entry in sys.path if Path(entry).absolute() != Path.cwd()]
        setup = {
            "path": [*path, str(Path(__file__).parents[2])],
            "cache": str(self._cache_folder),
            "folder": folder,
            "confined": self._style != "unconfined",
        }
        return _python("-P", "-X", "utf8", "-c", _BOOT, json.dumps(setup), stdin=stdin)

    def _tell_janitor(self, signed_pid: int) -> None:
        assert self._janitor.stdin
        with contextlib.suppress(OSError):
            os.write(self._janitor.stdin.fileno(), f"{signed_pid:+}\n".encode())


def _widen(pipe: int) -> None:
    """So that a picture passes in one or two writes."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, limits.MB)


def _python(*arguments: str, stdin: int = subprocess.PIPE) -> subprocess.Popen[bytes]:
    """A new interpreter, not a fork: a fork of the app would hold its keys."""
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    environment |= _SET
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(sys.executable).anchor,
        env=environment,
        start_new_session=True,
    )
