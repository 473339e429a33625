"""Making any image fit for a model: opaque, bordered, and of a size that it reads well."""

import math
import struct
import zlib
from typing import Any

from PIL import Image, ImageChops, ImageOps, ImageStat

SHORTEST_LONG_SIDE = 256
LONGEST_SIDE = 1024
_BORDER = 16
_THINNEST = 8
_DARK_PAPER = (24, 24, 24)
_FAINTEST_INK = 2
_TRUE_COLOUR = 2


def for_model(image: Image.Image) -> Image.Image:
    image = opaque(image)
    room = LONGEST_SIDE - 2 * _BORDER
    if max(image.size) > room:
        image = _shrunk(_trimmed(image), room)
    if max(image.size) < SHORTEST_LONG_SIDE:
        factor = math.ceil(1.5 * SHORTEST_LONG_SIDE / max(image.size))
        image = image.resize(
            (image.width * factor, image.height * factor), Image.Resampling.NEAREST
        )
    return ImageOps.expand(image, _BORDER, "white")


def as_png(image: Image.Image) -> bytes:
    return png_from_pixels(image.size, opaque(image).tobytes())


def png_from_pixels(size: tuple[int, int], pixels: bytes) -> bytes:
    """From RGB. Pillow takes several times as long, choosing filters that drawings don't need."""
    step = 3 * size[0]
    rows = b"\0".join([b"", *(pixels[at : at + step] for at in range(0, len(pixels), step))])
    header = struct.pack(">IIBBBBB", *size, 8, _TRUE_COLOUR, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 1), b"IEND")
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def is_blank(image: Image.Image) -> bool:
    """Whether an opaque image is one shade of grey. A plain colour is taken to be meant."""
    colours: Any = image.getcolors((_FAINTEST_INK + 1) ** 3)
    levels = [level for _, colour in colours or () for level in colour]
    return bool(levels) and max(levels) - min(levels) <= _FAINTEST_INK


def opaque(image: Image.Image) -> Image.Image:
    """The image as RGB. Where it was transparent it is white, or dark if its strokes are pale."""
    if image.mode.startswith(("I", "F")):
        image = _stretched(image.convert("F"))
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    alpha = image.getchannel("A")
    if alpha.getextrema()[0] == 255:
        return image.convert("RGB")
    shades = image.convert("L").histogram(alpha.point(lambda level: 255 * (level > 127)))
    pale, dark = sum(shades[225:]), sum(shades[:96])
    paper = Image.new("RGB", image.size, _DARK_PAPER if pale > 20 * dark else "white")
    paper.paste(image, mask=alpha)
    return paper


def _stretched(image: Image.Image) -> Image.Image:
    low, high = image.getextrema()
    assert not isinstance(low, tuple)
    assert not isinstance(high, tuple)
    scale = 255 / ((high - low) or 1)
    return image.point(lambda value: value * scale - low * scale).convert("L")


def _trimmed(image: Image.Image) -> Image.Image:
    paper = Image.new("RGB", image.size, image.getpixel((0, 0)))
    if not (box := ImageChops.difference(image, paper).getbbox()):
        return image
    left, top, right, bottom = box
    margin = max(right - left, bottom - top) // 40 + 2
    right, bottom = min(right + margin, image.width), min(bottom + margin, image.height)
    return image.crop((max(left - margin, 0), max(top - margin, 0), right, bottom))


def _shrunk(image: Image.Image, room: int) -> Image.Image:
    factor = max(image.size) / room
    if factor <= 1:
        return image
    if factor >= 2:
        # Thin strokes would fade away, so they are widened first.
        on_light = ImageStat.Stat(image.convert("L")).median[0] > 127
        keep_ink = ImageChops.darker if on_light else ImageChops.lighter
        for doubling in range(int(math.log2(factor))):
            for shift in ((2**doubling, 0), (0, 2**doubling)):
                image = keep_ink(image, ImageChops.offset(image, *shift))
    width, height = (max(round(side / factor), _THINNEST) for side in image.size)
    return image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
