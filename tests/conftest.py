import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One font cache for all tests, since building it takes seconds."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, shared_cache, monkeypatch):
    """Every test gets an empty home, and none of the developer's keys or settings."""
    for name in list(os.environ):
        if name.startswith(("WOT_TUI_", "OPENAI_")) or name.endswith(("_API_KEY", "_API_TOKEN")):
            monkeypatch.delenv(name)
    folder = tmp_path_factory.mktemp("home")
    (folder / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("WOT_TUI_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def sandbox(shared_cache):
    from wot_tui.sandbox.pool import Sandbox

    with Sandbox(cache=shared_cache) as shared:
        yield shared


@pytest.fixture
def server():
    from tests.model_server import ModelServer

    with ModelServer() as running:
        yield running
