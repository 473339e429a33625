"""The Markdown export. Outside text is fenced or escaped, so it cannot become markup."""

import re

from wot_tui.store.conversation import Conversation
from wot_tui.store.export.outline import Block, outline
from wot_tui.text.safe import fenced, visible

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$]|^[#+=-]", re.MULTILINE)


def to_markdown(conversation: Conversation) -> str:
    blocks = [_block(block) for turn in conversation.turns for block in outline(turn)]
    return "\n\n".join([f"# {_escaped(visible(conversation.title))}", *blocks]) + "\n"


def _block(block: Block) -> str:
    match block.kind:
        case "speaker":
            return f"## {_escaped(block.text)}"
        case "label":
            return f"*{_escaped(block.text)}*"
        case "answer" if "\n" not in block.text:
            return f"**{_escaped(block.text)}**"
        case "prose" | "answer":
            return _escaped(block.text)
        case "verbatim":
            return fenced(block.text, "text")
        case "code":
            return fenced(block.text, "python")
        case "picture":
            return f"![Picture]({block.text})"


def _escaped(text: str) -> str:
    unindented = "\n".join(line.strip() for line in text.strip().split("\n"))
    return _MARKUP.sub(r"\\\g<0>", unindented)
