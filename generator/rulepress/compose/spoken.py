"""Words and figures as a screen reader should say them."""

from pathlib import PurePosixPath

from rulepress.compose.inline import DieFigure, Icon, Inline, InlinePicture, RichText, Span

LANGUAGE_OF_ICONS = "en"
STRUCK = "\N{CROSS MARK}"
"""A screen reader names this sign in its user's own language."""


def spoken(text: str | RichText) -> str:
    if not isinstance(text, str):
        text = "".join(it.text if isinstance(it, Span) else f" {description(it)} " for it in text)
    return " ".join(text.replace("\N{SOFT HYPHEN}", "").split())


def description(part: Inline) -> str:
    """Never empty for a figure."""
    if isinstance(part, Span):
        return part.text
    if isinstance(part, Icon):
        return part.name.replace("-", " ")
    if isinstance(part, InlinePicture):
        return part.description or file_in_words(part.name)
    said = f"{part.kind} {part.face}" if isinstance(part, DieFigure) else part.label or part.icon
    return f"{said} {STRUCK * part.struck}".strip() or "\N{PLAYING CARD BACK}"


def file_in_words(name: str) -> str:
    """For a picture whose author has not described it."""
    return PurePosixPath(name).stem.replace("-", " ").replace("_", " ").strip() or name
