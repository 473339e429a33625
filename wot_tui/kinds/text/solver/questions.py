"""The questions that reading text art answers. Any other is left to a model.

Each clause that asks must be made of known words, and ask for the text or say how to write it. A
few places in a clause, such as what the art is called, may hold any words.
"""

import re
from dataclasses import dataclass

from wot_tui.kinds.text.solver import vocabulary as known
from wot_tui.kinds.text.solver.requests import requests_in
from wot_tui.text.question import Question, words_of
from wot_tui.vision import tables
from wot_tui.vision.expecting import Script
from wot_tui.vision.turning import Turned

_OF_READING = known.SOUND | known.DIGITS | known.LETTERS | known.TEXT | known.READING
_OF_TURNING = known.SOMEHOW_TURNED.union(*known.TURNED.values())
_ASKING_FOR_TEXT = _OF_READING | known.KANJI | known.SHOWING
_ALLOWED = _ASKING_FOR_TEXT | _OF_TURNING | known.SMALL_TALK | known.HARMLESS

_THIS = "(?:this|that|these|those|my|our|his|her)"
_FEW_WORDS = r"(?P<free>\S+(?: \S+){,4}?)"
# Each keeps what it matches but for the group `free`, whose words may be any.
_FREE_PLACES = [
    re.compile(pattern)
    for pattern in (
        # What the art is called: "what does the doodad say", "read this 5x7 thing".
        rf"\b(?:the|{_THIS}) {_FEW_WORDS} (?:says?|saying|spells?|reads?|shows?|prints?)\b",
        rf"\b(?:read|transcribe|decode|decipher) {_THIS} {_FEW_WORDS}$",
        # Where it is: "the text in this config file", "the name on the door".
        rf"\b(?:in|on|from|inside|behind) {_THIS} {_FEW_WORDS}$",
        rf"\b(?:what|what's|whats|which) .* (?:in|on|inside|behind) the {_FEW_WORDS}$",
        # What it is made of: "the word drawn with dollar signs".
        rf"\b(?:made|drawn|built|formed|spelled|spelt)(?: out)? (?:of|with|from|by) {_FEW_WORDS}$",
    )
]
_IDIOMS = {
    re.compile(pattern): plain
    for pattern, plain in {
        r"\b(?:so (?:that )?(?:i|we)|because|since|before i|when you get) .*": "",
        r"\bif there (?:is|are) .*": "",
        r"\bif you (?:can|could|would|will|please|don't mind)$": "",
        r"\bfor (?:my|our|school|homework|work)\b.*|\b(?:word for word|if possible)\b": "",
        r"\bis there any (?:chance|way)|\b(?:do|would) you (?:happen to )?(?:know|mind)": "can you",
        r"\b(?:reply|respond|answer) (?:only )?with\b": "give",
        r"\bmake (?:(?:it|this|them) )?out\b|\bmake (?:it|this) (?:readable|legible)": "read",
        r"\bput (?:it|this|that) (?:in|into)\b": "convert into",
        r"\bcopy (?:it |this |that )?(?:out|down)\b": "transcribe",
        r"\bwithout (?:running|executing) (?:it|this|the \w+)\b": "",
        r"\bfor an? (?:bug report|ticket|form|friend|colleague)\b": "",
        r"\b(?:step|stand) back\b": "squint",
        r"\bwhere (.{,40}\b(?:code|qr|link)) (?:points?|leads?|go|goes)(?: to)?\b": r"what \1 say",
    }.items()
}
# How the answer is to be written: "keep the case", "no explanation".
_WISH = re.compile(
    r"\b(?:keep|keeping|preserve|preserving|retain|respect|include|including|mind the)\b.*"
    r"|\b(?:(?:upper|lower) ?case|case|caps|capitali[sz]ation|punctuation|spelling|spacing)"
    r" (?:matters?|counts?|sensitive|is important|intact|included|and all|as shown)\b"
    r"|\b(?:same|exact|correct|right|original) (?:case|casing|capitali[sz]ation|spelling)\b"
    r"|\b(?:(?:with )?no|without|don't|dont|do not)(?: any| extra| need to)* "
    r"(?:explain|explanations?|commentary|comments?|formatting|quotes|guess|guessing|fix|correct"
    r"|autocorrect|change|changes|add)\b.*"
    r"|\b(?:skip|ignore|ignoring|not) the (?:border|frame|box|tagline|caption|noise|background"
    r"|colou?rs?|small \w+|comment \w+|code|prefix\w*)\b.*"
    r"|\b(?:and )?nothing (?:else|more)\b"
)
# Questions in known words that are about the lettering, or want something else made of it.
_SOMETHING_ELSE = re.compile(
    r"\b(?:what|which|what's)(?: is)?(?: the| this)? (?:figlet )?"
    r"(?:font|colou?rs?|case|way|side|function|program|app|day|line|part|order|shape)\b"
    r"|\bname of (?:the|this) font|\bfont name|\b(?:number|version) of\b"
    r"|\b(?:ascii|error|colou?r) code (?:of|for)\b"
    r"|\b(?:to|into|in|as) (?:an? )?(?:upper|lower|capital|qr|banner|braille|emoji|ascii art"
    r"|words\b|digits\b|numbers\b|chinese|japanese|kanji)"
    r"|\b(?:left|right|top|final|small|uppercase|lowercase) (?:word|digit|character|line)\b"
    r"|\b(?:is|are) (?:on|at|to) the (?:left|right)|\b(?:word|letter|digit) (?:on|at) the"
    r"|\b(?:just|only) the (?:numbers|digits|capitals)\b|\b(?:say|write) back\b|\bsay about\b"
    r"|^(?:do|draw|print|render|find the (?:error|wrong))\b(?! you| u\b| i\b)"
    r"|\b(?:with|for|from|of|about)$|^what(?:'s| is) (?:left|right)\b"
)
_YES_OR_NO = re.compile(
    r"(?:is|are|was|were|do|does|did|will|would|has|have|am)"
    r" (?!you|u |any|some|love|like|appreciate)"
)
_WHAT_OR_WHICH = frozenset({"what", "what's", "whats", "which"})
_TYPOS_THAT_ARE_WORDS = {"dose": "does", "witch": "which", "tex": "text"}
_LONGEST_QUESTION = 600
_LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class Asked:
    script: Script | None = None
    """What the question says that the art shows."""
    turned: Turned | None = None
    only_turned: bool = False
    """The word backwards may mean a mirror, or that the letters are wanted in reverse."""
    sound: bool = False
    """Whether a kanji's reading is wanted, and not the kanji."""
    about_reading: bool = False


def asked_in(question: Question) -> Asked | None:
    """None if it asks for more than what the art says."""
    if len(question.text) > _LONGEST_TEXT:
        return None
    requests = requests_in(question)
    told = set(words_of(question.text))
    if sum(map(len, requests)) > _LONGEST_QUESTION or told & known.ENCIPHERED:
        return None
    clauses = list(filter(None, map(_plainly, requests)))
    if not all(map(_asks_for_the_text, clauses)):
        return None
    # "Is this a letter?" only leads up to "Which one?"
    if any(map(_YES_OR_NO.match, clauses)) and not _WHAT_OR_WHICH & set(clauses[-1].split()):
        return None
    words = {word for clause in clauses for word in clause.split()}
    return Asked(
        script="kanji" if told & known.KANJI else _script(words),
        turned=_turned(told),
        only_turned=bool(told & known.BACKWARDS) or {"right", "left"} <= words,
        sound=bool(told & known.SOUND),
        about_reading=bool(words & _OF_READING or told & known.KANJI),
    )


def _asks_for_the_text(clause: str) -> bool:
    words = set(clause.split())
    if not words <= _ALLOWED or _SOMETHING_ELSE.search(clause):
        return False
    return bool(words & (_ASKING_FOR_TEXT | _OF_TURNING)) or words <= known.SMALL_TALK


def _plainly(clause: str) -> str:
    """Without its typos, its wishes, and the words that may be any."""
    clause = " ".join(map(_without_typo, clause.split()))
    for idiom, plain in _IDIOMS.items():
        clause = idiom.sub(plain, clause)
    clause = _WISH.sub(lambda wish: wish[0] if _selects(wish[0]) else "", clause).strip()
    for place in _FREE_PLACES:
        clause = place.sub(_without_free_words, clause)
    return " ".join(clause.split()).removesuffix(" and")


def _without_free_words(match: re.Match[str]) -> str:
    """Known ones stay, since they may say that the art is a digit, or mirrored."""
    if _selects(match["free"]):
        return match[0]
    kept = [word for word in match["free"].split() if word in _OF_READING | _OF_TURNING]
    before = match.string[match.start() : match.start("free")]
    after = match.string[match.end("free") : match.end()]
    return f"{before}{' '.join(kept) or 'art'}{after}"


def _selects(words: str) -> bool:
    return bool((known.SELECTING - {"not", "else", "right"}) & set(words.split()))


def _without_typo(word: str) -> str:
    return _TYPOS_THAT_ARE_WORDS.get(word) or tables.respelled(word, _ALLOWED)


def _script(words: set[str]) -> Script | None:
    named = (known.DIGITS, known.LETTERS, known.TEXT - {"text", "say", "says"})
    digits, letters, text = (bool(table & words) for table in named)
    if digits and not (letters or text):
        return "digits"
    if letters and not (digits or text):
        return "letters"
    return "text" if words & (known.DIGITS | known.TEXT | known.READING) else None


def _turned(told: set[str]) -> Turned | None:
    said = [way for way, cues in known.TURNED.items() if told & cues]
    return said[0] if len(said) == 1 else None
