"""Sorting a message's words into what it asks, and what it only tells."""

import re
from dataclasses import dataclass, field

from wot_tui.kinds.figure.solver.clauses import (
    ALWAYS_ALLOWED,
    OPEN_QUESTION,
    OTHER_QUESTION,
    FigureAsk,
    asks_for_a_place,
    asks_in,
    is_an_aside,
    is_vague,
)
from wot_tui.kinds.figure.solver.stories import is_a_rule
from wot_tui.kinds.figure.solver.topics import ABOUT_LOOKS, WORDINGS, FigureTopic
from wot_tui.kinds.figure.solver.words import (
    CHANGES_A_MEASURE,
    NUMBERS,
    SHAPES,
    UNITS,
    table,
)
from wot_tui.text.question import Question, is_request, words_of

_ASKING = OPEN_QUESTION | table(
    """is are does do did can could will would tell find calculate compute give need want plot draw
    read decode identify name work"""
)
_LONGEST_SENTENCE = 80
_COUNT = rf"(?:{'|'.join(NUMBERS)})"
_ROUNDED = r"(?:round(?:ed)? (?:it |off )?)?(?:to )?\b"
_DECIMALS = re.compile(
    rf"{_ROUNDED}(\d|one|two|three|four) ?(?:decimals?(?: places?)?|places|d\.?p\b\.?)"
    rf"|{_ROUNDED}(?:the )?nearest (whole(?: number| unit)?|integer|unit|tenth|hundredth)"
)
_PLACES = {"one": 1, "tenth": 1, "hundredth": 2, **NUMBERS}
_LETTERS = re.compile(rf"\b(\d\d?|{_COUNT})[- ](?:capital |uppercase )?(?=letter|digit|character)")
_NO_CONDITIONS = (
    r"\([a-f]\)",
    r"\b(?:just )?(?:say |answer )?(?:yes|true) ?(?:or|/) ?(?:no|false)\b|\bor not\b",
    r"\b(?:just )?(?:say|answer) yes if it (?:closes|does|is)(?: closed)?",
    r",? or (?:is there|does it (?:leave|have)) a gap",
    r"\b(?:answer|word|number|name|letters?|digits|coordinates) only\b",
    r"\bonly(?= (?:with )?the (?:final )?(?:answer|word|number|name|result|value)\W*$)",
    r"(?<=the )only (?=clue|hint)",
    r"\b(?:no|without) (?:punctuation|units|working|quotes)\b|\bnothing else\b",
    r"\b(?:is|are|will) (?:enough|fine|ok|okay|do|plenty)(?=[.!]|$)|\bordered(?= pair)",
    r"\b(?:that is|that's|what is|what's) left(?= after| over| standing| on the|\W*$)",
    r"(?<=dots )left(?= after)|(?<=points )left(?= after)|\bafter the last fold\b",
    r"(?<=count the points )where|(?<=count the places )where|\bconvex (?=polygon\b[^?]*\.)",
    r"\b[\w-]+\.(?:svg|gcode|nc|txt|csv|json|png|pbm|log|mcfunction)\b",
    r"\bhow (?=would you describe)|\bin absolute terms\b",
    r"(?<=after )the last (?=move|line|command)",
    r"(?<=which )(?:two|three|four)(?=\W*$)|\bwith(?: no|out(?: any)?) gaps\b",
    r"\b(?:ignor(?:e|ing)|no|neglect(?:ing)?) (?:the )?(?:kerf|(?:tool|cutter|bit|stroke|line|pen) "
    r"(?:diameter|radius|width|thickness|offset|compensation))|\bxy only\b|\bexact geometry\b",
    r"\b(?:each|every|one|1) (?:\w+ )?(?:unit|block|pixel)(?: edge| side)? ?(?:=|is) ?"
    r"(?:one|1|an?) ?(?=[cmk]?m\b|met|f|inch)|(?<=\bm) by 1 ?m\b",
    r"\bmeasured along (?:its|the) out\w+ edge",
    r"(?<=will be )left(?: on the ground| standing)?|\bthat's left(?=,)",
    r"\bregion (?=of (?:the )?(?:ones|1s))",
    r"\bwhose (?:vertices|corners)[\w, ]{0,30} are\b",
    r"\bwithout me \w+ing\b|\bin (?:a|one) word\b|\bno other \w+ except\b|\bspecial (?=quadri)",
    r"(?<= is )left (?=[io]n the)|\bcan you settle (?:it|this)\?|,? with straight (?:legs|lines)",
    r"\(not counting the corners\)|\bin groups of (?:8|eight)(?=,? but)",
    r"\bbefore i \w+(?: \w+)?[:,]|\((?:not a loop|the set bits|open path)\)|\bof 1'?s\b",
    r"(?<=the )(?:red|blue|green|black) and (?:red|blue|green|black) (?=lines)",
    r"(?<=shape is )left(?: standing| over)?|(?<=the )1'?s\b",
    r"\bis there any text\b[\w ]{0,12}\?(?= if)",
    r"\bno (?:idea|clue|explanation)\b|\bnot sure\b|\bif (?:so|yes|any|anywhere|at all)\b",
    r"\b(?:do not|don'?t|can'?t|cannot) (?=know|tell|see|work|figure|read|run|picture|plot)",
    r"\bwithout (?:running|plotting|drawing)\b|\bright now\b|\b(?:last|first|second) time\b",
    r"\b(?:2|two) columns\b|\b[23]-?d\b|\b20[012]\d\b",
    r"\b\d+(?:st|nd|rd|th) grade|\b\d+ marks?\b|\b(?:i\.e|e\.g)\.|^\d\d?[.)] |\bfour[- ]sided\b",
    r"(?:(?<=segment)|(?<=line)|(?<=wire)|(?<=path)) ?#?1\b|\bany gaps?\b[\w ]{0,20}\?(?= \w)",
    r"\b(?:day|part|problem|question|exercise|puzzle|level|grade|year|challenge|q|ex|hw) ?#?\d+\b",
    r"\b(?:one|each) (?:\w+ ){0,2}(?:per|on each|a|is one|is a) (?:line|row)\b",
    r"\b(?:each|every|one) (?:block|pixel|cell) is (?:a )?(?:1 ?x ?1|unit|1)(?: square| unit)?",
    r"\b(?:word|line) or two\b|\bonce (?=a?round)",
    r"\b\d+[- ]years?[- ]old\b|\b(?:last|every) (?:night|week|year|day)\b|\bthe last one\b(?=\.)",
    rf"(?:(?<=the )|(?<=these )|(?<=those ))(?:two|2)\b(?! \w+est)|\b{_COUNT} (?=(?:\w+ )?"
    r"(?:lines|commands|paths|cuts|strokes|wires|roads|segments|moves|loops|arcs)\b)",
)
_NO_CONDITION = re.compile("|".join(_NO_CONDITIONS))
_SQUARE_UNIT = re.compile(
    r"\bsquare (?:user )?(units?|blocks|[cmk]?m|\w*met(?:er|re)s|inches|feet|footage|pixels|px"
    r"|steps)\b|\b([cm]?m|px|ft|units?)(?:²|\^?2\b| squared)"
)
_ORDER = re.compile(
    r"(?!found|got|saw|from|in |on |at |for |just |is |\w+ed )"
    r"[a-z]+ (?:an?|the|this|these|them|it)\b"
)
_ENDS_IN_WHERE = re.compile(r", where(?: exactly)?$")
_PLEA = re.compile(r"\b(?:help|ideas?|clue|anyone|anybody|please|pls|guess|thanks|solve)\b|^\W*$")
_NAMED_POINTS = re.compile(r"\b[A-W][A-Z]{1,7}\b")
_WHICH_OF_THESE_WORDS = re.compile(
    r"\b(?i:is the word|does it (?:say|spell|read)) (?:[A-Z]{2,20}, ){0,8}[A-Z]{2,20},? or "
    r"(?!NOT\b)[A-Z]{2,20}\?"
)
_A_SHAPE = rf"(?:an? )?(?:{'|'.join(SHAPES)})"
_WHICH_OF_THESE_SHAPES = re.compile(
    rf"(?:\w+ says )?\b(?:pick|choose) one: {_A_SHAPE}(?:(?:,? or|,) {_A_SHAPE}){{1,9}}[.?]?$", re.M
)
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LEFT_UNSAID = {
    FigureTopic.CROSSING_PLACES: r"\b(?:cross|intersect|meets? (?:at|some)|over its)",
    FigureTopic.TEXT: r"\b(?:name|spell|writ|word|letter|password|message|text|digit|says?\b)",
    FigureTopic.SHAPE: r"\b(?:shape|curve|polygon)",
}
"""What a story may name, for a vague request to be about."""


@dataclass(frozen=True)
class FigureQuestion:
    asks: list[FigureAsk] = field(default_factory=list)
    """Empty if nothing is asked."""
    unused: str | None = None
    """A sentence that may change the answer, and is not understood."""
    is_rule: bool = False
    """Whether that sentence asks nothing, and so still holds for a later question."""
    has_story: bool = False
    decimals: int = 2
    letters: int | None = None
    units: frozenset[str] = frozenset()
    is_gist: bool = False
    """Whether this is only the likeliest reading of the words."""

    @property
    def topics(self) -> set[FigureTopic]:
        return {ask.topic for ask in self.asks}


def question_in(text: str) -> FigureQuestion:
    text = _WHICH_OF_THESE_WORDS.sub("what does it say?", text)
    text = _NAMED_POINTS.sub(lambda name: "it" if name[0] in _ALPHABET else name[0], text)
    text = text.replace("at the M", "at the start").replace("getTotalLength()", "the total length")
    text = _SQUARE_UNIT.sub(r"sq \1\2", text.lower().replace("’", "'"))
    text = _NO_CONDITION.sub("", _WHICH_OF_THESE_SHAPES.sub(". what shape is it?", text))
    rounding, letters = _DECIMALS.search(text), _LETTERS.search(text)
    asks, others, stories = _sorted_out(Question(_LETTERS.sub("", _DECIMALS.sub("", text))))
    own = frozenset().union(*(WORDINGS[ask.topic].words for ask in asks))
    unused = [each for each in others if not is_an_aside(words_of(each), own)]
    if not asks:
        unused += [each for each in others if not _PLEA.search(each)]
        unused += [each for each in stories if _may_ask(each)]
    asks = [ask for ask in asks if not _only_says_how_to_answer(ask)] or asks
    telling = [ask for ask in asks if ask.topic != FigureTopic.PICTURE] or asks
    rules = [each for each in stories if is_a_rule(each, {ask.topic for ask in asks}, own)]
    return FigureQuestion(
        list({ask.topic: ask for ask in telling}.values()),
        next(iter(rules + unused), None),
        bool(rules),
        any(not set(words_of(each)) <= ALWAYS_ALLOWED for each in stories),
        _number(rounding[1] or rounding[2]) if rounding else 2,
        _number(letters[1]) if letters else None,
        frozenset(UNITS[word] for word in words_of(text) if word in UNITS),
    )


def _only_says_how_to_answer(ask: FigureAsk) -> bool:
    """As "Write the word" does, after a choice of shapes."""
    return ask.topic is FigureTopic.TEXT and ask.words[0] in ("write", "answer", "reply", "respond")


def _sorted_out(question: Question) -> tuple[list[FigureAsk], list[str], list[str]]:
    """What is asked, the other requests, and what is only told."""
    asks, others, stories = [], [], []
    for sentence in question.sentences:
        # A "what" or a "which" inside a statement may only be part of its story.
        opens = is_request(" ".join(words_of(sentence)[:1]))
        if not (sentence.endswith("?") or opens or _ENDS_IN_WHERE.search(sentence)):
            stories.append(sentence)
        elif found := _asks_in_a_story(sentence):
            stories += found[0]
            asks += found[1]
        else:
            others.append(sentence)
    for sentence in others.copy():
        if found := _left_unsaid(sentence, question.text):
            others.remove(sentence)
            stories += found[0]
            asks = asks or found[1]
    if _speaks_of_a_crossing(question.text) and not {ask.topic for ask in asks} - ABOUT_LOOKS:
        last = question.sentences[-1]
        if asks_for_a_place(words := words_of(last)):
            others = [each for each in others if each != last]
            asks = [FigureAsk(FigureTopic.CROSSING_PLACES, words)]
    # People leave out the question mark. A statement counts only if nothing else asks.
    if {ask.topic for ask in asks} <= {FigureTopic.PICTURE}:
        for sentence in reversed(stories.copy()):
            if found := _asks_in_a_story(sentence):
                stories.remove(sentence)
                stories += found[0]
                asks += found[1]
                if found[1][-1].topic != FigureTopic.PICTURE:
                    break
    return asks, others, stories


def _speaks_of_a_crossing(text: str) -> bool:
    return bool(re.search(_LEFT_UNSAID[FigureTopic.CROSSING_PLACES], text))


def _asks_in_a_story(sentence: str) -> tuple[list[str], list[FigureAsk]] | None:
    """As in "found this in my attic what does it spell", or "what is it, my son wants to know"."""
    words = words_of(sentence)
    if len(words) > _LONGEST_SENTENCE or OTHER_QUESTION.match(" ".join(words)):
        return None
    after_marks = {len(words_of(sentence[: mark.end()])) for mark in re.finditer("[,:;]", sentence)}
    tails = [at for at in sorted(after_marks) if words[at : at + 1] in (["my"], ["i"], ["it's"])]
    clause_starts = {0, *after_marks}
    for at in (at for at, word in enumerate(words) if at in clause_starts or word in _ASKING):
        if at not in clause_starts and words[at] in ("are", "is") and not sentence.endswith("?"):
            continue  # "These are the corners of a kite" asks nothing.
        if at and words[at:] == ["is", "it"]:
            return None  # "It has to be closed, is it?" asks about what went before.
        for end in (len(words), *(tail for tail in tails if tail > at)):
            if asks := asks_in(words[at:end]):
                return [" ".join(part) for part in (words[:at], words[end:]) if part], asks
        if words[at] in OPEN_QUESTION:
            break
    return None


def _left_unsaid(sentence: str, text: str) -> tuple[list[str], list[FigureAsk]] | None:
    story, _, request = sentence.rpartition(",") if ", " in sentence else ("", "", sentence)
    for told, words in (([], words_of(sentence)), ([story], words_of(request))):
        if is_vague(words):
            topics = (topic for topic, cue in _LEFT_UNSAID.items() if re.search(cue, text))
            topic = next(topics, FigureTopic.PICTURE)
            if topic is FigureTopic.CROSSING_PLACES or "where" not in words:
                return told, [FigureAsk(topic, words)]
    return None


def _may_ask(sentence: str) -> bool:
    words = set(words_of(sentence))
    asking = OPEN_QUESTION | {"need", "want", "please", "whether"}
    asks = words & (asking | CHANGES_A_MEASURE) or _ORDER.match(sentence)
    return bool(asks) and not words <= ALWAYS_ALLOWED


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _PLACES.get(word, 0)
