"""Drives one match and puts it into words, for `rulepress play` and for the API's `Play`."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from pathlib import Path
from random import Random
from secrets import randbelow
from typing import NamedTuple, Self

from rulepress.analysis.bots.player import Bot, Seated
from rulepress.analysis.bots.training import train
from rulepress.analysis.examples.from_play import round_as_example
from rulepress.analysis.seating.lineup import BotChoice, Lineup
from rulepress.analysis.simulation.deadlocks import rounds_until_locked
from rulepress.compose.documents.simulation_text import changed_rulings
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Shown
from rulepress.diagnostics import UsageError
from rulepress.engine.match import MOST_ANSWERS, Match
from rulepress.engine.state import Question
from rulepress.engine.table import Tabletop
from rulepress.project.play.kept_games import files_of
from rulepress.project.play.narration import (
    MOST_NARRATED_ROUNDS,
    Scene,
    as_text,
    question_in_words,
    scenes,
    words_for,
)
from rulepress.project.play.saved_games import resume_game, save_game
from rulepress.project.play.sight import sight_of
from rulepress.rules.loader import load_game


class QuestionInWords(NamedTuple):
    sight: list[str]
    """What the seat can see, in lines."""
    text: str
    answers: list[str]


class NarratedMatch:
    """Seats count from 0. None is the narrator, who sees everything."""

    def __init__(self, match: Match, seed: int, locale: str | None) -> None:
        self.match, self.seed, self.table = match, seed, match.machine.table
        self.seated: Seated | None = None
        self.words = words_for(self.table, locale)
        # A resumed game must not roll its first dice all over again.
        self.random = Random(f"{seed} {len(match.answers)}" if match.answers else seed).random

    @classmethod
    def started(
        cls,
        reference: str,
        players: int | None,
        rulings: Mapping[str, str],
        seed: int | None,
        locale: str | None,
    ) -> Self:
        game = load_game(reference)
        match = Match.at(Tabletop(game, game.setup(players, rulings)))
        return cls(match, randbelow(1_000_000) if seed is None else seed, locale)

    @classmethod
    def resumed(cls, reference: str, saved: Path, locale: str | None) -> Self:
        game = load_game(reference)
        if not saved.exists() and saved.as_posix() in files_of(game):
            saved = game.folder.path(saved.as_posix())
        return cls(*resume_game(game, saved), locale)

    def title(self, *, with_seed: bool) -> str:
        words, game, setup = self.words, self.table.game, self.table.setup
        return words.in_a_row(
            words.called(game.id, game.file.title),
            words.plain_tool("player-count", count=setup.players),
            *changed_rulings(game, setup),
            *[words.plain_tool("seed", seed=self.seed)] * with_seed,
        )

    def last_words(self, locked_by: int | None) -> str:
        """How the game ended, or how far it got."""
        words = self.words
        if id_ := self.ending:
            declared = words.game.file.endings.get(id_)
            name = words.called(id_, declared.name if declared else None)
            return words.plain_tool("play-ending", ending=name)
        if self.table.game.is_endless:
            return words.plain_tool("play-endless")
        if locked_by:
            return words.plain_tool("play-locked", round=locked_by)
        return words.plain_tool("play-unfinished", round=self.round)

    @property
    def round(self) -> int:
        return self.match.rounds

    @property
    def ending(self) -> str | None:
        outcome = self.match.state.outcome
        return outcome.ending if outcome else None

    def scenes(self, seat: int | None) -> Iterator[Scene]:
        events = self.match.events if seat is None else self.match.view(seat).events
        return scenes(self.words, events, for_one_seat=seat is not None)

    def as_example(self, round_: int) -> str:
        return round_as_example(self.match, round_)

    def save(self, path: Path) -> None:
        save_game(self.match, self.seed, path)

    def seat_bots(
        self, chosen: BotChoice, person: int | None, games: int | None, executor: Executor | None
    ) -> None:
        """They train on so many games first. `all` leaves a person their seat."""
        table = self.table
        seats = Lineup.at(table, bots=chosen).bots
        if person in seats and chosen != "all":
            raise UsageError("you and a bot cannot have the same seat")
        policy = train(table.game, table.setup, games, executor=executor)
        self.seated = Seated(Bot(table, policy), self.match, seats)

    def play_out(self) -> int | None:
        """Where random play can only circle it stops, and gives the round that showed it."""
        if self.seated:
            self.play_in_seat(None, lambda _: None)
            return None
        locked = rounds_until_locked(self.table, self.seed, MOST_NARRATED_ROUNDS)
        self.match.play_out(self.seed, locked or self.table.game.most_rounds(MOST_NARRATED_ROUNDS))
        return locked

    def play_in_seat(
        self, seat: int | None, choose: Callable[[QuestionInWords], int | None]
    ) -> None:
        """Until the game ends, or `choose` gives no answer's index."""
        match = self.match
        while (question := match.question) and match.rounds <= MOST_NARRATED_ROUNDS:
            if seat is None or seat not in question.seats:
                if not (self.seated and self.seated.answer(self.random)):
                    match.answer_at_random(self.random)
                if len(match.answers) >= MOST_ANSWERS:
                    return
                continue
            asked = QuestionInWords(
                sight_of(self.words, match, seat), self.wording(question), self._answers(question)
            )
            if (chosen := choose(asked)) is None:
                return
            match.answer(question.legal()[chosen])

    def wording(self, question: Question) -> str:
        return as_text(question_in_words(self.words, question))

    def _answers(self, question: Question) -> list[str]:
        show, types = EffectWording(self.words).answer, question.prompt.types
        return [
            ", ".join(as_text(show(Shown(*it))) for it in zip(named.values(), types, strict=True))
            for named in question.legal()
        ]
