"""The default mode: the chat."""

import argparse
import gc
import importlib
import os
import sys
from functools import partial
from typing import TYPE_CHECKING

from wot_tui.cli import output
from wot_tui.cli.message import conversation_to_resume, given_message
from wot_tui.config.looks import first_looks
from wot_tui.errors import InputError
from wot_tui.methods import method_named
from wot_tui.tui.graphics import detect_graphics
from wot_tui.tui.opening import Opening
from wot_tui.tui.state import AttachedImage

if TYPE_CHECKING:
    from wot_tui.config.settings import Settings

_NO_TERMINAL = "The chat needs a terminal. For one answer without one, use --ask."


def run(args: argparse.Namespace, _settings: None) -> int:
    """The settings load behind the first frame."""
    resume = conversation_to_resume(args)
    if not sys.stdout.isatty() or args.json:
        if args.file:
            given_message(args)
        _settings_for(args)
        raise InputError(_NO_TERMINAL)
    given = given_message(args)
    piped = _rest_of_the_pipe(args.encoding)
    looks = first_looks(args.images)
    gc.disable()  # Until the first frame: importing makes many objects, and no garbage.
    graphics = detect_graphics(looks.images, lambda: importlib.import_module("wot_tui.tui.app"))
    from wot_tui.tui.app import Chat

    opening = Opening(
        text=piped + given.text + graphics.terminal.typed,
        image=AttachedImage(given.image_name, given.image) if given.image else None,
        send=bool(args.words),
        resume=resume,
        save=not args.no_save,
        out=args.out,
        encoding=args.encoding,
        theme=looks.theme,
    )
    chat = Chat(partial(_settings_for, args), graphics, opening)
    if fault := chat.run():
        raise fault
    if chat.saved_as:
        output.say(f"To carry on: wot-tui --resume {chat.saved_as}")
    if not chat.crashed:
        return output.DONE
    if unsent := chat.main.composer.text:
        output.say(f"You had typed:\n{unsent}")
    return output.FAILED


def _settings_for(args: argparse.Namespace) -> "Settings":
    """A bad flag ends the call. A model in the config that cannot be used is mended in the chat."""
    from wot_tui.config.endpoint import endpoint_for
    from wot_tui.config.settings import load_settings

    settings = load_settings(vars(args))
    if settings.method:
        method_named(settings.method)
    if args.model or args.provider or args.base_url or args.api_key_env:
        endpoint_for(settings, settings.model)
    return settings


def _rest_of_the_pipe(encoding: str | None) -> str:
    """Read what `--file` left unread, then give the keyboard its place back."""
    if sys.stdin.isatty():
        return ""
    from wot_tui.text.intake import read_stream

    text = read_stream(sys.stdin.buffer, "The piped input", encoding)
    try:
        os.dup2(os.open("CONIN$" if sys.platform == "win32" else os.ttyname(1), os.O_RDWR), 0)
    except OSError:
        raise InputError(_NO_TERMINAL) from None
    return text
