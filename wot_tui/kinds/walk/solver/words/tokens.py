"""Cutting a sentence into words, and looking them up."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wot_tui.kinds.walk.helpers.shorthand import COMPASS_SIGNS, PAGE_SIGNS, moves_in
from wot_tui.kinds.walk.solver.words.amounts import NUMBER_WORDS, is_unit
from wot_tui.kinds.walk.solver.words.terms import PREPOSITIONS, Tag, Term, having, tag_at
from wot_tui.kinds.walk.solver.words.vocabulary import PHRASES, Lexicon

_SIGNED = r"\s?[-−+]?\d{1,9}(?:\.\d{1,9})?\s?"
_COUNTED_SIGN = r"(?:(?:[NS][EW]|[NSEWUDLRFB]) ?\d{1,9}|\d{1,9} ?(?:[NS][EW]|[NSEWUDLR]))"
_BARE_SIGN = r"(?:[ns][ew]|[nsewudlr])"
_SHORTHAND = "|".join(
    [
        rf"\b{_COUNTED_SIGN}(?:[,; ]{{0,3}}{_COUNTED_SIGN})+\b",
        rf"\b(?i:{_BARE_SIGN}(?:, ?{_BARE_SIGN}){{2,}})\b(?!,? and\b)",
        r"\b(?!NEWS?\b|DULL\b)(?:[UDLR]{3,}|[NSEW]{3,}|[FLR]{3,})\b",
        r"(?<![-\w])[\^<>v↑↓←→↗↖↘↙](?:[, ]{0,2}[\^<>v↑↓←→↗↖↘↙])+(?!\w)",
    ]
)
_ATOMS = {
    Tag.POINT: rf"\({_SIGNED},{_SIGNED}\)|(?<=at )-?\d{{1,2}}, ?-?\d{{1,2}}\b(?= and|[.,]|$)",
    Tag.SHORTHAND: _SHORTHAND,
    Tag.HOUR: r"\b\d\d?:[0-5]\d\b",
    Tag.DANGER: r"\d-\d+|(?<![\w)])[-−]\d+|\d{10,}|\d,\d\d?(?=\s?k?m\b)",
    Tag.NUMBER: r"\d{1,3}(?:,\d{3})+(?!\d)|\d+/[1-9]\d?|\d*\.\d+|\d+|[½¼¾]",
    Tag.WORD: r"[^\W\d_]\d+\b|[^\W\d_]+(?=n't)|n't|'(?:s|re|m|ve)\b|&"
    r"|(?:St|Mr|Mrs|Ms|Dr|Mt)\.|[^\W\d_]+(?:'?-[^\W\d_]+|'(?!(?:s|re|m|ve)\b)[^\W\d_]+)*",
    Tag.PAUSE: r"-+>|=>?|[,;:!?()—–]|\.(?!\w)|(?<!\w)-+|-+(?!\w)",
    Tag.SIGN: r"[^\s\"“”‘'`*_.-]",
}
_ATOM = re.compile("|".join(f"(?P<{tag.name}>{pattern})" for tag, pattern in _ATOMS.items()))
_LONGEST_PHRASE = 7
_TURNING = (Tag.SIDE, Tag.TURN, Tag.AROUND)
_ORDINALS = ("second", "third", "fourth", "fifth", "last")
_HEADS_A_WAY = (Tag.COMPASS, Tag.PAGE, Tag.SIDE)
_LABELLED_PLACES = ("stop", "stand", "mark", "dock")
_THINGS_LIKE_VERBS = ("swing", "pivot", "bear", "stand")
_TIMES_OF_DAY, _WORKERS = ("night", "morning", "evening"), ("man", "guard", "bus", "train")
_CAPITAL = re.compile(r"[A-HJ-Z]")
_LEADS_TO_INITIAL = (Tag.NUMBER, Tag.GO, Tag.FACE, Tag.TURN)


def tokens_of(sentence: str, own: Lexicon | None = None) -> list[Term]:
    """`own` are phrases that go before those of the vocabulary."""
    atoms = list(_atoms(sentence.replace("’", "'")))
    words = [atom.lower for atom in atoms]
    tokens: list[Term] = []
    at = 0
    while at < len(atoms):
        length, entry = _longest_phrase(words[at : at + _LONGEST_PHRASE], own or {})
        first, last = atoms[at], atoms[at + length - 1]
        tag, meaning = entry or (_guessed(first), "")
        tokens.append(Term(tag, sentence[first.start : last.end], first.start, last.end, meaning))
        at += length
    tags = {token.tag for token in tokens}
    return [_in_context(tokens, at, tags) for at in range(len(tokens))]


def _atoms(sentence: str) -> Iterator[Term]:
    if is_shorthand(sentence):
        yield Term(Tag.SHORTHAND, sentence.rstrip(". "), 0, len(sentence.rstrip(". ")))
        return
    for match in _ATOM.finditer(sentence):
        tag = Tag[match.lastgroup or ""]
        parts = match[0].split("-")
        if tag is not Tag.WORD or not _is_phrase(parts):
            parts = [match[0]]
        start = match.start()
        for part in parts:
            yield Term(tag, part, start, start + len(part))
            start += len(part) + 1


def is_shorthand(sentence: str) -> bool:
    """A word such as "blue" or "news" is spelled in initials, but not in one set of them."""
    text = sentence.strip(". ").lower()
    is_word = text.isalpha() and (len(text) < 3 or not sentence.strip(". ").isupper())
    if is_word and (len(text) < 4 or set(text) - {*"udlr"} or text == "dull"):
        return False
    return moves_in(text) is not None


def _is_phrase(parts: list[str]) -> bool:
    """Whether a hyphen joins words of ours, as in "north-east", unlike "three-toed"."""
    words = tuple(part.lower() for part in parts)
    tags = [PHRASES.get((word,), (None, ""))[0] for word in words]
    is_diagonal = tags[0] in (Tag.PAGE, Tag.LEVEL) and tags[1:2] == [Tag.SIDE]
    is_amount = words[0] in NUMBER_WORDS and (words[-1] in NUMBER_WORDS or is_unit(words[-1]))
    is_side = tags[0] is Tag.SIDE and words[-1] in ("turn", "side", "hand")
    is_a_turn = words[-1] in ("turn", "quarter", "quarters")
    return words in PHRASES or is_diagonal or is_amount or is_side or is_a_turn


def _longest_phrase(words: list[str], own: Lexicon) -> tuple[int, tuple[Tag, str] | None]:
    for length in range(len(words), 0, -1):
        phrase = tuple(words[:length])
        if entry := own.get(phrase) or PHRASES.get(phrase):
            return length, entry
    return 1, None


def _guessed(atom: Term) -> Tag:
    parts = atom.lower.split("-")
    if atom.tag is not Tag.WORD:
        return atom.tag
    if len(parts) > 1 and all(PHRASES.get((it,), [None])[0] in _HEADS_A_WAY for it in parts):
        return Tag.DANGER  # As in "north-northeast".
    is_adverb = atom.lower.endswith("ly") and len(atom.text) > len("Sally")
    return Tag.FILLER if is_adverb and not _is_named_like_an_adverb(atom) else Tag.WORD


def _is_named_like_an_adverb(atom: Term) -> bool:
    return atom.lower.endswith(("fly", "family", "assembly", "kimberly", "beverly", "shelly"))


def _in_context(tokens: list[Term], at: int, tags: set[Tag]) -> Term:
    """Settle the words that mean two things."""
    token = tokens[at]
    before = tokens[at - 1] if at else None
    after = tokens[at + 1] if at + 1 < len(tokens) else None
    if token.tag is Tag.SIGN and token.text in PAGE_SIGNS and token.text not in "^<>":
        if token.text == "→" and tags & {*_HEADS_A_WAY}:
            return replace(token, tag=Tag.THEN)
        return replace(token, tag=Tag.SHORTHAND)
    if token.lower in COMPASS_SIGNS and token.tag is Tag.WORD and before:
        follows_unit = is_unit(before.lower) and tag_at(tokens, at - 2) is Tag.NUMBER
        if follows_unit or before.tag in _LEADS_TO_INITIAL or before.lower == "due":
            return replace(token, tag=Tag.COMPASS, meaning=COMPASS_SIGNS[token.lower])
    if tag := _as_another_part_of_speech(tokens, at):
        return replace(token, tag=tag, meaning="")
    if token.lower == "left" and before and after and _is_departure(before, after):
        return replace(token, tag=Tag.LEAVE, meaning="leave")
    if (
        token.lower in ("'s", "’s")
        and before
        and before.tag not in (Tag.PRONOUN, Tag.WHICH, Tag.CUE)
    ):
        return replace(token, tag=Tag.POSSESSIVE)
    if token.lower in _ORDINALS and not before and after and after.tag is Tag.PAUSE:
        return replace(token, tag=Tag.THEN)
    is_nth_turn = before and before.lower in ("a", "one") and after and after.tag in _TURNING
    if token.lower in (*_ORDINALS, "final") and is_nth_turn:  # Unlike "the second left".
        return replace(token, tag=Tag.FILLER)
    if token.lower == "same" and after and after.tag is Tag.WORD:  # "The same office."
        return replace(token, tag=Tag.ARTICLE)
    is_counted = before and (before.tag is Tag.NUMBER or before.lower in NUMBER_WORDS)
    is_rowing = after and after.tag in (Tag.NUMBER, Tag.OWN, Tag.ARTICLE, *_HEADS_A_WAY)
    if token.lower in ("row", "rows") and not is_rowing:
        return replace(token, tag=Tag.WORD)
    if token.lower == "points" and after and after.tag is Tag.COMPASS and not is_counted:
        return replace(token, tag=Tag.FACE)
    if token.lower == "each" and after and after.tag in (Tag.GO, Tag.TURN, Tag.THEN):
        is_a_noun = after.lower in ("step", "move", "hop", "turn", "jump", "pace", "stride")
        return token if is_a_noun else replace(token, tag=Tag.PRONOUN)
    if token.lower == "little" and not (after and after.tag is Tag.WORD):
        return replace(token, tag=Tag.VAGUE)
    if token.lower == "clock" and not tags & {Tag.NUMBER, Tag.HOUR}:
        return replace(token, tag=Tag.WORD)
    if token.lower == "heading" and after and after.tag is Tag.NUMBER:
        following = tokens[at + 2].lower if at + 2 < len(tokens) else ""
        if following in ("°", "degrees", "deg"):
            return replace(token, tag=Tag.BEARING)
    return token


def _as_another_part_of_speech(tokens: list[Term], at: int) -> Tag | None:
    token, before, after = tokens[at], tag_at(tokens, at - 1), tag_at(tokens, at + 1)
    following = [each.text for each in tokens[at + 1 : at + 5]] or [""]
    is_governed = before in (*PREPOSITIONS, Tag.ARRIVE)
    if token.text == "I":  # "Reaches I" and "I is north of H" name a point.
        is_governed |= before is Tag.AND and tag_at(tokens, at - 3) is Tag.BETWEEN
        is_object = is_governed and after in (None, Tag.PAUSE, Tag.AND)
        is_third_person = following[0] == "is" or (at > 0 and tokens[at - 1].lower == "is")
        return Tag.WORD if is_object or is_third_person else None
    if token.lower in _LABELLED_PLACES and is_governed and _CAPITAL.fullmatch(following[0]):
        return Tag.WORD
    is_definite = at > 0 and tokens[at - 1].lower == "the"
    if token.lower in _THINGS_LIKE_VERBS and is_definite:
        return Tag.WORD
    if token.lower in _TIMES_OF_DAY and after is Tag.WORD and following[0].endswith(_WORKERS):
        return Tag.WORD
    if token.meaning == "hang" and not having(tokens[at + 1 : at + 2], Tag.ARTICLE, Tag.SIDE):
        return Tag.BE  # Unlike "hangs a left".
    if token.meaning == "around" and (before, after) == (Tag.GO, Tag.ARTICLE) and ":" in following:
        return Tag.VIA  # "Goes round a field: 400 m east…"
    verbs = {each.tag for each in tokens[at + 2 : at + 4]}
    if token.lower in ("when", "once", "as soon as") and verbs & {Tag.ERRAND, Tag.ARRIVE, Tag.FIND}:
        return Tag.AND  # "When he reaches the river", "…when he remembered his keys".
    if token.lower == "last" and before in (Tag.AND, Tag.THEN, Tag.PAUSE):
        return Tag.THEN
    if token.lower in ("off", "out") and before is Tag.GO and after not in (Tag.ARTICLE, Tag.OF):
        return Tag.FILLER  # "Runs off 90 m north."
    if token.lower in ("front", "back") and before in (Tag.OWN, Tag.ARTICLE) and after is Tag.WORD:
        return Tag.WORD if following[0] in ("door", "gate", "porch", "yard", "garden") else None
    is_particle = token.lower in ("up", "down", "off", "over") and before in (Tag.ERRAND, Tag.STOP)
    if is_particle and after not in (Tag.NUMBER, Tag.TO):
        return Tag.FILLER  # "Fills up the tank."
    return None


def _is_departure(before: Term, after: Term) -> bool:
    """As in "Ann left her house"."""
    has_subject = before.tag in (Tag.PRONOUN, Tag.WORD) and not is_unit(before.lower)
    has_object = after.tag is Tag.OWN or after.lower in ("home", "the", "school", "point")
    return has_subject and has_object
