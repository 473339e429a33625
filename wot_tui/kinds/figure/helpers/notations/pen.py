"""Pen programs in plain words, such as "forward 100, right 120". They are turned into Logo."""

import re

from wot_tui.kinds.figure.helpers.notations.finding import (
    NUMBER,
    Excerpt,
    NotationError,
    excerpt,
    not_understood,
)
from wot_tui.text.question import words_of

_UNIT = r"(?: ?(?P<unit>units?|pixels?|px|steps?|[cm]m)\b)?(?: long)?"
_DEGREES = r"(?: ?(?:°|º|deg(?:rees?|s)?\b))"
_PARTS = {
    "GO": r"(?:(?:go(?:es)?|moves?|draws?|drives?|walks?)(?: a line(?: of)?)? )",
    "TURN": r"(?:(?:turns?|rotates?) )",
    "AHEAD": r"(?:forwards?|fwd|fd|straight(?: ahead)?|ahead)",
    "BACK": r"(?:backwards?|back|bk)",
    "RIGHT": r"(?:to the |to its )?(?:right|rt|clockwise|cw)",
    "LEFT": r"(?:to the |to its )?(?:left|lt|(?:anti|counter)[- ]?clockwise|ccw)",
    "BY": r"(?: by| for|:|\()? ?",
    "FAR": rf"(?P<n>{NUMBER}){_UNIT}",
    "ANGLE": rf"(?P<n>{NUMBER}){_DEGREES}?",
    "DEGREES": rf"(?P<n>{NUMBER}){_DEGREES}",
    "PLACE": rf"\(? ?(?P<n>{NUMBER}), ?(?P<y>{NUMBER})(?: ?\))?",
    "TIMES": r"(?P<n>\d{1,12}|two|three|four|five|six|seven|eight|nine|ten|twelve)",
    "THAT": r"(?: (?:all )?(?:of )?(?:this|that|it|these|those|the above)(?: steps)?)",
}
_PHRASES = {
    "forward {n}": (
        "GO?AHEADBYFAR",
        "GO?FAR AHEAD",
        "f ?FAR",
        "GOFAR(?! ?\\w* (?:BACK|LEFT|RIGHT))",
    ),
    "back {n}": ("GO?BACKBYFAR", "GO?FAR BACK", "b ?FAR"),
    "right {n}": ("TURN?RIGHTBYANGLE", "TURN(?:by )?ANGLE RIGHT", "DEGREES RIGHT", "r ?ANGLE"),
    "left {n}": ("TURN?LEFTBYANGLE", "TURN(?:by )?ANGLE LEFT", "DEGREES LEFT", "l ?ANGLE"),
    "rt {n}": ("TURN(?:by )?ANGLE",),  # As Scratch has it, a bare turn is clockwise.
    "right 90": ("TURNRIGHT",),
    "left 90": ("TURNLEFT",),
    "right 180": ("TURNaround",),
    "penup": ("pen[ _-]?up", "pu", "(?:lift|raise)(?: up)? (?:the |your )?pen(?: up)?"),
    "pendown": (
        *("(?:put (?:the |your )?)?pen[ _-]?(?:back )?down", "pd"),
        "(?:lower|drop) (?:the |your )?pen",
    ),
    "setxy {n} {y}": ("(?:go ?|move |draw (?:a line )?|line )to PLACE",),
    "again {n}": ("(?:repeat|do)THAT? TIMES more times",),
    "in-all {n}": (
        "(?:repeat|do)THAT TIMES times(?: in (?:total|all))?",
        "repeated TIMES times",
        r"(?<=[)\]] )[x×*] ?TIMES",
    ),
    "repeat {n}": ("(?:repeat|do|loop)(?: the following)? TIMES(?: ?(?:times|x))?", "TIMES times"),
    "end": ("end(?: ?repeat| loop)?(?= *$)",),
}
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_COUNTS |= {"nine": 9, "ten": 10, "twelve": 12}
BETWEEN_COMMANDS = frozenset(
    {"and", "then", "next", "finally", "now", "after", "that", "it", "i", "step", "lastly"}
)
LIST_NUMBER = re.compile(r"^ *(?:step )?\d+[.):](?= )", re.IGNORECASE | re.MULTILINE)
_BARE_TIMES = re.compile(r"\w+ times")
_TALK = re.compile(r"[.?!]\s|^ ?(?:=|means)")
_FEWEST_COMMANDS = 2


def _scanner() -> tuple[re.Pattern[str], list[str]]:
    """One pattern for all phrases. Its groups are numbered by phrase, as are the meanings."""
    names = re.compile("|".join(sorted(_PARTS, key=len, reverse=True)))
    patterns: list[str] = []
    meanings: list[str] = []
    for meaning, phrases in _PHRASES.items():
        for phrase in phrases:
            spelled_out = names.sub(lambda name: _PARTS[name[0]], phrase)
            numbered = re.sub(r"<(n|y|unit)>", rf"<\g<1>{len(meanings)}>", spelled_out)
            patterns.append(f"(?P<phrase{len(meanings)}>{numbered})")
            meanings.append(meaning)
    either = "|".join(patterns).replace(" ?", " {0,9}")
    return re.compile(rf"(?<![\w.])(?:{either})(?!\w|\.\d)", re.I | re.M), meanings


_COMMAND, _MEANINGS = _scanner()
_HALLMARK = re.compile(r"forward|fwd|f(?<!\w.)(?: ?\d|d\b)|ahead|straight|degrees|°|pen|turn")


def find(text: str) -> Excerpt | None:
    commands = list(_COMMAND.finditer(text)) if _HALLMARK.search(text.lower()) else []
    verbs = {_in_logo(command).split()[0] for command in commands}
    steered = verbs & {"forward", "back"} and verbs & {"rt", "right", "left", "penup", "pendown"}
    if len(commands) < _FEWEST_COMMANDS or not (steered or {"setxy", "pendown"} <= verbs):
        return None
    commands = _without_remarks(commands, text)
    start, end = commands[0].start(), commands[-1].end()
    line_start = text.rfind("\n", 0, start) + 1
    if LIST_NUMBER.match(text, line_start):
        start = line_start
    closing = re.compile(r"[\s\])}]*[\])}]|(?: over| in total| in all)\b").match(text, end)
    return excerpt(text, start, closing.end() if closing else end)


def _without_remarks(commands: list[re.Match[str]], text: str) -> list[re.Match[str]]:
    """A "pen down" or a "3 times" in a sentence beside the program is no part of it."""

    def stands_apart(remark: re.Match[str], start: int, end: int) -> bool:
        between = LIST_NUMBER.sub("", text[start:end])
        if set(words_of(between)) <= BETWEEN_COMMANDS:
            return False
        may_be_talk = _in_logo(remark) == "penup" or _BARE_TIMES.fullmatch(remark[0])
        return _in_logo(remark) == "pendown" or bool(may_be_talk and _TALK.search(between))

    if stands_apart(commands[-1], commands[-2].end(), commands[-1].start()):
        commands = commands[:-1]
    while len(commands) > 1 and stands_apart(commands[0], commands[0].end(), commands[1].start()):
        commands = commands[1:]
    return commands


def has_moves(text: str) -> bool:
    return any(_group(command, "n") for command in _COMMAND.finditer(text))


def has_bare_turn(program: str) -> bool:
    """As in "right 90", which a walker would take for a step to the side."""
    return bool(
        re.search(r"(?<!turn )\b(?:left|right) \d++(?:\.\d++)?+(?! ?(?:°|deg))", program, re.I)
    )


def units(program: str) -> set[str]:
    found = (_group(command, "unit") for command in _COMMAND.finditer(program))
    return {unit.lower().removesuffix("s") for unit in found if unit}


def as_logo(program: str) -> str:
    if len(units(program)) > 1:
        raise not_understood(" with ".join(sorted(units(program))))
    program = LIST_NUMBER.sub("", program)
    commands = list(_COMMAND.finditer(program))
    verbs = {_in_logo(command).split()[0] for command in commands}
    if "rt" in verbs and verbs & {"right", "left"}:
        raise NotationError("One of the turns does not say which way.")
    logo: list[str] = []
    loop_ends: list[int] = []
    done = 0
    for command in commands:
        if not set(words_of(gap := program[done : command.start()])) <= BETWEEN_COMMANDS:
            raise not_understood(gap)
        done = command.end()
        while loop_ends and loop_ends[-1] <= command.start():
            logo.append("]")
            loop_ends.pop()
        verb, _, times = (line := _in_logo(command)).partition(" ")
        if verb in ("again", "in-all") or (verb == "repeat" and command is commands[-1]):
            if loop_ends or logo[:1] == ["repeat"]:
                raise not_understood(command[0])
            logo = ["repeat", f"{int(times) + 1 if verb == 'again' else times} [", *logo, "]"]
        elif verb == "repeat":
            logo.append(f"{line} [")
            loop_ends.append(_end_of_loop(program, command, len(loop_ends)))
        elif verb != "end":
            logo.append(line)
    return " ".join([*logo, *("]" for _ in loop_ends)])


def _end_of_loop(program: str, header: re.Match[str], depth: int) -> int:
    """A loop's body is in brackets, or the rest of its sentence, or the lines under it."""
    rest = program[header.end() :]
    if depth > 9:
        raise not_understood(header[0])
    if re.match(r":?\s*[\[({]", rest):
        level = 0
        for bracket in re.finditer(r"([\[({])|[\])}]", rest):
            level += 1 if bracket[1] else -1
            if level == 0:
                return header.end() + bracket.start()
    if not re.match(r":? *\n", rest):
        ending = re.search(r"\.(?!\d)|\n", rest)
    else:
        line = program[: header.start()].rpartition("\n")[2]
        indent = len(line) - len(line.lstrip())
        indented = re.match(rf":? *\n[ \t]{{{indent + 1}}}", rest)
        outdent = rf"\n[ \t]{{0,{indent}}}\S" if indented else r"\n *(?:\n|end\b)"
        ending = re.search(outdent, rest, re.IGNORECASE)
    return header.end() + ending.start() if ending else len(program)


def _group(command: re.Match[str], name: str) -> str | None:
    numbered = f"{name}{(command.lastgroup or '').removeprefix('phrase')}"
    return command[numbered] if numbered in _COMMAND.groupindex else None


def _in_logo(command: re.Match[str]) -> str:
    meaning = _MEANINGS[int((command.lastgroup or "").removeprefix("phrase"))]
    n, y = ((_group(command, name) or "").lower().removeprefix("+") for name in "ny")
    return meaning.format(n=_COUNTS.get(n, n), y=y)
