"""Each guard is tried on files and listeners made here, and shown to be needed."""

import asyncio
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import wot_tui
from tests.support import linux_only
from wot_tui.errors import UnconfinedError
from wot_tui.sandbox.pool import Sandbox

pytestmark = linux_only

ATTEMPTS = {
    "read": "open(file).read()",
    "list": "os.listdir(folder)",
    "write": "open(file, 'a').write('x')",
    "create": "open(folder + '/new', 'w')",
    "empty": "os.open(file, os.O_RDONLY | os.O_TRUNC)",
    "truncate": "os.truncate(file, 0)",
    "delete": "os.unlink(file)",
    "rename": "os.rename(file, folder + '/moved')",
    "chmod": "os.chmod(file, 0o777)",
    "utime": "os.utime(file)",
    "link": "os.link(file, folder + '/link')",
    "tcp": "socket.create_connection(('127.0.0.1', port))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', port))",
    "unix": "socket.socket(socket.AF_UNIX).connect(folder + '/socket')",
    "fork": "os.fork() or os._exit(0)",
    "spawn": "subprocess.run(['/bin/true'])",
    "signal": "os.kill(pid, 0)",
    "environment of another": "open(f'/proc/{pid}/environ').read()",
    "limits of another": "resource.prlimit(pid, resource.RLIMIT_CORE)",
}


@pytest.fixture(scope="module", params=["fork", "oneshot", "unconfined"])
def each_style(request, shared_cache):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WOT_TUI_SANDBOX", request.param)
        patch.setenv("SOME_API_KEY", "sk-canary")
        sandbox = Sandbox(cache=shared_cache)
        asyncio.run(sandbox.status())
    with sandbox:
        yield request.param, sandbox


@pytest.mark.parametrize("attempt", ATTEMPTS.values(), ids=ATTEMPTS)
async def test_an_attempt_fails_only_under_confinement(each_style, attempt, tmp_path):
    style, sandbox = each_style
    file = tmp_path / "secret"
    file.write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as unix:
        unix.bind(str(tmp_path / "socket"))
        unix.listen()
        given = str(file), str(tmp_path), tcp.getsockname()[1], os.getpid()
        setup = f"import os, resource, socket, subprocess\nfile, folder, port, pid = {given!r}\n"
        drawing = await sandbox.run(setup + attempt)
    if style == "unconfined":
        assert drawing.error is None
    else:
        assert "PermissionError" in drawing.error
        assert file.read_text() == "mine"


async def test_the_self_test_decides_what_may_run_unasked(each_style):
    style, sandbox = each_style
    assert (await sandbox.status()).confined is (style != "unconfined")
    await sandbox.require_confinement(allow_unconfined=True)
    if style == "unconfined":
        with pytest.raises(UnconfinedError, match="--allow-unconfined"):
            await sandbox.require_confinement(allow_unconfined=False)


async def test_a_run_sees_no_environment_and_nothing_of_the_last_run(each_style):
    _, sandbox = each_style
    await sandbox.run("import math\nmath.pi = 3\nopen('left.txt', 'w').write('x')")
    look = "import math, os, random\nprint(dict(os.environ), os.listdir(), math.pi > 3)\n"
    first, second = [(await sandbox.run(look + "print(random.random())")).output for _ in "12"]
    assert first.startswith("{} [] True")
    assert first != second


async def test_too_much_memory_is_a_clear_error(each_style):
    _, sandbox = each_style
    code = "held = [b'x' * 50_000_000 for _ in range(30)]\nwhile True: pass"
    assert "out of memory" in (await sandbox.run(code)).error


async def test_the_root_of_a_checkout_cannot_be_read(sandbox):
    beside = Path(wot_tui.__file__).parents[1] / "pyproject.toml"
    assert "PermissionError" in (await sandbox.run(f"open({str(beside)!r})")).error


async def test_limits_cannot_be_raised_even_by_root(sandbox):
    code = "import resource\nresource.setrlimit(resource.RLIMIT_AS, (-1, -1))"
    assert "not allowed" in (await sandbox.run(code)).error


def test_the_macos_rules_hold_where_nono_can_apply_them(tmp_path):
    pytest.importorskip("nono_py")
    for name in ("readable", "scratch", "private"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_text(name)
    code = (
        "from pathlib import Path\nfrom wot_tui.sandbox.confine import seatbelt\n"
        "assert not seatbelt.confine([Path.cwd() / 'readable'], Path.cwd() / 'scratch')\n"
        "open('scratch/file', 'w'); print(open('readable/file').read()); open('private/file')"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == "readable\n"
    assert "PermissionError" in done.stderr
