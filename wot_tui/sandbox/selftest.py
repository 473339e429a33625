"""Finding out, by trying, whether code is confined on this machine."""

import contextlib
import socket
import tempfile
from collections.abc import Iterator
from pathlib import Path

from wot_tui import limits
from wot_tui.sandbox import wire
from wot_tui.sandbox.launch import Launcher, Worker
from wot_tui.sandbox.status import SandboxStatus
from wot_tui.sandbox.supervision import Supervision

_REACH = "from wot_tui.sandbox.worker.trial import print_leaks\nprint_leaks(*{canaries!r})\n"
_DRAW = "from PIL import Image\nImage.linear_gradient('L').show()\n"


def self_test(launcher: Launcher) -> SandboxStatus:
    """Raises `OSError` if the launcher's workers cannot draw."""
    with launcher.worker(cold=True) as worker:
        try:
            greeting = wire.receive(worker.reports)
        except (EOFError, ValueError):
            raise OSError("its worker did not start") from None
        if "fault" in greeting:
            raise OSError(greeting["fault"])
        if gap := greeting["gap"]:
            _trial(worker, _DRAW)
        else:
            with _canaries(worker.folder.parent) as canaries:
                leaks = _trial(worker, _REACH.format(canaries=canaries) + _DRAW).splitlines()
            gap = f"code could {', '.join(leaks)}" if leaks else None
    return SandboxStatus(
        confined=gap is None,
        detail=gap or greeting["means"],
        turtle=greeting["turtle"],
        cjk_font=greeting["cjk_font"],
    )


def _trial(worker: Worker, code: str) -> str:
    job = wire.Job(code, "", "", helpers=False, seconds=limits.RUN_SECONDS)
    drawing = Supervision(job).run(worker)
    if drawing.error or not drawing.pictures:
        raise OSError(f"its trial drawing failed: {drawing.error}")
    return drawing.output


@contextlib.contextmanager
def _canaries(root: Path) -> Iterator[tuple[str, int, str]]:
    """A file, a port on loopback and a Unix socket, all ours and all out of bounds."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=root)))
        file, local_socket, port = folder / "canary", str(folder / "socket"), 0
        file.touch()
        # A machine may have no loopback, or too long a temporary path for a socket.
        with contextlib.suppress(OSError):
            port = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        with contextlib.suppress(OSError):
            stack.enter_context(socket.create_server(local_socket, family=socket.AF_UNIX))
        yield str(file), port, local_socket
