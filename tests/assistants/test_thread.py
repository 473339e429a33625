import random

from tests.support import banner
from wot_tui.assistants.thread import Thread
from wot_tui.kinds import claims
from wot_tui.turn import Turn

MESSAGES = [
    banner("harbour"),
    "Go 3 km north. Where am I?",
    "Now go 2 km east. Where am I?",
    "R 4\nU 2\nL 1\nD 7",
    "Is there a way from S to E?\n#####\n#S..#\n##.##\n#..E#\n#####",
    "How many moves does it take?",
    "FD 100 RT 90\nFD 100 RT 90\nFD 100 RT 90",
    "Then\nFD 100 RT 90\nFD 50 RT 90\nFD 20 RT 90",
    "What shape is it?",
    "What is this?\n /\\_/\\\n( o.o )\n > ^ <",
    "Thanks",
]


def test_a_resumed_conversation_has_the_puzzle_that_it_had_when_it_was_left():
    chance = random.Random(7)
    for _ in range(60):
        history = [Turn(message) for message in chance.choices(MESSAGES, k=6)]
        following = Thread()
        for count in range(1, len(history) + 1):
            stood = following.puzzle_after(history[:count])
        resumed = Thread().puzzle_after(history)
        assert (resumed and resumed.claim) == (stood and stood.claim), [t.message for t in history]


def test_resuming_reads_no_further_back_than_the_last_new_puzzle():
    history = [Turn(banner(f"turn {number}")) for number in range(100)]
    claims.strongest.cache_clear()
    assert Thread().puzzle_after(history).name == "text"
    assert claims.strongest.cache_info().misses <= 2
