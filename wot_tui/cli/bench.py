"""`--bench`: score methods and models on samples."""

import argparse
import contextlib

from wot_tui.cli.arguments import names_in
from wot_tui.config.settings import Settings
from wot_tui.methods import FULL_LOOP, METHODS, method_named
from wot_tui.sandbox.pool import Sandbox, usable_cores


def run(args: argparse.Namespace, settings: Settings) -> int:
    methods = list(METHODS) if settings.method == "all" else names_in(settings.method)
    methods = methods or [FULL_LOOP.name]
    drawing_methods = [each for each in map(method_named, methods) if each.runs_code]
    cores = usable_cores()
    with contextlib.closing(Sandbox(min(cores, args.jobs or cores))) as sandbox:
        if drawing_methods:
            sandbox.start()
        # The sandbox is the slowest to start, so all else loads while it does.
        from wot_tui.cli.bench_run import score

        return score(args, settings, methods, sandbox)
