import os
import subprocess
import sys

import pytest

import wot_tui
from tests.model_server import DRAWS_A_LINE
from tests.support import WALK, linux_only


def test_draw_gives_pillow_images():
    drawn = wot_tui.draw(DRAWS_A_LINE + "print(MESSAGE)", message="hi")
    assert (drawn.pictures[0].mode, drawn.output, drawn.error) == ("RGB", "hi\n", None)


def test_solve_asks_before_it_runs_anything():
    seen = []
    solution = wot_tui.solve(WALK, approve=seen.append)
    assert (solution.status, solution.rounds[0].pictures) == ("rejected", [])
    assert seen[0].code == solution.rounds[0].code


async def test_all_three_work_inside_a_running_loop():
    async def approve(_draft):
        return True

    assert (await wot_tui.asolve(WALK, approve=approve)).answer == "kite"
    assert wot_tui.solve(WALK, model="builtin", approve=bool).answer == "kite"
    assert wot_tui.draw("1 / 0").error.endswith("division by zero")
    with pytest.raises(wot_tui.WotError, match="empty"):
        wot_tui.solve("", approve=bool)


def run(code, **environment):
    command = [sys.executable, "-c", f"import sys, wot_tui\n{code}"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_the_callers_process_never_loads_matplotlib():
    code = f"wot_tui.solve({WALK!r}, approve=bool)\nprint('matplotlib' in sys.modules)"
    assert (run(code).stdout, run("").stderr) == ("False\n", "")


@linux_only
def test_a_forked_process_gets_a_sandbox_of_its_own():
    code = (
        "import multiprocessing\nwot_tui.draw('')\n"
        "with multiprocessing.get_context('fork').Pool(1) as pool:\n"
        "    print(pool.apply_async(wot_tui.draw, ['print(7)']).get(60).output)"
    )
    assert run(code).stdout.strip() == "7"


@pytest.mark.parametrize("call", ["draw('print(1)')", f"solve({WALK!r}, approve=bool)"])
def test_unconfined_code_needs_the_setting(call):
    unconfined = {"WOT_TUI_SANDBOX": "unconfined"}
    assert "UnconfinedError" in run(f"wot_tui.{call}", **unconfined).stderr
    assert run(f"wot_tui.{call}", **unconfined, WOT_TUI_ALLOW_UNCONFINED="1").returncode == 0
