import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path

import pytest

import rulepress
from rulepress.project.workers import workers
from tests.cli.manual import run
from tests.project.starter import contents, line_of, starter

RELEASED = """BuildResult CheckResult ContentError Example Game IllegalAnswerError Location Play
Problem Question SimulationResult UsageError View build check load resume simulate start"""
ADDED = "Bot CardsResult ExportResult OddsResult cards export odds train"


def test_the_public_names_are_these_and_all_exist():
    assert rulepress.__all__ == sorted(RELEASED.split() + ADDED.split())
    assert all(getattr(rulepress, name) for name in rulepress.__all__)
    assert not hasattr(rulepress, "Machine")


def test_a_loaded_game_describes_itself():
    game = rulepress.load("closed-door")
    assert (game.id, game.title, game.players) == ("closed-door", "The Closed Door", range(2, 9))
    assert game.rulings == {"spare-die": ("wins", "ties"), "stalemate": ("as-written", "capped")}


def test_load_raises_every_fault_and_check_returns_them(tmp_path):
    game = starter(tmp_path, ("diver.score\n", "diver.scor\n"), ("{deepest_dive}", "{deepest}"))
    with pytest.raises(rulepress.ContentError) as raised:
        rulepress.load(game)
    lines = [problem.at.line for problem in raised.value.problems]
    assert lines == [line_of(game, "{deepest}"), line_of(game, "change: diver.scor")]
    checked = rulepress.check(game)
    assert (checked.ok, checked.problems) == (False, raised.value.problems)


def test_a_failing_example_fails_as_a_test_does(tmp_path):
    game = rulepress.load(starter(tmp_path, ("Ann.score: 3,", "Ann.score: 4,")))
    first, failing, last = game.examples
    first.check()
    last.check()
    assert str(failing).startswith("surface:")
    with pytest.raises(AssertionError, match="to be 4, but it is 3"):
        failing.check()


def test_an_illegal_answer_is_refused_with_the_legal_ones_and_changes_nothing():
    play = rulepress.start("lockd-up", 5, seed=1)
    question, view = play.question, play.view(None)
    guards = [seat for seat, cards in view.values["lock"].items() if not cards]
    assert list(question.answers) == [{"interviewer": seat} for seat in guards]
    with pytest.raises(rulepress.IllegalAnswerError) as raised:
        play.answer({"interviewer": 9})
    assert raised.value.legal == list(question.answers)
    assert (play.question, play.view(None)) == (question, view)


def test_a_view_holds_only_what_its_seat_can_see():
    play = rulepress.start("lockd-up", 5, seed=1)
    for seat in range(1, play.seats + 1):
        view = play.view(seat)
        assert view.values["role"].keys() == {seat}
        assert view.values["lock"].keys() == {1, 2, 3, 4}
        assert not {"pile", "supplies"} & view.values.keys()
        assert (view.question is not None) == (seat == play.question.seat)


def test_a_saved_game_resumes_where_it_was(tmp_path):
    play = rulepress.start("closed-door", 3, seed=4)
    for _ in range(9):
        play.answer_at_random()
    play.save(tmp_path / "saved.json")
    resumed = rulepress.resume("closed-door", tmp_path / "saved.json")
    assert resumed.view(None) == play.view(None)
    while resumed.question:
        resumed.answer_at_random()
    assert (resumed.ending, resumed.winners) == ("door-opens", ())
    assert 0 in resumed.view(1).values["burden"].values()


def test_a_simulation_is_the_same_on_an_executor():
    alone = rulepress.simulate("lockd-up", 5, games=3000, seed=1)
    with ThreadPoolExecutor(2) as executor:
        assert rulepress.simulate("lockd-up", 5, games=3000, seed=1, executor=executor) == alone
    assert alone.endings["escape"] / 3000 == pytest.approx(21 / 32, abs=0.03)


def test_a_loaded_game_is_used_as_loaded_here_and_in_workers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder, locales = starter(tmp_path), ["en", "en-XA", "ar-XB"]
    built = rulepress.build(folder, tmp_path / "as-saved", locales=locales, paper="letter")
    assert built.folders == tuple(tmp_path / "as-saved/pearls" / it for it in locales)
    game = rulepress.load("pearls")
    (folder / "game.yaml").write_text("title: [", encoding="utf-8")
    monkeypatch.chdir("as-saved")
    assert rulepress.check(game).ok
    assert rulepress.export(game, "pdf", tmp_path / "export").files
    # A worker imports its own, so only a kit that is made here would trip on this.
    monkeypatch.setattr("rulepress.project.kits.orders.KitMaker", None)
    with workers(2) as executor:
        rulepress.build(
            game, tmp_path / "as-loaded", locales=locales, paper="letter", executor=executor
        )
    saved, loaded = (sorted(tmp_path.glob(f"{it}/*/*/*")) for it in ("as-saved", "as-loaded"))
    assert len({it.parent for it in saved}) == 3
    assert [it.read_bytes() for it in loaded] == [it.read_bytes() for it in saved]


def test_cards_and_export_write_what_their_commands_write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.csv").write_text("title,count,back\nOak,3,Tree\nAsh,2,Tree\n", encoding="utf-8")
    run(
        *[
            "cards",
            "deck.csv",
            "--out",
            "out/a.pdf",
            "--size",
            "tarot",
            "--bleed",
            "3",
            "--only",
            "oak",
            "--low-ink",
        ]
    )
    run(*["export", "deck.csv", "--to", "png", "--out", "out", "--size", "tarot"])
    by_command = contents(Path("out"))
    Path("out").rename("earlier")
    made = rulepress.cards("deck.csv", "out/a.pdf", size="tarot", bleed=3, only="oak", low_ink=True)
    exported = rulepress.export(Path("deck.csv"), "png", "out", size="tarot")
    assert contents(Path("out")) == by_command
    assert (made.cards, made.pages, made.duplex, made.problems) == (3, 2, True, ())
    assert set(exported.files) == set(Path("out/deck/png").iterdir())


def test_odds_are_exact_fractions():
    assert rulepress.odds("lockd-up", 5).chances["escape"] == Fraction(21, 32)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: rulepress.odds("pig", rule="turn"), "both 'rule' and 'that'"),
        (lambda: rulepress.export("pig", "pgn"), "did you mean 'png'"),
        (lambda: rulepress.export("pig", "png", theme="tome"), "options are for tables"),
        (lambda: rulepress.cards("deck.csv", "deck.csv"), "must end in .pdf"),
        (
            lambda: rulepress.build("pig", bleed="3mm"),
            "'bleed' of build.. must be a number, not '3mm'",
        ),
        (lambda: rulepress.start("pig", "2"), "'players' of start.. must be a whole number"),
        (lambda: rulepress.load(None), "must be a string or a path, not None"),
        (lambda: rulepress.start("pig").answer("roll"), "must be a dict, not 'roll'"),
        (lambda: rulepress.start("pig").answer_by(None), "must be a Bot, not None"),
        (
            lambda: rulepress.train("kuhn-poker", games=1).answer(rulepress.start("kuhn-poker")),
            "'view' of answer.. must be a View, not a Play",
        ),
    ],
)
def test_a_wrong_call_is_a_usage_error(call, said):
    with pytest.raises(rulepress.UsageError, match=said):
        call()


def test_a_view_is_plain_data_with_the_released_fields():
    data = json.loads(json.dumps(asdict(rulepress.start("kuhn-poker").view(1))))
    assert list(data) == ["narration", "values", "question"]
