"""Works out what each placeholder of a message stands for: a value, or something's name."""

from enum import Enum, auto

from rulepress.definition.formulas import Formula
from rulepress.definition.messages import Message, Placeholder
from rulepress.diagnostics import ContentError, Location, Problem, Report, did_you_mean, one_of
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.types import Type, Typed

DRAWN = "card"
"""The form of a card's name that draws the card."""

_FITS = {"plural": ("number", "list"), "select": ("word", "card", "truth"), "struck": ("list",)}


class Known(Enum):
    """How much is known where a message is printed."""

    PROSE = auto()
    """It serves every number of players, so a number that differs among them is named."""
    COUNTED = auto()
    """The number of players is known."""
    PLAY = auto()
    """A game is in play, so the table's stats, zones and terms stand for their values."""


def label_for(path: str, scope: Scope) -> Message | None:
    """What the thing at a path is called."""
    file = scope.names.file
    head, _, rest = path.partition(".")
    if head == "rule":
        return next((rule.title for rule in file.rules() if rule.id == rest), None)
    if head == "ending" and rest in file.endings:
        return file.endings[rest].name
    if head == "piece" and rest in file.pieces:
        return file.pieces[rest].name
    if path == "game.title":
        return file.title
    return scope.names.labels.get(head) if rest in ("", "name") else None


def values_in(message: Message, scope: Scope, known: Known) -> dict[str, Typed]:
    """The placeholders that stand for values, by path. Every other one has a label."""
    values: dict[str, Typed] = {}
    report = Report()
    for placeholder in message.placeholders():
        with report.catching():
            if value := _value(message, placeholder, scope, known):
                values[placeholder.path] = value
                check_format(message, placeholder, value.type)
    report.raise_if_failed()
    scope.names.values_in[message] = {path: value.type for path, value in values.items()}
    return values


def _value(message: Message, placeholder: Placeholder, scope: Scope, known: Known) -> Typed | None:
    names, path, at = scope.names, placeholder.path, message.locate(placeholder)
    head, _, rest = path.partition(".")
    label = None if head in scope.locals else label_for(path, scope)
    if known is Known.PROSE and path in names.varying:
        if label is None:
            cause = f"'{path}' differs with the number of players, and this text serves them all"
            hint = "use a number that has a 'name' to say it in words"
            raise ContentError.at(at, cause, hint, code="bad-placeholder")
        return None
    if label and (rest or not _stands_for_value(head, scope, known)):
        is_drawn = placeholder.form == DRAWN and path in names.cards
        if placeholder.form and placeholder.form not in label.forms and not is_drawn:
            hint = f"add it to the name on line {label.at.line}: '| {placeholder.form}: ...'"
            raise ContentError.at(
                at, f"'{path}' has no form '{placeholder.form}'", hint, code="bad-placeholder"
            )
        if placeholder.format in _FITS:
            cause = f"'{placeholder.format}' needs a value, but this is a name"
            raise ContentError.at(at, cause, code="bad-placeholder")
        return None
    if head in ("rule", "ending", "piece", "game") and head not in scope.locals:
        file = names.file
        ids = {"rule": [r.id for r in file.rules()], "ending": file.endings, "piece": file.pieces}
        raise _names_nothing(at, path, did_you_mean(rest, ids.get(head, ["title"])))
    if path == "board" and names.board and path not in scope.locals:
        cause, hint = "the board has no name to print", "give it a 'name'"
        raise ContentError.at(at, cause, hint, code="bad-placeholder")
    if head == "ruling":
        path = path.replace("-", "_")
    elif "-" in path:
        raise _names_nothing(at, path, did_you_mean(path, [*scope.locals, *names.declared]))
    try:
        return scope.value(Formula(Scalar.made(path, at)))
    except ContentError as error:
        raise ContentError(_reworded(p, path, scope, known) for p in error.problems) from None


def _names_nothing(at: Location, path: str, hint: str) -> ContentError:
    message = f"the placeholder '{path}' names nothing"
    return ContentError.at(at, message, hint, code="unknown-name", subject=path)


def _stands_for_value(name: str, scope: Scope, known: Known) -> bool:
    names = scope.names
    if name in names.numbers:
        return True
    if known is not Known.PLAY:
        return False
    if name in names.slots:
        return not names.slots[name].has_owners
    term = names.file.terms.get(name)
    return term is not None and term.of == "table" and not term.takes


def _reworded(problem: Problem, path: str, scope: Scope, known: Known) -> Problem:
    if path in scope.names.declared and known is not Known.PLAY:
        message = f"'{path}' has no name to print"
        return Problem("error", problem.at, message, "give it a 'name'", code="bad-placeholder")
    if problem.code == "unknown-name" and problem.subject == path.partition(".")[0]:
        hint = problem.hint or "for a plain brace, type '\\{'"
        return _names_nothing(problem.at, path, hint).problems[0]
    return problem


def check_format(message: Message, placeholder: Placeholder, value: Type) -> None:
    at, kind = message.locate(placeholder), placeholder.format
    if kind in _FITS and value.kind not in _FITS[kind]:
        cause = f"'{kind}' does not fit '{placeholder.path}', which is {value}"
        raise ContentError.at(at, cause, code="bad-placeholder")
    options = {"yes", "no"} if value.kind == "truth" else value.options
    if kind != "select" or not options:
        return
    cases = {case for case, _ in placeholder.cases}
    for case in sorted(cases - options - {"other"}):
        cause = f"'{placeholder.path}' is never '{case}'"
        hint = did_you_mean(case, sorted(options))
        raise ContentError.at(at, cause, hint, code="bad-placeholder")
    if "other" not in cases and options - cases:
        cause = f"'{placeholder.path}' has no case for {one_of(sorted(options - cases))}"
        raise ContentError.at(at, cause, "add it, or a case 'other'", code="bad-placeholder")
