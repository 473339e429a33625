"""Cutting text into pieces by their shape, before any word is looked up."""

import re

from wot_tui.kinds.grid.solver.wording.words.vocabulary import ORDINAL_WORDS

MOST_MOVES = 20_000

_QUOTE = r"""['"`]?"""
_DIRECTION = r"(?i:up|down|left|right|north|south|east|west)"
_BETWEEN_MOVES = rf"{_QUOTE}(?:[ ,/]{{0,3}}|,? (?:and|or) |-){_QUOTE}"
_ARROW = "[<>^v↑↓←→⬆⬇⬅➡]"
_NUMBER = r"\d{1,6}"
_ORDINAL = rf"(?:{_NUMBER}(?:st|nd|rd|th)|{'|'.join(ORDINAL_WORDS)})"
_NUMBERED = (
    "row|col|line|cell (?:of|in|along|from)|char|symbol|letter|digit|entry|item|square (?:of|in)"
)
_NUMBERED_TITLE = (
    "leetcode|lc|problem|level|exercise|example|sample|day|part|question|year|grade|task|ticket"
    "|seed"
)
_GROWS = r"(?:axis )?(?:is |goes |going |runs |points |grow\w* |increas\w+ |count\w* |= ?)"
_USUAL_AXES = (
    rf"x ?{_GROWS}(?:the )?col(?:umn)?s?(?: index| number)?(?: from the left)?",
    rf"y ?{_GROWS}?(?:the )?rows?(?: index| number)?(?: from the top)?",
    rf"x {_GROWS}?(?:to the )?(?:right(?:wards?)?|across)",
    rf"y {_GROWS}?down(?:wards?)?",
)

_SKIPPED = (
    r"```\w*",
    rf"(?i:\b(?:{_NUMBERED_TITLE}) ?#?\d+(?:\.\d+)?\b(?! ?=))",
    r"\bProblem [A-Z]\b|\(\d+ (?:pts|points|marks)\)|(?<=[a-z])_(?=[a-z])",
    r"(?m:^(?:-{2,9}|={2,9}) [A-Za-z][^?\n]{0,60} (?:-{2,9}|={2,9})$)",  # --- A title ---
    r"(?m:^(?:>>>|In \[\d+\]:) [^?\n]{1,60}$|^[\w \[\]<>]{1,60}= ?[{\[]$|^[}\]];?$)",  # Code.
    r"(?i:\boutput: ?\?*(?=\s*$))",
    r"\b(?:[A-Z]&[A-Z]|(?<=my )A\*|A\*(?= [a-z])(?! (?:is|marks|means)))",  # D&D, A*
    r"\b[a-z]{2,12}(?:\.[a-z_]{2,12}){2,4}\b|(?<= in )[A-Z]{2}(?=\?| if )",  # Names from code.
    r"\bQ:|(?m:^A: *$)",
    r"\*\*(?=\w)|(?<=[\w?.:])\*\*",  # Bold type.
    r"(?m:^ *(?:[-*•]|\d[.)]) (?! ?(?:=|is |are |-)))",  # A bullet, unlike "* is a wall".
    r"\b(?:i\.e|e\.g)\.?",
)
_FOR_EXAMPLE = r"(?i:\b(?:like|e\.?g\.?|such as|for example|for instance))[,:]?"
# S and E are mostly the start and the end, so they take more to be directions.
_KEY_LETTER = rf"[UDLRNW^v<>↑↓←→]{_QUOTE} ?(?:=|:|is |for |means |\(|(?<= ))"
_KEY_S_OR_E = rf"[SE]{_QUOTE} ?(?:=|for |\((?=\w+\)))"
_LETTER_MOVES = (
    rf"[UDLR]\d*(?:{_BETWEEN_MOVES}[UDLR]\d*)+",  # R2, D, L
    r"[UDLR]\d+",  # R2
    r"(?!(?:dud|dull|lull|url)\b)[udlr]{3,}",  # rrd
    rf"\d+[UDLR](?:{_BETWEEN_MOVES}\d+[UDLR])+",  # 2R 1D
    r"[udlr](?:[ ,/]+[udlr]){2,}",  # r r d
)


def _alone(shape: str) -> str:
    return rf"(?<![\w']){_QUOTE}(?:{shape}){_QUOTE}(?!\w)"


def _pair(number: str) -> str:
    """Such as `(1, 2)`, `[1, 2]` and `grid[1][2]`."""
    return rf"(?:\w{{0,20}}\[|\()\s*{number}\s*(?:,|\]\[)\s*{number}\s*[)\]]"


def _axes(first: str, second: str) -> str:
    return rf"(?i:[(\[]? ?\b(?:{first}) ?, ?(?:{second})\b(?: ?[)\]])?)"


# The first that fits wins.
_SHAPES = {
    "example": rf"{_FOR_EXAMPLE} {_QUOTE}[UDLRNSEW]{{2,}}\b",  # like UURD
    "example_words": rf"{_FOR_EXAMPLE} {_QUOTE}{_DIRECTION}(?:,? {_DIRECTION})+\b{_QUOTE}",
    "skip": "|".join(_SKIPPED),
    "usual_axis": rf"\b(?:where )?(?:{'|'.join(_USUAL_AXES)})\b",  # y goes down
    "number_sign": r"(?:^|(?<=[\n(])|(?<=the )|(?<=min )|(?<=max ))# of\b",  # the # of
    "key": (  # U = up
        rf"(?<!\w){_QUOTE}(?:{_KEY_LETTER}|{_KEY_S_OR_E}) ?(?:moves? |go )?{_DIRECTION}\b"
        r"(?:(?<=\w)\)(?=[,.]| ))?"
    ),
    "letters": _alone("|".join(_LETTER_MOVES)),
    "compass": _alone(rf"[NSEW]\d*(?:{_BETWEEN_MOVES}[NSEW]\d*){{2,}}"),
    "arrows": rf"(?<![\w-]){_ARROW}(?:[ ,/]{{0,2}}{_ARROW})+(?!\w)",
    "slant": r"(?i:(?<!-)\b(?:up|down)-(?:left|right)\b(?!-))",
    "axes": (  # x=1, y=2 and r1c2
        rf"(?i:\(?\b(?:x ?= ?{_NUMBER},? (?:and )?y ?= ?{_NUMBER}"
        rf"|r=?{_NUMBER},? ?c=?{_NUMBER})\b\)?)"
    ),
    "far_corner": _pair(r"\w{1,20} ?- ?1"),  # (n - 1, n - 1)
    "element": rf"\b[A-Z]\({_NUMBER}, ?{_NUMBER}\)",  # A(3, 6), as MATLAB has it
    "last_element": r"\b[A-Z]\(end, ?end\)",
    "spot": _pair(_NUMBER) + rf"|\b{_NUMBER},{_NUMBER}\b(?!,\d)",
    "row_first": _axes("row|r|y|i", "column|col|c|x|j") + r"|\w{0,20}\[(?:i|r|row)\]\[\w+\]",
    "column_first": _axes("column|col|x", "row|y"),
    "dimensions": rf"\b(?:{_NUMBER}|[mnMNRHW]) ?(?:[x×*]|by|-by-) ?(?:{_NUMBER}|[mnMNCHW])\b",
    "ordinal": rf"(?i:\b{_ORDINAL}(?=[ -](?:{_NUMBERED})))",
    "yes_or_no": r"(?i:\by/n\b)",
    "minus_one": r"(?<!\w)[-−]1\b",
    "quoted": r"""(?<!\w)["'`“‘](?:[^\n]|\d+)["'`”’](?:'?s\b)?""",
    "plural": r"(?<!\w)(?:[A-Z\d]|[^\w\s(\"'])['’]?s\b|\b[a-z]['’]s\b",  # 1s, #'s
    "word": r"\d+\.\d+|[^\W_]+(?:['’][a-z]+)?|-{1,9}>|=>|==",
    "stop": r"(?<=[^\s(=:])[.!?]{1,9}(?=(?:\)|(?<=[\w)].)[\"”])?(?:\s|$))|\n",
    "mark": r"\S",
}
PIECE = re.compile("|".join(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items()))
"""A match's `lastgroup` is its shape."""
