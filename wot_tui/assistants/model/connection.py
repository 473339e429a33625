"""The SDK's client, set up so that it sends one provider's key and nothing of another's."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from wot_tui.assistants.model.faults import FaultError
from wot_tui.config.endpoint import Endpoint
from wot_tui.config.providers import is_on_this_machine

if TYPE_CHECKING:
    from openai import AsyncOpenAI

_CONNECT_SECONDS = 10
_HEADERS_FOR_ANYONE = frozenset(
    {"host", "accept", "accept-encoding", "connection", "content-type", "content-length"}
    | {"user-agent"}
)
_ANTHROPIC_VERSION = "2023-06-01"


def connect(endpoint: Endpoint) -> "AsyncOpenAI":
    """Slow, since it imports the SDK. It opens no connection yet."""
    import httpx2
    import openai

    is_openai = httpx2.URL(endpoint.base_url).host == "api.openai.com"

    async def set_credentials(request: httpx2.Request) -> None:
        # The SDK adds headers from OPENAI_* variables, whatever the address.
        if not is_openai:
            for name in set(request.headers) - _HEADERS_FOR_ANYONE:
                del request.headers[name]
        if endpoint.key:
            request.headers["Authorization"] = f"Bearer {endpoint.key}"
        if endpoint.key and endpoint.provider.dialect == "anthropic" and request.method == "GET":
            del request.headers["Authorization"]
            request.headers.update(
                {"x-api-key": endpoint.key, "anthropic-version": _ANTHROPIC_VERSION}
            )

    client = openai.AsyncOpenAI(
        base_url=endpoint.base_url,
        api_key="set for each request",
        max_retries=0,
        timeout=httpx2.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
        http_client=openai.DefaultAsyncHttpxClient(
            event_hooks={"request": [set_credentials]},
            follow_redirects=False,
            trust_env=not is_on_this_machine(endpoint.base_url),
        ),
    )
    _ = client.chat.completions  # Imported on first use, so use it now.
    return client


@contextlib.contextmanager
def sdk_faults(endpoint: Endpoint) -> Iterator[None]:
    """Turn whatever the SDK or the network raises into a `FaultError`."""
    import httpx2
    import openai

    try:
        yield
    except openai.APIStatusError as error:
        raise FaultError(error.body, error.status_code, error.response.headers) from None
    except (TimeoutError, openai.APIConnectionError, httpx2.HTTPError) as error:
        cause = error.__cause__ if isinstance(error, openai.APIConnectionError) else error
        if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout):
            raise FaultError(str(cause), unreachable=True) from None
        if isinstance(cause, TimeoutError | httpx2.TimeoutException):
            raise FaultError(
                f"the reply stalled for {endpoint.timeout:g} s", stalled=True
            ) from None
        raise FaultError("the connection was cut before the reply's end") from None
