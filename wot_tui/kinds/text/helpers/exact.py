"""Reading art exactly: by typesetting it again, by a table of glyphs, or by a checksum."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from PIL import Image

from wot_tui.kinds.text.helpers.banners import A_GLANCE, banner, turned_back
from wot_tui.kinds.text.helpers.bitmaps import bitmaps
from wot_tui.kinds.text.helpers.exhibits import in_pixels
from wot_tui.kinds.text.helpers.finding import ExactText, Finding
from wot_tui.kinds.text.helpers.qr import qr_in_image, qr_in_pixels
from wot_tui.kinds.text.helpers.segments import seven_segments
from wot_tui.kinds.text.helpers.trimming import trimmings
from wot_tui.text.message import readings_of
from wot_tui.vision import turning
from wot_tui.vision.expecting import Script
from wot_tui.vision.pixel_letters import UNKNOWN, Pixels, cropped, read_pixels, reduced
from wot_tui.vision.turning import UPRIGHT, Turned

# Turned every way, nearly any scrap of a drawing looks like a letter or two.
_FEWEST_CHARACTERS_TURNED_UNASKED = 3
_LEAST_KNOWN_SHARE = 0.5
_SHORTEST_NAME = 3
_THIN_MARKS = frozenset("il!:.'")
_A_SECOND_LOOK = 2 * A_GLANCE


def exact_text(
    art: str | Image.Image, expect: Script | None = None, turned: Turned | None = None
) -> Finding | None:
    """What a banner, pixel letters, seven-segment digits or a QR code say, or else None.

    `expect` and `turned` pass on what the question says of the art.
    """
    if isinstance(art, Image.Image):
        return qr_in_image(art)
    return next(filter(None, _attempts(readings_of(art), expect, turned)), None)


def _attempts(
    readings: list[str], expect: Script | None, turned: Turned | None
) -> Iterator[Finding | None]:
    """From the surest and cheapest to the least."""
    inks = _inks(readings)
    yield from map(qr_in_pixels, inks)
    if not turned:
        yield from map(seven_segments, readings)
    partly_read: list[Finding] = []
    likeliest, *other_ways = turning.ways_to_try(turned)
    for ways in (likeliest, *other_ways):
        unasked = ways is not likeliest
        in_tables = _pixel_findings(inks, ways, expect, unasked)
        whole = [found for found in in_tables if not found.fact.pixels]
        partly_read += [found for found in in_tables if found.fact.pixels]
        if unasked:  # The tables are far quicker than the fonts.
            yield _only(whole)
        yield _only(_banners(readings[:1] if unasked else readings, ways, expect, unasked))
        yield _only(whole)
    if not turned:
        yield banner(readings[0], expect, patience=1, near=True)
        yield from (_among_other_things(each, expect) for each in trimmings(readings[0]))
    yield max(partly_read, key=_known_share, default=None)


def _inks(readings: list[str]) -> list[Pixels]:
    guesses = (cropped(ink) for reading in readings for ink in bitmaps(reading) if ink.any())
    return list({(len(ink), ink.tobytes()): ink for ink in guesses}.values())


def _among_other_things(trimmed: str, expect: Script | None) -> Finding | None:
    in_tables = _pixel_findings(_inks([trimmed]), [UPRIGHT], expect, unasked=True)
    whole = next((each for each in in_tables if not each.fact.pixels), None)
    found = banner(trimmed, expect, patience=_A_SECOND_LOOK, near=True) or whole
    if found is None or len(found.text) < _SHORTEST_NAME:
        return None
    caveats = (*found.fact.caveats, "I took the rest of the art for decoration.")
    return replace(found, fact=replace(found.fact, proved=False, caveats=caveats))


def _banners(
    readings: list[str], ways: list[str], expect: Script | None, unasked: bool
) -> Iterator[Finding]:
    for way in ways:
        arts = [art for reading in readings for art in turned_back(reading, way)]
        # Only the likeliest readings are worth a long look.
        patiences = [A_GLANCE] if unasked else [1, _A_SECOND_LOOK, _A_SECOND_LOOK]
        patiences += [A_GLANCE] * len(arts)
        tries = (
            banner(art, expect, patience=each) for art, each in zip(arts, patiences, strict=False)
        )
        found = next(filter(None, tries), None)
        if found and not (unasked and len(found.text) < _FEWEST_CHARACTERS_TURNED_UNASKED):
            yield _noting(way, found)


def _pixel_findings(
    inks: list[Pixels], ways: list[str], expect: Script | None, unasked: bool
) -> list[Finding]:
    """The best for each way."""
    findings = []
    for way in ways:
        read = (_pixel_letters(turning.UNDO[way](ink), expect, unasked) for ink in inks)
        if best := max(filter(None, read), key=_known_share, default=None):
            findings.append(_noting(way, best))
    return findings


def _pixel_letters(ink: Pixels, expect: Script | None, unasked: bool) -> Finding | None:
    found = read_pixels(ink, expect)
    if found is None or found.known_share < _LEAST_KNOWN_SHARE:
        return None
    whole = UNKNOWN not in found.text
    letters = sum(map(str.isalnum, found.text))
    if letters < _FEWEST_CHARACTERS_TURNED_UNASKED and (unasked or not whole):
        return None
    shapely = {each for each in found.text if each.isalnum() and each not in "I1l"}
    if not whole and len(shapely) < 2:  # The gaps in a bar chart can pass for an M or a U.
        return None
    if letters == 1 and not (found.exact or expect):  # A box is an O, if nobody asks.
        return None
    if not found.exact and len(found.text.split()) == found.length > 2:
        return None  # A word on its side falls into lines of one mark each.
    if not (whole and found.exact) and _is_chance_likeness(found.text, expect):
        return None
    ink = reduced(ink)
    fact = ExactText(
        found.text,
        f"Each character {'is' if found.exact else 'has the shape of'} a known pixel glyph.",
        proved=found.exact and not found.open_places,
        open_places=found.open_places,
        pixels=() if whole else tuple("".join("#" if on else "." for on in row) for row in ink),
    )
    return Finding(fact, lambda: in_pixels(ink, "As pixels"))


def _is_chance_likeness(text: str, expect: Script | None) -> bool:
    """The ragged edge of a handwritten stroke has the rough shape of a thin character or two."""
    if expect == "digits" and not any(map(str.isdigit, text)):
        return True
    return len(text) == 2 and not _THIN_MARKS.isdisjoint(text)


def _known_share(found: Finding) -> float:
    return 1 - found.text.count(UNKNOWN) / len(found.text)


def _noting(way: str, found: Finding) -> Finding:
    if way == UPRIGHT:
        return found
    return replace(
        found, fact=replace(found.fact, how=f"It was {way}. {found.fact.how}", turned=True)
    )


def _only(findings: Iterable[Finding]) -> Finding | None:
    """Ways that are equally likely and read differently leave it in doubt."""
    by_text = {found.text: found for found in reversed(list(findings))}
    if not by_text:
        return None
    *others, first = by_text
    if not others:
        return by_text[first]
    fact = replace(by_text[first].fact, proved=False, doubtful=True, other_texts=tuple(others))
    return replace(by_text[first], fact=fact)
