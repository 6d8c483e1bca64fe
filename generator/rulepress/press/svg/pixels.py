"""Any drawing as pixels, by resvg."""

import io
from dataclasses import dataclass, field

from PIL import Image
from resvg_py import svg_to_bytes

from rulepress.files.pictures.kinds import PictureError
from rulepress.files.pictures.svg import svg_text
from rulepress.press.svg.document import SvgDocument
from rulepress.press.svg.values import Size

_CSS_DPI = 96


@dataclass(frozen=True, slots=True)
class Scene:
    """All that resvg needs to draw a drawing, as plain data that another process can take."""

    text: str = field(repr=False)
    size: Size | None
    font_files: tuple[str, ...]

    @classmethod
    def of(cls, drawing: SvgDocument) -> "Scene":
        paths = (str(file.path) for family in drawing.families for file in family.files)
        return cls(svg_text(drawing.root), drawing.size, tuple(sorted(paths)))

    def pixels(self, width: int, height: int) -> Image.Image:
        """Of just this size. A drawing that states no size of its own is fitted inside it."""
        text = self.text
        if self.size:
            # resvg rounds a drawing's own size to whole pixels, which would distort a small one.
            text = (
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="0 0 {self.size[0]} {self.size[1]}" preserveAspectRatio="none">'
                f"{text}</svg>"
            )
        try:
            png = svg_to_bytes(
                text,
                width=width,
                height=height,
                dpi=_CSS_DPI,
                skip_system_fonts=True,
                font_files=list(self.font_files),
                # No folder, so no relative name leads to a file.
                resources_dir=__file__,
            )
        except BaseException as error:
            # A panic in Rust arrives as a class that cannot be imported.
            if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":
                raise
            hint = "simplify it, or export it as a PNG"
            raise PictureError(f"cannot be drawn ({error})", hint) from None
        return Image.open(io.BytesIO(png))
