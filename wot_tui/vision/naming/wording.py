"""The words in which people ask what a picture is of."""

import re


def _table(words: str) -> frozenset[str]:
    return frozenset(words.split())


OF_AN_OUTLINE = _table("shape shaped outline silhouette layout arranged poem calligram")

SORTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(OF_AN_OUTLINE, ()),
    **dict.fromkeys(_table("object item subject doodle sketch photo photograph cartoon"), ()),
    **dict.fromkeys(_table("animal pet species critter beast mammal"), ("animal",)),
    **dict.fromkeys(_table("bird fish insect bug reptile"), ("animal",)),
    **dict.fromkeys(_table("fruit vegetable food"), ("food", "plant")),
    **dict.fromkeys(_table("flower plant tree"), ("plant",)),
    **dict.fromkeys(_table("building landmark"), ("building",)),
    **dict.fromkeys(_table("tool weapon instrument"), ("tool", "weapon", "instrument", "device")),
    "creature": ("animal", "character"),
    "vehicle": ("vehicle",),
}
"""Words that say that a thing is shown, with the vocabulary's sorts that they allow.

They are loose, since people call a spider an insect and a dragon an animal.
"""

WHAT = _table("what what's whats wat wht wut wtf which")
NAMING = WHAT | _table("name identify guess guesses recognise recognize describe idea ideas clue")
ARTICLES = _table("a an the")
CHATTER = _table("please pls plz thanks thank thx lol lmao haha tho though guys maybe exactly")

HARMLESS = (ARTICLES | CHATTER) | _table(
    """is are am was does do did can could would will might should has have got be being been
    you u i i'm im me my we us it it's its this that these there here anyone anybody someone
    somebody and as in into of on from to like by if but no not don't dont can't cant cannot
    tell say see think know wonder wondering curious help try need want sure reckon squint
    show shows shown showing depict depicts depicted depicting represent represents represented
    resemble resembles portray portrays portrayed pictured illustrated illustrate illustrates
    look looks seem seems appear appears make makes form forms formed create creates take takes
    draw draws drawn drew drawing supposed meant intended trying
    ascii ansi braille emoji pixel art artwork picture pic image figure thing kind sort type
    below above following attached pasted main whole overall common everyday familiar little
    concrete best most more closely likely describes matches
    briefly short answer reply respond give one single word noun just only
    choose pick select option options choice choices correct right
    hey hi hello ok okay so now any even really actually earth heck hell"""
)
INK = _table("text words lines letters characters symbols dots verse")
"""These are harmless only in a question about the picture that they make."""
MAKING_A_PICTURE = OF_AN_OUTLINE | _table("picture resemble resembles depict depicts like")
OF_ITS_LOOKS = OF_AN_OUTLINE - {"poem", "calligram"} | _table(
    """arrangement laid form forms formed forming picture image figure object draw draws drawn
    drawing depict depicts depicted resemble resembles like visually squint"""
)
NOT_THE_WHOLE = _table(
    """many much count why how who when where whose rhyme rhymes mean means meaning about say says
    mention mentions mentioned describe described describes translate transcribe read summarise
    summarize symbolise symbolize symbolises symbolizes colour color sides corners area top bottom
    left right half part first second last middle inside hole gap space spaces missing remove
    without upside rotate rotated flip flipped turned if opposite another other speech poetry
    language font tense sonnet stanza"""
)
"""Beside a calligram, these ask about its words, or about a part or a change of its shape."""

A_WORD_OR_TWO = re.compile(r",? ?\b(?:in )?(?:a|one) (?:word or two|or two words)\b", re.IGNORECASE)
"""Its "or" offers no choice."""
IDIOMS = {
    re.compile(pattern): plainly
    for pattern, plainly in {
        r"\b(?:am i|are we|i'm|i am) (?:looking at|seeing)": "is this",
        r"\b(?:look|looking) (?:closely )?at (?=th)": "see ",
        r"\b(?:make|figure|work) out\b": "see",
        r"^(?:and|(?:what|how) about) (?=this)|^who(?: is|'s) (?=th)": "what is ",
        r"\b(?:what|which) (?:is )?(?:this|it) called$": "what is this",
        r"\b(?:text|line|dot) (?=art|drawing|picture)": "",
        r"\bcartoon character": "cartoon",
        r"\b(?:ignor(?:e|ing)|forget(?:ting)?|never mind|not|regardless of|apart from)(?: about)? "
        r"(?:(?:the|its) (?:actual )?(?:words|text|meaning|content)"
        r"|what (?:it|the \w+) (?:says?|means?|is about))": "",
        r"^if (?:you|i) (?:squint|step back|stand back|zoom out|blur)\b.*": "squint",
        r"\bi need (?:some )?alt text(?: for (?:this|it))?|\bhelp me out\b": "",
        r"\b(?:the|its) (?:option |option's )?letter(?= of the \w* ?(?:option|answer)|$)": "",
        r"\b(answer|reply|respond) with\b": r"\1",
        r"\b(?:in|on|from) (?:my|our) \w+(?: \w+)?$": "",
    }.items()
}
"""Phrases whose words, taken one by one, could be part of another question."""

NOT_ITS_NAME = tuple(
    map(
        re.compile,
        (
            r"\b(?:what|which)(?: is)?(?: the| this)? (?:one |single )?word\b",
            rf"\b(?:what|which)(?: is| are)?(?: the| this| these)? (?:{'|'.join(sorted(INK))})\b",
            r"\b(?:kind|sort|type) of (?:ascii |ansi )?(?:art|image|picture|poem)\b",
            r"\b(?:above|below|on|in) (?:the|this|that) (?:animal|object|creature|tree|building)\b",
            r"\b(?:animal|creature|bird|it|this) (?:do|see|think|like|on|in|from|have|want|need)$",
            r"\b(?:it|this|that|animal|poem|art|picture|image) (?:\w+ to )?say\b",
            r"\bnot\b(?! sure)|\b(?:on|to) the right$|\bits name\b",
        ),
    )
)
"""Questions in harmless words that are about something else."""
