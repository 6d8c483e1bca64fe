"""Whole games, told for a learner: in full where there is something new, else in a table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from shlex import quote

from rulepress.analysis.playthroughs import Lesson, Playthrough, Stage
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.narration import EventTeller, Sentence
from rulepress.compose.prose.phrasing import Shown
from rulepress.compose.prose.tables import TableText, as_cell, cell_for
from rulepress.definition.formulas import Formula
from rulepress.definition.game.rule import Rule, steps_within
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.nodes import Scalar, place_of
from rulepress.i18n.tags import as_tag
from rulepress.rules.program.code import variable
from rulepress.rules.program.types import GROUP, PLAYER, Typed

SENTENCES_A_PARAGRAPH = 6

_Watched = list[tuple[str, Typed]]


@dataclass(frozen=True, slots=True)
class ToldParagraph:
    """A paragraph. Where a rule first comes up, its title and summary introduce it."""

    rule: str
    summary: str
    text: str


@dataclass(frozen=True, slots=True)
class Episode:
    title: str
    paragraphs: tuple[ToldParagraph, ...]
    tables: tuple[TableText, ...]
    legend: str = ""


@dataclass(frozen=True, slots=True)
class WorkedGame:
    title: str
    introduction: str
    command: str
    episodes: tuple[Episode, ...]


def told(sentences: Sequence[Sentence], edition: Edition) -> str:
    """One to a line: Markdown joins lines with a space only in scripts that use one."""
    return "\n".join(
        edition.blamed(it.text, it.source, f"the narration of '{it.rule}'") or it.text
        for it in sentences
    )


def replay_command(table: Tabletop, seed: int, language: Language) -> str:
    game, setup = table.game, table.setup
    words = ["rulepress play", quote(game.id), f"--players {setup.players} --seed {seed}"]
    words += [f"--ruling {k}={v}" for k, v in setup.rulings if v != game.options[k][0]]
    if language.code != as_tag(game.file.language):
        words.append(f"--locale {language.code}")
    return " ".join(words)


def worked_games(played: Sequence[Playthrough], edition: Edition) -> list[WorkedGame]:
    seen: set[Lesson] = set()
    return [_WorkedGameTeller(it, edition, seen).tell(n) for n, it in enumerate(played, 1)]


class _WorkedGameTeller:
    def __init__(self, played: Playthrough, edition: Edition, seen: set[Lesson]) -> None:
        self.played, self.edition, self.seen = played, edition, seen
        self.game, self.words = edition.game, edition.at_table(played.table)
        self.teller = EventTeller(self.words)
        self.of_table, self.of_player = self._watched()
        # The first part of a rule begins each pass through it, so a paragraph begins well there.
        steps = (steps_within(rule.do) for rule in self.game.rules.values())
        parts = ([it for it in within if isinstance(it, Rule)] for within in steps)
        self.openers = {rules[0].id for rules in parts if rules}

    def tell(self, number: int) -> WorkedGame:
        words, table, stages = self.words, self.played.table, self.played.stages
        episodes: list[Episode] = []
        rounds = [stage for stage in stages if stage.kind == "round"]
        in_full = [self._in_full(stage, stage in rounds[-1:]) for stage in stages]
        for is_summary, group in groupby(zip(stages, in_full, strict=True), lambda it: not it[1]):
            run = list(group)
            if is_summary:
                episodes.append(self._summary([stage for stage, _ in run]))
            else:
                episodes += [episode for _, episode in run if episode and episode.paragraphs]
        ending = self.game.file.endings[self.played.ending or ""].name
        everyone = Shown(tuple(range(table.seats)), GROUP)
        return WorkedGame(
            words.tool("worked-game", number=number, ending=ending),
            words.tool("worked-game-players", players=everyone, seed=self.played.seed),
            replay_command(table, self.played.seed, self.edition.language),
            tuple(episodes),
        )

    def _in_full(self, stage: Stage, is_last: bool) -> Episode | None:
        lessons = stage.lessons()
        if stage.kind == "round" and stage.number > 1 and not is_last and lessons <= self.seen:
            return None
        paragraphs: list[tuple[str, list[Sentence]]] = []
        for rule, sentences in self.teller.by_rule(stage.events):
            is_new = Lesson("rule", rule) not in self.seen
            self.seen.add(Lesson("rule", rule))
            flows_on = paragraphs and not paragraphs[-1][0] and not is_new
            if flows_on and rule in self.openers:
                flows_on = 2 * len(paragraphs[-1][1]) <= SENTENCES_A_PARAGRAPH
            if flows_on and len(paragraphs[-1][1]) + len(sentences) <= SENTENCES_A_PARAGRAPH:
                paragraphs[-1][1].extend(sentences)
            else:
                paragraphs.append((rule if is_new else "", sentences))
        self.seen |= lessons
        in_words = tuple(self._paragraph(rule, sentences) for rule, sentences in paragraphs)
        tables = self._state(stage) if stage.kind == "round" else ()
        return Episode(self.teller.title(stage), in_words, tables)

    def _paragraph(self, introduced: str, sentences: list[Sentence]) -> ToldParagraph:
        rule, words = self.game.rules.get(introduced), self.words
        title, summary = (words.prose(rule.title), words.prose(rule.summary)) if rule else ("", "")
        return ToldParagraph(title, summary, told(sentences, self.edition))

    def _summary(self, stages: list[Stage]) -> Episode:
        words, seats = self.words, range(self.played.table.seats if self.of_player else 0)
        title = self.teller.title(stages[0], stages[-1])
        lead_in = ToldParagraph("", "", words.tool("nothing-new", count=len(stages)))
        if len(stages) == 1:
            return Episode(title, (lead_in,), self._state(stages[0]))
        names = " / ".join(label for label, _ in self.of_player)
        legend = words.tool("in-this-order", names=names) if names else ""
        players = (words.show(Shown(seat, PLAYER)) for seat in seats)
        header = ("", *(label for label, _ in self.of_table), *players)
        rows = tuple(self._row(stage, seats) for stage in stages)
        tables = (TableText(header, rows),) if len(header) > 1 else ()
        return Episode(title, (lead_in,), tables, legend)

    def _row(self, stage: Stage, seats: Iterable[int] = ()) -> tuple[str, ...]:
        own = ("\u00a0/\u00a0".join(self._cells(self.of_player, stage, seat)) for seat in seats)
        return (str(stage.number), *self._cells(self.of_table, stage), *own)

    def _state(self, stage: Stage) -> tuple[TableText, ...]:
        if not self.of_player:
            header = tuple(label for label, _ in self.of_table)
            return (TableText(("", *header), (self._row(stage),)),) if header else ()
        rows = tuple(
            (self.words.show(Shown(seat, PLAYER)), *self._cells(self.of_player, stage, seat))
            for seat in range(self.played.table.seats)
        )
        corner = as_cell(self.teller.title(stage))
        return (TableText((corner, *(label for label, _ in self.of_player)), rows),)

    def _cells(self, watched: _Watched, stage: Stage, seat: int = 0) -> Iterator[str]:
        table, at = self.played.table, self.game.file.worked_games.at
        for _, typed in watched:
            value = table.evaluate(typed, at, stage.stats, {"seat": seat})
            yield as_cell(cell_for(Shown(value, typed.type), self.words))

    def _watched(self) -> tuple[_Watched, _Watched]:
        """What the tables of the state show, with headings: the table's, and each player's."""
        file, names = self.game.file, self.game.names
        named = [name for name in (*file.stats, *file.zones) if name in names.labels]
        scope = self.game.scope().with_locals({"player": Typed(variable("seat"), PLAYER)})
        of_table: _Watched = []
        of_player: _Watched = []
        for name in file.worked_games.state or named:
            slot = names.slots.get(name)
            is_own = slot.per_player if slot else file.terms[name].of == "player"
            formula = Formula(Scalar.made(f"player.{name}" if is_own else name, place_of(name)))
            label = self.words.heading(names.labels[name]) if name in names.labels else name
            (of_player if is_own else of_table).append((as_cell(label), scope.value(formula)))
        return of_table, of_player
