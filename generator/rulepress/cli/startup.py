"""Settings for a process that is Rulepress's own. The API leaves its caller's process alone."""

import atexit
import gc
import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

OBJECTS_BETWEEN_COLLECTIONS = 500_000


def start_quickly() -> None:
    # Nearly all that a job makes lives to its end, so looking for garbage only slows it.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def defer_pillow() -> None:
    """reportlab imports Pillow, which only bitmaps need. For a process with one thread."""
    if "PIL.Image" in sys.modules or not (spec := find_spec("PIL.Image")) or not spec.loader:
        return
    spec.loader = LazyLoader(spec.loader)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(import_module("PIL"))["Image"] = module
