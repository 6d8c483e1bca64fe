"""Plays a rule's examples, and compares what happens with what they expect."""

from collections import deque
from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass, replace
from typing import Any

from rulepress.analysis.examples.disclosures import audiences, disclosures, payoffs
from rulepress.analysis.examples.notation import pool_type, written, written_answer
from rulepress.analysis.examples.pictures import as_pictured, by_place, picture_of
from rulepress.analysis.examples.positions import evaluate, lay_out, owners
from rulepress.diagnostics import ContentError, Location, Problem, Report
from rulepress.engine.match import MOST_ANSWERS
from rulepress.engine.state import Event, IllegalAnswerError, Question
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import Answered, ExamplePlan, Stated
from rulepress.rules.program.types import GROUP, NUMBER, NUMBERS, Type, Value

MOST_LISTED = 12


@dataclass(frozen=True, slots=True)
class PlayedExample:
    plan: ExamplePlan
    problems: tuple[Problem, ...]
    table: Tabletop | None = None
    scene: Mapping[str, Value] | None = None
    """The values in its text."""
    events: tuple[Event, ...] = ()
    before: tuple[Value, ...] = ()
    after: tuple[Value, ...] = ()
    """The stats as they were given, and as the example leaves them."""

    @property
    def passed(self) -> bool:
        return not self.problems


def play_examples(game: Game) -> list[PlayedExample]:
    return [play_example(game, plan) for plan in game.examples]


def play_example(
    game: Game, plan: ExamplePlan, rulings: Mapping[str, str] | None = None
) -> PlayedExample:
    """The example's own rulings win over those given."""
    report = Report()
    with report.catching():
        setup = game.setup(plan.example.players, {**(rulings or {}), **plan.example.rulings})
        return _ExampleRun(plan, Tabletop(game, setup), report).play()
    return PlayedExample(
        plan, tuple(_naming_example(it, plan.example.at) for it in report.problems)
    )


def _naming_example(problem: Problem, example: Location) -> Problem:
    """A fault in a rule's steps says which example ran into it."""
    if problem.at.line >= example.line:
        return problem
    message = f"{problem.message}, in the example on line {example.line}"
    return replace(problem, message=message)


class _ExampleRun:
    def __init__(self, plan: ExamplePlan, table: Tabletop, report: Report) -> None:
        self.plan, self.table, self.report, self.game = plan, table, report, table.game
        self.position = lay_out(table, plan.sections[0], plan.given)
        rules = tuple(section.rule for section in plan.sections)
        self.match = self.position.play(table, rules, plan.example.where("given"))

    def play(self) -> PlayedExample:
        plan, start = self.plan, self.position
        self._answer_all()
        self._check_question()
        self._check_ending()
        self._check_values()
        self._check_pictures()
        self._check_secrets()
        scene = {
            path: self.table.evaluate(value, plan.example.at, start.stats, start.outer)
            for path, value in plan.scene.items()
        }
        events, after = tuple(self.match.events), self.match.state.stats
        problems = self.report.problems
        return PlayedExample(plan, problems, self.table, scene, events, start.stats, after)

    def _value(self, stated: Stated) -> Any:
        state = self.match.state
        kept = state.question.prompt.locals if state.question else self.plan.sections[-1].inner
        variables = {it.variable: value for it, value in zip(kept, state.locals, strict=False)}
        try:
            return evaluate(self.table, stated.typed, stated.formula.at, state.stats, variables)
        except NameError:
            message = "the rule stopped before its end, so this name has no value"
            hint = "test a stat instead"
            raise ContentError.at(stated.formula.at, message, hint, code="example-failed") from None

    def _differs(
        self, at: Location, what: str, expected: Value, actual: Value, type_: Type
    ) -> None:
        if expected != actual:
            wanted, found = (written(it, type_, self.game) for it in (expected, actual))
            hint = "mend the example, or the steps of its rule"
            self._fail(at, f"expected {what} to be {wanted}, but it is {found}", hint)

    def _fail(self, at: Location, reason: str, hint: str = "") -> None:
        self.report.extend(_failure(at, reason, hint).problems)

    def _answer_all(self) -> None:
        script = deque(self.plan.answers)
        stops = self.plan.legal or self.plan.chances or self.plan.asked
        while (question := self.match.question) and (script or not stops):
            if script and script[0].keys() - {"by"} == set(question.prompt.names):
                self._give(script.popleft(), question)
            elif len(question.weights) == 1 and len(self.match.answers) < MOST_ANSWERS // 100:
                self.match.answer(question.legal()[0])
            else:
                at = next(iter(script[0].values())).formula.at if script else self.plan.example.at
                reason = f"it has no answer here for {self._asked(question)}"
                raise _failure(at, reason, self._legal(question))
        if script:
            at = next((it.formula.at for it in script[0].values()), self.plan.example.at)
            raise _failure(at, "the rule is over before this answer")

    def _give(self, answer: dict[str, Stated], question: Question) -> None:
        if "by" in answer and "by" not in question.prompt.names:
            by = self._value(answer["by"])
            seats = by if isinstance(by, tuple) else (by,)
            self._differs(answer["by"].formula.at, "who is asked", seats, question.seats, GROUP)
        values = {name: self._value(answer[name]) for name in question.prompt.names}
        first = question.prompt.names[0]
        at, type_ = answer[first].formula.at, question.prompt.types[0]
        is_series = len(values) == 1 and isinstance(values[first], tuple) and not type_.item
        for named in [{first: it} for it in values[first]] if is_series else [values]:
            if (asked := self.match.question) is None:
                raise _failure(at, "the rule is over before this answer")
            try:
                self.match.answer(_as_offered(named, asked))
            except IllegalAnswerError:
                given = written_answer(named, question.prompt, self.game)
                reason = f"{given} does not answer {self._asked(asked)}"
                raise _failure(at, reason, self._legal(asked)) from None

    def _asked(self, question: Question) -> str:
        who = written(question.seats, GROUP, self.game).strip("[]") or "chance"
        return f"the question '{', '.join(question.prompt.names)}' to {who}"

    def _legal(self, question: Question) -> str:
        legal = [written_answer(it, question.prompt, self.game) for it in question.legal()]
        more = f" and {len(legal) - MOST_LISTED} more" if len(legal) > MOST_LISTED else ""
        return f"the legal answers are {', '.join(legal[:MOST_LISTED])}{more}"

    def _check_question(self) -> None:
        plan, question = self.plan, self.match.question
        if (count := plan.example.questions) is not None:
            at, answered = plan.example.where("questions"), len(self.match.answers)
            self._differs(at, "the number of questions", count, answered, NUMBER)
        if question is None:
            if stated := plan.legal or plan.chances or plan.asked:
                self._fail(stated.formula.at, "the rule asks nothing more")
            return
        if plan.asked:
            self._check_group(plan.asked, "who is asked", question.seats)
        type_ = pool_type(question.prompt)
        if plan.legal:
            expected, actual = self._value(plan.legal), tuple(question.weights)
            if not isinstance(expected, tuple) or set(expected) != set(actual):
                self._differs(plan.legal.formula.at, "the legal answers", expected, actual, type_)
        if plan.chances:
            expected, actual = _unordered(self._value(plan.chances)), question.pool
            if expected != _unordered(actual):
                self._differs(plan.chances.formula.at, "the chances", expected, actual, type_)

    def _check_ending(self) -> None:
        example, outcome = self.plan.example, self.match.state.outcome
        if example.ending != (outcome and outcome.ending):
            expected = f"the ending '{example.ending}'" if example.ending else "the game to go on"
            actual = f"it ends with '{outcome.ending}'" if outcome else "the game goes on"
            self._fail(example.where("ending"), f"expected {expected}, but {actual}")
        if winners := self.plan.winners:
            self._check_group(winners, "the winners", outcome.winners if outcome else ())
        if gains := self.plan.payoffs:
            found = payoffs(self.table, self.match.state)
            self._differs(gains.formula.at, "the payoffs", self._value(gains), found, NUMBERS)

    def _check_values(self) -> None:
        for actual, expected in self.plan.then:
            type_ = actual.typed.type
            wanted, found = self._value(expected), self._value(actual)
            is_set = type_.item is not None and type_.item.kind in ("card", "player", "place")
            is_named = str(actual.formula).replace(".", "").isidentifier()
            if not (is_set and is_named and self._is_unordered(actual, wanted, found)):
                self._differs(expected.formula.at, str(actual.formula), wanted, found, type_)

    def _check_pictures(self) -> None:
        """The first place that differs is pointed at, and the whole position is shown."""
        for picture in self.plan.pictures:
            slot, names, places = picture.slot, self.game.names, len(picture.marks)
            stored = self.match.state.stats[slot.index]
            wanted, found = (
                [it if slot.ordered else _unordered(it) for it in by_place(slot, held, places)]
                for held in (as_pictured(self.table, picture), stored)
            )
            if (at := next((n for n, it in enumerate(wanted) if it != found[n]), None)) is not None:
                place = written(at, names.held_type("place"), self.game)
                expected, actual = (
                    written(it[at], picture.type, self.game) for it in (wanted, found)
                )
                reason = f"expected '{slot.name}' on {place} to be {expected}, but it is {actual}"
                rows = " / ".join(" ".join(it.split()) for it in picture_of(slot, stored, names))
                self._fail(picture.marks[at].at, reason, f"the rows are: {rows}")

    def _is_unordered(self, actual: Stated, wanted: Value, found: Value) -> bool:
        """Whether these are the same group, or the same cards of one shuffled zone."""
        *owner, name = str(actual.formula).split(".")
        slot = self.game.names.slots.get(name)
        in_order = slot is not None and (slot.ordered or (slot.single and bool(owner)))
        return not in_order and _unordered(wanted) == _unordered(found)

    def _check_secrets(self) -> None:
        found = list(disclosures(self.game, self.match.events))
        shown = audiences(found)
        for subject, expected in self.plan.seen_by:
            keys: list[tuple[str, Value]]
            at, stats = expected.formula.at, self.match.state.stats
            if isinstance(subject, Answered):
                by = evaluate(self.table, subject.by, at, stats) if subject.by else None
                keys = [(subject.name, by)]
            else:
                keys = [(subject.slot.name, it) for it in owners(self.table, subject, at, stats)]
            for key in keys:
                self._check_group(expected, f"those who are shown '{key[0]}'", shown.get(key, ()))
        values = [it for it in found if it.kind == "value"]
        if self._has_as_many("shown", self.plan.example.shown, values):
            for (value, to), it in zip(self.plan.shown, values, strict=True):
                at = value.formula.at
                self._differs(at, "the value shown", self._value(value), it.value, it.type)
                self._check_group(to, "those who are shown it", it.audience)
        asides = [it for it in found if it.kind == "aside"]
        if self._has_as_many("heard_by", self.plan.example.heard_by, asides):
            for to, it in zip(self.plan.heard_by, asides, strict=True):
                self._check_group(to, "those who hear it", it.audience)

    def _has_as_many(self, key: str, expected: Sized | None, found: Sized) -> bool:
        if expected is None:
            return False
        at, what = self.plan.example.where(key), f"the length of '{key}'"
        self._differs(at, what, len(expected), len(found), NUMBER)
        return len(expected) == len(found)

    def _check_group(self, expected: Stated, what: str, seats: Iterable[int]) -> None:
        wanted = tuple(sorted(self._value(expected)))
        self._differs(expected.formula.at, what, wanted, tuple(sorted(seats)), GROUP)


def _failure(at: Location, reason: str, hint: str = "") -> ContentError:
    return ContentError.at(at, f"example failed: {reason}", hint, code="example-failed")


def _as_offered(named: dict[str, Value], question: Question) -> dict[str, Value]:
    """A set of cards or players may be written in any order."""
    legal = question.legal()
    if named in legal:
        return named
    wanted = {name: _unordered(value) for name, value in named.items()}
    return next((it for it in legal if {k: _unordered(v) for k, v in it.items()} == wanted), named)


def _unordered(value: Value) -> Value:
    return tuple(sorted(value, key=repr)) if isinstance(value, tuple) else value
