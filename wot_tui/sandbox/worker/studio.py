"""The drawing libraries, loaded and adapted once, and one run of a script among them."""

import contextlib
import importlib
import io
import random
import sys
from typing import IO, Any

import numpy as np
from PIL import Image

from wot_tui import limits
from wot_tui.drawing import facts
from wot_tui.kinds import registry
from wot_tui.sandbox import failures, wire
from wot_tui.sandbox.worker import habits, script
from wot_tui.sandbox.worker.drawing import files, fonts, pillow, pyplot, turtles
from wot_tui.sandbox.worker.drawing.gallery import gallery
from wot_tui.sandbox.worker.readable import readable_paths
from wot_tui.sandbox.worker.reporter import Reporter
from wot_tui.text.message import Art

_COMMON_IMPORTS = ("matplotlib.patches", "mpl_toolkits.mplot3d", "numpy.random", "PIL.ImageFilter")
_WHITEBOARD = "wot_tui.whiteboard"
_AIDS = (_WHITEBOARD, "wot_tui.kinds", "wot_tui.vision", "pyfiglet", "zxingcpp")
_TYPICAL = """\
import matplotlib.pyplot as plt
plt.plot([0, 1], "o-")
plt.text(0, 0, "label")
plt.show()
"""


class Studio:
    def __init__(self, own_path: list[str]) -> None:
        fonts.install()
        for name in _COMMON_IMPORTS:
            importlib.import_module(name)
        pyplot.warm_up()
        for part in (files, pyplot, pillow, habits):
            part.install()
        self.abilities = {"turtle": turtles.install(), "cjk_font": fonts.cjk_font_name()}
        self.readable = readable_paths(own_path)

    def warm_up(self) -> None:
        """What the self-test need not wait for."""
        importlib.import_module(_WHITEBOARD)
        registry.warm_up_helpers()

    def rehearse(self) -> None:
        self.run(wire.Job(_TYPICAL, "", "", helpers=True, seconds=limits.RUN_SECONDS), io.BytesIO())

    def run(self, job: wire.Job, stream: IO[bytes]) -> None:
        reporter = Reporter(stream)
        sys.stdout = sys.stderr = reporter
        gallery.on_picture = reporter.picture
        facts.listeners.append(reporter.fact)
        pyplot.literal_sources.append(job.message)
        random.seed()
        np.random.seed()
        if not job.helpers:
            _forbid_helpers()
        images = [Image.open(io.BytesIO(png)).convert("RGB") for png in job.images]
        art = Art(job.art, job.art_source)
        names: dict[str, Any] = {"MESSAGE": job.message, "ART": art, "IMAGES": images}
        error = script.run(job.code, names, job.seconds)
        for collect in (turtles.collect, pyplot.collect, pillow.collect, files.collect):
            late_error = script.describe_failure_of(collect, names)
            error = error or late_error
        blank = not (error or gallery.count) and gallery.saw_blank
        if not (error or gallery.count) and habits.seconds_slept() > job.seconds:
            error = failures.timed_out(job.seconds)
        with contextlib.suppress(OSError):
            notes = [*gallery.notes(), *fonts.notes()]
            reporter.finish(failures.BLANK if blank else error, notes, blank)


def _forbid_helpers() -> None:
    modules: dict[str, Any] = sys.modules
    banned = [*_AIDS, *(folder.package for folder in registry.folders())]
    within = tuple(f"{package}." for package in banned)
    for name in [*banned, *(name for name in modules if name.startswith(within))]:
        modules[name] = None
    for part in ("whiteboard", "kinds", "vision"):
        vars(modules["wot_tui"]).pop(part, None)
