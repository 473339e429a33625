"""Turns of phrase in a question that are settled before its words are read one by one."""

import re

from wot_tui.kinds.walk.helpers.grids import compass_name

_WHO = r"(?:I|you|s?he|it|we|they|[A-Z]\w+)"
_WHOSE = r"(?:the|these|those|this|that|his|her|its|my|your|our|their)"
_WALK = (
    r"(?:orders|commands|instructions|directions|turns|turning|moves|movements|rotations|steps"
    r"|walk|walking|journey|trip|route|path|run|ride|drive|flight|hike|jog|stroll|sequence|drill)"
)
_NOUN = r"(?!(?:from|to|of|is|was|now|and|relative)\b)\w+"
_PORT = r"(?:(?:shared |common )?(?:starting point|start)|origin|port|central port)"
_OBEYING = r"(?:obeying|following|completing|finishing|making|doing|executing|performing)"
_SET_OUT = (
    r"(?:(?:had |first |originally )?(?:started|began|set o(?:ut|ff)|took off|departed|launched)"
    r"(?: (?:out|off))?(?: (?:from|at))?|left(?: from)?)"
)
_PLAIN = {
    # What only says that the walk is over.
    rf"(?i:\b(?:after|at the end of|on|by the end of)) (?:{_OBEYING} )?"
    rf"(?:all (?:of )?|both )?(?:{_WHOSE} )?(?:whole |entire )?{_WALK}"
    r"(?=[,?.]| \(|$),?": "",
    r"(?i:\bafter) (?:all (?:of )?)?(?:this|that|these)(?=[,?.]|$),?": "",
    rf"(?i:\b(?:when|once|after)) {_WHO}(?: is| are| am| has| have|'m|'s)? "
    r"(?:done|finish|stop)\w*(?: walking| moving| turning)?(?=[,?.]|$),?": "",
    rf" ?\((?:the )?{_PORT} (?:itself )?(?:doesn't|does not) count\)": ", not counting the start",
    rf"\b(?:not counting|excluding|ignoring|other than|apart from) the {_PORT}(?: itself)?": (
        "not counting the start"
    ),
    # The start, by what happened there.
    rf"\bthe {_NOUN}(?: {_NOUN})?? (?:where |that |which |from which )?{_WHO} {_SET_OUT}"
    r"(?=[,?.]| and|$)": "the starting point",
    r"^(?:Starting|Beginning) (?:at|from) (?:the origin|\(?0, ?0\)?), ": "",
    r",? (?:if|when|assuming) \w+ (?:begin|start)s? (?:at|from) (?:the origin|\(?0, ?0\)?)": "",
    rf"\bdid {_WHO} (?:meet|find) (?=(?:the|his|her) \w+\?)": "is ",
    r"(?i)^(how (?:far|much \w+|many \w+)) ([^,]{1,40}),? and in wh\w+ direction,? (?=to )": (
        r"\1 and in which direction \2 "
    ),
    r"\b(?:(his|her|its|my|the|\w+'s) )?((?:\w+ )?displacement)(?: ?[(,:] ?| in )"
    r"(?:giving |both )?(?:magnitude|size) and direction\)?": r"the size and direction of \1 \2",
    r"^(?:If|Assuming) (?:all |the )*(?:blocks|steps) are (?:all )?(?:equal|square"
    r"|the same (?:size|length)), ": "",
    r"\b(?:does|will) (?:this |that |it )? ?(?:leave|put|take) (?:me|you|us)\b": "am I",
    r"^[Ww]here (.{1,80}?),? direction-?wise": r"In which direction \1",
    r"(?i)(?<=\n)what(?:'s| is) the answer\?$": "",
    r" \((?:where \w+ (?:started|began)|the start)\)": ", where he started",
    r"\bx, ?y\b": "coordinates",
    r"(?i)^which (?:one )?of (?:the following|these)(?: statements)? is (?:true|correct)\b": (
        "Where is he from the start"
    ),
    r"\bwhere (?:s?he|it|I) was at the (?:start|beginning)(?: of the \w+)?": "the starting point",
    r"\b(?:closest|nearest) (?:place|point|spot) (?:where )?they cross": "closest crossing",
    r"\b(?i:(find|calculate|what is)) ([A-Z]{2})(?=[.?]|$)": r"\1 the distance \2",
    rf"\b(?i:what) (am|is|are|will) ({_WHO}) (be )?facing": r"which way \1 \2 \3facing",
    r"\bhas (\w+) (?:strayed|drifted|moved|shifted|come|got) from": r"is \1 from",
    r"(?i)\b(?:lol|tho|though|exactly|tbh)(?=\?*$)": "",
}
_PATTERNS = {re.compile(pattern): plain for pattern, plain in _PLAIN.items()}
_TURN = re.compile(
    r"(?:(?:through|by) )?(?:what angle|how many degrees)(?P<sense> [a-z-]*clockwise)? "
    r"(?:must|should|does|do|will|would) \w+ (?:(?:have|need) to )?(?:turn|rotate)(?: through)?"
    r"(?P<late_sense> [a-z-]*clockwise)? (?:in order )?to face (?P<way>[a-z -]{1,12})\??",
    re.IGNORECASE,
)
_DIFFERENCE = re.compile(
    r"(?i)^(?:by )?how (?:much|many \w+) (?:shorter|longer|more|farther|further|less)\b"
    r"|^how (?:much distance|many \w+) (?:would|could|does|will) \w+ (?:have )?saved?\b"
    r"|^what is the difference between the (?:total )?distance (?:walked|travell?ed|covered)"
)
_STRAIGHT = re.compile(r"(?i)\b(?:straight|directly|direct|displacement|shortest|shortcut|crow)\b")
_OF_A_PART = re.compile(r"\d|(?i:\b(?:must|need|back|return|leg|first|last|north|south|east|west))")


def without_idle_words(question: str) -> str:
    for pattern, plain in _PATTERNS.items():
        question = pattern.sub(plain, question)
    return question


def is_about_the_detour(question: str) -> bool:
    """As in "How much shorter would a straight line have been?"."""
    is_compared = _DIFFERENCE.match(question) and _STRAIGHT.search(question)
    names_a_place = re.search(r"\b(?:from|to) |\n| in (?:k?m|\w*met\w+|miles|feet)\b", question)
    return bool(is_compared) and not (names_a_place or _OF_A_PART.search(question))


def turn_asked_for(question: str) -> tuple[str, str] | None:
    """The side that the turn is to, and the compass point that it ends at."""
    match = _TURN.fullmatch(question)
    sense = match and (match["sense"] or match["late_sense"])
    if not match or not sense or not (point := compass_name(match["way"])):
        return None
    return "right" if sense.strip().lower() == "clockwise" else "left", point
