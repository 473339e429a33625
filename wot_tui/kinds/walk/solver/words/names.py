"""Finding the names of people and things, and tying each preposition to the term that it governs.

What comes out has no articles, prepositions or fillers left in it.
"""

import re
from dataclasses import replace

from wot_tui.kinds.walk.solver.words import terms as t
from wot_tui.kinds.walk.solver.words.amounts import with_amounts
from wot_tui.kinds.walk.solver.words.directions import with_directions
from wot_tui.kinds.walk.solver.words.terms import Tag, Term, tag_at
from wot_tui.kinds.walk.solver.words.tokens import tokens_of
from wot_tui.kinds.walk.solver.words.vocabulary import Lexicon

_LABEL = re.compile(r"[^\W\d_]\d*")
_NAMELESS = frozenset({"point", "place", "spot", "position", "location", "vertex", "dot"})
_CLASSIFIERS = _NAMELESS | frozenset(
    """points towns villages agent object village town city mr. mrs. ms. twins friends brothers
    sisters cousins""".split()  # noqa: SIM905
)
_OWNED = ("house", "home", "office", "school", "shop")
"""As in "the house of Kim"."""
_NUMBERED = frozenset({"wire", "path", "car", "robot", "person", "walker", "friend", "point"})
_ALSO_NOUNS = frozenset({"stop", "stand", "mark", "well", "level", "clock", "wheel", "drive"})
_CAN_OPEN_A_NAME = {Tag.GO, Tag.STOP, Tag.ERRAND, Tag.FILLER, Tag.CLOCK, Tag.ALIGNED}
_ENDS_A_THING = {*t.BREAKS, *t.PREPOSITIONS, Tag.HERE, Tag.LENGTH, Tag.PRONOUN, Tag.NOW} - {Tag.OF}
_AFTER_A_NAME = (None, Tag.BE, Tag.PAUSE, Tag.FROM, Tag.RELATIVE, Tag.POSSESSIVE)
_LONGEST_NAME = 12
"""In words. It keeps the search for a name's end from going quadratic."""
_FINDS = (Tag.FIND, Tag.ARRIVE)
_PLACES_A_THING = (Tag.AT, Tag.TO, Tag.NEAR, Tag.FROM, Tag.PAUSE)


def terms_of(sentence: str, own: Lexicon | None = None) -> list[Term]:
    return _Naming(sentence, with_directions(with_amounts(tokens_of(sentence, own)))).terms()


def is_proper(name: Term) -> bool:
    return name.meaning[:1].isupper() and not name.article


class _Naming:
    def __init__(self, sentence: str, tokens: list[Term]) -> None:
        self._sentence, self._tokens = sentence, tokens
        self._link: Tag | None = None
        self._owner = self._article = ""
        self._terms: list[Term] = []

    def terms(self) -> list[Term]:
        at = 0
        while at < len(self._tokens):
            at = self._take(at)
        return self._terms

    def _take(self, at: int) -> int:
        token = self._tokens[at]
        if end := self._end_of_thing(at):
            return self._add(self._name(at, end, whole=True), end)
        if token.tag is Tag.NUMBER and (end := self._end_of_counted(at)):
            noun = self._tokens[end - 1]
            return self._add(replace(token, tag=Tag.COUNT, meaning=noun.lower, end=noun.end), end)
        if token.lower == "one" and tag_at(self._tokens, at + 1) in (*t.VERBS, Tag.OF, Tag.LENGTH):
            end = at + 3 if tag_at(self._tokens, at + 2) is Tag.PRONOUN else at + 1
            return self._add(replace(token, tag=Tag.NAME, meaning="one"), end)
        if end := self._end_of_name(at):
            return self._add(self._name(at, end), end)
        if token.meaning == "until":  # It may be any distance, even on a grid.
            self._terms.append(replace(token, tag=Tag.VAGUE))
        if token.tag in t.PREPOSITIONS:
            # In "from near the gate", "from" is what counts.
            if not (self._link is Tag.FROM and token.tag in (Tag.NEAR, Tag.IN)):
                self._link = token.tag
            self._article = self._owner = ""
        elif token.tag is Tag.ARTICLE:
            self._article = token.lower
        elif token.tag is Tag.OWN and self._is_followed_by_noun(at):
            self._owner = token.lower.split()[0]
        elif token.tag is Tag.ASIDE:
            self._link, self._owner, self._article = None, "", ""
        elif token.tag is not Tag.FILLER:
            return self._add(self._settled(at), at + 1)
        return at + 1

    def _add(self, term: Term, end: int) -> int:
        if tag_at(self._tokens, end) is Tag.POSSESSIVE and term.tag is Tag.NAME:
            self._owner, self._article = term.meaning, ""
            owned = [it for it in self._terms if it.tag is Tag.NAME and it.owner]
            if tag_at(self._tokens, end + 1) in (None, Tag.PAUSE, Tag.AND, Tag.BE, Tag.FROM):
                # "Ann's shop is west of Bob's", and with no such noun, Bob's is where he lives.
                noun = owned[-1].meaning if owned else "house"
                return self._add(replace(term, meaning=noun), end + 1)
            return end + 1
        last = self._terms[-1] if self._terms else None
        is_owner = term.tag is Tag.NAME and self._link is Tag.OF and term.text.istitle()
        if last and is_owner and last.lower in _OWNED and not (last.owner or self._article):
            self._terms[-1] = replace(last, owner=term.meaning, article="", end=term.end)
            self._link = None
            return end
        # "The point where he started" is one place.
        if self._terms and self._terms[-1].tag is Tag.SPOT and term.tag is Tag.ORIGIN:
            self._link = self._terms.pop().link
        self._terms.append(replace(term, link=self._link, owner=self._owner, article=self._article))
        self._link, self._owner, self._article = None, "", ""
        return end

    def _settled(self, at: int) -> Term:
        token = self._tokens[at]
        is_noun = self._article or self._owner or self._link in (Tag.FROM, Tag.AT, Tag.RELATIVE)
        is_last = tag_at(self._tokens, at + 1) in (None, Tag.PAUSE, Tag.AND)
        if token.lower in ("start", "beginning") and (is_noun or (self._link and is_last)):
            return replace(token, tag=Tag.ORIGIN)
        if token.lower in ("end", "finish") and is_noun:
            return replace(token, tag=Tag.FINISH)
        return replace(token, tag=Tag.PRONOUN) if token.tag is Tag.OWN else token

    def _is_followed_by_noun(self, at: int) -> bool:
        """Unlike the "her" of "north of her"."""
        following = tag_at(self._tokens, at + 1)
        return following is not None and following not in {*t.BREAKS, *t.PREPOSITIONS, Tag.BE}

    def _end_of_counted(self, at: int) -> int | None:
        """As in "two old friends", unlike "two friends Ann and Bob", which ends before Ann."""
        end = at + 1
        while end - at < _LONGEST_NAME and self._is_word(end) and self._tokens[end].text.islower():
            end += 1
        return end if end > at + 1 else None

    def _end_of_thing(self, at: int) -> int | None:
        """The name of what is found can hold any word: "a three-toed sloth", "a right whale"."""
        before = tag_at(self._tokens, at - 2)
        if self._tokens[at].tag is Tag.CUE:
            return None
        if self._article not in ("a", "an") or before not in (*_FINDS, *_PLACES_A_THING):
            return None
        end = at + 1
        while end < self._limit(at) and not self._ends_thing(end):
            end += 1
        inside = self._tokens[at:end]
        has_amount = any(each.tag in t.AMOUNTS for each in inside)
        is_labelled = inside[0].lower in _CLASSIFIERS
        is_unknown = any(each.tag is Tag.WORD for each in inside)
        if has_amount or is_labelled or not (is_unknown or before in _FINDS):
            return None
        if before is Tag.PAUSE and tag_at(self._tokens, end) not in (None, Tag.PAUSE):
            return None
        gloss = self._tokens[end : end + 3]  # As in "a crane (bird)".
        is_glossed = [each.text for each in gloss[::2]] == ["(", ")"] and gloss[1].tag is Tag.WORD
        return end + 3 if is_glossed else end

    def _ends_thing(self, at: int) -> bool:
        token, following = self._tokens[at], tag_at(self._tokens, at + 1)
        if token.lower == "and":  # As in "a Black and Tan Coonhound".
            neighbours = self._tokens[at - 1 : at + 2 : 2]
            after_next = tag_at(self._tokens, at + 2)
            return not (all(each.text.istitle() for each in neighbours) and after_next is Tag.WORD)
        is_plain_verb = token.lower == token.meaning and following not in {
            *t.AMOUNTS,
            *t.DIRECTIONS,
        }
        is_verb = token.tag in t.VERBS and not is_plain_verb and token.lower != "set"
        is_way = token.tag in t.DIRECTIONS and following is not Tag.WORD
        return token.tag in _ENDS_A_THING or is_verb or is_way

    def _end_of_name(self, at: int) -> int | None:
        if not self._opens_name(at):
            return None
        end = at + 1
        while end < self._limit(at) and self._goes_on(at, end):
            end += 1
        is_marked = (
            self._article
            or self._owner
            or self._link
            or any(it.text[0].isupper() for it in self._tokens[at:end])
        )
        after = next((it.tag for it in self._tokens[end : end + 3] if it.tag not in _SKIPPED), None)
        previous = self._terms[-1].tag if self._terms else None
        is_object = previous in (*_FINDS, Tag.LEAVE, Tag.LEVEL) or self._tokens[at].lower == "home"
        is_subject = after in (*t.VERBS, Tag.POSSESSIVE) or _is_label(self._tokens[at])
        is_subject |= self._tokens[end - 1].lower in _NAMELESS
        is_subject |= previous is Tag.BE and after in (Tag.FROM, Tag.RELATIVE)
        return end if is_marked or is_object or is_subject else None

    def _opens_name(self, at: int) -> bool:
        token = self._tokens[at]
        following = self._tokens[at + 1] if at + 1 < len(self._tokens) else None
        if token.tag is Tag.ARTICLE:
            return token.lower == "a" and self._is_letter_a(at)
        if token.tag is Tag.WORD:
            return bool(self._article or self._owner) or not token.lower.endswith("ing")
        if token.tag is Tag.COMPASS and following and following.tag is Tag.WORD:
            is_titled = token.text.istitle() and following.text.istitle()  # As in "North Gate".
            return is_titled and not _is_label(following) and at > 0
        if token.text.istitle() and token.tag in (Tag.FIND, Tag.FILLER, Tag.DANGER):
            return token.text in ("Mark", "Will", "May") and tag_at(self._tokens, at + 1) in t.VERBS
        is_determined = bool(self._article or self._owner)
        if token.tag is Tag.FILLER and token.lower != "well":
            return is_determined and token.lower == "first" and self._is_word(at + 1)
        if token.lower == "second":
            return is_determined and (
                self._is_word(at + 1) or tag_at(self._tokens, at + 1) in t.VERBS
            )
        if token.tag in (Tag.CLOCK, Tag.ALIGNED):
            return (
                is_determined
                and self._is_word(at + 1)
                and following is not None
                and following.lower != "position"
            )
        return is_determined and token.tag in _CAN_OPEN_A_NAME

    def _is_letter_a(self, at: int) -> bool:
        following = self._tokens[at + 1] if at + 1 < len(self._tokens) else None
        if not following or following.tag in (Tag.BE, Tag.POSSESSIVE, *t.BREAKS):
            return True
        if self._tokens[at].text == "a":
            return following.tag in (Tag.FROM, Tag.RELATIVE)
        if at and self._tokens[at - 1].text not in (".", ":"):
            return True
        if following.tag is Tag.WORD:
            return _is_verb_like(following) and tag_at(self._tokens, at + 2) not in t.VERBS
        is_plain_verb = following.lower == following.meaning  # "A taxi goes", "A taxi driver".
        is_noun = is_plain_verb and tag_at(self._tokens, at + 2) in (*t.VERBS, Tag.WORD)
        return (not is_noun and following.tag not in (Tag.NUMBER, Tag.FILLER, Tag.CLOCK)) or (
            following.tag is Tag.FILLER and tag_at(self._tokens, at + 2) is not Tag.WORD
        )

    def _goes_on(self, start: int, at: int) -> bool:
        token, last = self._tokens[at], self._tokens[at - 1]
        following = tag_at(self._tokens, at + 1)
        if _is_label(last) or last.tag is Tag.NUMBER:
            return False
        if token.tag is Tag.NUMBER:
            if last.lower in _NUMBERED:
                return following not in t.DIRECTIONS
            return last.text.istitle() and following in _AFTER_A_NAME  # As in "Room 101".
        if token.lower in ("named", "called", "labeled", "labelled", "marked"):
            return True
        if _is_label(token) and token.text.isupper():
            is_the_speaker = token.tag is Tag.PRONOUN
            return not is_the_speaker or last.lower in _CLASSIFIERS or last.tag is Tag.FILLER
        if token.tag is not Tag.WORD:
            is_plain_verb = token.tag in t.VERBS and token.lower == token.meaning
            if is_plain_verb and self._link and following in (None, Tag.BE, *t.BREAKS):
                return last.text.islower()  # As in "at the ski jump".
            if is_plain_verb and self._article and following is Tag.BE:
                return True
            is_determined = self._article or self._owner or self._link
            return bool(is_determined) and token.lower in _ALSO_NOUNS and last.text.islower()
        # In "from the barn Ola cycled", Ola starts a name of her own.
        if self._link and token.text in ("Mr.", "Mrs.", "Ms.", "Dr.") and last.text.islower():
            return False
        if self._link and token.text.istitle() and following in (Tag.GO, Tag.TURN, Tag.START):
            return last.lower in _CLASSIFIERS
        if token.lower.endswith("ing") and following in (Tag.ARTICLE, Tag.OWN, Tag.WORD, Tag.OF):
            return False
        is_verb = _is_verb_like(token) and following not in (*t.VERBS, *t.BREAKS, None)
        return not is_verb or bool(self._link) or following is Tag.WORD

    def _limit(self, start: int) -> int:
        return min(start + _LONGEST_NAME, len(self._tokens))

    def _is_word(self, at: int) -> bool:
        return tag_at(self._tokens, at) is Tag.WORD

    def _name(self, start: int, end: int, *, whole: bool = False) -> Term:
        first, last = self._tokens[start], self._tokens[end - 1]
        text = self._sentence[first.start : last.end]
        if not whole and text.lower() in _NAMELESS:
            return Term(Tag.SPOT, text, first.start, last.end)
        # "Point P", "his friend Bob" and "the village Rampur" go by their own names.
        words = self._tokens[start:end]
        while not whole and len(words) > 1 and _only_classifies(words):
            words = words[1:]
            self._article = self._owner = ""
        name = self._sentence[words[0].start : last.end]
        return Term(Tag.NAME, text, first.start, last.end, name)


_SKIPPED = {Tag.FILLER, Tag.THEN, *t.ADVERBS}


def _only_classifies(words: list[Term]) -> bool:
    first, last = words[0], words[-1]
    if last.tag is Tag.NUMBER:
        return False
    has_own_name = last.text[0].isupper() and (first.text.islower() or first.lower in _CLASSIFIERS)
    return has_own_name or _is_label(last)


def _is_label(token: Term) -> bool:
    return bool(_LABEL.fullmatch(token.text)) and token.tag in (Tag.WORD, Tag.ARTICLE, Tag.PRONOUN)


def _is_verb_like(token: Term) -> bool:
    is_noun = token.lower.endswith(("ss", "us", "shed", "bed"))
    return token.text.islower() and token.text.endswith(("s", "ed")) and not is_noun
