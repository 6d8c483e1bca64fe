import pytest

from rulepress.diagnostics.progress import UNDER_WAY, tracked

pytestmark = pytest.mark.usefixtures("nothing_under_way")


def shown():
    return [(it.label, it.done, it.total) for it in UNDER_WAY]


def test_an_item_counts_once_it_has_been_used_and_loops_nest():
    seen = [shown() for word in tracked(["ab", "c"], "Words") for _ in tracked(word, "Letters")]
    assert seen == [
        [("Words", 0, 2), ("Letters", 0, 2)],
        [("Words", 0, 2), ("Letters", 1, 2)],
        [("Words", 1, 2), ("Letters", 0, 1)],
    ]
    assert shown() == []


def test_items_may_be_worth_several_steps():
    assert [shown()[0][1] for _ in tracked(iter(["ab", "cde", "f"]), "", 6, len)] == [0, 2, 5]


def test_work_that_fails_is_no_longer_under_way():
    with pytest.raises(ZeroDivisionError):
        for number in tracked([0], "Dividing"):
            print(1 / number)
    assert shown() == []
