from fractions import Fraction
from textwrap import indent

import pytest

import rulepress
from rulepress.analysis.examples.from_play import round_as_example
from rulepress.analysis.mutation.scoring import score_examples
from rulepress.definition.game.declarations import MOST_ITEMS
from rulepress.definition.game.dice import MOST_SIDES
from rulepress.definition.random_tables.checking import MOST_ROWS
from rulepress.diagnostics import UsageError
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.statistics.odds import odds
from rulepress.rules.game import SESSION_ROUNDS
from tests.cli.manual import DOCS, follow_with_gaps, run
from tests.rules.games import HEAD, loaded, saved, shown

GAME = (
    HEAD
    + """\
dice: {d6: {name: die}}
stats:
  grit: {name: grit, of: player, start: 1}
  wits: {name: wits, of: player}
moves:
  spend:
    name: Spend
    text: Spend some.
    takes:
      what: {holds: stat, one_of: [grit, wits]}
      amount: {holds: number, from: [1, 2]}
    needs: what >= amount
    do: [{change: what, by: -amount}]
  teach:
    name: Teach
    text: Teach another.
    takes: {pupil: player}
    needs: pupil != you
    do: [{change: pupil.wits, by: 2}]
  dare:
    name: Dare
    text: Roll.
    do:
      - {roll: d6, as: face}
      - {stop: face == 1}
      - {let: sum, be: face + you.grit}
"""
)
RULE = "- {rule: turn, title: Turn, text: Act., do: [%s]}\n"
SETUP_ONLY = HEAD + "dice: {d6: {name: die}}\nsetup:\n" + RULE % "{roll: d6, as: face}"


def begun(folder, text=GAME):
    game = loaded(folder, text)
    return Match.at(Tabletop(game, game.setup()))


def test_a_program_can_take_any_open_move_for_any_player_and_go_on_from_a_save(tmp_path):
    path = saved(tmp_path, GAME)
    play = rulepress.start(path, seed=1)
    assert play.question.text == "Which move do you take?"
    assert [it["move"] for it in play.question.answers] == ["spend", "teach", "dare", None]
    play.answer({"move": None})
    play.answer({"move": "teach"})
    assert (play.question.seat, play.question.answers) == (2, ({"pupil": 1},))
    play.answer({"pupil": 1})
    play.answer({"move": "spend"})
    play.save(tmp_path / "saved.json")
    play = rulepress.resume(path, tmp_path / "saved.json")
    assert [tuple(it.values()) for it in play.question.answers] == [
        ("grit", 1),
        ("wits", 1),
        ("wits", 2),
    ]
    play.answer({"what": "wits", "amount": 2})
    assert play.view(1).values == {"grit": {1: 1, 2: 1}, "wits": {1: 0, 2: 0}}


def test_a_move_whose_needs_hold_for_no_input_is_not_offered(tmp_path):
    match = begun(tmp_path)
    for answer in ({"move": "spend"}, {"what": "grit", "amount": 1}, {"move": None}):
        match.answer(answer)
    assert match.question.pool == ("teach", "dare", None)


def test_a_person_takes_a_move_by_its_name(tmp_path):
    result = run("play", saved(tmp_path, GAME), "--as", 1, "--seed", 1, typed="teach\nben\nq\n")
    assert "Ann takes the move Teach." in result.output
    assert "Ben’s wits: now 2." in result.output


def test_a_move_that_was_played_is_written_as_its_example(tmp_path):
    match = begun(tmp_path)
    for answer in ({"move": None}, {"move": "spend"}, {"what": "grit", "amount": 1}):
        match.answer(answer)
    heading, item = round_as_example(match, 1).split("\n", 1)
    assert heading == "# Paste this among the examples of the move 'spend'."
    assert (
        "by: Ben" in item and "with: {what: you.grit, amount: 1}" in item and "Ben.grit: 0" in item
    )
    pasted = GAME.replace("  teach:", f"    examples:\n{indent(item, '    ')}\n  teach:")
    assert shown(tmp_path, pasted) == ""


def test_a_rule_can_say_who_takes_a_move_and_when(tmp_path):
    match = begun(tmp_path, GAME + "each_round:\n" + RULE % "{take_move: last(everyone)}")
    match.answer({"move": None})
    assert (match.rounds, match.question.seats) == (2, (1,))


def test_a_move_can_end_a_game_that_has_an_ending(tmp_path):
    text = GAME + "  quit: {name: Quit, text: Quit., do: [{end: over}]}\nendings: {over: Over}\n"
    assert shown(tmp_path, text) == ""
    match = begun(tmp_path, text)
    match.answer({"move": "quit"})
    assert match.state.outcome.ending == "over"


@pytest.mark.parametrize(
    ("rule", "given", "that", "expected"),
    [
        ("dare", {}, "sum == 7", Fraction(1, 6)),
        ("dare", {}, "sum == 2", 0),
        ("dare", {"you": "Ben", "Ben.grit": 0}, "sum == 7", 0),
        ("spend", {"what": "wits", "amount": 2}, "Ann.wits == -2 and Ann.grit == 1", 1),
    ],
)
def test_a_move_has_exact_chances(tmp_path, rule, given, that, expected):
    assert odds(loaded(tmp_path, GAME), rule=rule, given=given, that=that).chances[that] == expected


def test_a_chance_names_the_input_that_it_lacks(tmp_path):
    with pytest.raises(UsageError, match="'teach' needs its input 'pupil'"):
        odds(loaded(tmp_path, GAME), rule="teach", that="yes")


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("with: {pupil: Ann}, then: {Ann.wits: 2}", "the move 'teach' is not open here"),
        ("with: {pupil: Ben}, open: no", "the move 'teach' is open here"),
    ],
)
def test_an_example_says_truly_whether_its_move_is_open(tmp_path, example, said):
    text = GAME.replace("  dare:", f"    examples: [{{{example}}}]\n  dare:")
    assert f"game.yaml:23:16: error: example failed: {said}" in shown(tmp_path, text)


def test_only_an_example_of_a_closed_move_notices_that_it_needs_less(tmp_path):
    text = HEAD + "stats: {oil: {start: 2}}\nmoves:\n  burn:\n    name: Burn\n    text: Burn.\n"
    text += "    needs: oil > 1\n    do: [{set: oil, to: 0}]\n    examples:\n    - then: {oil: 0}\n"

    def unnoticed(text):
        verdicts = score_examples(loaded(tmp_path, text), answers=300).verdicts
        return {it.mutant.after for it in verdicts if it.fate != "noticed"}

    assert {"oil >= 1", "oil > 0"} <= unnoticed(text)
    assert unnoticed(text + "    - {given: {oil: 1}, open: no}\n") == {"3"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (GAME.replace(", from: [1, 2]", ""), "unclear what a player may choose for 'amount'"),
        (GAME.replace("moves:", "keywords:"), "only a value that a move takes is chosen"),
        (GAME + "keywords: {dare: {}}", "a keyword is called 'dare' too"),
        (GAME + "words: {dare: dare}", "two things are called 'dare'"),
        (GAME + "endings: {over: Over}", "nothing ends this game"),
        (GAME.replace("Roll.", "Roll.\n    tables: nope"), "no table called 'nope'"),
        (GAME.replace("needs: pupil !=", "needs: pupl !="), "nothing is called 'pupl'"),
        (HEAD + "setup:\n" + RULE % "{take_move: everyone}", "this game has no moves"),
    ],
)
def test_a_fault_of_a_move_is_one_error(tmp_path, text, said):
    printed = shown(tmp_path, text)
    assert said in printed and printed.count("error:") == 1


@pytest.mark.parametrize(
    ("text", "played"), [(SETUP_ONLY, "until its rules ran out"), (GAME, "for 10 rounds")]
)
def test_every_command_copes_with_a_game_that_has_no_ending(tmp_path, text, played):
    path = saved(tmp_path, text)
    assert shown(tmp_path, text) == ""
    assert run("play", path).output.endswith("This game has no ending.\n")
    assert f"each was played {played}" in run("simulate", path, "--games", 5).output
    assert "ask about one rule or move" in run("odds", path).output


def test_a_mutant_that_leaves_no_step_is_no_game(tmp_path):
    verdicts = score_examples(loaded(tmp_path, SETUP_ONLY), answers=100).verdicts
    assert [it.mutant.after for it in verdicts] == ["sides: 7", "sides: 5"]


def test_the_manuals_page_has_the_limits_of_the_code():
    page = (DOCS / "role-playing.md").read_text(encoding="utf-8")
    limits = (f"{MOST_SIDES:,} faces", f"{MOST_ROWS:,} rows", f"{MOST_ITEMS:,} ways")
    assert [it for it in (*limits, f"Narrates {SESSION_ROUNDS} rounds") if it not in page] == []


def test_the_manuals_page_leads_to_a_kit_with_moves_chances_and_tables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_with_gaps("role-playing.md")
    (path,) = tmp_path.rglob("rulebook.md")
    rulebook = " ".join(path.read_text(encoding="utf-8").split())
    # Of 36 rolls of two dice, 15 come to 6 or less, 15 to 7 to 9, and 6 to more.
    assert "| 0 | 42% | 42% | 17% |" in rulebook
    assert "| 2–5 | Every lamp is out. Lose one oil, if you have any. | 28% |" in rulebook
    assert "| d66 | Who | What they want |" in rulebook
    assert (
        rulebook.index("# Moves")
        < rulebook.rindex("Random tables")
        < rulebook.index("| 4 | Wick |")
    )
    assert "Keywords" not in rulebook


def test_a_chance_says_that_it_does_not_test_what_a_move_needs(tmp_path):
    game = loaded(tmp_path, GAME)
    spending = odds(game, rule="spend", given={"what": "wits", "amount": 2}, that="yes")
    assert f"whether or not '{game.file.moves['spend'].needs}' holds" in spending.assumes
    assert "whether" not in odds(game, rule="dare", that="yes").assumes
