"""A game with another value for a named number, or for a fact of a card."""

from collections.abc import Mapping

from rulepress.definition.formulas import Formula
from rulepress.definition.game.declarations import WHOLE_NUMBER
from rulepress.definition.game.file import GameFile
from rulepress.diagnostics import UsageError, did_you_mean
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.game import Game
from rulepress.rules.planning.routines import owner_of_routine
from rulepress.rules.replanning import replanned

_COUNT = "count"


def changed(game: Game, changes: Mapping[str, int | str]) -> Game:
    """By names such as `hand_size` and `lantern.cost`. The game's files stay as they are."""
    if not changes:
        return game
    file = game.file
    for name, value in changes.items():
        change = _with_fact if "." in name else _with_number
        file = change(game, file, name, str(value).strip())
    stale = set(map(owner_of_routine, game.program.routines))
    return replanned(game, file, {}, stale)


def _with_number(game: Game, file: GameFile, name: str, value: str) -> GameFile:
    if name not in game.names.numbers:
        hint = did_you_mean(name, game.names.numbers) or "for a card's fact, write CARD.FACT"
        raise UsageError(f"{game.id} has no number called '{name}'; {hint}")
    formula = Formula(Scalar.made(_whole(name, value), game.names.numbers[name].value.at))
    if name not in file.numbers:
        if int(value) < 1:
            raise UsageError(f"'{name}' cannot be {value}; give 1 or more")
        return file.replacing(rounds=formula)
    return file.replacing(
        numbers=file.numbers | {name: file.numbers[name].replacing(value=formula)}
    )


def _with_fact(game: Game, file: GameFile, name: str, value: str) -> GameFile:
    (id_, _, fact), facts = name.partition("."), game.names.facts
    deck_of = {card: key for key, deck in file.decks.items() for card in deck.cards}
    if game.names.on_board(id_) and id_ not in deck_of:
        raise UsageError(f"'{id_}' is of the board; only a card's facts can be given other values")
    if id_ not in deck_of:
        hint = did_you_mean(id_, deck_of) or "write the id of a card of its decks"
        raise UsageError(f"{game.id} has no card called '{id_}'; {hint}")
    if fact not in (*facts, _COUNT):
        raise UsageError(
            f"no card has a fact called '{fact}'; {did_you_mean(fact, [*facts, _COUNT])}"
        )
    if fact not in facts or facts[fact].type.kind == "number":
        value = _whole(name, value)
    elif value not in (words := sorted(facts[fact].type.options)):
        raise UsageError(f"no card's '{fact}' is '{value}'; {did_you_mean(value, words)}")
    key, deck = deck_of[id_], file.decks[deck_of[id_]]
    card, typed = deck.cards[id_], Scalar.made(value, deck.cards[id_].at)
    if fact in facts:
        card = card.replacing(facts=card.facts | {fact: typed})
    elif int(value) < 0:
        raise UsageError(f"'{name}' cannot be {value}; give 0 to leave the card out")
    else:
        card = card.replacing(count=Formula(typed))
    return file.replacing(decks=file.decks | {key: deck.replacing(cards=deck.cards | {id_: card})})


def _whole(name: str, value: str) -> str:
    if not WHOLE_NUMBER.fullmatch(value):
        raise UsageError(f"'{name}' takes a whole number, not '{value}'")
    return str(int(value))
