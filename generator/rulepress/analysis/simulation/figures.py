"""The answers to a designer's questions, each with its interval and its spread over trainings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_
from statistics import fmean
from typing import Any, Literal, NamedTuple, TypeAlias

from rulepress.analysis.simulation.card_choices import card_choices
from rulepress.analysis.simulation.choices import Choice, choices_of
from rulepress.analysis.simulation.roles import has_hidden_roles, role_slots, team_endings
from rulepress.analysis.simulation.samples import Estimate, Sums, Topic
from rulepress.analysis.simulation.tally import Tally
from rulepress.engine.table import Tabletop
from rulepress.rules.planning.measures import plan_measure
from rulepress.rules.program.types import Type, Value

WIDE_SHARE = 0.15
WIDE_MEAN = 0.3
"""In standard deviations from one game to the next, which for an even chance is `WIDE_SHARE`."""

_Reading: TypeAlias = Callable[[Tally], Sums]


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    low: float
    high: float
    is_share: bool
    spread: tuple[float, float] | None = None
    """Its lowest and highest value under any one training, if there were several."""
    has_verdict: bool = True


class Standing(NamedTuple):
    wins: Figure | None
    ties: Figure | None
    score: Figure | None
    margin: Figure | None


class CardFigures(NamedTuple):
    taken: Figure | None
    played: Figure | None
    """Times in a game."""
    uptake: Figure | None
    """The share of those who could have taken it who did."""
    owners: Figure | None
    passers: Figure | None
    """The wins of those who took it, and of those who could have and never did."""
    edge: Figure | None
    points: Figure | None
    """How much the owners are ahead of the passers: in wins, and in their margin."""


class AnswerFigures(NamedTuple):
    offered: int
    taken: int
    share: Figure


class SkillFigures(NamedTuple):
    bot_wins: Figure | None
    random_wins: Figure | None
    bot_score: Figure | None
    random_score: Figure | None


@dataclass(frozen=True, slots=True)
class Skill:
    lone_bots: tuple[tuple[Tally, ...], ...]
    """By training, and by the bot's seat."""
    at_random: Tally


@dataclass(frozen=True)
class Figures:
    table: Tabletop
    tallies: tuple[Tally, ...]
    """One for each training, or just one."""
    training_games: int | None = None
    """None if no bot played."""
    _skill: Skill | None = None

    @cached_property
    def tally(self) -> Tally:
        return sum(self.tallies, Tally())

    @cached_property
    def has_hidden_teams(self) -> bool:
        game, tally = self.table.game, self.tally
        in_teams = team_endings(game) and tally.wins.total() > tally.endings.total()
        return bool(in_teams) and has_hidden_roles(game)

    @property
    def average_wins(self) -> float:
        """What each seat's share would be if all were alike."""
        return self.tally.wins.total() / self.tally.games / self.table.seats

    @property
    def margin_deviation(self) -> float:
        """How much a seat's margin varies from one game to the next."""
        samples = self.tally.samples
        return fmean(samples["margin", seat].deviation for seat in range(self.table.seats))

    def ending(self, id_: str) -> Figure:
        figure = self._wins(lambda it: Sums.counting(it.ended(id_), it.games))
        assert figure
        return figure

    @cached_property
    def rounds(self) -> Figure | None:
        figure = self._figure(lambda it: it.rounds, is_share=False)
        return figure and replace(figure, low=max(0, figure.low))

    @cached_property
    def ties(self) -> Figure | None:
        return self._ties() if self.tally.samples["ties",].amount else None

    @cached_property
    def lead(self) -> Figure | None:
        """Of the best score over the second."""
        return self._noted("lead", is_share=False)

    @cached_property
    def half_time(self) -> Figure | None:
        """The wins of whoever was alone in front after half of the rounds."""
        return self._noted("half-time", is_share=True)

    @cached_property
    def seats(self) -> dict[int, Standing]:
        def standing(seat: int) -> Standing:
            wins = self._wins(lambda it: Sums.counting(it.wins[seat], it.games))
            ties = self._ties(seat) if self.ties else None
            return Standing(wins if self.tally.wins else None, ties, *self._scores(seat))

        return {seat: standing(seat) for seat in range(self.table.seats)}

    @cached_property
    def roles(self) -> dict[tuple[str, str], Standing]:
        """By the zone or stat, and what it holds."""

        def standing(role: Topic) -> Standing:
            wins = self._wins(lambda it: it.samples["wins", *role]) if self.tally.wins else None
            ties = self._noted("ties", *role, is_share=True) if self.ties else None
            return Standing(wins, ties, *self._scores(*role))

        game = self.table.game
        names = dict.fromkeys(map(str, (*game.names.cards, *game.file.words)))
        roles = ((slot.name, name) for slot in role_slots(game) for name in names)
        return {it: standing(it) for it in roles if ("wins", *it) in self.tally.samples}

    @cached_property
    def measures(self) -> dict[str, Figure | None]:
        game = self.table.game
        plans = {str(id_): plan_measure(it, game.scope()) for id_, it in game.file.measures.items()}
        return {id_: self._noted("measure", id_, is_share=it.is_share) for id_, it in plans.items()}

    @cached_property
    def choice_types(self) -> dict[Choice, Type]:
        """Of one answer, or of one item of an answer that is a list."""
        parts = choices_of(self.table.game.program).values()
        return {choice: it.item or it for types in parts for choice, it in types.items()}

    @cached_property
    def choices(self) -> dict[Choice, dict[Value, AnswerFigures]]:
        """In the order of the rules, each with its best liked answer first."""
        found: dict[Any, dict[Any, AnswerFigures]] = {choice: {} for choice in self.choice_types}
        answers = [(k, sums) for k, sums in self.tally.samples.items() if k[0] == "answer"]
        for topic, sums in sorted(answers, key=lambda it: repr(it[0])):
            if share := self._noted(*topic, is_share=True):
                found[topic[1]][topic[2]] = AnswerFigures(sums.out_of, sums.amount, share)
        return {
            choice: dict(sorted(own.items(), key=lambda it: -it[1].share.low))
            for choice, own in found.items()
            if own
        }

    @cached_property
    def cards(self) -> dict[str, CardFigures]:
        """Those that a player could ever take or play, with the greatest edge first."""
        choices, samples = card_choices(self.table.game), self.tally.samples

        def per_game(*topic: str) -> Figure | None:
            figure = self._figure(lambda it: it.samples[topic].over(it.watched), is_share=False)
            return figure and replace(figure, low=max(0, figure.low))

        cards = {
            card: CardFigures(
                per_game("taken", card) if choices.taking else None,
                per_game("played", card) if choices.playing else None,
                self._noted("uptake", card, is_share=True),
                self._fate("owners", card),
                self._fate("passers", card),
                self.edge(card, "wins", "passers") if self.tally.wins else None,
                self.edge(card, "margin", "passers"),
            )
            for card in self.table.game.names.cards
            if ("uptake", card) in samples or ("played", card) in samples
        }
        return dict(sorted(cards.items(), key=lambda it: -it[1].edge.value if it[1].edge else 1))

    @cached_property
    def skill(self) -> SkillFigures | None:
        if not (skill := self._skill):
            return None

        def wins(tallies: Sequence[Tally]) -> Sums:
            return _pooled([Sums.counting(it.wins[n], it.games) for n, it in enumerate(tallies)])

        def score(tallies: Sequence[Tally]) -> Sums:
            return _pooled([it.samples["score", seat] for seat, it in enumerate(tallies)])

        at_random, has_winners = [skill.at_random] * self.table.seats, bool(skill.at_random.wins)
        bot_wins = _figure(list(map(wins, skill.lone_bots)), is_share=True)
        return SkillFigures(
            self._unless_hidden_teams(bot_wins) if has_winners else None,
            _figure([wins(at_random)], is_share=True) if has_winners else None,
            _figure(list(map(score, skill.lone_bots)), is_share=False),
            _figure([score(at_random)], is_share=False),
        )

    def _ties(self, *seat: int) -> Figure | None:
        return self._figure(lambda it: it.samples["ties", *seat].over(it.games), is_share=True)

    def _scores(self, *who: Any) -> list[Figure | None]:
        return [self._noted(figure, *who, is_share=False) for figure in ("score", "margin")]

    def _fate(self, group: str, card: str) -> Figure | None:
        return self._wins(lambda it: it.samples[group, card, "wins"]) if self.tally.wins else None

    def edge(
        self, card: str, measured: Literal["wins", "margin"], over: Literal["passers", "others"]
    ) -> Figure | None:
        """An owner's win is often another's loss, so the two margins of error add up in full."""
        is_share = measured == "wins"

        def edge(tally: Tally) -> Estimate | None:
            groups = (tally.samples[group, card, measured] for group in ("owners", over))
            own, other = (it.share if is_share else it.mean for it in groups)
            if not (own and other):
                return None
            return Estimate(own.value - other.value, own.low - other.high, own.high - other.low)

        wide, whole = (
            WIDE_SHARE if is_share else WIDE_MEAN * self.margin_deviation,
            edge(self.tally),
        )
        figure = whole and _spread(whole, list(map(edge, self.tallies)), wide, is_share=is_share)
        return self._unless_hidden_teams(figure)

    def _wins(self, reading: _Reading) -> Figure | None:
        return self._unless_hidden_teams(self._figure(reading, is_share=True))

    def _unless_hidden_teams(self, figure: Figure | None) -> Figure | None:
        """Such a game is won by talk, however well the trainings happen to agree."""
        if figure and self.training_games is not None and self.has_hidden_teams:
            return replace(figure, has_verdict=False)
        return figure

    def _noted(self, *topic: Any, is_share: bool) -> Figure | None:
        return self._figure(lambda it: it.samples[topic], is_share=is_share)

    def _figure(self, reading: _Reading, *, is_share: bool) -> Figure | None:
        return _figure(list(map(reading, self.tallies)), is_share=is_share)


def _pooled(parts: Sequence[Sums]) -> Sums:
    return reduce(or_, parts)


def _figure(trainings: Sequence[Sums], *, is_share: bool) -> Figure | None:
    pooled = _pooled(trainings)
    whole, *parts = (it.share if is_share else it.mean for it in (pooled, *trainings))
    if whole is None:
        return None
    wide = WIDE_SHARE if is_share else WIDE_MEAN * pooled.deviation
    return _spread(whole, parts, wide, is_share=is_share)


def _spread(
    whole: Estimate, trainings: Sequence[Estimate | None], wide: float, *, is_share: bool
) -> Figure:
    """There is no verdict where trainings differ by much, and by more than chance explains."""
    parts = sorted(filter(None, trainings))
    if len(parts) < 2:
        return Figure(*whole, is_share)
    least, most = parts[0], parts[-1]
    is_wide = most.value - least.value > wide and most.low > least.high
    return Figure(*whole, is_share, (least.value, most.value), has_verdict=not is_wide)
