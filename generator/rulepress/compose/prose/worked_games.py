"""Whole games, told for a learner: in full where there is something new, else in a table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import ceil
from shlex import quote

from rulepress.analysis.chains import cards_in_effect, cut_at_chains, is_chain, is_link
from rulepress.analysis.excerpts import worth_telling
from rulepress.analysis.playthroughs import Lesson, Playthrough, Stage
from rulepress.compose.prose.commentary import introductions, turning_point_in_words
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.narration import EventTeller, Sentence
from rulepress.compose.prose.phrasing import Shown
from rulepress.compose.prose.tables import TableText, as_cell, cell_for
from rulepress.compose.prose.telling import PrintedTeller
from rulepress.definition.formulas import Formula
from rulepress.definition.game.rule import Rule, steps_within
from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.nodes import Scalar, place_of
from rulepress.i18n.tags import as_tag
from rulepress.rules.program.code import variable
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.types import PLAYER, Typed

SENTENCES_A_PARAGRAPH = 6
MOST_SENTENCES = 240
"""For a game whose cards do things: about four pages."""
MOST_CARDS_IN_A_CELL = 4
ROUNDS_A_DIAGRAM, MOST_DIAGRAMS_IN_A_ROW = 12, 4
LEFT_OUT = "…"

_Watched = list[tuple[str, Typed]]
_OfRule = tuple[str, list[Sentence]]


@dataclass(frozen=True, slots=True)
class ToldParagraph:
    """A paragraph. Where a rule first comes up, its title and summary introduce it."""

    rule: str
    summary: str
    text: str
    faces: str = ""
    """Draws the cards that it speaks of."""
    chain: str = ""
    """In place of the text: a list."""


@dataclass(frozen=True, slots=True, eq=False)
class _Draft:
    """A paragraph to be. With no sentences and no chain, it stands for what is left out."""

    introduced: str
    sentences: list[Sentence] = field(default_factory=list)
    chain: Sequence[Event] = ()

    @property
    def cards(self) -> list[str]:
        named = (it.event.by_name.get("card") for it in self.sentences)
        firsts = (it[0] if isinstance(it, tuple) and it else it for it in named)
        return [unmarked(it) for it in firsts if isinstance(it, str)]


@dataclass(frozen=True, slots=True)
class Episode:
    title: str
    paragraphs: tuple[ToldParagraph, ...]
    tables: tuple[TableText, ...]
    legend: str = ""
    diagram: str = ""
    """Draws the board as the episode leaves it."""


@dataclass(frozen=True, slots=True)
class WorkedGame:
    title: str
    players: str
    introduction: str
    """In place of `players`, where the command follows."""
    command: str
    episodes: tuple[Episode, ...]


def replay_command(table: Tabletop, seed: int, language: Language, file: str = "") -> str:
    game, setup = table.game, table.setup
    words = ["rulepress play", quote(game.id)]
    if file:
        words.append(f"--replay {quote(file)}")
    else:
        words.append(f"--players {setup.players} --seed {seed}")
        words += [f"--ruling {k}={v}" for k, v in setup.rulings if v != game.options[k][0]]
    if language.code != as_tag(game.file.language):
        words.append(f"--locale {language.code}")
    return " ".join(words)


def worked_games(played: Sequence[Playthrough], edition: Edition) -> list[WorkedGame]:
    seen: set[Lesson] = set()
    drawn: set[str] = set()
    are_random = not any(it.file for it in played)
    tellers = (_WorkedGameTeller(it, edition, seen, drawn) for it in played)
    return [teller.tell(number, are_random) for number, teller in enumerate(tellers, 1)]


class _WorkedGameTeller:
    def __init__(
        self, played: Playthrough, edition: Edition, seen: set[Lesson], drawn: set[str]
    ) -> None:
        self.played, self.edition, self.seen = played, edition, seen
        self.game, self.words = edition.game, edition.at_table(played.table)
        self.teller = EventTeller(self.words)
        self.printed = PrintedTeller(edition, self.words, drawn)
        self.of_table, self.of_player = self._watched()
        # The first part of a rule begins each pass through it, so a paragraph begins well there.
        steps = (steps_within(rule.do) for rule in self.game.rules.values())
        parts = ([it for it in within if isinstance(it, Rule)] for within in steps)
        self.openers = {rules[0].id for rules in parts if rules}

    def tell(self, number: int, all_are_random: bool) -> WorkedGame:
        words, played, stages = self.words, self.played, self.played.stages
        episodes: list[Episode] = []
        in_full = list(self._episodes_in_full())
        for is_summary, group in groupby(zip(stages, in_full, strict=True), lambda it: not it[1]):
            run = list(group)
            if is_summary:
                episodes += self._summed_up([stage for stage, _ in run])
            else:
                episodes += [episode for _, episode in run if episode and episode.paragraphs]
        ending = self.game.file.endings.get(self.played.ending or "")
        title = words.tool("worked-session", number=number)
        if ending:
            title = words.tool("worked-game", number=number, ending=ending.name)
        command = replay_command(played.table, played.seed, self.edition.language, played.file)
        players, introduction = introductions(played, words, all_are_random)
        return WorkedGame(title, players, introduction, command, tuple(episodes))

    def _episodes_in_full(self) -> Iterator[Episode | None]:
        """For each stage; None if it is only summed up."""
        stages = self.played.stages
        if self.game.names.abilities:
            chosen = worth_telling(stages, self.seen, 0 if self.seen else MOST_SENTENCES)
            chosen |= {n for n, it in enumerate(stages) if self._turns_on(it)}
            yield from (self._in_full(it) if n in chosen else None for n, it in enumerate(stages))
            return
        last = max(stage.number for stage in stages)
        for it in stages:
            is_usual = it.kind == "round" and 1 < it.number < last and it.lessons() <= self.seen
            yield None if is_usual and not self._turns_on(it) else self._in_full(it)

    def _turns_on(self, stage: Stage) -> bool:
        return stage.kind == "round" and stage.number == self.played.turning_point

    def _in_full(self, stage: Stage) -> Episode:
        drafts = self._drafts(stage)
        self.seen |= stage.lessons()
        if self.game.names.abilities:
            drafts = _shortened(drafts)
        acting = cards_in_effect(stage.events)
        cards = [[it for it in draft.cards if it in acting] for draft in drafts]
        later = ([it for own in cards[n + 1 :] for it in own] for n in range(len(drafts)))
        paragraphs = tuple(map(self._paragraph, drafts, cards, later))
        if self._turns_on(stage) and (why := turning_point_in_words(self.played, self.words)):
            paragraphs = (ToldParagraph(self.words.tool("turning-point"), "", why), *paragraphs)
        tables = self._state(stage) if stage.kind == "round" else ()
        stages = self.played.stages
        before = next((it.stats for it, then in pairwise(stages) if then is stage), ())
        diagram = self.printed.diagram(before, stage.stats, stage.events)
        return Episode(self.teller.title(stage), paragraphs, tables, diagram=diagram)

    def _drafts(self, stage: Stage) -> list[_Draft]:
        drafts: list[_Draft] = []
        for run in cut_at_chains(stage.events):
            if is_chain(run):
                rule = run[0].site.rule
                drafts.append(_Draft(rule if self._is_new(rule) else "", chain=run))
                continue
            for rule, sentences in self._in_parts(self.teller.by_rule(run)):
                is_new, last = self._is_new(rule), drafts[-1] if drafts else None
                flows_on = last and not (last.introduced or last.chain or is_new)
                if last and flows_on and rule in self.openers:
                    flows_on = 2 * len(last.sentences) <= SENTENCES_A_PARAGRAPH
                if last and flows_on and len(last.sentences + sentences) <= SENTENCES_A_PARAGRAPH:
                    last.sentences.extend(sentences)
                else:
                    drafts.append(_Draft(rule if is_new else "", sentences))
        return drafts

    def _in_parts(self, by_rule: Iterable[_OfRule]) -> Iterator[_OfRule]:
        """Where cards do things, one rule can run on and on. A new card is the place to break."""
        for rule, sentences in by_rule:
            part: list[Sentence] = []
            for it in sentences:
                most = SENTENCES_A_PARAGRAPH * (1 if is_link(it.event) else 3)
                if self.game.names.abilities and len(part) >= most:
                    yield rule, part
                    part = []
                part.append(it)
            yield rule, part

    def _is_new(self, rule: str) -> bool:
        """Only the first time that it is asked."""
        is_new = Lesson("rule", rule) not in self.seen
        self.seen.add(Lesson("rule", rule))
        return is_new

    def _paragraph(self, draft: _Draft, cards: list[str], later: list[str]) -> ToldParagraph:
        rule, words, printed = (
            self.game.printed_rules.get(draft.introduced),
            self.words,
            self.printed,
        )
        title, summary = (words.prose(rule.title), words.prose(rule.summary)) if rule else ("", "")
        if draft.chain:
            faces = printed.chain_faces(draft.chain)
            return ToldParagraph(title, summary, "", faces, printed.chain(draft.chain))
        # A card that would leave half of its row empty is joined by the next one to come.
        needed = len(set(cards) - printed.drawn)
        new = [it for it in dict.fromkeys(cards + later) if it not in printed.drawn]
        faces = printed.faces(new[: needed + needed % 2])
        return ToldParagraph(title, summary, printed.told(draft.sentences) or LEFT_OUT, faces)

    def _summed_up(self, stages: list[Stage]) -> list[Episode]:
        """Where only the board shows how things stand, a long stretch shows it several times."""
        if self.of_table or self.of_player or not self.game.file.board:
            return [self._summary(stages)]
        if len(stages) == 1:
            return [self._in_full(stages[0])]  # It takes no more room.
        parts = min(MOST_DIAGRAMS_IN_A_ROW, ceil(len(stages) / ROUNDS_A_DIAGRAM))
        length = ceil(len(stages) / parts)
        return [self._summary(stages[at : at + length]) for at in range(0, len(stages), length)]

    def _summary(self, stages: list[Stage]) -> Episode:
        words, seats = self.words, range(self.played.table.seats if self.of_player else 0)
        title = self.teller.title(stages[0], stages[-1])
        diagram = self.printed.diagram((), stages[-1].stats)
        shown = 1 if diagram and not (self.of_table or self.of_player) else len(stages)
        lead_in = ToldParagraph("", "", words.tool("nothing-new", count=shown))
        if len(stages) == 1:
            return Episode(title, (lead_in,), self._state(stages[0]), diagram=diagram)
        names = " / ".join(label for label, _ in self.of_player)
        legend = words.tool("in-this-order", names=names) if names else ""
        players = (words.show(Shown(seat, PLAYER)) for seat in seats)
        header = ("", *(label for label, _ in self.of_table), *players)
        rows = tuple(self._row(stage, seats) for stage in stages)
        tables = (TableText(header, rows),) if len(header) > 1 else ()
        return Episode(title, (lead_in,), tables, legend, diagram)

    def _row(self, stage: Stage, seats: Iterable[int] = ()) -> tuple[str, ...]:
        own = (
            "\u00a0/\u00a0".join(self._cells(self.of_player, stage, seat, most_cards=0))
            for seat in seats
        )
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

    def _cells(
        self, watched: _Watched, stage: Stage, seat: int = 0, most_cards: int = MOST_CARDS_IN_A_CELL
    ) -> Iterator[str]:
        table, at = self.played.table, self.game.file.worked_games.at
        for _, typed in watched:
            value = table.evaluate(typed, at, stage.stats, {"seat": seat})
            is_pile = (
                typed.type.item and typed.type.item.kind == "card" and self.game.names.abilities
            )
            if is_pile and isinstance(value, tuple) and len(value) > most_cards:
                yield self.words.tool("card-count", count=len(value))
            else:
                yield as_cell(cell_for(Shown(value, typed.type), self.words))

    def _watched(self) -> tuple[_Watched, _Watched]:
        """What the tables of the state show, with headings: the table's, and each player's."""
        file, names = self.game.file, self.game.names
        named = [name for name in (*file.stats, *file.zones) if name in names.labels]
        scope = self.game.scope().with_locals({"player": Typed(variable("seat"), PLAYER)})
        of_table: _Watched = []
        of_player: _Watched = []
        for name in (
            it for it in file.worked_games.state or named if names.owners_of(it) != "place"
        ):
            is_own = names.owners_of(name) == "player"
            formula = Formula(Scalar.made(f"player.{name}" if is_own else name, place_of(name)))
            label = self.words.heading(names.labels[name]) if name in names.labels else name
            (of_player if is_own else of_table).append((as_cell(label), scope.value(formula)))
        return of_table, of_player


def _shortened(drafts: list[_Draft]) -> list[_Draft]:
    """A very long stage keeps its start and its end, its first chain and each rule that is new."""
    kept: list[_Draft] = []
    length, first_chain = 0, next((it for it in drafts if it.chain), None)
    for it in drafts:
        length += len(it.sentences) + len(it.chain)
        if length <= MOST_SENTENCES // 2 or it.introduced or it in (first_chain, drafts[-1]):
            kept.append(it)
        elif not kept or kept[-1].sentences or kept[-1].chain:
            kept.append(_Draft(""))
    return kept
