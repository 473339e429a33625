"""Helpers for drawing code. They are optional: Matplotlib, Turtle and Pillow always work."""

from wot_tui.whiteboard.art.helpers import art_sheet, art_view
from wot_tui.whiteboard.art.letters import framed_letters
from wot_tui.whiteboard.walks.ring import Ring
from wot_tui.whiteboard.walks.walk import Walk

__all__ = ["Ring", "Walk", "art_sheet", "art_view", "framed_letters"]
