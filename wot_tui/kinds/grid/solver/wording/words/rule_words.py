"""Words that betray a rule which is not modelled."""

RULE_WORDS = """and square it, asteroids, bishop, bounce, breakable, budget, burrow, catapult,
    chebyshev, close together, conveyor, cost, crow, cylinder, cylindrical, destroy, donut,
    doughnut, drift, dynamite, elevation, eliminate, euclidean, even number, expensive, fraction,
    fuel, glide, globe, gravity, hammer, hex, hexagonal, hurdle, ice, icy, infinite, jetpack, jump,
    kangaroo, klein, knight, ladder, leap, lever, levitate, longest, loop around, loop back,
    loops over, manhattan, mean size, median, mirrored, mobius, momentum, mud, möbius, one way, pac,
    pacman, parity, penalty, periodic, phase, pickaxe, portal, quadrant, ratio, ricochet, roll,
    rook, rotate, round trip, skid, sledgehammer, slide, slippery, smash, sokoban, sphere,
    spherical, springs, sprint, squared, squeeze, stamina, sticky, straight line, stride, swap,
    teleport, teleportation, teleporter, then square it, tilt, toll, toroidal, toroidally, torus,
    trampoline, transposed, triangular, tunnel, unlock, upside, vault over, warp, weighted,
    wormhole, wrap, wraparound, wrapped, zigzag"""
"""One of them anywhere means no answer."""

HINTS = """3d, add, alternate, average, axe, back, battery, before, bend, bird, bomb, break, bridge,
    center, centre, change, chess, circle, circular, collect, crack, cut, damage, dangerous,
    dead end, diamond, difference, dig, door, double, downhill, drill, endless, enemy, energy,
    except, extra, facing, fake, fall, faster, fewer, fire, flies, flimsy, flip, fly, fragile, frog,
    frozen, gate, gather, ghost, glued, grow, half, halfway, harder, health, height, higher, horse,
    hour, hug, inverted, key, layer, leg, less, limit, lock, longer, magic, middle, minus, minute,
    mirror, monster, most, multiply, odd, opposite, pair, percent, percentage, pick, price, product,
    pull, push, queen, rectangle, remove, repeat, reverse, rise, risky, rope, second, secret,
    shallow, shapes, shorter, slip, slow, slower, snake, spread, steep, subtract, sum, swamp,
    switch, thin, third, tomorrow, triangle, turn, twice, unless, until, uphill, via, weak, weight,
    wide, wind, wing"""
"""These are as common in a story. Near anything that is modelled, they too mean no answer."""
