"""Where files live. `WOT_TUI_HOME` moves everything the app writes into one folder."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def config_dir() -> Path:
    return _home_or(platformdirs.user_config_path)


def config_path() -> Path:
    return config_dir() / "config.toml"


def data_dir() -> Path:
    return _home_or(platformdirs.user_data_path)


def cache_dir() -> Path:
    return _home_or(platformdirs.user_cache_path, "cache")


def bundled(folder: str) -> Path:
    """`prompts` or `samples`: inside an installed package, or beside it in a checkout."""
    installed = _PACKAGE / "bundled" / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def typed(path: str | Path) -> Path:
    """A path from the user, with `~` expanded. As in a shell, `~nobody` is then a plain name."""
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        return Path(path).absolute()


def _home_or(platform_path: Callable[..., Path], subfolder: str = "") -> Path:
    if home := os.environ.get("WOT_TUI_HOME"):
        return typed(home).absolute() / subfolder
    return platform_path("wot-tui", appauthor=False)
