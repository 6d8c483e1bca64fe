"""Pairs the logic of each rule, keyword, term and event with the words that state it."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter

from rulepress.analysis.drift.pairs import Pair, Pairer, hashed
from rulepress.analysis.drift.printed_pairs import card_pairs, piece_pairs
from rulepress.analysis.meaning import Meaning, names_in
from rulepress.definition.game.rule import Rule, steps_within
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Message
from rulepress.rules.game import Game
from rulepress.rules.steps.calls import Announce

PLACE = "place"
"""Stands among a rule's parts for the list that the rule is in."""
ANNOUNCED = "announced"
"""Stands among an event's parts for the steps that announce it."""


def pairs_of(game: Game) -> dict[str, Pair]:
    """By keys such as `rules.score` and `cards.gem`. The rules are in the order of play."""
    pairer = Pairer(game)
    others = (*_declared_pairs(pairer), *card_pairs(pairer), *piece_pairs(pairer))
    return dict(_rule_pairs(pairer)) | dict(others)


def _rule_pairs(pairer: Pairer) -> Iterator[tuple[str, Pair]]:
    game, meaning, file = pairer.game, pairer.meaning, pairer.game.file
    lists = {"setup": file.setup, "each_round": file.each_round}
    lists["after_the_last_round"] = file.finally_
    places = {
        str(step.id): place
        for place, rules in lists.items()
        for step in steps_within(rules)
        if isinstance(step, Rule)
    }
    starts = _rules_that_tell_of_starts(game, meaning)
    for number, (id_, rule) in enumerate(game.rules.items()):
        roots = [f"rules.{id_}", *(key for key, ids in starts.items() if id_ in ids)]
        roots += ["rounds"] * (places[id_] == "after_the_last_round")
        roots += ["narrator"] * bool(file.narrator and number == 0)
        passages = _passages(game, rule, meaning)
        yield roots[0], pairer.pair(rule.at, passages, roots, {PLACE: places[id_]}, rule.tables)


def _declared_pairs(pairer: Pairer) -> Iterator[tuple[str, Pair]]:
    file = pairer.game.file
    for id_, keyword in file.keywords.items():
        words = {"phrase": keyword.phrase, "text": keyword.text, "reminder": keyword.reminder}
        move, key = file.moves.get(id_), f"keywords.{id_}"
        words["summary"] = move.summary if move else None
        yield key, pairer.pair(keyword.at, words, [key], tables=move.tables if move else ())
    for id_, term in file.terms.items():
        yield f"terms.{id_}", pairer.pair(term.at, {"phrase": term.phrase}, [f"terms.{id_}"])
    announced: defaultdict[str, list[tuple[str, Step]]] = defaultdict(list)
    for owner, step in pairer.meaning.steps():
        if isinstance(step, Announce):
            announced[step.event].append((owner, step.replacing(then=())))
    for id_, event in file.events.items():
        words = {"phrase": event.phrase, "until": event.until}
        steps = pairer.meaning.part(tuple(sorted(announced[id_], key=itemgetter(0))), event.at)
        own = {ANNOUNCED: hashed(steps.meaning)}
        yield f"events.{id_}", pairer.pair(event.at, words, [f"events.{id_}"], own)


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


def _passages(game: Game, rule: Rule, meaning: Meaning) -> dict[str, Message | None]:
    """The words that say how it is played. Titles, reasons and narration do not."""
    found: dict[str, Message | None] = {"text": rule.text, "summary": rule.summary}
    script = [words for line in rule.script for words in (line.do, line.aloud) if words]
    found |= {f"script.{number}": words for number, words in enumerate(script, 1)}
    for id_, ruling in sorted(game.file.rulings.items()):
        if ruling.beside == rule.id:
            found[f"rulings.{id_}"] = ruling.text
            found |= {f"rulings.{id_}.{key}": it.text for key, it in sorted(ruling.options.items())}
    for id_, ending in sorted(game.file.endings.items()):
        if f"endings.{id_}" in meaning.parts[f"rules.{rule.id}"].uses:
            found[f"endings.{id_}"] = ending.text
    return found
