"""Starts or updates a catalog: a game's, a table's, or that of Rulepress itself."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rulepress.compose.prose.language import Language
from rulepress.compose.prose.survey import phrase_uses, unprinted_words
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location, Problem, Report, UsageError
from rulepress.files.bundled import TEMPLATES
from rulepress.files.folder import Folder
from rulepress.i18n.catalog import Catalog, write_catalog
from rulepress.i18n.catalog_reader import read_catalog
from rulepress.i18n.checks import check_glossary
from rulepress.i18n.locale_folders import SUBFOLDER, catalog_files
from rulepress.i18n.originals import (
    TOOL_LANGUAGE,
    Original,
    game_originals,
    grouped,
    tool_originals,
)
from rulepress.i18n.pseudo import PSEUDO_LOCALES
from rulepress.i18n.tags import fallbacks, known_tag, serves
from rulepress.i18n.translations import (
    catalogs_for,
    find_translations,
)
from rulepress.i18n.updating import updated, with_headers
from rulepress.i18n.uses import PhraseUse
from rulepress.project.languages import source_locale
from rulepress.project.output import write_file
from rulepress.project.tables.card_table import CardTable
from rulepress.project.tables.translation import cell_originals
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class CatalogStatus:
    path: str
    translated: int
    stale: int
    missing: int
    obsolete: int
    problems: tuple[Problem, ...]
    """Faults in the translations. They never keep the catalog from being updated."""


def translate_game(
    game: Game, locale: str, *, credit: str | None = None, all_words: bool = False
) -> CatalogStatus:
    """The tool's own words are listed where the game lacks them, or with `all_words`."""
    tag, report = _tag(locale), Report()
    own = [] if tag == source_locale(game) else game_originals(game)
    tools = tool_originals()
    others = catalogs_for(game.folder, fallbacks(tag)[1:], report)
    others += catalogs_for(Folder(TEMPLATES), fallbacks(tag), report)
    existing = catalogs_for(game.folder, [tag], report)
    report.raise_if_failed()
    inherited = find_translations(own + tools, others, tag, Report()).translations
    found = find_translations(tools, existing + others, tag, Report()).translations
    joiners = {original.message: it for original, it in found.items()}
    uses = phrase_uses(game, Language(tag, translations=joiners))
    spare = unprinted_words(game, uses)
    supplied = {it for it in tools if it in inherited or serves(TOOL_LANGUAGE, tag)}
    optional = () if all_words else supplied | {it for it in tools if it.message in spare}
    old = existing[0] if existing else None
    return _update(
        game.folder, game.id, tag, own + tools, inherited, optional, credit, uses=uses, old=old
    )


def translate_tool(locale: str, *, credit: str | None = None) -> CatalogStatus:
    """For the maintainers of Rulepress: the catalog that serves every game."""
    return _update(Folder(TEMPLATES), "rulepress", _tag(locale), tool_originals(), {}, (), credit)


def translate_table(table: CardTable, locale: str, *, credit: str | None = None) -> CatalogStatus:
    """It lists every column with words, since any layout may be used with it."""
    tag, report = _tag(locale), Report()
    originals = [*cell_originals(table, tag).values()]
    others = catalogs_for(table.folder, fallbacks(tag)[1:], report, table.catalogs)
    report.raise_if_failed()
    inherited = find_translations(originals, others, tag, Report()).translations
    return _update(table.folder, table.name, tag, originals, inherited, (), credit, table.catalogs)


def catalogued(source: Game | CardTable | None) -> list[str]:
    """The locales that a game or a table has catalogs for, or else that Rulepress has."""
    subfolder = source.catalogs if isinstance(source, CardTable) else SUBFOLDER
    if found := sorted(catalog_files(source.folder if source else Folder(TEMPLATES), subfolder)):
        return found
    raise UsageError("there is no catalog to update yet; name a locale, such as de or pt-BR")


def _tag(locale: str) -> str:
    if (tag := known_tag(locale)) in PSEUDO_LOCALES:
        raise UsageError(f"{tag} is a pseudo-locale, which builds without a catalog")
    return tag


def _update(
    folder: Folder,
    project: str,
    tag: str,
    originals: list[Original],
    inherited: Mapping[Original, Message],
    optional: Collection[Original],
    credit: str | None,
    subfolder: str = SUBFOLDER,
    uses: Mapping[Message, PhraseUse] | None = None,
    old: Catalog | None = None,
) -> CatalogStatus:
    """`old` is the catalog as it stands, if that has been read already."""
    name = catalog_files(folder, subfolder).get(tag, f"{subfolder}/{tag}.po")
    path = folder.path_to_write(name)
    if old is None:
        is_there = folder.has(name)
        old = read_catalog(folder, name) if is_there else Catalog(Location(folder.label(name)))
    new = updated(old, originals, tag, inherited, optional, uses or {})
    new = with_headers(new, project, tag, credit)
    data = write_catalog(new)
    if not path.exists() or path.read_bytes() != data:
        write_file(path, data)
        if any(entry.is_translated for entry in new.entries):
            # The translations have moved, and their faults need their new places.
            new = read_catalog(folder, name)
    report = Report()
    report.extend(old.problems)
    found = find_translations(originals, [new], tag, report)
    check_glossary({**inherited, **found.translations}, report)
    return CatalogStatus(
        folder.label(name),
        translated=len(grouped([*found.translations, *found.faulty])),
        stale=len(grouped(found.stale)),
        missing=len(grouped(found.empty)),
        obsolete=sum(entry.obsolete for entry in new.entries),
        problems=report.problems,
    )
