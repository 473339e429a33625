"""What can be asked about a figure: the cues of each topic, and the words that go with it."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from wot_tui.kinds.figure.solver.words import SHAPES, UNITS, table


class FigureTopic(Enum):
    CROSSING_COUNT = auto()
    CROSSING_PLACES = auto()
    CROSSES = auto()
    AREA = auto()
    PERIMETER = auto()
    RADIUS = auto()
    DISTANCE = auto()
    LENGTH = auto()
    SIDES = auto()
    TIPS = auto()
    MARKS = auto()
    HEADING = auto()
    CLOSES = auto()
    RETURNS = auto()
    END = auto()
    IS_SHAPE = auto()
    TEXT = auto()
    SHAPE = auto()
    PICTURE = auto()
    """What it is, be that a shape or text."""


ABOUT_LOOKS = {FigureTopic.TEXT, FigureTopic.PICTURE}


@dataclass(frozen=True)
class TopicWording:
    words: frozenset[str]
    cue: re.Pattern[str]
    yes_or_no: bool


def _wording(words: str, *cues: str, yes_or_no: bool = False) -> TopicWording:
    return TopicWording(table(words), re.compile(rf"\b(?:{'|'.join(cues)})"), yes_or_no)


_CROSS = (
    r"(?:cross|intersect|(?<!ends )meet(?!s? (?:back )?up)|(?:hit|touch|cut)s? (?:it|itself|each)\b"
    r"|(?:run|pass|go|cut|loop)\w* (?:back )?(?:over|across|through|into) (?:itself|each|its own)"
    r"|junction)"
)
_CROSSING = """cross crosses crossed crossing crossings intersect intersects intersecting
    intersection intersections meet meets each other another self themselves over distinct different
    between among own anywhere pairwise pass passes go goes across through spot earlier
    hit hits touch touches both junction crossroads crossover loop loops back"""
_START = """start starts started starting began begin begins beginning origin home initial original
    where back own first off"""
_MEASURE = "how much many total units unit closed"
_ANY_SHAPE = f"(?:{'|'.join(SHAPES)})"

WORDINGS = {
    FigureTopic.CROSSING_COUNT: _wording(
        f"{_CROSSING} how many count times places spots total often",
        f"(?:how many|how often|number of|count).* {_CROSS}",
    ),
    FigureTopic.CROSSING_PLACES: _wording(
        f"{_CROSSING} where where's wheres location share",
        rf"(?:where|(?:what|which) (?:point|coord|spot|position|x ?y)\w*) .*{_CROSS}",
        "(?:intersection|crossing) (?:point|of)",
        r"(?:cross|intersect|meet)s? (?:at|where)$|^at (?:which|what) do .*(?:cross|meet)$",
        r"(?:which|what) (?:block|point) do .* share$",
        "^where(?:'?s| is) the (?:self )?(?:junction|cross(?:over|ing|roads)|intersection)$",
        "(?:of|the|their) (?:intersection|crossing$|junction)|^intersection$",
    ),
    FigureTopic.CROSSES: _wording(_CROSSING, _CROSS, yes_or_no=True),
    FigureTopic.AREA: _wording(
        f"""{_MEASURE} area enclose encloses enclosed inside within bounded region cover covers
        covered sq squared big large surface interior fenced shoelace formula
        space take takes footage size""",
        r"area\b|size of the enclosed",
        r"how (?:many sq|much (?:space|ground|land|floor|surface|.* inside))\b",
        r"how big .* in (?:blocks|pixels)\b|how many pixels .* cover",
        r"\bsq (?:footage|\w+$)|how (?:big|large) .*(?:inside|enclos|region)",
    ),
    FigureTopic.PERIMETER: _wording(
        f"{_MEASURE} perimeter circumference long length distance fencing far edge outside right"
        " sides side lengths edges add sum",
        "perimeter|circumference|(?:distance|far|long|much).* a?round\\b|how much fenc",
        "a?round .* how (?:far|long)",
        r"(?:total|sum|add)\b.* (?:side lengths|lengths? of (?:all )?(?:the|its) (?:sides|edges))",
    ),
    FigureTopic.RADIUS: _wording("radius units", r"radius\b"),
    FigureTopic.DISTANCE: _wording(
        f"{_START} how far distance away straight displacement units position between",
        "(?:how far|distance).* from .*(?:start|origin|home|began)(?!.* to (?:finish|end))",
        "distance between .*start.* end|displacement",
    ),
    FigureTopic.LENGTH: _wording(
        f"""{_MEASURE} length long far distance travel travels travelled traveled moved walk walked
        go cover covers covered altogether combined sum ink cutting down while along way trip
        journey drive drove fly flew inked lengths start measure feed""",
        r"length\b|how long (?:is|are|was|a line|will .* be)|(?:sum|total|add)\b.* lengths",
        r"total (?:\w+ ){0,2}(?:distance|travel)",
        "how (?:far|many (?:units|steps|pixels|mm)) .*(?:travel|move|walk|go|draw|cut|burn)",
        "how many (?:\\w+ ){1,2}long|how far .*(?:drive|fly|run)",
        "distance .*(?:travel|cover|draw|cut|move)|(?:cut|cutting|drawn|travel) distance",
        "how much (?:line|ink)|^measure (?:the|this|my) (?:path|line|route|trail)$",
    ),
    FigureTopic.SIDES: _wording(
        "how many sides edges", "(?:how many|number of) (?:sides|corners|vertices|edges)"
    ),
    FigureTopic.TIPS: _wording("how many tips spikes", r"how many (?:points|tips|spikes) .*star\b"),
    FigureTopic.MARKS: _wording(
        "how many left remain remaining remains still area lit ones",
        "how many (?:blocks|pixels (?:are )?(?:lit|set|on|filled))",
    ),
    FigureTopic.HEADING: _wording(
        "way direction facing face faces pointing heading",
        "(?:which|what) (?:way|direction).* (?:fac|point|head)",
    ),
    FigureTopic.CLOSES: _wording(
        f"""{_START} close closes closed open or loop properly fully full meet meets completely
        enclosed sealed unbroken continuous ring left watertight endpoints""",
        r"(?:clos(?:e|es|ed)|open|enclosed|sealed|unbroken|continuous|watertight)\b",
        r"go(?:es)? all the way a?round(?: again| now)?$|complete ring",
        r"(?:(?:join|meet)s? (?:back )?up|(?:a|complete|full) loop|loop complete)\b",
        r"(?:ends|endpoints) (?:of (?:\w+ ){1,3})?(?:meet|join|connect)\b",
        yes_or_no=True,
    ),
    FigureTopic.RETURNS: _wording(
        f"{_START} return returns returned position same spot meet meets last match coincide",
        r"(?:return|back|end|finish|meet|round|come|reach).*\b(?:start|beg[ai]n|origin|home)",
        r"(?:start and end|first and last) points? (?:match|coincide|meet|the same)$",
        r"(?:make it|get) home|last point .*same as the first(?: one| point)?$",
        yes_or_no=True,
    ),
    FigureTopic.END: _wording(
        """where where's wheres position location stop stops stopped land lands ending finishing
        endpoint head last afterwards current absolute located sit sits sitting wind winds pos
        parked rest left""",
        r"where(?:'?s)?\b.*\b(?:end|finish|stop|land|now|am i|done|after|wind)",
        r"where(?:'?s| is| will) (?:the|my) (?:turtle|pen|tool|head|cursor|robot)(?: be| at)?$",
        r"where\b.*\b(?:parked|left|leave|rest|last|final)|(?:which|what) point .* (?:on|at) now",
        r"(?:final|end|ending|finishing|last|current) (?:\w+ ){0,2}(?:pos|point|coord|location)",
        "(?:final|end|ending) (?:x and y|x y|xy)",
        r"(?:what|which) (?:xy|x y|x and y|position|coord\w+) .*\bat\b",
        r"where(?:'?s| is)\b.*\b(?:once|when) (?:this|it|the (?:program|code|job)) has run$",
        r"after .*(?:position|coordinates)$|what (?:would|will) pos(?:ition)? be",
        r"endpoint|(?:position|coordinates|point)\b.*\b(?:end|finish|stop|after)",
    ),
    FigureTopic.IS_SHAPE: _wording(
        "or perfect true", rf"an? (?:\w+ )?{_ANY_SHAPE}\b", yes_or_no=True
    ),
    FigureTopic.TEXT: _wording(
        """spell spells spelled spelt spelling says saying said read reads reading written write
        writes wrote text letter letters digit digits character characters message password passcode
        codeword keyword flag phrase initials pin numeral numerals words numbers year capital
        capitals caps uppercase upper case english alphabet or encoded encode encodes contain
        contains hide hides hold holds off resemble resembles front side way right width left
        remains remain remaining something anything until try different widths rows ones lit
        decipher recover how whose signing signed signature writing
        add inscription lettering transcribe""",
        r"spell|spelt|(?:says?|saying|reads?|written|writes?|text|letters?|digits?|characters?)\b",
        r"wrote\b(?! th(?:is|ese)\b)",  # "My son wrote this" only tells where it came from.
        r"(?:message|password|passcode|codeword|keyword|flag|phrase|initials|pin|numerals?)\b",
        r"(?:what|which|what's|whats|the)(?: is the)? (?:\w+ )?(?:words?|numbers?)\b",
        r"(?:what|which) (?:name|code|year)\b|(?:secret|hidden|door|access) (?:code|name|word)",
        r"(?:what|which) \w+ number|legible|writing|inscription|lettering|transcribe",
        "^(?:word|number)$|a word|decipher|whose name|signing",
    ),
    FigureTopic.SHAPE: _wording(
        """geometric geometrical geometry called classify closed basic or lie ones lit rows call
        remains shaped hole description""",
        r"(?:outline|figure|shape|polygon) (?:is )?called|would you call|geometrically",
        r"(?:pick|choose|tell me|give|state|guess|know) the (?:\w+ )?(?:shape|polygon)|name for",
        r"(?:outline|shape) of an?$|shaped like$|should this(?: one)? be called",
        r"(?:specific|precise|best|better|proper|exact) name|geometric description",
        r"^(?:the )?shape of |(?:tell me|name|identify|describe) the (?:outline|figure)\b",
        r"(?:what|which) (?:\w+ )?(?:outline|curve)|(?:gives|makes|draws|is) an? what$",
        r"(?:what|which|what's|whats|name|identify|describe)(?: \w+){0,5} (?:shape|polygon)\b",
        r"(?:what|which|name the|identify the) (?:geometric\w* |named )?(?:figure|quadrilateral)",
        rf"(?:kind|type|sort) of (?:\w+ )?(?:shape|figure|polygon|{_ANY_SHAPE})",
        r"^(?:the )?shape(?: name| please| pls)?$|classify|(?:draws|forms|makes|is) an?$",
    ),
    FigureTopic.PICTURE: _wording(
        "width right rows ones lit",
        "^which (?:one |of these |option )?is (?:it|this)$|^is it$",
        "(?<!to )(?:draw|drew|plot|graph|render|show|display|visuali[sz]e|decode|reshape|connect)",
        "^(?:run|wrap) |(?:what|which) (?:icon|symbol|glyph|pattern)",
        "what(?:'s|s| is| are)(?: in| on)? (?:this|it|that|these|hidden)",
        "what(?:'s|s| is| will be) (?:the (?:outline|figure|drawing|result)|on )",
        "make (?:it|this) out",
        r"what\b.*\b(?:make|form|produce|trace|get|see|look|appear|come|is$|buil|cut|engrave)"
        r"|what\b.*\bprint",
        r"what\b.*\b(?:picture|image|represent|depict|to (?:draw|be|show)$)",
    ),
}
"""In the order in which they are tried."""

_LENGTHS = table("units steps pixels px blocks distance length total of is does") | frozenset(UNITS)
COUNTED = {
    FigureTopic.AREA: table(
        "area sq square units blocks pixels space ground land floor surface total enclosed is"
    ),
    FigureTopic.PERIMETER: _LENGTHS | table("perimeter fence fencing edging border trim rope"),
    FigureTopic.LENGTH: _LENGTHS | table("line ink path cutting travel ground"),
}
"""What may follow "how much" or "how many". Paint for an area is not the area."""
