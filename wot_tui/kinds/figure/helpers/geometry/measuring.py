"""Everything that geometry can say of some edges."""

from collections.abc import Sequence
from dataclasses import replace

from wot_tui.kinds.figure.helpers.geometry import edges as measures
from wot_tui.kinds.figure.helpers.geometry.chains import EdgeChain, Network, smoothed, straightened
from wot_tui.kinds.figure.helpers.geometry.crossings import meetings
from wot_tui.kinds.figure.helpers.geometry.edges import FLOAT_NOISE, Edge
from wot_tui.kinds.figure.helpers.geometry.shapes import POLYGONS, shape_of
from wot_tui.kinds.figure.helpers.survey import FigureSurvey, Meetings, NamedShape, pair

MOST_MEASURED_EDGES = 3000
# As a share of the size. Seven turns of 51.4 degrees leave a gap of about half of this.
_NEAR_MISS = 0.003


def measured(edges: Sequence[Edge], *, separate_lines: bool = False) -> FigureSurvey:
    cloud = measures.cloud_of(edges)
    low, high = measures.bounds(cloud)
    size = abs(high - low)
    length = sum(map(measures.length, edges))
    if len(edges) > MOST_MEASURED_EDGES:
        told = f"Past {MOST_MEASURED_EDGES:,} edges, only the length and size are measured."
        return FigureSurvey([told], length=length, size=pair(high - low))
    ends = measures.cloud_of((edge[0], edge[-1]) for edge in edges)
    slack = max(measures.rounding_slack(ends), FLOAT_NOISE * size)
    shortest = min(map(measures.length, edges))
    network = Network(edges, max(min(slack, shortest / 4), FLOAT_NOISE * size))
    closed = _is_closed(network, edges, slack)
    met = meetings(network.edges, corners_touch=separate_lines)
    chain = network.chain()
    if chain and not chain.closed and _nearly_closes(chain, _NEAR_MISS * size):
        *others, last = chain.edges
        slack = max(slack, 2 * abs(last[-1] - chain.edges[0][0]))
        chain = EdgeChain([*others, (*last[:-1], chain.edges[0][0])], closed=True)
        closed = met = None
    if not chain:
        return FigureSurvey(closed=closed, length=length, size=pair(high - low), meetings=met)
    simple = meetings(chain.edges) == Meetings([], [])
    shape = _shape(chain, slack, FLOAT_NOISE * size, simple=simple)
    encloses = chain.closed and simple
    return FigureSurvey(
        shape=shape,
        closed=closed,
        length=length,
        perimeter=sum(map(measures.length, chain.edges)) if encloses else None,
        area=measures.enclosed_area(chain.edges) if encloses else None,
        size=pair(high - low),
        meetings=met,
    )


def _shape(chain: EdgeChain, slack: float, noise: float, *, simple: bool) -> NamedShape | None:
    """Rounding may explain a corner away only if that leaves a shape that looks designed."""
    shape = shape_of(straightened(chain, slack / 2), slack, simple=simple)
    if (not shape or "irregular" in shape.names) and (curved := smoothed(chain)):
        rounded = shape_of(straightened(curved, slack / 2), slack, simple=simple)
        if rounded or not shape or shape.sides not in POLYGONS:
            return rounded
    if not shape or "irregular" not in shape.names or shape.sides == 4:
        return shape
    as_written = shape_of(straightened(chain, noise), slack, simple=simple)
    if as_written and shape.sides and as_written.sides == shape.sides + 1:
        return replace(as_written, remark="One of its corners is all but straight.")
    return shape


def _is_closed(network: Network, edges: Sequence[Edge], slack: float) -> bool | None:
    """None for a line that comes back only by retracing itself."""
    if not network.loose_ends:
        return True
    return None if abs(edges[-1][-1] - edges[0][0]) <= slack else False


def _nearly_closes(chain: EdgeChain, gap: float) -> bool:
    shortest = min(map(measures.length, chain.edges))
    return abs(chain.edges[-1][-1] - chain.edges[0][0]) <= min(gap, shortest / 10)
