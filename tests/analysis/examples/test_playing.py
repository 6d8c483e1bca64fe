import pytest

from tests.rules.games import THINGS, problems_of, saved, shown, with_steps

RANGED = THINGS.replace("total_picked: {}", "total_picked: {range: [0, 99]}")
STEPS = """
- {deal: fruit, to: first(everyone).hand}
- {choose: greed, from: [1, 2], by: last(everyone)}
- {roll: die, count: greed, as: faces}
- {change: total_picked, by: total(faces)}
- {if: total_picked > 10, then: [{end: done}]}
"""
PLAYED = "answers: [{fruit: fig}, {by: Ben, greed: 2}, {die: [2, 5]}]"
DEALT = "answers: [{fruit: fig}]"


def game(example):
    return with_steps(STEPS, RANGED, f"- {{{example}}}")


@pytest.mark.parametrize(
    "example",
    [
        f"{PLAYED}, then: {{total_picked: 7, faces: [5, 2], Ann.hand: [fig], count(fruit): 5}}",
        f"{PLAYED}, given: {{total_picked: 4}}, ending: done, winners: nobody",
        f"{PLAYED}, seen_by: {{Ann.hand: Ann}}",
        f"{DEALT}, players: 3, asked: Cleo, legal: [2, 1]",
        "given: {Ben.hand: [fig, fig]}, legal: [apple]",
    ],
)
def test_a_true_example_passes(tmp_path, example):
    assert shown(tmp_path, game(example)) == ""


@pytest.mark.parametrize(
    ("example", "pointed_at", "said"),
    [
        (f"{PLAYED}, then: {{total_picked: 8}}", "8", "expected total_picked to be 8, but it is 7"),
        (f"{PLAYED}, then: {{Ann.hand: []}}", "[]", "to be [], but it is [fig]"),
        (f"{PLAYED}, ending: done", "done", "expected the ending 'done', but the game goes on"),
        (f"{PLAYED}, given: {{total_picked: 4}}, goes_on: yes", "{", "but it ends with 'done'"),
        (f"{PLAYED}, seen_by: {{Ann.hand: everyone}}", "everyone", "[Ann, Ben], but it is [Ann]"),
        (f"{PLAYED}, legal: [1]", "[1]", "the rule asks nothing more"),
        (f"{DEALT}, asked: Ann", "Ann", "who is asked to be [Ann], but it is [Ben]"),
        (f"{DEALT}, legal: [1]", "[1]", "the legal answers to be [1], but it is [1, 2]"),
        (f"{DEALT}, goes_on: yes", "{", "no answer here for the question 'greed' to Ben"),
        ("answers: [{fruit: fig}, {greed: 3}], legal: []", "3", "{greed: 3} does not answer"),
        ("answers: [{gread: 1}], goes_on: yes", "gread", "asks nothing called 'gread'"),
        ("given: {total_picked: 100}, legal: []", "{", "this position breaks an invariant"),
        ("given: {Ben.hand: [fig, fig, fig]}, legal: []", "Ben.hand", "no more 'fig' cards"),
        ("given: {leader: Dev}, legal: []", "leader", "not among the 2 in this example"),
        ("players: 5, legal: []", "5", "the game is for 2 to 4 players"),
        ("answers: [{}], goes_on: yes", "[{}]", "one answer is empty"),
        (PLAYED, "{", "expects nothing, so it checks nothing"),
    ],
)
def test_a_false_example_fails_at_its_own_line(tmp_path, example, pointed_at, said):
    (problem,) = problems_of(saved(tmp_path, game(example)))
    at = problem.at
    assert said in problem.message
    assert (at.line, at.source_line[at.column - 1 :][: at.length]) == (26, pointed_at)
