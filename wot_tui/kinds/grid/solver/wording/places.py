"""The places that the words mention, and whether each is a start or an end."""

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.wording.sentence import Sentence, Token
from wot_tui.kinds.grid.solver.wording.terms import ABOUT_REGIONS, Mention, Sought, Terms
from wot_tui.kinds.grid.solver.wording.words.lexicon import stem

_ENDS = ("start", "end")
_CUES = {"from": "start", "to": "end", "reach": "end", "final": "end"}
_PASS_A_CUE_ON = ("at", "is", "cell", "position", "colon", "open", "nearest", "symbol")
_NEED_NO_PLACE = (ABOUT_REGIONS | {Sought.TALLY, Sought.WHERE}) - {Sought.AREA}


def read_places(sentence: Sentence, terms: Terms, survey: GridSurvey) -> None:
    """Takes the places out of the sentence. "Start at", "from" and "to" cue the next one."""
    for phrase in sentence.backwards("( sym | gap ) [ num ] (?! move | cell )"):
        if phrase.first("num").text == "one":  # "The red one".
            sentence.put(phrase)
    for phrase in sentence.backwards("[ to ] ( sym | noun ) to ( sym | noun )"):
        mover = phrase.first("sym", "noun").text.lower()
        if sentence.says(f"to get {mover} ", f"to get the {mover} "):  # "To get P onto T".
            sentence.put(phrase, Token("from"))
    if not terms.query.moves:
        sentence.refuse("^ sym ( and sym )? can? move $")  # "E moves too."
    cue = ""
    for at, token in enumerate(sentence.tokens):
        if _is_place(token, cue, terms, survey):
            own_cue = token.value if token.tag == "noun" and token.value in _ENDS else ""
            terms.query.places.append(Mention(token, cue or own_cue))
            sentence.tokens[at] = Token("placed")
            cue = (cue or own_cue) if own_cue else ""
            continue
        if token.tag == "escape" and token.text != "leave":
            terms.query.places.append(Mention(Token("noun", "exit", "end"), "end"))
        if token.tag not in _PASS_A_CUE_ON:
            cue = "" if token.text == "between" else _CUES.get(token.tag, "")


def _is_place(token: Token, cue: str, terms: Terms, survey: GridSurvey) -> bool:
    if token.tag in ("spot", "corner", "gap"):
        return True
    if terms.query.wanted and _NEED_NO_PLACE.issuperset(terms.query.wanted):
        return False
    if token.tag == "noun":
        if token.value or cue:
            return token.value in ("", *_ENDS)
        named = terms.legend.names.get(stem(token.text), [])
        return bool(named) and all(survey.counts.get(each) == 1 for each in named)
    if token.tag in ("sym", "named"):
        role = terms.legend.roles.get(token.value, "")
        return survey.counts.get(token.value) == 1 or role in _ENDS or bool(cue and not role)
    return False
