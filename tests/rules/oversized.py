"""Games past each limit, with what must be said of them. Run as a script, it tries them all."""

import json
import resource
import sys
import tempfile

from rulepress.diagnostics import ContentError
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game
from tests.rules.games import HEAD, THINGS, problems_of, saved, with_steps

MOST_MEMORY = 700 << 20
MOST_SECONDS = 40


def lines(template, count, start=0):
    return "".join(template.format(n=n, last=n - 1) + "\n" for n in range(start, count))


def let(expression):
    return with_steps(f"- let: it\n  be: {expression}")


def looping(step):
    start = "- let: many\n  be: between(1, 20000)\n- {set: total_picked, to: 1}\n"
    return with_steps(f"{start}- repeat: 20000\n  do:\n  - {step}")


NESTED_STEPS = "- " + "{if: yes, then: [" * 15 + "{say: Deep.}" + "]}" * 15
DOUBLING = "terms:\n  t0: players\n" + lines("  t{n}: t{last} + t{last}", 60, 1)
GAMES = {
    "file": (HEAD + "# filler\n" * 300_000, "over the limit of 2 MiB"),
    "brackets": (HEAD + "cast: " + "[" * 100_000, "nested more than 48 deep"),
    "indentation": (HEAD + "".join(f"{' ' * n}a:\n" for n in range(1000)), "nested more than 48"),
    "aliases": (
        "a0: &a0 [x, x]\n" + lines("a{n}: &a{n} [*a{last}, *a{last}, *a{last}]", 30, 1),
        "each alias counted as what it stands for",
    ),
    "alias of itself": (HEAD + "cast: &all [*all]", "error"),
    "long text": (HEAD + "tagline: a" + "{a}" * 400_000, "over the limit of 50,000 characters"),
    "keys": (HEAD + "words:\n" + lines("  w{n}: a", 50_000), "more than 2,000 keys"),
    "unknown names": (
        HEAD + "numbers:\n" + lines("  number_{n}: nombre_{n}x", 1999),
        "too many faults to go on",
    ),
    "broken lines": (HEAD + lines("a{n}: b: c", 5000), "too many lines are not YAML"),
    "long broken line": (HEAD + "a: *b" + " " * 200_000 + "c", "cannot start with '*'"),
    "spaces in a name": (HEAD + "cast: [a" + " " * 49_000 + "b|c]", "not a form of a name"),
    "placeholders": (HEAD + "tagline: a" + "{players, select, a {" * 500, "starts no placeholder"),
    "names in names": (
        HEAD + "words:\n  w0: a\n" + lines("  w{n}: a" + "{{w{last}}}" * 30, 8, 1),
        "with its names written out, this is over 100,000",
    ),
    "expression": (let("1" + " + 1" * 1000), "at most 1000 characters"),
    "depth of an expression": (let("-" * 900 + "1"), "too deep"),
    "parentheses": (let("(" * 400 + "1" + ")" * 400), "cannot read the expression"),
    "terms": (HEAD + DOUBLING, "too large once its terms are written out"),
    "inputs of terms": (
        HEAD
        + "terms:\n  twice: {takes: it, is: it + it}\n  all: "
        + "twice(" * 35
        + "1"
        + ")" * 35,
        "too large once its terms are written out",
    ),
    "all terms together": (
        HEAD + DOUBLING[: DOUBLING.index("  t9:")] + lines("  u{n}: t8", 1900),
        "more than 100,000 parts",
    ),
    "functions in functions": (
        let("first(clockwise_from(" * 18 + "leader" + "))" * 18),
        "where there is none",
    ),
    "nested steps": (with_steps(NESTED_STEPS), "nested more than 12 deep"),
    "steps": (with_steps(lines("- {{say: Step {n}.}}", 2500)), "at most 2,000 steps"),
    "names of steps": (with_steps(lines("- {{let: it{n}, be: 1}}", 300)), "more than 200 values"),
    "typed number": (let("9" * 900), "not a value of the rule language"),
    "range": (let("between(1, 999999999999)"), "over the limit of 20,000"),
    "sets": (let("sets_of(5000, between(1, 20000))"), "too many sets"),
    "dice": (with_steps("- {roll: die, count: 999999999, as: faces}"), "over the limit of 20,000"),
    "copies": (
        HEAD + THINGS.replace("count: 4", "count: 999999999"),
        "over the limit of 20,000",
    ),
    "squares": (looping("{set: total_picked, to: (total_picked + 1) * total_picked}"), "grew past"),
    "sums": (looping("{set: total_picked, to: total_picked + total_picked}"), "grew past"),
    "changes": (looping("{change: total_picked, by: total_picked}"), "grew past"),
    "loops in loops": (looping("{repeat: 20000, do: [{let: it, be: 1}]}"), "items of lists"),
    "lists in lists": (looping("let: it\n    be: '[a for a in many for b in many]'"), "items of"),
    "searches": (looping("let: it\n    be: '[a in many for a in many]'"), "items of lists"),
    "removals": (looping("let: it\n    be: without(many, high_to_low(many))"), "items of lists"),
    "shared lists": (
        with_steps(
            "- {let: a0, be: die}\n" + lines("- {{let: a{n}, be: [a{last}, a{last}]}}", 60, 1)
        ),
        "items of lists",
    ),
    "narration": (looping("{repeat: 50, do: [{say: Again.}]}"), "more than 200,000 things happen"),
}


def said_of(text):
    with tempfile.TemporaryDirectory() as folder:
        path = saved(folder, text.encode())
        if not (problems := problems_of(path)):
            game = load_game(path)
            try:
                Match.at(Tabletop(game, game.setup()))
            except ContentError as error:
                problems = error.problems
        return [f"{problem.severity}: {problem.message}" for problem in problems]


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    for name in sys.argv[1:] or GAMES:
        print(json.dumps([name, said_of(GAMES[name][0])]), flush=True)
