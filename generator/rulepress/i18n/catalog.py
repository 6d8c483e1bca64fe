"""A gettext catalog as data, and as the bytes of a `.po` file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from babel.messages.pofile import normalize

from rulepress.diagnostics import Location, Problem
from rulepress.files.yaml.nodes import Scalar

FORMAT = 1
FORMAT_HEADER = "X-Rulepress-Format"
CREDIT_HEADER = "X-Translator-Credit"
WIDTH = 79


@dataclass(frozen=True, slots=True, eq=False)
class CatalogEntry:
    context: str
    source: str
    translation: Scalar
    fuzzy: bool = False
    previous: str = ""
    """The source that a fuzzy translation was made from."""
    obsolete: bool = False
    comments: tuple[str, ...] = ()
    """The translator's own."""
    flags: tuple[str, ...] = ()
    """Other than `fuzzy`."""
    notes: tuple[str, ...] = ()
    """For the translator. Like `place`, they are written afresh each time and never read."""
    place: str = ""

    @property
    def at(self) -> Location:
        return self.translation.at

    @property
    def is_translated(self) -> bool:
        return bool(self.translation.strip())


@dataclass(frozen=True, slots=True)
class Catalog:
    at: Location
    entries: tuple[CatalogEntry, ...] = ()
    headers: Mapping[str, Scalar] = field(default_factory=dict)
    comments: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    """Warnings on how the file was read."""


def write_catalog(catalog: Catalog) -> bytes:
    headers = "".join(f"{name}: {value}\n" for name, value in catalog.headers.items())
    header = CatalogEntry("", "", Scalar.made(headers, catalog.at), comments=catalog.comments)
    blocks = ("\n".join(_lines(entry)) + "\n" for entry in (header, *catalog.entries))
    return "\n".join(blocks).encode("utf-8", "replace")


def _lines(entry: CatalogEntry) -> Iterator[str]:
    mark = "#~" if entry.obsolete else ""
    yield from (f"# {comment}".rstrip() for comment in entry.comments)
    yield from (f"#. {' '.join(note.split())}" for note in entry.notes)
    if entry.place:
        yield f"#: {' '.join(entry.place.split())}"
    if flags := ("fuzzy",) * entry.fuzzy + entry.flags:
        yield f"#, {', '.join(flags)}"
    if entry.previous:
        yield from _keyword(f"{mark or '#'}|", "msgid", entry.previous)
    if entry.context:
        yield from _keyword(mark, "msgctxt", entry.context)
    yield from _keyword(mark, "msgid", entry.source)
    yield from _keyword(mark, "msgstr", entry.translation)


def _keyword(mark: str, keyword: str, text: str) -> Iterator[str]:
    for line in f"{keyword} {normalize(text, width=WIDTH)}".split("\n"):
        yield f"{mark} {line}" if mark else line
