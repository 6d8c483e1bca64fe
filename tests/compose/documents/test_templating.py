import subprocess
import sys

import pytest

from rulepress.compose.documents.templating import render
from rulepress.diagnostics import ContentError
from rulepress.files.folder import Folder

DOUBLING = "{% set a = 'ab' %}"
ENDLESS = {
    "repetition": "{{ 'a' * 10 ** 8 }}",
    "product": "{{ 'a' * 100000000000 }}",
    "padding": "{{ 'a'.ljust(100000000000) }}",
    "format": "{{ '{:>100000000000}'.format(1) }}",
    "percent": "{{ '%100000000000d' % 1 }}",
    "centring": "{{ 'a' | center(100000000000) }}",
    "indenting": "{{ ('\\n' * 1000000) | indent(1000000) }}",
    "joining": "{{ ('a' * 1000000) | join('b' * 1000000) }}",
    "replacing": "{{ ('a' * 1000000) | replace('a', 'b' * 1000000) }}",
    "tilde": DOUBLING + "{% set a = a ~ a %}" * 60,
    "plus": DOUBLING + "{% set a = a + a %}" * 60,
    "squares": "{% set a = 9 %}" + "{% set a = a * a %}" * 60,
    "blocks": DOUBLING + "{% set a %}{{ a }}{{ a }}{% endset %}" * 60,
    "lists": DOUBLING + "{% set a = [a, a] %}" * 60 + "{{ a }}",
    "loops": "{% for a in 'a' * 9999 %}" * 4 + "{% endfor %}" * 4,
    "output": "{% for a in 'a' * 9999 %}{{ 'a' * 999999 }}{% endfor %}",
    "macros": "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(60) }}",
    "includes": "{% include 'page.md.j2' %}",
    "nesting": "{{ " + "(" * 9999 + "1" + ")" * 9999 + " }}",
}
UNDER_CAPS = """
import resource, sys
from pathlib import Path
from rulepress.compose.documents.templating import render
from rulepress.files.folder import Folder
from rulepress.diagnostics import ContentError
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for folder in sorted(Path(sys.argv[1]).iterdir()):
    try:
        render("page.md.j2", {}, Folder(folder))
    except ContentError as error:
        print(folder.name, error.problems[0].message != "in page.md.j2: ")
"""


def game_with(folder, text):
    (folder / "templates").mkdir(parents=True)
    (folder / "templates/page.md.j2").write_text(text, encoding="utf-8")
    return Folder(folder)


def fault(folder, text, **context):
    with pytest.raises(ContentError) as raised:
        render("page.md.j2", context, game_with(folder, text))
    (problem,) = raised.value.problems
    return problem


def test_a_template_has_loops_macros_and_filters(tmp_path):
    text = "{% macro m(it) %}{{ it | upper ~ '!' }}{% endmacro %}"
    text += "{% for a in names %}{{ m(a) }}{% endfor %}"
    assert render("page.md.j2", {"names": ["a", "b"]}, game_with(tmp_path, text)) == "A!B!"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("one\n{{ nmae }}", "'nmae' is undefined"), ("one\n{% for %}", "Expected an expression")],
)
def test_a_fault_names_its_line(tmp_path, text, cause):
    problem = fault(tmp_path, text)
    assert (problem.at.file.endswith("page.md.j2"), problem.at.line) == (True, 2)
    assert cause in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "{{ t.__globals__ }}",
        "{{ ''.__class__.__mro__ }}",
        "{{ '{0.__globals__}'.format(t) }}",
        "{{ t | attr('__globals__') }}",
        "{{ [t] | map(attribute='__globals__') | first }}",
        "{{ cycler.__init__ }}",
    ],
)
def test_a_template_cannot_reach_python(tmp_path, text):
    assert "builtins" not in str(fault(tmp_path, text, t=lambda: "").message)


@pytest.mark.parametrize("name", ["../../secret.txt", "bundled/../../../secret.txt", "link.txt"])
def test_a_template_cannot_include_a_file_from_outside(tmp_path, name):
    (tmp_path / "secret.txt").write_text("secret")
    folder = game_with(tmp_path / "game", f"{{% include '{name}' %}}")
    (folder.root / "templates/link.txt").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(ContentError, match="leads outside"):
        render("page.md.j2", {}, folder)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no resource limits")
def test_endless_work_is_refused_under_a_cap_on_memory_and_time(tmp_path):
    for name, text in ENDLESS.items():
        game_with(tmp_path / name, text)
    command = [sys.executable, "-c", UNDER_CAPS, str(tmp_path)]
    refused = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # A MemoryError has no words, and would show as False.
    assert refused.splitlines() == [f"{name} True" for name in sorted(ENDLESS)]
