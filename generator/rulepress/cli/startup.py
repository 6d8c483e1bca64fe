"""Settings for a process that is Rulepress's own. The API leaves its caller's process alone."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

OBJECTS_BETWEEN_COLLECTIONS = 500_000


@contextmanager
def own_process() -> Iterator[None]:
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
        yield
    except SystemExit as ending:
        status = ending.code
        raise


def defer_pillow() -> None:
    """reportlab imports Pillow, which only bitmaps need. For a process with one thread."""
    if "PIL.Image" in sys.modules or not (spec := find_spec("PIL.Image")) or not spec.loader:
        return
    spec.loader = LazyLoader(spec.loader)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(import_module("PIL"))["Image"] = module
