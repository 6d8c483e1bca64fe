"""A theme's file. Whatever it leaves out comes from the theme that it extends."""

import re
from typing import Annotated, ClassVar, Literal, TypeAlias

from rulepress.definition.books import DeclaredBook
from rulepress.definition.icons import as_icon
from rulepress.definition.models.field_types import (
    AtMost,
    OneOrMany,
    ParsedBy,
    Within,
    Word,
    as_scalar,
    format_version,
)
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.value_faults import BadValueError
from rulepress.files.yaml.nodes import Scalar


def _color(value: object) -> str:
    text = as_scalar(value)
    if text.is_blank and re.fullmatch(r" +#\w+\s*", text.rest_of_line):
        # The reader has said that the value became a comment, and once is enough.
        return "#000000"
    if not (found := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", text.lower())):
        message = f"'{text[:40]}' is not a colour"
        raise BadValueError(message, 'write it like "#8a1c1c"', code="bad-value")
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


Color: TypeAlias = Annotated[str, ParsedBy(_color)]
IconName: TypeAlias = Annotated[Scalar, ParsedBy(as_icon)]
Points: TypeAlias = Annotated[float, Within(5, 120)]


class OwnFonts(Model):
    """TTF, OTF, WOFF or WOFF2 files in the game's folder."""

    shorthand: ClassVar[str] = "regular"

    regular: Word
    bold: Word | None = None
    italic: Word | None = None
    bold_italic: Word | None = None


class FontChanges(Model):
    shorthand: ClassVar[str] = "family"

    family: Word | None = None
    """A family that comes with Rulepress. Replaces inherited files."""
    files: OwnFonts | None = None
    """The game's own font. The family then supplies the glyphs that it lacks."""
    fallbacks: Annotated[OneOrMany[Word], AtMost(12)] | None = None
    """Families to prefer for scripts that the family lacks."""
    weight: Annotated[int, Within(100, 900)] | None = None
    """400 is regular and 700 is bold."""
    case: Literal["as-typed", "upper", "small-caps"] | None = None
    tracking: Annotated[float, Within(-0.1, 1)] | None = None
    """Extra space between letters, as a share of the type size."""


class SizeChanges(Model):
    body: Annotated[float, Within(5, 24)] | None = None
    smallest: Annotated[float, Within(5, 24)] | None = None
    """How far the body may shrink to keep a document within its pages."""
    title: Points | None = None
    chapter: Points | None = None
    section: Points | None = None
    label: Annotated[float, Within(5, 24)] | None = None
    leading: Annotated[float, Within(1, 2.5)] | None = None
    """From one line to the next, as a multiple of the type size."""


class TreatmentChanges(Model):
    cover: Literal["band", "frame", "form"] | None = None
    """The cover, the masthead and the running heads."""
    headings: Literal["ruled", "centered", "boxed"] | None = None
    callouts: Literal["bars", "rules", "stamps"] | None = None
    tables: Literal["stripes", "rules", "grid"] | None = None
    opening: Literal["plain", "drop-cap"] | None = None
    """How a chapter's first paragraph starts."""
    ornament: Literal["dot", "diamond", "square"] | None = None
    """The shape of bullets and dividers."""
    paragraphs: Literal["justified", "ragged"] | None = None
    """Whether the lines of a document's prose all reach the far edge."""
    hyphenation: Literal["auto", "manual"] | None = None
    """Whether prose and cards break words by the language's patterns, or only at soft hyphens."""


class ThemeFile(Model):
    format: Annotated[int, format_version(1)]
    extends: Word | None = None
    """A bundled theme; 'default' if left out."""
    colors: Annotated[dict[str, Color], AtMost(200)] = field({})
    """ink, paper, accent, muted, tint, and any names of the game's own."""
    fonts: Annotated[dict[str, FontChanges], AtMost(20)] = field({})
    """body, heading, display, label, mono, and any roles of the game's own."""
    sizes: SizeChanges | None = None
    """In points."""
    emblem: IconName | None = None
    """A Lucide icon, for covers and running heads."""
    treatments: TreatmentChanges | None = None
    book: DeclaredBook | None = None
    """As a game's `book`, for whatever that leaves out."""
