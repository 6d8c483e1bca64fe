"""How `rulepress check --mutants` shows its results."""

from collections.abc import Mapping

from rulepress.analysis.mutation.scoring import Score, Verdict


def describe(game: str, score: Score) -> str:
    noticed, equivalent = score.count("noticed"), score.count("equivalent")
    printed = score.count("printed")
    in_print = f"The cards' own text follows {printed}. " if printed else ""
    return (
        f"Mutants of {game}: {score.percent}%. {in_print}The examples notice {noticed} of the "
        f"{noticed + score.count('unnoticed')} {'others ' * bool(printed)}that change play. "
        f"Equivalent: {equivalent}."
    )


def scores_as_json(scores: Mapping[str, Score]) -> dict[str, object]:
    return {
        game: {
            "score": score.percent,
            "noticed": score.count("noticed"),
            "printed": score.count("printed"),
            **{
                fate: [_as_json(it) for it in score.verdicts if it.fate == fate]
                for fate in ("unnoticed", "equivalent")
            },
        }
        for game, score in scores.items()
    }


def _as_json(verdict: Verdict) -> dict[str, object]:
    mutant, witness = verdict.mutant, verdict.witness
    change = {
        "in": mutant.part,
        "file": mutant.at.file,
        "line": mutant.at.line,
        "change": mutant.before,
        "to": mutant.after,
    }
    if verdict.fate == "equivalent":
        return change | {"because": verdict.reason}
    return change | {"rule": witness and witness.rule, "example": witness and witness.yaml}
