"""Which icons there are, and their markup: Lucide's."""

from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.definition.models.field_types import as_scalar
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import did_you_mean
from rulepress.files.yaml.nodes import Scalar

if TYPE_CHECKING:
    from zipfile import ZipFile


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


def icon_svg(name: str) -> str:
    """The icon's own markup, on one line. It takes the colour of the text around it."""
    return " ".join(_archive().read(f"{name}.svg").decode().split())


def as_icon(value: object) -> Scalar:
    if (name := as_scalar(value)) not in icon_names():
        hint = did_you_mean(name, sorted(icon_names())) or "the names are at https://lucide.dev"
        raise BadValueError(f"no icon called '{name[:40]}'", hint)
    return name


@cache
def _archive() -> "ZipFile":
    from zipfile import ZipFile

    spec = find_spec("lucide")
    assert spec is not None and spec.origin is not None, "lucide is a dependency"
    # In memory, because forked processes would share one place in an open file.
    return ZipFile(BytesIO(Path(spec.origin).with_name("lucide.zip").read_bytes()))
