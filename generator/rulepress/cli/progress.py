"""For long work: how many cores to use, and a bar that only a terminal sees."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much. One step has no bar."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    # It is drawn when told to, for a thread of its own would keep workers from being forked.
    columns = (label, BarColumn(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    with ExitStack() as shown:

        def show(done: int, total: int) -> None:
            if total > 1 and not bar.tasks:
                bar.add_task(label, total=total)
                shown.enter_context(bar)
            for task in bar.task_ids:
                bar.update(task, completed=done, total=total, refresh=True)

        yield show
