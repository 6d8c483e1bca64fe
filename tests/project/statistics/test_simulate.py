import multiprocessing
import shutil
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from rulepress.analysis.simulation import batches
from rulepress.diagnostics import ContentError
from rulepress.project.statistics.records import as_json
from rulepress.project.statistics.simulate import simulate
from tests.analysis.dice_games import bundled, table, well

MAY_LOCK = """
- {choose: way, from: [left, right], by: everyone}
- {roll: die, as: face}
- {if: face == 1, then: [{set: depth, to: 1}]}
- {if: face > 4 and way == left and depth == 0, then: [{end: out}]}
"""


def near(chance, games):
    """Within three and a half standard errors."""
    return pytest.approx(chance * games, abs=3.5 * (chance * (1 - chance) * games) ** 0.5)


@pytest.mark.parametrize(
    ("players", "rulings", "escape"),
    [(5, {}, 21 / 32), (7, {}, 28085 / 124659), (6, {"jail": "smaller"}, 67 / 84)],
)
def test_lockd_up_ends_as_its_exact_odds_say(players, rulings, escape):
    (run,) = simulate(bundled("lockd-up"), players, games=2000, rulings=rulings).runs
    other = near((1 - escape) / 2, 2000)
    assert run.endings == {"escape": near(escape, 2000), "contraband": other, "treatment": other}


def test_the_closed_door_takes_the_known_number_of_rounds():
    (two,) = simulate(bundled("closed-door"), 2, games=4000).runs
    (four,) = simulate(bundled("closed-door"), 4, games=600).runs
    assert two.figures.rounds.value == pytest.approx(5.30428, abs=0.15)
    assert four.figures.rounds.value == pytest.approx(23.84, abs=0.6)
    assert four.tally.rounds.deviation == pytest.approx(4.15, abs=0.5)
    assert not two.findings and not four.findings


def test_every_executor_gives_the_same_result_without_the_games_files(tmp_path):
    (tmp_path / "well").mkdir()
    games = [
        (well(tmp_path / "well", each_round=MAY_LOCK), None),
        (bundled("lockd-up"), "free-a-blue"),
    ]
    shutil.rmtree(tmp_path / "well")
    fresh_processes = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
    with ThreadPoolExecutor(3) as threads, fresh_processes:
        for game, strategy in games:
            here, *elsewhere = (
                as_json(simulate(game, games=200, seed=4, strategy=strategy, executor=executor))
                for executor in (None, threads, fresh_processes)
            )
            assert elsewhere == [here, here]
            assert (
                here["lengths"] != as_json(simulate(game, games=200, strategy=strategy))["lengths"]
            )


def test_only_so_many_batches_wait_at_once():
    class Counting(Executor):
        submitted = 0

        def submit(self, function, *arguments):
            self.submitted += 1
            return (
                Future()
                if self.submitted > 1
                else ThreadPoolExecutor.submit(pool, function, *arguments)
            )

    game, executor = bundled("kuhn-poker"), Counting()
    with ThreadPoolExecutor(1) as pool:
        many = batches.batches_of(game, range(10**9), watched=0)
        _, first = next(batches.play_batches(table(game), {}, many, executor))
    assert (first.games, executor.submitted) == (batches.LARGEST_BATCH, batches.MOST_IN_FLIGHT)


def test_a_fault_in_a_worker_names_its_line(tmp_path):
    game = well(
        tmp_path, "- {roll: die, as: face}\n- {set: depth, to: 1 // (face - 1)}\n- end: out"
    )
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor,
        pytest.raises(ContentError, match="divides by zero") as raised,
    ):
        simulate(game, games=64, executor=executor)
    assert "face - 1" in raised.value.problems[0].at.source_line


def test_idle_rules_and_choices_that_are_none_are_found(tmp_path):
    steps = """
    - {roll: die, as: face}
    - {choose: way, from: [left, right], where: way == left or face > 6, by: everyone}
    - {choose: turn, from: [left, right], where: turn == left or face == 6, by: everyone}
    - {pick: fate, from: [left]}
    - {rule: rare, title: T, text: T., do: [{if: face == 6, then: [{set: depth, to: 1}]}]}
    - {rule: words-only, title: T, text: T.}
    - rule: never
      title: T
      text: T.
      do:
        - {let: high, be: face > 6}
        - {if: high, then: [{rule: inner, title: T, text: T., do: [{end: wet}]}]}
    - end: out
    """
    simulation = simulate(well(tmp_path, steps), games=200)
    (run,) = simulation.runs
    assert [finding["message"] for finding in as_json(simulation)["findings"]] == [
        "the rule 'never' never did anything",
        "the choice of 'way' never had more than one legal answer",
    ]
    assert "choose: way" in run.findings[1].at.source_line


def test_with_no_finished_game_there_is_no_mean(tmp_path):
    game = well(tmp_path, each_round="- {if: depth < 0, then: [{end: out}]}\n- say: Drip.")
    result = as_json(simulate(game, games=5))
    assert result["endings"] == {"out": 0, "wet": 0, "unfinished": 5}
    assert result["rounds"] == {"mean": None, "median": None}
