"""The settings. Flags beat the environment, which beats `config.toml`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from wot_tui import paths
from wot_tui.config.files import VERSION, check_table, read_toml, write_privately
from wot_tui.config.providers import Provider, known_providers
from wot_tui.errors import InputError
from wot_tui.text.message import read_file

Images = Literal["auto", "kitty", "sixel", "blocks"]

_OF_A_SERVER = ("provider", "base_url", "api_key_env", "model")
_SWITCHES = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


@dataclass(frozen=True)
class Settings:
    model: str | None = None
    drafter: str | None = None
    provider: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    method: str = "wot"
    images: Images = "auto"
    allow_unconfined: bool = False
    timeout: float | None = None
    """Seconds of silence after which a model's reply counts as stalled."""
    theme: str | None = None
    providers: dict[str, Provider] = field(default_factory=lambda: known_providers({}, ""))


def config_path() -> Path:
    return paths.config_dir() / "config.toml"


def load_settings(flags: Mapping[str, object] | None = None) -> Settings:
    where = str(config_path())
    values = read_toml(config_path())
    check_table(values, Settings, where)
    values["providers"] = known_providers(values.get("providers", {}), where)
    names = {each.name for each in fields(Settings)}
    given = {name: value for name, value in (flags or {}).items() if name in names and value}
    for layer in (_from_environment(names - {"providers"}), given):
        if any(name in layer and layer[name] != values.get(name) for name in _OF_A_SERVER[:2]):
            # What was set for one server, its key above all, must not follow to another.
            values = {name: value for name, value in values.items() if name not in _OF_A_SERVER}
        values |= layer
    return Settings(**values)


def remember(**values: str | None) -> None:
    """Change `config.toml`, keeping its comments. None removes a setting."""
    import tomlkit

    path = config_path()
    read_toml(path)  # A file that cannot be understood is not written over.
    document = tomlkit.parse(read_file(path) if path.exists() else f"version = {VERSION}\n")
    for name, value in values.items():
        if value is None:
            document.pop(name, None)
        else:
            document[name] = value
    write_privately(path, tomlkit.dumps(document))


def _from_environment(names: set[str]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name in names:
        variable = f"WOT_TUI_{name.upper()}"
        if not (text := os.environ.get(variable)):
            continue
        values[name] = _SWITCHES.get(text.lower(), text) if name == "allow_unconfined" else text
        if name == "timeout":
            try:
                values[name] = float(text)
            except ValueError:
                raise InputError(f"{variable} must be a number of seconds.") from None
        check_table({name: values[name]}, Settings, variable)
    return values
