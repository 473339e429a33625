"""The questions that are answered. The first wording that fits a clause says what it wants."""

from dataclasses import dataclass

from wot_tui.kinds.grid.solver.wording.parts import A_FEW_WORDS, THINGS
from wot_tui.kinds.grid.solver.wording.terms import Sought

_LINK = "is | for | at | of | does | contain | can | ask"
GLUE = f"( {_LINK} )*"
# `(?>` keeps a long row of nouns from being tried in every way that it can be split.
_QUALITY = f"(?> touch | done | same | enclosed | {THINGS} )"
_REGION = f"( {_QUALITY}{{0,4}} region )"
_CELLS = f"( touch? {THINGS} | cell | symbol )"
_SIZE = f"( size | count {_CELLS} | cell count )"
_OUT_OF_REACH = "( none | not ( is | can )* ( reachable | reach | pass ) | enclosed (?= from ) )"
_YES_OR_NO = """whether | yes_or_no | ask if | ask (?= sym )
    | ( ^ | comma | colon | done ) ( is | can | does )"""
_GETTING_THERE = f"path | reach | joined | escape | from {A_FEW_WORDS} to | gap | move ( to | at )"
_GETTING_THERE += " | ^ can noun $"  # "Can it get the cheese?"


@dataclass(frozen=True)
class Wording:
    wanted: Sought
    pattern: str
    """What it takes out of the clause."""
    given: str = "^"
    """What the clause must hold as well."""


AFTER_MOVES = (
    # How many moves hit a wall?
    Wording(Sought.BUMPS, "count ( move | times | is | does )* ( bump noun? | noun | ignore )"),
    # Which letter do you land on?
    Wording(Sought.END_SYMBOL, "ask ( is | final )* ( symbol | noun (?= does | is ) )"),
    # Where do you end up?
    Wording(Sought.END_PLACE, "where | position | ask final? cell | ^ final cell | ^ final $"),
    # Does it reach E?
    Wording(
        Sought.ARRIVES,
        "( ^ | comma ) ( does | is | whether | can ) | whether",
        given="reach | final | to | at | solve | escape",
    ),
    # What do you end on?
    Wording(Sought.END_SYMBOL, "ask", given="final | is"),
)

_OF_REGIONS = (
    # How many cells are walled off, so that it can never get to them?
    Wording(
        Sought.UNREACHABLE,
        f"count {_CELLS} is enclosed comma? noun? can? not ( reach | pass | unknown $ )",
    ),
    # How big is the largest island?
    Wording(Sought.LARGEST, f"{_SIZE} {GLUE} largest ( {_REGION} | num )?"),
    # The maximum area of an island.
    Wording(Sought.LARGEST, f"largest {_SIZE} {GLUE} {_REGION} | largest {_QUALITY}* size"),
    # The biggest island has how many cells?
    Wording(Sought.LARGEST, f"largest {_REGION} ( {GLUE} {_SIZE} )?"),
    # The largest number of 1s that are connected.
    Wording(Sought.LARGEST, f"largest count {_CELLS} ( is | at )* ( touch | num? region )"),
    Wording(Sought.SMALLEST, f"{_SIZE} {GLUE} least {_REGION}"),
    Wording(Sought.SMALLEST, f"least size {GLUE} {_REGION} | least {_REGION} ( {GLUE} size )?"),
    Wording(
        Sought.PERIMETER,
        f"( length of )? perimeter ( {GLUE} every? {_REGION} )? | {_REGION} perimeter",
    ),
    # How many lakes are enclosed?
    Wording(Sought.ENCLOSED_REGIONS, f"count {_REGION}", given="enclosed"),
    # How many islands?
    Wording(Sought.REGIONS, f"count every? {_REGION} | {_REGION} count | ^ {_REGION} $"),
    # How many cells are enclosed?
    Wording(
        Sought.ENCLOSED_CELLS,
        f"( count | size of? ) enclosed? ( {_CELLS} | {_REGION} )? | enclosed size",
        given="enclosed (?! from ( sym | noun | $ ) )",
    ),
    # How big is the island at (3, 4)?
    Wording(Sought.AREA, f"{_SIZE} {GLUE} {_REGION}", given="spot | sym | corner"),
)

_OF_DISTANCE = (
    # List the moves.
    Wording(
        Sought.ROUTE, "listing", given="^ (?! .* ( count | length ) ) .* ( path | move | done )"
    ),
    # How many squares must it move?
    Wording(Sought.MOVES, f"least? count cell (?= {GLUE} ( must | noun | sym )* move )"),
    # How many steps? The fewest moves.
    Wording(
        Sought.MOVES, "count least? move | least ( count | of )? done? move count? | move count"
    ),
    # How many cells are on the shortest path?
    Wording(Sought.MOVES, f"count cell {GLUE} length? least? path | least count cell"),
    # How many squares can I visit?
    Wording(Sought.REACHABLE, f"count {_CELLS} can ( noun | sym )? ( pass | move to )"),
    # How many cells does the path visit?
    Wording(
        Sought.MOVES,
        f"count cell {GLUE} ( must | move )* ( pass+ | at (?= from ) )",
        given="path | from | does pass $",
    ),
    # How many cells cannot be reached?
    Wording(
        Sought.UNREACHABLE, f"count {_CELLS} ( is | can | does | noun | of | map )* {_OUT_OF_REACH}"
    ),
    Wording(Sought.REACHABLE, f"count reachable? {_CELLS}", given="reachable | reach"),
    # How far? Steps from S to E?
    Wording(Sought.MOVES, "length | ^ move (?= from | to | comma? sym to )"),
    # How do I get out?
    Wording(
        Sought.ROUTE, "listing | solve", given="solve | path | move | from | to | reach | escape"
    ),
    Wording(Sought.ROUTE, "listing (?= ( pass | for | at ) map )"),
    # The shortest path.
    Wording(Sought.MOVES, "least ( done | noun )? ( path | escape )"),
    Wording(Sought.MOVES, "least", given="from | to | reach"),
)

_OF_COUNTS = (
    Wording(Sought.ROWS, "count row"),
    Wording(Sought.COLUMNS, "count column"),
    # How many times does T appear?
    Wording(
        Sought.TALLY,
        f"count ( times | cell | symbol | every | {_LINK} )* {THINGS} times?"
        f" | {THINGS} count | count told",
    ),
)

# These fit almost anything, and so come last.
_LOOSE = (
    Wording(Sought.WAY, "solvable | reachable"),
    Wording(Sought.WAY, "(?<= to sym ) whether $"),
    # Can S reach E?
    Wording(Sought.WAY, _YES_OR_NO, given=_GETTING_THERE),
    # Give the route.
    Wording(Sought.ROUTE, "ask ( is | least )* ( path | escape | move )"),
    # Where is T?
    Wording(Sought.WHERE, f"( where | ask {GLUE} position ) {GLUE} ( symbol | cell )? {THINGS}"),
    # What is at (1, 2)?
    Wording(
        Sought.SYMBOL,
        "ask | symbol | ^ ( of | cell | at )* (?= ( spot | corner ) (?! to ) )",
        given="^ (?! .* ( spot | corner ) to ) .* ( spot | corner )",
    ),
    # A path from S to E?
    Wording(Sought.WAY, "path | reach | yes_or_no", given="from | to | reach"),
)

OF_THE_MAP = (*_OF_REGIONS, *_OF_DISTANCE, *_OF_COUNTS, *_LOOSE)
