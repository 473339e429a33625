"""What a message says about how its data is meant: a width, a heading, which way y points."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from wot_tui.kinds.figure.helpers.notations.finding import NUMBER
from wot_tui.kinds.figure.solver.words import NUMBERS

_COUNTS = {"sixteen": 16, "twenty-four": 24, "thirty-two": 32, "sixty-four": 64}
_COUNTS |= {"twenty": 20, "thirty": 30, "forty": 40, **NUMBERS}
_PARTS = {
    "COUNT": rf"\b(?<!ty-)(\d{{1,6}}|{'|'.join(_COUNTS)})",
    "PLACE": rf"\(?x? ?=?({NUMBER}),? ?y? ?=?({NUMBER})\)?",
    "RUNS": r"(?:[- ]axis| values?| coordinates?)? ?(?:(?:is|runs?|goes|going|points?|pointing"
    r"|increas\w+|grow\w*|counts?|counting|measured|positive|=) ){0,2}(?:to(?:wards?)? the )?",
    "ORIGIN": r"(?:(?:the )?origin(?: \(0, ?0\))?|\(0, ?0\)|\b0, ?0\b|\bx0 y0\b)",
    "STARTS": r"\b(?:start|begin)(?:s|ing|ning|ed)?(?: out| off)?",
    "FACES": r"\b(?:fac(?:ing|es?)|head(?:ing|s)|point(?:ing|s)|looking)"
    r"(?: due| straight| towards?| to| along| in)?(?: the)?",
    "CELLS": r"(?:bits?|pixels?|px|columns?|cols?|cells?|characters?|chars?|digits?|leds?|dots?)",
    "PER": r"(?:per|a|to a|to the|in each|on each|for each|each)",
    "ROW": r"(?:row|line|scanline)",
    "SHADE": r"(?:black|white|ink|on|off|filled|set|lit|dark|light|blank|empty|background|space"
    r"|paper|pixel|dot|unlit)",
    "LEAVING_OUT": r"\b(?:ignor(?:e|ing)|skip(?:ping)?|leaving out|exclud(?:e|ing)"
    r"|not (?:count|includ)ing|without|not|(?:do not|don'?t) (?:count|include)) (?:the |any )?",
    "LIFTED": r"(?:g00? )?(?:rapids?|travels?|g00?s?|pen[- ]?up|z|jumps?|gaps?|plunges?)",
    "MOVES": r"(?: (?:moves?|bits|gaps|parts|travel|segments))?\b",
}
_PART = re.compile("|".join(_PARTS))
_WAYS = {
    "top": "north",
    "up": "north",
    "right": "east",
    "down": "south",
    "left": "west",
    "x": "east",
    "y": "north",
}


@dataclass
class FigureSettings:
    options: dict[str, object] = field(default_factory=dict)
    """Keywords for the helper."""
    joined: bool = False
    closed: bool = False
    any_order: bool = False
    counts: list[tuple[int, str]] = field(default_factory=list)
    """As in "these four segments". Each must be borne out."""


_Note = Callable[[FigureSettings, re.Match[str]], object]
SettingPhrases = list[tuple[re.Pattern[str], _Note]]


def settings_in(words: str, phrases: SettingPhrases) -> tuple[FigureSettings, str]:
    """The settings, and the words without them. Of two that disagree, the later line stands."""
    settings, lines = FigureSettings(), []
    for line in filter(str.strip, words.split("\n")):
        for phrase, note in phrases:
            for match in phrase.finditer(line):
                note(settings, match)
            line = phrase.sub(" ", line)
        lines.append(line)
    return settings, "\n".join(lines)


def _phrases(note: _Note, *phrases: str) -> SettingPhrases:
    spelled_out = (_PART.sub(lambda part: _PARTS[part[0]], phrase) for phrase in phrases)
    return [(re.compile(phrase, re.IGNORECASE), note) for phrase in spelled_out]


def _sets(**options: object) -> _Note:
    return lambda settings, _match: settings.options.update(options)


def _sizes(*names: str, times: int = 1) -> _Note:
    return lambda settings, match: settings.options.update(
        (name, times * _count(number)) for name, number in zip(names, match.groups(), strict=True)
    )


def _marks(name: str) -> _Note:
    return lambda settings, _match: setattr(settings, name, True)


def _count(word: str) -> int:
    return _COUNTS.get(word.lower()) or int(word)


def _facing(settings: FigureSettings, match: re.Match[str]) -> None:
    settings.options["facing"] = _WAYS.get(match[1].lower(), match[1].lower())


def _starting(settings: FigureSettings, match: re.Match[str]) -> None:
    settings.options["start"] = float(match[1]), float(match[2])


def _expects(settings: FigureSettings, match: re.Match[str]) -> None:
    settings.counts.append((_count(match[1]), match[2].lower()))


_AS_ASSUMED = _sets()
_Y_UP = (
    r"\+?\byRUNS(?:up(?:wards?)?|north|vertical|height)\b",
    r"ORIGIN(?: is)?(?: at| in)?(?: the)? (?:bottom|lower)[- ]left(?: corner)?",
    r"\b(?:north|up) (?:is|as|=|being) (?:\+|positive )?y\b",
    r"\bmaths? (?:axes|coord\w+|convention)",
)
_Y_DOWN = (
    r"\+?\byRUNSdown(?:wards?)?\b",
    r"ORIGIN(?: is)?(?: at| in)?(?: the)? (?:top|upper)[- ]left(?: corner)?",
    r"\b(?:screen|image) coord\w+|\bflip (?:the )?y\b",
)
_X_RIGHT = _phrases(
    _AS_ASSUMED,
    r"\+?\bxRUNS(?:(?:left to )?right(?:wards?)?|east|across|horizontal)\b",
    r"\b(?:east|right) (?:is|as|=|being) (?:\+|positive )?x\b",
)
_EITHER_WAY_UP = [
    *_X_RIGHT,
    *_phrases(_AS_ASSUMED, r"\byRUNS(?:up or down|down or up)"),
    *_phrases(_sets(y_down=True), *_Y_DOWN),
    *_phrases(_sets(y_down=False), *_Y_UP),
]
_INK_ALONE = _phrases(
    _AS_ASSUMED,
    r"LEAVING_OUTLIFTEDMOVES(?: (?:and|or) (?:the )?LIFTEDMOVES)?",
    r"\bLIFTEDMOVES (?:do not|don'?t) (?:count|mark|draw|cut)",
    r"\b(?:only )?(?:count )?(?:the )?(?:pen[- ]down|drawn|cutting|feed|g0?1)MOVES only\b",
    r"\bonly (?:count )?(?:the )?(?:pen[- ]down|drawn|cutting|feed|g0?1)MOVES",
)
_FROM_THE_ORIGIN = _phrases(
    _AS_ASSUMED,
    r"(?:STARTS|\bis|'s|\bhomed|\bsits|\bsets o\w+) (?:at|from|on) (?:ORIGIN|home)",
    r"(?:\b(?:home|start|origin) (?:is|=)|\bleaves|^\W*from|\bSTARTS:?) ORIGIN",
    r"(?:\b(?:at|from) )?ORIGIN(?=,? (?:and )?(?:FACES|with\b))",
    r"\bfrom ORIGIN(?= ?:)",
    r"\b(?:usual|standard|normal|default)(?: \w+)? (?:start|conventions?|rules)",
)

FOR_POINTS = [
    *_EITHER_WAY_UP,
    *_phrases(_sets(y_first=True), r"\(?\b(?:row(?:, ?| and | then )col(?:umn)?|y, ?x)\b\)?"),
    *_phrases(_sets(y_down=True), r"\(?\bcol(?:umn)?, ?row\b\)?"),
    *_phrases(
        _marks("any_order"),
        r"\b(?:in )?(?:no(?: particular)?|any|random|some|shuffled|scrambled|mixed) order\b",
        r"(?:\bnot|n['’]t)(?: necessarily| listed| given)* in order\b|\bout of order\b",
        r"\b(?:unordered|shuffled|scrambled)\b",
    ),
    *_phrases(
        _marks("closed"),
        r"(?<!does it )\b(?:and |then ){1,2}(?:go |come )?(?:back|return) to the (?:first|start)"
        r"(?: one| point)?\b(?!\?)",
        r"(?<=, )and the \w+ (?:runs|goes|comes) back to the (?:first|start)(?: \w+)?(?=\.)",
        r"(?<=order )and back to the (?:first|start)(?: one| point)?",
        r"\b(?:and |then ){1,2}close (?:it|the \w+)(?: up)?\b(?!\?)",
        r"\b(?:and )?(?:the )?last(?: one| point)? (?:\w+ ){0,2}to the first(?: one| point)?",
    ),
    *_phrases(
        _marks("joined"),
        r"\b(?:taken |listed |given )?in (?:th(?:is|at|e) )?(?:given |listed |same )?"
        r"(?:order|sequence|turn)(?: given| listed| shown)?\b",
        r"\b(?:going|walking|listed) a?round the (?:boundary|edge|outside|perimeter)\b",
        r"\b(?:in |listed )?(?:anti|counter)?-?clockwise(?: order)?\b",
        r"\bconsecutive(?:ly)?\b|\b(?:with|in|by) straight lines\b|\bdot[- ]to[- ]dot\b",
        r"\b(?:from )?(?:the )?first(?: one| point)? to (?:the )?last(?: one| point)?",
    ),
    # "Where do two segments cross?" speaks of any pair, and not of how many there are.
    *_phrases(_AS_ASSUMED, r"(?:(?<=\bdo )|(?<=\bany )|(?<=\bwhere ))two (?=segments|lines)"),
    *_phrases(
        _expects,
        r"COUNT (?=(?:straight |line )*(points|dots|vertices|corners|pairs|segments|lines)\b)",
    ),
]
FOR_BITS = [
    *_phrases(_AS_ASSUMED, r"\b(?:16 ?x ?2|20 ?x ?4)(?= (?:character )?lcd)"),  # In characters.
    *_phrases(_sizes("height", "width"), r"COUNT (?:rows|lines) (?:of|by|x) COUNT(?: CELLS)?\b"),
    *_phrases(
        _sizes("width"),
        r"\b(?:each|every|one) (?:\w+ ){1,2}(?:is|=|per) (?:a |one )?ROW of COUNT(?: CELLS)?\b",
    ),
    *_phrases(
        _sizes("width", "height"),
        r"COUNT ?(?:x|×|by) ?(?!1\b)(\d{1,6})\b(?! (?:font|letters|glyphs))",
    ),
    *_phrases(
        _sizes("width", times=8),
        r"COUNT bytes? PER ROW",
        r"\b(?:each|every) ROW (?:is|has|holds) COUNT bytes?",
    ),
    *_phrases(
        _sizes("width", times=4),
        r"COUNT hex (?:digits|characters|chars) PER ROW",
        r"\b(?:each|every) (?:group of )?COUNT hex (?:digits|characters|chars) (?:is|are|makes?) "
        r"(?:a|one) ROW",
    ),
    *_phrases(_sets(width=8), r"\b(?:one|1|each|a) byte (?:PER|is (?:a|one)) ROW"),
    *_phrases(
        _sizes("width"),
        r"COUNT[- ]?(?:[a-z]+[- ])??(?:wide|across|in width|PER ROW)\b",
        r"COUNT[- ](?:columns?|cols?)\b",
        r"COUNT[- ](?:bit|pixel) (?:rows?|lines?)\b(?! tall| high)",
        r"(?<=rows, )COUNT CELLS each",
        r"(?<=line \()COUNT CELLS(?=\))",
        r"(?:\b|_)(?:(?:row |line )?(?:width|stride)|(?:row|line) length|w(?= ?=)|columns|cols)"
        r"(?: is| of| was)?[ :=]{1,3}COUNT(?: ?CELLS)?",
        r"\b(?:(?:rows|lines) of|(?:split|cut)\w*(?: \w+)? into (?:chunks|groups) of"
        r"|(?:wrap|break)\w*(?: \w+){0,2} (?:at|after|to)|every(?! 1\b)"
        r"|(?:each|every) ROW (?:is|has|holds)) COUNT(?: CELLS)?(?: long)?",
    ),
    *_phrases(
        _sizes("height"),
        r"(?!two lines)COUNT[- ]?(?:CELLS[- ]|equal )?(?:rows|lines|tall|high)\b(?: tall| high)?",
        r"\b(?:height(?: is| of)?|h(?= ?=))[ :=]{1,3}COUNT(?: ?CELLS)?",
    ),
    *_phrases(
        _AS_ASSUMED,
        r"\b(?:[01]s?|ones?|zero(?:e?s)?) ?(?:=|is|are|as|means?|for|being)? ?(?:an? )?SHADE\b",
        r"\b[01]s? ?(?:=|is|are|means?) ?(?=[a-z])|\b(?:top|first) row (?:first|at the top)",
        r"\b(?:each|every) line is (?:a|one)\b|\b1 ?(?:x|×|by) ?1\b",
        r"\b(?:1|one)[- ]?(?:bit(?: per pixel)?|bpp)\b|\b[01]'?s and [01]'?s\b|\b0/1\b",
        r"(?<=the )1'?s\b|\bleft to right\b|\btop to bottom\b|\brow[- ](?:major|by[- ]row)\b",
        r"\b(?:each|every|one) (?:hex )?(?:value|number|word|entry) (?:is|=|per) (?:a |one )?ROW\b",
        r"\b(?:one|a) ROW (?:per|for each) (?:value|number|word|entry)\b",
        r"\b(?:msb|most significant bit|high bit)(?: is)?[- ](?:first|left\w*|(?:on|at) the left)",
        r"\bignor(?:e|ing) (?:the |any )?(?:spaces|spacing|whitespace)\b",
        r"\b(?:(?:each|every) ROW (?:is )?)?padded to (?:a )?(?:whole |full )?bytes?",
    ),
    *_phrases(_AS_ASSUMED, r"\b(?:u?int\d+_t|char|byte) \w{1,40} ?\[\d{0,6}\]"),
    *_phrases(_expects, r"COUNT[- ](?=(bits?|bytes?)\b)"),
]
FOR_TURTLES = [
    *_phrases(
        _AS_ASSUMED,
        r"\bassum(?:e|ing)(?: that)?(?= (?:it |the \w+ |you |I |we )?(?:STARTS|FACES))",
        r"\b(?:that )?left(?: turns?)? (?:is|are|=|means) (?:anti|counter)-? ?clockwise",
        r"\b(?:that )?right(?: turns?)? (?:is|are|=|means) clockwise",
        r"\b(?:heading )?0(?: degrees|°)? (?:is|=|being) (?:north|up)\b",
    ),
    *_phrases(_AS_ASSUMED, *_Y_UP),
    *_INK_ALONE,
    *_FROM_THE_ORIGIN,
    *_phrases(
        _starting,
        r"STARTS (?:at|from|on) (?=[^,]{1,12},)PLACE",
        r"\b(?:is|sits|stands) (?:at|on) (?=\([^,]{1,12},)PLACE(?=,? (?:and )?FACES)",
    ),
    *_phrases(
        _facing,
        r"(?:STARTS |\binitially )?FACES (north|east|south|west|up|down|left|right|top)"
        r"(?:wards?| (?:of )?the (?:page|screen|paper|canvas|sheet|y[- ]axis))?\b"
        r"(?![- ]?(?:east|west)| ?\?| at the end)(?: ?\((?:along )?(?:\+|positive )[xy]\))?",
        r"\b(?:going|moving) (right|up)(?= \(\+[xy])",
        r"(?:STARTS |\binitially )?FACES (?:the )?(?:\+|positive )([xy])(?:[- ]axis| direction)?",
    ),
    *_phrases(
        _facing,
        r"\b(?:initial|starting) (?:heading|direction) (?:is|as) (?:along )?(?:the )?"
        r"(?:\+|positive )?(x|y|north|east|south|west)\b(?:[- ]axis| direction)?",
        r"(?:STARTS|\bset(?:s|ting)? off) (north|east|south|west)(?:wards?)?\b"
        r"(?![- ]?(?:east|west)| of)",
    ),
    *_X_RIGHT,
    *_phrases(
        _AS_ASSUMED,
        r"\b(?:all )?(?:angles|turns) (?:are )?in degrees|\b(?:with the )?pen (?:is|starts) down\b",
        r"\b(?:with|and) (?:the |its )?pen down\b",
    ),
]
FOR_MOVES = [*_X_RIGHT, *_phrases(_AS_ASSUMED, *_Y_UP), *_INK_ALONE, *_FROM_THE_ORIGIN]
FOR_GCODE = [
    *_X_RIGHT,
    *_INK_ALONE,
    *_FROM_THE_ORIGIN,
    *_phrases(
        _AS_ASSUMED,
        *_Y_UP,
        r"\b(?:the )?pen (?:touches|is on|is down|draws)(?: the \w+)? "
        r"(?:when|at) z(?: is| ?=)? ?0\b",
        r"\bz ?[1-9][\d.]* (?:is|means) (?:lifted|raised|up)\b",
        r"\b(?:seen |viewed |looking )?from (?:above|the top)\b|\bin the xy[- ]plane",
        r"\bg00?MOVES ?(?:=|is|are|means?) ?(?:a )?(?:pen[- ]up|travel|rapid)MOVES",
        r"\bg0?1MOVES ?(?:=|is|are|means?)? ?(?:pen[- ]down|a cut|cut\w*|draw\w*)",
        r"\bz ?(?:is )?(?:<=? ?0|below (?:0|zero)|negative)\b",
        r"\b(?:z ?-?[\d.]+|m0?[35]) ?(?:=|is|means)? ?(?:pen|laser|tool)[- ](?:up|down|on|off)",
        r"\bg(?:9[01]|2[01]|0?[0-3])\b",
    ),
]
FOR_SVG = [*_X_RIGHT, *_INK_ALONE, *_phrases(_AS_ASSUMED, *_Y_DOWN)]
FOR_BUILDS = [
    *_EITHER_WAY_UP,
    *_phrases(
        _sets(side="top"),
        r"\b(?:(?:seen|viewed|looking(?: down)?) )?from (?:above|the (?:top|air|sky))\b",
        r"\b(?:top[- ]down|bird'?s[- ]eye)(?: view)?",
    ),
    *_phrases(
        _sets(side="above"),
        r"\b(?:with )?north (?:is )?(?:up|at the top|on top)",
        r"\bon (?:an?|the) (?:in-game )?map\b",
    ),
    *_phrases(_sets(side="front"), r"\b(?:(?:seen|viewed|looking) )?from the (?:front|side)\b"),
    *_phrases(_AS_ASSUMED, r"\(?\bx(?:, ?| and |/)z\b\)?"),
    *_phrases(
        _AS_ASSUMED, r"\bair (?:removes|means|is|deletes|clears|=)(?: removed| empty)?(?!\w)"
    ),
]
