import re
from pathlib import Path

from rulepress.compose.prose.effects import EffectWording
from rulepress.engine.table import Tabletop
from rulepress.project.play.narration import words_for
from rulepress.rules.effects.reader import MOST_DEPTH
from rulepress.rules.effects.tokens import MOST_CHARACTERS
from rulepress.rules.loader import load_game
from rulepress.rules.program.runtime import MOST_CHAIN
from tests.cli.manual import DOCS, follow_with_gaps

PAGE = (DOCS / "effects.md").read_text(encoding="utf-8")


def test_the_page_leads_to_cards_that_play_and_print_what_its_table_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_with_gaps("effects.md")
    table = PAGE.partition("| `does` | Prints |")[2].partition("\n\n")[0]
    rows = re.findall(r"(?m)^\| `(.*)` \| (.*) \|$", table)
    with Path("regatta/cards.csv").open("a", encoding="utf-8") as cards:
        cards.writelines(f'Row {number},1,,"{does}"\n' for number, (does, _) in enumerate(rows))
    game = load_game("regatta")
    wording = EffectWording(words_for(Tabletop(game, game.setup())))
    printed = [wording.on_one_line(wording.card_text(f"row_{n}")) for n in range(len(rows))]
    assert printed == [text for _, text in rows] != []


def test_the_page_has_the_limits_of_the_code():
    assert f"{MOST_CHARACTERS:,} characters and {MOST_DEPTH} levels. At most {MOST_CHAIN} " in PAGE
