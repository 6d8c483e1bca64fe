"""Tells a game at the terminal as it goes, and puts a seat's questions to a person."""

import sys
from textwrap import fill

import click

from rulepress.compose.prose.phrasing import Phrasing
from rulepress.project.play.narrated_match import NarratedMatch, QuestionInWords

WIDTH = 100


class TerminalTeller:
    """With no seat, it tells everything."""

    def __init__(self, game: NarratedMatch, seat: int | None) -> None:
        self._game, self._seat = game, seat
        self._told: list[tuple[bool, str]] = []

    def catch_up(self) -> None:
        lines = [
            line
            for scene in self._game.scenes(self._seat)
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

    def ask(self, question: QuestionInWords) -> int | None:
        """The answer's index, or None if the person leaves."""
        self.catch_up()
        click.echo("\n".join(["", *(f"  | {line}" for line in question.sight), question.text]))
        return _choose(question.answers, self._game.words)


def _choose(answers: list[str], words: Phrasing) -> int | None:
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
            typed = (
                click.prompt(words.plain_tool("play-prompt", most=len(answers))).strip().casefold()
            )
        except click.Abort:
            return None
        if typed in by_typed or typed == "q":
            return by_typed.get(typed)
        click.echo(words.plain_tool("play-no-answer"))
    return None
