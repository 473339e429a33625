"""One spelling for what is written in many ways."""

import re

from wot_tui.kinds.walk.helpers.grids import turned
from wot_tui.kinds.walk.solver.words.slips import without_slips

_POINT = r"(?:north|south|east|west)"
_SPELLINGS = {
    re.compile(
        r"\b(km|kms|m|mts?|mtrs?|ft|cm)\.(?= (?:[a-z]|(?:North|South|East|West)\b(?! of)))"
    ): r"\1",
    re.compile(r"\bw\.r\.t\.?", re.I): "wrt",
    re.compile(r"(?<=\d) ?([AaPp])\.[Mm](?:\.(?! [A-Z]))?"): r" \1m",
    re.compile(r"\bo['’]? clock", re.I): "o'clock",
    re.compile(r"\b([NS])[-.]([EW])\b\.?(?! [A-Z])"): r"\1\2",
    re.compile(r"\b(north|south) ?[-–] ?(east|west)", re.I): r"\1-\2",
    re.compile(r"\*\*"): "",
    re.compile(r", aged? \d{1,2},| \(aged? \d{1,2}\)|\b\d{1,2}[- ]years?[- ]old "): " ",
    re.compile(r"\b([Ss]tart(?:ing|s)?) (north|south|east|west)(?=:)"): r"\1 facing \2",
    re.compile(r"\bright-angled?(?= turn)"): "90°",
    re.compile(r"\^ ?\{?\\circ\}?|(?<=\d[05])o\b"): "°",
    re.compile(r"\\(?:mathrm|text) ?\{[~ ]?(\w{1,12})\}"): r" \1",
    re.compile(r"\$(\d[^$]{0,20})\$"): r"\1",
    re.compile(r"\[([NSEWnsew]{1,2}|north|south|east|west)\]"): r"\1",
    re.compile(r"\b(north|south|east|west|left|right|far|distance) n (?=[a-z\d])"): r"\1 and ",
    re.compile(r"(?<=[ed,:] )\((?:i{1,2}|[ab])\) (?=the |his |her |its |how )"): "",
    re.compile(r"\br (?=we|they|you|u\b)"): "are ",
    re.compile(r"\b((?i:can|could|do|did|if|thank|are|will|would|where|when)) u\b"): r"\1 you",
    re.compile(r"(?<!\ba )\bu (?=(?:go|walk|move|face|start|are|take)\w{0,3}\b)"): "you ",
    re.compile(r" \(((?:s?he|they|I|it) (?:started|began|set o\w+) [^()]{1,40})\)\??$"): r"? \1.",
    re.compile(
        r"\b(?:[Tt]hey want|(?:[Ii]t|[Tt]he question) (?:asks for|wants)) (?=the )"
    ): "Find ",
    re.compile(r"\b(gets?|got|getting) home\b"): r"\1 to home",
    re.compile(r"(?:(?<=and )|(?<=then )|(?<=, ))one (?=(?:left|right) turn\b)"): "a ",
    re.compile(
        r"(?:(?<=and )|(?<=then )|(?<=, ))(?=(?:two|three) (?:more )?(?:left|right) turns)"
    ): "takes ",
    re.compile(r"\bone more (?=(?:left|right)\b(?! \d))"): "another ",
    re.compile(r"(?<=turns),? (?:one after (?:an|the )other|in a row)"): "",
    re.compile(r"\b(am|is|are|was|were) then (?=\w+ing\b)"): r"\1 now ",
    re.compile(rf"\bone ((?:to the )?{_POINT}),? and (?:one|the other) ((?:to the )?{_POINT})"): (
        r"one goes \1 and the other goes \2"
    ),
    re.compile(r"\? \(?(?:[Jj]ust the )?[Mm]agnitude(?: only)?\)?\.?$"): " (magnitude)?",
    re.compile(r"\b(left|right)s\b(?! turn| and)"): r"\1 turns",
    re.compile(
        r"(?:^|(?<=[.;] )|(?<=\band )(?=right after that \w+ \w))[Rr]ight (?=after|then)"
    ): "",
    re.compile(r"\bback( [\d.]{1,9} ?\w{1,12})?,? without turning(?: a?round)?"): r"backward\1",
    re.compile(r"\b(?:a|one) quarter of an? (?=mile|kilomet|km)"): "0.25 ",
    re.compile(r"\bthree[- ]quarters of an? (?=mile|kilomet|km)"): "0.75 ",
    re.compile(rf"\bIf (\w+) (?:started|set) o(?:ut|ff) (?:towards |to )?(?:the )?({_POINT}),"): (
        r"\1 initially faced \2."
    ),
    re.compile(r"\ba dozen\b"): "12",
    re.compile(r"\ba couple of (?=left|right)"): "two ",
    re.compile(r"\bto starboard\b"): "to the right",
    re.compile(r"(?:(?<=°)|(?<=degrees)) to port\b"): " to the left",
    # Why somebody turns.
    re.compile(
        r"(?:\b[Rr]eali[sz](?:ing|es|ed)|\b[Ff]inding|\b[Ss]eeing|\b[Nn]oticing)(?: that)? "
        r"(?:(?:s?he|I|they) (?:is|was|am|are|were|has|had|have) (?:go|walk|head|driv|tak)\w+ "
        r"(?:in )?(?:the|a) wrong (?:way|direction|road|turn)"
        r"|the (?:way|road|path|street) (?:is |was )?(?:blocked|closed)(?: by an? \w+)?)(?=,| and)"
    ): "pausing",
    re.compile(r"\ball the way back\b(?! to| home)"): "back to the start",
    re.compile(r"\bb/w\b"): "between",
    re.compile(r"\b(then|and|walks?|goes|go) like (?=\d)"): r"\1 ",
    re.compile(r"(?<=\d) ?(?:kmph|kph)\b", re.I): " km/h",
    re.compile(r"(?<=\d) ?mph\b", re.I): " miles/h",
    re.compile(r"(?<=[a-z])[.?]{1,3}\?"): "?",
    re.compile(r" ?[(\[]\d{1,2} (?:marks?|points?|pts)[)\]]$"): "",
    re.compile(r" ?[(\[][A-Z]{2,6}\b[A-Za-z ,.-]{0,30}(?:19|20)\d\d[)\]]"): "",
    re.compile(r"\bi\.e\.,?"): "that is",
}
_LENGTH = r"\d[\d.]{0,9} ?[a-z]{1,12}"
_TURNS_AND_LEGS = re.compile(
    r"\b(?:(?:takes?|took|makes?|made) (?P<count>two|three|four) (?:\w{1,12} )?(?P<side>left|right)"
    r" turns|turn(?:s|ed)? (?P<way>left|right) (?P<times>twice|thrice|three times)),? (?:and )?"
    rf"(?:walk|go|went|cover|mov|driv|drove|run|ran|travel)\w* "
    rf"(?P<legs>{_LENGTH}(?:(?:,| and|, and) {_LENGTH}){{0,3}}),? "
    r"(?P<how>respectively|after them(?: respectively)?|each time|after each(?: turn| one)?)"
)
_LEGS_AFTER_TURNS = re.compile(
    r"\b(?:every|each) time turning (?:to (?:\w{2,5} )?)?(?P<side>left|right),? (?P<who>s?he|I) "
    r"\w{3,9} (?P<legs>\d{1,9}(?:(?: ?k?m)?(?:,| and|, and) \d{1,9}){1,5}) ?(?P<unit>[a-z]{1,12})"
    r"(?: respectively)?"
)
_BACK_TURNED = re.compile(
    r"\b(?:with )?(?:his|her|my|its|your|their) backs? (?:is |turned |facing )?(?:to|towards?) "
    rf"(?:the )?(?P<way>{_POINT})\b(?!-| east| west)",
    re.IGNORECASE,
)
_COMING_FROM = re.compile(rf"^(?:Coming|Arriving|Approaching) from the (?P<way>{_POINT}),")
_COUNTS = {"two": 2, "twice": 2, "three": 3, "thrice": 3, "three times": 3, "four": 4}


def plainly_spelled(line: str) -> str:
    line = without_slips(line)
    for pattern, plain in _SPELLINGS.items():
        line = pattern.sub(plain, line)
    line = _BACK_TURNED.sub(_facing_away, line)
    line = _COMING_FROM.sub(lambda coming: f"{_facing_away(coming)},", line)
    return _LEGS_AFTER_TURNS.sub(_leg_by_leg, _TURNS_AND_LEGS.sub(_turn_by_turn, line))


def _facing_away(match: re.Match[str]) -> str:
    return f"facing {turned(match['way'].lower(), 4)}"


def _turn_by_turn(match: re.Match[str]) -> str:
    """ "Takes two left turns, walking 5 m after each" as a turn and a move for each leg."""
    count, legs = _COUNTS[match["count"] or match["times"]], re.findall(_LENGTH, match["legs"])
    if len(legs) == 1 and "each" in match["how"]:
        legs *= count
    if len(legs) != count:
        return match[0]
    return ", ".join(f"turns {match['side'] or match['way']}, goes {leg}" for leg in legs)


def _leg_by_leg(match: re.Match[str]) -> str:
    """ "Each time turning left, he walks 5, 8 and 2 m" as a turn and a move for each leg."""
    legs = re.findall(r"\d+", match["legs"])
    if set(re.findall(r"k?m", match["legs"])) - {match["unit"]}:
        return match[0]
    turn = f"{match['who']} turns {match['side']}"
    return ", ".join(f"{turn}, goes {leg} {match['unit']}" for leg in legs)
