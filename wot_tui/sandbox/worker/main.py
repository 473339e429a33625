"""The life of a worker: warm up, confine, say so, run one job, end."""

import contextlib
import functools
import gc
import json
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from wot_tui.sandbox import wire
from wot_tui.sandbox.confine import Confinement, confine

if TYPE_CHECKING:
    from wot_tui.sandbox.worker.studio import Studio


def main(cache: str, folder: str | None, confined: bool, own_path: list[str]) -> None:
    """Be the worker for `folder`, or without one, the helper that workers are forked from."""
    os.environ["MPLCONFIGDIR"] = str(Path(cache, "matplotlib"))
    os.environ["MPLBACKEND"] = "agg"
    jobs, reports = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):
        os.dup2(nowhere, standard)
    gc.disable()  # Loading makes many objects, and next to no garbage.
    try:
        from wot_tui.sandbox.worker.studio import Studio

        studio = Studio(own_path)
    except Exception as error:
        wire.send(os.fdopen(reports, "wb"), {"fault": f"{type(error).__name__}: {error}"})
        return
    gc.enable()
    if folder:
        studio.warm_up()
        _work(studio, Path(folder), jobs, reports, confined)
    os.close(reports)
    _fork_on_request(studio, socket.socket(fileno=jobs))


def _fork_on_request(studio: "Studio", app: socket.socket) -> None:
    """Jobs and results never pass through here, so no run can find traces of another."""
    while True:
        message, descriptors, _, _ = socket.recv_fds(app, 8192, 2)
        if not message:
            return
        request = json.loads(message)
        if "reap" in request:
            answer = 1
            with contextlib.suppress(ChildProcessError):  # It was an earlier helper's child.
                answer = os.waitstatus_to_exitcode(os.waitpid(request["reap"], 0)[1])
        else:
            while_idle = _wait if request["cold"] else _warmed_up(studio)
            if (answer := os.fork()) == 0:
                app.close()
                jobs, reports = descriptors
                _work(studio, Path(request["fork"]), jobs, reports, True, while_idle)
        for descriptor in descriptors:
            os.close(descriptor)
        app.send(str(answer).encode())


@functools.cache
def _warmed_up(studio: "Studio") -> Callable[[int], None]:
    """Load what every fork will share. Gives what a fork does until its job comes."""
    from wot_tui.sandbox.worker import memory

    gc.disable()
    studio.warm_up()
    gc.enable()
    gc.collect()
    gc.freeze()  # A collection in a fork would touch, and so copy, every page.
    return functools.partial(memory.copy_ahead, memory.written_during(studio.rehearse))


def _wait(_jobs: int) -> None:
    """A worker that has nothing to prepare."""


def _work(
    studio: "Studio",
    folder: Path,
    jobs: int,
    reports: int,
    confined: bool,
    while_idle: Callable[[int], None] = _wait,
) -> NoReturn:
    try:
        os.chdir(folder)
        tempfile.tempdir = str(folder)
        os.environ.clear()
        sys.argv[:] = ["drawing.py"]
        sys.dont_write_bytecode = True
        wire.await_go_ahead(jobs)
        confinement = Confinement(gap="confinement is switched off by WOT_TUI_SANDBOX")
        if confined:
            confinement = confine(studio.readable, folder)
        stream = os.fdopen(reports, "wb")
        wire.send(stream, asdict(confinement) | studio.abilities)
        while_idle(jobs)
        studio.run(wire.receive_job(os.fdopen(jobs, "rb")), stream)
    finally:
        os._exit(0)
