"""The last lines of a walk's code: they measure what is asked, and show the map."""

from dataclasses import replace

from wot_tui.kinds.walk.helpers.walk import END_OF_MOVE
from wot_tui.kinds.walk.solver.asking.queries import MEASURED, ONLY_LEG, Topic, WalkQuery
from wot_tui.kinds.walk.solver.asking.roles import THE_WAY_BACK
from wot_tui.kinds.walk.solver.code import Call, CodeLine
from wot_tui.kinds.walk.solver.deeds import END, START, IncompleteError
from wot_tui.kinds.walk.solver.referents import Referents


def closing_lines(
    receiver: str, queries: list[WalkQuery], referents: Referents, body: list[CodeLine]
) -> list[CodeLine]:
    topics, walkers = {query.topic for query in queries}, len(referents.walkers)
    calls = []
    measured = [query for query in queries if query.topic in MEASURED]
    if measured and (pair := _pair(measured[0], referents, body)) and pair[0] != pair[1]:
        calls.append(Call("measure", () if pair == (END, START) else pair))
    for query in queries:
        _check_the_ends(query, referents)
        looks_around = query.topic is Topic.WHAT_LIES and receiver == "atlas."
        if looks_around and (origin := referents.one(query.place)):
            calls.append(Call("look_from", (origin,)))
    if Topic.EXTREME in topics and not walkers:
        calls.append(Call("compare_all"))
    if Topic.CROSSING in topics and walkers == 2:
        calls.append(Call("find_crossings"))
    lines = [CodeLine(receiver, call) for call in calls]
    if topics & {Topic.VISITS, Topic.FIRST_REVISIT} and walkers == 1:
        lines.append(CodeLine("walk.", Call("count_visits")))
    return [*lines, CodeLine(receiver, Call("show"))]


def _pair(query: WalkQuery, referents: Referents, body: list[CodeLine]) -> tuple[str, str] | None:
    methods = [line.call.method for line in body]
    legs = methods.count("go") + methods.count("go_to")
    has_gone_back = methods[-1:] == ["go_to"] and len(referents.walkers) == 1
    if has_gone_back and query.place == THE_WAY_BACK:  # "Which way did he go on the way back?"
        query = replace(query, place=None, leg=-1)
    if query.leg is None:
        return referents.pair(query)
    leg = legs if query.leg < 0 else query.leg
    if query.leg == ONLY_LEG and legs == 1:
        leg = 1
    is_uncounted = "follow" in methods or "retrace_to" in methods
    if referents.one(query.place) != END or is_uncounted or not 0 < leg <= legs:
        raise IncompleteError("which move the question is about")
    return f"{END_OF_MOVE}{leg}", f"{END_OF_MOVE}{leg - 1}" if leg > 1 else START


def _check_the_ends(query: WalkQuery, referents: Referents) -> None:
    """A question about a whole walk may name where it starts and ends."""
    is_whole = query.topic in (Topic.FIRST_FACING, Topic.TRAVELLED)
    if is_whole and query.origin and not referents.is_the_start(query.origin):
        raise IncompleteError(f"that the walk starts at {query.origin.text}")
    if query.goal and not referents.is_the_end(query.goal):
        raise IncompleteError(f"that the walk ends at {query.goal.text}")
