"""Finding the installed kinds. Ours register as plugins do, in the group `wot_tui.kinds`.

An entry point names a package, which holds:

    solver      with `KIND`, for the app
    helpers     with `__all__` and perhaps `warm_up`, for drawing code
    helpers-*.md    the guide: what a model is told about the helpers
    examples/   `examples.toml`, and a text file for each example

Each part loads when it is first needed, so the sandbox never loads a solver.
"""

import contextlib
import importlib
import importlib.util
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from wot_tui.kinds.examples import Example, examples_in
from wot_tui.kinds.protocol import Kind

GROUP = "wot_tui.kinds"

faults: dict[str, str] = {}
"""Why a kind was left out, by its name. One broken plugin must not take the others with it."""


@dataclass(frozen=True)
class KindFolder:
    name: str
    package: str
    path: Path

    def load(self, part: str) -> ModuleType | None:
        try:
            return importlib.import_module(f"{self.package}.{part}")
        except Exception as error:
            faults[self.name] = f"{type(error).__name__}: {error}"
            return None


@cache
def folders() -> list[KindFolder]:
    """Ours first."""
    points = sorted(
        entry_points(group=GROUP), key=lambda each: (not _is_ours(each.module), each.name)
    )
    found = []
    for point in points:
        try:
            spec = importlib.util.find_spec(point.module)
        except ImportError:
            spec = None
        if spec and spec.submodule_search_locations:
            path = Path(next(iter(spec.submodule_search_locations)))
            found.append(KindFolder(point.name, point.module, path))
        else:
            faults[point.name] = f"there is no package {point.module}"
    return found


@cache
def kinds() -> dict[str, Kind[Any]]:
    found = {}
    for folder in folders():
        solver = folder.load("solver")
        if solver and hasattr(solver, "KIND"):
            found[folder.name] = solver.KIND
        elif solver:
            faults[folder.name] = "its solver has no KIND"
    return found


def helpers() -> dict[str, Any]:
    """What `wot_tui.whiteboard` offers. Of two helpers with one name, the first stands."""
    found: dict[str, Any] = {}
    for module in filter(None, (folder.load("helpers") for folder in folders())):
        for name in getattr(module, "__all__", ()):
            found.setdefault(name, getattr(module, name))
    return found


def warm_up_helpers() -> None:
    for module in filter(None, (folder.load("helpers") for folder in folders())):
        with contextlib.suppress(Exception):  # The script that needs it will meet the fault.
            getattr(module, "warm_up", lambda: None)()


@cache
def guides() -> list[Path]:
    return [guide for folder in folders() for guide in sorted(folder.path.glob("helpers-*.md"))]


def examples() -> dict[str, list[Example]]:
    """By the name of their kind."""
    return {folder.name: examples_in(folder.path / "examples") for folder in folders()}


def _is_ours(package: str) -> bool:
    return package.startswith(f"{__package__}.")
