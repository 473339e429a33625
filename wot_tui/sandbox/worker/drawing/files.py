"""Letting a script save a picture anywhere and read it back: it lands in the scratch folder."""

import builtins
import contextlib
import io
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from wot_tui.sandbox.worker.drawing.gallery import gallery
from wot_tui.sandbox.worker.patching import assign, instead_of

_RASTER = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".ppm", ".pgm")
_PICTURE = (*_RASTER, ".svg", ".pdf", ".eps", ".ps", ".ico")

_moved: dict[str, Path] = {}
_promised: dict[str, Callable[[Path], object]] = {}


def install() -> None:
    @instead_of(io, "open")
    def _open(original: Any, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        return original(_located(file, writing="r" not in mode), mode, *rest, **options)

    assign(builtins, open=io.open)

    def _follow(original: Any, path: Any, *rest: Any, **options: Any) -> Any:
        return original(_located(path, writing=False), *rest, **options)

    def _try(original: Any, *arguments: Any, **options: Any) -> None:
        with contextlib.suppress(PermissionError, FileNotFoundError):
            original(*arguments, **options)

    for name in ("stat", "remove", "unlink"):
        instead_of(os, name)(_follow)
    instead_of(os, "makedirs")(_try)
    instead_of(Path, "mkdir")(_try)


def is_path(target: object) -> bool:
    return isinstance(target, str | os.PathLike)


def promise(path: str | os.PathLike[str], write: Callable[[Path], object]) -> None:
    """Write the file only if the script comes back for it, which few do."""
    _located(path, writing=True)
    _promised[_key(path)] = write


def collect(_names: dict[str, Any]) -> None:
    """If no library drew anything, take any picture files that the script wrote by itself."""
    if gallery.count:
        return
    for path in sorted(Path(tempfile.gettempdir()).iterdir()):
        if path.suffix.lower() in _RASTER:
            with contextlib.suppress(OSError), Image.open(path) as image:
                gallery.add(image)


def _located(file: Any, *, writing: bool) -> Any:
    if not is_path(file) or not str(file).lower().endswith(_PICTURE):
        return file
    key, scratch = _key(file), Path(tempfile.gettempdir())
    if writing:
        _promised.pop(key, None)
        if Path(key).parent != scratch:
            _moved.setdefault(key, scratch / f"{len(_moved)}-{Path(key).name}")
    place = _moved.get(key, file)
    if write := _promised.pop(key, None):
        with gallery.looking_away():
            write(Path(place))
    return place


def _key(path: str | os.PathLike[str]) -> str:
    return os.path.normpath(Path(path).absolute())
