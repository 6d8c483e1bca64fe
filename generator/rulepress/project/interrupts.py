"""Ctrl-C, held back from what must not be left half done."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def uninterrupted() -> Iterator[None]:
    """It is heard when the block ends. A process that is started in the block never hears it."""
    pressed = []
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
            undo.callback(signal.signal, signal.SIGINT, usual)
        if sys.platform != "win32":
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)
