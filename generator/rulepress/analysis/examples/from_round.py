"""Turns one round of a played game into an example, to paste into the rules."""

from collections.abc import Iterator

from rulepress.analysis.examples.claims import answer_as_yaml, as_yaml, contents, places
from rulepress.analysis.examples.notation import braced
from rulepress.analysis.playthroughs import stages_of
from rulepress.definition.game.rule import Rule
from rulepress.diagnostics import UsageError
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.program import instructions as core
from rulepress.rules.program.types import GROUP, Value


def round_as_example(match: Match, number: int) -> str:
    """Round 0 is the set-up."""
    table = match.machine.table
    game, setup = table.game, table.setup
    stages = [it for it in stages_of(game, match.events) if it.kind != "final"]
    outcome = match.state.outcome
    ends_here = outcome is not None and any(e.site.kind == "end" for e in stages[-1].events)
    afters = [it.stats for it in stages if it.stats] + [match.state.stats] * ends_here
    rules = game.file.each_round if number else game.file.setup
    if not 0 <= number < len(afters) or not rules:
        raise UsageError(f"this game has no finished round {number}; it has {len(afters) - 1}")
    before = _as_round_begins(table, afters[number - 1], number) if number else table.start
    lines = [f"players: {setup.players}"]
    if setup.rulings:
        lines.append(f"rulings: {braced(dict(setup.rulings))}")
    if len(rules) > 1:
        lines.append(f"through: {rules[-1].id}")
    lines += _block("given", _changes(table, table.start, before, with_decks=False))
    lines += _block("answers", (f"- {it}" for it in _answers(match, number, rules)))
    lines += _block("then", _changes(table, before, afters[number], with_decks=True))
    if outcome and ends_here and number == len(afters) - 1:
        lines += [f"ending: {outcome.ending}", f"winners: {as_yaml(outcome.winners, GROUP, game)}"]
    else:
        lines.append("goes_on: yes")
    heading = f"# Paste this among the examples of the rule '{rules[0].id}'."
    return "\n".join([heading, "- printed: no", *(f"  {line}" for line in lines)])


def _block(key: str, items: Iterator[str]) -> list[str]:
    lines = [f"  {item}" for item in items]
    return [f"{key}:", *lines] if lines else []


def _as_round_begins(table: Tabletop, stats: tuple[Value, ...], number: int) -> tuple[Value, ...]:
    declared = table.game.file.stats
    fresh = {name for name, stat in declared.items() if stat.lasts == "round"}
    return tuple(
        number if slot.name == "round" else first if slot.name in fresh else value
        for slot, first, value in zip(table.game.program.slots, table.start, stats, strict=True)
    )


def _changes(
    table: Tabletop, before: tuple[Value, ...], after: tuple[Value, ...], *, with_decks: bool
) -> Iterator[str]:
    """A given zone takes its cards from their deck, so a deck need not be given."""
    pairs = zip(places(table, before), places(table, after), strict=True)
    for (name, slot, _, old), (*_, new) in pairs:
        if old != new and (with_decks or name not in table.game.file.decks):
            yield f"{name}: {contents(slot, new, table.game)}"


def _answers(match: Match, number: int, rules: tuple[Rule, ...]) -> Iterator[str]:
    """An example gives a group's choice as one answer, where the game had a vote."""
    game = match.machine.table.game
    sections = tuple(game.program.sections[rule.id] for rule in rules)
    within = {it.rule for it in core.walk(sections) if isinstance(it, core.Section)}
    votes = {it.at for it in game.program.prompts_from(sections) if it.kind == "group"}
    again = Match(match.machine)
    for answer in match.answers:
        assert again.question
        prompt, seen = again.question.prompt, len(again.events)
        is_wanted = again.rounds == number and prompt.rule in within
        again.answer(answer.values)
        if is_wanted and prompt.at not in votes:
            yield answer_as_yaml(answer.values, prompt, game)
        elif is_wanted:
            for event in again.events[seen:]:
                if event.site.kind == "choose" and event.site.at == prompt.at:
                    agreed = {name: event.by_name[name] for name in prompt.names}
                    yield answer_as_yaml(agreed, prompt, game)
