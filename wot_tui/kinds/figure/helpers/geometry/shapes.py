"""Naming the shape of a chain of edges."""

import math
from dataclasses import replace

import numpy as np

from wot_tui.kinds.figure.helpers.geometry.chains import EdgeChain
from wot_tui.kinds.figure.helpers.geometry.edges import Cloud, cloud_of, cross, turn_at
from wot_tui.kinds.figure.helpers.survey import NamedShape

POLYGONS = {
    3: "triangle",
    4: "quadrilateral",
    5: "pentagon",
    6: "hexagon",
    7: "heptagon",
    8: "octagon",
    9: "nonagon",
    10: "decagon",
    11: "hendecagon",
    12: "dodecagon",
}
FEWEST_SIDES_OF_A_CIRCLE = 20
_TIPS = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten"}
# As shares of the radius. The usual four Bézier curves miss a circle by 0.0003.
_ROUNDNESS = 0.004
_SECTOR_ROUNDNESS = 0.01
_STAR_EVENNESS = 0.2
_WIDEST_STEP_ROUND_AN_OVAL = math.radians(50)


def shape_of(chain: EdgeChain, slack: float, *, simple: bool) -> NamedShape | None:
    """The chain is straightened. It is `simple` if it neither crosses nor touches itself."""
    straight = [edge for edge in chain.edges if len(edge) == 2]
    curves = [edge for edge in chain.edges if len(edge) > 2]
    if not chain.closed:
        if len(chain.edges) == len(straight) == 1:
            return NamedShape(["line", "line segment", "straight line", "segment"])
        return _arc(cloud_of(curves)) if not straight else None
    if not curves:
        return _polygon([edge[0] for edge in straight], slack, simple=simple)
    if not simple:
        return None
    if not straight:
        return oval(cloud_of(curves), _ROUNDNESS)
    ends = [end for edge in straight for end in edge]
    if len(straight) == 1 and _radius(cloud_of(curves), (ends[0] + ends[1]) / 2):
        names = ["semicircle", "half circle", "semi-circle", "sector"]
        return NamedShape(names, radius=abs(ends[1] - ends[0]) / 2)
    apexes = {end for end in ends if ends.count(end) == 2}
    if len(straight) == 2 and apexes and (radius := _radius(cloud_of(curves), apexes.pop())):
        return NamedShape(["sector", "circular sector", "pie slice", "wedge"], radius=radius)
    return None


def oval(points: Cloud, tolerance: float) -> NamedShape | None:
    """A circle or an ellipse, if the points lie all round one. `tolerance` is a share of it."""
    centre, radius = _nearest_circle(points)
    if _all_round((points - centre) / radius, tolerance):
        return NamedShape(["circle", "ellipse", "oval"], radius=radius)
    scaled = (points - centre) / radius
    x, y = scaled.real, scaled.imag
    terms = np.column_stack([x * x, 2 * x * y, y * y, 2 * x, 2 * y])
    xx, xy, yy, *linear = np.linalg.lstsq(terms, np.ones(len(x)))[0]
    form = np.array([[xx, xy], [xy, yy]])
    if np.linalg.eigvalsh(form).min() <= 1e-9:
        return None
    middle = -np.linalg.solve(form, linear)
    to_circle = np.linalg.cholesky(form / (1 + middle @ form @ middle))
    rounded = (np.column_stack([x, y]) - middle) @ to_circle @ np.array([1, 1j])
    return NamedShape(["ellipse", "oval"]) if _all_round(rounded, tolerance) else None


def _nearest_circle(points: Cloud) -> tuple[complex, float]:
    moved = points - points.mean()
    terms = np.column_stack([2 * moved.real, 2 * moved.imag, np.ones(len(moved))])
    x, y, _ = np.linalg.lstsq(terms, np.abs(moved) ** 2)[0]
    centre = complex(points.mean() + complex(x, y))
    return centre, float(np.abs(points - centre).mean())


def _all_round(points: Cloud, tolerance: float) -> bool:
    angles = np.sort(np.angle(points))
    widest_step = np.diff(angles, append=angles[0] + math.tau).max()
    on_circle = np.abs(np.abs(points) - 1).max() <= tolerance
    return bool(on_circle and widest_step < _WIDEST_STEP_ROUND_AN_OVAL)


def _radius(points: Cloud, centre: complex) -> float | None:
    """If the points are all equally far from the centre."""
    reach = np.abs(points - centre)
    return float(reach[0]) if np.ptp(reach) <= _SECTOR_ROUNDNESS * reach.max() else None


def _arc(points: Cloud) -> NamedShape | None:
    centre, radius = _nearest_circle(points)
    if not _radius(points, centre):
        return None
    if abs((points[0] + points[-1]) / 2 - centre) <= _ROUNDNESS * radius:
        return NamedShape(["semicircle", "half circle", "semi-circle", "arc"], radius=radius)
    return NamedShape(["arc", "circular arc"], radius=radius)


def _polygon(corners: list[complex], slack: float, *, simple: bool) -> NamedShape | None:
    count = len(corners)
    if count < min(POLYGONS):
        return None
    turns = [turn_at(corners[at - 2], corners[at - 1], corners[at]) for at in range(count)]
    plain = POLYGONS.get(count, f"{count}-gon")
    if star := _star(corners, turns, simple=simple):
        return replace(star, names=[*star.names, plain, "polygon"]) if simple else star
    if not simple:
        return None
    convex = len({turn > 0 for turn in turns}) == 1
    round_one = oval(np.array(corners), 2 * _ROUNDNESS) if count > max(POLYGONS) else None
    if round_one and (count >= FEWEST_SIDES_OF_A_CIRCLE or "circle" not in round_one.names):
        remark = f"Strictly, it is a polygon with {count} sides."
        return replace(round_one, names=[*round_one.names, plain], sides=count, remark=remark)
    sides = [corners[at] - corners[at - 1] for at in range(count)]
    if count == 3:
        kinds = _triangle_kinds(sides, slack)
        names = [plain, *(f"{kind} triangle" for kind in kinds), *kinds, "polygon"]
        return NamedShape(names, count, remark=f"It is {kinds[0]}.")
    if count == 4 and convex:
        return NamedShape([*_quadrilateral_names(sides, slack), plain, "polygon"], count)
    equal_sides = np.ptp(np.abs(sides)) <= 2 * slack
    if equal_sides and np.ptp(turns) * abs(sides[0]) <= 4 * slack:
        kinds = ["regular", "convex"]
    else:
        kinds = ["irregular", "convex"] if convex else ["concave", "irregular"]
    names = [plain, *(f"{kind} {noun}" for noun in (plain, "polygon") for kind in kinds)]
    return NamedShape([*names, *kinds, "polygon"], count, remark=f"It is {kinds[0]}.")


def _triangle_kinds(sides: list[complex], slack: float) -> list[str]:
    short, middle, long = sorted(map(abs, sides))
    if long - short <= slack:
        return ["equilateral", "regular", "isosceles", "acute"]
    by_sides = "isosceles" if min(middle - short, long - middle) <= slack else "scalene"
    excess = long - math.hypot(short, middle)
    if abs(excess) <= slack:
        return ["right-angled", "right", "right angled", by_sides]
    return [by_sides, "obtuse" if excess > 0 else "acute"]


def _quadrilateral_names(sides: list[complex], slack: float) -> list[str]:
    a, b, c, d = sides

    def equal(first: complex, second: complex) -> bool:
        return abs(abs(first) - abs(second)) <= slack

    def parallel(first: complex, second: complex) -> bool:
        return abs(cross(first, second)) <= slack * (abs(first) + abs(second)) / 2

    parallelogram = abs(a + c) <= 1.5 * slack
    rectangle = parallelogram and equal(a + b, b + c)
    rhombus = parallelogram and equal(a, b)
    trapezoid = parallelogram or parallel(a, c) or parallel(b, d)
    holds = {
        "square": rectangle and rhombus,
        "rectangle": rectangle,
        "rhombus": rhombus,
        "diamond": rhombus,
        "parallelogram": parallelogram,
        "kite": rhombus or (equal(a, b) and equal(c, d)) or (equal(b, c) and equal(d, a)),
        "trapezoid": trapezoid,
        "trapezium": trapezoid,
        "isosceles trapezoid": trapezoid and not parallelogram and equal(a + b, b + c),
    }
    return [name for name, true in holds.items() if true]


def _star(corners: list[complex], turns: list[float], *, simple: bool) -> NamedShape | None:
    """An outline that goes in and out by turns, or a polygon that winds round more than once."""
    reach = np.abs(np.array(corners) - np.mean(corners))
    if simple:
        in_and_out = all(turns[at - 1] * turns[at] < 0 for at in range(len(turns)))
        rings, tips = [reach[::2], reach[1::2]], len(corners) // 2
        starry = in_and_out and tips >= min(_TIPS)
    else:
        rings, tips = [reach], len(corners)
        starry = len({turn > 0 for turn in turns}) == 1 and abs(sum(turns)) > 1.5 * math.tau
    if not starry or any(np.ptp(ring) > _STAR_EVENNESS * reach.max() for ring in rings):
        return None
    names = ["star", f"{_TIPS.get(tips, tips)}-pointed star", f"{tips}-pointed star"]
    if tips == 5:
        names.append("pentagram")
    return NamedShape(names, len(corners), tips, remark=f"It has {tips} points.")
