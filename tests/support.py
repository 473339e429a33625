"""What many tests need: the command, banners, pictures, and waiting without a fixed sleep."""

import io
import json
import os
import subprocess
import sys
import time

import pyfiglet
import pytest
from PIL import Image

COMMAND = [sys.executable, "-m", "wot_tui"]
WALK = "Start at a well. Go 2 north and find a kite. Go 1 east. Go 1 west. What do you find?"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="tests Linux's own mechanisms")


def wot(*arguments, stdin=b"", env=None, cwd=None, timeout=180):
    """Run the command with no terminal."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        env=os.environ | (env or {}),
        cwd=cwd,
        capture_output=True,
        start_new_session=True,
        timeout=timeout,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    done.json = json.loads(done.stdout) if "--json" in arguments else None
    return done


def banner(text, font="standard", width=200):
    return str(pyfiglet.figlet_format(text, font=font, width=width))


def image_of(png):
    return Image.open(io.BytesIO(png))


def png_of(colour, size=(300, 300)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value
