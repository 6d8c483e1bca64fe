"""Improves a policy from practice, by the natural policy gradient with a linear critic."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from rulepress.analysis.bots.policy import Array, Taste
from rulepress.analysis.bots.practice import Course, Decision

MOST_TRAITS = 400
"""Of the answers to one question."""
MOST_CONTEXT = 40
"""So many of the gauge's first readings bear on what an answer is worth."""
PATIENCE = 0.98
"""How much of what follows the next decision is put down to this one: the lambda of TD."""
CURIOSITY = 0.015
"""What a surprising answer is worth, which keeps bluffs in the right proportion."""
CAUTION = 0.4
"""So many decisions for each trait are taken to have shown that it makes no difference."""
FOCUS = 5
"""The more readings there are beyond so many, the less each is expected to matter."""
CRITIC_CAUTION = 4
CRITIC_MEMORY = 0.9
LONGEST_STEP = 0.5
"""The most by which a step changes the logarithm of a typical answer's chance."""
REFINEMENTS = 12
DECIMALS = 6
"""Weights are rounded, so that the last bits of a processor's arithmetic do not matter."""


class Critic:
    """Expects how much a seat will still gain, so that luck is not taken for good play."""

    def __init__(self, readings: int, worth_of_a_win: float) -> None:
        self._worth_of_a_win = worth_of_a_win
        self._weights = np.zeros(2 * readings)
        self._squares, self._products = np.zeros((2 * readings,) * 2), np.zeros(2 * readings)

    def judge(self, courses: Sequence[Course]) -> Array:
        """By how much each decision turned out better than expected. It then learns from them."""
        readings = np.array([it.reading for course in courses for it in course.decisions])
        # What a thing is worth depends on how late in the game it is.
        inputs = np.hstack([readings, readings * readings[:, 1:2].clip(-2, 2)])
        expected = inputs @ self._weights
        gains = self._gains(courses, expected.tolist())
        self._squares = CRITIC_MEMORY * self._squares + inputs.T @ inputs
        self._products = CRITIC_MEMORY * self._products + inputs.T @ gains
        damped = self._squares + CRITIC_CAUTION * len(self._weights) * np.eye(len(self._weights))
        self._weights = np.linalg.solve(damped, self._products).round(DECIMALS)
        return gains - expected

    def _gains(self, courses: Sequence[Course], expected: list[float]) -> Array:
        gains = []
        for course in reversed(courses):
            came = hoped = course.won * self._worth_of_a_win
            standing, deal = course.standing, None
            for decision in reversed(course.decisions):
                patience = PATIENCE if decision.deal == deal else 0
                came = standing - decision.standing + patience * came + (1 - patience) * hoped
                gains.append(came)
                standing, deal, hoped = decision.standing, decision.deal, expected.pop()
        return np.array(gains[::-1])


def improved(
    tastes: dict[str, Taste], decisions: Sequence[Decision], advantages: Array, pace: float
) -> dict[str, Taste]:
    advantages = advantages / (advantages.std() or 1)
    advantages += CURIOSITY * np.array([it.surprise for it in decisions])
    by_question = defaultdict[str, list[int]](list)
    for index, decision in enumerate(decisions):
        by_question[decision.question].append(index)
    return tastes | {
        key: _stepped(tastes.get(key), [decisions[it] for it in own], advantages[own], pace)
        for key, own in by_question.items()
    }


def blended(earlier: dict[str, Taste], later: dict[str, Taste], share: float) -> dict[str, Taste]:
    """With that share of the later tastes, which have all that the earlier have."""
    blend = {}
    for key, taste in later.items():
        weights = share * taste.weights
        if key in earlier:
            weights[: len(earlier[key].rows)] += (1 - share) * earlier[key].weights
        blend[key] = Taste(taste.rows, weights.round(DECIMALS))
    return blend


def _stepped(
    taste: Taste | None, decisions: list[Decision], advantages: Array, pace: float
) -> Taste:
    rows = dict(taste.rows if taste else {})
    contrasts = _contrasts(decisions, rows)
    context = np.array([it.reading[:MOST_CONTEXT] for it in decisions])
    # Large numbers must not crowd out small ones, nor a situation's many traits the plain answer.
    row_scales, column_scales = _scales(contrasts), _scales(context)
    column_scales[1:] *= min(1, FOCUS / context.shape[1])
    contrasts, context = contrasts * row_scales, context * column_scales

    def effect(step: Array) -> Array:
        return np.asarray(((contrasts @ step) * context).sum(axis=1))

    def blame(amounts: Array) -> Array:
        return np.asarray(contrasts.T @ (context * amounts[:, None]))

    step = _solved(lambda it: blame(effect(it)) + CAUTION * len(rows) * it, blame(advantages))
    step *= pace / max(1, pace * effect(step).std() / LONGEST_STEP)
    weights = step * row_scales[:, None] * column_scales
    if taste:
        weights[: len(taste.rows)] += taste.weights
    return Taste(rows, weights.round(DECIMALS))


def _scales(samples: Array) -> Array:
    return np.asarray(1 / np.sqrt((samples**2).mean(axis=0)).clip(1))


def _contrasts(decisions: list[Decision], rows: dict[str, int]) -> Array:
    """Traits that are new are added to `rows`, while there is room."""
    for name in dict.fromkeys(name for it in decisions for name in it.contrast):
        if len(rows) < MOST_TRAITS:
            rows.setdefault(name, len(rows))
    contrasts = np.zeros((len(decisions), len(rows) + 1))
    for line, it in zip(contrasts, decisions, strict=True):
        line[[rows.get(name, -1) for name in it.contrast]] = list(it.contrast.values())
    return contrasts[:, :-1]


def _solved(apply: Callable[[Array], Array], target: Array) -> Array:
    """Roughly what `apply` turns into the target, by conjugate gradients."""
    found, left, way = np.zeros_like(target), target, target
    for _ in range(REFINEMENTS):
        if (error := (left**2).sum()) < 10**-DECIMALS:
            break
        applied = apply(way)
        length = error / (way * applied).sum()
        found, left = found + length * way, left - length * applied
        way = left + (left**2).sum() / error * way
    return found
