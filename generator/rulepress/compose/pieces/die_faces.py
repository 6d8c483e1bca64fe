"""The faces of a die as a layout's fields, for stickers."""

from collections.abc import Iterator
from itertools import zip_longest

from rulepress.compose.markdown.tokens import escape
from rulepress.compose.pieces.faces import Field
from rulepress.compose.pieces.field_maker import FieldMaker, Fields
from rulepress.definition.icons import has_icon, icon_names
from rulepress.diagnostics import did_you_mean, unknown_name
from rulepress.files.yaml.nodes import Scalar

_SHAPES = {
    **dict.fromkeys((3, 6), "square"),
    **dict.fromkeys((4, 8, 20), "triangle"),
    10: "kite",
    12: "pentagon",
}


def check_symbols(fields: FieldMaker) -> None:
    """Only a kit knows the game's own icons."""
    own, words = fields.pictures.icons, fields.edition.words
    for id_, die in fields.game.file.dice.items():
        for value in dict.fromkeys(die.values if die.symbols else ()):
            if (icon := words.die(id_, value).icon) and icon not in own and not has_icon(icon):
                hint = did_you_mean(icon, [*own, *sorted(icon_names())])
                hint = hint or "the names are at https://lucide.dev; or put your own in 'icons/'"
                at = (die.symbol_for(value) or die).at
                fields.report.error(at, f"no icon called '{icon}'", hint, code="unknown-name")


def die_faces(id_: Scalar, fields: FieldMaker) -> Iterator[Fields]:
    dice = fields.game.file.dice
    if id_ not in dice:
        raise unknown_name(id_.at, "die", id_, dice, "declare it under 'dice'")
    die = dice[id_]
    for value, typed in zip_longest(die.values, die.faces):
        shown = die.symbol_for(value) or typed
        at = shown.at if shown else die.at
        figure = fields.edition.words.die(id_, value)
        image = fields.pictures.icons.get(figure.icon, "")
        yield {
            "shape": Field(_SHAPES.get(len(die.values), "round"), at),
            "color": Field(figure.color, die.where("color")),
            "image": Field(image, at),
            "icon": Field(figure.icon if has_icon(figure.icon) and not image else "", at),
            "mark": fields.text("" if figure.icon else escape(figure.lettering), None, at),
        }
