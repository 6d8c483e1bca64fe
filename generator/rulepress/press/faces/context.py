"""What faces are drawn with."""

from dataclasses import dataclass

from rulepress.compose.theme import Theme
from rulepress.files.folder import Folder
from rulepress.press.pdf.images import ImageMaker
from rulepress.press.pictures.art import LEAST_DPI


@dataclass(frozen=True, slots=True)
class FaceContext:
    """All that faces need besides themselves: their look, their art's folder, their language."""

    theme: Theme
    folder: Folder | None = None
    language: str = "en"
    rtl: bool = False
    images: ImageMaker | None = None
    least_dpi: int = LEAST_DPI
    """Coarser art gets a warning."""
    is_language_assumed: bool = False
    """Nobody has named it, so its patterns may not suit the words."""
