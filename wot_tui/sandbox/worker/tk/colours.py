"""Tk's colour names: the web's and X11's, in any case and with any spacing."""

import re

from PIL import ImageColor

Colour = tuple[float, float, float]

_ONLY_IN_X11 = {
    "navyblue": "#000080",
    "lightgoldenrod": "#eedd82",
    "lightslateblue": "#8470ff",
    "violetred": "#d02090",
}
# X11 has four numbered shades of many colours, at about these shares of full brightness.
_SHADES = {"1": 1.0, "2": 0.932, "3": 0.804, "4": 0.548}


def colour_named(name: str) -> Colour:
    """Red, green and blue from 0 to 1. Raises `ValueError` for a name that Tk would refuse."""
    name = name.lower().replace(" ", "")
    if re.fullmatch(r"#([0-9a-f]{3}){1,4}", name):
        digits = len(name) // 3
        red, green, blue = (name[1 + digits * at :][:digits] for at in range(3))
        most = 16**digits - 1
        return int(red, 16) / most, int(green, 16) / most, int(blue, 16) / most
    if grey := re.fullmatch(r"gr[ae]y(100|\d\d?)", name):
        level = int(grey[1]) / 100
        return level, level, level
    if not (named := re.fullmatch(r"([a-z]+)([1-4]?)", name)):
        raise ValueError(f"unknown color name {name!r}")
    levels = ImageColor.getrgb(_ONLY_IN_X11.get(named[1], named[1]))
    scale = _SHADES[named[2]] / (max(levels) or 1) if named[2] else 1 / 255
    return levels[0] * scale, levels[1] * scale, levels[2] * scale
