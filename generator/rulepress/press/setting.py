"""What faces are drawn with."""

from rulepress.compose.theme import Theme
from rulepress.definition.folder import Folder
from rulepress.diagnostics import Report
from rulepress.frozen import frozen
from rulepress.press.faces import FacePainter
from rulepress.press.surface import Surface


@frozen
class Setting:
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
