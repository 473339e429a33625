"""The default mode: the chat."""

import argparse
import importlib
import os
import sys

from wot_tui.cli import output
from wot_tui.config.endpoint import endpoint_for
from wot_tui.config.settings import Settings
from wot_tui.engine.methods import method_named
from wot_tui.errors import InputError
from wot_tui.text.message import read_stream
from wot_tui.tui.graphics import detect_graphics

_NO_TERMINAL = "The chat needs a terminal. For one answer without one, use --ask."


def run(args: argparse.Namespace, settings: Settings) -> int:
    _check(args, settings)
    resume = _conversation_to_resume(args)
    if not sys.stdout.isatty() or args.json:
        raise InputError(_NO_TERMINAL)
    piped = _take_piped_input()
    graphics = detect_graphics(settings.images, lambda: importlib.import_module("wot_tui.tui.app"))
    from wot_tui.tui.app import Chat, Opening

    text = piped + graphics.terminal.typed
    chat = Chat(settings, graphics, Opening(text, args.file, resume, not args.no_save, args.out))
    chat.run()
    return output.FAILED if chat.return_code else output.DONE


def _check(args: argparse.Namespace, settings: Settings) -> None:
    """A bad flag ends the call. A model in the config that cannot be used is mended in the chat."""
    method_named(settings.method)
    if args.model or args.provider or args.base_url or args.api_key_env:
        endpoint_for(settings, settings.model)
    if args.file and args.file.expanduser().is_file():
        from wot_tui.engine.attachments import open_attachment

        open_attachment(args.file)
    elif args.file and not args.file.expanduser().exists():
        raise InputError(f"Cannot read {args.file}: there is no such file. Check the path.")


def _conversation_to_resume(args: argparse.Namespace) -> str | None:
    if not (args.latest or args.resume):
        return None if args.resume is None else ""
    from wot_tui.store.database import Store

    if args.resume:
        return Store().identify(args.resume)
    if not (found := Store().find()):
        raise InputError("No conversation is saved yet. Run wot-tui to start one.")
    return found[0].id


def _take_piped_input() -> str:
    """Read the pipe for the composer, then give the keyboard its place back."""
    if sys.stdin.isatty():
        return ""
    text = read_stream(sys.stdin.buffer, "The piped input")
    try:
        os.dup2(os.open("CONIN$" if sys.platform == "win32" else os.ttyname(1), os.O_RDWR), 0)
    except OSError:
        raise InputError(_NO_TERMINAL) from None
    return text
