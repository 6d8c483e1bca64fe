"""The rules, rulings and chapters of a game, in words, ready for a template."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rulepress.analysis.examples.playing import PlayedExample
from rulepress.compose.markdown.tokens import escape, escape_name
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.phrasing import Shown
from rulepress.compose.prose.rulings import RulingText, rulings_in_words, rulings_named_in
from rulepress.compose.prose.tables import TableText, table_text
from rulepress.compose.prose.telling import PrintedTeller
from rulepress.definition.game.rule import Rule
from rulepress.definition.game.step import Step


@dataclass(frozen=True, slots=True)
class ScriptText:
    text: str
    aloud: bool


@dataclass(frozen=True, slots=True)
class RuleText:
    id: str
    number: str
    icon: str
    title: str
    text: str
    summary: str
    script: tuple[ScriptText, ...]
    tables: tuple[TableText, ...]
    rulings: tuple[RulingText, ...]
    examples: tuple[str, ...]
    parts: "tuple[RuleText, ...]"
    sources: tuple[str, ...]
    """Where an adapted game's source states it."""


@dataclass(frozen=True, slots=True)
class SectionText:
    id: str
    title: str
    rules: tuple[RuleText, ...]


@dataclass(frozen=True, slots=True)
class ChapterText:
    id: str
    title: str
    text: str
    place: str
    box: str
    tables: tuple[TableText, ...]
    rulings: tuple[RulingText, ...]
    sources: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class EndingText:
    name: str
    text: str


@dataclass(frozen=True, eq=False)
class RulesInWords:
    edition: Edition
    examples: Sequence[PlayedExample]

    @cached_property
    def sections(self) -> tuple[SectionText, ...]:
        file, words = self.edition.game.file, self.edition.words
        sections = (
            ("setup", file.headings.setup, file.setup),
            ("each-round", file.headings.each_round, file.each_round),
            ("after-the-last-round", file.headings.after_the_last_round, file.finally_),
        )
        told = [
            SectionText(id_, words.prose(own) or words.tool(id_), self._rules(rules, ""))
            for id_, own, rules in sections
            if rules
        ]
        if file.moves:
            title = words.prose(file.headings.moves) or words.tool("moves")
            told.append(SectionText("moves", title, tuple(map(self._move, file.move_rules))))
        return tuple(told)

    @cached_property
    def chapters(self) -> tuple[ChapterText, ...]:
        edition = self.edition
        own = tuple(
            ChapterText(
                str(id_),
                edition.passage(chapter.title, f"the title of the chapter '{id_}'", chapter.file),
                "\n\n".join(
                    edition.passage(it, f"the chapter '{id_}'", chapter.file)
                    for it in chapter.passages
                ),
                chapter.place,
                chapter.box or "",
                tuple(table_text(table, edition) for table in chapter.tables),
                self.rulings_beside(id_),
                self._sources(chapter.source),
            )
            for id_, chapter in edition.game.file.chapters.items()
            if edition.holds(chapter.condition)
        )
        file = edition.game.file
        if left := [it for it in file.random_tables if it not in file.placed_tables]:
            title, tables = (
                edition.words.tool("random-tables"),
                (table_text(it, edition) for it in left),
            )
            own += (ChapterText("random-tables", title, "", "after", "", tuple(tables), (), ()),)
        return own

    @cached_property
    def endings(self) -> tuple[EndingText, ...]:
        edition, heading = self.edition, self.edition.words.heading
        return tuple(
            EndingText(
                escape_name(heading(it.name)), edition.passage(it.text, f"the ending '{id_}'")
            )
            for id_, it in edition.game.file.endings.items()
        )

    def examples_of(self, owner: str) -> tuple[str, ...]:
        """Those that are printed of a keyword or a card, such as `cards.lamp`."""
        return tuple(filter(None, map(self._example, self._printed_examples.get(owner, ()))))

    @cached_property
    def _printed_examples(self) -> dict[str, list[PlayedExample]]:
        by_owner: dict[str, list[PlayedExample]] = {}
        for it in self.examples:
            example = it.plan.example
            if example.printed and example.rulings.items() <= self.edition.rulings.items():
                by_owner.setdefault(it.plan.rule, []).append(it)
        return by_owner

    @cached_property
    def rulings(self) -> tuple[RulingText, ...]:
        return rulings_in_words(self.edition)

    def rulings_beside(self, place: str) -> tuple[RulingText, ...]:
        return tuple(it for it in self.rulings if it.beside == place)

    @property
    def other_rulings(self) -> tuple[RulingText, ...]:
        """Those that are beside nothing that is printed."""
        return self.rulings_beside("")

    def _rules(self, rules: Iterable[Rule], within: str) -> tuple[RuleText, ...]:
        return tuple(self._rule(rule, f"{within}{n}") for n, rule in enumerate(rules, start=1))

    def _move(self, move: Rule) -> RuleText:
        """Moves come in no order, so they have no numbers."""
        title = escape_name(self.edition.words.heading(move.title))
        return replace(
            self._rule(move, ""), title=title, examples=self.examples_of(f"keywords.{move.id}")
        )

    def _rule(self, rule: Rule, number: str) -> RuleText:
        edition, what = self.edition, f"the rule '{rule.id}'"
        script = (
            ScriptText(edition.passage(words, f"the script of {what}"), words is line.aloud)
            for line in rule.script
            if edition.holds(line.condition)
            for words in (line.do, line.aloud)
            if words
        )
        examples = (it for it in self.examples if it.plan.rule == rule.id and self._fits(it, rule))
        return RuleText(
            str(rule.id),
            number,
            rule.icon or "",
            edition.passage(rule.title, f"the title of {what}"),
            edition.passage(rule.text, what),
            edition.passage(rule.summary, f"the summary of {what}"),
            tuple(script),
            tuple(table_text(table, edition) for table in rule.tables),
            self.rulings_beside(rule.id),
            tuple(filter(None, map(self._example, examples))),
            self._rules(_rules_directly_in(rule), f"{number}."),
            self._sources(rule.source),
        )

    def _sources(self, ids: Iterable[str]) -> tuple[str, ...]:
        credits_ = self.edition.game.file.credits
        return tuple(escape(credits_.passages[it]) for it in ids) if credits_ else ()

    def _fits(self, played: PlayedExample, rule: Rule) -> bool:
        """An example of another option is left out where the rule speaks of that ruling."""
        example, edition = played.plan.example, self.edition
        spoken_of = rulings_named_in(rule.text, edition.game)
        spoken_of |= {it.id for it in self.rulings_beside(rule.id)}
        differing = {id_ for id_, it in example.rulings.items() if edition.rulings[id_] != it}
        return example.printed and not differing & spoken_of

    def _example(self, played: PlayedExample) -> str:
        if played.table is None:
            return ""
        edition, plan, words = self.edition, played.plan, self.edition.at_table(played.table)
        scene = ""
        if text := plan.example.text:
            values = {k: Shown(v, plan.scene[k].type) for k, v in (played.scene or {}).items()}
            scene = edition.blamed(words.filled(text, values), text, f"an example of '{plan.rule}'")
        teller = PrintedTeller(edition, words)
        diagram = teller.diagram(played.before, played.after, played.events, shows_before=True)
        return f"{teller.example(scene, played.events)}\n\n{diagram}".strip()


def _rules_directly_in(step: Step) -> Iterator[Rule]:
    for inner in step.inner:
        yield from [inner] if isinstance(inner, Rule) else _rules_directly_in(inner)
