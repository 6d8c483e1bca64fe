import pytest

from rulepress.definition.bundled import TEMPLATES
from rulepress.definition.folder import Folder
from rulepress.definition.layouts.layout import LayoutFile
from rulepress.definition.layouts.library import TRUSTED
from rulepress.definition.schema import Model, validate
from rulepress.definition.theme import ThemeFile
from rulepress.definition.trusted import trusted
from rulepress.definition.yaml_reader import read_yaml
from rulepress.diagnostics import Report

FILES = [(LayoutFile, f"layouts/{name}.yaml") for name in TRUSTED]


def spelled_out(part):
    """With types and places, which equality overlooks."""
    if isinstance(part, Model):
        fields = {key: (spelled_out(it), part.where(key)) for key, it in part if key != "origin"}
        return type(part), part.at, part.model_fields_set, fields
    if isinstance(part, dict):
        return spelled_out(tuple(part.items()))
    return tuple(map(spelled_out, part)) if isinstance(part, tuple) else (type(part), repr(part))


@pytest.mark.parametrize(("model", "name"), [*FILES, (ThemeFile, "themes/default.yaml")])
def test_a_trusted_file_is_sound_and_reads_as_if_validated(model, name, monkeypatch):
    report = Report()
    node = read_yaml(Folder(TEMPLATES), name, report)
    validated = validate(model, node, report)
    monkeypatch.delattr("rulepress.definition.trusted.validate")
    assert spelled_out(trusted(model, node, report)) == spelled_out(validated)
    assert report.problems == ()
    assert validated.extends is None


@pytest.mark.parametrize("fault", ["filll: ink", "width: wide", "low_ink: never", "grow: [1]"])
def test_a_slip_in_a_trusted_file_is_still_reported(fault, tmp_path):
    text = f"format: 1\nsize: poker\nelements:\n  - shape: rect\n    {fault}\n"
    (tmp_path / "card.yaml").write_text(text, encoding="utf-8")
    report = Report()
    trusted(LayoutFile, read_yaml(Folder(tmp_path), "card.yaml", report), report)
    assert [problem.at.line for problem in report.problems] == [5]
