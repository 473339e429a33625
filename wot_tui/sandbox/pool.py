"""The sandbox as the rest of the app sees it: workers that wait, warm, for one job each."""

import asyncio
import atexit
import contextlib
import os
import queue
import sys
import threading
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import psutil

from wot_tui import limits, paths
from wot_tui.drawing.result import Drawing
from wot_tui.errors import SandboxError, UnconfinedError
from wot_tui.sandbox import failures, wire
from wot_tui.sandbox.launch import Launcher, Style, Worker
from wot_tui.sandbox.selftest import self_test
from wot_tui.sandbox.status import SandboxStatus
from wot_tui.sandbox.supervision import Supervision
from wot_tui.text.message import Art

_STARTS_TRIED = 3
_START_FAULTS = (OSError, EOFError, ValueError, psutil.Error)


@dataclass
class _Order:
    supervision: Supervision
    result: Future[Drawing] = field(default_factory=Future)

    def settle(self, drawing: Drawing) -> None:
        with contextlib.suppress(InvalidStateError):
            self.result.set_result(drawing)


class Sandbox:
    """Runs up to `workers` scripts at once. Any thread or event loop may use it."""

    def __init__(self, workers: int = 1, *, cache: Path | None = None) -> None:
        self._cache = cache or paths.cache_dir()
        self._workers = workers
        self._orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
        self._turns = threading.Semaphore(workers)
        self._status: Future[SandboxStatus] = Future()
        self._status.set_running_or_notify_cancel()  # No waiter may cancel it for the others.
        self._launcher: Launcher | None = None
        self._alive: set[Worker] = set()
        self._closed = False
        self._lock = threading.Lock()
        self._manager = threading.Thread(target=self._manage, name="sandbox", daemon=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def start(self) -> None:
        """Begin to warm up, in the background."""
        with self._lock:
            if self._manager.ident is None:
                self._manager.start()
                atexit.register(self.close)

    def close(self) -> None:
        self._closed = True
        for _ in range(self._workers + 1):
            self._orders.put(None)
        while self._manager.is_alive():
            if self._launcher:
                self._launcher.interrupt()
            for worker in list(self._alive):
                worker.kill()
            self._manager.join(0.02)
        atexit.unregister(self.close)

    async def status(self) -> SandboxStatus:
        """Raises `SandboxError` if nothing can be drawn on this machine."""
        self.start()
        return await asyncio.wrap_future(self._status)

    async def require_confinement(self, allow_unconfined: bool) -> None:
        """To be passed before any code runs unasked."""
        if not allow_unconfined and not (status := await self.status()).confined:
            raise UnconfinedError(
                f"Code would run unasked and unconfined: {status.detail}. "
                "To accept that, pass --allow-unconfined or set allow_unconfined in config.toml."
            )

    async def run(
        self,
        code: str,
        *,
        message: str = "",
        art: str = "",
        images: tuple[bytes, ...] = (),
        helpers: bool = True,
        seconds: float = limits.RUN_SECONDS,
    ) -> Drawing:
        """Whatever the code does ends up in the drawing. Cancelling the task stops the code."""
        if len(code.encode(errors="replace")) > limits.CODE_BYTES:
            return Drawing(error=failures.CODE_TOO_LONG)
        await self.status()
        if self._closed:
            raise SandboxError("The sandbox is closed.")
        source = art.source if isinstance(art, Art) else ""
        order = _Order(Supervision(wire.Job(code, message, art, helpers, seconds, images, source)))
        self._orders.put(order)
        try:
            return await asyncio.wrap_future(order.result)
        finally:
            order.supervision.cancel()

    def _manage(self) -> None:
        try:
            status = self._choose_launcher()
        except _START_FAULTS as fault:
            self._status.set_exception(SandboxError(_cannot_start(fault)))
        else:
            self._status.set_result(status)
            # One more than may run, so that a worker is ready while a used one is replaced.
            threads = [
                threading.Thread(target=self._serve, args=[status], daemon=True)
                for _ in range(self._workers + 1)
            ]
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
        if self._launcher:
            self._launcher.close()

    def _choose_launcher(self) -> SandboxStatus:
        try:
            return self._try_style(_preferred_style())
        except _START_FAULTS as fault:
            if self._closed:
                raise
            detail = f"drawing failed under confinement ({fault})"
            return replace(self._try_style("unconfined"), detail=detail)

    def _try_style(self, style: Style) -> SandboxStatus:
        if self._launcher:
            self._launcher.close()
            self._launcher = None
        self._launcher = Launcher(style, self._cache)
        return self_test(self._launcher)

    def _serve(self, status: SandboxStatus) -> None:
        assert self._launcher
        order, failed_starts = None, 0
        while not self._closed:
            try:
                with self._launcher.worker() as worker, contextlib.ExitStack() as stack:
                    self._alive.add(worker)
                    stack.callback(self._alive.discard, worker)
                    greeting = wire.receive(worker.reports)
                    if fault := greeting.get("fault") or (status.confined and greeting["gap"]):
                        raise OSError(fault)
                    if order := order or self._orders.get():
                        with self._turns:
                            if not order.result.cancelled():
                                order.settle(order.supervision.run(worker))
                order, failed_starts = None, 0
            except _START_FAULTS as fault:
                failed_starts += 1
                if failed_starts >= _STARTS_TRIED and (order := order or self._orders.get()):
                    order.settle(Drawing(error=_cannot_start(fault), machine_fault=True))
                    order, failed_starts = None, 0


def usable_cores() -> int:
    return getattr(os, "process_cpu_count", os.cpu_count)() or 1


def _preferred_style() -> Style:
    match os.environ.get("WOT_TUI_SANDBOX"):
        case "oneshot":
            return "oneshot"
        case "unconfined":
            return "unconfined"
    return "fork" if sys.platform == "linux" else "oneshot"


def _cannot_start(fault: Exception) -> str:
    return f"The sandbox cannot start: {fault or 'its worker ended'}. Run wot-tui --doctor."
