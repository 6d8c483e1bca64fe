"""The options that say which rulebook a kit has."""

import click

from rulepress.compose.prose.edition import EDITIONS

edition_option = click.option(
    "--edition",
    type=click.Choice(EDITIONS),
    default="players",
    show_default=True,
    help="Whom the rulebook is for. A designer's has rulings in boxes, sources and seeds.",
)
book_option = click.option(
    "--book",
    metavar="SIZE",
    help="Set rulebook.pdf as a book with facing pages: a5, half-letter, or such as '6in x 9in'.",
)
