"""Does one piece of work on another core, where a process can be copied cheaply and safely."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


def can_fork() -> bool:
    """A fork is safe only where it is the custom, and while no other thread runs."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def begun(
    work: Callable[[], T], *, on_spare_core: bool, otherwise: Callable[[], T] | None = None
) -> Iterator[Callable[[], T]]:
    """Gives what to call for the result, which must be all that the work leaves behind.

    Work that was not done elsewhere, or that failed there, is done by that call, unless
    there is something to do `otherwise`.
    """
    instead = otherwise or work
    if sys.platform != "linux" or not on_spare_core or not can_fork():
        yield instead
        return
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe, open(writing, "wb") as other_end:  # noqa: PTH123
        try:
            child = os.fork()
        except OSError:
            yield instead
            return
        if not child:
            try:
                pipe.close()
                other_end.write(pickle.dumps(work()))
                other_end.close()
            finally:
                os._exit(0)
        other_end.close()

        def result() -> T:
            try:
                done: T = pickle.load(pipe)
            except (EOFError, pickle.UnpicklingError):
                return instead()
            return done

        try:
            yield result
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
