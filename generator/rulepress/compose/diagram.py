"""Positions on a board, as a figure shows them."""

from dataclasses import dataclass

from rulepress.compose.figures import Gallery


@dataclass(frozen=True, slots=True)
class Diagram(Gallery):
    """One position, or one before and one after."""

    in_text: tuple[str, ...]
    """Each as a picture in a fixed-width font, for where nothing can be drawn."""
