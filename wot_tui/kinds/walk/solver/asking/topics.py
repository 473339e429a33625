"""Which quantity a question asks for. A word that has no part in it ends in no answer."""

from wot_tui.kinds.walk.solver.asking.queries import REFERENTS, WAYS, Topic
from wot_tui.kinds.walk.solver.words.amounts import MEASURES
from wot_tui.kinds.walk.solver.words.terms import PLACES, NotUnderstoodError, Tag, Term, having

_GRAMMAR = {Tag.CUE, Tag.BE, Tag.HAVE, Tag.PAUSE, Tag.THEN, Tag.NOW, Tag.HERE, Tag.SPOT, Tag.STOP}
_GRAMMAR |= {Tag.AND, Tag.WHICH, *REFERENTS}
_PLACE_CUES = {"what", "where", "direction", "position", "relation", "straight", "beeline", "must"}
_FAR_CUES = {"what", "far", "many", "straight", "must", "apart", "unit", "displacement"}
_FAR_CUES |= {"beeline"}
_CROSSING_CUES = {"where", "cross", "nearest", "blocks", "coordinates", "thing", "total"}
_CROSSING_CUES |= {"startless", "times"}
_REVISIT_CUES = {"what", "where", "thing", "position", "visits", "cross", "again", "coordinates"}
_REVISIT_CUES |= {"far", "blocks", "many", "unit", "itself"}
# The cues, and the tags beyond those of grammar, that each question may hold.
_ALLOWED: dict[Topic, tuple[set[str], tuple[Tag, ...]]] = {
    Topic.DIRECTION: (
        _PLACE_CUES | {"displacement", "total"},
        (Tag.GO, Tag.ARRIVE, Tag.RETURN, Tag.BACK, Tag.AHEAD, Tag.TAKE, Tag.FACE),
    ),
    Topic.DISTANCE: (_FAR_CUES, (Tag.GO, Tag.ARRIVE, Tag.RETURN, Tag.BACK, Tag.AHEAD, Tag.TAKE)),
    Topic.BLOCKS: (_FAR_CUES | {"blocks"}, (Tag.GO, Tag.ARRIVE, Tag.RETURN, Tag.BACK, Tag.TAKE)),
    Topic.ALONG: (_FAR_CUES | {"or"}, (*WAYS, Tag.ARRIVE)),
    Topic.SIDE: ({"or"}, (*WAYS, Tag.ARRIVE)),
    Topic.WHEREABOUTS: ({"where", "what", "position", "displacement", "unit"}, (Tag.ARRIVE,)),
    Topic.IS_AT: ({"yes"}, (Tag.ARRIVE, Tag.RETURN, Tag.BACK, Tag.GO)),
    Topic.LIES: ({"yes"}, (*WAYS, Tag.ARRIVE)),
    Topic.WHAT_LIES: ({"what", "who", "thing"}, (*WAYS, Tag.LENGTH)),
    Topic.EXTREME: ({"what", "who", "thing", "extreme", "middle"}, WAYS),
    Topic.AT_HAND: ({"what", "direction"}, (Tag.SIDE, Tag.BACK, Tag.FACE)),
    Topic.FACING: ({"what", "where", "direction"}, (Tag.FACE, Tag.GO, Tag.ARRIVE)),
    Topic.FIRST_FACING: (
        {"what", "where", "direction"},
        (Tag.FACE, Tag.GO, Tag.START, Tag.LEAVE, Tag.AT_FIRST),
    ),
    Topic.IS_FACING: ({"yes"}, (Tag.FACE, Tag.COMPASS)),
    Topic.TRAVELLED: ({"what", "far", "many", "total", "unit", "walked"}, (Tag.GO, Tag.TAKE)),
    Topic.WHERE: ({"where", "what", "position"}, (Tag.ARRIVE,)),
    Topic.COORDINATES: ({"where", "what", "position", "coordinates"}, (Tag.ARRIVE,)),
    Topic.FOUND: ({"what", "who", "where", "thing"}, (Tag.FIND, Tag.ARRIVE)),
    Topic.VISITS: ({"many", "unit", "thing", "visits", "total", "again", "what"}, (Tag.GO,)),
    Topic.FIRST_REVISIT: (_REVISIT_CUES, (Tag.AT_FIRST, Tag.ARRIVE)),
    Topic.CROSSING: (_FAR_CUES | _CROSSING_CUES, (Tag.GO, Tag.TAKE, Tag.ARRIVE)),
}


def check_every_word(topic: Topic, terms: list[Term], cues: set[str]) -> None:
    own_cues, own_tags = _ALLOWED[topic]
    is_foreign = any(term.tag not in (*_GRAMMAR, *own_tags) for term in terms)
    if is_foreign or cues - own_cues - {"yes", "idle"}:
        raise NotUnderstoodError
    if any(it.link in (Tag.FROM, Tag.RELATIVE) and it.meaning in _PLACE_CUES for it in terms):
        raise NotUnderstoodError  # "From which direction…?"
    is_behind = any(term.owner or term.meaning != "back" for term in having(terms, Tag.BACK))
    if is_behind and topic is not Topic.AT_HAND:
        raise NotUnderstoodError  # "Behind him" and "his back" are no way back.


def topic_of(terms: list[Term], cues: set[str], referents: list[Term], unit: str | None) -> Topic:
    def has(*tags: Tag) -> bool:
        return bool(having(terms, *tags))

    is_relative = len(referents) > 1 and any(it.link for it in referents)
    is_relative |= any(it.link in (Tag.FROM, Tag.RELATIVE, Tag.TO) for it in referents)
    if any(term.lower.startswith("how long") and term.meaning == "far" for term in terms):
        if "total" in cues and having(referents, Tag.NAME):  # "How long is the cable in all?"
            return Topic.TRAVELLED
        if not cues & {"beeline", "straight"}:
            raise NotUnderstoodError  # It may ask for a time.
    if "walked" in cues:
        return Topic.TRAVELLED
    if "itself" in cues:
        return Topic.FIRST_REVISIT
    if cues & {"extreme", "middle"}:
        return Topic.EXTREME
    sides = [it for it in having(terms, Tag.SIDE, Tag.BACK) if it.owner or it.meaning == "behind"]
    if "direction" in cues and len(sides) == 1 and not is_relative:
        return Topic.AT_HAND
    if "cross" in cues and "again" not in cues:
        return Topic.CROSSING
    if "visits" in cues or {"again", "cross"} <= cues:
        return Topic.FIRST_REVISIT if "again" in cues and has(Tag.AT_FIRST) else Topic.VISITS
    if not cues - {"yes", "idle"} and (cues or terms[0].tag in (Tag.BE, Tag.HAVE)):
        if not has(*WAYS, *PLACES, Tag.FACE, Tag.BACK, Tag.RETURN):  # "Can you?" asks nothing.
            raise NotUnderstoodError
        return Topic.IS_FACING if has(Tag.FACE) else Topic.LIES if has(*WAYS) else Topic.IS_AT
    if any(term.lower.endswith(("farther", "further")) for term in terms) and "must" not in cues:
        raise NotUnderstoodError
    if "or" in cues and not cues & {"far", "many"}:
        return Topic.SIDE
    is_of_length = cues & {"far", "many", "beeline", "blocks"} and "direction" not in cues
    if is_of_length or {"unit", "straight"} <= cues:
        if has(*WAYS):
            return Topic.ALONG
        is_walked = has(Tag.GO, Tag.TAKE) and not is_relative and not has(Tag.BACK, Tag.RETURN)
        if "total" in cues or (is_walked and not cues & {"must", "straight", "beeline"}):
            return Topic.TRAVELLED
        is_counted = unit is not None and unit not in MEASURES and "beeline" not in cues
        return Topic.BLOCKS if is_counted or "blocks" in cues else Topic.DISTANCE
    if {"total", "unit"} <= cues or ("total" in cues and has(Tag.GO) and "direction" not in cues):
        return Topic.TRAVELLED
    is_net = {"total", "direction"} <= cues and has(Tag.HAVE)  # "Overall, which way has he moved?"
    if "displacement" in cues or is_net:
        return Topic.DIRECTION if "direction" in cues else Topic.DISTANCE
    if "coordinates" in cues:
        return Topic.COORDINATES
    if has(Tag.FACE) and any(it.link is Tag.AT for it in having(terms, Tag.ORIGIN)):
        return Topic.FIRST_FACING
    if has(Tag.AT_FIRST, Tag.START, Tag.LEAVE):
        is_placed = "direction" not in cues and not has(Tag.FACE)  # "Where did he start?"
        if is_placed or (is_relative and not has(Tag.FACE, Tag.GO, Tag.START, Tag.LEAVE)):
            raise NotUnderstoodError
        return Topic.FIRST_FACING
    is_bound = "must" in cues or has(Tag.RETURN, Tag.BACK)
    is_bound |= any(verb.meaning == "get back to" for verb in having(terms, Tag.ARRIVE))
    is_heading = any(verb.lower.endswith(("ing", "headed")) for verb in having(terms, Tag.GO))
    if not is_bound and not is_relative and (has(Tag.FACE) or is_heading):
        return Topic.FACING
    if cues & {"direction", "relation"}:
        is_last_way = has(Tag.NOW) and not has(Tag.ARRIVE) and len(having(terms, Tag.BE)) < 2
        if not is_bound and not is_relative and (has(Tag.GO) or not referents):
            if not is_last_way:
                raise NotUnderstoodError
            return Topic.FACING
        if has(Tag.FACE) and not is_bound:
            raise NotUnderstoodError
        return Topic.DIRECTION
    if has(*WAYS, Tag.LENGTH):
        return Topic.WHAT_LIES
    is_where = terms[0].meaning != "what" and "where" in cues
    if is_where or "position" in cues or any(not it.link for it in having(terms, Tag.FINISH)):
        if is_relative:
            return Topic.WHEREABOUTS
        return Topic.WHERE if "where" in cues else Topic.COORDINATES
    if cues & {"what", "who"} and (
        has(Tag.FIND, Tag.HERE, Tag.ARRIVE, Tag.FINISH) or "thing" in cues
    ):
        return Topic.FOUND
    raise NotUnderstoodError
