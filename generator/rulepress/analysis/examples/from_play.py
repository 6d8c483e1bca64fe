"""Turns a stretch of a played game into examples, to paste into the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from rulepress.analysis.examples.claims import (
    Claims,
    answers_as_yaml,
    as_yaml,
    changes,
    claims_about,
)
from rulepress.analysis.examples.moves_taken import TakenMove, moves_taken
from rulepress.analysis.examples.notation import braced
from rulepress.analysis.examples.pasting import read_example
from rulepress.analysis.examples.positions import Position
from rulepress.analysis.examples.rule_starts import RuleStart, rule_start, with_rule_starts
from rulepress.diagnostics import UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.rules.planning.examples import section_id
from rulepress.rules.program import instructions as core
from rulepress.rules.program.types import Value
from rulepress.rules.replanning import with_example_rule

_ALWAYS_EXPECTED = ("ending", "winners", "asked", "goes_on")


@dataclass(frozen=True, slots=True)
class RecordedExample:
    rule: str
    scene: tuple[str, ...]
    """Its lines as far as the answers."""
    truths: Claims
    """All that it could expect."""
    expected: Claims
    """Those of them that say what happened."""

    def written(self, corrections: Claims | None = None) -> str:
        """An item for the rule's `examples`. A blank correction takes an expectation away."""
        claims = {key: it for key, it in (self.expected | (corrections or {})).items() if it}
        if ("ending", "") in claims:
            claims.pop(("goes_on", ""), None)
        elif ("ending", "") in self.expected:
            claims.pop(("winners", ""), None)
            claims["goes_on", ""] = "yes"
        lines = [*self.scene]
        for within in ("then", "seen_by"):
            named = (f"{name}: {it}" for (key, name), it in claims.items() if key == within)
            lines += _block(within, named)
        lines += (f"{key}: {it}" for (key, name), it in claims.items() if not name)
        kind, _, name = self.rule.rpartition(".")
        heading = f"# Paste this among the examples of the {'move' if kind else 'rule'} '{name}'."
        return "\n".join([heading, "- printed: no", *(f"  {line}" for line in lines)])


@dataclass(frozen=True, slots=True)
class _Replay:
    """Rules that follow each other in one list, played on their own as they were in the game."""

    start: RuleStart
    rules: tuple[str, ...]
    match: Match
    end: int
    """The index of the game's first event that comes after it."""


def examples_of_stretch(match: Match, first: int, last: int) -> list[RecordedExample]:
    """Of the events from one index to another. An example begins with a rule, and stays within a
    round, so they begin as late as they can and are as few as they can be."""
    starts, examples = _rule_starts(match), []
    moves = [it for it in moves_taken(match) if first < it.events.stop and it.events.start <= last]
    while first <= last:
        replays = []
        for at, following in _starts_around(match, starts, first):
            replays.append(_replayed(match, at, starts[at], following, last))
            if replays[-1].end > last:
                break
        farthest = max(replays, key=lambda it: it.end, default=None)
        if farthest and farthest.end > first:
            examples.append(_recorded(farthest))
            first = farthest.end
        else:
            first = min((at for at in starts if at > first), default=last + 1)
    return examples + [_of_move(match, it) for it in moves]


def round_as_example(match: Match, number: int) -> str:
    """Round 0 is the set-up."""
    final_rules = {rule.id for rule in match.machine.table.game.file.finally_}
    rounds: list[list[int]] = [[]]
    finished = 0
    for index, (site, *_) in enumerate(match.events):
        if site.kind == "round":
            rounds.append([])
        elif site.rule in final_rules:
            break
        elif site.kind != "state":
            rounds[-1].append(index)
        if site.kind in ("state", "end"):
            finished = len(rounds)
    if not 0 <= number < finished or not rounds[number]:
        raise UsageError(f"this game has no finished round {number}; it has {finished - 1}")
    examples = examples_of_stretch(match, rounds[number][0], rounds[number][-1])
    return "\n".join(it.written() for it in examples)


def _rule_starts(match: Match) -> dict[int, RuleStart]:
    """By the index of each rule's first event."""
    table = match.machine.table
    again = Match.at(Tabletop(with_rule_starts(table.game), table.setup), checking=False)
    starts: dict[int, RuleStart] = {}
    told = 0
    for answered in range(len(match.answers) + 1):
        if answered:
            again.answer(match.answers[answered - 1].values)
        for index, event in enumerate(again.events[told:], told):
            if start := rule_start(event, answered):
                starts[index - len(starts)] = start
        told = len(again.events)
    return starts


def _starts_around(
    match: Match, starts: dict[int, RuleStart], index: int
) -> Iterator[tuple[int, list[str]]]:
    """Where each rule began that an event lies in, from the inside, and the rules after it."""
    rule = match.events[index].site.rule
    for following in _rules_around(match.machine.table.game.program.body, rule):
        begun = [at for at, it in starts.items() if at <= index and it.rule == following[0]]
        yield from ((at, following) for at in begun[-1:])


def _rules_around(block: core.Block, rule: str) -> Iterator[list[str]]:
    for place, instruction in enumerate(block):
        around = [it for inner in instruction.blocks for it in _rules_around(inner, rule)]
        yield from around
        if isinstance(instruction, core.Section) and (around or instruction.rule == rule):
            yield [it.rule for it in block[place:] if isinstance(it, core.Section)]


def _replayed(match: Match, at: int, start: RuleStart, following: list[str], last: int) -> _Replay:
    """With as many of the rules as reach to the last event, and no question asked after that."""
    replay = None
    for count in range(1, len(following) + 1):
        rules = tuple(following[:count])
        machine = Machine(match.machine.table, rules=rules, narrating=True)
        alone = Match(machine, machine.start(start.stats, start.outer))
        for answer in match.answers[start.answered :]:
            question = alone.question
            is_far_enough = at + len(alone.events) > last and question and not question.is_chance
            if not question or is_far_enough or answer.values not in question.legal():
                break
            alone.answer(answer.values)
        end = at + len(alone.events)
        # An example passes over any steps that lie between two rules.
        if replay and _gist(alone.events) != _gist(match.events[at:end]):
            break
        replay = _Replay(start, rules, alone, end)
        if end > last or alone.question or alone.state.outcome:
            break
    assert replay
    return replay


def _gist(events: Iterable[Event]) -> list[object]:
    return [(it.site.at, it.values) for it in events]


def _recorded(replay: _Replay) -> RecordedExample:
    start, table = replay.start, replay.match.machine.table
    game, setup = table.game, table.setup
    outer = list(zip(game.program.sections[start.rule].outer, start.outer, strict=True))
    position = Position(start.stats, {it.variable: value for it, value in outer})
    played, answers = position.play(table, replay.rules, game.file.at), []
    for answer in _agreed_answers(replay):
        assert played.question
        answers.append((played.question.prompt, answer))
        played.answer(answer)
    given = {it.name: as_yaml(value, it.type, game) for it, value in outer if it.name}
    # A given zone takes its cards from their deck, so a deck need not be given.
    given |= {k: v for k, v in changes(table, table.start, start.stats) if k not in game.file.decks}
    scene = [f"players: {setup.players}"]
    if setup.rulings:
        scene.append(f"rulings: {braced(dict(setup.rulings))}")
    if len(replay.rules) > 1:
        scene.append(f"through: {replay.rules[-1]}")
    scene += _block("given", (f"{name}: {value}" for name, value in given.items()))
    scene += _block("answers", (f"- {it}" for it in answers_as_yaml(game, answers)))
    truths = claims_about(played)
    changed = {("then", name) for name, _ in changes(table, start.stats, played.state.stats)}
    expected = {k: v for k, v in truths.items() if k in changed or k[0] in _ALWAYS_EXPECTED}
    return RecordedExample(start.rule, tuple(scene), truths, expected)


def _of_move(match: Match, move: TakenMove) -> RecordedExample:
    table, example = match.machine.table, read_example(braced(move.call))
    game, section = (
        with_example_rule(table.game, move.owner, example),
        section_id(move.owner, example),
    )
    machine = Machine(Tabletop(game, table.setup), rules=(section,), narrating=True)
    alone = Match(machine, machine.start(move.stats))
    for answer in takewhile(lambda _: alone.question, match.answers[move.answered :]):
        alone.answer(answer.values)
    start = RuleStart(section, move.stats, (), move.answered)
    recorded = _recorded(_Replay(start, (section,), alone, move.events.stop))
    call = (f"{key}: {value}" for key, value in move.call.items())
    return replace(recorded, rule=move.owner, scene=(*call, *recorded.scene))


def _block(key: str, items: Iterable[str]) -> list[str]:
    lines = [f"  {item}" for item in items]
    return [f"{key}:", *lines] if lines else []


def _agreed_answers(replay: _Replay) -> Iterator[dict[str, Value]]:
    """An example gives a group's choice as one answer, where the game had a vote."""
    machine = replay.match.machine
    program = machine.table.game.program
    prompts = program.prompts_from(tuple(program.sections[it] for it in replay.rules))
    votes = {it.at for it in prompts if it.kind == "group"}
    again = Match(machine, machine.start(replay.start.stats, replay.start.outer))
    for answer in replay.match.answers:
        assert again.question
        prompt, told = again.question.prompt, len(again.events)
        again.answer(answer.values)
        if prompt.at not in votes:
            yield answer.values
            continue
        for event in again.events[told:]:
            if event.site.kind == "choose" and event.site.at == prompt.at:
                yield {name: event.by_name[name] for name in prompt.names}
