import os
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import fontpkg_ibm_plex_mono
import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from rulepress.cli.main import main
from tests.cli.manual import follow, run
from tests.press.rendering import copied_text, render


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def cards(table, *options, status=0):
    Path("deck.csv").write_text(table, encoding="utf-8")
    result = run("cards", "deck.csv", "--out", "deck.pdf", *options)
    assert result.exit_code == status, result.output
    return result


def pdf():
    return Path("deck.pdf").read_bytes()


def words(page=0):
    return " ".join(copied_text(pdf(), page).split())


def printed_titles():
    return [word for word in words().split() if word.startswith("Card")]


@pytest.mark.parametrize("page", ["cards.md", "printing.md"])
def test_the_manual_shows_what_the_commands_print(page):
    printed, shown = zip(*follow(page), strict=True)
    assert printed == shown


def test_counts_give_copies_in_the_tables_order():
    result = cards("id,title,count\n31,CardA,\n32,CardB,0\n007,CardC,2.0\n")
    assert printed_titles() == ["CardA", "CardC", "CardC"]
    assert result.stderr == ""


def test_the_same_table_gives_the_same_bytes_however_it_was_saved():
    cards("title,text,count\nÉpée,It’s sharp.,2\n")
    first = pdf()
    Path("deck.csv").write_bytes(
        "Draft;;\r\n;;\r\nTITLE;Text;Qty\r\nÉpée;It’s sharp.;2\r\n".encode("cp1252")
    )
    run("cards", "deck.csv", "--out", "deck.pdf")
    assert pdf() == first


def test_text_prints_as_typed_and_emphasis_stays_on_its_card():
    typed = "<b>R&D</b> {cost} {{ 2*3 }} 5% #2"
    cards(f"title,text\n=A1,{typed}\n007,**open\nLast,**shut** after\n")
    assert f"=A1 {typed} 007 **open Last shut after" in words()


def test_every_fault_is_named_in_one_run_and_the_last_pdf_is_kept():
    cards("title\nGood\n")
    before = pdf()
    table = f"title,text,count,image\nA,,some,\nB,{'word ' * 900},,\nC,,,lost.png\nD,\u0378,,\n"
    errors = [line for line in cards(table, status=1).stderr.splitlines() if ": error:" in line]
    assert [line.split(":")[1] for line in errors] == ["2", "3", "4", "5"]
    assert pdf() == before


def test_an_unused_column_is_mentioned_and_a_synonym_is_used():
    result = cards("Name,Txet,Artist\nCardA,a,b\n")
    assert printed_titles() == ["CardA"]
    assert "does not use the column 'Txet'" in result.stderr
    assert "did you mean 'text'?" in result.stderr
    assert "does not use the column 'Artist'" in result.stderr


def followed(hint):
    """The options that a message tells one to add."""
    return shlex.split(hint.partition("add ")[2].splitlines()[0].partition(";")[0])


def test_headings_in_another_language_are_named_as_the_message_says():
    table = "Titel,Sorte,Was sie tut\nCardA,Gerät,Ziehe eine Karte.\n"
    refused = cards(table, status=1).stderr
    assert refused.count("deck.csv:") == 1
    cards(table, *followed(refused))
    assert "CardA Ziehe eine Karte." in words()


@pytest.mark.parametrize("heading", ["#", "Amount", "numCopies", "Darab"])
def test_a_column_that_may_be_the_count_is_named_with_the_way_to_make_it_so(heading):
    table = f"{heading},title\n2,CardA\n1,CardB\n"
    assert cards(table, *followed(cards(table).stderr)).stderr == ""
    assert printed_titles() == ["CardA", "CardA", "CardB"]


def test_a_heading_that_is_nearly_a_field_can_be_named_as_the_message_says():
    table = "name,main text\nCardA,Draw.\n"
    assert cards(table, *followed(cards(table).stderr)).stderr == ""
    assert "CardA Draw." in words()


def test_twin_headings_are_an_error_only_if_they_are_used():
    assert "warning: 'Wood' and 'Wood' both" in cards("title,Wood,Wood\nA,1,2\n").stderr
    for twins in ("Text,text", "qty,copies"):
        assert "both name the column" in cards(f"title,{twins}\nA,1,2\n", status=1).stderr


def test_cards_with_no_words_are_mentioned():
    said = cards("title,cost,text\nA,1,Pay.\n,2,\n,3,\n").stderr
    assert "3:1: warning: this card comes out with no words, and so does 1 more" in said


@pytest.mark.parametrize(
    ("table", "cause"),
    [("title\n", "no rows"), ("title,count\nA,0\n", "every count is 0"), ("a,b\n1,2\n", "blank")],
)
def test_a_table_with_nothing_to_print_is_an_error(table, cause):
    assert cause in cards(table, status=1).stderr
    assert not Path("deck.pdf").exists()


@pytest.mark.parametrize(
    "wrong",
    [
        ["--out", "deck.csv"],
        ["--layout", "crad"],
        ["--size", "huge"],
        ["--bleed", "lots"],
        ["--back-offset", "1"],
        ["--only", "Nobody"],
        ["--bold-font", "bold.ttf"],
        ["--calibration"],
    ],
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(wrong):
    cards("title\nA\n", *wrong, status=2)
    assert [file.name for file in Path().iterdir()] == ["deck.csv"]


@pytest.mark.parametrize("options", [[], ["--back-layout", "card-back"]])
def test_the_fronts_colour_does_not_show_on_the_back(options):
    cards("title,color,back\nA,#ff0000,Deck\n", *options)
    red = render(pdf(), 1, 50)
    cards("title,color,back\nA,#0000ff,Deck\n", *options)
    assert render(pdf(), 1, 50) == red
    cards("title,back colour,back\nA,#0000ff,Deck\n", *options)
    assert render(pdf(), 1, 50) != red


def test_a_card_with_no_back_leaves_its_place_blank():
    cards("title,back\nA,\nB,\nC,Deck\n")
    left, _, right, _ = ImageOps.invert(render(pdf(), 1, 25.4)).getbbox()
    assert 9 <= left < right <= 74


def test_low_ink_takes_less():
    def darkness(*options):
        cards("title,text,color\nA,b,#102030\n", *options)
        return sum(ImageOps.invert(render(pdf(), 0, 30)).tobytes())

    assert darkness("--low-ink") < darkness() / 2


def test_ones_own_layout_and_fonts_are_used():
    Path("mine.yaml").write_text('format: 1\nsize: square\nelements:\n  - text: "{hit_points}"\n')
    Path("fonts").mkdir()
    for name, source in zip(("a.ttf", "b.ttf"), own_fonts(), strict=True):
        Path("fonts", name).write_bytes(source.read_bytes())
    fonts = ["--font", "fonts/a.ttf", "--bold-font", "fonts/b.ttf"]
    cards("Hit Points\nCardA **CardB**\n", "--layout", "mine.yaml", *fonts)
    assert printed_titles() == ["CardA", "CardB"]
    used = PdfReader("deck.pdf").pages[0]["/Resources"]["/Font"].values()
    assert sum("IBMPlexMono" in font["/BaseFont"] for font in used) == 2


def own_fonts(styles=("Regular", "Bold")):
    folder = Path(fontpkg_ibm_plex_mono.__file__).parent
    return [next(folder.rglob(f"*-{style}.ttf")) for style in styles]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (1, ["bold words are printed underlined", "italic words are printed underlined",
             "bold italic words are printed underlined"]),
        (2, ["italic words are printed in bold", "bold italic words are printed in bold"]),
        (3, ["bold italic words are printed in italic"]),
        (4, []),
    ],
)  # fmt: skip
def test_each_style_that_ones_own_font_lacks_is_announced_once(given, said):
    styles = ("Regular", "Bold", "Italic", "BoldItalic")[:given]
    flags = ("--font", "--bold-font", "--italic-font", "--bold-italic-font")
    options = [str(it) for pair in zip(flags, own_fonts(styles), strict=False) for it in pair]
    output = cards("text\n**a** *b* ***c***\n*d* **e**\n", *options).output
    assert [it.partition(", so ")[2] for it in output.splitlines() if "warning" in it] == said
    used = PdfReader("deck.pdf").pages[0]["/Resources"]["/Font"].values()
    assert sum("IBMPlexMono" in font["/BaseFont"] for font in used) == given


def test_art_on_many_cards_is_stored_once():
    Image.effect_noise((600, 400), 60).save("art.png")
    cards("title,image\n" + "".join(f"Card{n},art.png\n" for n in range(40)))
    assert pdf().count(b"/Subtype /Image") == 1


def test_only_takes_titles_ids_lists_and_patterns():
    table = 'id,title\n1,CardA\n2,CardB\n3,"CardC, too"\n4,CardD?\n'
    for wanted, expected in [
        ("carda,2", ["CardA", "CardB"]),
        ("CardC, too", ["CardC,"]),
        ("*d?", ["CardD?"]),
    ]:
        cards(table, "--only", wanted)
        assert printed_titles() == expected


def test_changed_sees_cells_counts_art_and_layouts_but_not_order():
    def changed(rows):
        Path("deck.pdf").unlink(missing_ok=True)
        cards(f"id,title,count\n{rows}", "--changed", "--layout", "mine.yaml")
        return printed_titles() if Path("deck.pdf").exists() else []

    layout = 'format: 1\nsize: poker\nelements:\n  - image: "{id}.png"\n  - text: "{title}"\n'
    Path("mine.yaml").write_text(layout)
    for name in "ab":
        Image.new("RGB", (900, 900), "red").save(f"{name}.png")
    assert changed("a,CardA,1\nb,CardB,1\n") == ["CardA", "CardB"]
    Path("mine.yaml").write_text(f"# A comment\n{layout}")
    assert changed("b,CardB,1\na,CardA,1\n") == []
    assert changed("b,CardB,3\na,CardZ,1\n") == ["CardB", "CardB", "CardZ"]
    Image.new("RGB", (900, 900), "blue").save("a.png")
    assert changed("b,CardB,1\na,CardZ,1\n") == ["CardZ"]
    Path("mine.yaml").write_text(layout + "    size: 14\n")
    assert changed("b,CardB,1\na,CardZ,1\n") == ["CardB", "CardZ"]


def test_a_card_that_only_passed_over_still_counts_as_changed():
    cards("title\nCardA\nCardB\nCardC\n")
    cards("title\nCardA\nCardX\nCardY\n", "--only", "CardX")
    cards("title\nCardA\nCardX\nCardY\n", "--changed")
    assert printed_titles() == ["CardY"]


@pytest.mark.parametrize("record", ["[", "[]", '{"format": 1, "printed": 3}', '{"format": 9}'])
def test_with_an_unreadable_record_every_card_has_changed(record):
    cards("title\nCardA\n")
    Path(".deck.csv.printed.json").write_text(record)
    assert "1 card" in cards("title\nCardA\n", "--changed").stdout


def test_it_works_in_an_accented_folder_under_an_ascii_locale():
    folder = Path("Mes Créations")
    folder.mkdir()
    (folder / "épées.csv").write_text("title,note\nŁąka,é\n", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in (["cards", "--out", "../deck.pdf"], ["export", "--to", "tts"]):
        arguments = [sys.executable, "-m", "rulepress", *command, "épées.csv"]
        subprocess.run(arguments, cwd=folder, env=os.environ | ascii_only, check=True)
    assert "Łąka" in words()


def test_leaving_out_backs_is_mentioned_if_they_say_more_than_a_name():
    table = "title,back,answer\nCardA,Riddles,A shadow\n"
    assert "left out" not in cards(table, "--backs", "none").stderr
    layout = "format: 1\nsize: poker\nelements: [{text: '{answer}', inset: 9}]"
    Path("answer.yaml").write_text(layout, encoding="utf-8")
    said = cards(table, "--backs", "none", "--back-layout", "answer.yaml").stderr
    assert "deck.csv:2:1: warning: the back of 'CardA' has words of its own" in said


def test_a_star_in_a_name_is_not_matched_against_files_on_windows(monkeypatch):
    Path("deck.csv").write_text("title\nCardA\nCardB\nOther\n", encoding="utf-8")
    Path("Card.png").touch()
    monkeypatch.setattr(sys, "argv", ["rulepress", "cards", "deck.csv", "--only", "Card*"])
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    with pytest.raises(SystemExit, match="0"):
        main()
    assert printed_titles() == ["CardA", "CardB"]
