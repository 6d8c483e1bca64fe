import ast
from textwrap import indent

import pytest

from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.mutation.operators import variants
from rulepress.analysis.mutation.scoring import score_examples
from rulepress.project.kits.check import wording_of
from rulepress.rules.loader import load_game
from tests.analysis.small_games import MARKET, SECRETS, edited, saved

QUICK = 600


def pasted(text, witnesses):
    for rule in {it.rule for it in witnesses}:
        items = "\n".join(dict.fromkeys(it.yaml for it in witnesses if it.rule == rule))
        heading = f"  - rule: {rule}\n"
        text = edited(text, heading, f"{heading}    examples:\n{indent(items, ' ' * 6)}\n")
    return text


def with_fate(score, fate):
    return {(it.mutant.before, it.mutant.after): it for it in score.verdicts if it.fate == fate}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a > 2", {"a >= 2", "a <= 2", "a > 3", "a > 1"}),
        ("a and not b", {"a or not b", "a", "not b", "a and b"}),
        ("highest(a) - b", {"lowest(a) - b", "highest(a) + b"}),
        ("[c for c in a if c.good]", {"[c for c in a if not c.good]"}),
    ],
)
def test_each_variant_has_one_change(typed, expected):
    assert set(map(ast.unparse, variants(ast.parse(typed, mode="eval").body))) == expected


@pytest.mark.parametrize(
    ("text", "among"),
    [
        (
            MARKET,
            {
                ("rolled > 3", "rolled >= 3"),
                ("3", "4"),
                ("allowance", "allowance + 1"),
                ("owner", "everyone"),
                ("richest", "nobody"),
                ("deal: wares", "left out"),
                ("sides: 6", "sides: 7"),
            },
        ),
        (
            SECRETS,
            {
                ("[1, 1, 2]", "[2, 1, 2]"),
                ("code * 10", "code * 11"),
                ("left_of(spy)", "right_of(spy)"),
                ("spy", "everyone"),
                ("nobody", "everyone"),
                ("say to: spy", "left out"),
                ("1 if player == spy else 0", "2 if player == spy else 0"),
            },
        ),
    ],
    ids=["market", "secrets"],
)
def test_pasting_the_positions_in_takes_a_game_from_nothing_to_all(tmp_path, text, among):
    before = score_examples(saved(tmp_path, text), answers=QUICK)
    unnoticed = [it for it in before.verdicts if it.fate == "unnoticed"]
    assert (before.percent, among - with_fate(before, "unnoticed").keys()) == (0, set())
    assert [str(it.mutant) for it in unnoticed if not it.witness] == []
    game = saved(tmp_path, pasted(text, [it.witness for it in unnoticed]))
    assert all(example.passed for example in play_examples(game))
    after = score_examples(game, answers=QUICK)
    assert (after.percent, after.count("noticed")) == (100, len(unnoticed))


def test_a_position_kills_the_mutant_as_a_designer_would_type_it(tmp_path):
    score = score_examples(saved(tmp_path), answers=QUICK)
    for old, new in [
        ("rolled > 3", "rolled >= 3"),
        ("player.coins >= price", "player.coins > price"),
        ("2 * players", "3 * players"),
    ]:
        text = pasted(MARKET, [with_fate(score, "unnoticed")[old, new].witness])
        assert [it.passed for it in play_examples(saved(tmp_path, text))] == [True]
        mutated = saved(tmp_path, edited(text, old, new))
        assert [it.passed for it in play_examples(mutated)] == [False]
    assert not any("rolled > 4" in it.mutant.before for it in score.verdicts), "only narration"


def test_declarations_give_reasons_and_are_held_to_them(tmp_path):
    text = edited(SECRETS, "code * 10", "highest(code, 0)")
    (tmp_path / "equivalents.yaml").write_text(
        "format: 1\nequivalents:\n"
        "- {in: rules.whisper, change: 'highest(code,0)', to: 'highest(code,1)', because: Least.}\n"
        "- {in: rules.whisper, change: left_of(spy), to: right_of(spy), because: Wrong.}\n"
        "- {in: rules.whisper, change: gone, to: left out, because: Stale.}\n"
    )
    score = score_examples(saved(tmp_path, text), answers=QUICK)
    reasons = {after: it.reason for (_, after), it in with_fate(score, "equivalent").items()}
    assert reasons.pop("highest(code, 1)") == "Least."
    assert reasons.pop("highest(code, -1)").startswith("no difference showed in")
    assert reasons == {}
    of_file = [(it.at.line, it.severity) for it in score.problems if "equivalents" in it.at.file]
    assert of_file == [(4, "error"), (5, "warning")]


@pytest.mark.parametrize("name", ["closed-door", "lockd-up", "crazy-eights"])
def test_the_games_notice_every_mutant_that_changes_play(name):
    game = load_game(name)
    score = score_examples(game, wording_of(game))
    assert [str(it) for it in score.problems if it.severity != "note"] == []
    assert (score.percent, score.count("noticed") > 90) == (100, True)
