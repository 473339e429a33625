"""The command line. This module stays light, so that `--help` is quick."""

import argparse
import contextlib
import math
import os
import re
from collections.abc import Callable, Sequence
from typing import NoReturn

from wot_tui import __version__, paths
from wot_tui.errors import InputError
from wot_tui.methods import METHODS

MODES = ("ask", "draw", "bench", "report", "list", "export", "doctor", "download", "mcp")
_FILE_NAME = re.compile(r"\S+\.(txt|md|ans|asc|nfo|png|jpe?g|gif|webp)", re.IGNORECASE)

_EPILOG = """\
examples:
  wot-tui                               open the chat
  wot-tui banner.txt "What is this?"    open it with a first message
  figlet hello | wot-tui --ask --yes    answer one message
  wot-tui --bench --limit 100           score a subset of the bundled samples

exit status: 0 done, 1 failed or no answer, 2 bad call or input, 3 not approved"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:1].upper()}{message[1:]}. See wot-tui --help.")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="wot-tui",
        usage="%(prog)s [MODE] [OPTION ...] [QUESTION] [FILE]",
        description="A terminal chat assistant that thinks by drawing.",
        epilog=_EPILOG,
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(
            prog, max_help_position=28
        ),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"wot-tui {__version__}")
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)

    add = (
        parser.add_argument_group("modes (default: the chat)")
        .add_mutually_exclusive_group()
        .add_argument
    )
    add("--ask", nargs="?", const="", metavar="TEXT", help="answer one message; reads a pipe too")
    add("--draw", type=paths.typed, metavar="SCRIPT", help="run a drawing script in the sandbox")
    add("--bench", nargs="?", const="", metavar="PATH", help="score samples (default: bundled)")
    add(
        "--report",
        nargs="+",
        type=paths.typed,
        metavar="DIR",
        help="rescore and compare saved runs",
    )
    add("--list", nargs="*", metavar="WORD", help="list or search saved conversations")
    add("--export", metavar="ID", help="print a saved conversation")
    add("--doctor", action="store_true", default=None, help="check the set-up")
    add("--download", choices=["vision"], help="get the model that names pictures")
    add("--mcp", action="store_true", default=None, help="serve its tools over MCP on stdio")

    add = (
        parser.add_argument_group("conversation (for the chat and --ask)")
        .add_mutually_exclusive_group()
        .add_argument
    )
    add("--continue", dest="latest", action="store_true", help="carry on the latest conversation")
    add("--resume", nargs="?", const="", metavar="ID", help="carry on that one, or pick one")

    add = parser.add_argument_group("assistant").add_argument
    add("--model", metavar="NAME", help="a model, or builtin; --bench takes a,b")
    add("--drafter", metavar="NAME", help="who writes the code, if not the model that reads")
    add("--provider", metavar="NAME", help="openai, anthropic, ollama, ... or one of your own")
    add("--base-url", metavar="URL", help="any OpenAI-compatible server")
    add("--api-key-env", metavar="NAME", help="the environment variable that holds its key")
    add("--method", metavar="NAME", help=f"{', '.join(METHODS)}; --bench takes a,b or all")
    add("--temperature", type=_temperature, metavar="T", help="how freely a model samples, from 0")
    add("--effort", metavar="LEVEL", help="how hard it reasons: none, low, medium, high, ...")
    add("--max-tokens", type=_above_zero(int), metavar="N", help="the most that a reply may take")
    add(
        "--timeout",
        type=_above_zero(float),
        metavar="S",
        help="seconds before a silent reply fails",
    )

    add = parser.add_argument_group("input and output").add_argument
    add("--file", type=paths.typed, metavar="PATH", help="text to add to the message, or an image")
    add("--encoding", type=_encoding, metavar="NAME", help="of the input, if it is not detected")
    add("--out", type=paths.typed, metavar="DIR", help="where files go (default: the data folder)")
    add("--json", action="store_true", help="print one JSON value")
    add("--quiet", "-q", action="store_true", help="with --ask, print only the answer and faults")
    add("--format", choices=["md", "html", "json"], help="for --export (default: md)")
    add("--images", choices=["auto", "kitty", "sixel", "blocks"], help="how pictures are shown")
    add("--no-save", action="store_true", help="do not save the conversation")

    add = parser.add_argument_group("approval").add_argument
    add("--yes", "-y", action="store_true", help="run drafts unasked; accept a cost or download")
    add("--allow-unconfined", action="store_true", help="do so even if code cannot be confined")

    add = parser.add_argument_group("benchmark").add_argument
    add("--task", metavar="NAME", help="only these tasks, as a,b; hard is the hard suite")
    add("--limit", type=_above_zero(int), metavar="N", help="a seeded, balanced subset of N in all")
    add("--seed", type=int, default=0, metavar="N", help="which subset, and which hard items")
    add(
        "--per-size",
        type=_above_zero(int),
        metavar="N",
        help="hard items of each size (default: 10)",
    )
    add("--repeats", type=_above_zero(int), default=1, metavar="N", help="tries at each sample")
    add("--baseline", metavar="NAME", help="the method or model that others are compared with")
    add("--paper-settings", action="store_true", help="sample as the paper did, in every method")
    add("--jobs", type=_above_zero(int), metavar="N", help="requests at once")
    add(
        "--max-cost", type=_above_zero(float), metavar="USD", help="stop when the run has cost this"
    )
    add("--keep-history", action="store_true", help="keep the art and code in the looking call")
    return parser


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Loose words become `question`, but for one that names a file, which becomes `file`."""
    parser = build_parser()
    args = parser.parse_intermixed_args(argv)
    if (mode := mode_of(args)) not in ("chat", "ask"):
        if args.words:
            parser.error(f"unrecognized arguments: {' '.join(args.words)}")
        if args.latest or args.resume is not None:
            parser.error(f"--continue and --resume are not allowed with --{mode}")
    files = [word for word in args.words if _is_a_file(word)]
    if len(files) > 1 or (files and args.file):
        parser.error("a message takes one file")
    if files:
        args.file = paths.typed(files[0])
    words = [word for word in args.words if word not in files]
    args.question = " ".join(filter(None, (args.ask, *words)))
    return args


def _is_a_file(word: str) -> bool:
    """One that only looks like a file's name counts too, so that a slip in it is reported."""
    return os.path.isfile(paths.typed(word)) or bool(_FILE_NAME.fullmatch(word))  # noqa: PTH113


def mode_of(args: argparse.Namespace) -> str:
    return next((mode for mode in MODES if getattr(args, mode) is not None), "chat")


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"there is no text encoding {name!r}") from None
    return name


def _temperature(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= (value := float(text)) < math.inf:
            return value
    raise argparse.ArgumentTypeError(f"{text} is not a number of zero or more")


def _above_zero(convert: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < (value := convert(text)) < math.inf:
            raise argparse.ArgumentTypeError(f"{text} is not above zero")
        return value

    return number


def names_in(listed: str | None) -> list[str]:
    """As an option lists them, with commas between. Each comes once."""
    return list(dict.fromkeys(filter(None, map(str.strip, (listed or "").split(",")))))
