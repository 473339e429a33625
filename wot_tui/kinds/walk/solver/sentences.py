"""Cutting a message into sentences, and setting its question apart."""

import re
from dataclasses import dataclass
from itertools import dropwhile, groupby

from wot_tui.kinds.walk.helpers.shorthand import moves_in
from wot_tui.kinds.walk.solver.asking.idioms import is_about_the_detour
from wot_tui.kinds.walk.solver.legends import without_glosses
from wot_tui.kinds.walk.solver.small_talk import is_a_guess, is_small_talk, without_lead_in
from wot_tui.kinds.walk.solver.spellings import plainly_spelled
from wot_tui.kinds.walk.solver.words.amounts import with_amounts
from wot_tui.kinds.walk.solver.words.terms import AMOUNTS, DIRECTIONS, Tag, Term, having, tag_at
from wot_tui.kinds.walk.solver.words.tokens import is_shorthand, tokens_of
from wot_tui.text.question import words_of
from wot_tui.text.tidy import tidy_lines, unmarked

_LIST_MARK = re.compile(
    r"(?:(?:step|move|leg) \d+ ?[:.)-]|Q\.? ?\d+[.):]?|\(?\d+[.):](?!\d)"
    r"|[-*•] |(?:Q|Question|Story) ?\d* ?:) ?",
    re.I,
)
_INLINE_LIST_MARK = re.compile(
    r"(?:(?<=[.:;,] )(?<!\d, )|^)(?:\(?\d{1,2}[.)]|Step \d+:) (?=[A-Za-z])"
)
_TITLE = r"(?<!\bSt\.)(?<!\bMr\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMt\.)"
_SENTENCE_END = re.compile(
    rf"(?<=[.?!]){_TITLE} |(?<=[.?!][)\"”]) |(?<=[a-z][.?])(?=[A-Z][a-z ]|then |after )"
)
_BLANK_BEFORE_PLACE = re.compile(
    r"(?:(?:to|in|towards) (?:the )?)?(?<!_)_{2,} (?:(?:direction )?(?:of|from) |(?=the |[A-Z]))"
)
_OPEN_DIRECTION = re.compile(r" is (?:in|to|towards)(?: the)?[ :_.]{0,20}(?:direction\.?)?$")
_GIVEN = re.compile(r"(?i)^(?:(?:ok|okay|so|and|but|now|well|then|hey),? ){0,3}if\b")
_LINE = re.compile(r"[A-Z]{2}")
_TIME_TAKEN = re.compile(r"(?i)\bafter ([\w.]{1,9} (?:hour|hr|minute|min|second)s?)\b,?")
_TRIP = re.compile(
    r"If \w+ (?:walk|go|drive|fl|travel|cycle|run)\w{0,3} (?:directly|straight) "
    r"from (?P<start>[\w' ]{1,30}?) to (?P<goal>[\w' ]{1,30}), "
    r"how far (?:does|do|will|would) \w+ (?:walk|go|drive|fly|travel|cycle|run)\?"
)
_WRAPPED_WIDTH = 50
_LONGEST_SUBJECT = 4

_AUXILIARIES = frozenset("is are am was were do does did will would has have".split())  # noqa: SIM905
_ORDERS = frozenset(
    """find determine calculate compute tell give state name count work estimate identify pick
    choose select express describe""".split()  # noqa: SIM905
)
_WANTED = frozenset(
    """distance direction displacement position location coordinates how which what where number
    positions cells squares places gap length total shortest""".split()  # noqa: SIM905
)
_ASKED_ABOUT = frozenset({"distance", "direction", "displacement", "visited", "count", "total"})
_INSTRUCTIONS = frozenset({"answer", "reply", "respond", "choose", "select", "express", "options"})
_WHOLE_WALK = frozenset({"total", "all", "altogether", "overall", "whole", "entire"})
_MOVING = (*DIRECTIONS, *AMOUNTS, Tag.TURN, Tag.RETURN, Tag.MIDWAY)


@dataclass(frozen=True)
class Telling:
    statements: list[str]
    question: str
    """With any sentences that say how to answer it."""


def split(message: str, *, follows_a_story: bool = False) -> Telling:
    statements: list[str] = []
    questions: list[str] = []
    sentences = _without_small_talk(sentences_in(message))
    for at, sentence in enumerate(sentences, 1):
        if questions and (is_a_guess(sentence) or is_small_talk(sentence)):
            continue
        if is_instruction(sentence) or (at == len(sentences) and _is_unfinished(sentence)):
            sentence = _OPEN_DIRECTION.sub(" is in which direction?", sentence)
            questions.append(_BLANK_BEFORE_PLACE.sub("in which direction from ", sentence))
            continue
        told, asked = _apart(sentence, is_first=not (follows_a_story or _tell_a_move(statements)))
        statements += [part for part in told if part and not (asked and is_small_talk(part))]
        questions += [asked if asked.endswith(("?", ".")) else f"{asked}?"] if asked else []
    if statements and _opens_with_a_given(statements[0]):
        statements[0] = _GIVEN.sub("", statements[0]).strip()
    return _with_time_told(Telling(statements, "\n".join(questions)))


def _tell_a_move(statements: list[str]) -> bool:
    """One that only says which way somebody sets out does not."""
    if len(statements) != 1:
        return bool(statements)
    tokens = with_amounts(tokens_of(statements[0]))
    return bool(having(tokens, *AMOUNTS, Tag.TURN, Tag.SIDE, Tag.AROUND))


def _without_small_talk(sentences: list[str]) -> list[str]:
    """It comes before and after a story. What stands in the middle of one is a part of it."""
    told = list(dropwhile(is_small_talk, sentences))
    while told and is_small_talk(told[-1]):
        told.pop()
    return [without_lead_in(sentence) for sentence in told]


def _opens_with_a_given(sentence: str) -> bool:
    """ "If Raj walks 2 km east" tells that he does, unlike "if it rains"."""
    tokens = tokens_of(_GIVEN.sub("", sentence))[:_LONGEST_SUBJECT]
    return bool(having(tokens, Tag.GO, Tag.FACE))


def _with_time_told(telling: Telling) -> Telling:
    """ "How far apart are they after 2 hours?" tells how long they go on."""
    if not (time := _TIME_TAKEN.search(telling.question)):
        return telling
    tags = {it.tag for each in telling.statements for it in with_amounts(tokens_of(each))}
    if Tag.SPEED not in tags or tags & {Tag.DURATION, Tag.LENGTH}:
        return telling
    question = telling.question.replace(time[0], "")
    return Telling([*telling.statements, f"They go on for {time[1]}"], question)


def sentences_in(message: str) -> list[str]:
    sentences: list[str] = []
    for line in _paragraphs(message):
        line = without_glosses(plainly_spelled(line))
        unlisted, marks = _INLINE_LIST_MARK.subn("", line)
        is_list = marks > 1 or "Step" in line  # A lone "7." may be a number that counts.
        parts = _SENTENCE_END.split(unlisted if is_list else line)
        sentences += filter(None, (part.strip('"“” ') for part in parts))
    return sentences


def is_instruction(sentence: str) -> bool:
    words = [word for word in words_of(sentence)[:4] if word != "please"]
    is_about_answer = bool({"answer", "answers"} & set(words[:3])) or words[:2] == ["round", "to"]
    asks = words[:1] != ["answer"] and not {"distance", "direction"}.isdisjoint(words[1:3])
    return is_about_answer or (bool(words) and words[0] in _INSTRUCTIONS and not asks)


def _is_unfinished(sentence: str) -> bool:
    """As in "The distance from the start is:"."""
    words = words_of(sentence)
    is_open = words[-1:] in (["is"], ["facing"], ["faces"], ["towards"]) and "where" not in words
    is_open |= words[-3:] in (["is", "in", "the"], ["facing", "towards", "the"])
    if {"which", "what", "how"} & set(words[:-1]) and "__" not in sentence:
        return False
    is_about_it = not _ASKED_ABOUT.isdisjoint(words) and "how" not in words
    tells = having(with_amounts(tokens_of(sentence)), *_MOVING) or sentence.endswith("?")
    return is_open or "__" in sentence or (is_about_it and not tells)


def _paragraphs(message: str) -> list[str]:
    """The lines, rejoined where a long one was merely wrapped."""
    paragraphs: list[str] = []
    wrapped = False
    for line in _with_moves_joined(_with_tables_ruled(unmarked(tidy_lines(message)))):
        text = " ".join(line.split())
        if not text or text.startswith("```"):
            continue
        listed = _LIST_MARK.match(text)
        is_data = "|" in text or is_shorthand(text)
        if wrapped and not listed and not is_data:
            paragraphs[-1] += f" {text}"
        else:
            paragraphs.append(text[listed.end() :] if listed else text)
        wrapped = len(text) > _WRAPPED_WIDTH and not (listed or is_data or text[-1] in ".?!:")
    return paragraphs


def _with_moves_joined(lines: list[str]) -> list[str]:
    """Lines of one move each, such as `R 4`, are one walk."""
    joined: list[str] = []
    for are_moves, run in groupby(lines, lambda line: len(moves_in(line) or ()) == 1):
        rows = list(run)
        joined += [", ".join(row.strip() for row in rows)] if are_moves else rows
    return joined


def _with_tables_ruled(lines: list[str]) -> list[str]:
    """Neighbouring lines of as many bare names each are the rows of a map."""

    def names(line: str) -> int:
        if not re.fullmatch(r"[\w ,]+", line) or moves_in(line):
            return 0
        is_sentence = having(tokens_of(line), *DIRECTIONS, Tag.NUMBER, Tag.BE, Tag.START)
        return 0 if is_sentence else len(words_of(line))

    ruled: list[str] = []
    for count, run in groupby(lines, names):
        rows = list(run)
        if count > 1 and len(rows) > 1:
            rows = ["|".join(["", *re.findall(r"\w+", row), ""]) for row in rows]
        ruled += rows
    return ruled


def _apart(sentence: str, *, is_first: bool) -> tuple[list[str], str]:
    """What a sentence tells, before and after its question, and the question."""
    tokens = with_amounts(tokens_of(sentence))
    asks = sentence.endswith("?")
    opener = next((at for at in range(len(tokens)) if _opens_question(tokens, at, asks)), None)
    if opener is None and asks and tokens and tokens[0].tag is Tag.SHORTHAND:
        return [tokens[0].text], sentence[tokens[0].end :].lstrip(" -–—:,")  # "U2,R5 - distance?"
    if opener is None:
        return ([], sentence) if asks else ([sentence], "")
    start = _start_of_question(tokens, opener)
    if goal := _goal_of_way_back(tokens[:opener], tokens[opener:]):
        return [], f"{sentence[tokens[opener].start :].rstrip('?. ')} to return to {goal}?"
    if is_about_the_detour(sentence) or _supposes_a_way_back(tokens):
        return [], sentence
    if trip := _TRIP.fullmatch(sentence):
        return [], f"How far is {trip['goal']} from {trip['start']}?"
    # After other moves, "after turning left" may only recall one of them.
    conditions = ("if", "after", "when", "who", "that", "which") if is_first else ("if",)
    later = range(opener + 1, len(tokens))
    end = next((at for at in later if _opens_condition(tokens, at, conditions)), None)
    if shorthand := having(tokens[opener:], Tag.SHORTHAND):  # "…with the moves ^>v<?"
        asked = sentence[tokens[start].start :].replace(shorthand[0].text, "", 1)
        asked = re.sub(r" (?:after|following|with|for) *(?=\?|$)", "", asked)
        return [sentence[: tokens[start].start], shorthand[0].text], asked
    if end is None or not having(tokens[end:], *_MOVING):
        end = len(tokens)
    before = sentence[: tokens[start].start]
    after = sentence[tokens[end].end :] if end < len(tokens) else ""
    told = [_GIVEN.sub("", part).strip(" ,;:?") for part in (before, after)]
    return told, sentence[tokens[start].start : tokens[end - 1].end]


def _supposes_a_way_back(tokens: list[Term]) -> bool:
    """ "How far does she walk if she returns the same way?" may mean one way or both."""
    words = {word for token in tokens for word in token.lower.split()}
    is_retraced = having(tokens, Tag.SAME_WAY, Tag.SAME_ROUTE) or any(
        "retrac" in it for it in words
    )
    is_back = "if" in words and (having(tokens, Tag.RETURN, Tag.BACK) or "home" in words)
    return bool(is_retraced and is_back) and words.isdisjoint(_WHOLE_WALK)


def _opens_condition(tokens: list[Term], at: int, conditions: tuple[str, ...]) -> bool:
    is_relative = tokens[at].tag is Tag.WHICH
    return tokens[at].lower in conditions and (not is_relative or tag_at(tokens, at + 1) is Tag.GO)


def _goal_of_way_back(condition: list[Term], question: list[Term]) -> str | None:
    """ "If he goes straight home, how far does he walk?" asks about that way alone."""
    if not condition or condition[0].lower != "if":
        return None
    words = {word for token in question for word in token.lower.split()}
    is_a_trip = having(question, Tag.GO) and words.isdisjoint(_WHOLE_WALK)
    moving = {token.meaning for token in having(condition, *DIRECTIONS, *AMOUNTS, Tag.TURN)}
    goals = [it for it in condition if it.tag is Tag.ORIGIN or it.lower in ("start", "home")]
    if not is_a_trip or moving - {"back", "straight"} or len(goals) != 1:
        return None
    is_left = having(condition, Tag.FROM) or any(it.lower in ("not", "n't") for it in condition)
    return None if is_left else "home" if goals[0].lower == "home" else "the start"


def _opens_question(tokens: list[Term], at: int, asks: bool) -> bool:
    word = tokens[at].lower.split()[0]
    following = [token.lower for token in tokens[at + 1 : at + 6]] or [""]
    opens_clause = at == 0 or tokens[at - 1].tag in (Tag.PAUSE, Tag.THEN, Tag.NOW, Tag.AND)
    if word in ("what", "how"):
        return True
    if word == "which":
        return at == 0 or following[0] in ("direction", "way", "side", "compass")
    if word == "where":
        return following[0] in _AUXILIARIES or (at == 0 and tokens[at].tag is Tag.WHICH)
    if word in _ORDERS:
        is_a_line = any(_LINE.fullmatch(token.text) for token in tokens[at + 1 : at + 2])
        wanted = words_of(" ".join(following))
        is_plain = not _ASKED_ABOUT.isdisjoint(wanted[:2])  # "…walks 4 km tell distance."
        return is_plain or (opens_clause and (is_a_line or not _WANTED.isdisjoint(wanted)))
    has_subject = at + 1 < len(tokens) and tokens[at + 1].tag in (Tag.PRONOUN, Tag.WORD)
    if word in _AUXILIARIES:
        return asks and opens_clause and (has_subject or at == 0)
    return word == "who" and (at == 0 or (asks and tokens[at - 1].tag is Tag.THEN))


def _start_of_question(tokens: list[Term], opener: int) -> int:
    """It takes in the words before it that tell no move: "From B, which way is A?"."""
    start = opener
    while start and tokens[start - 1].tag not in _MOVING:
        start -= 1
    if not start:
        return 0
    breaks = (Tag.PAUSE, Tag.THEN, Tag.AND)
    clause = next(
        (at + 1 for at in range(opener - 1, start - 1, -1) if tokens[at].tag in breaks), 0
    )
    return clause or (opener - 1 if tokens[opener - 1].tag is Tag.IN else opener)
