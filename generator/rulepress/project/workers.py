"""The one place where processes are made. A job takes an `Executor`, or `None` to work alone."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cached_property
from typing import Any, TypeVar

from rulepress.diagnostics import ContentError, Location
from rulepress.project.interrupts import uninterrupted

MOST_WORKERS = 61
"""As many as Windows lets one pool have."""

T = TypeVar("T")


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def workers(count: int | None = None) -> Iterator[Executor | None]:
    """Up to one for each core, or `count`. Each starts only when there is work for it."""
    count = min(count or cores(), MOST_WORKERS)
    if count == 1:
        yield None
        return
    try:
        with ExitStack() as stack:
            yield _OnDemand(count, stack)
    except BrokenExecutor:
        message = "a process that did a part of the work was ended"
        hint = "memory may have run out: try fewer locales or jobs at a time"
        raise ContentError.at(Location("rulepress"), message, hint, code="worker-ended") from None


class _OnDemand(Executor):
    """Even an idle pool starts a process, and most small jobs have no work to share."""

    def __init__(self, count: int, stack: ExitStack) -> None:
        self._count, self._stack = count, stack

    @cached_property
    def _pool(self) -> Executor:
        spawning = multiprocessing.get_context("spawn")
        pool = _Pool(self._count, spawning, _start_worker, (gc.get_threshold()[0],))
        return self._stack.enter_context(pool)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._pool.submit(fn, *args, **kwargs)


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """A worker that starts here is deaf to Ctrl-C from its first moment."""
        with uninterrupted():
            return super().submit(fn, *args, **kwargs)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind:
            with uninterrupted():
                self._abandon_work()
        self.shutdown()

    def _abandon_work(self) -> None:
        """The standard pool has no public way to do this in every Python that we support."""
        pool: Any = self
        processes, manager = list(pool._processes.values()), pool._executor_manager_thread
        # It would wait for ever for half a task to be read, or for half a result to be written.
        (calls := pool._call_queue).cancel_join_thread()
        between_results = None if pool._broken else pool._result_queue._wlock
        self.shutdown(wait=False, cancel_futures=True)
        with between_results or nullcontext():
            for process in processes:
                process.kill()
        if manager:
            manager.join()
        # Left to free the queue's semaphores as Python exits, its thread may be stopped halfway.
        if calls._thread:
            calls._thread.join(timeout=0.2)


def _start_worker(objects_between_collections: int) -> None:
    gc.set_threshold(objects_between_collections)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
