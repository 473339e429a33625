"""`--list`: find saved conversations."""

import argparse
from dataclasses import asdict

from wot_tui.cli import output
from wot_tui.config.settings import Settings
from wot_tui.store.database import Store
from wot_tui.text.safe import visible


def run(args: argparse.Namespace, _settings: Settings) -> int:
    found = Store().find(" ".join(args.list))
    if args.json:
        output.print_json(
            [
                asdict(each)
                | {"created": each.created.isoformat(), "updated": each.updated.isoformat()}
                for each in found
            ]
        )
        return output.DONE
    for each in found:
        when = f"{each.updated.astimezone():%Y-%m-%d %H:%M}"
        turns = "turn " if each.turns == 1 else "turns"
        print(f"{each.id}  {when}  {each.turns:3} {turns}  {visible(each.title)}")
    if not found:
        output.say("No conversation matches." if args.list else "No conversation is saved yet.")
    return output.DONE
