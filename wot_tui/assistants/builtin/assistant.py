"""The assistant that needs no model. It answers only from what the approved code produced."""

import asyncio
import re

from wot_tui.assistants.builtin import art
from wot_tui.assistants.builtin.recogniser import recogniser
from wot_tui.assistants.builtin.walks import answering, sentences
from wot_tui.assistants.builtin.walks.drafting import IncompleteError, code_for
from wot_tui.assistants.builtin.walks.story import TooLongError, looks_like_walk, read_story
from wot_tui.assistants.builtin.walks.words import NotUnderstoodError
from wot_tui.assistants.protocol import Draft, Reply, Report, Request, Unsure
from wot_tui.text.art import find_art, without_art
from wot_tui.text.safe import plain_code

_CONTINUES = re.compile(r"\W*(now|then|next|and|also|from t?here|continue|after that)\b", re.I)
_OUT_OF_RANGE = (
    "I am the built-in assistant, not a language model: I read text art and follow walks. "
    f"Anything else takes a model: {art.USE_A_MODEL}."
)
_CANNOT_REVISE = (
    "I am not a language model, so I cannot make that change. Send the message again and edit "
    f"the code, or use a model: {art.USE_A_MODEL}."
)
_LONGEST_QUOTE = 300


class Builtin:
    name = "builtin"
    methods = frozenset({"wot", "render", "image"})

    async def prepare(self) -> None:
        await asyncio.to_thread(recogniser)

    async def draft(self, request: Request, report: Report) -> Reply:
        return await asyncio.to_thread(_draft, request)

    async def read(self, request: Request, report: Report) -> Reply:
        return await asyncio.to_thread(_read, request)

    async def close(self) -> None:
        pass


def _draft(request: Request) -> Reply:
    turn = request.turn
    last = turn.rounds[-1] if turn.rounds else None
    if last and last.drawing and last.drawing.error:
        cause = last.drawing.error.splitlines()[-1]
        return Unsure(f"The code failed, and I cannot repair code. {cause}")
    own_art = find_art(turn.message)
    walk = _walk_text(request)
    reply = _draft_walk(walk) if walk else None
    # A table or a list of moves can look like art, and a calligram can sound like a walk.
    if isinstance(reply, Draft) or (reply and (not own_art or looks_like_walk(_words(request)))):
        unchanged = last and isinstance(reply, Draft) and reply.code == last.code
        return Unsure(_CANNOT_REVISE) if unchanged else reply
    if own_art or _is_about_the_last_art(request):
        return art.draft(last.change if last else None) or Unsure(_CANNOT_REVISE)
    return Unsure(_OUT_OF_RANGE)


def _is_about_the_last_art(request: Request) -> bool:
    if request.turn.images or not (request.art and request.history):
        return False
    just_drawn = any("ART" in each.code for each in request.history[-1].rounds)
    return just_drawn and art.asks_to_read_again(request.turn.message)


def _draft_walk(text: str) -> Reply | None:
    try:
        story = read_story(text)
        if not story.actions:
            return None
        return Draft(plain_code(code_for(story)), "I will draw the walk, a line for each move.")
    except NotUnderstoodError as error:
        problem = f"I cannot follow this sentence: “{str(error)[:_LONGEST_QUOTE]}”"
        return Unsure(f"{problem}\nSay it as plain moves, or use a model: {art.USE_A_MODEL}.")
    except TooLongError as error:
        return Unsure(str(error))
    except IncompleteError as error:
        return Unsure(f"I cannot tell {error}. Add that, or use a model: {art.USE_A_MODEL}.")


def _read(request: Request) -> Reply:
    turn = request.turn
    drawing = turn.drawings[-1] if turn.drawings else None
    if drawing and answering.is_report(drawing.output):
        return answering.answer(_latest_question(request), drawing.output)
    if drawing and not request.art and _walk_text(request):
        return Unsure("The code did not print where the walk ends. `walk.show()` does that.")
    pictures = list(drawing.pictures if drawing else turn.images)
    return art.answer(_words(request), pictures, drawing.output if drawing else "")


def _words(request: Request) -> str:
    return without_art(request.turn.message, keep_verse=False)


def _told(request: Request) -> list[str]:
    """The messages that tell the current walk: this one, and any that it carries on from."""
    turn = request.turn
    told = [turn.message]
    for earlier in reversed(request.history):
        carries_on = _CONTINUES.match(told[0]) or not any(sentences.split(told[0])[0])
        if not carries_on or not any(answering.is_report(each.output) for each in earlier.drawings):
            break
        told[:0] = [earlier.message, *(each.change for each in earlier.rounds if each.change)]
    return [*told, *(each.change for each in turn.rounds if each.change)]


def _walk_text(request: Request) -> str | None:
    text = "\n".join(each.rstrip() + "." * each.rstrip()[-1:].isalnum() for each in _told(request))
    return text if looks_like_walk(text) else None


def _latest_question(request: Request) -> str:
    return next(filter(None, (sentences.split(each)[1] for each in reversed(_told(request)))), "")
