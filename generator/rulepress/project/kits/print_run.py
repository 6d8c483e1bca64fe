"""Makes the kits of several games in several languages."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulepress.analysis.examples.playing import PlayedExample
from rulepress.compose.prose.memo import Results
from rulepress.compose.prose.tables import table_text
from rulepress.diagnostics import ContentError, Problem, Report, tracked
from rulepress.i18n.tags import east_asian_letter, english_name
from rulepress.press.pdf.images import PIXELS_WORTH_SHARING, ImageMaker
from rulepress.press.pictures.art import load_art
from rulepress.press.pictures.bitmaps import Bitmap
from rulepress.press.text.paragraphs import set_paragraph
from rulepress.press.text.type_styles import role_style
from rulepress.project.kits.editions import edition_of, theme_of
from rulepress.project.kits.maker import KitFiles
from rulepress.project.kits.orders import BuildOptions, KitOrder, Rehearsed, rehearse
from rulepress.project.languages import (
    asked_locales,
    load_language,
    source_locale,
)
from rulepress.rules.game import Game
from rulepress.typeset.catalogue import INSTALL_CJK

KITS_WORTH_SHARING = 3
"""A worker takes nearly as long to start as a kit takes to make."""


class PrintRun:
    """Faults go to the report. Without `out`, the kits are made only to find them."""

    def __init__(self, options: BuildOptions, out: Path | None, report: Report) -> None:
        self.options, self.out, self.report = options, out and out.absolute(), report
        self._rehearsed: dict[Game, Rehearsed] = {}
        self._orders: list[KitOrder] = []

    def add(
        self, game: Game, rulings: dict[str, str], examples: Sequence[PlayedExample], *, sound: bool
    ) -> None:
        """Of a game whose rules are not `sound`, only the catalogs are checked."""
        with self.report.catching():
            for locale, is_named in asked_locales(game, self.options.locales).items():
                if sound and self._has_fonts(game, locale, is_named):
                    if game not in self._rehearsed:
                        self._rehearsed[game] = rehearse(game, rulings, examples, self.report)
                        chances = _chances(game, rulings)
                    order = KitOrder(game, rulings, chances, locale, self.options, self.out)
                    self._orders.append(order)
                else:
                    load_language(game, locale, self.report, strict=self.options.strict)

    def make(self, executor: Executor | None) -> list[tuple[Game, str, KitFiles]]:
        """The kits that have no errors."""
        orders, made, found_in = self._orders, [], defaultdict(list)
        # Kits that are made here share their pictures, which then have the workers to themselves.
        has_much_art = self.out and any(map(_has_much_art, self._rehearsed))
        if executor and len(orders) >= KITS_WORTH_SHARING and not has_much_art:
            outcomes = executor.map(KitOrder.make, orders)
        else:
            images = ImageMaker(executor, keeps=True)
            outcomes = (order.make(self._rehearsed[order.game], images) for order in orders)
        for order, (kit, problems) in zip(tracked(orders, "Making kits"), outcomes, strict=True):
            is_translated = order.locale != source_locale(order.game)
            for problem in problems:
                found_in[problem].append(order.locale if is_translated else "")
            if kit:
                made.append((order.game, order.locale, kit))
        self.report.extend(_with_locales(*it) for it in found_in.items())
        return made

    def _has_fonts(self, game: Game, locale: str, is_named: bool) -> bool:
        if not (letter := east_asian_letter(locale)):
            return True
        theme = theme_of(game, locale)
        if not set_paragraph(letter, role_style(theme, "body", 10, language=locale)).missing:
            return True
        at, name = game.file.where("language"), f"{locale} ({english_name(locale)})"
        if is_named or locale == source_locale(game):
            self.report.error(at, f"there is no font for {name}", INSTALL_CJK, code="missing-glyph")
        else:
            message = f"{name} is left out, for want of a font"
            self.report.warning(at, message, INSTALL_CJK, code="missing-glyph")
        return False


def _has_much_art(game: Game) -> bool:
    """Whether its cards' pictures take longer to prepare than a worker takes to start."""
    cards = (card for deck in game.file.decks.values() for card in deck.cards.values())
    pixels = 0
    for name in {name for card in cards for name in card.art.values()}:
        # The name may be of a colour or an icon, and each kit reports a picture's faults.
        with suppress(ContentError):
            art = load_art(game.folder, name, name.at).content
            pixels += art.pixels_to_prepare if isinstance(art, Bitmap) else 0
    return pixels >= PIXELS_WORTH_SHARING


def _chances(game: Game, rulings: dict[str, str]) -> Results:
    """Exact chances are slow, and the same in every language. Each kit reports their faults."""
    tables = [id_ for id_, it in game.file.tables.items() if any(c.chance for c in it.columns)]
    if tables:
        with suppress(ContentError):
            edition = edition_of(game, None, None, rulings, Report())
            for id_ in tracked(tables, "Working out chances"):
                table_text(id_, edition)
            return edition.memo.results
    return {}


def _with_locales(problem: Problem, locales: list[str]) -> Problem:
    """A fault that a translation causes in the game's own files says which translation."""
    if "" in locales or problem.at.file.endswith(".po"):
        return problem
    return replace(problem, message=f"in {', '.join(dict.fromkeys(locales))}, {problem.message}")
