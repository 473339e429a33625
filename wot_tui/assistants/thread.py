"""Following a conversation from puzzle to puzzle, so that "Now go north" has a walk to go on."""

from collections.abc import Sequence

from wot_tui.kinds.claims import Claimant, strongest
from wot_tui.text.message import Message, parse_message
from wot_tui.turn import Turn


class Thread:
    def __init__(self) -> None:
        self._known: tuple[str | None, Claimant | None] = None, None
        """The id of the last turn that was followed, and the puzzle that stood after it."""

    def claimants(self, turn: Turn, history: Sequence[Turn]) -> list[Claimant]:
        return strongest(turn.parsed, self.puzzle_after(history))

    def carries_on(self, turn: Turn, history: Sequence[Turn]) -> bool:
        """Whether the message is understood only by way of the puzzle before it."""
        return _builds_on(turn.parsed, self.puzzle_after(history))

    def puzzle_after(self, history: Sequence[Turn]) -> Claimant | None:
        """Claims are made afresh and not stored, so a saved conversation needs only its words."""
        known_id, puzzle = self._known
        ids = [turn.id for turn in history]
        if known_id in ids:
            history = history[ids.index(known_id) + 1 :]
        else:
            puzzle, history = None, _since_fresh_start(history)
        for turn in history:
            message = _as_changed(turn)
            claimants = strongest(message, puzzle)
            if len(claimants) == 1:
                puzzle = claimants[0]
            elif claimants or message.blocks or message.images:
                puzzle = None
            self._known = turn.id, puzzle
        return puzzle


def _since_fresh_start(history: Sequence[Turn]) -> Sequence[Turn]:
    """The turns that can bear on the last puzzle, so that a long history is not all read again."""
    for start in reversed(range(len(history))):
        message = _as_changed(history[start])
        if not (message.blocks or message.images):
            continue
        claimants = strongest(message, None)
        # What would not build on a puzzle like its own has not built on the one before it.
        if len(claimants) == 1 and not _builds_on(message, claimants[0]):
            return history[start:]
    return history


def _builds_on(message: Message, earlier: Claimant | None) -> bool:
    puzzles = [each.claim.puzzle for each in strongest(message, earlier)]
    return puzzles != [each.claim.puzzle for each in strongest(message, None)]


def _as_changed(turn: Turn) -> Message:
    """The message, and each change that led to another draft."""
    changes = [each.change for each in turn.rounds[:-1] if each.change]
    if not changes:
        return turn.parsed
    return parse_message("\n".join([turn.parsed.body, *changes]), turn.images)
