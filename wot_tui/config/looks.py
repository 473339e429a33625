"""The two settings that the chat's first frame needs.

Loading pydantic would delay that frame, so these are read leniently. The settings are checked
in full just after it, and a fault in them still ends the chat with its message.
"""

import contextlib
import os
from typing import Any, Literal, NamedTuple, get_args

from wot_tui.paths import config_path

Images = Literal["auto", "kitty", "sixel", "blocks"]


class Looks(NamedTuple):
    images: Images = "auto"
    theme: str = ""


def first_looks(images_flag: Images | None) -> Looks:
    table: dict[str, Any] = {}
    with contextlib.suppress(OSError, ValueError):
        text = config_path().read_text("utf-8-sig")
        import tomllib  # Only now: a newcomer has no config to wait for.

        table = tomllib.loads(text)
    images: Any = images_flag or os.environ.get("WOT_TUI_IMAGES") or table.get("images")
    theme = os.environ.get("WOT_TUI_THEME") or table.get("theme", "")
    return Looks(images if images in get_args(Images) else "auto", str(theme))
