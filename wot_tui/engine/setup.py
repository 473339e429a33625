"""Making the engine that the settings call for."""

from wot_tui.assistants.choose import choose_assistant
from wot_tui.config.settings import Settings
from wot_tui.engine.loop import Engine
from wot_tui.sandbox.pool import Sandbox


def engine_for(settings: Settings, sandbox: Sandbox, *, look_with_history: bool = False) -> Engine:
    assistant = choose_assistant(settings, settings.model)
    drafter = choose_assistant(settings, settings.drafter) if settings.drafter else None
    if drafter and drafter.name == assistant.name:
        drafter = None
    return Engine(assistant, sandbox, drafter, look_with_history)
