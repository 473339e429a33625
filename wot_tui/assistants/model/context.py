"""Keeping a conversation inside a model's context."""

import math
import re
import struct
from collections.abc import Sequence
from dataclasses import replace

from wot_tui.assistants.model.chat import ChatMessage

_PATCH_PIXELS = 32
_TOKENS_A_PATCH = 1.2
_TOKENS_A_MESSAGE = 5
# A word, a short run of one character, or any other character is about a token.
_TOKEN = re.compile(r" ?[A-Za-z]{1,7}|(.)\1{0,3}", re.DOTALL)
_RUN = re.compile(r"[^\W\d]+|(.)\1*")
_MOST_RUNS_A_TOKEN = 4


def estimated_tokens(messages: Sequence[ChatMessage]) -> int:
    return sum(
        _TOKENS_A_MESSAGE + text_tokens(message.text) + sum(map(_picture_tokens, message.pictures))
        for message in messages
    )


def text_tokens(text: str) -> int:
    return _TOKEN.subn("", text)[1]


def fewest_tokens(messages: Sequence[ChatMessage]) -> int:
    """No tokenizer needs fewer: words stay apart, and only a few changing marks merge into one."""
    words = [word for message in messages for word in message.text.split()]
    long_words = [word for word in words if len(word) >= 2 * _MOST_RUNS_A_TOKEN]
    tokens = (max(_RUN.subn("", word)[1] // _MOST_RUNS_A_TOKEN, 1) for word in long_words)
    return len(words) - len(long_words) + sum(tokens)


def fitted(messages: Sequence[ChatMessage], most_tokens: int) -> list[ChatMessage]:
    """Old pictures leave first, then old turns, oldest first. The current turn always stays."""
    kept = list(messages)
    excess = estimated_tokens(kept) - most_tokens
    for at, message in enumerate(kept):
        if excess > 0 and message.age and message.pictures:
            excess -= sum(map(_picture_tokens, message.pictures))
            kept[at] = replace(message, pictures=())
    while excess > 0 and (oldest := max(message.age for message in kept)):
        excess -= estimated_tokens([message for message in kept if message.age == oldest])
        kept = [message for message in kept if message.age != oldest]
    return kept


def _picture_tokens(png: bytes) -> int:
    width, height = struct.unpack(">II", png[16:24])
    patches: int = math.ceil(width / _PATCH_PIXELS) * math.ceil(height / _PATCH_PIXELS)
    return round(patches * _TOKENS_A_PATCH)
