"""The words and phrases that a walk is told in. `a|b c` stands for "a c" and "b c"."""

from collections.abc import Iterator, Mapping
from itertools import product

from wot_tui.kinds.walk.solver.words.terms import Tag
from wot_tui.kinds.walk.solver.words.verbs import verb_phrases

Lexicon = dict[tuple[str, ...], tuple[Tag, str]]

_WHO = "i|you|he|she|it|we|they"
_WHOM = "me|you|him|her|it|us|them"
_WHOSE = "my|your|his|her|its|our|their"
_SELF = "myself|yourself|himself|herself|itself|ourselves|themselves"
_PLACE = "point|points|position|positions|place|spot|location|square|cell"
_BEGAN = "started|began|start|starts|begin|begins"

_DIRECTIONS = {
    (Tag.PAGE, "up"): "up, upward, upwards",
    (Tag.PAGE, "down"): "down, downward, downwards",
    (Tag.LEVEL, "up"): "above, over, top, upper, higher, atop, topmost, overhead, higher up",
    (Tag.LEVEL, "down"): "below, under, beneath, underneath, bottom, lower, lower down",
    (Tag.SIDE, "left"): "left, leftward, leftwards, lefthand, left hand, leftside",
    (Tag.SIDE, "right"): "right, rightward, rightwards, righthand, right hand, rightside",
    (Tag.AHEAD, "forward"): "forward, forwards, ahead, onward, onwards, front, fwd",
    (Tag.AHEAD, "straight"): "straight, straight on|ahead|forward, in a straight line",
    (Tag.AHEAD, "any"): "one|some|any direction, a certain|particular|random direction",
    (Tag.BACK, "back"): "back",
    (Tag.BACK, "backward"): "backward, backwards",
    (Tag.BACK, "behind"): "behind",
    (Tag.AROUND, "around"): "around, round",
    (Tag.AROUND, "u-turn"): """u turn|turns, uturn, about turn|turns|face|faces|turned, half turn,
        half a turn, one eighty, reverses|reversed|reverse direction|course,
        reverses|reversed|reverse his|her|its|your direction|course,
        turn|turns|turned about, doubles|doubled|double back""",
    (Tag.SENSE, "clockwise"): "clockwise, clock wise, cw",
    (Tag.SENSE, "counterclockwise"): """counterclockwise, anticlockwise, ccw, acw,
        counter|anti clockwise, counter|anti clock wise""",
    (Tag.BEARING, ""): "bearing, bearing of, heading of, course of",
    (Tag.SAME_WAY, ""): "same|that|this direction|way",
    (Tag.OPPOSITE, "one"): "opposite|reverse direction|way, exact opposite direction|way",
    (Tag.OPPOSITE, "each"): "opposite directions|ways, back to back",
    (Tag.SUN, ""): "sun",
    (Tag.SAME_LENGTH, "2"): "twice as far, twice|double that|the distance",
    (Tag.SAME_LENGTH, "3"): "thrice as far, three times as far",
    (Tag.SAME_LENGTH, "0.5"): "half as far, half that|the distance",
    (Tag.SUN, "east"): "rising|morning sun",
    (Tag.SUN, "west"): "setting|evening sun",
    (Tag.SHADOW, ""): "shadow, shadows",
    (Tag.OPPOSITE, "facing"): "face to face, facing each other, facing one another",
    (Tag.TO, "until"): f"""until|till {_WHO} reach|reaches|reached|hits|hit|meets|met,
        until|till {_WHO} get|gets|got|come|comes|came to, until|till {_WHO} arrives|arrived at,
        until|till reaching""",
    (Tag.WORD, ""): "nautical mile|miles",
    (Tag.GO, "retrace"): f"retrace|retraces|retraced|retracing {_WHOSE} steps|path|route",
}
_GRAMMAR = {
    Tag.BE: f"""is, are, am, was, were, be, been, being, 's, 're, 'm, located, situated, positioned,
        placed, seated, parked, stationed, built, set, can be found|seen, is|are found,
        find|finds|found {_SELF}, find|finds|found|realises|realizes|realised|realized that""",
    Tag.LEAVE: "left it",
    Tag.STOP: "ran|runs|running out of petrol|fuel|gas|battery|energy|breath, broke|breaks down",
    Tag.ERRAND: f"""did|does|could not|n't find|see {_WHOM}, is|was not|n't there""",
    Tag.HAVE: "has, have, had, having, 've",
    Tag.FACE: "pointing, oriented, pointed, heading is|was, last|final stretch|leg is|was",
    Tag.ARRIVE: f"""bring|brings|brought|bringing|takes|took|taking|leads|led|gets {_WHOM} to""",
    Tag.FIND: "there|here is|are|was|were|'s, spotted",
    Tag.TO: f"to, into, onto, upto, over to, on to, as far as, {_WHOSE} way to",
    Tag.TOWARDS: "towards, toward, in the direction of",
    Tag.FROM: "from, away from, out of, frm",
    Tag.AT: "at",
    Tag.IN: "in, on, by, inside, within, upon",
    Tag.NEAR: """near, beside, next to, adjacent to, close to, alongside, outside,
        right next|adjacent to, right beside, in front of the|a""",
    Tag.OF: "of, than",
    Tag.RELATIVE: """relative to, with|in respect|reference|relation|regard to|of, w r t, wrt,
        compared to|with, as compared to|with, as seen|viewed from, seen|viewed|looking from,
        as seen|viewed by,
        in comparison to|with, as, related to, from the perspective|viewpoint of""",
    Tag.VIA: f"""along, past, through, across, via, with, for, during, down|up the|a|an,
        down|up {_WHOSE}, until|till {_WHO} completes|completed|covers|covered""",
    Tag.BETWEEN: "between, in between",
    Tag.AND: "and, &, while, whereas, whilst, meanwhile, plus, as well as, but",
    Tag.THEN: """then, next, later, afterwards, afterward, thereafter, subsequently, followed by,
        after that|this|which, following that|this, secondly, thirdly, and then, later on,
        after a while, after a short while, after some time, after sometime, once there, so""",
    Tag.AFTER: "after",
    Tag.BEFORE: "before",
    Tag.WHICH: "which, who, where, that",
    Tag.PRONOUN: f"{_WHO}, me, him, us, them, both, both|each|all of them, they both|each|all",
    Tag.ARTICLE: "a, an, the, some, this, these, those",
    Tag.OWN: f"{_WHOSE}, {_WHOSE} own",
    Tag.ORIGIN: f"""starting|start|initial|original|beginning|departure {_PLACE}, origin,
        starting|start line, spawn, spawn point,
        point|place of origin|departure|start, where {_WHO} {_BEGAN}, where {_WHO} {_BEGAN} from,
        where {_WHO} had|has|have|first|originally started|begun|began, which {_WHO} {_BEGAN},
        where {_WHO} set|sets off|out, where {_WHO} set|sets off|out from,
        where {_WHO} was|were initially|originally""",
    Tag.FINISH: f"""final|end|ending|finishing|current|present|new|last {_PLACE}, endpoint,
        destination, final destination, where {_WHO} stopped|stop|stops|ended|ends|end|finished""",
    Tag.HERE: f"there, here, over there|here, right there|here, that|this {_PLACE}",
    Tag.SAME_PLACE: f"""same|common {_PLACE}|origin, same|common starting {_PLACE}, together,
        one point|place""",
    Tag.NOW: "now, finally, lastly, eventually, currently, ultimately, at last, at|in the end",
    Tag.AT_FIRST: """initially, originally, at first, at|in the beginning|outset,
        to begin|start with""",
    Tag.AGAIN: "again, once more|again, yet again, one more time",
    Tag.SAME_ROUTE: f"""same route|path|road|track|trail|street|roads|streets|course,
        way|route|path {_WHO} came|went, way|route|path {_WHO} had|has come|gone|taken""",
    Tag.FURTHER: "another, yet another, further, farther, more, additional, extra",
    Tag.VAGUE: f"""some|certain|short|little|long distance|way|time|steps, a while|bit,
        sometime, awhile, few|several steps|metres|meters|km|kms|kilometres|kilometers|miles|blocks,
        few|several paces|yards|feet|minutes, {_WHOSE} way""",
    Tag.SAME_LENGTH: "same|equal distance, as far again, just as far",
    Tag.ALIGNED: """parallel, horizontal, vertical, horizontally, vertically, side by side, aligned,
        next|adjacent to each other, same row|column|line|level|height|plane, in line, level,
        horizontal|vertical line|plane|row|column, same horizontal|vertical line|plane|level|axis,
        adjacent, diagonal, neighbours, neighbors, apart, stacked, lined up, in a row|column|line,
        small|little gap|space between them, gap|space between them, off center|centre, slightly,
        somewhat, offset, touching, vertical|horizontal axis""",
    Tag.MIDWAY: """midway, halfway, half way, midpoint, mid point, middle point,
        exactly in the middle|centre|center, exactly between, exactly in between""",
    Tag.CLOCK: """clock, clock face|dial, clockface, center|centre|middle of a|the clock,
        center|centre|middle of a|the clock face|dial""",
    Tag.FILLER: f"""also, just, exactly, directly, due, precisely, immediately, straightaway,
        please,
        about, approximately, roughly, nearly, only, still, always, first, firstly, too, very, own,
        will, shall, would, can, must, should, has|have|had to, needs|need to, decides|decided to,
        is|was|are|were told|asked|ordered|instructed|commanded|programmed|made to, lol, hey, um,
        like this|so, basically, kind|sort of, a|the speed|rate of,
        a constant|steady|uniform speed of,
        sharp, sharply, diagonally, right away, all the way, suppose, assume, imagine, assuming,
        supposing, consider, given, let, say, let's, ok, okay, hi, hello, thanks, thank you, well,
        labeled, labelled, called, named, marked, known as, immediate, direct, away, somewhere,
        a distance of, distance of, a total of, simultaneously, similarly, likewise, full, quick,
        {_SELF}, so on, so that, alone, tired, hungry, early, in turn, in that|this order,
        of course, in order, pls, plz, help, help me, thx, in advance, urgent, solve,
        successive, consecutive, in succession, upstream, downstream,
        complete, all, hard, steady, brisk, fast, even""",
    Tag.ASIDE: """direction, directions, side, distance, way, instructions, moves as follows,
        as follows, following, morning, evening, afternoon, night, noon, day, today, yesterday,
        sunrise, sunset, dawn, dusk, time, same time, meantime, foot,
        one|every|each morning|evening|afternoon|night|day, one fine morning|evening|day,
        after sunrise|breakfast|lunch|dinner|school|work, before sunset, monday, tuesday, wednesday,
        thursday, his|her|my|its|their round|rounds|beat|patrol, friday, saturday, sunday, angle,
        angle of, a|the walk|run|jog|ride|drive|stroll, morning|evening walk|run|jog, trip,
        his|her|my|its|their|the|a journey|walk|trip, his|her|my|their jog|hike|stroll,
        straight road|street|path|track|highway, brisk|steady|slow|leisurely pace,
        on the spot, in place, on the way, as usual, that day,
        at|with the same|constant|steady speed|pace, without stopping|turning, heel|heels,
        by|along the shortest|direct|straight route|path|way,
        by|along the shortest straight route|path|line, first|last|next leg,
        one step|cell|square at a time, a certain way|manner|order, to|with|near each other,
        close to each other, to|with one another, respective""",
    Tag.DANGER: """not, n't, no, never, cannot, neither, nor, none, nothing, without, instead,
        unless, except, or, either, otherwise, if, whenever, whether, until, till, each, every, per,
        half, double, doubles, doubled, triple, tripled, less, fewer, almost, maybe, perhaps, might,
        could, may, like, same, equal, opposite, reverse, reversed, reverses, repeat, repeats,
        repeated, repeating, retrace, retraces, retraced, retracing, undo, undoes, undid, ignore,
        ignoring, skipped, mirrored, flipped, swapped, inverted, becomes, become, means, mean, wrap,
        wraps, wrapping, blocked, closed, obstacle, obstacles, teleport, teleports, portal,
        previous, previously, earlier, before that|this, prior, plan to, plans|planned|planning to,
        want|wants|wanted|intends|intended|tries|tried|try|meant|supposed|forgot|fails|failed to,
        wrong, wrongly, mistake, mistakenly, actually, false, lying about, random, randomly,
        respectively, alternately, alternatively, speed, faster, slower, zigzag, spiral, treadmill,
        semicircle, arc, curve, sideways, aside, slight, several, many, few, second, third, fourth,
        fifth, sixth, last, when, upside, uphill, downhill, upstairs, downstairs, each other,
        after them, after each, one another, times, quarter, off, cancel, cancels, cancelled,
        rather, broken, hits, hit, bounces, bounce, counts, long, wide, far, nowhere, hardly,
        barely, scarcely, partly, partially, weekdays, weekends, weekday, weekend, usually,
        sometimes, normally, otherwise, nearest, closest, different, unknown, oppositely, inversely,
        conversely, only after|before, obeys, obeyed, disobeys, disobeyed, refuses, refused,
        ignores, ignored, more|farther|further than, as before""",
}


def phrases_in(table: Mapping[tuple[Tag, str], str]) -> Lexicon:
    return {words: entry for entry, listed in table.items() for words in _spelled_out(listed)}


def _spelled_out(listed: str) -> Iterator[tuple[str, ...]]:
    for phrase in listed.split(","):
        yield from product(*(word.split("|") for word in phrase.split()))


def _compass() -> dict[tuple[Tag, str], str]:
    def forms(point: str) -> str:
        return "|".join(point + end for end in ("", "ward", "wards", "ern", "erly", "bound"))

    table = {(Tag.COMPASS, point): forms(point) for point in ("north", "south", "east", "west")}
    table[Tag.COMPASS, "north"] += ", up north"
    table[Tag.COMPASS, "south"] += ", down south"
    for first, second in product(("north", "south"), ("east", "west")):
        spellings = forms(first + second), f"{first} {forms(second)}", first[0] + second[0]
        table[Tag.COMPASS, first + second] = ", ".join(spellings)
    return table


PHRASES: Lexicon = {
    **{tuple(form.split()): (tag, verb) for form, tag, verb in verb_phrases()},
    **phrases_in({(tag, ""): listed for tag, listed in _GRAMMAR.items()}),
    **phrases_in(_DIRECTIONS),
    **phrases_in(_compass()),
}
