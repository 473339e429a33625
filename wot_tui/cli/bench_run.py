"""One run of `--bench`: its samples and plan, the run itself, and its report."""

import argparse
import asyncio
import contextlib
import gc
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from wot_tui import paths
from wot_tui.bench import folder as run_folder
from wot_tui.bench import suite
from wot_tui.bench.analysis import analyse
from wot_tui.bench.judging import Arm
from wot_tui.bench.pairing import check_baseline
from wot_tui.bench.plan import Plan, PlannedItem, estimates, versions
from wot_tui.bench.records import Result
from wot_tui.bench.report import thumbnails
from wot_tui.bench.runner import Runner, RunStop, Tally
from wot_tui.bench.samples import Sample, chosen, load_samples
from wot_tui.cli import output
from wot_tui.cli.arguments import names_in
from wot_tui.cli.progress import ProgressBar
from wot_tui.cli.report import full_path, new_folder, report
from wot_tui.config.settings import Settings, load_settings
from wot_tui.engine.attachments import read_image
from wot_tui.engine.loop import Engine
from wot_tui.engine.setup import engine_for
from wot_tui.errors import InputError, NotApprovedError
from wot_tui.kinds import registry
from wot_tui.methods import FULL_LOOP, METHODS, method_named
from wot_tui.sandbox.pool import Sandbox, usable_cores

_MODEL_JOBS = 8
_INTERRUPTED = RunStop("Interrupted.", is_fault=True)


def score(args: argparse.Namespace, sandbox: Sandbox) -> int:
    settings = load_settings(vars(args))
    methods = _methods(settings)
    samples = _samples(args, methods)
    folder = full_path(args.out or new_folder("runs"))
    plan = Plan(_engines(settings, sandbox, args.keep_history), methods, samples, args.repeats)
    for model in plan.models():
        model.paper_settings = args.paper_settings
    check_baseline(
        [Arm(engine.name, name) for engine in plan.engines for name in methods], args.baseline
    )
    _load_what_is_slow(plan)
    if any(METHODS[name].runs_code for name in methods):
        asyncio.run(sandbox.require_confinement(settings.allow_unconfined))
    jobs = args.jobs or (_MODEL_JOBS if plan.clients() else 2 * usable_cores())
    stop = _carry_out(plan, folder, jobs, args)
    gc.disable()  # Reading the run back makes many objects too.
    fault = stop.reason if stop and stop.is_fault else None
    analysis = analyse([run_folder.load_run(folder)], args.baseline)
    written = report(analysis, folder, args.json, fault)
    if stop:
        output.say(f"{stop.reason}\nTo carry on, repeat the command with --out {folder}", "yellow")
    if stop is _INTERRUPTED:
        return output.INTERRUPTED
    return output.DONE if written and fault is None else output.FAILED


def _methods(settings: Settings) -> list[str]:
    names = list(METHODS) if settings.method == "all" else names_in(settings.method)
    return [method_named(name).name for name in names] or [FULL_LOOP.name]


def _samples(args: argparse.Namespace, methods: list[str]) -> list[Sample]:
    path = full_path(Path(args.bench))
    # So that the documented command also works outside a checkout.
    if not args.bench or (Path(args.bench) == Path("samples") and not path.exists()):
        path = paths.bundled("samples")
    samples = load_samples(path, args.encoding)
    tasks = suite.spelled_out(names_in(args.task), samples)
    samples = chosen(
        suite.renewed(samples, tasks, args.seed, args.per_size), tasks, args.limit, args.seed
    )
    if any(METHODS[name].needs_image for name in methods):
        for image in {sample.image for sample in samples if sample.image}:
            read_image(image)
    return samples


def _engines(settings: Settings, sandbox: Sandbox, keep_history: bool) -> list[Engine]:
    engines = [
        engine_for(
            replace(settings, model=model), sandbox, look_with_history=keep_history, scored=True
        )
        for model in names_in(settings.model) or [""]
    ]
    if len({engine.name for engine in engines}) < len(engines):
        raise InputError("Two of the models have the same name. Run them apart, and use --report.")
    return engines


def _load_what_is_slow(plan: Plan) -> None:
    """While the sandbox warms up, so that the first requests do not wait for it."""
    for engine in plan.engines:
        asyncio.run(engine.prepare())
    if any(METHODS[name].aided for name in plan.methods):
        registry.kinds()
    gc.freeze()
    gc.enable()  # The command turned it off.


def _carry_out(plan: Plan, folder: Path, jobs: int, args: argparse.Namespace) -> RunStop | None:
    manifest = {
        "settings": plan.settings(),
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "chosen": {
            "tasks": names_in(args.task),
            "limit": args.limit,
            "seed": args.seed,
            "per_size": args.per_size,
        },
        "versions": versions(),
        "parameters": {},
    }
    keys = [client.endpoint.key for client in plan.clients() if client.endpoint.key]
    with run_folder.locked(folder):
        writer = run_folder.RunWriter(folder, manifest, keys)
        items = plan.remaining(writer.kept, writer.retried)
        _agree_on_cost(items, args)
        tally = Tally.after(writer.kept, writer.retried)
        output.say(f"{'Carrying on' if writer.kept else 'Writing'} in {folder}", "dim")
        with (
            writer.writing(plan.samples),
            ProgressBar(tally, tally.done + len(items)) as progress,
            _early_thumbnails(folder) as make_thumbnails,
        ):

            def on_result(result: Result) -> None:
                progress.advance()
                make_thumbnails(result)

            runner = Runner(plan, writer, tally, args.max_cost, on_result, progress.notice)
            try:
                asyncio.run(runner.run(items, jobs))
            except KeyboardInterrupt:
                return _INTERRUPTED
    faults = RunStop(f"{tally.faults} items met a fault, and are not scored.", is_fault=True)
    return runner.stop or (faults if tally.faults else None)


@contextlib.contextmanager
def _early_thumbnails(folder: Path) -> Iterator[Callable[[Result], None]]:
    """The report's slowest work, done while the run waits for replies."""
    thread = ThreadPoolExecutor(1)
    room = iter(range(thumbnails.MOST_REMEMBERED))

    def make(result: Result) -> None:
        for name, _ in zip(thumbnails.pictures_of(result), room, strict=False):
            thread.submit(thumbnails.thumbnail, folder, name)

    try:
        yield make
    finally:
        thread.shutdown(cancel_futures=True)


def _agree_on_cost(items: Sequence[PlannedItem], args: argparse.Namespace) -> None:
    found = estimates(items)
    for each in found:
        cost = (
            "no price is known"
            if each.cost is None
            else f"about ${each.cost:.{2 if each.cost > 0.1 else 4}f}"
        )
        output.say(
            f"Estimate for {each.model}: {each.items:,} items, "
            f"about {each.tokens:,} tokens, {cost}."
        )
        if each.cost is None and args.max_cost:
            output.say("--max-cost can hold only if the server reports costs itself.", "yellow")
    if found and not args.yes and not output.confirm("Reasoning and redraws cost extra. Start?"):
        raise NotApprovedError("Nothing was spent. Pass --yes to accept the estimate.")
