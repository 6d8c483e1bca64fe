"""The catalogs in a folder, and the translations that they give between them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import Folder
from rulepress.i18n.catalog import Catalog, CatalogEntry
from rulepress.i18n.catalog_reader import read_catalog
from rulepress.i18n.checks import check_translation
from rulepress.i18n.matching import match_entries
from rulepress.i18n.originals import Original, game_originals
from rulepress.i18n.tags import as_tag, fallbacks
from rulepress.rules.game import Game

SUBFOLDER = "locales"


def catalog_files(folder: Folder) -> dict[str, str]:
    """Each locale's file, however its name is spelled."""
    files: dict[str, str] = {}
    for name in folder.names(SUBFOLDER, ".po"):
        if (tag := _tag_of(name)) and files.setdefault(tag, name) != name:
            message = f"this and '{files[tag]}' are both catalogs for {tag}"
            at = Location(folder.label(name))
            raise ContentError.at(at, message, "keep one", code="duplicate-name")
    return files


def report_strays(folder: Folder, report: Report) -> None:
    for name in folder.names(SUBFOLDER, ".po"):
        if not _tag_of(name):
            message = "this catalog is not used, since its name is no locale"
            hint = "name it like de.po or pt-BR.po"
            report.warning(Location(folder.label(name)), message, hint, code="unused-catalog")


def _tag_of(name: str) -> str | None:
    return as_tag(name.removeprefix(f"{SUBFOLDER}/").removesuffix(".po"))


def catalogs_for(folder: Folder, tags: Sequence[str], report: Report) -> list[Catalog]:
    """Those that the folder has, in that order. A broken one goes to the report."""
    catalogs = []
    with report.catching():
        files = catalog_files(folder)
        for tag in (tag for tag in tags if tag in files):
            with report.catching():
                catalogs.append(read_catalog(folder, files[tag]))
    return catalogs


def serves(language: str, tag: str) -> bool:
    """Whether text in a language needs no translation for a locale, as `en` for `en-GB`."""
    return language in fallbacks(tag) or tag in fallbacks(language)


@dataclass
class FoundTranslations:
    translations: dict[Original, Message] = field(default_factory=dict)
    stale: dict[Original, CatalogEntry] = field(default_factory=dict)
    empty: dict[Original, CatalogEntry] = field(default_factory=dict)
    faulty: set[Original] = field(default_factory=set)


def find_translations(
    originals: Sequence[Original], catalogs: Sequence[Catalog], tag: str, report: Report
) -> FoundTranslations:
    """For each message, the first catalog's translation that is current and sound."""
    found = FoundTranslations()
    for catalog in catalogs:
        report.extend(catalog.problems)
        for original, match in match_entries(originals, catalog.entries).items():
            if original in found.translations:
                continue
            if not match.entry.is_translated:
                found.empty.setdefault(original, match.entry)
            elif match.is_stale:
                found.stale.setdefault(original, match.entry)
            else:
                translation = Message(match.entry.translation, original.message.is_name)
                faults = Report()
                with faults.catching():
                    check_translation(original, translation, tag, faults)
                report.extend(faults.problems)
                if faults.failed:
                    found.faulty.add(original)
                else:
                    found.translations[original] = translation
    return found


def translation_places(game: Game) -> dict[Message, list[Location]]:
    """Where each of a game's messages is translated. A broken catalog is passed over."""
    originals, places = game_originals(game), defaultdict(list)
    for catalog in catalogs_for(game.folder, sorted(catalog_files(game.folder)), Report()):
        for original, match in match_entries(originals, catalog.entries).items():
            if match.entry.is_translated:
                places[original.message].append(match.entry.at)
    return dict(places)
