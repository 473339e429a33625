"""Opening the SQLite file without ever harming one that we cannot use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wot_tui.errors import StoreError

# The statements at index N take a file from version N to N + 1. Append; never edit.
_MIGRATIONS = (
    (
        """CREATE TABLE conversations (
            id TEXT PRIMARY KEY,
            title TEXT NOT NULL,
            renamed_to TEXT,
            created TEXT NOT NULL,
            updated TEXT NOT NULL)""",
        """CREATE TABLE turns (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            record TEXT NOT NULL)""",
        "CREATE INDEX turns_in_order ON turns (conversation, position)",
        """CREATE TABLE pictures (
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            name TEXT NOT NULL,
            png BLOB NOT NULL,
            PRIMARY KEY (conversation, name))""",
        "CREATE VIRTUAL TABLE words USING fts5(text)",
        """CREATE TRIGGER forget_words AFTER DELETE ON turns
            BEGIN DELETE FROM words WHERE rowid = old.position; END""",
    ),
)
VERSION = len(_MIGRATIONS)
_APPLICATION_ID = int.from_bytes(b"WoTt")
_WAIT_FOR_OTHER_COPIES = 15


@contextmanager
def transaction(path: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    try:
        with closing(_connect(path, write)) as database, database:
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            _migrate(database, path)
            yield database
    except (sqlite3.Error, OSError) as error:
        raise _explained(error, path) from error


def check_intact(path: Path) -> None:
    """Reads the whole file. Writing to a damaged one would bury what can still be recovered."""
    with transaction(path, write=False) as database:
        if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged(path)


def damaged(path: Path) -> StoreError:
    return StoreError(
        f"The conversation store {path} is damaged and was left as it is. "
        "Move it away to start a new one."
    )


def _connect(path: Path, write: bool) -> sqlite3.Connection:
    if write and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    empty = not write and not (path.exists() and path.stat().st_size)
    database = sqlite3.connect(
        ":memory:" if empty else path, timeout=_WAIT_FOR_OTHER_COPIES, isolation_level=None
    )
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA secure_delete = ON")
    return database


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (application,) = database.execute("PRAGMA application_id").fetchone()
    used = database.execute("SELECT 1 FROM sqlite_master").fetchone()
    # SQLite takes a file of one byte for an empty database.
    if application != _APPLICATION_ID and (used or (path.exists() and path.stat().st_size == 1)):
        raise damaged(path)
    if version > VERSION:
        raise StoreError(
            f"The conversation store {path} was written by a newer wot-tui. Upgrade to open it."
        )
    if version < VERSION:
        for statements in _MIGRATIONS[version:]:
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {VERSION}")


def _explained(error: sqlite3.Error | OSError, path: Path) -> StoreError:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return damaged(path)
    if name.startswith("SQLITE_BUSY"):
        return StoreError(f"Another program keeps the conversation store {path} locked. Close it.")
    cause = "it is read-only" if name.startswith("SQLITE_READONLY") else str(error)
    return StoreError(
        f"Cannot use the conversation store {path}: {getattr(error, 'strerror', None) or cause}. "
        "Check its permissions and the free space, or set WOT_TUI_HOME to another folder."
    )
