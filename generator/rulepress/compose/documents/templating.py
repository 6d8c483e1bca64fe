"""Renders a document's Jinja2 template: the game's own, if it has one, else the bundled one."""

from collections.abc import Mapping
from functools import lru_cache
from traceback import walk_tb
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, Environment, Template, TemplateSyntaxError

from rulepress.compose.documents.sandbox import Sandbox, SortKey
from rulepress.compose.markdown.reader import MOST_CHARACTERS
from rulepress.diagnostics import ContentError, Report
from rulepress.files.bundled import TEMPLATES, is_bundled
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.text import decode
from rulepress.files.yaml.nodes import Source

_BUNDLED = Folder(TEMPLATES)
BUNDLED_PREFIX = "bundled/"
"""How a game's template names the one that it replaces, to extend it."""


def render(
    name: str,
    context: Mapping[str, object],
    folder: Folder | None = None,
    sort_key: SortKey = str.casefold,
    report: Report | None = None,
) -> str:
    """Markdown, from `templates/NAME` in the game's folder or `documents/NAME` in the bundle."""
    loader = _Loader(folder, report or Report())
    try:
        chunks, length = [], 0
        for chunk in Sandbox(loader, sort_key).get_template(name).generate(context):
            chunks.append(chunk)
            if (length := length + len(chunk)) > MOST_CHARACTERS:
                raise OverflowError(f"its output is over {MOST_CHARACTERS:,} characters")
    except ContentError:
        raise
    except Exception as error:  # A template can raise whatever its expressions can.
        raise loader.fault(error, name) from None
    return "".join(chunks)


@lru_cache(maxsize=64)
def _compiled(text: str, name: str, label: str) -> CodeType:
    sandbox = Sandbox()
    return sandbox.compile(sandbox.guarded(text, name, label), name, label)


class _Loader(BaseLoader):
    def __init__(self, folder: Folder | None, report: Report) -> None:
        self._folder = folder
        self._report = report
        self._sources: dict[str, Source] = {}

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        folder, path = _BUNDLED, f"documents/{template.removeprefix(BUNDLED_PREFIX)}"
        if self._folder and self._folder.has(f"templates/{template}"):
            folder, path = self._folder, f"templates/{template}"
        label = folder.label(path)
        text = decode(folder.read(path, most=MEBIBYTE), label, self._report)
        self._sources[label] = Source(label, tuple(text.splitlines()))
        return text, label, None

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        text, label, _ = self.get_source(environment, name)
        return Template.from_code(environment, _compiled(text, name, label), globals or {})

    def fault(self, error: Exception, name: str) -> ContentError:
        frames = [(f.f_code.co_filename, line) for f, line in walk_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError) and error.filename:
            frames.append((error.filename, error.lineno))
        inside = [(label, line) for label, line in frames if label in self._sources]
        # A bundled template fails only for what the game's own, or the game, has given it.
        own = [it for it in inside if not is_bundled(it[0])]
        label, line = (own or inside or [(next(iter(self._sources)), 1)])[-1]
        cause = getattr(error, "message", None) or error
        message = f"in {name}: {cause}"
        return ContentError.at(self._sources[label].at(line - 1, 0), message, code="bad-template")
