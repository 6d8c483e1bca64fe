import random

import pytest

from rulepress.compose.blocks import Heading
from rulepress.press.flow.columns import Galley
from rulepress.press.flow.pagination import paginate
from rulepress.press.flow.slices import Slice, kept_whole
from rulepress.typeset.lines import Line


def lines(count):
    return [Slice(1, draw=None) for _ in range(count)]


def heading(level=2):
    return [Slice(1, draw=None, keeps=True, heading=Heading(level, ()))]


def paragraph(count):
    made = lines(count)
    made[0].keeps = made[-2].keeps = True
    made[-1].after = 0.5
    return made


def prose(seed, paragraphs):
    chance = random.Random(seed)
    blocks = (
        (heading() if chance.random() < 0.2 else []) + paragraph(chance.randint(2, 7))
        for _ in range(paragraphs)
    )
    return [part for block in blocks for part in block]


def pages(*galleys):
    return paginate(galleys, 0, 100).pages


def heights(*galleys):
    return [[len(column.slices) for column in page.columns] for page in pages(*galleys)]


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("paragraphs", range(150, 190, 4))
def test_prose_fills_every_column_and_a_fair_part_of_the_last_page(paragraphs, count):
    slices = prose(paragraphs, paragraphs)
    *full, last = laid = pages(Galley(slices, count))
    columns = [column for page in laid for column in page.columns]
    assert [part for column in columns for part in column.slices] == slices
    assert not any(column.slices[-1].keeps for column in columns)
    for page in full:
        assert [it.height for it in page.columns] == pytest.approx([page.bottom] * count)
        assert 88 <= page.bottom <= 100.001
    assert 30 <= last.bottom <= 100.001
    # The most that cannot be divided is a heading and three lines.
    assert last.bottom - min(it.height for it in last.columns) <= 4


def test_a_last_page_that_would_be_nearly_empty_takes_lines_from_the_one_before():
    assert heights(Galley(lines(102), 1)) == [[64], [38]]
    assert heights(Galley(lines(130), 1)) == [[100], [30]]


def test_a_last_page_that_is_a_fifth_full_is_not_filled_at_the_price_of_a_large_hole():
    tall = Slice(40, draw=None)
    assert heights(Galley([*lines(60), tall, *lines(25)], 1)) == [[61], [25]]
    assert heights(Galley([*lines(60), tall, *lines(15)], 1)) == [[60], [16]]


def test_spaces_close_up_to_save_a_page():
    paragraphs = [part for _ in range(23) for part in paragraph(4)]
    assert 23 * 4 + 22 * 0.5 == 103
    (page,) = pages(Galley(paragraphs, 1))
    assert page.bottom == pytest.approx(100)


def test_a_short_block_moves_whole_unless_that_leaves_a_large_hole():
    assert heights(Galley(lines(96) + kept_whole(lines(10), 11) + lines(40), 1)) == [[96], [50]]
    assert heights(Galley(lines(80) + kept_whole(lines(40), 50) + lines(40), 1)) == [[100], [60]]


def test_text_fills_the_hole_that_a_figure_would_leave():
    figure = Slice(40, draw=None, floats=True)
    first, second = pages(Galley([*lines(70), figure, *lines(50)], 1))
    assert first.bottom == 100
    assert second.columns[0].slices[0] is figure


def test_figures_float_in_their_order_and_leave_their_heading_to_the_text():
    figures, head = [Slice(40, draw=None, floats=True) for _ in range(2)], heading()
    first, second = pages(Galley([*lines(70), *head, *figures, *lines(40)], 1))
    assert (first.bottom, first.columns[0].slices[70]) == (100, head[0])
    assert [it for it in second.columns[0].slices if it.floats] == figures


def test_columns_fill_the_page_that_a_wide_figure_does_not_fit():
    figure, head = Slice(50, draw=None, floats=True), heading(1)
    galleys = Galley(lines(118), 2), Galley([*head, figure], 1), Galley(lines(120), 2)
    assert heights(*galleys) == [[59, 59, 1, 40, 40], [1, 20, 20]]
    galleys = Galley(lines(120), 2), Galley([figure], 1), Galley(lines(120), 2)
    assert heights(*galleys) == [[100, 100], [1, 20, 20]]


def test_a_tall_figure_floats_no_further_than_the_next_page():
    figure = Slice(90, draw=None, floats=True)
    spaced_out = [Slice(2, draw=None, before=8) for _ in range(20)]
    _, second, *_ = pages(Galley([*lines(50), figure, *spaced_out], 1))
    assert figure in second.columns[0].slices


def test_a_wide_figure_stays_first_if_its_text_would_go_to_the_next_page_too():
    figure, head = Slice(50, draw=None, floats=True), heading(1)
    _, second = pages(
        Galley(lines(87), 1), Galley([*head, figure], 1), Galley(lines(10), 2), Galley(lines(5), 1)
    )
    assert second.columns[0].slices == [*head, figure]


@pytest.mark.parametrize(("above", "expected"), [(55, [[56], [40]]), (61, [[61], [41]])])
def test_a_figure_shrinks_to_fit_but_only_a_little(above, expected):
    slices = [*lines(above), Slice(50, draw=None, give=10), *lines(40)]
    assert heights(Galley(slices, 1)) == expected


def test_pictures_in_one_column_share_what_it_lacks_once_its_spaces_have_closed():
    first, second = Slice(40, draw=None, give=8, after=10), Slice(60, draw=None, give=12)
    (page,) = pages(Galley([first, second], 1))
    # The space closes by 2.2, and the pictures by the other 7.8, in the ratio 8 to 12.
    assert [y for _, y in page.placed()] == pytest.approx([0, 40 - 7.8 * 0.4 + 7.8])
    assert page.bottom == pytest.approx(100)


@pytest.mark.parametrize(("last", "expected"), [(2, [[97], [43]]), (20, [[99], [41]])])
def test_an_example_takes_the_end_of_its_rule_along_unless_that_leaves_a_large_hole(last, expected):
    ending, example = lines(last), Slice(5, draw=None, is_sequel=True)
    for line in ending[:-1]:
        line.keeps = True
    assert heights(Galley([*lines(99 - last), *ending, example, *lines(40)], 1)) == expected


def test_closing_up_to_save_a_page_divides_no_short_block():
    box = kept_whole(lines(6), 11)
    before, after = ([part for _ in range(n) for part in paragraph(4)] for n in (22, 21))
    _, second = pages(Galley([*before, *box, *after], 1))
    assert second.columns[0].slices[0] is box[0]


def test_a_block_starts_on_the_next_page_rather_than_in_scraps():
    box = kept_whole([*lines(2), Slice(19, draw=None), *lines(9)], 55)
    assert heights(Galley(lines(80), 1), Galley(box + lines(50), 2))[0] == [80]


def test_a_float_never_parts_an_example_from_its_rule():
    figure, example = Slice(40, draw=None, floats=True), Slice(5, draw=None, is_sequel=True)
    _, second = pages(Galley([*lines(70), figure, *lines(30), example, *lines(30)], 1))
    assert second.columns[0].slices.index(example) < second.columns[0].slices.index(figure)


def test_a_figure_stays_under_its_heading_if_floating_would_fill_nothing():
    figure, head = Slice(40, draw=None, floats=True), Slice(8, draw=None, keeps=True)
    head.heading, text = Heading(1, ()), Slice(6, draw=None)
    _, second = pages(Galley([*lines(90), head, figure, text], 1))
    assert second.columns[0].slices == [head, figure, text]


def test_the_end_of_a_chapter_is_not_held_to_the_next():
    tall = Slice(60, draw=None)
    lead_in = Slice(10, draw=None, keeps=True)
    assert heights(Galley([*lines(70), lead_in, *heading(1), tall], 1)) == [[71], [2]]
    assert heights(Galley([*lines(70), lead_in], 1), Galley([*heading(1), tall], 2))[0] == [71]


def test_a_figure_never_floats_out_of_its_chapter():
    figure = Slice(40, draw=None, floats=True)
    assert heights(Galley([*lines(70), figure, *heading(1), *lines(49)], 1)) == [[70], [51]]


def test_columns_that_run_on_do_not_start_in_a_sliver_of_a_page():
    assert heights(Galley(lines(90), 1), Galley(lines(60), 2)) == [[90], [30, 30]]
    assert heights(Galley(lines(90), 1), Galley(lines(16), 2)) == [[90, 8, 8]]
    assert heights(Galley(lines(70), 1), Galley(lines(120), 2)) == [[70, 30, 30], [30, 30]]


def test_a_heading_keeps_two_lines_unless_its_section_has_only_one():
    def after(following):
        short = Slice(1, draw=None, line=Line(0, 1, 1, 1, ()))
        return heights(Galley([*lines(98), *heading(), short, *following, *lines(40)], 1))

    assert after(paragraph(3)) == [[98], [45]]
    assert after(heading()) == [[100], [41]]


def test_a_heading_over_columns_goes_with_them():
    tall = [Slice(40, draw=None) for _ in range(2)]
    assert heights(Galley(lines(70) + heading(), 1), Galley(tall, 2)) == [[70], [1, 1, 1]]


def test_three_last_columns_end_level_and_the_first_is_no_shorter():
    assert heights(Galley(lines(29), 3)) == [[10, 10, 9]]
    (columns,) = heights(Galley(lines(13), 3))
    assert columns == sorted(columns, reverse=True)
