"""Writes an effect back as a `does`, in one way however it was typed."""

from rulepress.definition.game import effects as fx

_JOINERS = {fx.InTurn: ", ", fx.InStages: " then ", fx.Sentences: "; ", fx.Choice: " or "}


def written_ability(it: fx.Ability) -> str:
    effect = written_effect(it.effect) if it.effect else ""
    return ": ".join(filter(None, (written_moment(it), effect)))


def written_moment(it: fx.Ability) -> str:
    event, zone = it.event and f"when {it.whose} {it.event}", it.zone and f"in {it.zone}"
    return ": ".join(filter(None, (event, zone)))


def written_effect(it: fx.Effect) -> str:
    match it:
        case fx.KeywordUse():
            return _mention(it.keyword)
        case fx.Cancellation():
            return "cancel it"
        case fx.Several():
            return _JOINERS[type(it)].join(map(_part, it.effects))
        case fx.Offer():
            return "you may " + " to ".join(map(_part, it.parts))
        case fx.Conditional():
            outcomes = "; else: ".join(map(_part, it.parts))
            return f"{'unless' if it.unless else 'if'} {_mention(it.test)}: {outcomes}"
        case fx.Aimed():
            how = {"each": "each ", "one": "a ", "named": ""}[it.how]
            return f"{how}{_mention(it.who)}: {_part(it.effect)}"
        case fx.PerItem():
            return f"per {_mention(it.count)}: {_part(it.effect)}"
        case fx.Lasting():
            return f"until {it.until}: {_part(it.effect)}"
    raise NotImplementedError(f"there is no notation for {it}")


def _part(it: fx.Effect) -> str:
    return f"({written_effect(it)})" if it.parts else written_effect(it)


def _mention(it: fx.Mention) -> str:
    inputs = (str(formula).removeprefix("you.") for formula in it.inputs.values())
    return " ".join((it.name, *inputs, *(f"{it.article} {among}" for among in it.targets.values())))
