"""Each case runs in a new interpreter: pytest's own may have threads, and then nothing forks."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
PREAMBLE = "import os, time; from rulepress.press.spare_core import begun; me = os.getpid()\n"


def printed_by(code):
    command = [sys.executable, "-c", PREAMBLE + code]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.parametrize("spare", [True, False])
def test_work_goes_to_another_process_only_when_there_is_a_core_for_it(spare):
    code = f"with begun(os.getpid, on_spare_core={spare}) as result: print(result() != me)"
    assert printed_by(code) == str(spare)


def test_work_that_fails_elsewhere_is_done_again_here():
    code = "with begun(lambda: 6 // (os.getpid() == me), on_spare_core=True) as it: print(it())"
    assert printed_by(code) == "6"


def test_work_that_is_not_waited_for_leaves_no_process():
    code = """
with begun(lambda: time.sleep(600), on_spare_core=True): pass
try: os.wait()
except ChildProcessError: print("none")
"""
    assert printed_by(code) == "none"


def test_a_kit_has_the_same_bytes_on_one_core_and_on_two(tmp_path):
    printed_by(f"""
from pathlib import Path
from rulepress.project.kits.build import BuildOptions, build
for jobs in (2, 1):
    build(["closed-door"], Path({str(tmp_path)!r}, str(jobs)), BuildOptions(jobs=jobs))
""")
    one, two = ({it.name: it.read_bytes() for it in tmp_path.glob(f"{n}/*/*/*")} for n in "12")
    assert "reference.pdf" in one
    assert one == two


@pytest.mark.parametrize(
    ("rows", "is_shared"),
    [
        ({}, True),
        ({200: "Rare,Żółć,accent,", 290: "Rarer,*Ωμέγα*,accent,"}, True),
        ({100: "Early,Żółć,accent,", 200: "Late,Ωμέγα,accent,", 250: "Both,Żμ,accent,"}, True),
        ({100: "Early,plain,#aa0000,", 250: "Late,plain,#00aa00,Other"}, True),
        ({260: "Mistyped,:no-such-icon:,accent,"}, True),
        ({n: f"Unique,plain,#{n:06x}," for n in range(0, 300, 9)}, False),
    ],
    ids=[
        "alike",
        "new glyphs",
        "new glyphs on both cores",
        "new colours",
        "a warning",
        "no two sheets alike",
    ],
)
def test_a_deck_has_the_same_bytes_and_problems_on_one_core_and_on_two(tmp_path, rows, is_shared):
    usual = "Card {0},Draw {0} cards,accent,Back".format
    lines = ["title,text,color,back", *(rows.get(n) or usual(n) for n in range(300))]
    (tmp_path / "deck.csv").write_text("\n".join(lines), encoding="utf-8")
    told = printed_by(f"""
from pathlib import Path
from rulepress.press.imposition import drawing
from rulepress.project import cards
from rulepress.project.tables.cards import DeckStyle, PrintOptions, Selection, print_cards
os.chdir({str(tmp_path)!r})
cards.PIECES_WORTH_SHARING = 1
drawing.SHEETS_WORTH_SHARING, sheet, drawn = 3, drawing._Printer._sheet, []
drawing._Printer._sheet = lambda self, index: drawn.append(index) or sheet(self, index)
for jobs in (1, 2):
    drawn.clear()
    names = Path("deck.csv"), Path(f"{{jobs}}.pdf")
    result = print_cards(*names, DeckStyle(), PrintOptions(), Selection(), jobs)
    print(result, Path(".deck.csv.printed.json").read_bytes(), len(drawn))
""")
    (alone, all_sheets), (shared, own_sheets) = (it.rsplit(" ", 1) for it in told.splitlines())
    assert shared == alone
    assert (tmp_path / "2.pdf").read_bytes() == (tmp_path / "1.pdf").read_bytes()
    assert (int(own_sheets) < int(all_sheets)) == is_shared
