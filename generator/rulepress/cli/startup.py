"""Settings for a process that is Rulepress's own. The API leaves its caller's process alone."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

OBJECTS_BETWEEN_COLLECTIONS = 500_000
HUGE_FRAME_SLOTS = 1 << 16


def run_as_process(job: Callable[[], None]) -> None:
    """Nearly all that a job makes lives to its end, so freeing memory only slows it."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    status = None

    # Registered first, it runs last: when threads have ended and libraries have cleared up.
    @atexit.register
    def leave() -> None:
        # If a stream cannot be flushed, Python's own way out says so.
        with suppress(OSError, ValueError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            if isinstance(status, int):
                os._exit(status)

    try:
        _with_room_for_calls(job)
    except SystemExit as ending:
        status = ending.code
        raise


def _with_room_for_calls(job: Callable[[], None]) -> None:
    """CPython keeps frames in small blocks, and maps a new one for each call past a block's end.

    A loop that happens to run at that depth is many times slower. One huge frame gets a block
    with as much room again, for all the frames after it.
    """

    def call() -> None:
        job()

    call.__code__ = call.__code__.replace(co_stacksize=HUGE_FRAME_SLOTS)
    call()


def defer_pillow() -> None:
    """reportlab imports Pillow, which only bitmaps need. For a process with one thread."""
    if "PIL.Image" in sys.modules or not (spec := find_spec("PIL.Image")) or not spec.loader:
        return
    spec.loader = LazyLoader(spec.loader)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(import_module("PIL"))["Image"] = module
