"""Finds the fields that a game gives to a layout which does not print them."""

from collections.abc import Collection, Sequence

from rulepress.compose.pieces.fields import Fields
from rulepress.definition.game import printed_parts
from rulepress.definition.layouts.layout import Layout
from rulepress.diagnostics import Report, did_you_mean
from rulepress.files.yaml.nodes import place_of


def warn_of_unused_fields(
    printed: printed_parts.PrintedPart, name: str, layouts: Sequence[Layout], report: Report
) -> None:
    """`name` is the front's, as it was typed."""
    anywhere = {field for it in layouts for field in it.fields}

    def warn(field: str, used: Collection[str], where: str = "") -> None:
        if field not in used:
            message = f"the layout '{name}' does not print the field '{field}'{where}"
            hint = did_you_mean(field, sorted(used))
            report.warning(place_of(field), message, hint, code="unused-field")

    for field in (*_declared(printed), *printed.tables):
        warn(field, anywhere)
    for list_name, record in printed.listed_records():
        used = {field for it in layouts for field in it.fields_of_records(list_name)}
        for field in _declared(record):
            warn(field, used or anywhere, f" in a record of '{list_name}'" * bool(used))


def _declared(part: printed_parts.Fields) -> list[str]:
    lists = part.lists if isinstance(part, printed_parts.WithLists) else {}
    return [*part.words, *part.values, *part.art, *part.tracks, *lists]


def unprinted_fields(card: printed_parts.Card, fields: Fields, layout: Layout) -> list[str]:
    """What was written for a card's face, and does not reach it."""
    lost = [name for name in ("text", *card.words) if name not in layout.printed_fields]
    lost += (name for name in card.art if name not in layout.fields)
    return [name for name in lost if fields[name].value]
