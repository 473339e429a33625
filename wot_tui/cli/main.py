"""The `wot-tui` command: each mode is a module with `run(args, settings)`, giving the status."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from wot_tui.cli import output
from wot_tui.cli.arguments import mode_of, parse
from wot_tui.errors import InputError, NotApprovedError, WotError, fault_of_ours

_MODULES = {"list": "listing"}
_LOAD_THEIR_OWN_SETTINGS = ("bench", "chat", "doctor")


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # NumPy's threads spin while they wait, which makes naming far slower on a busy computer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(argv)
        sys.stdout.flush()
        return status
    except WotError as error:
        _explain(str(error), argv)
        if isinstance(error, NotApprovedError):
            return output.NOT_APPROVED
        return output.BAD_INPUT if isinstance(error, InputError) else output.FAILED
    except KeyboardInterrupt:
        _explain("Interrupted.", argv)
        return output.INTERRUPTED
    except BrokenPipeError:  # As after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return output.FAILED
    except OSError as error:
        _explain(f"{error.filename or 'The system'}: {error.strerror or error}.", argv)
        return output.FAILED
    except Exception as error:
        _explain(fault_of_ours(error), argv)
        return output.FAILED


def _run(argv: Sequence[str]) -> int:
    args = parse(argv)
    mode = mode_of(args)
    module = importlib.import_module(f"wot_tui.cli.{_MODULES.get(mode, mode)}")
    settings = None
    if mode not in _LOAD_THEIR_OWN_SETTINGS:
        from wot_tui.config.settings import load_settings

        settings = load_settings(vars(args))
    status: int = module.run(args, settings)
    return status


def _explain(error: str, argv: Sequence[str]) -> None:
    output.say(error, "red")
    if "--json" in argv:
        flags = {argument.partition("=")[0] for argument in argv}
        shape = next((shape for flag, shape in output.EMPTY_RESULTS.items() if flag in flags), {})
        output.print_json(shape | {"error": error})
