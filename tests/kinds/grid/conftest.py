import contextlib
import io

import pytest
from PIL import Image

from wot_tui.drawing import facts
from wot_tui.drawing.result import Drawing
from wot_tui.kinds.choosing import chosen
from wot_tui.kinds.grid.helpers.picture import GridPicture
from wot_tui.kinds.grid.solver import KIND
from wot_tui.replies import Answer, Draft
from wot_tui.text.message import parse_message


def converse(*texts):
    """The reply to the last text, with each draft run in this process. None if it is unclaimed."""
    puzzle, art = None, ""
    for text in texts:
        message = parse_message(text)
        if not (claim := KIND.claim(message, puzzle)):
            return None
        puzzle, art = claim.puzzle, message.art or art
    draft = KIND.draft(puzzle, None)
    if not isinstance(draft, Draft):
        return draft
    found = []
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(io.StringIO()):
        patch.setattr(Image.Image, "show", lambda _image: None)
        patch.setattr(facts, "listeners", [found.append])
        exec(draft.code, {"ART": art, "MESSAGE": text})
    reply = KIND.read(claim.question, Drawing(facts=tuple(found)))
    options = message.question.options
    return chosen(reply, options) if options and isinstance(reply, Answer) else reply


@pytest.fixture
def reply_to():
    return converse


@pytest.fixture
def without_pictures(monkeypatch):
    """They take most of the time, and the other tests draw them."""
    monkeypatch.setattr(GridPicture, "image", lambda *_: Image.new("1", (1, 1)))
