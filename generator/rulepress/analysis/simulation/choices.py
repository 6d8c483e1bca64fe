"""Names each choice of a game for where it is asked."""

from collections import Counter
from typing import NamedTuple

from rulepress.rules.planning.routines import owner_of_routine
from rulepress.rules.program.instructions import Prompt, prompts_in
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import Type


class Choice(NamedTuple):
    """One name that a rule, a keyword or a card asks for, in however many of its steps."""

    owner: str
    """A rule's id, or one such as `keywords.draw` or `cards.lantern`."""
    name: str


def choices_of(program: Program) -> dict[Prompt, dict[Choice, Type]]:
    """For each question to a player, the parts of its answer."""
    owners = {prompt: prompt.rule for prompt in prompts_in(program.body)}
    for id_, routine in program.routines.items():
        owners |= dict.fromkeys(prompts_in(routine.body), owner_of_routine(id_))
    found: dict[Prompt, dict[Choice, Type]] = {}
    options: Counter[str] = Counter()
    for prompt, owner in ((it, owner) for it, owner in owners.items() if it.kind == "choice"):
        names = list(prompt.names)
        if prompt.types[0].effects:
            # The numbers of one card's options mean something else in each of its questions.
            options[owner] += 1
            names[0] += f"_{options[owner]}" if options[owner] > 1 else ""
        found[prompt] = {Choice(owner, k): v for k, v in zip(names, prompt.types, strict=True)}
    return found
