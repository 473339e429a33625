from pathlib import Path

import numpy as np
import pytest

from tests.support import image_of

PLOT = "import matplotlib.pyplot as plt\nplt.plot([0, 1], color='red', lw=9)\n"
PIL = (
    "from PIL import Image, ImageDraw, ImageFont\nim = Image.new('RGB', (300, 200), 'white')\n"
    "pen = ImageDraw.Draw(im)\npen.line((0, 0, 299, 199), 'red', 9)\n"
)
TURTLE = "import turtle\nt = turtle.Turtle()\nt.color('red')\nt.pensize(9)\nt.circle(80)\n"

HABITS = {
    "left open": PLOT,
    "closed unseen": PLOT + "plt.close()",
    "saved and shown": PLOT + "plt.savefig('a.png')\nplt.show()",
    "shown, then saved blank": PLOT + "plt.show()\nplt.savefig('a.png')",
    "saved as pdf far away": PLOT + "plt.savefig('/nowhere/at/all/a.pdf')",
    "saved in a new folder": PLOT
    + "import os\nos.makedirs('/nowhere/out', exist_ok=True)\nplt.savefig('/nowhere/out/a.png')\n"
    "assert os.path.getsize('/nowhere/out/a.png') > 1000",
    "saved to memory": PLOT + "import io\nplt.savefig(io.BytesIO(), format='svg')",
    "saved, cleared, reopened": PLOT
    + "from PIL import Image\nplt.savefig('a.png')\nplt.clf()\nim = Image.open('a.png')\n"
    "assert im.convert('L').getextrema()[0] < 99",
    "stray figures": PLOT + "plt.figure()\nplt.subplots()",
    "gui back end": "import matplotlib\nmatplotlib.use('QtAgg')\n" + PLOT + "plt.show()",
    "notebook": "%matplotlib inline\n!pip install x\nfrom IPython.display import display\n"
    + PLOT
    + "display(plt.gcf())",
    "old style": "import matplotlib.pyplot as p\np.style.use('seaborn-whitegrid')\n"
    "assert p.rcParams['axes.grid']\np.cm.get_cmap('gray')\n" + PLOT,
    "tex": PLOT + "plt.rc('text', usetex=True)\nplt.title(r'$\\nope{x}$', usetex=True)",
    "missing font": PLOT + "plt.title('x', family='No Such Font')",
    "interactive": PLOT + "plt.ion()\nfor i in range(99): plt.pause(9)\nplt.waitforbuttonpress()",
    "input, sleep, exit": PLOT + "import time\ninput('ok?')\ntime.sleep(600)\nexit()",
    "main guard": "if __name__ == '__main__':\n " + PLOT.replace("\n", "\n "),
    "huge": "import matplotlib.pyplot as plt\nplt.figure(figsize=(300, 200), dpi=600)\n"
    "plt.plot([0, 1], color='red', lw=300)\nplt.savefig('a.png', dpi=900)",
    "no pyplot": "from matplotlib.figure import Figure\nfig = Figure()\n"
    "fig.subplots().plot([0, 1], color='red', lw=9)",
    "text beyond the edge": "import matplotlib.pyplot as plt\nplt.figure().text(3, 3, '█', c='r')",
    "animation": "import matplotlib.pyplot as plt\nfrom matplotlib.animation import *\n"
    "fig, ax = plt.subplots()\nline, = ax.plot([0, 1], [0, 1], 'w', lw=9)\n"
    "f = FuncAnimation(fig, lambda n: line.set_color('wr'[n > 2]) or [line], 5, blit=True)\n"
    "f.save('a.mp4')",
    "pillow left": PIL,
    "pillow saved and shown": PIL + "im.save('C:/x/a.jpg')\nim.show()",
    "pillow old names": PIL
    + "font = ImageFont.truetype('arial.ttf', 30)\npen.text(pen.textsize('a', font), 'a', 0, font)",
    "pillow huge and thin": "from PIL import Image, ImageDraw\n"
    "im = Image.new('RGB', (6000, 6000), 'white')\nImageDraw.Draw(im).line((0, "
    "0, 5999, 5999), 'red')",
    "turtle done": TURTLE + "turtle.done()",
    "turtle bye": TURTLE + "turtle.exitonclick()\nturtle.bye()",
    "turtle endless timer": TURTLE + "def f(): turtle.ontimer(f, 1000)\nf()\nturtle.mainloop()",
    "turtle tk colour": TURTLE + "t.color('dark slate gray', 'Gold3')\nt.dot(9, 'gray50')",
    "turtle postscript": TURTLE
    + "import io\nfrom PIL import Image\nps = turtle.getcanvas().postscript()\n"
    "Image.open(io.BytesIO(ps.encode())).save('a.png')",
    "tk canvas": "import tkinter as tk\nc = tk.Canvas(tk.Tk())\n"
    "c.create_oval(0, 0, 90, 50, fill='red')\nc.create_line(0, 0, 90, 90, arrow=tk.LAST)",
}


def red_pixels(png):
    red, green, _ = np.asarray(image_of(png), int).transpose(2, 0, 1)
    return np.sum(red - green > 90)


@pytest.mark.parametrize("code", HABITS.values(), ids=HABITS)
async def test_a_habit_gives_the_one_picture_that_was_meant(sandbox, code):
    drawing = await sandbox.run(code)
    assert drawing.error is None
    (picture,) = drawing.pictures
    assert red_pixels(picture) > 50
    assert image_of(picture).mode == "RGB"
    assert 256 <= max(image_of(picture).size) <= 1024


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).with_name("drawings").glob("*.py")), ids=lambda path: path.stem
)
async def test_a_model_written_script_draws(sandbox, script):
    drawing = await sandbox.run(script.read_text(encoding="utf-8"))
    assert drawing.error is None
    assert len(drawing.pictures) == (3 if script.stem == "mpl_block_views" else 1)


async def test_an_error_names_the_scripts_own_lines_and_keeps_the_picture(sandbox):
    drawing = await sandbox.run(PLOT + "def f():\n    plt.plot([1], [1, 2])\nf()")
    assert drawing.error.splitlines()[:2] == ["line 5: f()", "line 4: plt.plot([1], [1, 2])"]
    assert drawing.error.splitlines()[2].startswith("ValueError: x and y")
    assert red_pixels(drawing.pictures[0])


async def test_a_syntax_error_names_its_line(sandbox):
    assert (await sandbox.run("x = 1\ny = (")).error.startswith("line 2: y = (\nSyntaxError")


@pytest.mark.parametrize(
    "code",
    [
        "import matplotlib.pyplot as plt\nplt.subplots()",
        "from PIL import Image\nImage.new('RGBA', (9, 9)).show()",
        "import turtle\nturtle.penup()\nturtle.forward(50)",
    ],
)
async def test_a_blank_picture_is_reported(sandbox, code):
    drawing = await sandbox.run(code)
    assert (drawing.blank, drawing.pictures) == (True, ())
    assert "blank" in drawing.error


async def test_white_strokes_on_nothing_stay_visible(sandbox):
    code = PIL.replace("'RGB', (300, 200), 'white'", "'RGBA', (300, 200)").replace("red", "white")
    (picture,) = (await sandbox.run(code)).pictures
    grey = image_of(picture).convert("L")
    assert grey.getpixel((166, 116)) - grey.getpixel((250, 40)) > 200


@pytest.mark.parametrize("code", [PLOT + "plt.title({!r})", PIL + "pen.text((9, 9), {!r}, 0)"])
async def test_a_glyph_is_drawn_in_a_font_that_has_it_or_reported(sandbox, code):
    assert "U+10FFFD" in (await sandbox.run(code.format("\U0010fffd"))).notes[0]
    first, second = [await sandbox.run(code.format(each)) for each in "山川"]
    if (await sandbox.status()).cjk_font:
        assert (first.notes, first.pictures != second.pictures) == ((), True)
    else:
        assert "山" in first.notes[0]


async def test_of_many_pictures_the_first_and_the_last_are_kept(sandbox):
    code = "from PIL import Image\nfor n in range(20): Image.new('RGB', (9, 9), (255, n, 0)).show()"
    drawing = await sandbox.run(code)
    assert [image_of(each).getpixel((99, 99))[1] for each in drawing.pictures] == [*range(7), 19]
    assert "Of 20 pictures" in drawing.notes[0]


async def test_code_gets_the_message_and_helpers_only_if_allowed(sandbox):
    code = "print(MESSAGE, ART)\nfrom wot_tui import whiteboard"
    allowed = await sandbox.run(code, message="m", art="a")
    assert (allowed.output, allowed.error) == ("m a\n", None)
    assert "whiteboard" in (await sandbox.run(code, helpers=False)).error
