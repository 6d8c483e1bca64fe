"""Makes a game's pages again and again, doing over only what a save has changed."""

from collections.abc import Hashable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from pathlib import Path

from rulepress.analysis.playthroughs import Playthrough, replay_playthroughs
from rulepress.compose.prose.memo import Memo
from rulepress.diagnostics import Location, Problem, Report, UsageError
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.pdf.images import ImageMaker
from rulepress.project.kits.check import check_rules
from rulepress.project.kits.editions import edition_of
from rulepress.project.kits.maker import KitMaker
from rulepress.project.kits.orders import rehearse
from rulepress.project.languages import locales_of
from rulepress.project.serving.watching import Stamps, stamps_of, without_words
from rulepress.rules.game import Game
from rulepress.rules.loader import load_game


@dataclass(frozen=True, slots=True)
class Choice:
    locale: str | None = None
    players: int | None = None


@dataclass(frozen=True, slots=True)
class ProofPart:
    id: str
    """Changes when, and only when, its PDF does."""
    title: str
    pages: int
    pdf: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Proof:
    """The last good pages, and the problems of the last save."""

    title: str = ""
    locales: tuple[str, ...] = ()
    counts: tuple[int, ...] = ()
    parts: tuple[ProofPart, ...] = ()
    problems: tuple[Problem, ...] = ()


@dataclass
class _Kept:
    """What holds until something other than words changes."""

    basis: Hashable = None
    playthroughs: list[Playthrough] = field(default_factory=list)
    memos: dict[Choice, Memo] = field(default_factory=dict)


class Proofs:
    def __init__(
        self,
        path: Path,
        rulings: Mapping[str, str],
        options: PrintOptions,
        executor: Executor | None = None,
    ) -> None:
        self._path, self._rulings, self._options = path, rulings, options
        self._kept = _Kept()
        self._images = ImageMaker(executor, keeps=True)
        self._made: dict[Choice, tuple[Stamps, Proof]] = {}

    def current(self, choice: Choice) -> Proof:
        stamps = stamps_of(self._path.parent)
        made_from, proof = self._made.get(choice, (None, Proof(self._path.parent.resolve().name)))
        if stamps != made_from:
            report = Report()
            try:
                with report.catching():
                    game = load_game(self._path)
                    proof = replace(proof, locales=tuple(locales_of(game)))
                    proof = replace(proof, counts=tuple(game.player_counts))
                    proof = self._make(game, choice, stamps, proof, report)
            except UsageError as error:
                report.error(Location(str(self._path)), str(error), code="bad-call")
            proof = replace(proof, problems=report.problems)
            self._made[choice] = stamps, proof
        return proof

    def part(self, id_: str) -> ProofPart | None:
        parts = (part for _, proof in self._made.values() for part in proof.parts)
        return next((part for part in parts if part.id == id_), None)

    def _make(
        self, game: Game, choice: Choice, stamps: Stamps, last: Proof, report: Report
    ) -> Proof:
        rulings = dict(game.chosen(self._rulings))
        others = {k: v for k, v in stamps.items() if k != self._path.name and k[-3:] != ".po"}
        basis = (without_words(game.file), *others.items())
        only_words_changed = basis == self._kept.basis
        examples = check_rules(game, rulings, report, with_trials=not only_words_changed)
        if only_words_changed:
            played = replay_playthroughs(game, self._kept.playthroughs)
        else:
            report.raise_if_failed()
            played = list(rehearse(game, rulings, examples, report).playthroughs)
            self._kept = _Kept(basis, played)
        memo = self._kept.memos.setdefault(choice, Memo())
        memo.begin_again()
        edition = edition_of(game, choice.locale, choice.players, rulings, report)
        maker = KitMaker(replace(edition, memo=memo), examples, self._options, report, self._images)
        pdfs = maker.pdfs(played)
        report.raise_if_failed()
        parts = (
            ProofPart(blake2b(it.file).hexdigest()[:20], it.part.title, it.file_pages, it.file)
            for it in pdfs
        )
        return replace(last, title=maker.title, parts=tuple(parts))
