"""The verbs of walks, in all their forms."""

from collections.abc import Iterator

from wot_tui.kinds.walk.solver.words.terms import Tag

_VERBS = {
    Tag.GO: """go, walk, move, run, travel, drive, ride, cycle, bike, pedal, jog, head, proceed,
        advance, continue, cover, step, hop, jump, leap, skip, march, hike, trek, stroll, wander,
        stride, sprint, dash, race, rush, hurry, crawl, creep, climb, fly, sail, swim, row, paddle,
        steam, cruise, glide, drift, float, roll, slide, shift, skate, ski, scoot, trot, gallop,
        amble, saunter, trudge, plod, tramp, limp, scurry, scamper, scuttle, slither, waddle,
        navigate, journey, commute, traverse, roam, venture, progress, motor, zoom, tread, follow,
        come, keep, carry on, press on, push on, go on, keep on, resume, sidestep, strafe, retreat,
        backtrack, back up, explore, flutter, buzz, wheel, tiptoe, shuffle, bound, taxi, push, pull,
        drag, tow, haul, lead, guide, chase, pace, speed off, canter, waddle, skid, sneak, wade,
        slog, zip, whizz, hobble, kayak, canoe, stagger, stumble, toddle, trundle, clamber,
        scramble, dart, soar, stray, head off, ramble, meander, flow""",
    Tag.TAKE: "take, make, do, hang, perform, execute",
    Tag.TURN: """turn, rotate, spin, pivot, swivel, veer, swing, swerve, steer, bend, bear, cut,
        change course, change direction, alter course""",
    Tag.FACE: "face, look",
    Tag.START: "start, begin, commence, set off, set out, start off, start out, take off, head out",
    Tag.LEAVE: "leave, depart, exit, come out, step out, walk out, go out",
    Tag.ARRIVE: """reach, arrive, get to, get back to, come to, land, end up, end, finish, visit,
        enter, wind up, finish up""",
    Tag.FIND: """find, see, meet, discover, encounter, notice, come across, come upon, hold,
        contain, pick up, drop, put, mark""",
    Tag.RETURN: "return, get back",
    Tag.STOP: "stop, halt, pause, rest, wait, stay, sit down, dock, hover, anchor",
    Tag.BE: "lie, sit, stand, live, appear, fall, remain, reside, present",
    Tag.ERRAND: """buy, eat, drink, feel, talk, chat, relax, sleep, wake, wake up, get up, stand up,
        fetch, collect, deliver, carry, enjoy, play, work, study, read, listen, sing, smile, think,
        catch, attend, admire, greet, wave, wear, purchase, refuel, like to, love, search, look for,
        get tired, get lost, get ready, take rest, take a rest, take a break, take a nap,
        take a photo, take a picture, have lunch, have tea, have breakfast, whistle, call,
        dig, realise, realize, remember, forget, lose, say, tell, ask, pay, unload, recharge,
        hear, fill, get off, get out, get down, drop off, graze, sniff, pray, bathe, sell,
        cross the road, cross the street, shine, have a rest, have a snack, have a drink,
        have a coffee, have dinner""",
}
_IRREGULAR = {
    "go": "goes went gone",
    "do": "does did done",
    "have": "has had",
    "run": "ran",
    "drive": "drove driven",
    "ride": "rode ridden",
    "fly": "flew flown",
    "swim": "swam swum",
    "stride": "strode",
    "leap": "leapt",
    "creep": "crept",
    "slide": "slid",
    "tread": "trod",
    "come": "came",
    "keep": "kept",
    "take": "took taken",
    "make": "made",
    "hang": "hung",
    "spin": "spun",
    "swing": "swung",
    "bend": "bent",
    "begin": "began begun",
    "get": "got",
    "wind": "wound",
    "find": "found",
    "see": "saw seeing",
    "meet": "met",
    "hold": "held",
    "lie": "lay lying",
    "sit": "sat",
    "stand": "stood",
    "fall": "fell",
    "buy": "bought",
    "eat": "ate",
    "drink": "drank",
    "feel": "felt",
    "sleep": "slept",
    "wake": "woke",
    "think": "thought",
    "catch": "caught",
    "wear": "wore",
    "lead": "led",
    "bear": "bore",
    "dig": "dug",
    "lose": "lost",
    "say": "said",
    "forget": "forgot forgotten",
    "sell": "sold",
    "tell": "told",
    "pay": "paid",
    "hear": "heard",
    "shine": "shone",
    "ski": "skiing",
    "tiptoe": "tiptoeing",
}


def verb_phrases() -> Iterator[tuple[str, Tag, str]]:
    """Each form, with its tag and its plain form."""
    for tag, listed in _VERBS.items():
        for verb in (" ".join(each.split()) for each in listed.split(",")):
            first, _, rest = verb.partition(" ")
            for form in _forms(first):
                yield f"{form} {rest}".strip(), tag, verb


def _forms(verb: str) -> set[str]:
    """Every regular spelling. Those that are not words, such as "goed", do no harm."""
    stem, doubled = verb.removesuffix("e"), verb + verb[-1]
    forms = {verb, f"{verb}s", f"{stem}ed", f"{stem}ing", f"{doubled}ed", f"{doubled}ing"}
    if verb.endswith(("ch", "sh", "ss", "zz")):
        forms.add(f"{verb}es")
    if verb.endswith("y"):
        forms |= {f"{verb[:-1]}ies", f"{verb[:-1]}ied"}
    return {*forms, *_IRREGULAR.get(verb, "").split()} - {"seed"}
