"""Finding a map among words, in whichever way it is written."""

from wot_tui.kinds.grid.helpers.notation.lines import maps_on_lines
from wot_tui.kinds.grid.helpers.notation.lists import maps_in_lists
from wot_tui.kinds.grid.helpers.notation.words import maps_of_words
from wot_tui.kinds.grid.helpers.notation.written import WrittenMap
from wot_tui.text.tidy import tidy_lines

_EMOJI_STYLES = ("\ufe0e", "\ufe0f")


def find_map(text: str) -> tuple[WrittenMap, str] | None:
    """The map that takes up most of the text, and the words around it."""
    return find_tidy_map("\n".join(tidy_lines(text)))


def find_tidy_map(text: str) -> tuple[WrittenMap, str] | None:
    """As `find_map`, for a text that has been tidied already."""
    text = plain_symbols(text)
    lists = [*maps_of_words(text), *maps_in_lists(text)]
    longest = max(lists, key=lambda each: len(each.span), default=None)
    # The brackets and quotes of a list would pass for cells.
    lines = [each for each in maps_on_lines(text) if not (longest and _covers(longest, each))]
    found = max([*lists, *lines], key=lambda each: len(each.span), default=None)
    if found is None:
        return None
    after = text[found.span.stop :].removeprefix(". ")  # It ends a sentence, and is no symbol.
    return found, f"{text[: found.span.start]}\n\n{after}".strip()


def plain_symbols(text: str) -> str:
    """Without the unseen marks that make some emoji two characters long."""
    for style in _EMOJI_STYLES:
        text = text.replace(style, "")
    return text


def _covers(listed: WrittenMap, lined: WrittenMap) -> bool:
    shared = min(listed.span.stop, lined.span.stop) - max(listed.span.start, lined.span.start)
    return shared > len(lined.span) / 2
