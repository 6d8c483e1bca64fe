"""Each locale's files: its catalog, `locales/ja.po`, and under `locales/ja/` its own art."""

from dataclasses import replace
from pathlib import PurePosixPath

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import Folder
from rulepress.i18n.tags import as_tag, fallbacks

SUBFOLDER = "locales"


def folder_for(folder: Folder, tag: str) -> Folder:
    """With the locale's subfolder over it, and those of its fallbacks, however they are spelled."""
    found = {as_tag(name.rpartition("/")[2]): name for name in folder.names(SUBFOLDER, "")}
    return replace(folder, overlays=tuple(found[it] for it in fallbacks(tag) if it in found))


def catalog_files(folder: Folder, subfolder: str = SUBFOLDER) -> dict[str, str]:
    """Each locale's file, however its name is spelled."""
    files: dict[str, str] = {}
    for name in folder.names(subfolder, ".po"):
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
    return as_tag(PurePosixPath(name).stem)
