"""Colours as amounts of the four inks, by a printer's profile."""

from collections.abc import Callable
from io import BytesIO
from typing import Any, TypeAlias

from PIL import Image, ImageCms, ImageMath

from rulepress.diagnostics import ContentError, Location

Rgb: TypeAlias = tuple[float, float, float]
Cmyk: TypeAlias = tuple[float, float, float, float]

FULL = 255
DARKEST_GREY = 0.2
MOST_TINT_OF_BLACK = 0.1
"""A theme's ink is seldom pure black. One this dark, and this near to a grey, is meant as black."""
NEWEST_PROFILE = 2
"""PDF/X-1a is PDF 1.4, which takes no later version of ICC."""


class Inks:
    """`limit` is the most ink that one spot may take, where 4 is all four in full."""

    def __init__(self, profile: bytes, at: Location, limit: float) -> None:
        self.profile, self._limit = profile, int(limit * FULL)
        try:
            opened = ImageCms.ImageCmsProfile(BytesIO(profile))
            _check(opened, at)
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                opened,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, UnicodeError, ImageCms.PyCMSError):
            raise _unfit(at, "this is not an ICC profile, or it is damaged") from None
        self.name = (opened.profile.profile_description or "CMYK").strip()
        self._known: dict[Rgb, Cmyk] = {}

    def image(self, image: Image.Image) -> Image.Image:
        return self._limited(self._transform.apply(image))

    def area(self, color: Rgb) -> Cmyk:
        """Just as in an image, so that no edge shows where the two meet."""
        if color not in self._known:
            pixel = Image.frombytes("RGB", (1, 1), bytes(round(it * FULL) for it in color))
            cyan, magenta, yellow, black = (it / FULL for it in self.image(pixel).tobytes())
            self._known[color] = cyan, magenta, yellow, black
        return self._known[color]

    def line(self, color: Rgb) -> Cmyk:
        """For type and lines. Black or grey ones take one ink, which cannot be out of register."""
        tint = max(color) - min(color)
        if max(color) <= DARKEST_GREY and tint <= MOST_TINT_OF_BLACK:
            return 0, 0, 0, 1
        return self.area(color) if tint else (0, 0, 0, 1 - color[0])

    def _limited(self, image: Image.Image) -> Image.Image:
        """Where there is too much ink, black takes the place of equal parts of the other three."""
        *colors, black = image.split()
        cyan, magenta, yellow = colors
        colored = _each_pixel(lambda c, m, y: c + m + y, cyan, magenta, yellow)
        excess = _each_pixel(lambda cmy, k: cmy + k - self._limit, colored, black)
        if max(excess.convert("L").getextrema()) == 0:
            return image
        black = _each_pixel(lambda k, over: k + (over > 0) * over / 2, black, excess).convert("L")
        room = _each_pixel(
            lambda cmy, k: ImageMath.imagemath_min(cmy, self._limit - k), colored, black
        )
        reduced = (
            _each_pixel(lambda ink, room, cmy: ink * room / (cmy + (cmy == 0)), it, room, colored)
            for it in colors
        )
        return Image.merge("CMYK", [*(it.convert("L") for it in reduced), black])


def _each_pixel(formula: Callable[..., Any], *bands: Image.Image) -> Image.Image:
    """In whole numbers. Division rounds down."""
    named = {f"band{index}": band for index, band in enumerate(bands)}
    result: Image.Image = ImageMath.lambda_eval(lambda it: formula(*map(it.get, named)), **named)
    return result


def _check(opened: ImageCms.ImageCmsProfile, at: Location) -> None:
    profile = opened.profile
    if (space := profile.xcolor_space.strip()) != "CMYK":
        raise _unfit(at, f"this profile is for {space}, not CMYK")
    if profile.device_class != "prtr":
        raise _unfit(at, "this profile is not a printer's")
    if int(profile.version) > NEWEST_PROFILE:
        raise _unfit(at, f"this profile is ICC version {int(profile.version)}, which PDF/X-1a bars")


def _unfit(at: Location, message: str) -> ContentError:
    hint = "give your printer's CMYK profile, such as U.S. Web Coated (SWOP) v2"
    return ContentError.at(at, message, hint, code="bad-profile")
