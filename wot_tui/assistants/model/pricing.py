"""What a call cost, by the provider's own account or from a bundled table of prices."""

from typing import Any

from wot_tui.config.endpoint import Endpoint
from wot_tui.turn import Usage


def usage_of(reported: dict[str, Any], endpoint: Endpoint) -> Usage:
    sent = _count(reported, "prompt_tokens")
    # Some providers count reasoning only in the total.
    received = max(_count(reported, "completion_tokens"), _count(reported, "total_tokens") - sent)
    cached = min(_count(reported.get("prompt_tokens_details"), "cached_tokens"), sent)
    cost = reported.get("cost")
    if not isinstance(cost, int | float) or not 0 <= cost < float("inf"):
        cost = price(endpoint, sent, received, cached)
    return Usage(1, sent, received, cost)


def price(endpoint: Endpoint, sent: int, received: int, cached: int = 0) -> float | None:
    """In US dollars. A local model may share its name with a hosted one, so it has no price."""
    if endpoint.provider.local or not endpoint.provider.prices:
        return None
    import genai_prices

    usage = genai_prices.Usage(input_tokens=sent, output_tokens=received, cache_read_tokens=cached)
    try:
        cost = genai_prices.calc_price(
            usage, endpoint.model or "", provider_id=endpoint.provider.prices
        )
    except LookupError:
        return None
    return float(cost.total_price)


def _count(table: object, name: str) -> int:
    value = table.get(name) if isinstance(table, dict) else None
    return value if isinstance(value, int) and value > 0 else 0
