"""Calling the Linux kernel directly."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: int | bytes) -> int:
    """Call a C function with whole-register integers and pointers to bytes."""
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def prctl(option: int, first: int, second: int | bytes = 0) -> None:
    call("prctl", option, first, second, 0, 0)
