"""Examples in the making: a position and answers from play, before anything is expected of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rulepress.analysis.examples.claims import as_yaml, changes
from rulepress.analysis.examples.notation import braced
from rulepress.analysis.examples.pasting import read_example
from rulepress.analysis.examples.positions import lay_out
from rulepress.analysis.examples.rule_starts import RuleStart
from rulepress.analysis.mutation.side_by_side import Divergence, Rehearsal
from rulepress.definition.game import effects as fx
from rulepress.diagnostics import Report
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.effects.usage import effects_of
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import plan_given, section_id, with_cast
from rulepress.rules.program.instructions import Prompt, Section
from rulepress.rules.program.types import PLAYER, Value
from rulepress.rules.replanning import with_example_rule


@dataclass(frozen=True, slots=True)
class Draft:
    owner: str
    """A rule's id, or one such as `keywords.draw` or `cards.lantern`."""
    players: int
    rulings: dict[str, str]
    given: dict[str, str]
    answers: tuple[Value, ...]
    """Any that come after the end of the rule are ignored."""
    call: dict[str, str] = field(default_factory=dict)
    """For a keyword or a card: `by`, `with`, `when` and `until`."""


def draft_of_rule(game: Game, divergence: Divergence, start: RuleStart) -> Draft:
    record, answered = divergence
    outer = zip(game.program.sections[start.rule].outer, start.outer, strict=True)
    given = {it.name: as_yaml(value, it.type, game) for it, value in outer if it.name}
    given |= _position(Tabletop(game, record.setup), start.stats)
    answers = record.answers[start.answered : answered]
    return Draft(start.rule, record.setup.players, dict(record.setup.rulings), given, answers)


def draft_of_rehearsal(game: Game, divergence: Divergence, rehearsal: Rehearsal) -> Draft:
    routine, setup, stats, (you, _, _, *told), _ = rehearsal.moment
    kind, name, *holdings = routine.split(".")
    takes = {} if kind == "cards" else getattr(game.file, kind)[name].takes
    inputs, slots = {}, (game.names.slots[holding] for holding in holdings)
    for (input_, taken), value in zip(takes.items(), told, strict=True):
        if not taken.is_holding:
            inputs[input_] = as_yaml(value, game.names.held_type(taken.holds), game)
        elif (slot := next(slots)).has_owners:
            inputs[input_] = f"{as_yaml(value, game.names.owner_type(slot), game)}.{slot.name}"
        else:
            inputs[input_] = slot.name
    call = {"by": as_yaml(you, PLAYER, game)} if you != 0 else {}
    call |= {"when": name} if kind == "events" else {}
    call |= {"with": braced(inputs)} if inputs else {}
    call |= _until(game, name) if kind == "keywords" else {}
    given, answers = _position(Tabletop(game, setup), stats), divergence.record.answers
    answers = answers[: divergence.answered]
    return Draft(rehearsal.owner, setup.players, dict(setup.rulings), given, answers, call)


def drafts_of_lasting(game: Game, part: str) -> Iterator[Draft]:
    """A keyword that only changes a term has no steps to rehearse. It is used as cards use it."""
    kind, _, name = part.partition(".")
    if kind != "keywords" or not game.file.keywords[name].changes:
        return
    effects = (it for card in game.names.abilities for it in effects_of(game.names, card))
    uses = (it.keyword for it in effects if isinstance(it, fx.KeywordUse))
    given = ({k: str(v) for k, v in it.inputs.items()} for it in uses if it.name == name)
    for inputs in dict.fromkeys(map(braced, given)):
        call = {"with": inputs} if game.file.keywords[name].takes else {}
        yield Draft(part, game.setup().players, {}, {}, (), call | _until(game, name))


def _until(game: Game, name: str) -> dict[str, str]:
    keyword, ends = game.file.keywords[name], game.file.durations
    return {"until": ends[0]} if ends and keyword.changes and not keyword.until else {}


def _position(table: Tabletop, stats: tuple[Value, ...]) -> dict[str, str]:
    # A zone takes its cards from the deck, so a deck is given last.
    changed = changes(table, table.start, stats)
    return dict(sorted(changed, key=lambda it: it[0] in table.game.file.decks))


def played(game: Game, draft: Draft, prompts: list[Prompt] | None = None) -> Match | None:
    """None if the draft cannot be played. The questions that it answers are added to `prompts`."""
    report = Report()
    with report.catching():
        game, section = _with_section(game, draft.owner, braced(draft.call))
        table = Tabletop(game, game.setup(draft.players, draft.rulings))
        example = read_example(braced({"given": braced(draft.given)}))
        given = plan_given(example.given, section, with_cast(game.scope()), report)
        report.raise_if_failed()
        match = lay_out(table, section, given).play(table, (section.rule,), example.at)
        for answer in draft.answers:
            if match.question is None:
                break
            if answer not in match.question.pool:
                return None
            if prompts is not None:
                prompts.append(match.question.prompt)
            match.answer(match.question.by_name(answer))
        return match
    return None


@lru_cache(maxsize=4)
def _with_section(game: Game, owner: str, call: str) -> tuple[Game, Section]:
    if owner in game.rules:
        return game, game.program.sections[owner]
    example = read_example(call)
    game = with_example_rule(game, owner, example)
    return game, game.program.sections[section_id(owner, example)]
