"""Limiting which files the process can reach."""

import os
import struct
from collections.abc import Sequence
from enum import IntFlag
from pathlib import Path

from wot_tui.sandbox.confine import kernel

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_VERSION = 1
_RULE_PATH_BENEATH = 1
# How many kinds of access each version knows. All of them are denied unless a rule allows them.
_KINDS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}
_KINDS_SINCE = 16


class _Access(IntFlag):
    WRITE_FILE = 1 << 1
    READ_FILE = 1 << 2
    READ_DIR = 1 << 3
    REMOVE_DIR = 1 << 4
    REMOVE_FILE = 1 << 5
    MAKE_DIR = 1 << 7
    MAKE_FILE = 1 << 8
    MOVE = 1 << 13
    TRUNCATE = 1 << 14


def restrict(readable: Sequence[Path], writable: Path) -> None:
    version = kernel.call("syscall", _CREATE_RULESET, 0, 0, _ASK_FOR_VERSION)
    known = (1 << _KINDS_BY_VERSION.get(version, _KINDS_SINCE)) - 1
    ruleset = kernel.call("syscall", _CREATE_RULESET, struct.pack("Q", known), 8, 0)
    try:
        for path in readable:
            _allow(ruleset, path, _Access.READ_FILE | (_Access.READ_DIR if path.is_dir() else 0))
        _allow(ruleset, Path(os.devnull), _Access.READ_FILE | _Access.WRITE_FILE)
        _allow(ruleset, writable, sum(_Access) & known)
        kernel.call("syscall", _RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _allow(ruleset: int, path: Path, access: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError:
        return  # What cannot be opened stays out of reach.
    try:
        rule = struct.pack("=Qi", access, descriptor)
        kernel.call("syscall", _ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
    finally:
        os.close(descriptor)
