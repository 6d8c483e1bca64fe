from rulepress.compose.blocks import Heading
from rulepress.press.flow.columns import Galley, paginate
from rulepress.press.flow.slices import Slice


def lines(count):
    return [Slice(1, draw=None) for _ in range(count)]


def section(count):
    return [Slice(1, draw=None, keeps=True, heading=Heading(2, ())), *lines(count)]


def heights(*galleys):
    return [[len(column.span) for column in page.columns] for page in paginate(galleys, 0, 100)]


def test_a_short_last_section_goes_over_whole():
    assert heights(Galley(lines(92) + section(9), 1)) == [[92], [10]]
    assert heights(Galley(lines(60) + section(41), 1)) == [[100], [2]]


def test_columns_that_run_on_do_not_start_in_a_sliver_of_a_page():
    assert heights(Galley(lines(90), 1), Galley(lines(40), 2)) == [[90], [20, 20]]
    assert heights(Galley(lines(90), 1), Galley(lines(16), 2)) == [[90, 8, 8]]
    assert heights(Galley(lines(70), 1), Galley(lines(80), 2)) == [[70, 30, 30], [10, 10]]


def test_a_heading_over_columns_goes_with_them():
    galleys = Galley(lines(85), 1), Galley(section(2), 1), Galley(lines(40), 2)
    assert heights(*galleys) == [[85], [3, 20, 20]]
