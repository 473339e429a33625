"""Sentences that explain the rules. Each is checked against the rules that we go by."""

import re
from dataclasses import dataclass

from wot_tui.kinds.walk.helpers.grids import compass_name
from wot_tui.kinds.walk.helpers.shorthand import SIGNS
from wot_tui.kinds.walk.solver.words.amounts import MEASURES, with_amounts
from wot_tui.kinds.walk.solver.words.terms import DIRECTIONS, ON_THE_MAP, Tag, Term, having
from wot_tui.kinds.walk.solver.words.tokens import tokens_of
from wot_tui.text.question import words_of

_EXPLAINING = frozenset(
    """means mean meaning stands stand indicates indicate denotes denote represents represent
    instruction instructions letter letters arrow arrows number numbers character symbol is are
    for moves tells""".split()  # noqa: SIM905
)
_EVERY = frozenset(
    {"each", "every", "all", "adjacent", "neighbouring", "neighboring", "neighbours", "neighbors"}
)
_EQUAL = frozenset({"same", "equal", "equally", "evenly", "unit"})
_SPACING = frozenset({"distance", "distances", "length", "apart", "spaced", "long", "size"})
_TOLERATED = frozenset(
    """each every means mean or either many same equal long far""".split()  # noqa: SIM905
)
_AMOUNTS = (Tag.NUMBER, Tag.LENGTH, Tag.ANGLE, Tag.TIMES, Tag.POINT)
_AXES = {"x": "east", "y": "north"}
_SIGN = re.compile(r"(?<![\w'’])(?:[NS][EW]|[ns][ew]|[UDLRNSEWFBnsewv])(?![\w'’])|[\^<>↑↓←→]")
_WAY = r"(?:north|south|east|west|up|down|left|right)"
_MEANS = r"(?:is|being|as|means|for|to|points|runs|increases|increasing|going|goes)"
_IS = rf"(?: ?[=:–-] ?| {_MEANS}(?: the| to the)? | )"
_PLUS = r"(?:\+|positive )"
_GLOSSES = (
    re.compile(rf"(?<![\w'’])(?P<sign>[UDLRNSEW]|[\^<>v]){_IS}(?P<way>{_WAY})(?=[,;.)]| and |$)"),
    re.compile(rf"\b(?P<way>[UR]){_IS}{_PLUS}(?P<sign>[xy])\b"),
    re.compile(rf"\b(?P<way>{_WAY}){_IS}{_PLUS}(?P<sign>[xy])\b(?:[- ]axis| direction)?", re.I),
    re.compile(
        rf"(?:{_PLUS}|\b)(?P<sign>[xy])(?:[- ]axis)?{_IS}(?P<way>{_WAY})(?:wards?)?\b(?! of)"
    ),
)
_GLOSSED = re.compile(
    r"(?:,? (?:with|where|taking)|^(?:If|With|Taking))? ?\(?\0(?:[,; ]{1,3}(?:and )?\0)*\)?"
)
_ONE_EACH = re.compile(
    r",? ?\(?\b(?:one|1) (?:step|cell|square|unit|house) (?:per|for each) "
    r"(?:character|letter|arrow|symbol|move)\)?|(?:and )?after (?:each|every) move",
    re.IGNORECASE,
)
_AXIS_ASIDE = re.compile(r"((?:north|up)(?= \(\+y)|(?:east|right)(?= \(\+x)) \(\+[xy]\)")
_ANY_WAY = rf"(?:{_WAY}|[ns][ew]|[udlrnsew])"
_LISTED_WAYS = re.compile(
    rf",? ?\(?\b(?:directions |moves )?{_ANY_WAY}(?:/{_ANY_WAY}){{3,7}}\b\)?", re.IGNORECASE
)
_TURN_AND_WALK = re.compile(
    r",? ?\b(?:each (?:instruction|one|move|entry|command) (?:is|means)|[RL]/[RL] ?(?:=|means?))"
    r"(?: a)? turn(?: 90 degrees)?,? (?:and then|then|and|followed by) (?:walk|move|go|steps)\b"
    r"| and turn,? then walk for each(?: one)?|\bturn-(?:and|then)-walk\b",
    re.IGNORECASE,
)


def without_glosses(line: str) -> str:
    """Without the likes of "(U up, D down)" and "with north as +y", where they are as we read."""
    glossed = _AXIS_ASIDE.sub(r"\1", line.replace("\0", ""))
    for gloss in _GLOSSES:
        matches = list(gloss.finditer(glossed))
        is_arrow = any(not match["sign"].isalpha() for match in matches)
        is_a_legend = len(matches) > 1 or is_arrow or gloss is not _GLOSSES[0]
        if is_a_legend and all(map(_is_as_we_read, matches)):
            glossed = gloss.sub("\0", glossed)
    glossed = _LISTED_WAYS.sub("", glossed)
    if _TURN_AND_WALK.search(glossed):
        glossed = f"The letters mean turn. {_TURN_AND_WALK.sub('', glossed).lstrip(' :,.')}"
    return _ONE_EACH.sub("", _GLOSSED.sub("", glossed)).removeprefix(". ").removeprefix(", ")


def _is_as_we_read(gloss: re.Match[str]) -> bool:
    meant = _AXES.get(gloss["sign"].lower()) or SIGNS[gloss["sign"].lower()]
    is_negated = gloss.string[max(gloss.start() - 9, 0) : gloss.start()].endswith(
        ("-", "negative ")
    )
    said = SIGNS.get(gloss["way"].lower(), gloss["way"])
    return compass_name(meant) == compass_name(said) and not is_negated


@dataclass
class Rules:
    letters_turn: bool = False
    """In shorthand, R and L turn the walker."""
    steps_are_equal: bool = False
    """A relation with no distance is one step."""
    always_faces_forward: bool = False

    def take_legend(self, sentence: str) -> bool:
        """One that says what the signs of a shorthand mean."""
        tokens = with_amounts(tokens_of(sentence))
        ways = having(tokens, *ON_THE_MAP, Tag.AHEAD)
        if not (
            _is_plain(tokens) and _explains_signs(sentence, {*words_of(sentence)}, tokens, ways)
        ):
            return False
        self.letters_turn |= bool(having(tokens, Tag.TURN))
        return True

    def take(self, sentence: str) -> bool:
        words = set(words_of(sentence))
        tokens = with_amounts(tokens_of(sentence))
        amounts = having(tokens, *_AMOUNTS)
        if "turns" in words and words & _EVERY and [it.number for it in amounts] == [90]:
            return not having(tokens, *DIRECTIONS, Tag.GO, Tag.PRONOUN)
        if not _is_plain(tokens) or having(tokens, Tag.SHORTHAND):
            return False
        ways = having(tokens, *ON_THE_MAP, Tag.AHEAD)
        if "always" in words and [way.meaning for way in ways] == ["forward"] and not amounts:
            self.always_faces_forward = bool(having(tokens, Tag.FACE))
            return self.always_faces_forward
        is_equal = bool(amounts) or bool(words & _EQUAL and words & _SPACING)
        is_about_steps = re.search(r"(?i)\b(?:each|every|all) (?:step|move|hop)", sentence)
        is_a_move = having(tokens, Tag.TURN, Tag.GO, Tag.TAKE) and not is_about_steps
        if words & _EVERY and is_equal and not is_a_move and len(ways) != 1:
            self.steps_are_equal = True
            return True
        return not amounts and _explains_axes(tokens)


def is_only_framing(text: str) -> bool:
    """Whether the words around a list of moves leave it as it stands."""
    tokens = with_amounts(tokens_of(text))
    is_counted = [it for at, it in enumerate(tokens) if not _counts_wires(tokens, at)]
    is_moving = having(tokens, Tag.RETURN, Tag.LENGTH) and not _EVERY & set(words_of(text))
    ways = [way for way in having(tokens, *DIRECTIONS) if way.tag is not Tag.SAME_WAY]
    if len({way.meaning for way in ways}) == len(ways) == 4:  # "Up/down/left/right."
        verbs = [
            it for it in having(tokens, Tag.GO, Tag.FACE) if it.lower not in ("moves", "steps")
        ]
        ways = ways if _SIGN.search(text) or verbs else []
    return _is_plain(is_counted) and not ways and not is_moving and not having(tokens, Tag.AGAIN)


def _counts_wires(tokens: list[Term], at: int) -> bool:
    neighbours = {token.lower for token in tokens[max(at - 1, 0) : at + 2]}
    is_count = tokens[at].tag is Tag.NUMBER or tokens[at].lower == "second"
    return is_count and bool(neighbours & {"wire", "wires"})


def _is_plain(tokens: list[Term]) -> bool:
    dangers = {token.lower for token in having(tokens, Tag.DANGER)} - _TOLERATED
    return not dangers and all(map(_is_standard, having(tokens, *_AMOUNTS)))


def _is_standard(amount: Term) -> bool:
    if amount.tag is Tag.POINT:
        return set(amount.text) <= set("(0, )")
    if amount.tag is Tag.ANGLE:
        return amount.number == 90
    return amount.number == 1 and amount.meaning not in MEASURES


def _explains_signs(sentence: str, words: set[str], tokens: list[Term], ways: list[Term]) -> bool:
    """As in "U is up and D is down"."""
    if not (words & _EXPLAINING or "=" in sentence) or having(tokens, Tag.FACE, Tag.START):
        return False
    meant = [SIGNS[sign.lower()] for sign in _SIGN.findall(sentence)]
    said = [way.meaning for way in ways if len(way.text) > 2]
    said = said if "forward" in meant else [way for way in said if way != "forward"]
    if meant and said:
        return list(map(compass_name, meant)) == list(map(compass_name, said))
    return bool(words & (_EXPLAINING - {"is", "are", "for", "moves"})) and len(said) != 1


def _explains_axes(tokens: list[Term]) -> bool:
    """As in "north is up" and "x runs east, y north"."""
    named = [
        _AXES.get(token.lower.removesuffix("-axis")) or compass_name(token.meaning)
        for token in tokens
        if token.tag in ON_THE_MAP or token.text.removesuffix("-axis") in _AXES
    ]
    is_other = having(tokens, Tag.TURN, Tag.FACE, Tag.START) or "negative" in map(_lower, tokens)
    is_relation = any(token.text.isupper() and len(token.text) == 1 for token in tokens)
    is_stated = having(tokens, Tag.BE) or any(it.text in (*_AXES, "=") for it in tokens)
    spellings = {token.tag for token in having(tokens, *ON_THE_MAP)}
    is_pairing = any(it.text[:1] in _AXES for it in having(tokens, Tag.WORD)) or len(spellings) > 1
    is_plain = not any(
        it.tag is Tag.OF and tokens[at - 1].tag in ON_THE_MAP for at, it in enumerate(tokens)
    )
    is_paired = bool(named) and named[::2] == named[1::2]
    return (
        is_paired and bool(is_stated) and is_pairing and is_plain and not (is_other or is_relation)
    )


def _lower(token: Term) -> str:
    return token.lower
