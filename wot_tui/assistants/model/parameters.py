"""Which optional parameters a model is sent. One that it refuses is never sent again."""

import contextlib
import hashlib
from dataclasses import asdict
from typing import Any

from wot_tui import paths
from wot_tui.assistants.model.chat import Sampling
from wot_tui.config.endpoint import Endpoint

TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")


class Parameters:
    def __init__(self, endpoint: Endpoint) -> None:
        self._provider = endpoint.provider
        name = hashlib.sha256(f"{endpoint.base_url} {endpoint.model}".encode()).hexdigest()[:16]
        self._record = paths.cache_dir() / "refused-parameters-1" / name
        self.accepted: list[dict[str, Any]] = []
        """Each different set of parameters that a call has succeeded with."""
        self.refused: set[str] = set()
        with contextlib.suppress(OSError, ValueError):
            self.refused = set(self._record.read_text(encoding="ascii").split())

    def to_send(self, sampling: Sampling) -> dict[str, Any]:
        wished: dict[str, Any] = {"stream_options": {"include_usage": True}} | asdict(sampling)
        limit = wished.pop("max_tokens")
        names = sorted(TOKEN_LIMITS, key=lambda name: name != self._provider.token_limit)
        wished[next((name for name in names if name not in self.refused), names[0])] = limit
        if self._provider.dialect == "openai" and sampling.temperature is not None:
            wished["reasoning_effort"] = "none"  # Sampling can be set only with reasoning off.
        barred = {*self.refused, *self._provider.never_send}
        return {
            name: each for name, each in wished.items() if each is not None and name not in barred
        }

    def accept(self, parameters: dict[str, Any]) -> None:
        if parameters not in self.accepted:
            self.accepted.append(parameters)

    def refuse(self, *names: str) -> None:
        self.refused.update(names)
        with contextlib.suppress(OSError):
            self._record.parent.mkdir(parents=True, exist_ok=True)
            self._record.write_text("\n".join(sorted(self.refused)), encoding="ascii")
