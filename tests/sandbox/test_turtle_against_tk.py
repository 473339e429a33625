"""The same script on real Tk and on our stand-in must leave the same items on the canvas."""

import json
import shutil
import subprocess
import sys

import pytest

SCRIPTS = {
    "lines and fills": """
t.pensize(4); t.color("navy", "gold"); t.begin_fill()
for _ in range(5): t.forward(150); t.right(144)
t.end_fill(); t.color("red"); t.circle(40, 200); t.backward(30)
""",
    "dots, text, stamps and undo": """
t.penup(); t.goto(-80, 40); t.dot(20, "light blue"); t.write("lamp", align="center")
t.shape("square"); t.left(30); t.stamp(); t.pendown(); t.forward(70); t.left(90); t.forward(9)
t.undo()
""",
    "two turtles and no tracer": """
turtle.tracer(0); other = turtle.Turtle(); other.color((0.2, 0.4, 0.6)); other.goto(50, 80)
t.goto(-30, 10); t.hideturtle(); turtle.update()
""",
}
OPENING = "import json, turtle\nturtle.delay(0)\nt = turtle.Turtle()\n"
ON_TK = """
c = turtle.getcanvas()
def options(n):
    return {name: value[-1] for name, value in c.itemconfigure(n).items()}
items = [(c.type(n), c.coords(n), options(n)) for n in c.find_all()]
"""
ON_OURS = """
from wot_tui.sandbox.worker.drawing.turtles import visible_items
items = [(i.kind, i.coords, i.options) for i in visible_items(turtle.getcanvas()._canvas)]
"""
REPORT = """
names = "fill", "outline", "width", "text"
print(json.dumps([(k, xy, {n: str(o[n]) for n in names if n in o}) for k, xy, o in items]))
"""


def seen(report):
    return [
        (
            kind,
            sorted({(round(x, 3), round(y, 3)) for x, y in zip(xy[::2], xy[1::2], strict=True)}),
            (options["fill"], options.get("outline"), options.get("text")),
            None if kind == "text" else float(options["width"]),
        )
        for kind, xy, options in json.loads(report)
        if (options.get("fill") or options.get("outline")) and (kind != "polygon" or any(xy))
    ]


@pytest.fixture(scope="module")
def python_with_tk():
    pythons = [each for each in (sys.executable, "/usr/bin/python3") if shutil.which(each)]
    able = [p for p in pythons if not subprocess.run([p, "-c", "import tkinter"]).returncode]
    if not (able and shutil.which("xvfb-run")):
        pytest.skip("needs Tk and Xvfb")
    return ["xvfb-run", "--auto-servernum", able[0]]


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
async def test_the_canvas_matches_real_tk(sandbox, python_with_tk, script):
    real = subprocess.check_output([*python_with_tk, "-c", OPENING + script + ON_TK + REPORT])  # noqa: ASYNC221
    ours = await sandbox.run(OPENING + script + ON_OURS + REPORT)
    assert ours.error is None
    assert len(seen(real)) > 1
    assert seen(ours.output) == seen(real)
