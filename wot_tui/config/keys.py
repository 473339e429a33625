"""Keys that the user asked to have stored, one for each provider."""

from pathlib import Path

from wot_tui import paths
from wot_tui.config.files import VERSION, read_toml, write_privately


def stored_key(provider: str) -> str | None:
    key = read_toml(_path()).get(provider)
    return key if isinstance(key, str) else None


def store_key(provider: str, key: str) -> None:
    import tomlkit

    keys = {"version": VERSION} | read_toml(_path()) | {provider: key}
    write_privately(_path(), tomlkit.dumps(keys))


def _path() -> Path:
    return paths.config_dir() / "keys.toml"
