"""A program on a real pty, with a terminal at the other end that answers as it is told to."""

import contextlib
import fcntl
import os
import pty
import struct
import subprocess
import termios
import threading

from tests.support import wait_until

XTERM_WITH_SIXEL = b"\x1bP>|XTerm(379)\x1b\\\x1b[6;20;10t\x1b[?63;1;2;4;6c"
KITTY = b"\x1bP>|kitty(0.41.1)\x1b\\\x1b[6;20;10t\x1b[?62;c"
SILENT = b""


class Terminal:
    def __init__(self, command, answers=XTERM_WITH_SIXEL, size=(40, 100), typed=b"", piped=None):
        self._end, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        self.shown = b""
        self._answers = answers
        self.type(typed)
        outer = ("TMUX", "NO_COLOR", "COLUMNS", "LINES")
        environment = {name: each for name, each in os.environ.items() if name not in outer}
        self.process = subprocess.Popen(
            command,
            stdin=theirs if piped is None else subprocess.PIPE,
            stdout=theirs,
            stderr=theirs,
            env=environment | {"TERM": "xterm-256color"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        if piped is not None:
            self.process.stdin.write(piped)
            self.process.stdin.close()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.process.kill()
        self.process.wait()
        self._reader.join(5)
        os.close(self._end)

    def type(self, data):
        while data:
            data = data[os.write(self._end, data[:1024]) :]

    def shows(self, data):
        wait_until(lambda: data in self.shown or self.process.poll() is not None)
        if data not in self.shown:
            self._reader.join(5)
        assert data in self.shown, self.shown[-2000:]

    def _read(self):
        with contextlib.suppress(OSError):
            while data := os.read(self._end, 65536):
                self.shown += data
                if b"\x1b[c" in data:
                    self.type(self._answers)
