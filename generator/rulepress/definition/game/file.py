"""The top level of `game.yaml`."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, TypeAlias

from rulepress.definition.books import DeclaredBook
from rulepress.definition.formulas import Expression
from rulepress.definition.game.board import Board
from rulepress.definition.game.declarations import (
    Ending,
    Id,
    Identifier,
    Invariant,
    Narrator,
    Number,
    Players,
    Ruling,
    Stat,
    Term,
    Zone,
)
from rulepress.definition.game.dice import Die
from rulepress.definition.game.keywords import Counter, DeclaredEvent, FreeMove, Keyword
from rulepress.definition.game.measures import Measure
from rulepress.definition.game.printed_parts import (
    Chapter,
    ComputedTable,
    Credits,
    Deck,
    DeclaredPiece,
    Headings,
    Supply,
    WorkedGames,
)
from rulepress.definition.game.random_tables import RandomTable
from rulepress.definition.game.rule import Rule, steps_within
from rulepress.definition.game.score import Score
from rulepress.definition.game.step import Step
from rulepress.definition.game.strategies import Strategy
from rulepress.definition.messages import Name, Passage, as_name
from rulepress.definition.models.field_types import Word, as_scalar, format_version
from rulepress.definition.models.model import Model, field

FORMAT = 1

Named: TypeAlias = Number | Die | Stat | Deck | Zone | Term | Counter

_CAST = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gia", "Hugo", "Ida", "Jon", "Kim", "Leo")


class GameFile(Model):
    """A game: its things, its rules and its kit."""

    misplaced: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("rules", "turn", "turns"), "rules go under 'setup' and 'each_round'"),
        **dict.fromkeys(("tokens", "sheets"), "what is printed besides cards goes under 'pieces'"),
        "cards": "cards go in a deck, under 'decks'",
        "author": "write credits: {by: ..., text: ...}",
    }

    format: Annotated[int, format_version(FORMAT)]
    """The version of this file's format."""
    title: Passage
    """The game's name."""
    tagline: Passage | None = None
    """One line on what it is."""
    language: Word = as_scalar("en")
    """The language in which this file is written."""
    theme: Word = as_scalar("default")
    """A bundled theme, or a theme's file in this folder."""
    cover: DeclaredPiece | None = None
    """The rulebook's cover, if the theme's will not do."""
    book: DeclaredBook | None = None
    """The rulebook as a book: its size, and a picture for its cover."""
    players: Players = Players(fewest=1)
    """How many can play."""
    narrator: Narrator | None = None
    """Someone who runs the game."""
    cast: tuple[Name, ...] = tuple(map(as_name, _CAST))
    """The players' names in examples, in seat order."""
    credits: Credits | None = None
    """Who made it."""

    words: dict[Identifier, Name] = field({})
    """Names for prose to use. Each is also a value that a stat or a choice can have."""
    rulings: dict[Id, Ruling] = field({})
    """Readings of what the source leaves open."""
    numbers: dict[Identifier, Number] = field({})
    """Numbers that stay the same all game."""
    dice: dict[Identifier, Die] = field({})
    """Kinds of die."""
    board: Board | None = None
    """Places, for pieces to stand on."""
    stats: dict[Identifier, Stat] = field({})
    """What the table and the players keep track of."""
    decks: dict[Identifier, Deck] = field({})
    """The cards."""
    zones: dict[Identifier, Zone] = field({})
    """Where cards lie."""
    terms: dict[Identifier, Term] = field({})
    """Names for values that follow from the rest."""
    keywords: dict[Identifier, Keyword] = field({})
    """Rules with inputs, for other rules and for cards to use."""
    typed_moves: dict[Identifier, FreeMove] = field({}, key="moves")
    """Rules that stand free of any turn order."""
    events: dict[Identifier, DeclaredEvent] = field({})
    """Moments that cards can wait for."""
    counters: dict[Identifier, Counter] = field({})
    """Markers that can lie on a card."""
    invariants: dict[Id, Invariant] = field({})
    """What is true after every step."""
    endings: dict[Id, Ending] = field({})
    """How it can end. A game with none is open-ended."""
    score: Score | None = None
    """How well each player is doing."""

    setup: tuple[Rule, ...] = ()
    """The rules that are followed once, at the start."""
    rounds: Expression | None = None
    """The most rounds that are played. Without it, they go on until a rule ends the game."""
    each_round: tuple[Rule, ...] = ()
    """The rules of a round, in order."""
    finally_: tuple[Rule, ...] = field((), key="after_the_last_round")
    """The rules that are followed when the rounds run out."""

    headings: Headings = Headings()
    """Headings for a game that does not speak of rounds."""
    chapters: dict[Id, Chapter] = field({})
    """The rulebook's other prose."""
    tables: dict[Id, ComputedTable] = field({})
    """Tables computed from the rules."""
    random_tables: dict[Identifier, RandomTable] = field({})
    """Tables to roll on."""
    bring: dict[Id, Supply] = field({})
    """What players need that is not printed."""
    pieces: dict[Id, DeclaredPiece] = field({})
    """What is printed besides the decks."""
    worked_games: WorkedGames = WorkedGames()
    """The whole games that are printed as examples."""
    strategies: dict[Id, Strategy] = field({})
    """Ways of playing, for `simulate --strategy`."""
    measures: dict[Id, Measure] = field({})
    """Figures of its own, for `simulate` to give."""

    def is_for(self, players: int) -> bool:
        """Any number will do while the range itself is at fault."""
        is_known = "players" not in self.lost_keys and not self.players.lost_keys
        return players in self.players.counts or not is_known

    @property
    def named_sections(self) -> tuple[Mapping[str, Named], ...]:
        """Those whose names expressions use. No two of them may share one."""
        return (
            self.numbers,
            self.dice,
            self.stats,
            self.decks,
            self.zones,
            self.terms,
            self.counters,
        )

    @cached_property
    def moves(self) -> dict[str, FreeMove]:
        """Once the file is `expanded`, they are among its keywords."""
        return {str(id_): it for id_, it in self.keywords.items() if isinstance(it, FreeMove)}

    @cached_property
    def move_rules(self) -> tuple[Rule, ...]:
        """The moves, as they are printed."""
        return tuple(move.as_rule(id_) for id_, move in self.moves.items())

    @property
    def ends_rounds_with_moves(self) -> bool:
        """Whether it has moves, and no step says when they are taken."""
        return bool(self.moves) and all(step.key != "take_move" for step in self.steps())

    @property
    def has_rounds(self) -> bool:
        return bool(self.each_round) or self.ends_rounds_with_moves

    @property
    def has_logic(self) -> bool:
        return bool(self.moves) or any(rule.do for rule in self.top_rules)

    @property
    def all_tables(self) -> dict[str, ComputedTable | RandomTable]:
        return {**self.tables, **self.random_tables}

    @property
    def placed_tables(self) -> set[str]:
        """Those that a rule, a move or a chapter prints after itself."""
        rules = (id_ for rule in (*self.rules(), *self.move_rules) for id_ in rule.tables)
        return {*rules, *(id_ for chapter in self.chapters.values() for id_ in chapter.tables)}

    @property
    def top_rules(self) -> tuple[Rule, ...]:
        return self.setup + self.each_round + self.finally_

    def rules(self) -> Iterator[Rule]:
        """Every rule, those inside others too."""
        return (step for step in steps_within(self.top_rules) if isinstance(step, Rule))

    @property
    def durations(self) -> list[str]:
        """The events until which a card can say that an effect lasts."""
        return [str(id_) for id_, event in self.events.items() if event.until]

    def steps(self) -> Iterator[Step]:
        """Every step of the rules, the keywords, the cards and the places."""
        cards = (card for deck in self.decks.values() for card in deck.cards.values())
        places = self.board.details.values() if self.board else ()
        yield from steps_within(self.top_rules)
        for listed in (*(it.do for it in self.keywords.values()), *(it.do for it in cards)):
            yield from steps_within(listed)
        for place in places:
            yield from steps_within(place.do)
