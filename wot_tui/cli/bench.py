"""`--bench`: score methods and models on samples."""

import argparse
import contextlib
import gc

from wot_tui.cli.arguments import names_in
from wot_tui.methods import METHODS
from wot_tui.sandbox.pool import Sandbox, usable_cores


def run(args: argparse.Namespace, _settings: None) -> int:
    """The sandbox is the slowest to start, so all else loads while it does."""
    cores = usable_cores()
    with contextlib.closing(Sandbox(min(cores, args.jobs or cores))) as sandbox:
        if _may_draw(names_in(args.method)):
            sandbox.start()
        gc.disable()  # Until all has loaded: importing makes many objects, and no garbage.
        try:
            from wot_tui.cli.bench_run import score

            return score(args, sandbox)
        finally:
            gc.enable()


def _may_draw(methods: list[str]) -> bool:
    return not methods or any(name not in METHODS or METHODS[name].runs_code for name in methods)
