"""What a server's complaint means, and what the user can do about it."""

import json
import re
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any

from wot_tui.config.endpoint import Endpoint
from wot_tui.errors import KeyRejectedError, ReplyError, ServiceError, SetupError, WotError

_LONGEST_QUOTE = 400
_BILLING = r"insufficient_quota|credit_balance|spend_limit|usage_limit_exceeded|credit balance"
_KEY = r"api[ _-]?key|authentication|unauthori[sz]ed"
_NO_VISION = (
    r"multimodal|mmproj|vision add-on|(not|n't) support\w* (image|vision)|support image input"
    r"|image (input )?(is )?(not|only) supported|image_url is only supported"
)
_OVERFLOW = (
    r"context_length_exceeded|exceed_context_size|context (length|size|window|overflow)"
    r"|prompt is too long|maximum number of tokens|maximum model length"
)
_WINDOW = r"(?:n_ctx\W+|context (?:length|size) (?:is|of) (?:only )?|> )(\d{3,})"
_NO_MODEL = r"model_not_found|model.{0,80}(not found|does not exist)|deploymentnotfound"


@dataclass
class FaultError(Exception):
    """A failed call, before it is decided what to do about it."""

    body: Any
    status: int | None = None
    """None if the connection failed, or the complaint came inside a 200."""
    headers: Mapping[str, str] = field(default_factory=dict)
    unreachable: bool = False
    stalled: bool = False

    @property
    def said(self) -> str:
        """The server's own words, dug out of whichever shape it uses."""
        body = self.body
        while isinstance(body, dict | list) and body:
            keys = [key for key in ("error", "message", "detail") if key in body]
            if isinstance(body, dict) and not keys:
                break
            body = body[0] if isinstance(body, list) else body[keys[0]]
        return " ".join(re.sub(r"<[^>]*>", " ", str(body or "no reason given")).split())

    def mentions(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, json.dumps(self.body, default=str), re.IGNORECASE)

    @property
    def overflowed(self) -> bool:
        return self.status != 429 and bool(self.mentions(_OVERFLOW))

    @property
    def context_tokens(self) -> int | None:
        return int(match[1]) if (match := self.mentions(_WINDOW)) else None

    def refused_parameter(self, sent: Collection[str]) -> str | None:
        if self.status not in (400, 422):
            return None
        named = {name: match.start() for name in sent if (match := self.mentions(rf"\b{name}\b"))}
        return min(named, key=named.__getitem__, default=None)

    @property
    def retry_after(self) -> float | None:
        for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
            text = self.headers.get(name, "")
            if re.fullmatch(r"\d+(\.\d+)?", text):
                return float(text) * unit
        try:
            return max(parsedate_to_datetime(text).timestamp() - time.time(), 0)
        except ValueError:
            return None


def explained(fault: FaultError, endpoint: Endpoint) -> WotError:
    """Only a plain `ServiceError` is worth another try."""
    provider, status = endpoint.provider, fault.status
    said = fault.said.replace(endpoint.key, "[key]") if endpoint.key else fault.said
    said = said[:_LONGEST_QUOTE].rstrip(".")
    who = provider.label
    if fault.unreachable:
        remedy = provider.hint or "Check that the server is running and that the address is right."
        return ServiceError(f"Cannot connect to {endpoint.base_url}. {remedy}")
    if status == 402 or fault.mentions(_BILLING):
        return SetupError(f"{who} refused for billing: {said}. Add credit or raise the limit.")
    if fault.mentions(_NO_VISION):
        return SetupError(
            f"{endpoint.model} cannot see images: {said}. Choose a vision model with /model or "
            "--model, or a method that draws nothing."
        )
    if status in (401, 403) or (status == 400 and fault.mentions(_KEY)):
        source = provider.api_key_env if endpoint.key else None
        remedy = f"Check {source}, or store a key with /model" if source else "Pass --api-key-env"
        refused = "rejected the key" if endpoint.key else "wants a key"
        return KeyRejectedError(f"{who} {refused}: {said}. {remedy}.")
    if fault.overflowed:
        return ReplyError(
            f"The message does not fit the context of {endpoint.model}: {said}. "
            f"Send less, or raise the context. {provider.hint}".strip()
        )
    if fault.mentions(r"content_filter|content_policy"):
        return ReplyError(f"{who}'s content filter blocked this: {said}. Reword it.")
    if status in (404, 405) or fault.mentions(_NO_MODEL) or 300 <= (status or 0) < 400:
        return SetupError(
            f"{who} has no model {endpoint.model!r} at {endpoint.base_url}: {said}. Check the "
            "name and the address, which usually ends in /v1. `wot-tui --doctor` lists the models."
        )
    if status == 429:
        return ServiceError(f"{who} is rate limiting requests: {said}. Try again in a while.")
    if status is None or status >= 500 or status in (408, 409):
        code = f" (HTTP {status})" if status else ""
        return ServiceError(f"{who} failed{code}: {said}. Try again.")
    return ReplyError(f"{who} refused the request (HTTP {status}): {said}. Try another model.")
