"""Which icons there are, and their markup: Lucide's."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from zipfile import ZipFile

from rulepress.definition.models.field_types import as_scalar
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import did_you_mean
from rulepress.files.yaml.nodes import Scalar


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


def has_icon(name: str) -> bool:
    return name in icon_names()


def icon_svg(name: str) -> str:
    """The icon's own markup, on one line. It takes the colour of the text around it."""
    return " ".join(_archive().read(f"{name}.svg").decode().split())


def as_icon(value: object) -> Scalar:
    if (name := as_scalar(value)) not in icon_names():
        hint = did_you_mean(name, sorted(icon_names())) or "the names are at https://lucide.dev"
        message = f"no icon called '{name[:40]}'"
        raise BadValueError(message, hint, code="unknown-name", subject=name)
    return name


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))
