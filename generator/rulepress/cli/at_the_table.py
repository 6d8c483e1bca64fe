"""Tells a game at the terminal as it goes, and puts a seat's questions to a person."""

import sys
from collections.abc import Callable
from textwrap import fill

import click

from rulepress.compose.prose.phrasing import Phrasing
from rulepress.engine.match import MOST_ANSWERS, Match
from rulepress.project.play.narration import MOST_NARRATED_ROUNDS, scenes
from rulepress.project.play.playing import answers_in_words, sight_in_words, wording_of

WIDTH = 100


class TerminalTeller:
    """With no seat, it tells everything."""

    def __init__(self, match: Match, words: Phrasing, seat: int | None) -> None:
        self._match, self._words, self._seat = match, words, seat
        self._told: list[tuple[bool, str]] = []

    def catch_up(self) -> None:
        match, seat = self._match, self._seat
        events = match.events if seat is None else match.view(seat).events
        lines = [
            line
            for scene in scenes(self._words, events, for_one_seat=seat is not None)
            for line in ((True, scene.title), *((False, it) for it in scene.paragraphs))
        ]
        # The last paragraph told may have grown since.
        start = max(0, len(self._told) - 1)
        for index, (is_title, text) in enumerate(lines[start:], start):
            known = self._told[index][1] if index < len(self._told) else ""
            if news := text.removeprefix(known).strip():
                indented = fill(news, WIDTH, initial_indent="  ", subsequent_indent="  ")
                click.echo(f"\n{news}" if is_title else indented)
        self._told = lines

    def play_in_seat(self, random: Callable[[], float]) -> None:
        """Until the game ends or the person leaves."""
        match = self._match
        while (question := match.question) and match.rounds <= MOST_NARRATED_ROUNDS:
            if self._seat not in question.seats:
                match.answer_at_random(random)
                if len(match.answers) >= MOST_ANSWERS:
                    return
                continue
            assert self._seat is not None
            self.catch_up()
            click.echo()
            for line in sight_in_words(match, self._seat, self._words):
                click.echo(f"  | {line}")
            click.echo(wording_of(question, self._words))
            chosen = _choose(answers_in_words(question, self._words))
            if chosen is None:
                return
            match.answer(question.legal()[chosen])


def _choose(answers: list[str]) -> int | None:
    cells = [f"{number:>4}) {answer}" for number, answer in enumerate(answers, start=1)]
    width = max(map(len, cells)) + 1
    across = max(1, WIDTH // width) if len(cells) > 8 else 1
    for start in range(0, len(cells), across):
        click.echo("".join(cell.ljust(width) for cell in cells[start : start + across]).rstrip())
    by_typed = {answer.casefold(): index for index, answer in enumerate(answers)}
    by_typed = {text.strip("[]"): index for text, index in by_typed.items()} | by_typed
    by_typed |= {str(index + 1): index for index in range(len(answers))}
    while sys.stdin:
        try:
            typed = click.prompt(f"1 to {len(answers)}, or q to leave").strip().casefold()
        except click.Abort:
            return None
        if typed in by_typed or typed == "q":
            return by_typed.get(typed)
        click.echo("That is none of the answers above: type the number in front of one.")
    return None
