"""A game's logic as it was typed, less its words and its layout: what it says, and what it uses.

Steps are read through their fields, so a new kind of step needs nothing here.
"""

import ast
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rulepress.analysis.board_parts import board_parts
from rulepress.definition.expansion import row_keyword
from rulepress.definition.formulas import Formula
from rulepress.definition.game import effects as fx
from rulepress.definition.game.rule import Rule, steps_within
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Message
from rulepress.definition.models.model import Model
from rulepress.diagnostics import Location
from rulepress.rules.effects.notation import written_ability
from rulepress.rules.effects.planning import RIVALS, TARGETS
from rulepress.rules.effects.usage import has_target
from rulepress.rules.expressions.names import Names
from rulepress.rules.game import Game
from rulepress.rules.steps.calls import Announce, Use
from rulepress.rules.steps.cards import Deal, Move
from rulepress.rules.steps.control import End, ForEach, If, Repeat
from rulepress.rules.steps.random_tables import RollOn
from rulepress.rules.steps.stats import Let
from rulepress.rules.steps.telling import Say

_NOT_LOGIC = {"quiet", "color", "range", "icon", "examples", "symbols", "tables"}
"""A range, like an invariant, checks the logic and is no part of it."""
_SAME_NODES = {"Tuple": "List", "GeneratorExp": "ListComp"}
_SAME_NAMES = {"true": "yes", "false": "no", "none": "nobody", "nothing": "nobody"}


@dataclass(frozen=True, slots=True)
class LogicPart:
    """A rule's steps, what a card does, or one declaration."""

    meaning: object
    """Lists, dictionaries and text. Two ways of typing the same thing have the same."""
    uses: frozenset[str]
    """The keys of other parts."""
    at: Location


class Meaning:
    """The parts of a game, under keys such as `rules.score`, `terms.leader` and `rounds`."""

    def __init__(self, game: Game) -> None:
        self._file = file = game.file
        lists = [rule.do for rule in file.top_rules] + [it.do for it in file.keywords.values()]
        self.narration = _narration([*lists, *(it.do for it in game.names.cards.values())])
        """The places of the steps that serve only to narrate."""
        sections: dict[str, dict[str, Any]] = {
            "numbers": file.numbers,
            "dice": file.dice,
            "stats": file.stats,
            "zones": file.zones,
            "terms": file.terms,
        }
        self._keys = {name: f"facts.{name}" for name in game.names.facts}
        self._keys |= {name: f"decks.{name}" for name in file.decks}
        self._keys |= {name: f"{key}.{name}" for key, it in sections.items() for name in it}
        self._keys |= {name: f"tables.{name}" for name in game.names.lookups}
        self._keys |= {"rounds": "rounds", "seats": "narrator"}
        self.parts: dict[str, LogicPart] = {}
        self._on_board: dict[str, set[str]] = {}
        for key, meaning, spoken_of in board_parts(game.names):
            self.parts[key] = LogicPart(meaning, frozenset(), file.where("board"))
            self._on_board[key] = spoken_of
        for key, declarations in (*sections.items(), ("endings", file.endings)):
            for name, declared in declarations.items():
                fields = dict(logic_in(declared))
                if "start" in fields:
                    self._add(f"{key}.{name}.start", fields.pop("start"), declared.where("start"))
                self._add(f"{key}.{name}", _by_key(declared, fields), declared.at)
        for name, deck in file.decks.items():
            # A card that does something is a part of its own, and no rule depends on having it.
            counts = {id_: it.count for id_, it in deck.cards.items() if not it.has_effect}
            self._add(f"decks.{name}", counts, deck.at)
        for name, fact in game.names.facts.items():
            self.parts[f"facts.{name}"] = LogicPart(fact.of_card, frozenset(), file.where("decks"))
        for name, table in game.names.lookups.items():
            self._add(f"tables.{name}", table.rows, table.where("rows"))
        self._add("rounds", file.rounds, file.where("rounds"))
        self._add("narrator", file.narrator and file.narrator.counted, file.where("narrator"))
        for rule in file.rules():
            self._add(f"rules.{rule.id}", rule.do, rule.at)
        self._add_effects(game.names)

    def _add_effects(self, names: Names) -> None:
        for name, keyword in self._file.keywords.items():
            inputs = (it for it in keyword.takes.values() if it.is_holding)
            holdings = (it.name for each in inputs for it in names.holdings_for(each))
            uses = self._keys_of([keyword.changes, *holdings]) | {f"events.{keyword.until}"}
            self._add(f"keywords.{name}", keyword, keyword.at, uses)
        for name, event in self._file.events.items():
            self._add(f"events.{name}", event, event.at, self._keys_of([event.zone]))
        for id_, abilities in names.abilities.items():
            card = names.cards[id_]
            uses = self._keys_of(names_in(card.count))
            for ability in abilities:
                uses |= self._used_by(ability)
            does = [written_ability(it) for it in abilities]
            self._add(f"cards.{id_}", {"does": tuple(does), "do": card.do}, card.at, uses)

    def _used_by(self, ability: fx.Ability) -> set[str]:
        keys, named = {f"events.{ability.event}"}, {ability.zone}
        for effect in ability.walk():
            if isinstance(effect, fx.Lasting):
                keys.add(f"events.{effect.until}")
            for it in (it for it in vars(effect).values() if isinstance(it, fx.Mention)):
                kind = "keywords" if isinstance(effect, fx.KeywordUse) else "terms"
                keys.add(f"{kind}.{it.name}")
                named |= names_in(dict(it.inputs))
                named |= {RIVALS} if fx.RIVAL in (it.name, *it.targets.values()) else set()
            named |= {TARGETS} if has_target(effect) else set()
        return keys | self._keys_of(named)

    def _keys_of(self, names: Iterable[str | None]) -> set[str]:
        used = set(filter(None, names))
        on_board = (key for key, its in self._on_board.items() if not used.isdisjoint(its))
        return {*on_board, *(self._keys[name] for name in used if name in self._keys)}

    def reach(self, keys: Iterable[str], *, but: Collection[str] = ()) -> list[str]:
        """Those parts and all that they use, in order of their keys, by no way through `but`."""
        found: set[str] = set()
        waiting = list(keys)
        while waiting:
            key = waiting.pop()
            if key in self.parts and key not in found and key not in but:
                found.add(key)
                waiting += self.parts[key].uses
        return sorted(found)

    def steps(self) -> Iterator[tuple[str, Step]]:
        """Each step of a rule or a keyword that does more than narrate, with that one's key."""
        lists = {f"rules.{rule.id}": rule.do for rule in self._file.rules()}
        lists |= {f"keywords.{name}": it.do for name, it in self._file.keywords.items()}
        for key, listed in lists.items():
            yield from ((key, it) for it in _own_steps(listed) if it.at not in self.narration)

    def part(self, typed: object, at: Location, more: Iterable[str] = ()) -> LogicPart:
        """Of any expressions, steps and models. It uses `more` besides what those do."""
        uses = set(more)
        return LogicPart(self._plain(typed, uses), frozenset(uses), at)

    def _add(self, key: str, typed: object, at: Location, more: Iterable[str] = ()) -> None:
        self.parts[key] = self.part(typed, at, more)

    def _plain(self, typed: object, uses: set[str]) -> object:
        match typed:
            case Formula():
                uses |= self._keys_of(names_in(typed))
                return canonical(typed.tree)
            case Rule():
                return {"rule": str(typed.id)}
            case Step():
                return self._step(typed, uses)
            case Model():
                return self._plain(_by_key(typed, dict(logic_in(typed))), uses)
            case dict():
                return {str(key): self._plain(it, uses) for key, it in typed.items()}
            case tuple():
                steps = (it for it in typed if not self._only_narrates(it))
                return [self._plain(it, uses) for it in steps]
        return str(typed)

    def _only_narrates(self, item: object) -> bool:
        return isinstance(item, Step) and item.at in self.narration

    def _step(self, step: Step, uses: set[str]) -> object:
        fields, own = dict(logic_in(step)), set[str]()
        plain = {key: self._plain(it, own) for key, it in _by_key(step, fields).items()}
        if isinstance(step, End):
            own.add(f"endings.{step.ending}")
        elif isinstance(step, Use):
            own |= {f"keywords.{step.keyword}", f"events.{step.until}"}
        elif isinstance(step, RollOn):
            rows = self._file.random_tables[step.table].rows
            own |= {f"keywords.{row_keyword(step.table, key)}" for key in rows}
        elif isinstance(step, Announce):
            own.add(f"events.{step.event}")
        else:
            words = [it for it in fields.values() if isinstance(it, str)]
            own |= self._keys_of([*words, *getattr(step, "subjects", ())])
        if isinstance(step, Deal | Move):
            # Putting cards back does not depend on what the deck was made of.
            own.discard(f"decks.{step.to}")
        uses |= own
        return {key: it for key, it in plain.items() if it != []}


def _own_steps(steps: Iterable[Step]) -> Iterator[Step]:
    for step in (step for step in steps if not isinstance(step, Rule)):
        yield from (step, *_own_steps(step.inner))


def part_of(owner: str) -> str:
    """The key of what an example belongs to: a rule by its id, or a keyword or a card."""
    return owner if "." in owner else f"rules.{owner}"


def logic_in(model: Model) -> Iterator[tuple[str, Any]]:
    """The fields that were typed and bear on play, by their names in the code."""
    for name in ("do",) if isinstance(model, Rule) else model.declared:
        value = getattr(model, name)
        is_words = value is None or isinstance(value, Message)
        if name in model.typed_fields and name not in _NOT_LOGIC and not is_words:
            yield name, value


def _by_key(model: Model, fields: dict[str, Any]) -> dict[str, Any]:
    """By their keys in the file. Defaults are left out, so that a new key changes nothing."""
    declared = model.declared
    return {
        declared[name].key: value
        for name, value in fields.items()
        if not _is_same(value, declared[name].default)
    }


def _is_same(one: object, other: object) -> bool:
    if isinstance(one, Formula) and isinstance(other, Formula):
        return canonical(one.tree) == canonical(other.tree)
    return one == other


def canonical(node: object) -> object:
    """An expression's tree as nested lists. Unlike `ast.dump`, it is the same in every Python."""
    match node:
        case ast.Constant(value=bool(truth)):
            return "yes" if truth else "no"
        case ast.Constant(value=value):
            return value
        case ast.Name(id=name):
            return _SAME_NAMES.get(name, name)
        case ast.AST():
            kind = type(node).__name__
            fields = sorted((k, v) for k, v in ast.iter_fields(node) if v and k != "ctx")
            return [_SAME_NODES.get(kind, kind), *(canonical(value) for _, value in fields)]
        case list():
            return [canonical(item) for item in node]
    return node


def names_in(typed: object) -> set[str]:
    """Every name in the expressions of a field, those after a dot too."""
    if isinstance(typed, dict | tuple):
        items = typed.values() if isinstance(typed, dict) else typed
        return {name for item in items for name in names_in(item)}
    if not isinstance(typed, Formula):
        return set()
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in ast.walk(typed.tree)
        if isinstance(node, ast.Name | ast.Attribute)
    }


def _narration(lists: Iterable[tuple[Step, ...]]) -> frozenset[Location]:
    """What is said to everyone, and the steps that only lead to that or give it a value."""
    found: set[Location] = set()
    for steps in lists:
        needed: set[str] = set()
        for step in reversed(list(steps_within(steps))):
            if isinstance(step, Say):
                narrates = str(step.to) == "everyone"
            elif isinstance(step, Let):
                narrates = step.name not in needed
            else:
                is_control = isinstance(step, If | ForEach | Repeat)
                narrates = is_control and all(it.at in found for it in step.inner)
            if narrates:
                found.add(step.at)
            else:
                needed |= names_in(dict(logic_in(step)))
    return frozenset(found)
