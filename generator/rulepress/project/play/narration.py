"""One game, narrated as plain text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulepress.analysis.playthroughs import stages_of
from rulepress.compose.inline import CardFigure, DieFigure, Inline, Span
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.prose.narration import EventTeller
from rulepress.compose.prose.phrasing import Phrasing, Shown
from rulepress.compose.theme import load_theme
from rulepress.diagnostics import Report, UsageError, one_of
from rulepress.engine.state import Event, Question
from rulepress.engine.table import Tabletop
from rulepress.project.languages import load_language
from rulepress.rules.program.types import PLAYER

NARRATOR = "narrator"
MOST_NARRATED_ROUNDS = 2000

_ORNAMENT = re.compile(r"(?<=[^\W\d])\N{NO-BREAK SPACE}:[a-z][a-z0-9-]*:")
"""An icon that is tied to a word only repeats it."""


@dataclass(frozen=True, slots=True)
class Scene:
    title: str
    paragraphs: tuple[str, ...]


def words_for(table: Tabletop, locale: str | None = None) -> Phrasing:
    game, report = table.game, Report()
    language = load_language(game, locale, report)
    report.raise_if_failed()
    theme = load_theme(game.folder, game.file.theme, game.file.theme.at)
    return Phrasing(table, language, theme.colors)


def find_seat(typed: str, words: Phrasing) -> int | None:
    """By its number from 1, or by its player's name. None is the narrator, who sees everything."""
    names = [as_text(words.show(Shown(seat, PLAYER))) for seat in range(words.table.seats)]
    narrator = words.game.file.narrator
    for seat, name in enumerate(names):
        if typed.casefold() in (str(seat + 1), name.casefold()):
            return seat
    if typed.casefold() in (NARRATOR, narrator and as_text(words.name(narrator.name)).casefold()):
        return None
    choices = one_of([*names, NARRATOR])
    raise UsageError(f"no seat is called '{typed}'; use 1 to {len(names)}, or {choices}")


def scenes(words: Phrasing, events: Iterable[Event], *, for_one_seat: bool) -> Iterator[Scene]:
    narrator = EventTeller(words, for_one_seat)
    for stage in stages_of(words.game, events):
        told = narrator.by_rule(stage.events)
        if paragraphs := tuple(" ".join(as_text(s.text) for s in it) for _, it in told):
            yield Scene(as_text(narrator.title(stage)), paragraphs)


def question_in_words(words: Phrasing, question: Question) -> str:
    prompt = question.prompt
    own = words.within(prompt.words, words.scope, {})
    event = words.game.file.events.get(prompt.event)
    if event and event.phrase:
        lead_in, asked = words.name(event.phrase), words.language.lowered(own)
        own = words.tool("does-when", event=lead_in, effect=asked)
    if own or not words.language.is_english:
        return own or words.tool("play-question")
    return ", ".join(prompt.names).replace("_", " ") + "?"


def as_text(markdown: str) -> str:
    """Dice and cards go in brackets; a struck-out one, in round ones."""
    return " ".join("".join(map(_as_text, parse_inline(_ORNAMENT.sub("", markdown)))).split())


def _as_text(part: Inline) -> str:
    if isinstance(part, DieFigure | CardFigure):
        face = part.face if isinstance(part, DieFigure) else part.label
        return f"({face})" if part.struck else f"[{face}]"
    return part.text if isinstance(part, Span) else ""
