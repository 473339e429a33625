"""The loop against a real, tiny vision model. It reads and codes badly: only the wire is tested."""

import os
import socket
import subprocess

import pytest

from tests.support import banner, wait_until, wot
from wot_tui.assistants.model.sight import check_sight
from wot_tui.assistants.protocol import Said, Spent
from wot_tui.config.settings import load_settings
from wot_tui.engine import events
from wot_tui.engine.setup import engine_for
from wot_tui.turn import Turn

pytestmark = pytest.mark.live
MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
QUESTION = "What word is written here?\n" + banner("HELLO", "banner")


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def listening():
        assert server.poll() is None, "the server ended"
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    # On a CPU, the weights' own bfloat16 can be many times slower.
    options = "--host", "127.0.0.1", "--port", str(port), "--dtype", "float32"
    command = [os.environ["LIVE_SERVER"], "serve", MODEL, *options]
    with subprocess.Popen(command) as server:
        try:
            wait_until(listening, 600)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


async def test_a_reply_streams_and_the_picture_arrives(url, sandbox):
    settings = load_settings({"base_url": url, "model": MODEL, "drafter": "builtin"})
    engine, heard = engine_for(settings, sandbox), []
    turn = await engine.run(Turn(QUESTION), events.approve_all, heard.append)
    await engine.close()
    print(turn.status, repr(turn.answer), turn.error)
    assert turn.failure not in ("service", "setup"), turn.error
    assert any(isinstance(each, Said) for each in heard)
    # The text alone is about 300 tokens.
    assert next(each for each in heard if isinstance(each, Spent)).usage.input_tokens > 500


async def test_the_test_of_sight_passes(url, sandbox):
    engine = engine_for(load_settings({"base_url": url, "model": MODEL}), sandbox)
    await check_sight(engine.assistant.client)
    assert engine.assistant.client.parameters.accepted
    await engine.close()


@pytest.mark.parametrize("method", ["wot", "paper"])
def test_whatever_it_drafts_the_turn_ends_cleanly(url, method):
    flags = "--base-url", url, "--model", MODEL, "--method", method
    done = wot("--ask", QUESTION, "--yes", "--json", *flags, timeout=1800)
    print(done.stderr, done.json["answer"])
    assert done.json["failure"] not in ("service", "setup"), done.json["error"]
    assert done.json["answer"] or done.json["error"] or done.json["status"] == "unsure"
