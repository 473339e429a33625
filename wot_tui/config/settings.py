"""The settings. Flags beat the environment, which beats `config.toml`."""

import os
from collections.abc import Mapping
from dataclasses import field, fields
from typing import Annotated, Any

from pydantic import Field, PositiveFloat, PositiveInt
from pydantic.dataclasses import dataclass

from wot_tui.config.checking import EXACTLY, checked
from wot_tui.config.files import VERSION, read_toml, write_privately
from wot_tui.config.looks import Images
from wot_tui.config.providers import Provider, known_providers
from wot_tui.errors import InputError
from wot_tui.paths import config_path
from wot_tui.text.intake import read_file

_OF_A_SERVER = ("provider", "base_url", "api_key_env", "model")
_SWITCHES = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
_NUMBERS = {
    "timeout": (float, "a number of seconds"),
    "temperature": (float, "a number"),
    "max_tokens": (int, "a whole number"),
}


@dataclass(frozen=True, config=EXACTLY)
class Settings:
    model: str | None = None
    drafter: str | None = None
    provider: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    method: str | None = None
    """None leaves the choice to the mode and the assistant."""
    temperature: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    effort: str | None = None
    max_tokens: PositiveInt | None = None
    images: Images = "auto"
    allow_unconfined: bool = False
    timeout: PositiveFloat | None = None
    """Seconds of silence after which a model's reply counts as stalled."""
    theme: str | None = None
    vision_folder: str | None = None
    """Where the model that names pictures is, if not in the data folder."""
    providers: dict[str, Provider] = field(default_factory=lambda: known_providers({}, ""))


def load_settings(flags: Mapping[str, object] | None = None) -> Settings:
    where = str(config_path())
    values = read_toml(config_path())
    values["providers"] = known_providers(values.get("providers", {}), where)
    checked(Settings, values, where)
    names = {each.name for each in fields(Settings)}
    given = {name: value for name, value in (flags or {}).items() if name in names and _set(value)}
    checked(Settings, given, "The call")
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


def _set(flag: object) -> bool:
    """Zero is a value, though it equals the False of a switch that was left off."""
    return flag is not False and flag not in (None, "")


def _from_environment(names: set[str]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name in names:
        variable = f"WOT_TUI_{name.upper()}"
        if not (text := os.environ.get(variable)):
            continue
        values[name] = _SWITCHES.get(text.lower(), text) if name == "allow_unconfined" else text
        if name in _NUMBERS:
            convert, expected = _NUMBERS[name]
            try:
                values[name] = convert(text)
            except ValueError:
                raise InputError(f"{variable} must be {expected}.") from None
        checked(Settings, {name: values[name]}, variable)
    return values
