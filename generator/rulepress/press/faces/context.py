"""What faces are drawn with."""

from dataclasses import dataclass

from rulepress.compose.theme import Theme
from rulepress.diagnostics import Report
from rulepress.files.folder import Folder
from rulepress.press.faces.painter import FacePainter
from rulepress.press.pdf.surface import Surface


@dataclass(frozen=True, slots=True)
class FaceContext:
    """All that faces need besides themselves: their look, their art's folder, their language."""

    theme: Theme
    folder: Folder | None = None
    language: str = "en"
    rtl: bool = False

    def painter(self, surface: Surface, report: Report, *, low_ink: bool = False) -> FacePainter:
        return FacePainter(
            surface,
            self.theme,
            report,
            folder=self.folder,
            language=self.language,
            rtl=self.rtl,
            low_ink=low_ink,
        )
