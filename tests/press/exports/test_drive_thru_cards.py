"""Each requirement of the vendor's, on the file itself."""

import os
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from pypdf import PdfReader
from pypdf.generic import ContentStream

import rulepress
from tests.cli.manual import run
from tests.press.rendering import copied_text, render

SWOP = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
needs_profile = pytest.mark.skipif(
    not SWOP.exists() and not os.environ.get("CI"), reason="Debian's libgs-common has the profile"
)

LAYOUT = """\
format: 1
size: poker
elements:
  - {shape: rect, fill: "#f0c040"}
  - {text: "{title}", color: "#000000", left: 5, right: 5, top: 4, height: 8, size: 16}
  - {shape: rect, fill: "#000000", left: 5, top: 14, width: 20, height: 10}
  - {image: photo.jpg, fit: fill, left: 30, top: 14, width: 25, height: 10}
  - {image: disc.png, fit: fit, left: 5, top: 26, width: 25, height: 25}
  - {image: veil.svg, left: 33, top: 26, width: 25, height: 25}
  - {shape: rect, fill: "#2040c0", opacity: 0.5, left: 0, top: 45, height: 20}
  - {text: "{text}", left: 5, right: 5, top: 54, height: 10}
  - {text: "Under", left: 5, right: 5, top: 66, height: 6}
  - {shape: rect, fill: "#c02020", left: 5, right: 5, top: 66, height: 6}
  - {write_in: owner, value: "Mara", left: 5, right: 5, top: 74, height: 8}
"""
VEIL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><g opacity=".5">
<rect width="7" height="7" fill="green"/><circle cx="6" cy="6" r="4" fill="red"/></g></svg>"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    (folder / "card.yaml").write_text(LAYOUT)
    (folder / "veil.svg").write_text(VEIL)
    Image.linear_gradient("L").resize((400, 160)).convert("RGB").save(folder / "photo.jpg")
    disc = Image.new("RGBA", (300, 300), "#100020")
    disc.putalpha(Image.radial_gradient("L").resize(disc.size).point(lambda it: 400 - 3 * it))
    disc.save(folder / "disc.png")
    (folder / "deck.csv").write_text("title,text,count,back\nOak,Grow.,2,Wood\nOre,Dig.,1,Rock\n")
    return folder / "deck.csv"


def exported(table, to, **options):
    layout = str(table.with_name("card.yaml"))
    result = rulepress.export(table, to, table.parent / "out", layout=layout, **options)
    assert result.problems == ()
    (pdf,) = (it for it in result.files if it.suffix == ".pdf")
    return pdf.read_bytes()


@pytest.fixture(scope="module")
def pdf(table):
    return exported(table, "drivethrucards", profile=SWOP)


@pytest.fixture(scope="module")
def opened(pdf):
    return PdfReader(BytesIO(pdf), strict=True)


def operations(page):
    return ContentStream(page["/Contents"], page.pdf).operations


def images(page):
    return [it.get_object() for it in page["/Resources"]["/XObject"].values()]


@needs_profile
def test_every_copy_has_its_back_and_then_its_front(pdf, opened):
    first_words = [copied_text(pdf, page).split()[0].title() for page in range(len(opened.pages))]
    assert first_words == ["Wood", "Oak", "Wood", "Oak", "Rock", "Ore"]


@needs_profile
def test_a_page_is_a_poker_card_and_its_bleed(opened):
    for page in opened.pages:
        assert list(page.mediabox) == list(page.bleedbox) == [0, 0, 2.75 * 72, 3.75 * 72]
        assert list(page.trimbox) == [9, 9, 9 + 2.5 * 72, 9 + 3.5 * 72]
        assert "/Annots" not in page


@needs_profile
def test_the_file_names_its_standard_and_holds_the_profile(pdf, opened):
    assert pdf.startswith(b"%PDF-1.4")
    about = opened.metadata
    assert (about["/GTS_PDFXVersion"], about.title) == ("PDF/X-1a:2003", "deck")
    assert b"/Trapped /False" in pdf
    assert {"/CreationDate", "/ModDate"} <= set(about)
    assert len(opened.trailer["/ID"]) == 2
    (intent,) = opened.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/DestOutputProfile"]["/N"]) == ("/GTS_PDFX", 4)
    assert intent["/DestOutputProfile"].get_data() == SWOP.read_bytes()


@needs_profile
def test_fonts_are_embedded(opened):
    fonts = [it for page in opened.pages for it in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in it["/DescendantFonts"][0]["/FontDescriptor"] for it in fonts)


@needs_profile
def test_nothing_is_see_through_and_all_is_cmyk(pdf, opened):
    for word in (b"/SMask", b"/ExtGState", b"/Transparency", b"/DeviceRGB", b"/ICCBased"):
        assert word not in pdf
    used = {operator for page in opened.pages for _, operator in operations(page)}
    assert not used & {b"rg", b"RG", b"g", b"G", b"cs", b"CS", b"gs", b"sh"}
    assert {it["/ColorSpace"] for it in images(opened.pages[1])} == {"/DeviceCMYK"}


@needs_profile
def test_no_spot_has_more_than_240_percent_of_ink(opened):
    unlimited = ImageCms.profileToProfile(
        Image.new("RGB", (1, 1)), ImageCms.createProfile("sRGB"), str(SWOP), outputMode="CMYK"
    )
    assert sum(unlimited.tobytes()) / 255 > 2.8
    page = opened.pages[1]
    flat = [sum(inks) for inks, operator in operations(page) if operator in (b"k", b"K")]
    assert 2.3 < max(flat) <= 2.4
    samples = [it.get_data() for it in images(page)]
    totals = (map(sum, zip(*(data[ink::4] for ink in range(4)), strict=True)) for data in samples)
    assert 2.3 < max(map(max, totals)) / 255 <= 2.4


@needs_profile
def test_black_text_is_in_black_ink_alone(opened):
    """The title is pure black. The others have the theme's ink, and one lies on a veil."""
    fill, inks_of_text = None, []
    for operands, operator in operations(opened.pages[1]):
        fill = operands if operator == b"k" else fill
        inks_of_text += [fill] * (operator == b"TJ")
    assert inks_of_text == [[0, 0, 0, 1]] * 4


@needs_profile
def test_images_have_300_dpi(opened):
    page, dpis = opened.pages[1], []
    for operands, operator in operations(page):
        if operator == b"cm":
            across, _, _, up, _, _ = operands
        elif operator == b"Do":
            image = page["/Resources"]["/XObject"][operands[0]]
            dpis += [image["/Width"] / across * 72, image["/Height"] / up * 72]
    assert dpis == pytest.approx([300] * max(2, len(dpis)))


@needs_profile
def test_a_card_looks_as_it_does_in_rgb_with_no_die_line(table, pdf):
    plain, separated = render(exported(table, "pdf"), 0, 100), render(pdf, 1, 100)
    difference = ImageChops.difference(plain, separated).convert("L")
    assert ImageStat.Stat(difference).mean[0] < 12
    assert difference.reduce(5).getextrema()[1] < 60
    across_the_cut = separated.crop((0, 0, separated.width, 22))
    assert len(across_the_cut.getcolors()) == 1


@needs_profile
def test_the_same_deck_gives_the_same_file(table, pdf):
    assert exported(table, "drivethrucards", profile=SWOP) == pdf


@needs_profile
def test_a_card_with_no_back_gets_a_blank_one_and_a_wide_one_is_turned(tmp_path):
    (tmp_path / "deck.csv").write_text("title\nOak\n")
    result = rulepress.export(
        tmp_path / "deck.csv", "drivethrucards", tmp_path, profile=SWOP, size="poker landscape"
    )
    assert [it.code for it in result.problems] == ["blank-back"]
    back, front = PdfReader(result.folder / "deck.pdf").pages
    assert back.get_contents() is None
    assert list(back.mediabox) == list(front.mediabox) == [0, 0, 198, 270]


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["drivethrucards"], 2, "USWebCoatedSWOP.icc"),
        (["drivethrucards", "--profile", "none.icc"], 1, "no file called 'none.icc'"),
        (["drivethrucards", "--profile", "deck.csv"], 1, "not an ICC profile"),
        (["drivethrucards", "--profile", "screen.icc"], 1, "for RGB, not CMYK"),
        (["png", "--profile", "screen.icc"], 2, "takes no profile"),
    ],
)
def test_a_missing_or_wrong_profile_is_explained(tmp_path, monkeypatch, options, status, said):
    monkeypatch.chdir(tmp_path)
    Path("deck.csv").write_text("title\nOak\n")
    Path("screen.icc").write_bytes(
        ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    )
    result = run("export", "deck.csv", "--to", *options)
    assert (result.exit_code, said in result.stderr) == (status, True)
    assert not list(Path().rglob("*.pdf"))
