"""Presents a game to OpenSpiel. Import this late: it needs the extra `[openspiel]`."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import pyspiel

from rulepress.analysis.examples.disclosures import payoffs
from rulepress.analysis.examples.notation import written_answer
from rulepress.diagnostics import UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.state import Event, Question, State, Turn
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game, Setup
from rulepress.rules.program.runtime import MOST_NUMBER
from rulepress.rules.program.types import Value

_Kind = pyspiel.GameType


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    """An action is a place in the list of legal answers.

    OpenSpiel needs bounds that a game's rules do not state. A game that is not over after
    `most_steps` answers stops there, and pays nothing. A question with more than `most_answers`
    answers is an error.
    """

    def __init__(
        self,
        game: Game,
        setup: Setup | None = None,
        *,
        most_steps: int = 10_000,
        most_answers: int = 1000,
    ) -> None:
        self.machine = Machine(Tabletop(game, setup or game.setup()), narrating=True)
        self.most_steps, self.most_answers = most_steps, most_answers
        seats = self.machine.table.seats
        has_payoffs = any(ending.payoff for ending in game.file.endings.values())
        kind = _Kind(
            short_name=f"rulepress_{game.id}",
            long_name=game.file.title.text,
            dynamics=_Kind.Dynamics.SEQUENTIAL,
            chance_mode=_Kind.ChanceMode.EXPLICIT_STOCHASTIC,
            information=_Kind.Information.IMPERFECT_INFORMATION,
            utility=_Kind.Utility.GENERAL_SUM,
            reward_model=_Kind.RewardModel.TERMINAL,
            max_num_players=seats,
            min_num_players=seats,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        bounds = pyspiel.GameInfo(
            num_distinct_actions=most_answers,
            max_chance_outcomes=most_answers,
            num_players=seats,
            min_utility=-MOST_NUMBER if has_payoffs else 0,
            max_utility=MOST_NUMBER if has_payoffs else 1,
            max_game_length=most_steps,
        )
        super().__init__(kind, bounds, {})

    def new_initial_state(self) -> "OpenSpielState":
        return OpenSpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        is_given = isinstance(kind, pyspiel.IIGObservationType)
        return _Observer(kind if is_given else pyspiel.IIGObservationType(perfect_recall=True))


class _Line(NamedTuple):
    text: str
    audience: frozenset[int]
    is_public: bool


def _line(event: Event, seats: int) -> _Line:
    """Those who see an event also know what the others are left with, so that is public."""
    site = event.site
    text = f"{site.at.line}:{site.at.column} {site.kind} {event.by_name}\n"
    return _Line(text, event.audience, site.veiled or len(event.audience) == seats)


@dataclass(frozen=True, slots=True)
class _Moment:
    game: OpenSpielGame
    state: State
    lines: tuple[_Line, ...]
    steps: int

    @classmethod
    def after(cls, game: OpenSpielGame, turn: Turn, lines: tuple[_Line, ...], steps: int) -> Self:
        question = turn.state.question
        if question and (count := len(question.weights)) > game.most_answers:
            cause = f"the question at {question.prompt.at} has {count:,} answers"
            raise UsageError(f"{cause}; raise most_answers from {game.most_answers:,}")
        news = (_line(event, game.num_players()) for event in turn.events if event.audience)
        return cls(game, turn.state, (*lines, *news), steps)

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by copying all that it holds, but this never changes."""
        return self


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: OpenSpielGame) -> None:
        super().__init__(game)
        self._now = _Moment.after(game, game.machine.start(), (), 0)

    def is_terminal(self) -> bool:
        return self._now.state.question is None or self._now.steps >= self._now.game.most_steps

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self._asked.is_chance else self._asked.seats[0]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        ways = self._asked.weights.values()
        return [(action, share / len(self._asked.pool)) for action, share in enumerate(ways)]

    def returns(self) -> list[float]:
        """The ending's `payoff`; without one, 1 for each winner and 0 for the rest."""
        table, state = self._now.game.machine.table, self._now.state
        winners = state.outcome.winners if state.outcome else ()
        gains = payoffs(table, state) or [seat in winners for seat in range(table.seats)]
        return [float(gain) for gain in gains]

    def view(self, seat: int, *, with_public: bool = True) -> str:
        """The events that a seat has seen, and the question if it is put to them."""
        lines = (it for it in self._now.lines if seat in it.audience)
        seen = "".join(it.text for it in lines if with_public or not it.is_public)
        is_asked = self.current_player() == seat
        question = f"asked {self._asked.prompt.names}" if is_asked else ""
        return f"seat {seat + 1}\n{seen}{question}"

    def public_view(self) -> str:
        return "".join(it.text for it in self._now.lines if it.is_public)

    def __deepcopy__(self, memo: object) -> Self:
        copy: Self = self.clone()
        return copy

    def __str__(self) -> str:
        state = self._now.state
        return f"{state.pc} {state.stats} {state.locals} {state.outcome}{state.calls or ''}"

    @property
    def _asked(self) -> Question:
        assert self._now.state.question
        return self._now.state.question

    def _answer(self, action: int) -> Value:
        answers = list(self._asked.weights)
        if not 0 <= action < len(answers):
            raise UsageError(f"no action {action} here; they run from 0 to {len(answers) - 1}")
        return answers[action]

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self._asked.weights)))

    def _apply_action(self, action: int) -> None:
        now = self._now
        turn = now.game.machine.answer(now.state, self._answer(action))
        self._now = _Moment.after(now.game, turn, now.lines, now.steps + 1)

    def _action_to_string(self, player: int, action: int) -> str:
        named = self._asked.by_name(self._answer(action))
        return written_answer(named, self._asked.prompt, self._now.game.machine.table.game)


class _Observer:
    """What OpenSpiel reads an information state through. It has a string, and no tensor."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: OpenSpielState, player: int) -> None:
        pass

    def string_from(self, state: OpenSpielState, player: int) -> str:
        with_public, whose = self._kind.public_info, self._kind.private_info
        if whose == pyspiel.PrivateInfoType.NONE:
            return state.public_view() if with_public else ""
        is_own = whose == pyspiel.PrivateInfoType.SINGLE_PLAYER
        seats = [player] if is_own else range(state.num_players())
        return "\n".join(state.view(seat, with_public=with_public) for seat in seats)
