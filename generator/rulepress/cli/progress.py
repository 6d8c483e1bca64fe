"""Shows a terminal that a job is running, and a bar for each thing that it has `tracked`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rulepress.diagnostics.progress import UNDER_WAY
from rulepress.project.interrupts import uninterrupted


@contextmanager
def progress_shown(job: str) -> Iterator[None]:
    """Nothing else may be printed until the block ends, and then nothing of this is left."""
    if not sys.stderr.isatty():
        yield
        return
    # Only a terminal needs these, and they would add a fifth to a small deck's time.
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.spinner import Spinner
    from rich.table import Table
    from rich.text import Text

    spinner = Spinner("line", Text(job))

    def picture() -> Group:
        bars = Table.grid(padding=(0, 1))
        for it in UNDER_WAY.copy():
            if it.total != 1:
                count = f"{it.done:,}/{it.total:,}" if it.total else f"{it.done:,}"
                bars.add_row(f"  {it.label}", ProgressBar(it.total or None, it.done, 30), count)
        return Group(spinner, bars)

    live = Live(
        console=Console(stderr=True), get_renderable=picture, transient=True, refresh_per_second=8
    )
    # Ctrl-C halfway through either step would leave the terminal with no cursor.
    try:
        with uninterrupted():
            live.start(refresh=True)
        yield
    finally:
        with uninterrupted():
            live.stop()
