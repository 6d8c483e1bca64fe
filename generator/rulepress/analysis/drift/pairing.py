"""Pairs each rule's logic with the words that state it."""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from rulepress.analysis.drift.lock import RuleHashes
from rulepress.analysis.meaning import Meaning, names_in
from rulepress.definition.game.rule import Rule, steps_within
from rulepress.definition.messages import Message
from rulepress.rules.game import Game

PLACE = "place"
"""Stands among a rule's parts for the list that the rule is in."""


@dataclass(frozen=True, slots=True)
class PairedRule:
    rule: Rule
    passages: dict[str, Message]
    by_hand: list[str]
    """The parts that it draws on and that its words do not follow through a placeholder."""
    hashes: RuleHashes


def pairs_of(game: Game) -> dict[str, PairedRule]:
    """By rule, in the order of play."""
    meaning, file = Meaning(game), game.file
    lists = {"setup": file.setup, "each_round": file.each_round}
    lists["after_the_last_round"] = file.finally_
    places = {
        str(step.id): place
        for place, rules in lists.items()
        for step in steps_within(rules)
        if isinstance(step, Rule)
    }
    starts = _rules_that_tell_of_starts(game, meaning)
    pairs: dict[str, PairedRule] = {}
    for id_, rule in game.rules.items():
        passages = dict(_passages(game, rule, meaning))
        printed = {it.path for words in passages.values() for it in words.placeholders()}
        numbers = {name: _number_key(name) for name in sorted(printed & game.names.numbers.keys())}
        roots = [f"rules.{id_}", *(key for key, ids in starts.items() if id_ in ids)]
        roots += ["rounds"] * (places[id_] == "after_the_last_round")
        roots += ["narrator"] * bool(file.narrator and not pairs)
        # Prose calls a number that varies by its name, which is words like any other.
        for name in (name for name in numbers if name in game.names.varying):
            passages[f"numbers.{name}"] = game.names.labels[name]
            roots.append(numbers[name])
        follows = [key for name, key in numbers.items() if name not in game.names.varying]
        parts = meaning.reach(roots)
        logic = {PLACE: places[id_]} | {key: _hash(meaning.parts[key].meaning) for key in parts}
        words = {key: _hash(" ".join(it.text.split())) for key, it in passages.items()}
        by_hand = [PLACE, *meaning.reach(roots, but=follows)]
        pairs[id_] = PairedRule(rule, passages, by_hand, RuleHashes(logic, words))
    return pairs


def _number_key(name: str) -> str:
    return name if name == "rounds" else f"numbers.{name}"


def _rules_that_tell_of_starts(game: Game, meaning: Meaning) -> dict[str, list[str]]:
    """A stat's first value belongs to the rules of set-up that name it, or else to its users."""
    found = {}
    for name, stat in game.file.stats.items():
        if (key := f"stats.{name}.start") in meaning.parts:
            naming = [
                str(rule.id)
                for rule in game.file.setup
                if any(it.path in {name, *names_in(stat.start)} for it in rule.text.placeholders())
            ]
            using = (it for it in game.rules if f"stats.{name}" in meaning.reach([f"rules.{it}"]))
            found[key] = naming or list(using)
    return found


def _passages(game: Game, rule: Rule, meaning: Meaning) -> Iterator[tuple[str, Message]]:
    """The words that say how it is played. Titles, reasons and narration do not."""
    found = {"text": rule.text, "summary": rule.summary}
    script = [words for line in rule.script for words in (line.do, line.aloud) if words]
    found |= {f"script.{number}": words for number, words in enumerate(script, 1)}
    for id_, ruling in sorted(game.file.rulings.items()):
        if ruling.beside == rule.id:
            found[f"rulings.{id_}"] = ruling.text
            found |= {f"rulings.{id_}.{key}": it.text for key, it in sorted(ruling.options.items())}
    for id_, ending in sorted(game.file.endings.items()):
        if f"endings.{id_}" in meaning.parts[f"rules.{rule.id}"].uses:
            found[f"endings.{id_}"] = ending.text
    return ((key, words) for key, words in found.items() if words)


def _hash(meaning: object) -> str:
    text = json.dumps(meaning, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return sha256(unicodedata.normalize("NFC", text).encode(errors="replace")).hexdigest()[:12]
