"""`--doctor`: check each part of the set-up, and give the remedy for what fails."""

import argparse
import asyncio
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Literal

from wot_tui import paths
from wot_tui.assistants.model import discovery
from wot_tui.assistants.model.client import Client
from wot_tui.assistants.model.sight import check_sight
from wot_tui.cli import output
from wot_tui.config.endpoint import Endpoint, endpoint_for
from wot_tui.config.settings import Settings, load_settings
from wot_tui.errors import ServiceError, SetupError, WotError
from wot_tui.kinds import registry
from wot_tui.paths import config_path
from wot_tui.sandbox.pool import Sandbox
from wot_tui.store import schema
from wot_tui.store.database import Store
from wot_tui.text.safe import visible
from wot_tui.tui.graphics import detect_graphics
from wot_tui.vision.naming import model as naming_model
from wot_tui.vision.naming.fetching import damaged

_MARKS = {"ok": ("✓", "green"), "warning": ("!", "yellow"), "failed": ("✗", "red")}
_MOST_MODELS_NAMED = 30


@dataclass(frozen=True)
class Check:
    name: str
    status: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str = ""


def run(args: argparse.Namespace, _settings: None) -> int:
    """Loads the settings itself, since a broken config is one of the things to report."""
    checks = []
    for check in _checks(args):
        checks.append(check)
        if not args.json:
            _print(check)
    healthy = all(check.status != "failed" for check in checks)
    if args.json:
        output.print_json({"ok": healthy, "checks": list(map(asdict, checks))})
    return output.DONE if healthy else output.FAILED


def _checks(args: argparse.Namespace) -> Iterator[Check]:
    settings = None
    try:
        settings = load_settings(vars(args))
        path = config_path()
        yield Check("Config", "ok", str(path) if path.exists() else f"{path} (none yet)")
    except WotError as error:
        yield Check("Config", "failed", str(error))
    graphics = detect_graphics((settings or Settings()).images)
    status: Literal["ok", "warning"] = "warning" if graphics.remedy else "ok"
    yield Check("Pictures", status, f"{graphics.protocol}: {graphics.reason}", graphics.remedy)
    yield from _sandbox()
    yield _kinds()
    yield _data_folder()
    if settings:
        yield _naming(settings)
        yield _model(settings)


def _sandbox() -> Iterator[Check]:
    try:
        with Sandbox() as sandbox:
            found = asyncio.run(sandbox.status())
    except WotError as error:
        detail = str(error).removesuffix(" Run wot-tui --doctor.")
        yield Check(
            "Confinement", "failed", detail, "Reinstall wot-tui, and check that TMPDIR is writable."
        )
        return
    if found.confined:
        yield Check("Confinement", "ok", f"confined by {found.detail}")
    else:
        remedy = "Use macOS, or Linux 5.13 or later with Landlock on. Until then, read each draft."
        yield Check("Confinement", "failed", f"unconfined: {found.detail}", remedy)
    if found.turtle:
        yield Check("Turtle", "ok", "available")
    else:
        remedy = "Install your system's Tk package for Python, such as python3-tkinter."
        yield Check("Turtle", "warning", "this Python has no turtle module", remedy)
    if found.cjk_font:
        yield Check("Fonts", "ok", f"CJK text uses {found.cjk_font}")
    else:
        remedy = "Install one, such as fonts-noto-cjk."
        yield Check("Fonts", "warning", "no CJK font, so CJK labels are drawn as boxes", remedy)


def _kinds() -> Check:
    names = ", ".join(registry.kinds())
    registry.helpers()  # A kind can fail on either side.
    if broken := "; ".join(f"{name} cannot load ({why})" for name, why in registry.faults.items()):
        return Check("Kinds", "failed", broken, "Reinstall or remove the package that brings it.")
    if not names:
        return Check("Kinds", "failed", "no kind of puzzle is registered", "Reinstall wot-tui.")
    return Check("Kinds", "ok", names)


def _data_folder() -> Check:
    folder = paths.data_dir()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        schema.check_intact(Store().path)
    except OSError as error:
        remedy = "Make it writable, or set WOT_TUI_HOME to another folder."
        return Check("Data folder", "failed", f"{folder}: {error.strerror}", remedy)
    except WotError as error:
        return Check("Data folder", "failed", str(error))
    return Check("Data folder", "ok", str(folder))


def _naming(settings: Settings) -> Check:
    naming_model.use_folder(settings.vision_folder)
    download, folder = naming_model.VISION, naming_model.folder()
    remedy = f"Run wot-tui --download {download.name} ({naming_model.megabytes(download.size)})."
    try:
        if not (settings.vision_folder or (folder / naming_model.WEIGHTS).exists()):
            return Check("Naming", "warning", "no model, so pictures are not named", remedy)
        if bad := ", ".join(file.name for file in damaged(download, folder)):
            return Check("Naming", "failed", f"missing or damaged in {folder}: {bad}", remedy)
    except OSError as error:
        return Check("Naming", "failed", f"{folder}: {error.strerror}", "Make it readable.")
    return Check("Naming", "ok", f"{download.repository} in {folder}")


def _model(settings: Settings) -> Check:
    try:
        if endpoint := endpoint_for(settings, settings.model):
            return asyncio.run(_served_model(endpoint))
    except WotError as error:
        return Check("Model", "failed", str(error))
    from wot_tui.vision.recogniser import recogniser

    try:
        recogniser()
    except WotError as error:
        return Check("Model", "warning", "builtin, without text recognition", str(error))
    return Check("Model", "ok", "builtin")


async def _served_model(endpoint: Endpoint) -> Check:
    client = Client(endpoint)
    listed: list[discovery.Listed] = []
    try:
        try:
            listed = await discovery.list_models(await client.prepare(), endpoint)
        except ServiceError:
            if not endpoint.model:
                raise
        if not endpoint.model:
            raise SetupError("No model is named. Pass --model.")
        warnings = await check_sight(client)
    except WotError as error:
        names = ", ".join(each.name for each in listed[:_MOST_MODELS_NAMED])
        return Check("Model", "failed", str(error), names and f"The server has: {names}")
    finally:
        await client.close()
    detail = f"{endpoint.model} at {endpoint.base_url} sees pictures"
    if date := next((each.shutdown_date for each in listed if each.name == endpoint.model), None):
        return Check("Model", "warning", detail, f"It shuts down on {date}. Choose a newer model.")
    return Check("Model", "warning" if warnings else "ok", detail, " ".join(warnings))


def _print(check: Check) -> None:
    console = output.console()
    mark, colour = _MARKS[check.status]
    console.print(f"{mark} {check.name:<12}", style=f"bold {colour}", end="")
    console.print(f" {visible(check.detail)}", soft_wrap=True)
    if check.remedy:
        console.print(f"{'':15}{visible(check.remedy)}", style="dim", soft_wrap=True)
