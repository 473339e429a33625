"""Running code outside a turn, for callers that bring their own."""

from wot_tui.sandbox.pool import Sandbox
from wot_tui.sandbox.results import Drawing
from wot_tui.text.art import find_art
from wot_tui.text.message import check_message


async def draw_unasked(
    sandbox: Sandbox, code: str, message: str, allow_unconfined: bool
) -> Drawing:
    if message.strip():
        check_message(message)
    await sandbox.require_confinement(allow_unconfined)
    return await sandbox.run(code, message=message, art=find_art(message))
