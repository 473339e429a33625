"""The words that a question about a figure may hold."""

from wot_tui.kinds.figure.helpers.geometry.shapes import POLYGONS


def table(words: str) -> frozenset[str]:
    return frozenset(words.split())


_CHATTER = table(
    """a an the this that these those it it's its itself they them their there here here's i i'm
    i've i'd i'll me my we us our you your u is are was were be been being am do does did doing done
    can could would will should shall may might must have has had get gets got getting of in into on
    onto at to for from with by as and so then now also just again too please pls plz thanks thank
    thx ty hi hey hello ok okay well um hmm lol quick quickly question help anyone anybody someone
    somebody any idea ideas clue know wondering wonder curious think guess tell give say let let's
    see look looks looking like want need try trying work figure out find compute calculate
    determine identify name check answer reply respond exactly exact actually really supposed meant
    going what what's whats wat which if when once after all whole entire overall final finally
    result resulting results up end ends ended below above following given provided shown attached
    kind sort type best most specific precise precisely describes describe described correct option
    options choose pick select one single word number value simple simply short brief briefly
    explanation sure possible able thing mentally imagine q ask asked ever about some mystery
    hidden hiding secret little anyway anyways though tho basically roughly approximately approx
    kindly mate guys folks cheers hmmm uh oh yo btw still already ever mind forgot
    remember recognise recognize we're you're that's there's who's it'll they're gonna wanna gimme
    im ive ur r pretty probably maybe total everything homework eventually ultimately been"""
)
_DATA = table(
    """point points pts dot dots coordinate coordinates coords pair pairs list data set csv json
    table file x y xy cartesian plane 2d graph paper grid scatter scatterplot pixel pixels bit bits
    binary hex hexadecimal byte bytes string stream sequence dump bitstring bitmap image picture
    sprite array logo turtle turtle's program programme procedure code snippet script python
    matplotlib command commands instruction instructions move moves step steps pen plotter cnc
    machine tool toolpath laser mill cutter printer robot g gcode svg path element d markup data
    icon tag polyline outline drawing sketch figure shape line lines stroke strokes segment segments
    curve minecraft block blocks build log setblock fill structure wall canvas screen output input
    polygon vertices vertex corners route trail em cursor nozzle spindle positions values field
    garden lot yard room floor plate part piece pond lawn land track behind page glyph icon symbol
    font mask pattern design profile contour boundary border silhouette footprint base waypoints
    toolhead bed sheet stuff job pic art px"""
)
_THINGS = table(
    """sign banner display matrix led leds lcd oled panel badge card note puzzle riddle clue hint
    ctf geocache cache game world server chunk platform tower house castle farm fence enclosure
    patio deck roof window tile frame bracket slot panel gasket stencil template blank workpiece
    material wood metal acrylic vinyl fabric router engraver drone rover car mouse finger pencil
    marker chalk crayon nib beam bot arrow boat ship plane user person kid kids son daughter friend
    teacher student students class colleague client sky ground map chart diagram graphic emblem
    doodle object item buffer framebuffer firmware export recording samples readings clicks taps
    locations spots pegs posts stakes pins nails stars lights wire wires pipe pipes cable cables
    browser editor viewer simulator
    billboard paddock plot blob railway dam peg pegs survey
    road roads beams trails tracks paths cuts rods sticks course circuit lap"""
)
_VERBS = """draw plot graph make form produce create trace render show display appear emerge come
    represent depict run execute follow cut engrave carve build place put mark print visualise
    visualize view reshape arrange wrap lay split turn decode reveal define generate finish complete
    connect join leave stand use fill unpack chop load send etch burn score stitch visit describe
    mill sketch scribble paint light outline map try tell get call state report
    hand list pick spit scatter yield recognise recognize stack"""


def _forms(verb: str) -> set[str]:
    """With some that are no words, which does no harm."""
    stems = {verb, verb.removesuffix("e"), verb + verb[-1]}
    return {verb, f"{verb}s", f"{verb}es", *(stem + end for stem in stems for end in ("ed", "ing"))}


_DRAWING = table("drew drawn made ran built laid sent burnt came shown together").union(
    *map(_forms, _VERBS.split())
)
_EVERYDAY = table(
    """way ways own round around over across along off away here there
    somewhere anywhere everything thing things both  such same
    quite very fairly rather simply plain plainly clear clearly obvious obviously apparently
    supposedly seems seem seemed believe hope hoping love great good nice fine
    cool weird strange funny rude old new today tonight tomorrow yesterday handy stuck lost
    confused keep keeps kept go goes gone went take takes took bring brings brought gives gave
    becomes become became sits sit lies lie hold holds held own until till while since because
    but yet  english proper properly technical math maths mathematical mathematically
    named geometric geometrically geometry visually legible pictured adds order he she him his her
    hers they'd who's i'd we'd we've you'd didn't were edits changes"""
)
HARMLESS = _CHATTER | _EVERYDAY | _DATA | _THINGS | _DRAWING
DEEDS = _DRAWING | table(
    """say saying spell spelling read write writing travel move go end stop land return get come
    facing enclose cover hit parked sitting"""
)
"""What the subject of a question may do, whatever it is."""
PARTS = table(
    """top bottom left right middle centre center rest half first last second third other others
    back rear shadow mirror reverse inverse gaps holes hull diagonal diagonals end corner inner
    outer upper lower red green blue black white yellow gold big small largest smallest average
    mean median maximum minimum max min remainder complement negative circumcircle incircle box
    gap tip apex midpoints peak edge side leg hypotenuse overlap union font inside interior
    outside origin axis"""
)
"""Subjects that are not the whole figure."""

SHAPES = {
    **{name: name for name in POLYGONS.values()},
    **{
        name: name
        for name in table(
            """square rectangle rhombus parallelogram kite trapezoid star circle ellipse sector
            semicircle pentagram"""
        )
    },
    "oblong": "rectangle",
    "oval": "ellipse",
    "trapezium": "trapezoid",
    "diamond": "rhombus",
    "septagon": "heptagon",
}
"""What people call a shape, and what it is called here."""
UNITS = {
    **dict.fromkeys(table("mm millimeter millimeters millimetre millimetres"), "mm"),
    **dict.fromkeys(table("cm centimeter centimeters centimetre centimetres"), "cm"),
    **dict.fromkeys(table("m meter meters metre metres"), "m"),
    **dict.fromkeys(table("km kilometers kilometres"), "km"),
    **dict.fromkeys(table("inch inches"), "inch"),
    **dict.fromkeys(table("ft foot feet"), "ft"),
}
NUMBERS = {
    word: at + 2
    for at, word in enumerate("two three four five six seven eight nine ten eleven twelve".split())  # noqa: SIM905
}

CHANGES_ANY_ANSWER = table(
    """ignore ignoring except excluding exclude skip skipping omit unless instead swap swapped
    reverse reversed backwards mirror mirrored rotate rotated rotating transpose transposed fold
    folded folding shift shifted velocity velocities xor cipher caesar rot13 anagram translate
    translated french spanish german opposite synonym rhyme rhymes lowercase twice double doubled
    half halved odd replace replaced multiply multiplied divide divided subtract plus minus count
    suppose pretend radians polar morse braille"""
)
"""A sentence that holds one of these is more than a story about where the data came from."""
CHANGES_A_MEASURE = CHANGES_ANY_ANSWER | table(
    """assume assuming means treat scale scaled scaling stretch stretched shrink shrunk enlarge
    enlarged triple tripled bigger smaller larger longer shorter times repeat repeated repeats
    afterwards extra additional remove removed removing hole holes north south east west facing
    faces heading left clockwise anticlockwise counterclockwise origin offset offsets delta deltas
    displacement displacements vector vectors latitude longitude lat lon gps sphere globe torus
    wraps lifted raised lifts forward turns convex hull bounding centroid centre center midpoint
    angle angles diagonal diagonals volume radius diameter area perimeter circumference length
    distance slope cost costs speed manhattan taxicab infinite infinitely extended extend rays ray
    spline kerf thickness acres hectares miles yards obstacle bounces dashes dashed
    tens hundreds thousands"""
)
QUALIFIERS = (
    PARTS
    | CHANGES_A_MEASURE
    | frozenset(NUMBERS)
    | table(
        """not no never nothing only without except than more less fewer least or nor
        each every per between before during halfway midway partway fourth fifth next
        previous how many much long far big large wide tall high deep fast often why who whose where
        width height depth size sum product ratio difference percent percentage fraction root power
        squared cubed pi terms mod modulo equation formula gradient symmetry symmetric
        symmetrical convex concave regular irregular equilateral isosceles scalene acute obtuse
        parallel perpendicular equal congruent similar tangent inscribed circumscribed shaded
        quadrant degrees time seconds minutes price weight mass colour color mean meaning definition
        language plural vowel vowels consonants ascii decimal octal base64 unicode valid wrong error
        bug fix rewrite convert optimise optimize explain sides edges direction start starts
        starting begin beginning cross crosses crossing intersect intersection touch closed close
        open letter letters digit digits spell fit fits near nearest through even"""
    )
)
"""In a question, each of these asks for something else, unless its topic lists it."""
