"""The pages of the manual that no one stage owns."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from rulepress.cli.main import COMMANDS
from rulepress.compose.documents.sandbox import Sandbox
from tests.cli.manual import DOCS, follow_with_gaps
from tests.press.rendering import copied_text

ROOT = DOCS.parent


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_tutorial_ends_in_a_checked_and_translated_kit():
    follow_with_gaps("tutorial.md")
    rulebook = " ".join(Path("build/pearls/de/rulebook.md").read_text(encoding="utf-8").split())
    assert "A Hai costs you 1 point" in rulebook


def test_the_page_on_kits_overrides_a_template_and_lists_every_filter():
    follow_with_gaps("kits.md")
    assert "Say here who made" in copied_text(Path("build/pearls/en/reference.pdf").read_bytes())
    listed = re.findall(
        r"`(\w+)`", (DOCS / "kits.md").read_text("utf-8").partition("filters are")[2]
    )
    assert set(listed) == Sandbox().filters.keys() - {"e", "flat", "weighed", "counted"}


def test_the_page_on_markdown_brings_in_a_rulebook_with_an_icon_of_its_own():
    follow_with_gaps("markdown.md")
    page = Path("build/harbour/en/rulebook.html").read_text(encoding="utf-8")
    assert all(it in page for it in ('alt="barrel"', "<table", "<pre", 'href="#sail"', "2 to 4"))


def test_the_page_on_commands_has_them_all_and_its_programs_run():
    follow_with_gaps("commands.md")
    assert all(f"`{command} " in (DOCS / "commands.md").read_text("utf-8") for command in COMMANDS)
    runpy.run_path("cautious.py")
    command = [sys.executable, "-m", "pytest", "--quiet", "-p", "no:cacheprovider", "test_rules.py"]
    assert re.search(r"\b\d+ passed", subprocess.check_output(command, text=True))


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda it: it.name
)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.is_file(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings
            ]


def test_the_readme_lists_every_page_and_its_commands_are_jobs():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(f"(docs/{page.name})" in readme for page in DOCS.glob("*.md"))
    jobs = runpy.run_path(str(ROOT / "make.py"))["JOBS"]
    assert {"kits", "test"} <= set(re.findall(r"python make.py (\w+)", readme)) <= jobs.keys()


def test_every_file_that_the_architecture_page_names_is_there():
    named = re.findall(r"`(\w+/[\w/]+\.py)`", (DOCS / "architecture.md").read_text("utf-8"))
    assert named
    assert [it for it in named if not (ROOT / "generator/rulepress" / it).is_file()] == []
