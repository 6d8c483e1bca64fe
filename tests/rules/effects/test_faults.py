import pytest

from tests.rules.effects.bazaar import text_of
from tests.rules.games import problems_of, saved

IN_DOES = [
    ("drwa 2", "drwa", "no keyword called 'drwa'", "did you mean 'draw'?"),
    ("draw 1 or gian 2 coins", "gian", "no keyword called 'gian'", "did you mean 'gain'?"),
    ("gain 2 cions", "cions", "'gain' has no use for 'cions'", "did you mean 'coins'?"),
    ("draw", "draw", "'draw' needs its input 'cards'", "give it a number"),
    ("draw 2 3", "3", "'draw' has no use for '3'", "delete it"),
    ("draw 1.5", "1.5", "'draw' has no use for '1.5'", "it takes a number"),
    ("draw 1 gain 1 coin", "gain", "has no use for 'gain'", "put ';' or ','"),
    ("each rivl: lose 1", "rivl", "no term called 'rivl'", "did you mean 'rival"),
    ("each rival 1", "1", "a colon is missing", "each rival:"),
    ("if broke and stalls: draw 1", "and", "a condition is one term", "says both"),
    ("when a rival would lose coins: tax", "a rival would lose coins", "no event", "'| rival: "),
    ("this turn: when loss: cancel it", "when", "can only begin a sentence", "lasting effect"),
    ("if brok: draw 1", "brok", "no term called 'brok'", "did you mean 'broke'?"),
    ("when you by a card: draw 1", "you by a card", "no event called", "you buy a card"),
    ("in stal: hide", "stal", "no zone called 'stal'", "did you mean 'stall'?"),
    ("(draw 1; draw 2) )", ")", "expected ';' here", "a bracket has no partner"),
    ("haggle 1", "haggle", "does not say how long", "until"),
    ("this turn: draw 1", "draw", "'draw' is no lasting effect", ""),
    ("this turn: tax", "tax", "has an end of its own", ""),
    ("cancel it", "cancel", "no event here to cancel", ""),
    ("when you buy a card: cancel it", "cancel", "would change nothing", "'then'"),
    ("they: draw 1", "they", "this waits for none", ""),
    ("copy", "copy", "'copy' needs its input 'bought'", "a card, such as"),
    ("in stall: you may hide", "you", "only have lasting effects", ""),
    ("when dawn: draw 1; when dawn: tax", "when", "waits twice", ""),
]


def only_problem(folder, cards, keywords=""):
    (problem,) = problems_of(saved(folder, text_of(cards, keywords)))
    return problem, problem.at.source_line[problem.at.column - 1 :]


@pytest.mark.parametrize(("does", "place", "message", "hint"), IN_DOES)
def test_a_fault_in_an_effect_is_one_error_at_its_word(tmp_path, does, place, message, hint):
    problem, from_there = only_problem(tmp_path, {"lamp": does})
    assert (problem.severity, from_there[: problem.at.length]) == ("error", place)
    assert message in problem.message
    assert hint in problem.hint


@pytest.mark.parametrize(
    ("keyword", "place", "message"),
    [
        ("{do: [{use: drew}]}", "drew", "no keyword called 'drew'"),
        ("{do: [{use: draw}]}", "{use", "needs its input 'cards'"),
        ("{do: [{use: draw, with: {card: 1}}]}", "card:", "has no input called 'card'"),
        ("{do: [{use: draw, with: {cards: you}}]}", "you}", "expected a number here"),
        ("{do: [{use: gain, with: {amount: 1, what: trail}}]}", "trail", "expected 'coins'"),
        ("{do: [{use: again}]}", "{use", "'again' uses itself without end: again → again"),
        ("{do: [{use: haggle, with: {amount: 1}}]}", "{use", "needs a player and an end"),
        ("{changes: coins}", "coins", "no term called 'coins'"),
        ("{takes: {this: card}}", "this", "already means something"),
        ("{phrase: 'Go {far}.'}", "far", "names nothing"),
        ("{do: [{rule: r, title: R, text: R.}]}", "{rule", "has no rules among its steps"),
    ],
)
def test_a_fault_in_a_keyword_is_found_though_nothing_uses_it(tmp_path, keyword, place, message):
    problem, from_there = only_problem(tmp_path, {"lamp": "draw 1"}, f"again: {keyword}")
    assert from_there.startswith(place)
    assert message in problem.message


def test_a_phrase_must_print_what_a_card_gives_it(tmp_path):
    vague = "dig: {takes: {depth: number}, phrase: Dig., do: [{change: trail, by: depth}]}"
    problem, _ = only_problem(tmp_path, {"lamp": "dig 2"}, vague)
    assert (problem.severity, problem.hint) == ("warning", "put {depth} in it")


def test_a_fault_in_play_names_the_card_that_led_there(tmp_path):
    problem, _ = only_problem(tmp_path, {"lamp": "draw 99"})
    assert "too few cards for this deal, for the card 'lamp' at " in problem.message


def test_a_typo_in_a_cell_has_its_row_and_column(tmp_path):
    rows = 'name,does\nLamp,draw 1\nBell,"draw 1, gian 2 coins"\n'
    (tmp_path / "cards.csv").write_text(rows, encoding="utf-8")
    (problem,) = problems_of(saved(tmp_path, text_of("") + "    table: cards.csv\n"))
    assert (problem.at.file[-9:], problem.at.line, problem.at.column) == ("cards.csv", 3, 15)
    assert problem.hint == "did you mean 'gain'?"
