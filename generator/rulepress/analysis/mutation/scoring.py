"""Tries every mutant against the examples, and the rest against the game itself."""

from dataclasses import dataclass
from itertools import chain
from textwrap import indent
from typing import Literal

from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.meaning import Meaning
from rulepress.analysis.mutation import equivalents
from rulepress.analysis.mutation.mutants import Mutant, mutants_of
from rulepress.analysis.mutation.side_by_side import ANSWERS_IN_ALL, SideBySide
from rulepress.analysis.mutation.witnesses import Witness, find_witness, passes
from rulepress.analysis.trials.faults import find_faults
from rulepress.diagnostics import ContentError, Location, Problem, Report, tracked
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import ExamplePlan


@dataclass(frozen=True, slots=True)
class Verdict:
    mutant: Mutant
    fate: Literal["noticed", "unnoticed", "equivalent"]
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
        noticed, unnoticed = self.count("noticed"), self.count("unnoticed")
        return 100 * noticed // (noticed + unnoticed) if unnoticed else 100


def score_examples(game: Game, *, answers: int = ANSWERS_IN_ALL) -> Score:
    """`answers` is how long side-by-side play goes on."""
    if not all(example.passed for example in play_examples(game)) or find_faults(game):
        message = "mutants were not tried, since the game itself fails its checks"
        hint = "mend those faults first"
        raise ContentError.at(game.file.at, message, hint, code="mutants-not-tried")
    judge = _MutantJudge(game, answers)
    mutants = mutants_of(game, judge.meaning) if game.has_logic else []
    verdicts = tuple(filter(None, map(judge.verdict, tracked(mutants, "Trying mutants"))))
    for declared in judge.declared:
        if not any(declared.covers(verdict.mutant) for verdict in verdicts):
            hint = "its logic has changed since; delete this item"
            message = "this is no mutant of the game"
            judge.report.warning(declared.at, message, hint, code="false-equivalent")
    return Score(verdicts, judge.report.problems)


class _MutantJudge:
    def __init__(self, game: Game, answers: int) -> None:
        self.game, self.report, self.meaning = game, Report(), Meaning(game)
        self.declared = equivalents.read_equivalents(game.folder, self.report)
        self._play = SideBySide(game, answers)
        self._draws_on = {id_: self.meaning.reach([f"rules.{id_}"]) for id_ in game.rules}
        printed_only = ("numbers.", "terms.")
        roots = [key for key in self.meaning.parts if not key.startswith(printed_only)]
        self._in_play = self.meaning.reach(roots)

    def verdict(self, mutant: Mutant) -> Verdict | None:
        """None for a change that gives no valid game."""
        if (changed := mutant.applied_to(self.game)) is None:
            return None
        declared = next((it for it in self.declared if it.covers(mutant)), None)
        rules = [id_ for id_, parts in self._draws_on.items() if mutant.part in parts]
        if plan := self._noticing(changed, rules):
            self._refute(declared, f"the example at {plan.example.at} fails with it")
            return Verdict(mutant, "noticed")
        if mutant.part not in self._in_play:
            return self._equivalent(mutant, "play never draws on it")
        divergences = self._play.divergences(changed)
        if first := next(divergences, None):
            players = first.record.setup.players
            self._refute(declared, f"the two play differently with {players} players")
            witness = find_witness(self.game, changed, chain([first], divergences), mutant.part)
            return self._unnoticed(mutant, witness)
        return self._equivalent(mutant, " ".join(declared.because.split()) if declared else "")

    def _noticing(self, changed: Game, rules: list[str]) -> ExamplePlan | None:
        likeliest_first = sorted(self.game.examples, key=lambda plan: plan.rule not in rules)
        failing = (it for it in likeliest_first if not passes(changed, it.rule, it.example))
        return next(failing, None)

    def _refute(self, declared: equivalents.Equivalent | None, evidence: str) -> None:
        if declared:
            message = f"this change is declared to make no difference, but {evidence}"
            self.report.error(declared.at, message, "delete this item", code="false-equivalent")

    def _unnoticed(self, mutant: Mutant, witness: Witness | None) -> Verdict:
        if witness:
            hint = f"if this is right, add it to the examples of '{witness.rule}':\n"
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
