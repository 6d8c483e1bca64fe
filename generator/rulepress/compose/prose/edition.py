"""One kit of a game: its language, its rulings, and the numbers of players that it serves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias, get_args

from rulepress.analysis.board_changes import BoardChange
from rulepress.compose.markdown.lines import Passages
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.memo import Memo
from rulepress.compose.prose.phrasing import Phrasing
from rulepress.compose.theme import Theme
from rulepress.definition.formulas import Formula
from rulepress.definition.messages import Message
from rulepress.diagnostics import UsageError, one_of
from rulepress.engine.table import Tabletop
from rulepress.files.folder import Folder
from rulepress.i18n.locale_folders import folder_for
from rulepress.rules.game import Game

EditionKind: TypeAlias = Literal["players", "designer"]
"""Whom the documents are for."""
EDITIONS: tuple[EditionKind, ...] = get_args(EditionKind)


def as_edition(name: str) -> EditionKind:
    for kind in EDITIONS:
        if kind == name:
            return kind
    raise UsageError(f"no edition is called '{name}'; use {one_of(EDITIONS)}")


@dataclass(frozen=True, eq=False)
class Edition:
    game: Game
    language: Language
    theme: Theme
    rulings: Mapping[str, str]
    counts: tuple[int, ...]
    kind: EditionKind = "players"
    memo: Memo = field(default_factory=Memo, repr=False)
    passages: Passages = field(default_factory=Passages, repr=False)
    diagrams: dict[str, tuple[BoardChange, bool]] = field(default_factory=dict, repr=False)
    """Those that its prose has asked for, by name, and whether each shows the position before."""
    _phrasings: dict[Tabletop | int, Phrasing] = field(default_factory=dict, repr=False)

    @cached_property
    def folder(self) -> Folder:
        """The game's, where the locale's own pictures stand in for others."""
        return folder_for(self.game.folder, self.language.code)

    def for_count(self, players: int) -> Phrasing:
        if players not in self._phrasings:
            table = Tabletop(self.game, self.game.setup(players, self.rulings))
            self._phrasings[players] = self.at_table(table)
        return self._phrasings[players]

    def at_table(self, table: Tabletop) -> Phrasing:
        if table not in self._phrasings:
            self._phrasings[table] = Phrasing(table, self.language, self.theme.colors)
        return self._phrasings[table]

    @property
    def words(self) -> Phrasing:
        """For the largest number of players, which the pieces must serve."""
        return self.for_count(self.counts[-1])

    @property
    def usual_count(self) -> int:
        """The number of players that pictures show: that of the examples, if the kit serves it."""
        usual = self.game.setup().players
        return usual if usual in self.counts else self.counts[0]

    def holds(self, condition: Formula | None) -> bool:
        """Whether it is true for any number of players that the kit serves."""
        if condition is None:
            return True
        code = self.words.scope.condition(condition)
        return any(self.for_count(n).table.evaluate(code, condition.at) for n in self.counts)

    def passage(self, message: Message | None, what: str, beside: str | None = None) -> str:
        """Prose, marked so that a fault in printing it names `what` and its line."""
        return self.blamed(self.words.prose(message), message, what, beside)

    def blamed(
        self, markdown: str, message: Message | None, what: str, beside: str | None = None
    ) -> str:
        if message is None or not markdown:
            return ""
        translated = self.language.translated(message)
        original = "" if translated is message else message.text
        return self.passages.marked(markdown, translated.source, what, beside or "", original)
