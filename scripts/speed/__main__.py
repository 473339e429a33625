"""Measure speed: python -m scripts.speed [sandbox|builtin|bench|chat ...]"""

import importlib
import os
import sys
import tempfile

PARTS = ("sandbox", "builtin", "bench", "chat")

with tempfile.TemporaryDirectory() as home:
    os.environ["WOT_TUI_HOME"] = home
    os.environ.pop("OPENAI_API_KEY", None)
    for part in sys.argv[1:] or PARTS:
        print(f"== {part}", flush=True)
        importlib.import_module(f"scripts.speed.{part}").main()
