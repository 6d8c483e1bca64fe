"""The kits of the games that come in eight languages."""

import json
import re
import runpy

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.cli.manual import DOCS, run
from tests.press.rendering import copied_text

GAMES = ("closed-door", "lockd-up", "market-day")
# What each kit's credits must say of its translation: that a model made it.
MODEL = {
    "de": "sprachmodell",
    "es": "modelo",
    "fr": "modèle",
    "pl": "model",
    "ru": "модел",
    "ar": "نموذج",
    "ja": "モデル",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("kits")
    result = run("build", *GAMES, "--locale", "all", "--strict", "--out", out)
    assert (result.exit_code, result.stderr) == (0, "")
    return out


@pytest.mark.parametrize("game", GAMES)
def test_every_locale_has_a_whole_kit_that_declares_its_language(built, game):
    assert {it.name for it in (built / game).iterdir()} == {"en", *MODEL}
    counts = set()
    for kit in (built / game).iterdir():
        manifest = json.loads((kit / "manifest.json").read_bytes())
        counts.add(tuple((it["id"], it["count"]) for it in manifest["pieces"]))
        for path in kit.glob("*.pdf"):
            assert PdfReader(path).root_object["/Lang"] == kit.name
    assert len(counts) == 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("locale", MODEL)
def test_the_credits_say_that_a_model_translated_it(built, game, locale):
    rulebook = (built / game / locale / "rulebook.md").read_text(encoding="utf-8")
    *_, credits, _index = rulebook.split("\n## ")
    assert MODEL[locale] in credits.lower()


@pytest.mark.parametrize("locale", sorted(MODEL.keys() - {"ar"}))
def test_a_card_s_name_can_be_copied_from_the_cards_and_is_the_rulebook_s(built, locale):
    kit = built / "lockd-up" / locale
    pieces = json.loads((kit / "manifest.json").read_bytes())["pieces"]
    name = next(it["name"] for it in pieces if it["id"] == "blue").lower()
    assert name in copied_text((kit / "cards.pdf").read_bytes()).lower()
    assert name in (kit / "rulebook.md").read_text(encoding="utf-8").lower()


def test_a_translated_kit_s_command_replays_its_game_in_that_language(tmp_path):
    run("build", "lockd-up", "--locale", "de", "--edition", "designer", "--out", tmp_path)
    text = " ".join(copied_text((tmp_path / "lockd-up/de/examples.pdf").read_bytes()).split())
    command = re.search(r"rulepress (play .*? --locale de)", text)[1]
    first_sentence = run(*command.split()).output.splitlines()[3].strip()
    assert first_sentence in re.sub("[\x02\xad\ufffe] ?", "", text)


def test_the_manual_s_pictures_come_from_these_kits(built, tmp_path):
    runpy.run_path(str(DOCS / "pictures.py"))["make_pictures"](built, tmp_path)
    pictures = list(tmp_path.iterdir())
    assert len(pictures) == 3
    for path in pictures:
        with Image.open(DOCS / "pictures" / path.name) as kept, Image.open(path) as made:
            assert kept.size == made.size
