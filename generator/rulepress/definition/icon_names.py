"""Which icons there are."""

from functools import cache


@cache
def icon_names() -> frozenset[str]:
    """The names of the Lucide icons."""
    from importlib.resources import files
    from zipfile import ZipFile

    with (files("lucide") / "lucide.zip").open("rb") as file, ZipFile(file) as archive:
        return frozenset(name.removesuffix(".svg") for name in archive.namelist())
