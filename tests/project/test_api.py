from concurrent.futures import ThreadPoolExecutor

import pytest

import rulepress
from tests.project.starter import line_of, starter

RELEASED = """BuildResult CheckResult ContentError Example Game IllegalAnswerError Location Play
Problem Question SimulationResult UsageError View build check load resume simulate start"""


def test_the_public_names_are_these_and_all_exist():
    assert rulepress.__all__ == RELEASED.split()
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


def test_build_gives_the_kit_s_folder(tmp_path):
    built = rulepress.build(rulepress.load(starter(tmp_path)), tmp_path / "out", paper="letter")
    assert built.folders == (tmp_path / "out/pearls/en",)
    assert (built.folders[0] / "kit.pdf").read_bytes().startswith(b"%PDF")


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
