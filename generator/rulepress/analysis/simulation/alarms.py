"""What a simulation suggests is out of balance, for any game.

An alarm needs a figure's whole interval, and its value under every training, beyond a tolerance.
So more games bring more faults to light, but never make a fault of a small difference.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import median
from typing import Literal, TypeAlias

from rulepress.analysis.seating.lineup import Lineup
from rulepress.analysis.simulation.figures import Figure, Figures

SEAT_TOLERANCE = 0.1
"""As a part of the average seat's wins."""
CARD_TOLERANCE = 0.2
"""In standard deviations of a player's result."""
COVETED = 0.9
"""An uptake."""
SHUNNED = 0.25
"""As a part of a typical card's uptake."""
MOST_HALF_TIME_WINS = 0.9
FEWEST_CARDS = 3
"""With fewer, none is typical."""
FEWEST_GAMES = 30
"""With fewer, an interval itself is in doubt."""


Kind: TypeAlias = Literal[
    "hidden-teams",
    "no-verdict",
    "strong-seat",
    "weak-seat",
    "strong-card",
    "weak-card",
    "coveted-card",
    "shunned-card",
    "decided-early",
]


@dataclass(frozen=True, slots=True)
class Alarm:
    kind: Kind
    share: float = 0
    usual: float = 0
    """What the share is held against."""
    seat: int | None = None
    card: str | None = None


def can_be_judged(figures: Figures, lineup: Lineup) -> bool:
    """Seats that play unlike each other say nothing about the game's balance."""
    tally = figures.tally
    return bool(tally.wins) and tally.games >= FEWEST_GAMES and lineup.is_even(figures.table.seats)


def alarms_in(figures: Figures, lineup: Lineup) -> Iterator[Alarm]:
    endings = map(figures.ending, figures.tally.endings)
    wins = (it.wins for it in (*figures.seats.values(), *figures.roles.values()))
    if not all(it.has_verdict for it in (*endings, *wins) if it):
        yield Alarm("hidden-teams" if figures.has_hidden_teams else "no-verdict")
    if not can_be_judged(figures, lineup):
        return
    yield from _seats(figures)
    by_card: dict[str | None, Alarm] = {}
    for alarm in (*_cards(figures), *(_shunned(figures) if lineup.bots else ())):
        by_card.setdefault(alarm.card, alarm)
    yield from by_card.values()
    if (early := figures.half_time) and _side(early, 0, MOST_HALF_TIME_WINS) > 0:
        yield Alarm("decided-early", early.value)


def _seats(figures: Figures) -> Iterator[Alarm]:
    usual = figures.average_wins
    bounds = usual * (1 - SEAT_TOLERANCE), usual * (1 + SEAT_TOLERANCE)
    wins = {seat: it.wins for seat, it in figures.seats.items() if it.wins}
    sides = {seat: _side(it, *bounds) for seat, it in wins.items()}
    # Where one seat is too strong, the others are bound to look weak.
    side = 1 if 1 in sides.values() else -1
    for seat in (seat for seat in wins if sides[seat] == side):
        yield Alarm("strong-seat" if side > 0 else "weak-seat", wins[seat].value, usual, seat)


def _cards(figures: Figures) -> Iterator[Alarm]:
    for card, side in _outliers(figures, "passers"):
        kind: Kind = "strong-card" if side > 0 else "weak-card"
        yield Alarm(
            kind, _wins(figures, "owners", card), _wins(figures, "passers", card), card=card
        )
    # A card that hardly anyone passes up can only be judged against those who never had the chance.
    for card, side in _outliers(figures, "others"):
        if side > 0 and (uptake := figures.cards[card].uptake) and uptake.value > COVETED:
            owners, others = (_wins(figures, group, card) for group in ("owners", "others"))
            yield Alarm("coveted-card", owners, others, card=card)


def _outliers(figures: Figures, over: Literal["passers", "others"]) -> list[tuple[str, int]]:
    """Each with its side, the furthest first. A margin tells more than a win does."""
    samples, wins, deviation = figures.tally.samples, figures.average_wins, figures.margin_deviation
    edges = {
        card: edge
        for card in figures.cards
        if min(samples[group, card, "wins"].games for group in ("owners", over)) >= FEWEST_GAMES
        and (edge := figures.edge(card, "margin" if deviation else "wins", over))
    }
    if len(edges) < FEWEST_CARDS:
        return []
    tolerance = CARD_TOLERANCE * (deviation or sqrt(wins * (1 - wins)))
    # Whoever takes more cards may do better or worse, whichever cards they are.
    typical = median(it.value for it in edges.values())
    bounds = min(0, typical - tolerance), max(0, typical + tolerance)
    furthest = sorted(edges, key=lambda it: -abs(edges[it].value - typical))
    sides = ((card, _side(edges[card], *bounds)) for card in furthest)
    # A staple that everybody owns favours nobody, however badly the odd player fares without it.
    favoured = wins * (1 + SEAT_TOLERANCE / 2)
    return [
        (card, side)
        for card, side in sides
        if side < 0 or (side > 0 and _wins(figures, "owners", card) > favoured)
    ]


def _wins(figures: Figures, group: str, card: str) -> float:
    sums = figures.tally.samples[group, card, "wins"]
    return sums.amount / sums.out_of


def _shunned(figures: Figures) -> Iterator[Alarm]:
    """A card that bots have learnt to leave alone has too few owners to be judged by them."""
    uptakes = {card: it.uptake for card, it in figures.cards.items() if it.uptake}
    if len(uptakes) >= FEWEST_CARDS:
        typical = median(it.value for it in uptakes.values())
        for card in (card for card, it in uptakes.items() if _side(it, SHUNNED * typical, 1) < 0):
            yield Alarm("shunned-card", uptakes[card].value, typical, card=card)


def _side(figure: Figure, low: float, high: float) -> int:
    """1 if it is surely above these bounds, and -1 if it is surely below."""
    ends = (figure.low, figure.high, *(figure.spread or ()))
    return (min(ends) > high) - (max(ends) < low) if figure.has_verdict else 0
