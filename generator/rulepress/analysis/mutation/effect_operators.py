"""The small changes that can be made to what a card `does`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rulepress.definition.formulas import Formula
from rulepress.definition.game import effects as fx
from rulepress.definition.game.declarations import WHOLE_NUMBER
from rulepress.definition.game.file import GameFile
from rulepress.diagnostics import Location
from rulepress.rules.effects.notation import written_ability, written_effect, written_moment

LEFT_OUT = "left out"

_OTHER_GROUP = {fx.RIVAL: fx.ANY_PLAYER, fx.ANY_PLAYER: fx.RIVAL}
_OTHER_TRUTH = {"yes": "no", "no": "yes"}
_OTHER_WHOSE: Mapping[fx.Whose, tuple[fx.Whose, ...]] = {
    "you": ("rival", "anyone"),
    "rival": ("you", "anyone"),
    "anyone": ("you", "rival"),
    "this": ("you",),
}


class Change(NamedTuple):
    before: str
    after: str
    at: Location
    is_swap: bool = False


def ability_variants(it: fx.Ability, file: GameFile) -> Iterator[tuple[fx.Ability | None, Change]]:
    """It may be no valid ability. None leaves it out."""
    yield None, Change(written_ability(it), LEFT_OUT, it.at)
    if it.event:
        others = [replace(it, whose=whose) for whose in _OTHER_WHOSE[it.whose]]
        told = file.events[it.event].takes.keys()
        alike = [str(id_) for id_, event in file.events.items() if event.takes.keys() >= told]
        others += (replace(it, event=event) for event in _another(it.event, alike))
        for new in others:
            yield new, Change(written_moment(it), written_moment(new), it.at)
    for effect, change in _within(it.effect, file) if it.effect else ():
        yield replace(it, effect=effect), change


def _within(it: fx.Effect, file: GameFile) -> Iterator[tuple[fx.Effect, Change]]:
    for new in _of(it, file):
        is_swap = isinstance(it, fx.InTurn) and type(new) is type(it)
        yield new, Change(written_effect(it), written_effect(new), it.at, is_swap)
    if isinstance(it, fx.Several):
        for index, part in enumerate(it.effects):
            earlier, later = it.effects[:index], it.effects[index + 1 :]
            rest = (*earlier, *later)
            shorter = replace(it, effects=rest) if len(rest) > 1 else rest[0]
            yield shorter, Change(written_effect(part), LEFT_OUT, part.at)
            for new, change in _within(part, file):
                yield replace(it, effects=(*earlier, new, *later)), change
    for field, value in vars(it).items():
        for new, change in _within(value, file) if isinstance(value, fx.Effect) else ():
            yield _with(it, field, new), change


def _of(it: fx.Effect, file: GameFile) -> Iterator[fx.Effect]:
    for field, value in vars(it).items():
        if isinstance(value, fx.Mention):
            yield from (_with(it, field, new) for new in _mentions(value, file))
    match it:
        case fx.Choice():
            yield fx.InTurn(it.at, it.effects)
        case fx.InTurn(effects=parts):
            yield fx.Choice(it.at, parts)
            for at in range(len(parts) - 1):
                yield replace(it, effects=(*parts[:at], parts[at + 1], parts[at], *parts[at + 2 :]))
        case fx.Offer(reward=None) | fx.PerItem():
            yield it.effect
        case fx.Offer(reward=fx.Effect() as reward):
            yield fx.InTurn(it.at, it.parts)
            yield from (fx.Offer(it.at, part, None) for part in (it.effect, reward))
        case fx.Conditional():
            yield from (replace(it, unless=not it.unless), it.effect)
            if it.otherwise:
                yield replace(it, otherwise=None)
        case fx.Aimed():
            yield it.effect
            if it.how != "named":
                yield replace(it, how="each" if it.how == "one" else "one")
            if it.who.name in _OTHER_GROUP:
                yield replace(it, who=replace(it.who, name=_OTHER_GROUP[it.who.name]))
        case fx.Lasting():
            yield from (replace(it, until=event) for event in _another(it.until, file.durations))


def _with(it: fx.Effect, field: str, value: Any) -> fx.Effect:
    return replace(it, **{field: value})


def _mentions(it: fx.Mention, file: GameFile) -> Iterator[fx.Mention]:
    for name, formula in it.inputs.items():
        for text in _other_values(str(formula), file):
            yield replace(it, inputs={**it.inputs, name: Formula.made(text, formula.at)})
    for name, among in it.targets.items():
        yield replace(it, targets={**it.targets, name: _OTHER_GROUP[among]})


def _other_values(typed: str, file: GameFile) -> list[str]:
    if WHOLE_NUMBER.fullmatch(typed):
        return [str(int(typed) + 1), str(int(typed) - 1)]
    if typed in file.numbers:
        return [f"{typed} + 1", f"{typed} - 1"]
    return [_OTHER_TRUTH[typed]] if typed in _OTHER_TRUTH else []


def _another(one: str, among: list[str]) -> list[str]:
    """The one before it, if there is any other."""
    return [among[among.index(one) - 1]] if len(among) > 1 else []
