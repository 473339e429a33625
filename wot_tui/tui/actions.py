"""What each intent does. Those about messages and drafts are carried out here."""

import asyncio

from wot_tui.config.files import nearest
from wot_tui.config.settings import Settings
from wot_tui.engine import events
from wot_tui.engine.attachments import IMAGE_QUESTION, open_attachment
from wot_tui.errors import InputError
from wot_tui.store.conversation import Conversation
from wot_tui.text.intake import check_message
from wot_tui.tui import commands, desktop, examples, intents, paste
from wot_tui.tui.downloading import download_if_agreed
from wot_tui.tui.image_widgets import widget_maker
from wot_tui.tui.opening import Opening
from wot_tui.tui.preferences import Preferences
from wot_tui.tui.results import Results
from wot_tui.tui.screens.chat import ChatScreen
from wot_tui.tui.screens.conversations import Conversations
from wot_tui.tui.screens.dialogs import Choice, choose
from wot_tui.tui.screens.help import Help
from wot_tui.tui.session import Session
from wot_tui.tui.state import AttachedImage, Stage
from wot_tui.tui.turns import Turns
from wot_tui.tui.typed_paths import names_an_image, path_from

# Typed at a waiting draft, these are meant as a decision and not as a change.
_YES_OR_NO = {"", "y", "yes", "ok", "okay", "run", "go", "n", "no"}


class Actions:
    """A method raises `InputError` to tell the user why it cannot be done."""

    def __init__(self, screen: ChatScreen, settings: Settings, opening: Opening) -> None:
        self._screen = screen
        self._opening = opening
        self.session = Session(settings, save=opening.save, warn=screen.transcript.warn)
        self._turns = Turns(screen, self.session)
        self._preferences = Preferences(screen, self.session)
        self._results = Results(screen, self.session, opening.out)
        # Both are slow the first time, and this runs off the event loop.
        if screen.graphics.protocol != "blocks":
            widget_maker(screen.graphics)
        self._featured = examples.featured()

    async def begin(self) -> None:
        screen, opening = self._screen, self._opening
        screen.standing, screen.attached = self.session.standing, opening.image
        screen.transcript.offer_examples(self._featured)
        if opening.resume:
            await self._resume(opening.resume)
        if opening.resume == "":
            screen.post_message(intents.ResumeConversation())
        elif opening.send:
            screen.post_message(intents.Submit(screen.composer.text))

    async def warm_up(self) -> None:
        await asyncio.gather(self._check_sandbox(), self.session.engine.prepare())

    async def close(self) -> None:
        await self._turns.stop()
        await self.session.close()

    async def perform(self, intent: intents.Intent) -> None:
        screen, turns = self._screen, self._turns
        match intent:
            case intents.Submit(text):
                await self._submit(text)
            case intents.Cancel():
                await self._cancel()
            case intents.OpenFile(path):
                await self._open(path)
            case intents.DetachImage():
                screen.attached = None
            case intents.PickExample(name):
                await self._pick_example(name)
            case intents.AnswerAgain():
                turns.again()
            case intents.CompareMethods():
                turns.compare()

            case intents.RunDraft():
                turns.waiting().run()
            case intents.EditDraft():
                await self._edit()
            case intents.EditExternally():
                await turns.edit(desktop.edited(screen.app, turns.waiting().card.code))
            case intents.EditPastDraft(turn=turn, code=code):
                turns.again(turn, code)
            case intents.SetAlways(setting):
                await self._set_always(setting)

            case intents.ViewPicture(png=png):
                await self._results.view(png)
            case intents.CopyResult(what):
                await self._results.copy(what)
            case intents.SavePicture(path):
                self._results.save(path)
            case intents.ExportConversation(format_name):
                await self._results.export(format_name)

            case intents.ChooseModel(name):
                turns.require_idle()
                await self._preferences.choose_model(name)
            case intents.ChooseMethod(name):
                await self._preferences.choose_method(name)
            case intents.FetchDownload():
                await self._download()
            case intents.ChooseTheme(name):
                await self._preferences.choose_theme(name)
            case intents.SwitchGraphics():
                self._preferences.switch_graphics()

            case intents.NewConversation():
                await self._show(Conversation())
            case intents.ResumeConversation(id_start):
                await self._resume(id_start)
            case intents.ShowEarlier():
                await screen.transcript.show_earlier()
            case intents.Unfold():
                for view in screen.transcript.views[-1:]:
                    view.toggle_folds()
            case intents.ShowHelp():
                await screen.app.push_screen(Help())
            case intents.Leave():
                await turns.stop()
                screen.app.exit()
            case _:
                raise NotImplementedError(intent)

    async def _check_sandbox(self) -> None:
        status = await self.session.sandbox.status()
        self.session.confined = status.confined
        self._screen.standing = self.session.standing
        if not status.confined:
            self._screen.transcript.note(f"Code runs unconfined: {status.detail}. Read each draft.")

    async def _submit(self, text: str) -> None:
        """The text leaves the composer only once it has been accepted."""
        screen = self._screen
        if screen.composer.text != text:
            return
        if intent := _intent_in(text):
            screen.composer.put_away()
            await self.perform(intent)
            return
        if offer := self._turns.offer:
            if text.strip(" \n.!").lower() in _YES_OR_NO:
                screen.composer.put_away()
                raise InputError("Ctrl+R runs the draft, Ctrl+E edits it, and Esc rejects it.")
            check_message(text)
            offer.decide(events.Revise(text))
        elif image := screen.attached:
            self._turns.send(text if text.strip() else IMAGE_QUESTION, (image.png,))
            screen.attached = None
        else:
            self._turns.send(text)
        screen.composer.put_away()

    async def _cancel(self) -> None:
        offer = self._turns.offer
        if offer and offer.card.editing:
            self._turns.close_editor()
        elif offer:
            offer.decide(events.Reject())
        elif self._screen.stage is Stage.BUSY:
            await self._turns.stop()
        else:
            self._screen.attached = None

    async def _open(self, path: str) -> None:
        if not path:
            raise InputError("Say which file: /open PATH")
        file = path_from(path)
        added = await asyncio.to_thread(open_attachment, file, self._opening.encoding)
        if isinstance(added, bytes):
            self._screen.attached = AttachedImage(file.name, added)
        else:
            self._screen.composer.insert(paste.as_typed(added))

    async def _pick_example(self, name: str) -> None:
        choices = [
            Choice(each.name, each.title, "" if each.answer else "needs a model")
            for each in examples.all_examples()
        ]
        if name := name or await choose(self._screen.app, "Examples", choices):
            self._screen.composer.put_away()
            self._screen.composer.insert(examples.text_of(name))
            self._screen.status.say("Enter sends it.")

    async def _download(self) -> None:
        self._turns.require_idle()
        turns = self.session.conversation.turns
        wanted = turns[-1].download if turns else None
        if await download_if_agreed(self._screen.app, wanted or "vision"):
            self._screen.status.say("The download is complete.")
            if wanted:
                self._turns.again()

    async def _edit(self) -> None:
        cards = [card for view in self._screen.transcript.views for card in view.cards]
        if self._turns.offer:
            await self._turns.edit()
        elif self._screen.composer.text:
            self._screen.composer.action_cursor_line_end()  # What Ctrl+E means while typing.
        elif cards:
            self._turns.again(cards[-1].turn, cards[-1].code)
        else:
            raise InputError("There is no draft yet.")

    async def _set_always(self, setting: str) -> None:
        if setting not in ("", "on", "off"):
            raise InputError("Say /always on or /always off.")
        always = setting == "on" if setting else not self._screen.always
        if always:
            await self.session.sandbox.require_confinement(self.session.settings.allow_unconfined)
        self._screen.always = always
        if always and self._turns.offer:
            self._turns.offer.run()

    async def _resume(self, id_start: str) -> None:
        session = self.session
        if session.recorder:
            await asyncio.to_thread(session.recorder.flush)
        picker = None if id_start else Conversations(session.store)
        chosen = await self._screen.app.push_screen_wait(picker) if picker else id_start
        if chosen:
            await self._show(await asyncio.to_thread(session.store.load, chosen))
        elif picker and session.conversation.id in picker.deleted:
            await self._show(Conversation())

    async def _show(self, conversation: Conversation) -> None:
        screen = self._screen
        await self._turns.stop()
        self.session.conversation = conversation
        screen.always, screen.standing = False, self.session.standing
        screen.composer.remember(turn.message for turn in conversation.turns)
        await screen.transcript.show(conversation.turns)
        screen.transcript.offer_examples(self._featured)


def _intent_in(text: str) -> intents.Intent | None:
    """What the text asks of the chat, if it is not a message."""
    if call := commands.parse(text):
        name, argument = call
        if not (command := commands.COMMANDS.get(name)):
            raise InputError(f"There is no command /{name}. {nearest(name, commands.COMMANDS)}")
        return command.intent(argument if command.argument else "")
    return intents.OpenFile(text) if names_an_image(text) else None
