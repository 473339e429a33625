"""The words of questions."""

from wot_tui.kinds.walk.solver.words.terms import Tag
from wot_tui.kinds.walk.solver.words.vocabulary import phrases_in

_WHO = "i|you|he|she|it|we|they"
_WHOM = "me|you|him|her|it"
_WHOSE = "my|your|his|her|its"
_LEGS = "leg|stretch|segment|part|move|stage"
_NTH = {1: "first|1st", 2: "second|2nd", 3: "third|3rd", 4: "fourth|4th", 5: "fifth|5th"}
_NTH |= {-1: "last|final"}
_CUES = {
    "what": """what, which, whats, determine, calculate, compute, find out, tell me, tell,
        tell us, give, state,
        name, find the, find his|her, how, work out, estimate, identify, pick, choose, select,
        express, describe, which of the following|these gives|describes|shows,
        which option|choice gives|describes|shows""",
    "who": "who",
    "where": "where, whereabouts",
    "yes": "do, does, did, will, would, can",
    "direction": """direction, directions, way, side, compass|cardinal|general|overall direction,
        compass point, what|which heading""",
    "relation": "relation, relationship, related, spatial relation|relationship",
    "position": "position, location, relative position|location, positioned, located",
    "coordinates": "coordinates, coordinate, co ordinates, x y",
    "far": """how far, distance, how much distance|far|ground, how distant, length, path length,
        how far off, by how much, how long is|was, how much farther|further, magnitude, size, gap,
        gap between them, separation, distance of, distances""",
    "many": "how many, number of, count",
    "displacement": "displacement, resultant|total|overall displacement",
    "apart": "apart, each other, one another, separate, separates, separated, separating",
    "straight": """shortest, minimum, least, fewest, smallest, lowest, minimal, net,
        shortest route|path|way|walk|trip""",
    "beeline": """straight line, in a straight line, straight-line, aerial, crow flies, direct,
        as the|a crow flies, euclidean, air, straightway, beeline, bee-line, linear,
        direct|straight path|route|way, line of sight""",
    "blocks": f"""manhattan, taxicab, taxi cab, city block, city-block, rectilinear, grid distance,
        no|without cutting through|across buildings|blocks|corners, the streets|roads, of the grid,
        sticking|keeping to the streets|roads|grid,
        moving|travelling|walking|driving only along|on the grid lines, along the grid lines,
        along|on the grid, if {_WHO} can|must only use|follow|walk|drive|move|travel""",
    "total": """total, in all, altogether, overall, all together, combined, whole, entire,
        in total, total of, sum, sum of""",
    "must": "should, must, shall, has|have to, need|needs to, needed, required, need",
    "unit": """in m, km, kms, cm, ft, metres, meters, kilometres, kilometers, centimetres,
        miles, feet,
        centimeters, yards, steps, blocks, units, moves, squares, cells, paces, tiles, hexes""",
    "thing": """object, thing, item, landmark, grid positions|points|squares|cells, houses, places,
        points, positions, locations, spots,
        what|which point|place|village|town|city|building|tower|house|person|one,
        which of them|these""",
    "visits": """visit, visits, visited, distinct, unique, different, pass through, passes through,
        touch, touches, touched, passed through, get|receive at least one present,
        get|receive a present""",
    "again": "twice, more than once, a second time, at least twice",
    "cross": """cross, crosses, crossing, crossings, intersect, intersects, intersection,
        intersections, crossing|intersection point|points""",
    "startless": """other|apart than|from the start|origin,
        excluding|ignoring|besides the start|origin, not counting the start|origin""",
    "itself": """cross|crosses|crossed itself,
        cross|crosses|crossed its|his|her|my|your own path|trail|route|track|tracks""",
    "extreme": "farthest, furthest, most, extreme",
    "middle": "in the middle|centre|center, between the other two",
    "times": "how many times",
    "nearest": "nearest, closest",
    "or": "or",
    "idle": f"""these steps|moves|instructions|directions,
        if {_WHO} follow|follows these|the|those instructions|directions|steps|moves,
        after following these|the|those|this instructions|directions|steps|moves|path|route,
        after the last|final move|turn|step, if any, or not, of the walk, in your opinion,
        when {_WHO} stop|stops|stopped|finish|finishes,
        at least once, including the start|origin, including the starting|first point|house|square,
        including the starting|first cell|position|one, counting the start|first, right now,
        starting cell|square|house too,
        with the directions|moves|instructions, ( distance and direction ),
        counting the starting|first point|house|square|cell|position|one, including the first,
        moving one step|cell|square at a time, start|origin included,
        the one {_WHO} start|starts|started at|from|in|on, including,
        of the|this|his|her|its|my|your|their journey|walk|trip|ride|route|path,
        wires, paths, routes, the|these two wires|paths|routes, of the following,
        at this|that time|moment|stage, yes or no,
        counting|including where {_WHO} start|starts|started|began, along both wires|paths,
        from start|beginning to finish|end, at the moment, at that|this point of|in time,
        when {_WHO} is|are|am done|finished, if {_WHO} know, do you know, could you tell me,
        can you tell me, i wonder, i need|want to know, i would like to know, measured,
        can|could someone|anyone|somebody|you explain, can|could someone|anyone|somebody tell me,
        by now, by then,
        as a compass direction|point, or touch|meet|overlap,
        at that|this instant,
        on the|a map|compass, in this case, in the process,
        can you tell, do you think, is it true that, based on the above|this""",
}
CUES = phrases_in(
    {
        **{(Tag.CUE, cue): listed for cue, listed in _CUES.items()},
        (Tag.NOW, ""): "final, last, new, current, present, at present",
        (Tag.AT_FIRST, ""): f"""first, initial, original, starting, when {_WHO} started|began,
            at the start of, when|as {_WHO} left|starts|begins|started|began,
            when|as {_WHO} set|sets|started off|out, before {_WHO} started|began|left,
            before all the|these|those turns, in the first place""",
        (Tag.ORIGIN, ""): """initial|starting|start and final|end|ending|finishing positions|points,
            initial|starting|start and final|end|ending|finishing position|point,
            take off, take off|launch point|spot, takeoff|take-off|launch|drop point|spot|site""",
        # A story may pass over these, but a question that has one is about a part of the walk.
        (
            Tag.DANGER,
            "",
        ): """morning, evening, afternoon, night, noon, day, today, yesterday, monday, tuesday,
            wednesday, thursday, friday, saturday, sunday, foot, next leg, angle,
            without stopping|turning, after breakfast|lunch|dinner|school|work""",
        **{(Tag.LEG, str(at)): f"{nth} {_LEGS}" for at, nth in _NTH.items()},
        (Tag.BACK, "behind"): f"opposite to {_WHOM}, behind {_WHOM}, {_WHOSE} back",
        (Tag.FACE, ""): "orientation, new|final|current|present heading|course",
        (Tag.CUE, "walked"): """how long is|was his|her|its|my|your|the route|path,
            how long is|was the|his|her whole|entire route|path|walk|run|trip|journey""",
        (Tag.GO, "get"): "get, use, using, aim, bring, brings",
        (Tag.CUE, "started"): f"""{_WHO} set|sets out|off from, {_WHO} started|began|starts from|at,
            {_WHO} left""",
        (Tag.FILLER, ""): """labeled, labelled, exact, approximate, then, actual, actually, really,
            precise, resulting, possible, kindly, thus, hence, therefore, correct, respective""",
        (Tag.HERE, ""): f"place|spot|point where {_WHO} stop|stops|end|ends|finish",
        (Tag.FINISH, ""): f"""where {_WHO} stood|halted|halts|finishes|finish,
            where {_WHO} now stands|stand|is|am|are, where {_WHO} ended|ends|end up""",
    }
)
INSTRUCTION_WORDS = frozenset(
    """answer answers reply respond choose select express options option correct word words one two
    three single phrase or yes no number numbers unit units nearest whole integer tenth hundredth
    decimal decimals place places point points compass cardinal relation relations overlap overlaps
    using use give round
    form format x y coordinates briefly brief short possible should be either eight
    nine four list e g name same alternative alternatives appropriate best most suitable choice
    choices""".split()  # noqa: SIM905
)
