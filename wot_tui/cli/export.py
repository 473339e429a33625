"""`--export`: print a saved conversation, or with `--out`, write it to a file."""

import argparse
import sys

from wot_tui.cli import output
from wot_tui.config.settings import Settings
from wot_tui.store.database import Store
from wot_tui.store.export import export, export_to_folder


def run(args: argparse.Namespace, _settings: Settings) -> int:
    conversation = Store().load(args.export)
    format_name = args.format or ("json" if args.json else "md")
    if args.out:
        path = str(export_to_folder(conversation, format_name, args.out))
        output.print_json({"path": path}) if args.json else print(path)
    elif args.json and format_name != "json":
        output.print_json({"text": export(conversation, format_name)})
    else:
        sys.stdout.buffer.write(export(conversation, format_name).encode(errors="replace"))
    return output.DONE
