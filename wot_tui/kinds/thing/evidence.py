"""Telling art whose outline is all that it shows from banners, code and other pictures."""

import re

from wot_tui.text.blocks import Block

_CODE = re.compile(r"[=_{}<>\[\]|\\]|\w\(|:$")
_MOST_ROWS_OF_CODE = 0.2
_MOST_EDGES_OF_A_BLOCK = 3
_BETWEEN_LETTERS = "  "


def is_a_calligram(block: Block) -> bool:
    if not block.verse:
        return False
    rows = [row for row in block.art.split("\n") if row]
    is_code = sum(bool(_CODE.search(row)) for row in rows) > _MOST_ROWS_OF_CODE * len(rows)
    return not is_code and _is_one_shape(rows)


def is_a_stencil(art: str) -> bool:
    """Whether it is one shape that is made of one character, like a heart of stars."""
    return len(set(art) - {" ", "\n"}) == 1 and _is_one_shape(art.split("\n"))


def _is_one_shape(rows: list[str]) -> bool:
    """Not a plain block, nor a row of letters with blank columns between them."""
    margins = {len(row) - len(row.lstrip()) for row in rows}
    ends = set(map(len, rows))
    inked = {at for row in rows for at, each in enumerate(row) if each != " "}
    shadow = "".join("#" if at in inked else " " for at in range(max(ends)))
    return len(margins | ends) > _MOST_EDGES_OF_A_BLOCK and _BETWEEN_LETTERS not in shadow.strip()
