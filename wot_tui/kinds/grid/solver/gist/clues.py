"""What the words around a map offer to go by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.roles import FLOORS, WALLS
from wot_tui.kinds.grid.solver.wording.reading import NEXT_MESSAGE, sentences_about
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.words.lexicon import look_up, name_of, stem
from wot_tui.kinds.grid.solver.wording.words.vocabulary import NUMBER_WORDS, ORDINAL_WORDS
from wot_tui.text.weighing import LONGEST_WORDING, labelled, of_the_whole, phrases

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[,?(=]")
_NUMBERED = re.compile(r"(\d{1,3})(?:st|nd|rd|th)|x(\d{1,3})")
_PLURALS = {f"{word}s".replace("xs", "xes"): str(number) for word, number in NUMBER_WORDS.items()}
_NAMES = ("noun", "unknown", "hint", "rule", "region")
_ENDS_A_CLAUSE = ("comma", "and", "colon")
_TWO_TOGETHER = "(?<! is ) sym ( and | or ) sym (?! is ) | ^ sym and sym is"
_ROW_AND_COLUMN = "row ( num | sym ) comma? column ( num | sym )"
_LONGEST_NAMING = 7
_NEAR, _WITHIN_SIGHT = 3, 6
_MANY = 3


@dataclass(frozen=True)
class Spoken:
    """A token, where it stands."""

    sentence: Sentence
    at: int

    @property
    def token(self) -> Token:
        return self.sentence.tokens[self.at]

    def surroundings(self) -> list[str]:
        tokens = self.sentence.tokens
        before, after = tokens[: self.at][::-1], tokens[self.at + 1 :]
        clues = ["asks" if self.sentence.asks else "tells"]
        for side, seen in (("<", before), (">", after)):
            tags = [*map(tag_of, seen[:_NEAR]), "$"]
            clues += [side + " ".join(tags[:length]) for length in range(1, len(tags) + 1)]
            clues += [f"{side}{far} {word_of(it)}" for far, it in enumerate(seen[:2])]
            clause = next(_clauses([self.token, *seen[:_WITHIN_SIGHT]]), [])[1:]
            clues += [f"{side}~ {name(it)}" for it in clause for name in (tag_of, word_of)]
        clues.append(" _ ".join(" ".join(map(tag_of, seen[:1])) for seen in (before, after)))
        return clues


@dataclass(frozen=True)
class MapWords:
    sentences: list[Sentence]
    survey: GridSurvey

    @cached_property
    def spoken(self) -> list[Spoken]:
        return [Spoken(each, at) for each in self.sentences for at in range(len(each.tokens))]

    @cached_property
    def whole(self) -> list[str]:
        """The clues of the message as a whole."""
        told = of_the_whole((clues_of(each), each.asks) for each in self.sentences)
        return [f"fenced {self.survey.fenced}", *told]

    @cached_property
    def named_together(self) -> set[str]:
        """The symbols in "the a's and b's", or in "a 2 or a 3"."""
        pairs = (it for each in self.sentences for it in each.find(_TWO_TOGETHER))
        return {it.value for each in pairs for it in each.tokens("sym")}

    def of_symbol(self, symbol: str) -> list[str]:
        survey, mentions = self.survey, self.mentions(symbol)
        count = survey.counts.get(symbol, 0)
        share = round(_MANY * count / (survey.rows * survey.columns))
        clues = [f"is {symbol}", f"count {min(count, _MANY)}", f"share {share}"]
        clues += [f"named {it.value}" for word in name_of(symbol) if (it := _looked_up(word))]
        clues.append(f"usual wall {symbol in WALLS}, usual floor {symbol in FLOORS}")
        if symbol == survey.outer_wall:
            clues.append("outer wall")
        if self.is_asked_by_name(symbol):
            clues.append("asked by name")
        if not mentions:
            clues += ["unmentioned", f"unmentioned {symbol}"]
        for how, spoken in mentions:
            around = spoken.surroundings()
            clues += [how, *around] if how == "symbol" else labelled("word", [how, *around])
            if how == "initial":
                clues.append(f"initial {tag_of(spoken.token)}")
        return list(dict.fromkeys(clues))

    def mentions(self, symbol: str) -> list[tuple[str, Spoken]]:
        """As the symbol itself, by a name that it was given, or by a word with its initial."""
        names = self._names.get(symbol, set()) | set(map(stem, name_of(symbol)))
        is_named = any(it.token.tag == "sym" and it.token.value == symbol for it in self.spoken)
        found = []
        for spoken in self.spoken:
            token = spoken.token
            if token.tag == "sym" and token.value == symbol:
                found.append(("symbol", spoken))
            elif token.tag in _NAMES and stem(token.text) in names:
                found.append(("name", spoken))
            elif token.tag in _NAMES and not is_named and token.text[:1] == symbol.lower():
                found.append(("initial", spoken))
        return found

    def is_asked_by_name(self, symbol: str) -> bool:
        """By the words as typed, since a name such as "available" has no token."""
        naming = rf"(?<!\w){re.escape(symbol)}['\"]?s? ?(?:=|is|are|means|for) (?:an? |the )?(\w+)"
        told, asked = (
            " ".join(each.text for each in self.sentences if each.asks is asks)
            for asks in (False, True)
        )
        names = {stem(each.lower()) for each in re.findall(naming, told)}
        return not names.isdisjoint(map(stem, _WORD.findall(asked.lower())))

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """The words of each short clause that speaks of one symbol: "P is the printer"."""
        names: dict[str, set[str]] = {}
        for clause in (it for each in self.sentences for it in _clauses(each.tokens)):
            symbols = [at for at, it in enumerate(clause) if it.tag == "sym"]
            is_naming = len(symbols) == 1 and len(clause) <= _LONGEST_NAMING
            for at in symbols:
                beside = clause if is_naming else _beside(clause, at)
                words = {stem(it.text) for it in beside if it.tag in _NAMES}
                names.setdefault(clause[at].value, set()).update(words)
        return names


def words_around(text: str, survey: GridSurvey) -> MapWords | None:
    if len(text) > LONGEST_WORDING or NEXT_MESSAGE in text:
        return None
    sentences = [each for each in sentences_about(text, survey) if each.tokens]
    for sentence in sentences:
        sentence.tokens = [_with_its_number(each, survey) for each in sentence.tokens]
        _join_rows_and_columns(sentence)
    return MapWords(sentences, survey) if sentences else None


def _join_rows_and_columns(sentence: Sentence) -> None:
    for phrase in sentence.backwards(_ROW_AND_COLUMN):
        if len(numbers := phrase.numbers()) == 2:
            text = "row {}, column {}".format(*numbers)
            sentence.put(phrase, Token("spot", text, "words", numbers))


def _with_its_number(token: Token, survey: GridSurvey) -> Token:
    """Exact reading takes "second", "twice" and "x3" for numbers only where it is sure of them."""
    text = token.text.lower()
    if text in ORDINAL_WORDS:
        return Token("ordinal", text, numbers=(ORDINAL_WORDS[text],))
    if text == "twice":
        return Token("num", text, numbers=(2,))
    if found := _NUMBERED.fullmatch(text):
        return Token("ordinal" if found[1] else "num", text, numbers=(int(found[1] or found[2]),))
    if (digit := _PLURALS.get(text, "")) in survey.counts:  # "How many sevens?"
        return Token("sym", text, digit)
    return token


def clues_of(sentence: Sentence) -> list[str]:
    words = [stem(each) for each in _WORD.findall(sentence.text.lower().replace("’", "'"))]
    return phrases(words) + labelled("tag", phrases(list(map(tag_of, sentence.tokens)), 3))


def tag_of(token: Token) -> str:
    has_a_role = token.tag in ("noun", "region", "corner", "key")
    return f"{token.tag}:{token.value}" if has_a_role else token.tag


def word_of(token: Token) -> str:
    return f"'{stem(token.text.lower())}'"


def _looked_up(word: str) -> Token | None:
    return look_up([word], frozenset())


def _clauses(tokens: list[Token]) -> Iterator[list[Token]]:
    runs = groupby(tokens, lambda token: token.tag in _ENDS_A_CLAUSE)
    return (list(run) for is_a_break, run in runs if not is_a_break)


def _beside(clause: list[Token], at: int) -> list[Token]:
    """The word before a symbol, as in "the kitchen (K)", or after it, as in "K is the kitchen"."""
    before = [it for it in clause[max(at - 2, 0) : at] if it.tag != "open"]
    after = clause[at + 1 : at + 3]
    return after if after[:1] and after[0].tag == "is" else before[-1:]
