"""Replacing parts of other libraries, for the life of a worker."""

import functools
import sys
import types
from collections.abc import Callable
from typing import Any


def instead_of(owner: object, name: str) -> Callable[[Callable[..., Any]], None]:
    """Decorates a replacement, which gets the original as its first argument."""

    def replace(replacement: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def wrapper(*arguments: Any, **options: Any) -> Any:
            return replacement(original, *arguments, **options)

        setattr(owner, name, wrapper)

    return replace


def assign(owner: object, **members: object) -> None:
    for name, member in members.items():
        setattr(owner, name, member)


def ignore(*_arguments: object, **_options: object) -> None:
    pass


def provide_module(name: str, **members: object) -> types.ModuleType:
    """Make `import name` give a module with these members."""
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members, __path__=[])
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)
    return module
