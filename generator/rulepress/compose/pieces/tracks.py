"""What a track or a clock counts, and how much of it is filled at the start."""

import re

from rulepress.compose.pieces.field_values import FieldValues, plain_of, whole_number_of
from rulepress.compose.pieces.fields import Field, Records, Track
from rulepress.definition.layouts.placeholders import Template
from rulepress.diagnostics import ContentError

# A program may have saved 3 as 3.0.
_WHOLE = re.compile(r"([+-]?\d{1,15})(?:[.,]0+)?")


def track_of(found: Field, most: int) -> Track:
    """A number stands for the track from 1 to there, and a list for that of its records."""
    if isinstance(found.value, Records):
        return Track(1, len(found.value.records))
    return found.value if isinstance(found.value, Track) else Track(1, whole_number_of(found, most))


def place_on(track: Track, found: Field) -> int:
    """One of its numbers, or the one before its first, at which nothing is filled."""
    text = plain_of(found).replace("−", "-")
    whole = _WHOLE.fullmatch(text)
    if not (whole and track.low - 1 <= int(whole[1]) <= track.high):
        message = f"'{text[:40]}' is not on this track, which runs from {track.low} to {track.high}"
        raise ContentError.at(found.at, message, "write one of its numbers", code="bad-value")
    return int(whole[1])


def filled_numbers(track: Track, filled: Template | None, scope: FieldValues) -> range:
    """`filled` is the last of them, or else says whether it is filled up to its start."""
    last = track.start
    if filled is not None:
        if any(map(str.isdigit, plain_of(found := scope.value(filled)))):
            last = place_on(track, found)
        elif not scope.says_yes(filled):
            last = None
        elif last is None:
            last = track.high
    # To have none of something fills no cell, not even one that is numbered 0.
    return range(0) if last is None else range(track.low or 1, last + 1)
