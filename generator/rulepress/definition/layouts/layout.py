"""A layout file, and the layout that it gives once nothing is left to inherit."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.kinds import TextElement, WriteInElement
from rulepress.definition.layouts.lengths import Distance
from rulepress.definition.layouts.placeholders import Bound, FieldPlaceholder, Template
from rulepress.definition.layouts.sizes import PieceSize, Size
from rulepress.definition.models.field_types import OneOrMany, Word, format_version
from rulepress.definition.models.model import Model, field
from rulepress.diagnostics import Location

Outline: TypeAlias = Literal["rectangle", "ellipse", "drawn", "page"]


class Lookup(Model):
    """A value that is chosen by another: a colour for each kind of card."""

    by: Bound
    """What to look up, such as "{kind}"."""
    values: dict[Word, Bound]
    """The value for each. Letter case does not matter."""
    otherwise: Bound | None = None
    """For anything else. Without it, anything else is an error."""

    @property
    def placeholders(self) -> tuple[FieldPlaceholder, ...]:
        templates = (self.by, *self.values.values(), self.otherwise or self.by)
        return tuple(each for template in templates for each in template.placeholders)


class Folds(Model):
    vertical: OneOrMany[Distance] = ()
    """Creases from top to bottom, by their distance from the left edge."""
    horizontal: OneOrMany[Distance] = ()
    """Creases from side to side, by their distance from the top edge."""


class Lineage(Model):
    format: Annotated[int, format_version(1)]
    """The version of the layout format: 1."""
    extends: Word | None = None
    """The layout to start from."""
    change: dict[Word, dict[Word, Any]] = field({})
    """New properties for inherited elements, by id. A key with no value takes one away."""
    remove: OneOrMany[Word] = ()
    """The ids of inherited elements to leave out."""


class LayoutFile(Lineage):
    size: PieceSize
    """A name such as `poker` or `page landscape`, or `50mm x 70mm`."""
    outline: Outline | None = None
    """What is cut: the edge, an ellipse, a line that the layout draws, or nothing (a page)."""
    folds: Folds | None = None
    """Creases right across the piece. Each is drawn as a dashed line."""
    defaults: dict[Word, Bound] = field({})
    """What stands in for a field that is missing or blank. "" makes a field optional."""
    lookups: dict[Word, Lookup] = field({})
    """Values chosen by a field, to use as placeholders."""
    elements: tuple[Element, ...] = ()
    """What is drawn, each over those before it."""


@dataclass(frozen=True, eq=False)
class Layout:
    name: str
    at: Location
    size: Size
    cut: Outline | None
    folds: Folds | None
    defaults: Mapping[str, Template]
    lookups: Mapping[str, Lookup]
    elements: tuple[Element, ...]

    @property
    def outline(self) -> Outline:
        return self.cut or ("page" if self.size.is_page else "rectangle")

    def resized(self, size: Size) -> "Layout":
        return self if size == self.size else replace(self, size=size)

    def behind(self, front: "Layout") -> "Layout":
        """As that front's back: of its size, with the defaults and lookups that work it out."""
        if not (names := front.sizing_fields):
            return self.resized(front.size)
        defaults = {name: it for name, it in front.defaults.items() if name in names}
        lookups = {name: it for name, it in front.lookups.items() if name in names}
        defaults, lookups = {**self.defaults, **defaults}, {**self.lookups, **lookups}
        return replace(self, size=front.size, defaults=defaults, lookups=lookups)

    @cached_property
    def sizing_fields(self) -> frozenset[str]:
        """The names that its size depends on, itself or by way of a default or a lookup."""
        waiting, found = list(self.size.placeholders), set[str]()
        while waiting:
            if (name := waiting.pop().name) not in found:
                found.add(name)
                for sources in (self.defaults, self.lookups):
                    waiting += sources[name].placeholders if name in sources else ()
        return frozenset(found)

    @cached_property
    def fields(self) -> frozenset[str]:
        """The names of all the fields that it reads, those of records too."""
        inside = (found for each in walk(self.elements) for found in each.own_placeholders())
        used = {each.name for each in (*self._outside_elements(), *inside)}
        return frozenset(used - set(self.lookups))

    def fields_of_records(self, name: str) -> frozenset[str]:
        """Those that it can read from a record of that list. Empty if it does not repeat it."""
        repeats = [
            it
            for it in walk(self.elements)
            if it.repeat and any(each.name == name for each in it.repeat.placeholders)
        ]
        inside = (found for each in walk(repeats) for found in each.own_placeholders())
        used = {each.name for each in (*self._outside_elements(), *inside)} if repeats else set()
        return frozenset(used - {name})

    @cached_property
    def printed_fields(self) -> frozenset[str]:
        """The fields that it sets as words, itself or by way of a default or a lookup."""
        waiting = list(self._texts())
        for it in walk(self.elements):
            if isinstance(it, WriteInElement) and it.value:
                waiting.append(it.value)
            if it.repeat and it.repeat.lone and it.repeat.lone.filter == "items":
                waiting.append(it.repeat)
        found: set[str] = set()
        while waiting:
            for name in {each.name for each in waiting.pop().placeholders} - found:
                found.add(name)
                if lookup := self.lookups.get(name):
                    waiting += filter(None, (*lookup.values.values(), lookup.otherwise))
                elif name in self.defaults:
                    waiting.append(self.defaults[name])
        return frozenset(found - set(self.lookups))

    @cached_property
    def consulted_fields(self) -> frozenset[str]:
        """The fields whose value it does more with than print: it looks it up, or names a file."""
        found = list(self._outside_elements())
        for each in walk(self.elements):
            printed = set(map(id, each.text.placeholders if isinstance(each, TextElement) else ()))
            found += (it for it in each.own_placeholders() if id(it) not in printed)
        return frozenset(it.name for it in found if not it.filter)

    @cached_property
    def required(self) -> tuple[FieldPlaceholder, ...]:
        """The placeholders that a face must fill. Those in a repeat may name a record's field."""
        used = (*self.size.placeholders, *_outside_repeats(self.elements))
        return tuple(p for p in used if p.name not in self.defaults and p.name not in self.lookups)

    @property
    def typed_words(self) -> tuple[Template, ...]:
        """Texts with letters typed into them, which no translation can reach."""
        return tuple(text for text in self._texts() if any(map(str.isalpha, text.literal)))

    def _texts(self) -> Iterator[Template]:
        for each in walk(self.elements):
            if isinstance(each, TextElement):
                yield from filter(None, (each.text, each.aside))

    def _outside_elements(self) -> Iterator[FieldPlaceholder]:
        folds = (*self.folds.vertical, *self.folds.horizontal) if self.folds else ()
        yield from self.size.placeholders
        for parts in (folds, self.defaults.values(), self.lookups.values()):
            for part in parts:
                yield from part.placeholders


def walk(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from walk(element.children)


def _outside_repeats(elements: Iterable[Element]) -> Iterator[FieldPlaceholder]:
    for element in elements:
        if element.repeat:
            yield from element.repeat.placeholders
        else:
            yield from element.own_placeholders()
            yield from _outside_repeats(element.children)
