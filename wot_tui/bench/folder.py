"""A run on disk: writing it so that a kill loses nothing finished, and reading it back."""

import contextlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeVar

import filelock

from wot_tui.bench import layout
from wot_tui.bench.records import Result, SavedSample
from wot_tui.bench.samples import Sample
from wot_tui.errors import InputError
from wot_tui.store import picture_files
from wot_tui.store.records import Record

VERSION = 2

# A shorter key is a placeholder for a local server, and would match ordinary words.
_SHORTEST_SECRET = 12
_Row = TypeVar("_Row", bound=Record)


@dataclass(frozen=True)
class SavedRun:
    folder: Path
    manifest: dict[str, Any]
    samples: dict[str, Sample]
    results: list[Result]
    retried: list[Result]
    """Tries that met a fault, and that a later try has replaced or is due to."""

    @property
    def items_an_arm(self) -> int:
        repeats = self.manifest["settings"].get("repeats")
        return len(self.samples) * (repeats if isinstance(repeats, int) else 1)


def load_run(folder: Path) -> SavedRun:
    manifest = _manifest(folder)
    if manifest is None:
        raise InputError(f"{folder} holds no benchmark run: it has no {layout.MANIFEST}.")
    samples = {row.id: row.as_sample() for row in _rows(folder / layout.SAMPLES, SavedSample)}
    latest = {result.key: result for result in _rows(folder / layout.RESULTS, Result)}
    # A kill while a run is being taken up again can leave a try in both files.
    retried = [row for row in _rows(folder / layout.RETRIED, Result) if latest.get(row.key) != row]
    if strays := [result.id for result in (*latest.values(), *retried) if result.id not in samples]:
        raise InputError(
            f"{folder / layout.SAMPLES} lacks the sample {strays[0]!r}. Restore the file."
        )
    return SavedRun(folder, manifest, samples, list(latest.values()), retried)


class RunWriter:
    """Starts a run in a folder, or carries on the one that is there. No key is ever written."""

    def __init__(self, folder: Path, manifest: dict[str, Any], keys: Iterable[str]) -> None:
        """Writes nothing yet. Raises `InputError` if the folder holds anything but this run."""
        self._folder = folder
        self._secrets = [json.dumps(key)[1:-1] for key in keys if len(key) >= _SHORTEST_SECRET]
        self._results: IO[bytes] | None = None
        manifest = {"version": VERSION, **json.loads(self._encoded(manifest))}
        earlier = _earlier_run(folder, manifest["settings"])
        self._manifest = earlier.manifest or manifest
        self.kept = [result for result in earlier.results if not result.fault]
        self.retried = [*earlier.retried, *(each for each in earlier.results if each.fault)]

    @contextlib.contextmanager
    def writing(self, samples: Sequence[Sample]) -> Iterator[None]:
        self._save_manifest()
        self._replace(layout.SAMPLES, map(self._line, map(SavedSample.of, samples)))
        if self.retried:
            self._replace(layout.RETRIED, map(self._line, self.retried))
        self._replace(layout.RESULTS, map(self._line, self.kept))
        with (self._folder / layout.RESULTS).open("ab") as self._results:
            yield

    def add(self, result: Result) -> None:
        assert self._results
        self._results.write(self._line(result))
        self._results.flush()

    def note_parameters(self, parameters: dict[str, list[dict[str, Any]]]) -> None:
        """Added to those that were noted before the run was carried on."""
        noted = self._manifest.setdefault("parameters", {})
        for model, sets in parameters.items():
            if new := [each for each in sets if each not in noted.setdefault(model, [])]:
                noted[model] += new
                self._save_manifest()

    def save_picture(self, png: bytes) -> str:
        return f"{layout.PICTURES}/{picture_files.save(png, self._folder / layout.PICTURES).name}"

    def _save_manifest(self) -> None:
        self._replace(layout.MANIFEST, [self._encoded(self._manifest, indent=2)])

    def _line(self, row: Record) -> bytes:
        return self._encoded(row.model_dump()) + b"\n"

    def _encoded(self, value: object, indent: int | None = None) -> bytes:
        text = json.dumps(value, indent=indent)
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text.encode()

    def _replace(self, name: str, pieces: Iterable[bytes]) -> None:
        temporary = self._folder / f".{name}.new"
        with temporary.open("wb") as file:
            file.writelines(pieces)
        temporary.replace(self._folder / name)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lets go of the lock however the process ends."""
    lock = filelock.FileLock(folder / ".lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise InputError(f"Another run is writing in {folder}. Wait for it to end.") from None
    except OSError as error:
        raise InputError(
            f"Cannot write in {folder}: {error.strerror}. Choose another --out."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _earlier_run(folder: Path, settings: dict[str, Any]) -> SavedRun:
    manifest = _manifest(folder)
    if manifest is None:
        files = [folder / name for name in (*layout.OF_A_RUN, *layout.SHEETS)]
        if taken := [file for file in files if file.exists() and not layout.is_output(file)]:
            raise InputError(f"A run would write over {taken[0]}. Choose another --out.")
        return SavedRun(folder, {}, {}, [], [])
    if manifest["version"] < VERSION:
        raise InputError(
            f"{folder} holds a run by an older wot-tui. --report opens it, but it cannot be "
            "carried on under the same conditions. Choose another --out."
        )
    if changed := [name for name in settings if manifest["settings"].get(name) != settings[name]]:
        raise InputError(
            f"{folder} holds a run with different settings ({', '.join(changed)}). "
            "Repeat its command to carry on, or choose another --out."
        )
    return load_run(folder)


def _manifest(folder: Path) -> dict[str, Any] | None:
    path = folder / layout.MANIFEST
    if not path.is_file():
        return None
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        is_newer = manifest["version"] > VERSION
        is_whole = is_newer or bool(manifest["settings"].keys())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_newer = is_whole = False
    if is_newer:
        raise InputError(f"{folder} was written by a newer wot-tui. Upgrade to open it.")
    if not is_whole:
        raise InputError(f"{path} is damaged, or is not from wot-tui. Choose another folder.")
    return manifest


def _rows(path: Path, shape: type[_Row]) -> Iterator[_Row]:
    if not path.exists():
        return
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                yield shape.model_validate(json.loads(line))
            except (ValueError, RecursionError):
                if line.strip() and line.endswith(b"\n"):  # A kill can leave half a last line.
                    raise InputError(
                        f"{path}, line {number} is damaged. Correct or remove that line."
                    ) from None
