"""From a difference in play to a short example that the game passes and the mutant fails."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice

from rulepress.analysis.examples import claims
from rulepress.analysis.examples.claims import Claims, answer_as_yaml, as_yaml, claims_about
from rulepress.analysis.examples.notation import braced
from rulepress.analysis.examples.playing import play_example
from rulepress.analysis.examples.positions import lay_out
from rulepress.analysis.meaning import Meaning
from rulepress.analysis.mutation.side_by_side import Divergence, RuleStart
from rulepress.definition.formulas import as_formula
from rulepress.definition.game.examples import Example
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import Report
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.nodes import Mapping, Scalar, Sequence, place_of
from rulepress.files.yaml.reader import parse_yaml
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import plan_example, plan_given, with_cast
from rulepress.rules.program.instructions import Prompt
from rulepress.rules.program.types import Value, list_of

MOST_GAMES_TRIED = 12
MOST_RULES_TRIED = 12
MOST_CLAIMS_TRIED = 4
MOST_FORCED = 100


@dataclass(frozen=True, slots=True)
class Witness:
    rule: str
    yaml: str
    """An item for that rule's `examples`."""


@dataclass(frozen=True, slots=True)
class _ExampleDraft:
    rule: str
    players: int
    rulings: dict[str, str]
    given: dict[str, str]
    answers: tuple[Value, ...]
    """Any that come after the end of the rule are ignored."""


def passes(game: Game, rule: str, example: Example) -> bool:
    report = Report()
    with report.catching():
        plan = plan_example(example, rule, game.program, game.scope(), report)
        return not report.failed and play_example(game, plan).passed
    return False


def find_witness(
    game: Game, mutant: Game, divergences: Iterable[Divergence], part: str
) -> Witness | None:
    """The rules that draw on the part that was changed are tried first."""
    meaning = Meaning(game)
    reach = {id_: meaning.reach([f"rules.{id_}"]) for id_ in game.rules}
    rules = [id_ for id_, parts in reach.items() if part.removesuffix(".start") in parts]
    found = sorted(islice(divergences, MOST_GAMES_TRIED), key=lambda it: it.answered)
    for record, answered in found:
        latest = {it.rule: it for it in record.starts if it.answered <= answered}
        starts = sorted(latest.values(), key=lambda it: (it.rule not in rules, -it.answered))
        for start in starts[:MOST_RULES_TRIED]:
            given = _given(Tabletop(game, record.setup), start)
            answers = record.answers[start.answered : answered]
            setup = record.setup
            draft = _ExampleDraft(start.rule, setup.players, dict(setup.rulings), given, answers)
            if not _differences(game, mutant, draft):
                continue
            used = {key.partition(".")[2] for key in reach[start.rule]}
            for it in (_shortened(game, mutant, draft, used), draft):
                if witness := _written(game, mutant, it):
                    return witness
    return None


def _given(table: Tabletop, start: RuleStart) -> dict[str, str]:
    game, given = table.game, {}
    for local, value in zip(game.program.sections[start.rule].outer, start.outer, strict=True):
        if local.name:
            given[local.name] = as_yaml(value, local.type, game)
    pairs = zip(claims.places(table, start.stats), claims.places(table, table.start), strict=True)
    changed = [now for now, first in pairs if now != first]
    # A zone takes its cards from the deck, so a deck is given last.
    for name, slot, _, value in sorted(changed, key=lambda it: it[0] in game.file.decks):
        is_empty_zone = slot.is_zone and not value
        given[name] = "[]" if is_empty_zone else claims.contents(slot, value, game)
    return given


def _played(game: Game, draft: _ExampleDraft, prompts: list[Prompt] | None = None) -> Match | None:
    """None if the draft cannot be played. The questions that it answers are added to `prompts`."""
    report = Report()
    with report.catching():
        table = Tabletop(game, game.setup(draft.players, draft.rulings))
        section = game.program.sections[draft.rule]
        typed = parse_yaml(braced(draft.given), "<given>", report)
        assert isinstance(typed, Mapping)
        formulas = {Scalar.made(key, place_of(key)): as_formula(it) for key, it in typed.items()}
        given = plan_given(formulas, section, with_cast(game.scope()), report)
        report.raise_if_failed()
        match = lay_out(table, section, given).play(table, (draft.rule,), typed.at)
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


def _differences(game: Game, mutant: Game, draft: _ExampleDraft) -> Claims:
    """What is so in the game, and not in the mutant."""
    if (match := _played(game, draft)) is None:
        return {}
    in_mutant: Claims = {}
    if other := _played(mutant, draft):
        with Report().catching():
            # An example that does not stop at a question takes any answer that is forced.
            for _ in range(0 if match.question else MOST_FORCED):
                if other.question and len(other.question.weights) == 1:
                    other.answer(other.question.legal()[0])
            in_mutant = claims_about(other)
    return {key: it for key, it in claims_about(match).items() if in_mutant.get(key) != it}


def _shortened(game: Game, mutant: Game, draft: _ExampleDraft, used: set[str]) -> _ExampleDraft:
    """Less the stats that the rule does not use, and players and rulings that do not matter."""
    (key, value), *_ = _differences(game, mutant, draft).items()

    def still_differs(other: _ExampleDraft) -> bool:
        return _differences(game, mutant, other).get(key) == value

    unused_slots = game.names.slots.keys() - used
    unused = {name for name in draft.given if name.rpartition(".")[2] in unused_slots}
    players = dict.fromkeys(name.partition(".")[0] for name in draft.given if "." in name)
    of_players = ({it for it in draft.given if it.startswith(f"{name}.")} for name in players)
    for names in (unused, game.file.decks.keys(), *of_players):
        shorter = replace(draft, given={k: v for k, v in draft.given.items() if k not in names})
        if shorter != draft and still_differs(shorter):
            draft = shorter
    for id_, options in game.options.items():
        others = (replace(draft, rulings=draft.rulings | {id_: it}) for it in options)
        if all(map(still_differs, others)):
            draft = replace(draft, rulings={k: v for k, v in draft.rulings.items() if k != id_})
    return draft


def _written(game: Game, mutant: Game, draft: _ExampleDraft) -> Witness | None:
    """It is read back and played on both, just as it would be once pasted in."""
    prompts: list[Prompt] = []
    match = _played(game, draft, prompts)
    assert match
    truths = claims_about(match)
    scene = {"printed": "no", "players": str(draft.players)}
    if draft.rulings:
        scene["rulings"] = braced(draft.rulings)
    if draft.given:
        scene["given"] = braced(draft.given)
    if match.answers:
        asked = zip(prompts, (answer.values for answer in match.answers), strict=True)
        scene["answers"] = f"[{', '.join(_answers(game, asked))}]"
    scene |= {key: truths[key, ""] for key in ("asked", "ending") if (key, "") in truths}
    for (key, name), value in islice(_differences(game, mutant, draft).items(), MOST_CLAIMS_TRIED):
        lines = scene | {key: braced({name: value}) if name else value}
        text = "- " + "\n  ".join(f"{key}: {value}" for key, value in lines.items())
        report = Report()
        with report.catching():
            items = parse_yaml(text, "<example>", report)
            assert isinstance(items, Sequence)
            example = validate(Example, items[0], report)
            report.raise_if_failed()
            if passes(game, draft.rule, example) and not passes(mutant, draft.rule, example):
                return Witness(draft.rule, text)
    return None


def _answers(game: Game, asked: Iterable[tuple[Prompt, dict[str, Value]]]) -> Iterator[str]:
    """Answers in a row to one question are one list, where that cannot be misread."""
    for prompt, run in groupby(asked, key=lambda it: it[0]):
        answers = [answer for _, answer in run]
        (name, type_), *others = prompt.types_by_name.items()
        if len(answers) > 1 and not others and not type_.item:
            series = tuple(answer[name] for answer in answers)
            yield braced({name: as_yaml(series, list_of(type_), game)})
        else:
            yield from (answer_as_yaml(answer, prompt, game) for answer in answers)
