from random import Random

import pytest

from rulepress.diagnostics import ContentError
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from tests.rules.games import THINGS, loaded, with_steps

WITH_AN_ENDING = THINGS.replace("{done: Done}", "{done: Done, right: Right}")


def playout(folder, steps):
    game = loaded(folder, with_steps(steps, WITH_AN_ENDING))
    return Machine(Tabletop(game, game.setup())).playout(Random(0).random)


@pytest.mark.parametrize(
    "claim",
    [
        "[a * b for a in [1, 2] for b in between(a, top) if b != 2] == [1, 3, 6]",
        "[[b for b in between(1, a)] for a in [0, top]] == [[], [1, 2, 3]]",
        "[a for a in die if [b for b in die if a + b == top]] == [1, 2]",
        "not [a for a in die for b in die if a + b > 4 * top]",
        "[a for a in die for b in die if a + b == 4 * top]",
        f"[a {'for a in [top] ' * 25}] == [3]",
    ],
)
def test_a_list_is_the_same_as_written(tmp_path, claim):
    steps = f'- {{let: top, be: 3}}\n- {{if: "{claim}", then: [{{end: right}}]}}'
    assert playout(tmp_path, steps).ending == "right"


@pytest.mark.parametrize(
    "steps",
    [
        '- {if: "[a for a in many for b in many if a + b < 0]", then: [{end: right}]}',
        '- {until: "not [a for a in many if a == 2000]", do: [{say: Again.}]}',
        '- {repeat: 2000, do: [{set: total_picked, to: "count(a for a in many)"}]}',
    ],
)
def test_what_repeats_within_a_round_is_still_paid_for(tmp_path, steps):
    with pytest.raises(ContentError, match="in one go") as raised:
        playout(tmp_path, f'- {{let: many, be: "between(1, 2000)"}}\n{steps}')
    assert raised.value.problems[0].at.source_line.strip() == steps
