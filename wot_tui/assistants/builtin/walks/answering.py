"""Answering a question about a walk from what its code printed."""

import re

from wot_tui.assistants.builtin.walks import words as w
from wot_tui.assistants.protocol import Answer, Unsure
from wot_tui.whiteboard.walks import route

_START = r"(?:start\w*|began|begin\w*|origin\w*|initial)"
_KINDS = {
    route.BACK: (
        r"^(?:\w+,? )?(?:do|does|did|are|am|is|was|were|will|have|has)\b"
        rf".*\b(?:back|return\w*|end\w*|at|finish\w*|same|this)\b.*\b{_START}\b"
        rf"|\bback (?:home|at (?:the )?{_START})"
    ),
    route.FACING: r"\b(?:which|what) (?:way|direction)\b.*\bfac(?:e|ing)\b",
    route.BEARING: rf"\b(?:which|what) direction (?:am|are|is) (?!the {_START}).*from.*{_START}",
    route.DISTANCE: rf"\b(?:how far|(?:the|straight[- ]line) distance)\b.*\b(?:from|to) .*{_START}",
    route.ENDS: (
        r"\bwhere\b.*\b(?:end\w*|now|stop\w*|finish\w*|am i|are (?:you|we)|is (?:it|he|she))\b"
        r"|\b(?:final|end\w*|current|last) (?:location|point)|\bcoordinates\b|\bposition\b"
    ),
    route.FOUND: (
        r"\b(?:what|which|who)\b.*\b(?:find\w*|found|sees?|there|here|object|thing|item"
        r"|reach\w*|stop\w*|end\w*|standing|land\w*|arrive\w*|now|at|on)\b"
    ),
}
# How a question opens limits what can answer it.
_BY_OPENING = {
    r"(?:do|does|did|are|am|is|was|were|will|have|has)\b": [route.BACK],
    r"how\b": [route.DISTANCE],
    r"(?:what(?: is|['’]s) (?:at|in|on)|what (?:object|thing|item)|who)\b": [route.FOUND],
}
_BEYOND = re.compile(
    r"\b(?:first|second|third|fourth|fifth|\d+\w*|not|ever|many|shape|letter|colou?r|total|before"
    r"|manhattan|north|south|east|west|left|right|above|below|opposite|pass\w*|cross\w*|twice"
    r"|nearest|closest|behind|shortest|must|should|need|during"
    r"|steps?|forwards?|backwards?|\w*clockwise|turn\w*"
    r"|(?<!end )(?<!ends )(?<!ended )up|down)\b|n['’]t\b",
    re.IGNORECASE,
)


def is_report(output: str) -> bool:
    return f"{route.BACK}: " in output


def answer(question: str, output: str) -> Answer | Unsure:
    facts = dict(re.findall(r"^([^:\n]+): (.+)$", output, re.MULTILINE))
    found = facts.get(route.FOUND, route.NOTHING)
    point, _, offset = facts.get(route.ENDS, "").partition("), ")
    point += ")" * bool(offset)
    where = f"The walk ends {offset or point}."
    if facts.get(route.BACK) == "yes":
        where = "The walk ends where it started."
    asked = _fact_asked(question) if question else route.ENDS
    by_name = found != route.NOTHING and not w.mentions("coordinates|relative|position", question)
    if asked == route.ENDS and by_name:
        asked = route.FOUND
    if asked not in facts:
        return Unsure(f"{where} That question takes a language model: choose one with /model.")
    if asked == route.FOUND and found == route.NOTHING:
        return Unsure(f"{where} The message names nothing at that place.")
    if asked == route.FOUND and route.AND_ALSO in found:
        things = tuple(found.split(route.AND_ALSO))
        return Unsure(f"{where} The message puts more than one thing there.", things)
    if asked == route.ENDS:
        return Answer(offset if offset and w.mentions("relative", question) else point, where)
    return Answer(facts[asked].title() if asked == route.BACK else facts[asked], where)


def _fact_asked(question: str) -> str | None:
    question = re.sub(r"^(?:if|after|at the end)\b[^,]*, ", "", question, flags=re.IGNORECASE)
    if _BEYOND.search(question) or question.count("?") > 1:
        return None
    opening = (facts for cue, facts in _BY_OPENING.items() if re.match(cue, question, re.I))
    possible = next(opening, _KINDS)
    asked = next((fact for fact in possible if re.search(_KINDS[fact], question, re.I)), None)
    about_more = w.mentions(f"{_START}|direction|way|distance", question)
    return None if asked == route.FOUND and about_more else asked
