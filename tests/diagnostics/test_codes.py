import ast
import re
from pathlib import Path

import pytest

import rulepress

MANUAL = (Path(__file__).parents[2] / "docs" / "problems.md").read_text(encoding="utf-8")
CALLS = [
    (f"{path.name}:{node.lineno}", node)
    for path in Path(rulepress.__file__).parent.rglob("*.py")
    if path.name != "problems.py"
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    if isinstance(node, ast.Call)
]


def test_every_problem_is_made_with_a_code():
    # Elsewhere the type checker insists. These two are public, so there it is optional.
    made = [it for it in CALLS if ast.unparse(it[1].func) in ("Problem", "ContentError.at")]
    assert len(made) > 100
    assert [at for at, call in made if "code" not in (it.arg for it in call.keywords)] == []


def test_the_manual_lists_exactly_the_codes_in_use():
    given = [it.value for _, call in CALLS for it in call.keywords if it.arg == "code"]
    used = {it.value for it in given if isinstance(getattr(it, "value", None), str)}
    assert used == set(re.findall(r"(?m)^\| `([a-z-]+)` \|", MANUAL))


def test_a_missing_name_is_the_subject_in_the_api_and_in_json(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("format: 1\ntitle: T\nzones: {hand: {holds: crads}}\n", encoding="utf-8")
    with pytest.raises(rulepress.ContentError) as raised:
        rulepress.load(path)
    (problem,) = raised.value.problems
    assert (problem.code, problem.subject) == ("unknown-name", "crads")
    assert problem.as_json().items() >= {"code": "unknown-name", "subject": "crads"}.items()
