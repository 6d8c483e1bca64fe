"""From a difference in play to a short example that the game passes and the mutant fails."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, islice
from textwrap import indent

from rulepress.analysis.examples.claims import Claims, answers_as_yaml, claims_about
from rulepress.analysis.examples.notation import braced
from rulepress.analysis.examples.pasting import passes, read_example
from rulepress.analysis.meaning import Meaning, part_of
from rulepress.analysis.mutation.drafts import (
    Draft,
    draft_of_rehearsal,
    draft_of_rule,
    drafts_of_lasting,
    played,
)
from rulepress.analysis.mutation.side_by_side import Divergence
from rulepress.diagnostics import ContentError, Report
from rulepress.rules.game import Game
from rulepress.rules.program.instructions import Prompt

MOST_GAMES_TRIED = 12
MOST_RULES_TRIED = 12
MOST_CLAIMS_TRIED = 4
MOST_FORCED = 100


@dataclass(frozen=True, slots=True)
class Witness:
    rule: str
    """Or a keyword or a card, such as `keywords.draw`."""
    yaml: str
    """An item for its `examples`."""


def find_witness(
    game: Game, mutant: Game, divergences: Iterable[Divergence], part: str, meaning: Meaning
) -> Witness | None:
    """The keyword or card that was changed is tried first, and then whatever draws on it."""
    for draft in _drafts(game, divergences, part, meaning):
        if _differences(game, mutant, draft):
            parts = meaning.reach([part_of(draft.owner)])
            used = {key.partition(".")[2] for key in parts}
            for it in (_shortened(game, mutant, draft, used), draft):
                if witness := _written(game, mutant, it):
                    return witness
    return None


def _drafts(
    game: Game, divergences: Iterable[Divergence], part: str, meaning: Meaning
) -> Iterator[Draft]:
    yield from drafts_of_lasting(game, part)
    part = part.removesuffix(".start")
    rules = [id_ for id_ in game.rules if part in meaning.reach([f"rules.{id_}"])]
    for _, found in groupby(divergences, key=_rehearsed):
        for it in sorted(islice(found, MOST_GAMES_TRIED), key=lambda it: it.answered):
            if it.record.rehearsal:
                yield draft_of_rehearsal(game, it, it.record.rehearsal)
            latest = {at.rule: at for at in it.record.starts if at.answered <= it.answered}
            starts = sorted(latest.values(), key=lambda at: (at.rule not in rules, -at.answered))
            yield from (draft_of_rule(game, it, start) for start in starts[:MOST_RULES_TRIED])


def _rehearsed(it: Divergence) -> str:
    return it.record.rehearsal.owner if it.record.rehearsal else ""


def _differences(game: Game, mutant: Game, draft: Draft) -> Claims:
    """What is so in the game, and not in the mutant."""
    if (match := played(game, draft)) is None:
        return {}
    in_mutant: Claims = {}
    if other := played(mutant, draft):
        with Report().catching():
            # An example that does not stop at a question takes any answer that is forced.
            for _ in range(0 if match.question else MOST_FORCED):
                if other.question and len(other.question.weights) == 1:
                    other.answer(other.question.legal()[0])
            in_mutant = claims_about(other)
    return {key: it for key, it in claims_about(match).items() if in_mutant.get(key) != it}


def _shortened(game: Game, mutant: Game, draft: Draft, used: set[str]) -> Draft:
    """Less the stats that the rule does not use, and players and rulings that do not matter."""
    (key, value), *_ = _differences(game, mutant, draft).items()

    def still_differs(other: Draft) -> bool:
        return _differences(game, mutant, other).get(key) == value

    unused_slots = game.names.slots.keys() - used
    unused = {name for name in draft.given if name.rpartition(".")[2] in unused_slots}
    players = dict.fromkeys(name.partition(".")[0] for name in draft.given if "." in name)
    of_players = ({it for it in draft.given if it.startswith(f"{name}.")} for name in players)
    # A keyword or a card needs little of a position, so each part of that is tried too.
    singly = [] if draft.owner in game.rules else [{name} for name in draft.given]
    for names in (unused, game.file.decks.keys(), *of_players, *singly):
        shorter = replace(draft, given={k: v for k, v in draft.given.items() if k not in names})
        if shorter != draft and still_differs(shorter):
            draft = shorter
    for id_, options in game.options.items():
        others = (replace(draft, rulings=draft.rulings | {id_: it}) for it in options)
        if all(map(still_differs, others)):
            draft = replace(draft, rulings={k: v for k, v in draft.rulings.items() if k != id_})
    return draft


def _written(game: Game, mutant: Game, draft: Draft) -> Witness | None:
    """It is read back and played on both, just as it would be once pasted in."""
    prompts: list[Prompt] = []
    match = played(game, draft, prompts)
    assert match
    truths = claims_about(match)
    scene = {"printed": "no", "players": str(draft.players)}
    if draft.rulings:
        scene["rulings"] = braced(draft.rulings)
    scene |= draft.call
    if draft.given:
        scene["given"] = braced(draft.given)
    if match.answers:
        asked = zip(prompts, (answer.values for answer in match.answers), strict=True)
        scene["answers"] = f"[{', '.join(answers_as_yaml(game, asked))}]"
    scene |= {key: truths[key, ""] for key in ("asked", "ending") if (key, "") in truths}
    for (key, name), value in islice(_differences(game, mutant, draft).items(), MOST_CLAIMS_TRIED):
        lines = scene | {key: braced({name: value}) if name else value}
        text = "\n".join(f"{key}: {value}" for key, value in lines.items())
        with suppress(ContentError):
            example = read_example(text)
            if passes(game, draft.owner, example) and not passes(mutant, draft.owner, example):
                return Witness(draft.owner, "- " + indent(text, "  ").lstrip())
    return None
