"""Asking a server what it has: its models, whether they see, and how much context they get."""

import asyncio
import contextlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wot_tui.assistants.model.connection import sdk_faults
from wot_tui.assistants.model.faults import FaultError, explained
from wot_tui.config.endpoint import Endpoint
from wot_tui.errors import ServiceError

if TYPE_CHECKING:
    from openai import AsyncOpenAI

_PATIENCE = 15
_OLLAMA_DEFAULT_CONTEXT = 4096


@dataclass(frozen=True)
class Listed:
    name: str
    sees: bool | None = None
    """None where the server does not say."""
    shutdown_date: str | None = None


async def list_models(sdk: "AsyncOpenAI", endpoint: Endpoint) -> list[Listed]:
    try:
        rows = _rows(await _get(sdk, endpoint, "models"), "data")
    except FaultError as fault:
        if fault.status == 404:
            raise ServiceError(f"{endpoint.base_url} has no list of models. Name one.") from None
        raise explained(fault, endpoint) from None
    native = {row.get("name") or row.get("key"): row for row in await _native_models(sdk, endpoint)}
    listed = [
        Listed(row["id"], _sees(row | native.get(row["id"], {})), row.get("shutdown_date"))
        for row in rows
        if isinstance(row.get("id"), str)
    ]
    return sorted(listed, key=lambda each: (each.sees is False, each.name))


async def context_tokens(sdk: "AsyncOpenAI", endpoint: Endpoint) -> int | None:
    found: Any = None
    with contextlib.suppress(FaultError, KeyError, IndexError, TypeError):
        match endpoint.provider.dialect:
            case "ollama":
                running = _rows(await _get(sdk, endpoint, "/api/ps"), "models")
                names = (endpoint.model, f"{endpoint.model}:latest")
                sizes = [row["context_length"] for row in running if row["name"] in names]
                found = sizes[0] if sizes else _OLLAMA_DEFAULT_CONTEXT
            case "llamacpp":
                found = (await _get(sdk, endpoint, "/props"))["default_generation_settings"][
                    "n_ctx"
                ]
            case "lmstudio":
                rows = [
                    r for r in await _native_models(sdk, endpoint) if r["key"] == endpoint.model
                ]
                found = rows[0]["loaded_instances"][0]["config"]["context_length"]
            case _:
                rows = _rows(await _get(sdk, endpoint, "models"), "data")
                found = [row for row in rows if row["id"] == endpoint.model][0]["max_model_len"]  # noqa: RUF015
    return found if isinstance(found, int) and found > 0 else None


async def _native_models(sdk: "AsyncOpenAI", endpoint: Endpoint) -> list[dict[str, Any]]:
    path = {"ollama": "/api/tags", "lmstudio": "/api/v1/models"}.get(endpoint.provider.dialect)
    try:
        return _rows(await _get(sdk, endpoint, path), "models") if path else []
    except FaultError:
        return []


def _sees(row: dict[str, Any]) -> bool | None:
    match row:
        case {"architecture": {"input_modalities": list(modalities)}}:
            return "image" in modalities
        case {"capabilities": list(capabilities)}:
            return "vision" in capabilities or "multimodal" in capabilities
        case {"capabilities": {"image_input": {"supported": flag}} | {"vision": flag}}:
            return bool(flag)
    return None


async def _get(sdk: "AsyncOpenAI", endpoint: Endpoint, path: str) -> Any:
    """A path with a leading slash is the server's own, beside `/v1`."""
    root = endpoint.base_url.rstrip("/").removesuffix("/v1") if path.startswith("/") else ""
    with sdk_faults(endpoint):
        async with asyncio.timeout(_PATIENCE):
            try:
                return await sdk.get(root + path, cast_to=object)
            except ValueError:
                raise FaultError("the reply was malformed") from None


def _rows(body: Any, name: str) -> list[dict[str, Any]]:
    rows = body.get(name) if isinstance(body, dict) else None
    return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
