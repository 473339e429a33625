"""Finding a font for every character, and reporting those for which there is none."""

import contextlib
import re
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib import _text_helpers, font_manager, ft2font
from matplotlib.font_manager import FontPath, fontManager

from wot_tui.sandbox.worker.patching import assign, instead_of

_CJK_NAME = re.compile(
    r"CJK|Source Han|Hiragino|PingFang|Gothic|YaHei|Meiryo|SimHei|SimSun|WenQuanYi|IPA|Takao"
    r"|Droid Sans Fallback|Arial Unicode|Noto Sans (JP|SC|TC|KR)|Unifont|AR PL"
)
_MOST_NAMED = 12

missing: dict[str, None] = {}


def install() -> None:
    _notice_new_fonts()
    fallbacks = [bundled("DejaVuSans"), *filter(None, [cjk_font()])]

    # Naming these in rcParams would not help a script that names its own font.
    @instead_of(font_manager.FontManager, "_find_fonts_by_props")
    def _with_fallbacks(original: Any, *arguments: Any, **options: Any) -> list[FontPath]:
        return list(dict.fromkeys([*original(*arguments, **options), *fallbacks]))

    assign(
        _text_helpers, warn_on_missing_glyph=lambda point, _fonts: missing.setdefault(chr(point))
    )


def bundled(name: str) -> FontPath:
    return FontPath(str(Path(matplotlib.get_data_path(), "fonts", "ttf", f"{name}.ttf")), 0)


def cjk_font() -> FontPath | None:
    return FontPath(entry.fname, entry.index) if (entry := _cjk_entry()) else None


def cjk_font_name() -> str | None:
    return entry.name if (entry := _cjk_entry()) else None


def lacking(font: FontPath, text: str) -> list[str]:
    face = _face(font)
    return [each for each in text if not each.isspace() and not face.get_char_index(ord(each))]


def notes() -> list[str]:
    if not missing:
        return []
    named = ", ".join(f"{each} (U+{ord(each):04X})" for each in list(missing)[:_MOST_NAMED])
    return [f"Missing glyphs: no installed font has {named}. They are drawn as boxes."]


@cache
def _face(font: FontPath) -> ft2font.FT2Font:
    return ft2font.FT2Font(font.path, face_index=font.face_index)


@cache
def _cjk_entry() -> font_manager.FontEntry | None:
    def preference(font: font_manager.FontEntry) -> tuple[object, ...]:
        return font.weight != 400, "Sans" not in font.name, "Mono" in font.name, font.name

    named = [font for font in fontManager.ttflist if _CJK_NAME.search(font.name)]
    for font in sorted(named, key=preference):
        with contextlib.suppress(OSError, RuntimeError):
            if ft2font.FT2Font(font.fname, face_index=font.index).get_char_index(ord("漢")):
                return font
    return None


def _notice_new_fonts() -> None:
    """Matplotlib never renews its list of fonts by itself."""
    installed = str(zlib.crc32(repr(sorted(font_manager.findSystemFonts())).encode()))
    record = Path(matplotlib.get_cachedir(), "fonts-seen")
    with contextlib.suppress(OSError):
        if record.exists() and record.read_text() != installed:
            renewed = vars(font_manager)["_load_fontmanager"](try_read_cache=False)
            fontManager.ttflist = renewed.ttflist
        record.write_text(installed)
