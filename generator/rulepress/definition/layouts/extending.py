"""`extends`: one layout's YAML laid over another's. Each value keeps its own file and line."""

from collections.abc import Callable, Iterable, Iterator

from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.kinds import ContainerElement
from rulepress.definition.layouts.layout import Lineage
from rulepress.diagnostics import Location, Report, did_you_mean
from rulepress.files.yaml.nodes import Mapping, Node, Scalar, Sequence

_CONTAINERS = {key for key, kind in Element.kinds.items() if issubclass(kind, ContainerElement)}
PLACES = ("into", "before", "after")


def extend(base: Mapping, own: Mapping, lineage: Lineage, report: Report) -> Mapping:
    merged = own.like({**base, **own})
    for key in ("defaults", "lookups"):
        inherited, added = base.get(key), own.get(key)
        if isinstance(inherited, Mapping) and isinstance(added, Mapping):
            merged[key] = added.like({**inherited, **added})

    tree = _Tree(base.get("elements"), report)
    for name, properties in lineage.change.items():
        tree.change(name, properties)
    for name in lineage.remove:
        tree.replace(name, lambda _: [])
    elements = own.get("elements")
    if isinstance(elements, Sequence):
        for element in elements:
            tree.add(element)
    elif elements:
        message = "'elements' takes a list"
        report.error(elements.at, message, "start each element with '- '", code="wrong-type")
    merged["elements"] = _sequence(tree.elements, own.at)
    return merged


class _Tree:
    """Inherited elements. An alias makes two places share a node, so an edit copies."""

    def __init__(self, elements: Node | None, report: Report) -> None:
        self.elements = list(elements) if isinstance(elements, Sequence) else []
        self._report = report

    def replace(self, name: Scalar, edit: Callable[[Mapping], list[Node]]) -> None:
        known = list(_ids(self.elements))
        if name in known:
            self.elements = list(_edited(self.elements, name, edit))
        else:
            message = f"the layout that this one extends has no element called '{name}'"
            hint = did_you_mean(name, known)
            self._report.error(name.at, message, hint, code="unknown-name", subject=name)

    def change(self, name: Scalar, properties: dict[Scalar, Node]) -> None:
        def changed(old: Mapping) -> list[Node]:
            # A misspelt key must point here, and so must an element that no longer fits.
            kept = {key: value for key, value in old.items() if key not in properties}
            new = old.like(dict([*kept.items(), *properties.items()]))
            new.at = name.at
            return [new]

        self.replace(name, changed)

    def add(self, element: Node) -> None:
        place = next((key for key in PLACES if isinstance(element, Mapping) and key in element), "")
        if not isinstance(element, Mapping) or not isinstance(name := element.get(place), Scalar):
            self.elements.append(element)
            return
        new = element.like({key: value for key, value in element.items() if key != place})

        def placed(old: Mapping) -> list[Node]:
            if place != "into":
                return [new, old] if place == "before" else [old, new]
            for key, children in _nested(old):
                return [old.like({**old, key: _sequence([*children, new], children.at)})]
            message = f"'{name}' is not a group, row, column or grid"
            self._report.error(name.at, message, "use 'before' or 'after'", code="bad-value")
            return [old]

        self.replace(name, placed)


def _nested(element: Mapping) -> list[tuple[str, Sequence]]:
    return [(k, v) for k, v in element.items() if k in _CONTAINERS and isinstance(v, Sequence)]


def _ids(elements: Iterable[Node]) -> Iterator[str]:
    for element in elements:
        if isinstance(element, Mapping):
            if isinstance(name := element.get("id"), Scalar):
                yield name
            for _, children in _nested(element):
                yield from _ids(children)


def _edited(
    elements: Iterable[Node], name: str, edit: Callable[[Mapping], list[Node]]
) -> Iterator[Node]:
    for element in elements:
        if not isinstance(element, Mapping):
            yield element
        elif element.get("id") == name:
            yield from edit(element)
        else:
            inside = {k: _sequence(_edited(v, name, edit), v.at) for k, v in _nested(element)}
            yield element.like({**element, **inside})


def _sequence(items: Iterable[Node], at: Location) -> Sequence:
    sequence = Sequence(items)
    sequence.at = at
    return sequence
