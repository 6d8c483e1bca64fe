"""Every mutant of a game: the same game with one small change to its logic."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from rulepress.analysis.meaning import Meaning, logic_in
from rulepress.analysis.mutation.effect_operators import LEFT_OUT, ability_variants
from rulepress.analysis.mutation.operators import variants
from rulepress.definition.formulas import Formula
from rulepress.definition.game.declarations import WHOLE_NUMBER, Number
from rulepress.definition.game.dice import Die
from rulepress.definition.game.effects import Ability
from rulepress.definition.game.keywords import Keyword
from rulepress.definition.game.printed_parts import ComputedTable
from rulepress.definition.game.rule import Rule
from rulepress.definition.game.step import Step
from rulepress.definition.models.model import Model
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.effects.checks import AbilityChecks
from rulepress.rules.expressions.names import Names
from rulepress.rules.game import Game
from rulepress.rules.replanning import replanned
from rulepress.rules.steps.control import End
from rulepress.rules.steps.telling import Say, Show

_DOES = "does"
_CONDITIONS = {"condition", "who", "may_pass", "counted", "needs"}
_AMOUNTS = {"count", "start", "amount", "rounds", "payoff"}
_GROUPS = {"seen_by", "winners"}

Path: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Mutant:
    part: str
    """The key of the part that is changed, such as `rules.score`."""
    before: str
    after: str
    at: Location
    path: Path
    """From the game's file down to what is changed."""
    value: object
    """What takes its place. None leaves a step or an ability out."""
    is_swap: bool = False
    """Two effects change places."""
    twins: "tuple[Mutant, ...]" = ()
    """The same change to other cards, for which it was typed only once."""

    @property
    def is_in_does(self) -> bool:
        """Its path then leads on to a card's id, and to one of its abilities."""
        return self.path[0] == _DOES

    @property
    def cards(self) -> list[str]:
        """Those whose `does` it changes."""
        return [str(it.path[1]) for it in (self, *self.twins) if it.is_in_does]

    def __str__(self) -> str:
        if self.value is None and not self.is_in_does:
            return f"leaving out the step '{self.before}'"
        if self.after == LEFT_OUT:
            return f"leaving out '{self.before}'"
        return f"changing '{self.before}' to '{self.after}'"

    def abilities_in(self, game: Game) -> dict[str, tuple[Ability, ...]]:
        """Of every card, after the change."""
        abilities = game.names.abilities
        for it in (self, *self.twins) if self.is_in_does else ():
            abilities = _replaced(abilities, it.path[1:], it.value)
        return abilities

    def is_sound_in(self, game: Game) -> bool:
        """Whether each changed `does` could have been typed."""
        report, abilities = Report(), self.abilities_in(game)
        for card in self.cards:
            AbilityChecks(game.scope(in_play=False), report, card).run(abilities[card])
        return not report.failed

    def applied_to(self, game: Game, stale: Collection[str]) -> Game | None:
        """The changed game, with no examples planned. None if it would not even load."""
        file = game.file
        for it in () if self.is_in_does else (self, *self.twins):
            file = _replaced(file, it.path, it.value)
        try:
            return replanned(game, file, self.abilities_in(game), stale) if file.has_logic else None
        except ContentError:
            return None


def _replaced(holder: Any, path: Path, value: object) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        item = _replaced(holder[key], rest, value)
        return (*holder[:key], *([] if item is None else [item]), *holder[key + 1 :])
    if isinstance(holder, dict):
        return holder | {key: _replaced(holder[key], rest, value)}
    return holder.replacing(**{key: _replaced(getattr(holder, key), rest, value)})


def mutants_of(game: Game, meaning: Meaning) -> list[Mutant]:
    """In the order of the file, and then of any tables."""
    alike: dict[object, list[Mutant]] = {}
    for number, it in enumerate(
        _MutantSearch(game, meaning, _others_on_board(game.names)).everywhere()
    ):
        # The cards of every combination may share an effect, and one example then serves them all.
        typed = (it.at, it.before, it.after, it.path[2:] if it.is_in_does else it.path[4:])
        alike.setdefault(typed if it.part.startswith("cards.") else number, []).append(it)
    found = (replace(first, twins=tuple(others)) for first, *others in alike.values())
    own = game.file.at.file
    return sorted(found, key=lambda it: (it.at.file != own, it.at.file, it.at.line, it.at.column))


@dataclass(frozen=True, slots=True)
class _MutantSearch:
    game: Game
    meaning: Meaning
    others: dict[str, str]

    def everywhere(self) -> Iterator[Mutant]:
        file = self.game.file
        for section in ("numbers", "dice", "stats", "zones", "terms", "keywords", "endings"):
            for name, declared in getattr(file, section).items():
                yield from self._in_model(declared, f"{section}.{name}", (section, name))
        for name, deck in file.decks.items():
            for id_, card in deck.cards.items():
                path = ("decks", name, "cards", id_)
                if card.has_effect:
                    yield from self._in_value(card.do, card, f"cards.{id_}", (*path, "do"))
                    yield from self._in_abilities(str(id_))
                elif "count" in card.typed_fields:
                    yield from self._in_value(card.count, card, f"decks.{name}", (*path, "count"))
        for section in ("kinds", "places") if file.board else ():
            for id_, place in getattr(file.board, section).items():
                if place.has_effect:
                    path_to_steps = ("board", section, id_, "do")
                    yield from self._in_value(place.do, place, f"cards.{id_}", path_to_steps)
                    yield from self._in_abilities(str(id_))
        for id_, table in file.tables.items():
            yield from _in_rows(table, f"tables.{id_.replace('-', '_')}", ("tables", id_, "rows"))
        if file.narrator:
            yield from self._in_model(file.narrator, "narrator", ("narrator",))
        for field in ("rounds", "setup", "each_round", "finally_"):
            yield from self._in_value(getattr(file, field), file, field, (field,))

    def _in_abilities(self, card: str) -> Iterator[Mutant]:
        for index, ability in enumerate(self.game.names.abilities[card]):
            for new, (before, after, at, is_swap) in ability_variants(ability, self.game.file):
                # Steps of its own are left out one by one.
                if before != after and (new or ability.effect):
                    path = (_DOES, card, index)
                    yield Mutant(f"cards.{card}", before, after, at, path, new, is_swap)

    def _in_model(self, model: Model, part: str, path: Path) -> Iterator[Mutant]:
        if isinstance(model, Rule):
            part = f"rules.{model.id}"
        elif isinstance(model, Step):
            if model.at in self.meaning.narration:
                return
            if not (isinstance(model, Say) and str(model.to) == "narrator"):
                yield Mutant(part, _heading(model), LEFT_OUT, model.at, path, None)
        if isinstance(model, End):
            endings = list(self.game.file.endings)
            if (other := endings[endings.index(model.ending) - 1]) != model.ending:
                ending = (*path, "ending")
                yield Mutant(part, _heading(model), f"end: {other}", model.at, ending, other)
        if isinstance(model, Die):
            yield from _in_die(model, part, path)
        for field, value in logic_in(model):
            own = f"{part}.start" if field == "start" else part
            yield from self._in_value(value, model, own, (*path, field))

    def _in_value(self, value: object, holder: Model, part: str, path: Path) -> Iterator[Mutant]:
        if isinstance(value, Formula):
            before = ast.unparse(value.tree)
            changed = map(ast.unparse, _changes(value.tree, holder, path[-1], self.others))
            for after in dict.fromkeys(text for text in changed if text != before):
                formula = Formula(Scalar.made(after, value.at))
                yield Mutant(part, before, after, value.at, path, formula)
        elif isinstance(value, Model):
            yield from self._in_model(value, part, path)
        elif isinstance(value, tuple | dict):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self._in_value(item, holder, part, (*path, key))


def _in_die(die: Die, part: str, path: Path) -> Iterator[Mutant]:
    """It gains or loses a side, or has one of its faces once more."""
    for sides in () if die.faces else (die.sides + 1, die.sides - 1):
        before, after = f"sides: {die.sides}", f"sides: {sides}"
        yield Mutant(part, before, after, die.where("sides"), (*path, "sides"), sides)
    for face in dict.fromkeys(die.faces):
        yield Mutant(part, face, f"{face}, {face}", face.at, (*path, "faces"), (*die.faces, face))


def _in_rows(table: ComputedTable, part: str, path: Path) -> Iterator[Mutant]:
    """Each value is changed, and each row that begins with a number begins one higher."""
    for key, value in table.rows.items():
        before = f"{key}: {ast.unparse(value.tree)}"
        for after in dict.fromkeys(map(ast.unparse, variants(value.tree))):
            formula = Formula(Scalar.made(after, value.at))
            yield Mutant(part, before, f"{key}: {after}", value.at, (*path, key), formula)
        if WHOLE_NUMBER.fullmatch(key) and (later := str(int(key) + 1)) not in table.rows:
            moved = Scalar.made(later, key.at)
            rows = {moved if it == key else it: typed for it, typed in table.rows.items()}
            yield Mutant(part, before, before.replace(key, later, 1), key.at, path, rows)


def _others_on_board(names: Names) -> dict[str, str]:
    """For each place, direction, kind of place and kind of link, the one before it."""
    if not names.board:
        return {}
    graph = names.board.graph
    places = [id_ for id_ in graph.ids if names.on_board(id_)]
    lists = (places, graph.directions, [*graph.declared.kinds], [*graph.declared.links])
    return {str(id_): str(ids[n - 1]) for ids in lists for n, id_ in enumerate(ids)}


def _changes(
    tree: ast.expr, holder: Model, field: str | int, others: dict[str, str]
) -> Iterator[ast.expr]:
    yield from variants(tree, condition=field in _CONDITIONS, others=others)
    has_constant = any(isinstance(node, ast.Constant) for node in ast.walk(tree))
    is_amount = isinstance(holder, Number) or (isinstance(holder, Keyword) and field == "by")
    if (field in _AMOUNTS or is_amount) and not has_constant:
        yield from (ast.BinOp(tree, sign, ast.Constant(1)) for sign in (ast.Add(), ast.Sub()))
    if field in _GROUPS or (field == "to" and isinstance(holder, Say | Show)):
        is_nobody = ast.unparse(tree) == "narrator"
        groups = ("everyone",) if is_nobody else ("everyone", "nobody")
        yield from (ast.Name(group, ast.Load()) for group in groups)


def _heading(step: Step) -> str:
    """A step's first key with its value, as typed."""
    value = next(value for name, value in step if step.declared[name].key == step.key)
    if isinstance(step, Say):
        return f"say to: {step.to}"
    return f"{step.key}: {', '.join(value) if isinstance(value, dict) else value}"
