"""Where the games and templates that come with Rulepress are, and who answers for their faults."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from rulepress.diagnostics import ContentError, Location, Problem

_PACKAGE = Path(__file__).resolve().parent.parent
_CHECKOUT = _PACKAGE.parent.parent
# A wheel carries both folders inside the package; a checkout has them at its top.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _CHECKOUT

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"


def is_bundled(file: str) -> bool:
    return Path(file).absolute().is_relative_to(TEMPLATES)


def users_place(at: Location, cause: Location | None) -> Location:
    """A bundled template is sound, so a fault in one lies with the `cause` that put it to use."""
    return cause if cause and is_bundled(at.file) else at


def blamed(problem: Problem, cause: Location | None) -> Problem:
    return replace(problem, at=users_place(problem.at, cause))


@contextmanager
def blaming(cause: Location | None) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise type(error)(blamed(it, cause) for it in error.problems) from None
