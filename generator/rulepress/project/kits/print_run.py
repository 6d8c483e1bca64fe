"""Makes the kits of several games in several languages, on several cores."""

import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from rulepress.analysis.examples.playing import PlayedExample, play_example
from rulepress.compose.prose.memo import Results
from rulepress.compose.theme import load_theme
from rulepress.diagnostics import ContentError, Problem, Report
from rulepress.i18n.tags import east_asian_letter, english_name
from rulepress.press.spare_core import can_fork
from rulepress.project.kits.editions import BuildOptions, Rehearsed, make_kit, rehearse
from rulepress.project.languages import load_language, locales_of, resolve_locale, source_locale
from rulepress.rules.game import Game
from rulepress.rules.loader import load_game
from rulepress.typeset.catalogue import INSTALL_CJK

if TYPE_CHECKING:
    from rulepress.project.kits.maker import KitFiles

ALL = "all"
MOST_WORKERS = 32

KitProgress: TypeAlias = Callable[[int, int], None]
"""Hears how many kits are done, and how many there are."""
_Outcome: TypeAlias = tuple["KitFiles | None", tuple[Problem, ...]]


@dataclass(frozen=True, slots=True)
class _Order:
    """One kit, in terms that another process can be sent."""

    game_file: str
    rulings: dict[str, str]
    locale: str
    out: Path | None
    options: BuildOptions


class PrintRun:
    """Faults go to the report. Without `out`, the kits are made only to find them."""

    def __init__(self, options: BuildOptions, out: Path | None, report: Report) -> None:
        self.options, self.out, self.report = options, out, report
        self._rehearsed: dict[str, Rehearsed] = {}
        self._orders: list[_Order] = []

    def add(
        self,
        game: Game,
        rulings: dict[str, str],
        examples: Sequence[PlayedExample],
        chances: Callable[[], Results],
        *,
        sound: bool,
    ) -> None:
        """Of a game whose rules are not `sound`, only the catalogs are checked."""
        key = game.file.at.file
        with self.report.catching():
            for locale, is_named in self._locales(game).items():
                if sound and self._has_fonts(game, locale, is_named):
                    if key not in self._rehearsed:
                        rehearsed = rehearse(game, rulings, examples, self.report)
                        self._rehearsed[key] = replace(rehearsed, chances=chances())
                    self._orders.append(_Order(key, rulings, locale, self.out, self.options))
                else:
                    load_language(game, locale, self.report, strict=self.options.strict)

    def make(self, progress: KitProgress | None = None) -> list[tuple[Game, str, "KitFiles"]]:
        """The kits that have no errors."""
        made, found_in = [], defaultdict(list)
        outcomes = self._outcomes(progress or (lambda done, total: None))
        for order, (kit, problems) in zip(self._orders, outcomes, strict=True):
            game = self._rehearsed[order.game_file].game
            for problem in problems:
                found_in[problem].append(
                    "" if order.locale == source_locale(game) else order.locale
                )
            if kit:
                made.append((game, order.locale, kit))
        self.report.extend(_with_locales(*it) for it in found_in.items())
        return made

    def _locales(self, game: Game) -> dict[str, bool]:
        """Each, and whether it was asked for by name."""
        asked = self.options.locales or (source_locale(game),)
        named = [resolve_locale(game, it) for it in asked if it.lower() != ALL]
        every = locales_of(game) if len(named) < len(asked) else []
        return dict.fromkeys(every, False) | dict.fromkeys(named, True)

    def _has_fonts(self, game: Game, locale: str, is_named: bool) -> bool:
        if not (letter := east_asian_letter(locale)):
            return True
        from rulepress.press.text.paragraphs import set_paragraph
        from rulepress.press.text.type_styles import role_style

        theme = load_theme(game.folder, game.file.theme, game.file.theme.at)
        if not set_paragraph(letter, role_style(theme, "body", 10, language=locale)).missing:
            return True
        at, name = game.file.where("language"), f"{locale} ({english_name(locale)})"
        if is_named or locale == source_locale(game):
            self.report.error(at, f"there is no font for {name}", INSTALL_CJK, code="missing-glyph")
        else:
            message = f"{name} is left out, for want of a font"
            self.report.warning(at, message, INSTALL_CJK, code="missing-glyph")
        return False

    def _outcomes(self, progress: KitProgress) -> Iterator[_Outcome]:
        total = len(self._orders)
        workers = min(self.options.jobs, total, MOST_WORKERS)
        if workers < 2:
            for done, order in enumerate(self._orders):
                progress(done, total)
                yield _made(self._rehearsed[order.game_file], order)
            return
        # A forked worker has the games already. Any other loads and plays them again.
        forks = can_fork()
        context = multiprocessing.get_context("fork" if forks else "spawn")
        inherited = self._rehearsed if forks else {}
        pool = ProcessPoolExecutor(workers, context, _start_worker, (inherited,))
        try:
            outcomes = pool.map(_made_by_worker, self._orders)
            progress(0, total)
            for done, outcome in enumerate(outcomes, 1):
                progress(done, total)
                yield outcome
        except BrokenExecutor:
            at = next(iter(self._rehearsed.values())).game.file.at
            hint = "memory may have run out: try one locale at a time"
            message = "a process that was making a kit was ended"
            raise ContentError.at(at, message, hint, code="worker-ended") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _with_locales(problem: Problem, locales: list[str]) -> Problem:
    """A fault that a translation causes in the game's own files says which translation."""
    if "" in locales or problem.at.file.endswith(".po"):
        return problem
    return replace(problem, message=f"in {', '.join(dict.fromkeys(locales))}, {problem.message}")


def _made(rehearsed: Rehearsed, order: _Order) -> _Outcome:
    report, kit = Report(), None
    with report.catching():
        kit = make_kit(rehearsed, order.locale, order.out, order.options, report)
    return None if report.failed else kit, report.problems


_workers_games: dict[str, Rehearsed] = {}


def _start_worker(rehearsed: dict[str, Rehearsed]) -> None:
    _workers_games.update(rehearsed)
    # Ctrl-C ends a worker at once and in silence, and so does the end of its parent.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _made_by_worker(order: _Order) -> _Outcome:
    if order.game_file not in _workers_games:
        game = load_game(order.game_file)
        examples = [play_example(game, plan, order.rulings) for plan in game.examples]
        _workers_games[order.game_file] = rehearse(game, order.rulings, examples, Report())
    return _made(_workers_games[order.game_file], order)
