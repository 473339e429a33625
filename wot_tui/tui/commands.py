"""The slash commands. Each is the method of `Actions` that has its name."""

import re
from dataclasses import dataclass

_CALL = re.compile(r"/([A-Za-z]+)(?: +(.*?))?\s*")


@dataclass(frozen=True)
class Command:
    name: str
    help: str
    argument: str = ""
    key: str = ""


COMMANDS = {
    command.name: command
    for command in (
        Command("help", "Show the keys and commands", key="f1"),
        Command("examples", "Pick an example to try"),
        Command("model", "Set up or choose a model", "[NAME]"),
        Command("method", "Choose how questions are answered", "[NAME]"),
        Command("new", "Start a new conversation", key="ctrl+n"),
        Command("resume", "Open, rename or delete a saved conversation", "[ID]"),
        Command("open", "Load a text file, or attach an image", "PATH"),
        Command("retry", "Answer the last message again"),
        Command("compare", "Answer the last message with and without drawing"),
        Command("run", "Run the waiting draft", key="ctrl+r"),
        Command("edit", "Edit the waiting draft, or the last one", key="ctrl+e"),
        Command("editor", "Edit it in $EDITOR", key="ctrl+g"),
        Command("reject", "Reject the waiting draft, or stop the turn", key="escape"),
        Command("always", "Run this conversation's drafts unasked, or stop that", "[on|off]"),
        Command("view", "Zoom, open or save the last picture", key="ctrl+o"),
        Command("copy", "Copy the last answer, code or picture path", "[code|path]"),
        Command("export", "Write this conversation to a file", "[md|html|json]"),
        Command("theme", "Choose the colours", "[light|dark]"),
        Command("quit", "Leave", key="ctrl+q"),
    )
}


def parse(text: str) -> tuple[str, str] | None:
    """A command's name and argument. Art that starts with a slash is no command."""
    call = _CALL.fullmatch(text)
    return (call[1].lower(), call[2] or "") if call else None


def completions(text: str) -> list[Command]:
    return [each for each in COMMANDS.values() if text and f"/{each.name}".startswith(text)]


def key_label(key: str) -> str:
    return key.title().replace("Escape", "Esc")
