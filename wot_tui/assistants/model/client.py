"""One model on one server: a call either ends properly or raises an error that says what to do."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Sequence
from typing import Any, Self

from wot_tui.assistants.model import context, montage, pricing
from wot_tui.assistants.model.causes import Cause, cause_of, explained
from wot_tui.assistants.model.chat import ChatMessage, Completion, Sampling
from wot_tui.assistants.model.connection import Connection
from wot_tui.assistants.model.faults import FaultError
from wot_tui.assistants.model.parameters import TOKEN_LIMITS, Parameters, unmet_wishes
from wot_tui.assistants.model.stream import Stream
from wot_tui.assistants.model.watch import Watch
from wot_tui.assistants.protocol import Called, Queued, Report, Retrying, Spent
from wot_tui.config.endpoint import Endpoint
from wot_tui.errors import ServiceError, SetupError
from wot_tui.sandbox.pictures import data_url
from wot_tui.text.safe import encodable
from wot_tui.turn import Usage

_WAITS = (0.5, 1, 2, 4)
_LONGEST_WAIT = 120
_ASSUMED_CONTEXT = 100_000
_SHARE_FOR_THE_PROMPT = 0.75
_CHARACTERS_A_TOKEN = 4
_LONGEST_FAULT = 2000
# Said of a token limit, this may hold for one long message and not for the next.
_TOO_HIGH = r"too (large|high|big|long|many)|exceed|remaining|at most|less than|greater than"


class Client:
    """Calls may overlap, on one event loop. What one learns of the server serves them all."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.model = endpoint.model or ""
        self.parameters = Parameters(endpoint)
        self.seats: contextlib.AbstractAsyncContextManager[object] = contextlib.nullcontext()
        """Held for each call. A semaphore here limits how many are in flight."""
        self._connection = Connection(endpoint)
        self.watch = Watch(self._connection)
        self._prepared = False
        self._overflowed_at: int | None = None
        self._takes_one_picture = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()

    async def prepare(self) -> Connection:
        """Never fails: a bad proxy or certificate file is reported by the first call."""
        if not self._prepared:
            await asyncio.to_thread(self._load)
            self._prepared = True
        return self._connection

    async def close(self) -> None:
        await self._connection.close()

    async def complete(
        self, messages: Sequence[ChatMessage], sampling: Sampling, report: Report
    ) -> Completion:
        await self.prepare()
        messages = await self.watch.before(messages, report)
        sent = await asyncio.to_thread(self._fitted, messages)
        return await self._persist(messages, sent, sampling, report)

    async def _persist(
        self,
        messages: Sequence[ChatMessage],
        sent: Sequence[ChatMessage],
        sampling: Sampling,
        report: Report,
    ) -> Completion:
        """Call until there is a reply. A token limit that is lifted is so for this one alone."""
        waits = iter(_WAITS)
        left_out: tuple[str, ...] = ()
        while True:
            parameters = self.parameters.to_send(sampling, left_out)
            try:
                completion = await self._checked_call(sent, parameters, report)
            except FaultError as fault:
                if self._limit_is_too_high(fault, parameters):
                    left_out = TOKEN_LIMITS
                elif not self._adapt(fault, sent, parameters, report):
                    await self._wait_or_give_up(fault, next(waits, None), report)
                sent = await asyncio.to_thread(self._fitted, messages)
                continue
            spent_on_reasoning = completion.hit_length_limit and not completion.text.strip()
            may_lift = parameters.keys() & set(TOKEN_LIMITS) and not sampling.firm_limit
            if not (spent_on_reasoning and may_lift):
                break
            left_out = TOKEN_LIMITS
            report(Retrying("Reasoning used up the token limit, so the limit is lifted", 0))
        self.parameters.accept(parameters)
        for wish in unmet_wishes(sampling, parameters):
            self.watch.warn(f"{self.model} does not take {wish}, so it was left out.", report)
        return completion

    def _load(self) -> None:
        with contextlib.suppress(SetupError):
            self._connection.load()
        pricing.price(self.endpoint, 1, 1)  # Loads the prices, off the event loop.

    def _fitted(self, messages: Sequence[ChatMessage]) -> list[ChatMessage]:
        if self._takes_one_picture:
            messages = montage.with_one_picture(messages)
        known = filter(None, (self.watch.context_tokens, self._overflowed_at))
        room = min(known, default=_ASSUMED_CONTEXT) * _SHARE_FOR_THE_PROMPT
        return context.fitted(messages, int(room))

    def _limit_is_too_high(self, fault: FaultError, parameters: dict[str, Any]) -> bool:
        named = fault.refused_parameter(parameters) in TOKEN_LIMITS and fault.mentions(_TOO_HIGH)
        return bool(named) and cause_of(fault, self.endpoint) is not Cause.OVERFLOW

    def _adapt(
        self,
        fault: FaultError,
        sent: Sequence[ChatMessage],
        parameters: dict[str, Any],
        report: Report,
    ) -> bool:
        """Whether the next request will differ in what the server complained of."""
        cause = cause_of(fault, self.endpoint)
        if cause is Cause.OVERFLOW and any(message.age for message in sent):
            size = context.estimated_tokens(sent)
            self._overflowed_at = min(
                filter(None, (size, fault.context_tokens, self._overflowed_at))
            )
            report(Retrying("The context is full, so older turns are left out", 0))
        elif cause is Cause.TOO_MANY_PICTURES and montage.count_pictures(sent) > 1:
            self._takes_one_picture = True
            report(Retrying("The server takes fewer pictures, so they are joined into one", 0))
        elif cause is not Cause.OVERFLOW and (refused := fault.refused_parameter(parameters)):
            self.parameters.refuse(refused, parameters[refused])
        else:
            return False
        return True

    async def _wait_or_give_up(self, fault: FaultError, wait: float | None, report: Report) -> None:
        error = explained(fault, self.watch.endpoint)
        pointless = fault.stalled or (fault.unreachable and self.endpoint.local)
        if type(error) is not ServiceError or wait is None or pointless:
            raise error from None
        wait = wait if fault.retry_after is None else fault.retry_after
        if wait > _LONGEST_WAIT:
            raise ServiceError(f"{error} It asks for a wait of {wait:.0f} s.") from None
        report(Retrying(str(error).rpartition(". ")[0], wait))
        async with self._seated(report):  # So that no other call goes to a busy server instead.
            await asyncio.sleep(wait)

    @contextlib.asynccontextmanager
    async def _seated(self, report: Report) -> AsyncIterator[None]:
        asked = time.monotonic()
        async with self.seats:
            report(Queued(time.monotonic() - asked))
            yield

    async def _checked_call(
        self, messages: Sequence[ChatMessage], parameters: dict[str, Any], report: Report
    ) -> Completion:
        stream = Stream(report)
        async with self._seated(report):
            completion = await self._call(messages, parameters, stream, report)
        await self.watch.after(messages, stream, report)
        return completion

    async def _call(
        self,
        messages: Sequence[ChatMessage],
        parameters: dict[str, Any],
        stream: Stream,
        report: Report,
    ) -> Completion:
        body = {"model": encodable(self.model), "messages": list(map(_on_the_wire, messages))}
        started, complaint = time.monotonic(), None
        try:
            try:
                async with self._connection.chat(body | parameters) as (response, deadline):
                    await stream.read(response, deadline, self.endpoint.timeout)
            except FaultError as fault:
                # A reply that has ended is not lost with its connection.
                if not (stream.is_whole and (fault.stalled or fault.cut)):
                    raise
            return stream.finish()
        except FaultError as fault:
            complaint = self._complaint(fault)
            raise
        finally:
            report(
                Called(
                    model=self.model,
                    messages=messages,
                    parameters=parameters,
                    reply=stream.text,
                    reasoning=stream.reasoning,
                    finish_reason=stream.ending,
                    hit_length_limit=stream.hit_length_limit,
                    served_model=stream.model,
                    usage=stream.usage,
                    fault=complaint,
                    seconds=time.monotonic() - started,
                )
            )
            if stream.usage or stream.characters:
                report(Spent(self._usage(stream, messages)))

    def _complaint(self, fault: FaultError) -> str:
        said = self.endpoint.without_key(fault.said)
        return (f"HTTP {fault.status}: {said}" if fault.status else said)[:_LONGEST_FAULT]

    def _usage(self, stream: Stream, messages: Sequence[ChatMessage]) -> Usage:
        """A stream that was cut, or a server that does not count, is paid for all the same."""
        reported = dict(stream.usage or {})
        if not pricing.count(reported, "prompt_tokens"):
            reported["prompt_tokens"] = context.estimated_tokens(messages)
        if not pricing.count(reported, "completion_tokens"):
            reported["completion_tokens"] = stream.characters // _CHARACTERS_A_TOKEN
        return pricing.usage_of(reported, self.endpoint)


def _on_the_wire(message: ChatMessage) -> dict[str, Any]:
    text = encodable(message.text)
    if not message.pictures:
        return {"role": message.role, "content": text}
    urls = map(data_url, message.pictures)
    images = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return {"role": message.role, "content": [*images, {"type": "text", "text": text}]}
