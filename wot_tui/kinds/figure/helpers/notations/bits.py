"""Bits and hex, and finding the width at which they make a picture."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wot_tui.kinds.figure.helpers.geometry.clouds import InkRows
from wot_tui.kinds.figure.helpers.notations.finding import Excerpt, NotationError, excerpt

FEWEST_BITS = 15
_NEXT_LIST = re.compile(r"\] ?,?\s*\[")
_GAP = rf"(?:{_NEXT_LIST.pattern}|[\s,/]++)"
_BINARY_WORD = r"(?:0b|B(?=[01]{5,8}\b))?[01]++(?![\w]|\.\d)"  # Arduino has a bare B.
_HEX_WORD = r"(?:(?:0x|\\x|\$)[0-9a-f]++|[0-9a-f]{2,}+)(?!\w|\.\d)"
_BINARY = re.compile(rf"(?<![\w.]){_BINARY_WORD}(?:{_GAP}{_BINARY_WORD})*+")
_HEX = re.compile(rf"(?<![\w.]){_HEX_WORD}(?:[\s,:]*+{_HEX_WORD})*+", re.IGNORECASE)
_PREFIX = re.compile(r"^0?b(?=.)")
_WORD = re.compile(r"(?:0x|\$)?[0-9a-f]+", re.IGNORECASE)
_OF_A_SIZE = re.compile(r"[ -](?:bits?|pixels?|px|wide|across|columns?|cols|rows|per)\b", re.I)
_OF_A_WIDTH = re.compile(r"(?<!no )(?:width|height|stride|rows of)(?: is| of| ?=)? ?$", re.I)
_NARROWEST, _WIDEST, _FEWEST_ROWS = 3, 2048, 3
_BYTE = 8
_RIVALS = 3
_SHORTLIST = 12
_MANY_BITS = 20_000
_FEWEST_ROWS_OF_TEXT = 5
# What it costs, in bits of description, to suppose that the rows do not come out even.
_PADDED, _RAGGED, _TALL = 3, 12, 8
_AS_LAID_OUT = 15
_CLOSE_RIVAL = 15


@dataclass(frozen=True)
class BitString:
    bits: InkRows
    is_hex: bool
    word: int | None
    """How many bits each word holds, if there are several, and all of one length."""
    line: int | None
    """The same for its lines."""

    def rows(self, width: int) -> InkRows:
        """Spare zeros after the last whole row are padding. A short last row is filled out."""
        spare = len(self.bits) % width
        if not self.bits[len(self.bits) - spare :].any():
            return self.bits[: len(self.bits) - spare].reshape(-1, width)
        return np.pad(self.bits, (0, width - spare)).reshape(-1, width)

    def cost(self, width: int) -> float:
        """How unlikely this width is, in bits of description."""
        rows, spare = self.rows(width), len(self.bits) % width
        cost = _description_length(rows)
        if spare:
            cost += _PADDED if self.is_hex and spare < _BYTE else _RAGGED
        if len(rows) < _FEWEST_ROWS_OF_TEXT:
            cost += _RAGGED
        if width == self.line or (width == self.word != _BYTE):
            cost -= _AS_LAID_OUT
        # Lettering is seldom taller than it is wide.
        return cost + _TALL * max(math.log2(len(rows) / max(width / 2, _BYTE)), 0)

    def likely_widths(self) -> list[int]:
        """The best first."""
        count = len(self.bits)
        widths = range(_NARROWEST, min(count // _FEWEST_ROWS, _WIDEST) + 1)
        spare = _BYTE if self.is_hex else 1
        even = [width for width in widths if count % width < spare]
        candidates = {*self._most_alike(widths), *self._most_alike(even)}
        candidates |= {self.line or 0, self.word or 0} & set(widths)
        costs = {width: self.cost(width) for width in candidates}
        best = sorted(costs, key=costs.__getitem__)[:_RIVALS]
        return [width for width in best if costs[width] <= costs[best[0]] + _CLOSE_RIVAL]

    def _most_alike(self, widths: Sequence[int]) -> list[int]:
        """Those at which rows are most like the next, found for all widths at once."""
        centred = self.bits - self.bits.mean()
        spectrum = np.fft.rfft(centred, 1 << (2 * len(centred)).bit_length())
        alike = np.fft.irfft(spectrum * spectrum.conj())
        # Ink also resembles itself a little way along its own row.
        peaks = {
            width: alike[width] - (alike[width - 1] + alike[width + 1]) / 4 for width in widths
        }
        shortlist = _SHORTLIST if len(self.bits) < _MANY_BITS else _RIVALS
        return sorted(peaks, key=lambda width: -peaks[width])[:shortlist]

    @property
    def is_ascii(self) -> bool:
        """Whether it is more likely characters than pixels."""
        if len(self.bits) % _BYTE:
            return False
        text = np.packbits(self.bits).tobytes().decode("latin-1")
        wordy = sum(each.isalnum() or each == " " for each in text) > 0.8 * len(text)
        return text.isascii() and text.strip().isprintable() and wordy


def find(text: str) -> Excerpt | None:
    spans = [_trimmed(run) for pattern in (_BINARY, _HEX) for run in pattern.finditer(text)]
    start, end = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
    if end - start < FEWEST_BITS - 5:
        return None
    data = text[start:end]
    # A list of decimal numbers is no hex.
    if not _BINARY.fullmatch(data) and not re.search(r"[a-fx$]|\b0\d|\d{12}", data, re.IGNORECASE):
        return None
    return excerpt(text, start, end) if len(bit_string(data).bits) >= FEWEST_BITS else None


def bit_string(data: str) -> BitString:
    is_hex = not _BINARY.fullmatch(data)
    data = _NEXT_LIST.sub("\n", data)
    words = [word.lower() for word in _WORD.findall(data.replace("\\x", " "))]
    if is_hex:
        words = [word.removeprefix("0x").removeprefix("$") for word in words]
        if "0x" in data.lower():  # Numbers in source code drop their leading zeros.
            longest = max(map(len, words))
            words = [word.zfill(longest) for word in words] if longest <= 16 else words
        digits = "".join(words)
        even = bytes.fromhex(digits.ljust(len(digits) + len(digits) % 2, "0"))
        bits = np.unpackbits(np.frombuffer(even, np.uint8))[: 4 * len(digits)].astype(bool)
    else:
        words = [_PREFIX.sub("", word) for word in words] if "b" in data.lower() else words
        bits = np.frombuffer("".join(words).encode(), np.uint8) == ord("1")
    if not len(bits):
        raise NotationError("There are no bits in this text.")
    alike = len(words) > 1 and len(set(map(len, words))) == 1
    lines = [len(re.findall(r"\w", line)) for line in data.split("\n") if line.strip()]
    in_rows = len(lines) >= _FEWEST_ROWS and len(set(lines)) == 1
    word, line = len(bits) // len(words), len(bits) // len(lines)
    return BitString(bits, is_hex, word if alike else None, line if in_rows else None)


def _description_length(rows: InkRows) -> float:
    """How many bits it takes to tell each pixel, given those above it and to its left."""
    framed = np.pad(rows, 1).astype(np.intp)
    left, above = framed[1:-1, :-2], framed[:-2, 1:-1]
    above_left, above_right = framed[:-2, :-2], framed[:-2, 2:]
    patterns = left << 4 | above << 3 | above_left << 2 | above_right << 1 | rows
    in_inked_columns = patterns[:, rows.any(axis=0)]
    counts = np.bincount(in_inked_columns.ravel(), minlength=32).reshape(-1, 2) + 0.5
    chances = counts / counts.sum(axis=1, keepdims=True)
    return float(-(counts * np.log2(chances)).sum() + rows.shape[1] / 2)


def _stands_apart(run: str, before: re.Match[str], word: re.Match[str]) -> bool:
    return len(word[0]) != len(before[0]) or "\n" in run[before.end() : word.start()]


def _trimmed(run: re.Match[str]) -> tuple[int, int]:
    """Without a word or a number of the sentence around it, as in "width 10, 0110…"."""
    words = list(re.finditer(r"[^\s,:/\[\]]+", run[0]))
    if len(words) > 1 and _OF_A_WIDTH.search(run.string, max(run.start() - 12, 0), run.start()):
        words = words[1:] if re.fullmatch(r"[1-9]\d{0,3}", words[0][0]) else words
    elif len(words) > 1 and len(words[0][0]) != len(words[1][0]) and len(words[0][0]) <= 3:
        mid_line = run.string[max(run.start() - 2, 0) : run.start()].strip(" ")[-1:] not in "\n:[{("
        words = words[1:] if mid_line or len(words[1][0]) >= FEWEST_BITS else words
    if len(words) > 1 and words[-1][0].isdigit() and _OF_A_SIZE.match(run.string, run.end()):
        words = words[:-1]
    elif len(words) > 1 and len(words[-1][0]) <= 4 and _stands_apart(run[0], *words[-2:]):
        in_sentence = re.match(r" ?[a-zA-Z]", run.string[run.end() : run.end() + 2])
        words = words[:-1] if in_sentence else words
    return run.start() + words[0].start(), run.start() + words[-1].end()
