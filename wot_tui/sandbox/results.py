"""What the sandbox reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Drawing:
    """Everything one run of a script produced."""

    pictures: tuple[bytes, ...] = ()
    """PNGs fit for a model: opaque, bordered, about 256 to 1024 px on the long side."""
    output: str = ""
    error: str | None = None
    notes: tuple[str, ...] = ()
    """What a reader of the pictures should know, such as missing glyphs."""
    blank: bool = False
    """The script made pictures, but none has anything on it. `error` says so too."""


@dataclass(frozen=True)
class SandboxStatus:
    """What the self-test found on this machine."""

    confined: bool
    detail: str
    """What confines code here, or why nothing does."""
    turtle: bool
    cjk_font: str | None
