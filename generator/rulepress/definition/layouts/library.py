"""Finds a layout by name: among a game's own, then among those that come with Rulepress."""

from pathlib import PurePosixPath

from rulepress.definition.layouts.extending import PLACES, extend
from rulepress.definition.layouts.layout import Layout, LayoutFile, Lineage, walk
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import ContentError, Location, Report, did_you_mean
from rulepress.files.bundled import TEMPLATES, blaming
from rulepress.files.folder import Folder
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.yaml.nodes import Mapping
from rulepress.files.yaml.reader import read_yaml

MOST_ANCESTORS = 8

_BUNDLED = Folder(TEMPLATES)
_File = tuple[Folder, str]


class LayoutLibrary:
    def __init__(self, folder: Folder | None = None) -> None:
        self._folders = (folder, _BUNDLED) if folder else (_BUNDLED,)
        self._loaded: dict[str, Layout] = {}

    def names(self) -> list[str]:
        files = (name for folder in self._folders for name in folder.names("layouts", ".yaml"))
        return sorted({PurePosixPath(name).stem for name in files})

    def get(self, name: str, named_at: Location | None = None) -> Layout:
        """A layout by its name, or by the path of its YAML file in the game's folder."""
        if name not in self._loaded:
            report = Report()
            node = self._flattened(name, named_at or Location(name), (), report)
            with blaming(node.key_at("extends")):
                file = validate(LayoutFile, node, report)
                _check_places(file, report)
                report.raise_if_failed()
            self._loaded[name] = Layout(
                name=PurePosixPath(name).stem,
                at=file.where("size"),
                size=file.size,
                cut=file.outline,
                folds=file.folds,
                defaults={key.lower(): value for key, value in file.defaults.items()},
                lookups={key.lower(): value for key, value in file.lookups.items()},
                elements=file.elements,
            )
        return self._loaded[name]

    def _flattened(
        self, name: str, at: Location, heirs: tuple[_File, ...], report: Report
    ) -> Mapping:
        file = self._find(name, at, heirs)
        node = read_yaml(*file, report, at)
        if not isinstance(node, Mapping):
            message = "this is not a layout"
            report.error(node.at, message, "start it with 'format: 1'", code="wrong-type")
            raise ContentError(report.problems)
        header = node.like({key: value for key, value in node.items() if key in Lineage.known_keys})
        lineage = validate(Lineage, header, report)
        if lineage.extends is None:
            for key in {"change", "remove"} & set(node):
                message = f"'{key}' needs a layout to work on"
                report.error(node.key_at(key), message, "add 'extends'", code="conflicting-keys")
            return node
        base = self._flattened(lineage.extends, lineage.extends.at, (*heirs, file), report)
        return extend(base, node, lineage, report)

    def _find(self, name: str, at: Location, heirs: tuple[_File, ...]) -> _File:
        if name.lower().endswith((".yaml", ".yml")):
            files = [(self._folders[0], str(name))]
        else:
            path = f"layouts/{name}.yaml"
            files = [(f, path) for f in self._folders if path in f.names("layouts", ".yaml")]
        if not files:
            hint = did_you_mean(name, self.names())
            if name.lower().endswith(IMAGE_SUFFIXES):
                hint = f"for a picture on a back, write back: card-back and art: {{back: {name}}}"
            message = f"no layout called '{name}'"
            raise ContentError.at(at, message, hint, code="unknown-name", subject=name)
        if len(heirs) > MOST_ANCESTORS:
            message = f"more than {MOST_ANCESTORS} layouts extend one another"
            raise ContentError.at(at, message, code="over-limit")
        # A game's `card` may extend the bundled `card`.
        for file in files:
            if file not in heirs:
                return file
        message = f"the layout '{name}' extends itself"
        raise ContentError.at(at, message, "extend another layout", code="defined-by-itself")


def _check_places(file: LayoutFile, report: Report) -> None:
    seen: dict[str, Location] = {}
    for element in walk(file.elements):
        if element.id and element.id in seen:
            hint = f"the first is at {seen[element.id]}; to alter an inherited one, use 'change'"
            message = f"two elements have the id '{element.id}'"
            report.error(element.id.at, message, hint, code="duplicate-name")
        elif element.id:
            seen[element.id] = element.id.at
        for key in PLACES:
            if getattr(element, key):
                hint = "give one of them, on an element directly under 'elements', with 'extends'"
                message = f"'{key}' has no meaning here"
                report.error(element.where(key), message, hint, code="conflicting-keys")
