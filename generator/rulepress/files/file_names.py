"""Between a file's name and text, where the system's encoding lacks a letter: UTF-8 stands in."""

import os


def as_text(name: str) -> str:
    """A name that the system gave, fit to be printed and stored."""
    return name if name.isprintable() else os.fsencode(name).decode("utf-8", "replace")


def on_disk(text: str) -> str:
    """The name by which the system knows a file that this text names."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        return os.fsdecode(text.encode("utf-8", "replace"))
    return text
