import pytest

from rulepress.diagnostics import ContentError, Location, Problem, Report, did_you_mean


def shown(line, column, length):
    at = Location("game.yaml", 84, column, length, line)
    return str(Problem("error", at, "wrong", "mend it")).splitlines()


def test_a_problem_shows_its_line_and_points_into_it():
    assert shown("- change: confessor.burdon", 21, 6) == [
        "game.yaml:84:21: error: wrong",
        "    84 | - change: confessor.burdon",
        "       |                     ^^^^^^ mend it",
    ]


def test_the_pointer_allows_for_wide_and_combining_characters():
    assert shown("梨e\u0301 梨", 5, 1)[2] == "       |     ^^ mend it"


def test_a_long_line_is_cut_around_the_fault():
    _, excerpt, pointer = shown("a" * 5000 + "X" + "a" * 5000, 5001, 1)
    assert len(excerpt) < 140
    assert excerpt.index("X") == pointer.index("^")


def test_a_file_cannot_send_codes_to_the_terminal():
    assert "\x1b" not in "".join(shown("\x1b[2Ja", 5, 1))


def test_json_has_the_place_and_the_way_out():
    problem = Problem("warning", Location("game.yaml", 2, 3), "wrong", "mend it", "bad-value")
    assert problem.as_json() == {
        "severity": "warning",
        "file": "game.yaml",
        "line": 2,
        "column": 3,
        "message": "wrong; mend it",
        "code": "bad-value",
    }


def test_a_report_has_each_problem_once_in_the_order_of_the_file():
    report = Report()
    for line in (9, 2, 9):
        with report.catching():
            raise ContentError.at(Location("game.yaml", line), "wrong")
    assert [problem.at.line for problem in report.problems] == [2, 9]


def test_a_warning_is_no_failure():
    report = Report()
    report.warning(Location("game.yaml"), "odd", code="typed-number")
    assert not report.failed


def test_a_report_with_a_limit_ends_the_run_there():
    report = Report(most=3)
    with pytest.raises(ContentError, match="too many faults") as caught:
        for line in range(1, 100):
            with report.catching():
                report.error(Location("game.yaml", line), "wrong", code="bad-value")
    assert len(caught.value.problems) == 5


@pytest.mark.parametrize(
    ("typed", "known", "hint"),
    [
        ("burdon", ["hunger", "burden"], "did you mean 'burden'?"),
        ("BURDEN", ["hunger", "burden"], "did you mean 'burden'?"),
        ("xyz", ["hunger", "burden"], "use 'hunger' or 'burden'"),
        ("xyz", [f"name{n}" for n in range(20)], ""),
        ("burdon", [*(f"name{n}" for n in range(5000)), "burden"], "did you mean 'burden'?"),
    ],
    ids=["near", "case", "few", "many", "thousands"],
)
def test_a_suggestion_is_the_nearest_name_or_a_short_list(typed, known, hint):
    assert did_you_mean(typed, known) == hint


def test_warnings_never_fill_a_report():
    report = Report(most=2)
    for line in range(1, 6):
        report.warning(Location("rules.md", line), "odd", code="bad-markdown")
    assert (report.count, report.failed) == (5, False)
