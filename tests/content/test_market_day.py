import csv
import re
import shutil
from pathlib import Path

from rulepress.analysis.mutation.scoring import score_examples
from rulepress.files.bundled import CONTENT
from rulepress.project.kits.check import wording_of
from rulepress.rules.loader import load_game
from tests.cli.manual import DOCS, run

FOLDER = CONTENT / "market-day"


def test_its_table_has_forty_cards_and_types_no_rules():
    with (FOLDER / "cards.csv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table))
    assert len({row["name"] for row in rows if row["does"]}) >= 40
    assert "text" not in rows[0]


def test_the_readme_shows_a_row_of_it():
    shown = (DOCS.parent / "README.md").read_text("utf-8").partition("```csv\n")[2].split("```")[0]
    heading, row = shown.splitlines()
    lines = (FOLDER / "cards.csv").read_text(encoding="utf-8").splitlines()
    assert (lines[0], row in lines) == (heading, True)


def test_every_mutant_is_noticed():
    game = load_game("market-day")
    score = score_examples(game, wording_of(game))
    assert (score.percent, [str(it) for it in score.problems]) == (100, [])


def test_balancing_a_card_leaves_nothing_to_accept_or_translate(tmp_path):
    game = Path(shutil.copytree(FOLDER, tmp_path / "game"))
    shutil.rmtree(game / "worked-games")
    rows = (game / "cards.csv").read_text(encoding="utf-8")
    changed = rows.replace(
        "Porter,helper,3,1,3,backpack,draw 2", "Porter,helper,5,0,3,backpack,draw 5"
    )
    (game / "cards.csv").write_text(changed, encoding="utf-8")
    result = run("build", game, "--locale", "pl", "--strict", "--out", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    rulebook = (tmp_path / "game/pl/rulebook.md").read_text(encoding="utf-8")
    assert re.search(r"Tragarz.* 5 \| 0 \| Dobierz 5\skart\.", rulebook)
