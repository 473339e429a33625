"""Telling what one clause asks.

People name their figure what they like: a slot, a slime trail, an arena number. So a clause may
hold a word or two that no table lists, unless it is the thing asked for, or picks out a part.
"""

import re
from dataclasses import dataclass

from wot_tui.kinds.figure.solver.topics import COUNTED, WORDINGS, FigureTopic
from wot_tui.kinds.figure.solver.words import (
    CHANGES_A_MEASURE,
    DEEDS,
    HARMLESS,
    PARTS,
    QUALIFIERS,
    SHAPES,
    UNITS,
    table,
)

ALWAYS_ALLOWED = HARMLESS | frozenset(SHAPES) | frozenset(UNITS)
OPEN_QUESTION = table("what what's whats wat which where where's wheres how why who whose")
YES_OR_NO = re.compile(
    r"^(?:and |so |but )?(?:is|are|does|do|did|will|would|has|am)\b(?! you| u\b| any\w+ know| it$)"
    r"|\b(?:whether|(?:me|know|check|see|wondering) if)\b|^(?:open or )?closed\b"
)
_OTHER_QUESTIONS = (
    r"(?:area|length|perimeter|long) (?:of|is) \w+ (?:screen|canvas|paper|page|program|code|script"
    r"|list|file|string|data|log|command|word|grid|image|segment|step|move)$",
    r"\b(?:turn|make) \w+ in(?:to)? |\bwrite (?:\w+ ){0,2}(?:code|program|script)|area squared",
    r"\b(?:one|single|final) (?:line|step|move|segment|stroke|command)$|\bfinal letter$",
    r"\b(?:cross|crosses|intersect|meet|hit) (?:the|an?|my) (?!one|line|seg|other|path|from)\w+$",
    r"\b(?:in|into|as|to) (?:hex|hexadecimal|binary|bits|bytes)$|\by x\b",
    r"\bz\b(?! or no z)(?<!no z)",
    r"\bfrom (?:the )?start to (?!(?:the )?(?:finish|end))",
    r"(?:long|length)\b.*(?<!from) start$",
    r"area code|shape of the (?:turtle|pen|tool)$|\bremaining (?:piece|part)",
    r"\bnumber of (?!side|corner|vert|edge|cross|inter|times|self|points (?:where|at)|blocks)",
    r"^how (?:do|can|would|should) (?:i|you|we)\b(?! describe)",
    r"\b(?:what|which) (?:program|tool|file|font)\b",
)
"""They are made of allowed words, and ask for something else."""
OTHER_QUESTION = re.compile("|".join(_OTHER_QUESTIONS))
_OWNERS = table("this these my our his her their")
_BEFORE_A_NAME = _OWNERS | {"the", "that", "those"}
_AFTER_A_NAME = DEEDS | table(
    """in on at to with after here now and is are was has have actually really ever close closed
    cross crosses intersect meet a an it from supposed meant"""
)
_PURPOSE = re.compile(
    r" (?:for (?:an?|my|our)|to (?:estimate|order|quote)|so (?:i|we|that)|because|cos|since) .*"
)
_TELLING_PLACES = (
    r"(\w+) (?:of|than|area|perimeter|length|distance|lines?|segments?|points?|letters?)\b",
    r"(?:what's|whats|what is|what are|find|give|and) (?:the |its |their )(\w+)",
    r"(?:is|are) (?:it|this|they|the \w+) (\w+)$",
    r"^(?:what|which) (\w+) (?:is|are|do|does)\b",
    r"(?:in|into|about|by|with|from|as|closed|area|word's) (?:an? )?(\w+)",
    r"by \w+ the (\w+)",
)
"""Where a word says what is wanted, and so must be a known one."""
_PICKS_OUT = re.compile(rf"(?=\b(?:{'|'.join(_TELLING_PLACES)}))")
_VAGUE = re.compile(
    r"\b(?:work|make|figure) (?:it|this|that) out|\bname (?:it|them)|\bwhich one|^help|\bwhose$"
    r"|^(?:\w+ )?what (?:are they|were they|is it)$"
    r"|^(?:\w+ )?(?:where|which|what)(?: \w+)?$|\bthat (?:spot|point|place)|^what(?:'s|s| is) it$"
)
_A_PLACE = re.compile(
    r"\b(?:the|its|that|what|which) (?:exact )?(?:point|spot|place|location|coordinates|coords)"
    r"(?: (?:is (?:it|that)|please|pls|for me))?$"
)
_HOW_MUCH = re.compile(r"\bhow (?:much|many) (\w+)")
_A_CERTAIN_SQUARE = re.compile(r"\b(?:the|this|that|my) (?:\w+ )?square\b")
_SQUARE_SOMETHING = re.compile(r"\bsquare (?:grid|image|bitmap|canvas|spiral|wave)")
_MOST_UNLISTED = 2
_LONGEST_NAME = 3
_NEVER_A_NAME = PARTS | CHANGES_A_MEASURE


@dataclass(frozen=True)
class FigureAsk:
    topic: FigureTopic
    words: list[str]
    """Of its clause."""

    @property
    def telling_words(self) -> set[str]:
        """In a measure, a square is a unit unless it is pointed at."""
        clause = " ".join(self.words)
        is_a_unit = self.topic in COUNTED and not _A_CERTAIN_SQUARE.search(clause)
        if is_a_unit or _SQUARE_SOMETHING.search(clause):
            return set(self.words) - {"square"}
        return set(self.words)


def asks_in(words: list[str]) -> list[FigureAsk] | None:
    """One clause, or several with "and" between them."""
    for at in (at for at, word in enumerate(words[:-1]) if word == "and"):
        first = _ask_in(words[:at])
        if first and (rest := asks_in(words[at + 1 :])):
            return [first, *rest]
        if first:
            break
    if words[-2:] == ["and", "where"] and (whole := _ask_in(["where", *words[:-2]])):
        return [whole]
    whole = _ask_in(words)
    return [whole] if whole else None


def is_an_aside(words: list[str], own: frozenset[str]) -> bool:
    """As "Can you help?" and "Answer in one word" are, unlike a question of its own."""
    clause = " ".join(words)
    asks = YES_OR_NO.search(clause) or (set(words) & OPEN_QUESTION and len(words) > 1)
    return _strange(words) <= own and not asks and not OTHER_QUESTION.search(clause)


def is_vague(words: list[str]) -> bool:
    """As "Can you work it out?" and "Which one?" are. The story says what they ask for."""
    clause = " ".join(words)
    return not _strange(words) - {"where", "whose", "spot", "ones"} and bool(_VAGUE.search(clause))


def asks_for_a_place(words: list[str]) -> bool:
    """As "Give me the point" does. The story says which."""
    clause = " ".join(words)
    return not _strange(words) - {"spot", "location"} and bool(_A_PLACE.search(clause))


def _ask_in(words: list[str]) -> FigureAsk | None:
    # "Can you say" only leads up to the question.
    clause = re.sub(r"\bsay (?=what|which|where|whether|if|how)", "", " ".join(words))
    if (purpose := _PURPOSE.search(clause)) and not _has_a_rule(purpose[0].split()):
        clause = clause[: purpose.start()]
    if OTHER_QUESTION.search(clause):
        return None
    words = clause.split()
    strange = _strange(words) - {"whether"}
    yes_or_no = bool(YES_OR_NO.search(clause)) and not set(words) & (OPEN_QUESTION - {"where"})
    for topic, wording in WORDINGS.items():
        if _rules_out(topic, words):
            continue
        # "Does it spell anything?" is answered by what it spells.
        invites = topic is FigureTopic.TEXT and bool({"anything", "something"} & strange)
        in_form = wording.yes_or_no == yes_or_no or invites
        unlisted = strange - wording.words
        # The cues of a picture are too faint to carry an unknown word.
        known = not unlisted if topic is FigureTopic.PICTURE else _are_names(unlisted, clause)
        if in_form and known and wording.cue.search(clause) and counts_its_own(topic, clause):
            return FigureAsk(topic, words)
    return None


def _rules_out(topic: FigureTopic, words: list[str]) -> bool:
    """Ends that meet do not cross, and what "says" a choice of shapes is no lettering."""
    if topic is FigureTopic.CROSSES:
        return bool({"end", "ends", "endpoints"} & {*words})
    return topic is FigureTopic.TEXT and len(SHAPES.keys() & {*words}) > 1


def counts_its_own(topic: FigureTopic, clause: str) -> bool:
    """Unlike "how much paint", for an area."""
    if topic is FigureTopic.AREA and "sq" in clause.split():  # The unit says what is wanted.
        return True
    return topic not in COUNTED or set(_HOW_MUCH.findall(clause)) <= COUNTED[topic]


def _are_names(unlisted: set[str], clause: str) -> bool:
    picked = {word for match in _PICKS_OUT.finditer(clause) for word in match.groups()}
    return len(unlisted) <= _MOST_UNLISTED and not any(
        word in QUALIFIERS or word in picked or word.endswith("est") or not word.isalpha()
        for word in unlisted
    )


def _has_a_rule(words: list[str]) -> bool:
    return any(word in _NEVER_A_NAME or word[0].isdigit() for word in words)


def _strange(words: list[str]) -> set[str]:
    names = {at for start in range(len(words)) for at in _name_after(words, start)}
    others = {word for at, word in enumerate(words) if at not in names} - ALWAYS_ALLOWED
    return {word for word in others if word.removesuffix("'s") not in ALWAYS_ALLOWED}


def _name_after(words: list[str], start: int) -> range:
    """As in "my LED sign". After "the", an unknown word before a noun may pick out a part."""
    if words[start] not in _BEFORE_A_NAME:
        return range(0)
    longest = _LONGEST_NAME if words[start] in _OWNERS else 1
    for end in range(start + 2, min(start + 1 + longest, len(words)) + 1):
        name = words[start + 1 : end]
        if _has_a_rule(name) or name[-1].endswith(("est", "ly")) or name[-1] in _CUES:
            break
        # In "What is the gradient?" it is what is asked for.
        is_asked = words[start] == "the" and words[start - 1] in ("is", "what's", "whats", "and")
        if end == len(words) and is_asked:
            break
        if end == len(words) or words[end] in _AFTER_A_NAME:
            return range(start + 1, end)
    return range(0)


_CUES = frozenset().union(*(wording.words for wording in WORDINGS.values())) - table(
    "fence fencing contour loop"
)
