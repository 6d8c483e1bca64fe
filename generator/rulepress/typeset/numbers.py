"""Signed numbers and ranges, which read as one thing in any script: `-2`, `+1/+1`, `7–9`, `10+`."""

import re
from collections.abc import Iterator

_SIGN = "[-+±−–]"
_DASH = "[-‐‑‒–—−~〜～]"
_VALUE = r"\d+(?:[.,٫٬]\d+)*[%٪]?"
_SIGNED = rf"(?:{_SIGN}(?:{_VALUE}|[A-Z](?![A-Za-z]))|{_VALUE})"
_NUMBERS = re.compile(
    rf"""
    # After a word, a dash is a hyphen.
    (?: (?<![\w\u0591-\u05c7\u064b-\u065f]) | (?<![\d.,])(?=\d) )
    {_SIGNED} (?: (?:{_DASH}|/) {_SIGNED} )*
    (?: [-+−](?!\w) )?
    """,
    re.VERBOSE,
)
_MARK = re.compile(f"{_SIGN}|{_DASH}")


def signed_numbers(text: str) -> Iterator[re.Match[str]]:
    """Each number that has a sign, and each range."""
    if _MARK.search(text):
        yield from (found for found in _NUMBERS.finditer(text) if _MARK.search(found[0]))
