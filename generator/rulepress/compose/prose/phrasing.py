"""Fills a message's placeholders, in one language. What comes out is Markdown."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import groupby
from typing import TypeAlias

from rulepress.compose.blocks import plain_text
from rulepress.compose.inline import CardFigure, DieFigure
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.tokens import embed, escape, escape_name
from rulepress.compose.prose.dice import die_figure
from rulepress.compose.prose.language import Language
from rulepress.definition.game.dice import TRUTHS
from rulepress.definition.messages import Count, Message, Parts, Placeholder, parse_message
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import ContentError, did_you_mean
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.placeholders import DRAWN, Known, label_for, values_in
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.counters import counters_on, unmarked
from rulepress.rules.program.types import NOTHING, NUMBER, Type, Value

MOST_CHARACTERS = 1_000_000
MOST_NESTED_NAMES = 12
MOST_DICE_UNBROKEN = 4
FEWEST_COUNTED = 3
"""With this many equal cards in a row, a list draws each card once, with its number."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A value of the game, with the type that says how to print it."""

    value: Value
    type: Type


Argument: TypeAlias = Shown | Message | int | str | Callable[[str], str]
"""A message is a name, which can inflect. A string is Markdown already, and a function gives
that for the form that is asked for."""


class Phrasing:
    def __init__(self, table: Tabletop, language: Language, colors: Mapping[str, str]) -> None:
        self.table, self.language, self.colors = table, language, colors
        self.game = table.game
        self.scope = self.game.scope(in_play=False)
        self._names: dict[tuple[Message, str], str] = {}
        self._depth = 0

    def prose(self, message: Message | None) -> str:
        """For a passage that serves every number of players."""
        return self.within(message, self.scope, {}, Known.PROSE)

    def within(
        self,
        message: Message | None,
        scope: Scope,
        variables: Mapping[str, Value],
        known: Known = Known.COUNTED,
    ) -> str:
        if message is None:
            return ""
        if message.is_name:
            return self.name(message)
        return self.filled(message, self._values(message, scope, variables, known))

    def tool(self, id_: str, /, **arguments: Argument) -> str:
        """One of the passages that Rulepress itself prints."""
        word = tool_words()[id_]
        if word.stand_in and word.text in self.language.gaps:
            return "" if word.stand_in == "nothing" else self.tool(word.stand_in, **arguments)
        return self.filled(word.text, arguments)

    def plain_tool(self, id_: str, /, **arguments: int | str) -> str:
        """As `tool`, from plain text to plain text."""
        given = {name: escape(it) if isinstance(it, str) else it for name, it in arguments.items()}
        return plain(self.tool(id_, **given))

    def in_a_row(self, *facts: str) -> str:
        """Plain text: `3 players, seed 7`."""
        return reduce(lambda a, b: self.plain_tool("beside", first=a, second=b), facts)

    def called(self, id_: str, name: Message | None) -> str:
        """For the terminal: an id can be typed into commands, but says nothing in translation."""
        return id_ if self.language.is_english else plain(self.prose(name)) or id_

    def filled(self, message: Message, arguments: Mapping[str, Argument], form: str = "") -> str:
        translated = self.language.translated(message)
        forms = translated.forms
        grammar = self.language.written_in(message)
        text = self._parts(parse_message(forms.get(form, forms[""])), arguments, grammar, "#")
        if len(text) > MOST_CHARACTERS:
            limit = f"this passage comes to over {MOST_CHARACTERS:,} characters"
            raise ContentError.at(translated.at, limit, code="over-limit")
        return self.language.quoting(text, grammar)

    def name(self, message: Message, form: str = "") -> str:
        if (message, form) not in self._names:
            if self._depth > MOST_NESTED_NAMES:
                at = self.language.translated(message).at
                fault = "this name is made of itself, or of too many others"
                raise ContentError.at(at, fault, code="defined-by-itself")
            self._depth += 1
            try:
                values = self._values(message, self.scope, {}, Known.PROSE)
                self._names[message, form] = self.filled(message, values, form)
            finally:
                self._depth -= 1
        return self._names[message, form]

    def sort_key(self, name: Message) -> bytes:
        """By its form `sort`, if it has one: the reading of kanji, or the word after an article."""
        return self.language.sort_key(plain(self.name(name, "sort")))

    def heading(self, message: Message) -> str:
        return self.language.capitalized(self.name(message))

    def show(
        self, shown: Shown, form: str = "", struck: Value = (), grammar: Language | None = None
    ) -> str:
        value, type_ = shown.value, shown.type
        if isinstance(value, tuple) and value:
            to_strike = struck if isinstance(struck, tuple) else ()
            return self._several(value, type_, form, to_strike, grammar or self.language)
        if value is None or value == ():
            return self.tool("nobody" if (type_.item or type_).kind == "player" else "none")
        if not form and (figure := self._figure(value, type_, struck=False)):
            return figure
        if message := self._name_of(shown):
            return self._inserted(message, form)
        if type_.kind == "player" and isinstance(value, int):
            return self.tool("player", number=value + 1)
        if type_.kind == "place" and isinstance(value, int) and (board := self.game.names.board):
            return escape(board.graph.places[value].label or type_.places[value])
        if type_.kind == "truth":
            return self.tool("yes" if value else "no")
        return escape(value) if isinstance(value, str) else _numeral(value)

    def _inserted(self, message: Message, form: str) -> str:
        """A name put into a passage is never markup. A title is a passage, and may be."""
        text = self.name(message, form)
        return escape_name(text) if message.is_name else text

    def _values(
        self, message: Message, scope: Scope, variables: Mapping[str, Value], known: Known
    ) -> dict[str, Argument]:
        if not message.placeholders():
            return {}
        return {
            path: Shown(self.table.evaluate(typed, message.at, (), variables), typed.type)
            for path, typed in values_in(message, scope, known).items()
        }

    def _parts(
        self, parts: Parts, arguments: Mapping[str, Argument], grammar: Language, count: str
    ) -> str:
        texts = []
        for part in parts:
            if isinstance(part, Placeholder):
                texts.append(self._placeholder(part, arguments, grammar, count))
            else:
                texts.append(count if isinstance(part, Count) else part)
        return "".join(texts)

    def _placeholder(
        self, it: Placeholder, arguments: Mapping[str, Argument], grammar: Language, count: str
    ) -> str:
        argument = self._argument(it, arguments)
        if it.cases:
            if it.format == "plural":
                count = grammar.isolated(self._count(argument, it.form))
            cases = dict(it.cases)
            chosen = next((k for k in self._keys(it, argument, grammar) if k in cases), "other")
            return self._parts(cases.get(chosen, ()), arguments, grammar, count)
        if isinstance(argument, Message):
            text = self._inserted(argument, it.form)
            if it.form == DRAWN:
                text = self._figure(it.path, Type("card"), struck=False) or text
        elif isinstance(argument, Shown):
            struck = self._argument(it.struck, arguments) if it.struck else None
            to_strike = struck.value if isinstance(struck, Shown) else ()
            text = self.show(argument, it.form, to_strike, grammar)
        else:
            text = argument
        return grammar.isolated(self.language.capitalized(text) if it.capital else text)

    def _argument(
        self, it: Placeholder, arguments: Mapping[str, Argument]
    ) -> Shown | Message | str:
        path = it.path
        found = arguments[path] if path in arguments else label_for(path, self.scope)
        if found is None:
            # Only an unchecked translation can get here.
            return escape(f"{{{path}}}")
        if callable(found):
            return found(it.form)
        return Shown(found, NUMBER) if isinstance(found, int) else found

    def _count(self, argument: Shown | Message | str, form: str) -> str:
        if isinstance(argument, Shown):
            return _numeral(_size(argument.value))
        return self._inserted(argument, form) if isinstance(argument, Message) else argument

    def _keys(
        self, it: Placeholder, argument: Shown | Message | str, grammar: Language
    ) -> list[str]:
        """The cases that fit, best first."""
        if it.format == "gender":
            return [self._gender(argument)]
        if not isinstance(argument, Shown):
            return [argument] if isinstance(argument, str) else []
        if it.format == "plural":
            size = _size(argument.value)
            return [f"={size}", grammar.plural_category(size)]
        if argument.type.kind == "truth":
            return ["yes" if argument.value else "no"]
        return [str(argument.value)]

    def _gender(self, argument: Shown | Message | str) -> str:
        """A group has the gender that all of it shares."""
        if isinstance(argument, Shown) and isinstance(argument.value, tuple):
            item = argument.type.item or NOTHING
            genders = {self._gender(Shown(value, item)) for value in argument.value}
            return genders.pop() if len(genders) == 1 else "other"
        name = self._name_of(argument) if isinstance(argument, Shown) else argument
        forms = self.language.translated(name).forms if isinstance(name, Message) else {}
        return forms.get("gender", "other")

    def _name_of(self, shown: Shown) -> Message | None:
        value, cast = shown.value, self.game.file.cast
        if isinstance(value, tuple):
            only = Shown(value[0], shown.type.item or NOTHING) if len(value) == 1 else None
            return self._name_of(only) if only else None
        if shown.type.kind == "player" and isinstance(value, int):
            return cast[value] if value < len(cast) else None
        id_ = unmarked(value) if shown.type.kind == "card" else value
        if shown.type.kind == "place" and isinstance(value, int) and self.game.names.board:
            return self.game.names.board.graph.places[value].name
        return self.game.names.labels.get(id_) if isinstance(id_, str) else None

    def _several(
        self,
        values: tuple[Value, ...],
        type_: Type,
        form: str,
        struck: tuple[Value, ...],
        grammar: Language,
    ) -> str:
        item = type_.item or NOTHING
        if not form and (item.die or item.kind == "card"):
            if item.kind == "card" and list(values) == sorted(values, key=str):
                # A shuffled zone is stored by the alphabet; its deck has a better order.
                values = tuple(sorted(values, key=lambda it: self._card_order[unmarked(it)]))
            to_strike = Counter(struck)
            figures = []
            for value in values:
                figures.append(self._figure(value, item, struck=to_strike[value] > 0))
                to_strike[value] -= 1
            runs = [(figure, len(list(run))) for figure, run in groupby(figures) if figure]
            if item.kind == "card" and any(count >= FEWEST_COUNTED for _, count in runs):
                return grammar.listed([self._counted(*run) for run in runs])
            # A small roll reads as one thing, so it stays on one line.
            space = "\N{NO-BREAK SPACE}" if item.die and len(values) <= MOST_DICE_UNBROKEN else " "
            return space.join(filter(None, figures))
        types = type_.fields or (item,) * len(values)
        shown = (Shown(value, it) for value, it in zip(values, types, strict=True))
        return grammar.listed([self.show(it, form, (), grammar) for it in shown])

    def _counted(self, card: str, count: int) -> str:
        return self.tool("equal-cards", count=count, card=card) if count > 1 else card

    @cached_property
    def _card_order(self) -> dict[Value, int]:
        return {None: -1} | {id_: place for place, id_ in enumerate(self.game.names.cards)}

    def _figure(self, value: Value, type_: Type, *, struck: bool) -> str:
        if type_.die and isinstance(value, int | str):
            return embed(replace(self.die(type_.die, value), struck=struck))
        if type_.kind == "card" and (card := self.game.names.cards.get(unmarked(str(value)))):
            label, color = self.name(card.name, "short"), self.color(card.color or "ink")
            for counter, count in counters_on(str(value)).items():
                name = self.game.file.counters[counter].name
                label = self.tool("marked-card", card=label, counter=name, count=count)
            return embed(CardFigure(plain(label), card.icon or "", color, struck))
        return ""

    def die(self, kind: str, face: int | str) -> DieFigure:
        die, label = self.game.file.dice[kind], self.game.names.labels.get(str(face))
        if face in TRUTHS:
            name = plain(self.tool(str(face)))
        else:
            name = plain(self._inserted(label, "short")) if label else _numeral(face)
        figure = die_figure(die, face, name, self.color(die.color or "#ffffff"))
        return replace(figure, kind=plain(self.name(die.name)))

    def color(self, color: str) -> str:
        if not color.startswith("#") and color not in self.colors:
            at, near = place_of(color), did_you_mean(color, self.colors)
            hint = f'{near} (any other colour is written like "#2f7d46")'.lstrip()
            message = f"the theme has no colour '{color}'"
            raise ContentError.at(at, message, hint, code="unknown-name", subject=color)
        return str(self.colors.get(color, color))


def plain(markdown: str) -> str:
    """The words alone, on one line."""
    return plain_text(parse_inline(markdown))


def _size(value: Value) -> int:
    return len(value) if isinstance(value, tuple) else value if isinstance(value, int) else 0


def _numeral(value: Value) -> str:
    return str(value).replace("-", "\N{MINUS SIGN}")
