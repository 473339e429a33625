"""Joyo kanji in a 16-pixel bitmap font, with their on'yomi as targets."""

import gzip
import io
from collections.abc import Iterator
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import freetype
import jaconv

from scripts.make_samples import Sample

COUNT = 250
FONT = Path("/usr/share/fonts/X11/misc/shnmk16.pcf.gz")
DICTIONARY = Path("/usr/share/edict/kanjidic2.xml.gz")
JOYO_GRADES = range(1, 9)
QUESTION = "This ASCII art shows a kanji. What is its on'yomi reading, in romaji?"


def make(random: Random) -> Iterator[Sample]:
    face = freetype.Face(io.BytesIO(gzip.decompress(FONT.read_bytes())))
    face.set_charmap(face.charmaps[0])
    face.select_size(0)
    readings = dict(_joyo_readings())
    for kanji in random.sample(sorted(readings), COUNT):
        yield {"input": f"{QUESTION}\n{_art(face, kanji)}", "target": readings[kanji]}


def _joyo_readings() -> Iterator[tuple[str, list[str]]]:
    for entry in ElementTree.fromstring(gzip.decompress(DICTIONARY.read_bytes())).iter("character"):
        in_font = entry.find("codepoint/cp_value[@cp_type='jis208']") is not None
        kana = [each.text or "" for each in entry.iterfind(".//reading[@r_type='ja_on']")]
        if in_font and kana and int(entry.findtext("misc/grade", "0")) in JOYO_GRADES:
            # A reading that ends in a small tsu occurs only inside compounds.
            romaji = [_hepburn(each.strip("-")) for each in kana if "ッ" not in each]
            yield entry.findtext("literal", ""), list(dict.fromkeys(romaji))


def _hepburn(katakana: str) -> str:
    return str(jaconv.kata2alphabet(katakana.replace("ヂ", "ジ").replace("ヅ", "ズ")))


def _art(face: freetype.Face, kanji: str) -> str:
    jis_code = int.from_bytes(kanji.encode("euc_jp")) & 0x7F7F
    face.load_char(jis_code, freetype.FT_LOAD_TARGET_MONO)
    bitmap = face.glyph.bitmap
    starts = range(0, bitmap.rows * bitmap.pitch, bitmap.pitch)
    rows = [f"{int.from_bytes(bitmap.buffer[start : start + 2]):016b}" for start in starts]
    # The font keeps its last column empty, as the gap between characters.
    return "".join(row[:15].translate(str.maketrans("01", ".#")) + "\n" for row in rows)
