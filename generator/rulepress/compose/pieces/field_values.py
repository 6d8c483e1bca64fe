"""Gives a layout's placeholders their values, and notes which fields that took."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulepress.compose.board_picture import BoardPicture
from rulepress.compose.inline import Icon, Inline, Span
from rulepress.compose.pieces.field_lists import items_of
from rulepress.compose.pieces.fields import (
    Field,
    Fields,
    Grid,
    Records,
    Track,
    Value,
    Wording,
    Words,
)
from rulepress.definition.layouts.layout import Layout
from rulepress.definition.layouts.lengths import LONGEST, MM, POINTS, Length, parse_length
from rulepress.definition.layouts.placeholders import Condition, FieldPlaceholder, Template
from rulepress.diagnostics import ContentError, Location, did_you_mean, unknown_name
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.yaml.nodes import Scalar

MOST_COPIES = 1000
MOST_DEPTH = 12
MOST_STEPS = 200_000
MOST_CHARACTERS = 100_000
SMALLEST_PIECE = 5 * MM

BLANKS = ("", ())
_NO = ("", "no", "n", "false", "off", "0")
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_KINDS = {Track: "a track", Grid: "a table", Records: "a list", BoardPicture: "a board"}


class TooMuchWorkError(ContentError):
    """Ends the whole face, where another fault would end only one element."""


@dataclass(slots=True)
class Reads:
    """Two faces that agree on these fields give the same answers."""

    values: set[str] = field(default_factory=set)
    presences: set[str] = field(default_factory=set)
    """Fields of which it mattered only whether they are blank."""
    steps: int = 0

    def step(self, at: Location, count: int = 1) -> None:
        self.steps += count
        if self.steps > MOST_STEPS:
            message = f"one face takes more than {MOST_STEPS:,} steps to lay out"
            raise TooMuchWorkError.at(at, message, "repeat and nest less")


@dataclass(frozen=True, slots=True)
class FieldValues:
    layout: Layout
    fields: Fields
    record: Fields = field(default_factory=dict)
    """Inside a repeat: its fields, which hide the face's."""
    reads: Reads = field(default_factory=Reads)
    depth: int = 0

    def value(self, template: Template) -> Field:
        if lone := template.lone:
            return self._named(lone)
        if not template.placeholders:
            return Field(template.literal, template.at)
        parts: list[Inline] = []
        at = template.at
        for part in template.parts:
            if isinstance(part, str):
                parts.append(Span(part))
            else:
                found = self._named(part)
                words, at = words_of(found), found.at
                parts += [Span(words)] if isinstance(words, str) else words
        if len(parts) + sum(len(p.text) for p in parts if isinstance(p, Span)) > MOST_CHARACTERS:
            message = f"this is over {MOST_CHARACTERS:,} characters long"
            raise ContentError.at(template.at, message, code="over-limit")
        texts = [part.text for part in parts if isinstance(part, Span) and part == Span(part.text)]
        return Field("".join(texts) if len(texts) == len(parts) else tuple(parts), at)

    def plain(self, template: Template) -> Scalar:
        """As text with no styles, to name a colour, a shape or a file."""
        found = self.value(template)
        return Scalar.made(plain_of(found), found.at)

    def is_blank(self, template: Template) -> bool:
        if placeholders := template.placeholders:
            return not any(map(self._is_given, placeholders))
        return not template.parts

    def says_yes(self, template: Template) -> bool:
        return _says_yes(self.value(template))

    def holds(self, condition: Condition) -> bool:
        subject = self._named(condition.subject)
        if not condition.operator:
            return _says_yes(subject)
        options = [self.value(option) for option in condition.options]
        if compare := _ORDER.get(condition.operator):
            given = subject.value not in BLANKS
            return given and any(compare(number_of(subject), number_of(o)) for o in options)
        matches = any(plain_of(subject).casefold() == plain_of(o).casefold() for o in options)
        return matches == (condition.operator == "=")

    def copies(self, template: Template) -> Iterator["FieldValues"]:
        found = self.value(template)
        records = found.value.records if isinstance(found.value, Records) else None
        count = len(records) if records is not None else whole_number_of(found, MOST_COPIES)
        for index in range(count):
            self.reads.step(template.at)
            own = {"index": Field(index + 1, found.at), **(records[index] if records else {})}
            yield replace(self, record={**self.record, **own})

    def points(self, length: Length | None, whole: float = 0, unit: float = MM) -> float:
        """A length in points. `whole` is 100%, and `unit` is what a bare number counts."""
        if length is None:
            return 0.0
        terms: list[float] = []
        for factor in length.factors:
            scale = whole / 100 if factor.unit == "%" else POINTS.get(factor.unit, unit)
            amount = factor.amount
            if isinstance(amount, FieldPlaceholder):
                amount = self._amount(amount, whole, scale) if scale else 0
            amount = amount * scale / unit
            if factor.operator in "+-":
                terms.append(-amount if factor.operator == "-" else amount)
            elif factor.operator == "*":
                terms[-1] *= amount
            elif amount:
                terms[-1] /= amount
            else:
                raise ContentError.at(length.at, "this length divides by zero", code="bad-value")
        if not abs(total := sum(terms) * unit) <= LONGEST:
            message = f"this length is over {LONGEST / MM:g} mm"
            hint = "make it shorter; a number with no unit is in mm"
            raise ContentError.at(length.at, message, hint, code="over-limit")
        return total

    def size(self) -> tuple[float, float]:
        size = self.layout.size
        width, height = self.points(size.width), self.points(size.height)
        if min(width, height) < SMALLEST_PIECE:
            message = f"a piece of {width / MM:g} × {height / MM:g} mm is too small to cut"
            hint = "each side needs 5 mm; a number with no unit is in mm"
            raise ContentError.at(size.width.at, message, hint, code="bad-value")
        return width, height

    def unknown(self, placeholder: FieldPlaceholder) -> ContentError:
        if own := [name for name in self.record if name not in ("index", "item")]:
            message = f"a record has no field called '{placeholder.name}'"
            hint = f"give each record of its list one; this has only {', '.join(own)}"
            return ContentError.at(
                placeholder.at, message, hint, code="unknown-name", subject=placeholder.name
            )
        known = {**self.record, **self.fields, **self.layout.defaults, **self.layout.lookups}
        hint = "give it a value under 'defaults'"
        return unknown_name(placeholder.at, "field", placeholder.name, known, hint)

    def _own(self, name: str, reads: set[str]) -> Field | None:
        if name in self.record:
            return self.record[name]
        reads.add(name)
        return self.fields.get(name)

    def _is_given(self, placeholder: FieldPlaceholder) -> bool:
        if placeholder.filter in ("image", "words"):
            return self._named(placeholder).value not in BLANKS
        own = self._own(placeholder.name, self.reads.presences)
        if own is not None and own.value not in BLANKS:
            return True
        return self._stand_in(placeholder, own).value not in BLANKS

    def _named(self, placeholder: FieldPlaceholder) -> Field:
        self.reads.step(placeholder.at)
        if placeholder.filter == "given":
            return Field(self._is_given(placeholder), placeholder.at)
        found = self._own(placeholder.name, self.reads.values)
        if found is None or found.value in BLANKS:
            found = self._stand_in(placeholder, found)
        if placeholder.filter == "items":
            items = items_of(words_of(found))
            return Field(Records(tuple({"item": Field(it, found.at)} for it in items)), found.at)
        if placeholder.filter:
            is_image = plain_of(found).lower().endswith(IMAGE_SUFFIXES)
            return found if is_image == (placeholder.filter == "image") else Field("", found.at)
        return found

    def _stand_in(self, placeholder: FieldPlaceholder, blank: Field | None) -> Field:
        if template := self._declared(placeholder):
            return self._deeper(placeholder).value(template)
        if blank is None:
            raise self.unknown(placeholder)
        return blank

    def _declared(self, placeholder: FieldPlaceholder) -> Template | None:
        """What the layout itself says that a name stands for."""
        if (lookup := self.layout.lookups.get(placeholder.name)) is None:
            return self.layout.defaults.get(placeholder.name)
        key = self._deeper(placeholder).plain(lookup.by)
        for name, template in lookup.values.items():
            if name.casefold() == key.casefold():
                return template
        if lookup.otherwise is None:
            message = f"the layout '{self.layout.name}' has no value for '{key[:40]}'"
            hint = did_you_mean(key, lookup.values)
            raise ContentError.at(key.at, message, hint, code="unknown-name", subject=key)
        return lookup.otherwise

    def _deeper(self, placeholder: FieldPlaceholder) -> "FieldValues":
        if self.depth >= MOST_DEPTH:
            message = f"'{placeholder.name}' is defined by itself"
            raise ContentError.at(placeholder.at, message, code="defined-by-itself")
        return replace(self, depth=self.depth + 1)

    def _amount(self, placeholder: FieldPlaceholder, whole: float, unit: float) -> float:
        self.reads.step(placeholder.at)
        found = self._own(placeholder.name, self.reads.values)
        if found is None or found.value in BLANKS:
            # Filled in as text, `2 * {a}` with a = `1 + 1` would come to 3.
            template = self._declared(placeholder)
            found = Field(template.typed, template.at) if template else self._named(placeholder)
        text = plain_of(found)
        try:
            length = parse_length(Scalar.made(text, found.at))
        except ValueError:
            message = f"'{placeholder.name}' must be a number or a length, not '{text[:40]}'"
            hint = "write it like 12 or 0.5in"
            raise ContentError.at(found.at, message, hint, code="bad-value") from None
        return self._deeper(placeholder).points(length, whole, unit) / unit


def words_of(found: Field) -> Words:
    value = found.value
    if isinstance(value, str | tuple):
        return value
    if isinstance(value, bool):
        return (Icon("check"),) if value else ""
    if isinstance(value, int | float):
        return f"{value:.15g}"
    message = f"this is {_KINDS[type(value)]}, but the layout needs text"
    raise ContentError.at(found.at, message, code="wrong-type")


def plain_of(found: Field) -> str:
    if isinstance(found.value, bool):
        return "yes" if found.value else "no"
    if isinstance(found.value, Wording):
        return found.value.typed
    words = words_of(found)
    if isinstance(words, str):
        return words.strip()
    texts = (
        p.text if isinstance(p, Span) else p.name if isinstance(p, Icon) else "" for p in words
    )
    return "".join(texts).strip()


def number_of(found: Field) -> float:
    try:
        return float(plain_of(found) or 0)
    except ValueError:
        message = f"the layout needs a number here, not '{plain_of(found)[:40]}'"
        raise ContentError.at(found.at, message, code="bad-value") from None


def whole_number_of(found: Field, most: int) -> int:
    number = number_of(found)
    if not (0 <= number <= most and number.is_integer()):
        message = f"the layout needs a whole number from 0 to {most:,} here, not {number:g}"
        raise ContentError.at(found.at, message, code="bad-value")
    return int(number)


def _says_yes(found: Field) -> bool:
    value: Value = found.value
    if isinstance(value, Records):
        return bool(value.records)
    return isinstance(value, Track | Grid | BoardPicture) or plain_of(found).casefold() not in _NO
