"""The catalogs in a folder, and the translations that they give between them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rulepress.definition.messages import Message
from rulepress.diagnostics import Location, Report
from rulepress.files.folder import Folder
from rulepress.i18n.catalog import Catalog, CatalogEntry
from rulepress.i18n.catalog_reader import read_catalog
from rulepress.i18n.checks import check_translation
from rulepress.i18n.locale_folders import SUBFOLDER, catalog_files
from rulepress.i18n.matching import match_entries
from rulepress.i18n.originals import Original, game_originals
from rulepress.rules.game import Game


def catalogs_for(
    folder: Folder, tags: Sequence[str], report: Report, subfolder: str = SUBFOLDER
) -> list[Catalog]:
    """Those that the folder has, in that order. A broken one goes to the report."""
    catalogs = []
    with report.catching():
        files = catalog_files(folder, subfolder)
        for tag in (tag for tag in tags if tag in files):
            with report.catching():
                catalogs.append(read_catalog(folder, files[tag]))
    return catalogs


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
                translation = replace(original.message, source=match.entry.translation)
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
