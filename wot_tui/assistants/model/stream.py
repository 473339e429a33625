"""Reading a streamed reply. The SDK's reader lets several kinds of failure pass in silence."""

import json
import re
from typing import Any

from wot_tui.assistants.model.chat import Completion
from wot_tui.assistants.model.faults import FaultError
from wot_tui.assistants.protocol import Reasoned, Report, Said
from wot_tui.errors import ReplyError

_MOST_BYTES = 64 * 1024 * 1024
_MOST_CHARACTERS = 1_000_000
_THINKING_TAGS = {"<think>": "</think>", "<thought>": "</thought>"}
_PROPER_ENDINGS = ("stop", "length", "eos", "end_turn", "eos_token", "stop_sequence")


class Stream:
    def __init__(self, report: Report) -> None:
        self.usage: dict[str, Any] | None = None
        self.characters = 0
        """Of text and reasoning together."""
        self.done = False
        self._splitter = _ThinkingSplitter(report)
        self._report = report
        self._pending = b""
        self._not_events: list[bytes] = []
        self._size = 0
        self._refusal = ""
        self._ending: str | None = None

    def feed(self, data: bytes) -> None:
        self._size += len(data)
        if self._size > _MOST_BYTES or self.characters > _MOST_CHARACTERS:
            raise ReplyError("The model's reply does not end. Try again, or choose another model.")
        *lines, self._pending = re.split(rb"\r\n|\n", self._pending + data)
        for line in lines:
            self._take_line(line)

    def finish(self) -> Completion:
        self._take_line(self._pending)
        if self._not_events and self._ending is None:  # The server ignored the wish to stream.
            self._take_chunk(_parsed(b"\n".join(self._not_events)))
        text = self._splitter.finish()
        if self._refusal:
            raise ReplyError(f"The model refused: {self._refusal.strip()}")
        if self._ending == "content_filter":
            raise ReplyError("The provider's content filter stopped the reply. Reword the message.")
        if self._ending is None:
            raise FaultError("the reply was cut off before its end")
        if self._ending in ("tool_calls", "function_call"):
            raise ReplyError("The model called a tool, but none was offered. Try another model.")
        if self._ending.lower() not in _PROPER_ENDINGS:
            raise FaultError(f"the reply ended with {self._ending!r}")
        return Completion(text, hit_length_limit=self._ending.lower() == "length")

    def _take_line(self, line: bytes) -> None:
        field, _, value = line.partition(b":")
        if field == b"error":
            raise FaultError(value.decode(errors="replace"))
        if field == b"data" and value.strip() == b"[DONE]":
            self.done = True
        elif field == b"data" and value.strip():
            self._take_chunk(_parsed(value))
        elif field not in (b"", b"data", b"event", b"id", b"retry"):
            self._not_events.append(line)

    def _take_chunk(self, chunk: Any) -> None:
        if not isinstance(chunk, dict) or chunk.get("error") or chunk.get("object") == "error":
            raise FaultError(chunk)
        if isinstance(chunk.get("usage"), dict):
            self.usage = chunk["usage"]
        try:
            for choice in (chunk.get("choices") or [])[:1]:
                if choice.get("error"):
                    raise FaultError(choice["error"])
                self._take_delta(choice.get("delta") or choice.get("message") or {})
                self._ending = str(choice.get("finish_reason") or "") or self._ending
        except (AttributeError, TypeError, KeyError):
            raise FaultError("the reply was malformed") from None

    def _take_delta(self, delta: dict[str, Any]) -> None:
        self._refusal += delta.get("refusal") or ""
        reasoning = "" + (delta.get("reasoning") or delta.get("reasoning_content") or "")
        content = delta.get("content") or ""
        if isinstance(content, list):
            content = "".join(part.get("text", "") for part in content)
        self.characters += len(reasoning + content)
        if reasoning:
            self._report(Reasoned(reasoning))
        self._splitter.feed(content)


class _ThinkingSplitter:
    """Tells reasoning in tags at the start of a reply from the rest, however the pieces fall."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._held = ""
        self._closing: str | None = None
        self._text = ""

    def feed(self, piece: str) -> None:
        self._held += piece
        if not self._text and not self._closing:
            start = self._held.lstrip()
            if opening := next((tag for tag in _THINKING_TAGS if start.startswith(tag)), None):
                self._closing, self._held = _THINKING_TAGS[opening], start.removeprefix(opening)
            elif any(tag.startswith(start) for tag in _THINKING_TAGS):
                return
        if self._closing:
            thought, closed, rest = self._held.partition(self._closing)
            sure = len(thought) if closed else max(len(thought) - len(self._closing), 0)
            if sure:
                self._report(Reasoned(thought[:sure]))
            self._held = thought[sure:]
            if closed:
                self._closing = None
                self.feed(rest)
        elif self._held:
            self._report(Said(self._held))
            self._text, self._held = self._text + self._held, ""

    def finish(self) -> str:
        text = self._text if self._closing else self._text + self._held
        # Two halves of one character can arrive in separate pieces.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _parsed(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise FaultError("the reply was malformed") from None
