"""Tries every mutant against the examples, and the rest against the game itself."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from textwrap import indent
from typing import Literal, TypeAlias

from rulepress.analysis.examples.pasting import passes
from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.meaning import Meaning, part_of
from rulepress.analysis.mutation import equivalents
from rulepress.analysis.mutation.mutants import Mutant, mutants_of
from rulepress.analysis.mutation.reach import MutantReach
from rulepress.analysis.mutation.rehearsals import Rehearsals
from rulepress.analysis.mutation.side_by_side import ANSWERS_IN_ALL, Divergence, SideBySide
from rulepress.analysis.mutation.witnesses import MOST_GAMES_TRIED, Witness, find_witness
from rulepress.analysis.trials.faults import play_trials
from rulepress.analysis.trials.moments import Moments
from rulepress.definition.game.effects import Ability
from rulepress.diagnostics import ContentError, Location, Problem, Report, tracked
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import ExamplePlan

Wording: TypeAlias = Callable[[Ability], str]
"""Gives the text that is composed for an ability."""


@dataclass(frozen=True, slots=True)
class Verdict:
    mutant: Mutant
    fate: Literal["noticed", "printed", "unnoticed", "equivalent"]
    """`printed` is for a change to a card that its composed text follows."""
    witness: Witness | None = None
    """For an unnoticed one, if an example can tell it from the game."""
    reason: str = ""
    """For an equivalent one."""


@dataclass(frozen=True, slots=True)
class Score:
    verdicts: tuple[Verdict, ...]
    problems: tuple[Problem, ...]

    def count(self, fate: str) -> int:
        return sum(verdict.fate == fate for verdict in self.verdicts)

    @property
    def percent(self) -> int:
        """Of the mutants that change behaviour. It is rounded down, so that 100 means all."""
        noticed, unnoticed = self.count("noticed") + self.count("printed"), self.count("unnoticed")
        return 100 * noticed // (noticed + unnoticed) if unnoticed else 100


def score_examples(
    game: Game, wording: Wording | None = None, *, answers: int = ANSWERS_IN_ALL
) -> Score:
    """Without `wording`, only examples notice. `answers` is how long side-by-side play goes on."""
    moments = Moments(game)
    if not all(example.passed for example in play_examples(game)) or play_trials(moments):
        message = "mutants were not tried, since the game itself fails its checks"
        hint = "mend those faults first"
        raise ContentError.at(game.file.at, message, hint, code="mutants-not-tried")
    judge = _MutantJudge(game, wording, Rehearsals(game, moments), answers)
    mutants = mutants_of(game, judge.meaning) if game.has_logic else []
    verdicts = tuple(filter(None, map(judge.verdict, tracked(mutants, "Trying mutants"))))
    for declared in judge.declared:
        if not any(declared.covers(verdict.mutant) for verdict in verdicts):
            hint = "its logic has changed since; delete this item"
            message = "this is no mutant of the game"
            judge.report.warning(declared.at, message, hint, code="false-equivalent")
    return Score(verdicts, judge.report.problems)


class _MutantJudge:
    def __init__(
        self, game: Game, wording: Wording | None, rehearsals: Rehearsals, answers: int
    ) -> None:
        self.game, self.report, self.meaning = game, Report(), Meaning(game)
        self.declared = equivalents.read_equivalents(game.folder, self.report)
        self._wording, self._rehearsals = wording, rehearsals
        self._play, self._reach = SideBySide(game, answers), MutantReach(game, self.meaning)
        self._last_to_notice: dict[str, ExamplePlan] = {}

    def verdict(self, mutant: Mutant) -> Verdict | None:
        """None for a change that gives no valid game."""
        declared = next((it for it in self.declared if it.covers(mutant)), None)
        if not mutant.is_sound_in(self.game):
            return None
        if self._is_printed(mutant):
            self._refute(declared, "the card's text changes with it")
            return Verdict(mutant, "printed")
        if (changed := mutant.applied_to(self.game, self._reach.stale(mutant))) is None:
            return None
        if plan := self._noticing(changed, mutant):
            self._refute(declared, f"the example at {plan.example.at} fails with it")
            return Verdict(mutant, "noticed")
        if mutant.part not in self._reach.in_play:
            return self._equivalent(mutant, "play never draws on it")
        rehearsed = self._rehearsals.divergences(changed, self._reach.to_rehearse(mutant))
        divergences = chain(rehearsed, self._in_whole_games(changed))
        if first := next(divergences, None):
            found = chain([first], divergences)
            witness = find_witness(self.game, changed, found, mutant.part, self.meaning)
            # After a swap, players may see other values on the way to the same position.
            if witness or not mutant.is_swap:
                players = first.record.setup.players
                self._refute(declared, f"the two play differently with {players} players")
                return self._unnoticed(mutant, witness)
        if declared:
            return self._equivalent(mutant, " ".join(declared.because.split()))
        # Effects must be typed in some order, so there is nothing to simplify or to explain.
        return self._equivalent(mutant, "either order gave the same result" * mutant.is_swap)

    def _in_whole_games(self, changed: Game) -> Iterator[Divergence]:
        """These are slow to record, so that waits until they are needed."""
        yield from islice(self._play.divergences(changed), MOST_GAMES_TRIED)

    def _is_printed(self, mutant: Mutant) -> bool:
        """Nothing can drift where the words are made from the logic."""
        if not ((words := self._wording) and mutant.is_in_does):
            return False
        names, after = self.game.names, mutant.abilities_in(self.game)
        return all(
            names.cards[id_].is_composed
            and list(map(words, after[id_])) != list(map(words, names.abilities[id_]))
            for id_ in mutant.cards
        )

    def _noticing(self, changed: Game, mutant: Mutant) -> ExamplePlan | None:
        last, users = self._last_to_notice.get(mutant.part), self._reach.users(mutant)

        def distance(plan: ExamplePlan) -> tuple[bool, ...]:
            owner = part_of(plan.rule)
            return plan is not last, owner != mutant.part, owner not in users

        for plan in sorted(self.game.examples, key=distance):
            if not passes(changed, plan.rule, plan.example):
                self._last_to_notice[mutant.part] = plan
                return plan
        return None

    def _refute(self, declared: equivalents.Equivalent | None, evidence: str) -> None:
        if declared:
            message = f"this change is declared to make no difference, but {evidence}"
            self.report.error(declared.at, message, "delete this item", code="false-equivalent")

    def _unnoticed(self, mutant: Mutant, witness: Witness | None) -> Verdict:
        if witness:
            hint = f"if this is right, add it to the examples of {_called(witness.rule)}:\n"
            hint += indent(witness.yaml, " " * 6)
        else:
            hint = "it changes play, but no example of one rule was found that shows how"
        self.report.error(mutant.at, f"no example notices {mutant}", hint, code="unnoticed-mutant")
        return Verdict(mutant, "unnoticed", witness)

    def _equivalent(self, mutant: Mutant, reason: str) -> Verdict:
        if reason:
            at = Location(mutant.at.file, mutant.at.line, mutant.at.column)
            self.report.note(at, f"{mutant} is equivalent: {reason}", code="equivalent-mutant")
        else:
            games, setups = len(self._play.records), len(self._play.setups)
            reason = f"no difference showed in {games:,} random games over {setups} set-ups"
            hint = (
                f"simplify the logic, or say why under 'equivalents' in {equivalents.FILE_NAME}:\n"
            )
            hint += indent(equivalents.declaration(mutant), " " * 2)
            message = f"{mutant} seems equivalent: {reason}"
            self.report.warning(mutant.at, message, hint, code="equivalent-mutant")
        return Verdict(mutant, "equivalent", reason=reason)


def _called(owner: str) -> str:
    kind, _, name = owner.partition(".")
    return f"the {kind.removesuffix('s')} '{name}'" if name else f"'{owner}'"
