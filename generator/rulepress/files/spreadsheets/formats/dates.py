"""A number of days as a date, a time or a duration."""

import re
from datetime import datetime, timedelta

from babel.dates import format_datetime

from rulepress.files.spreadsheets.formats.sections import FormatSection, UnknownFormatError, literal

LAST_DAY = 2_900_000
_PART = re.compile(r"(?i)[ymdhs]+|\[(h+|m+|s+)\]")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
# A spreadsheet's letters for the parts of a date, as Unicode's patterns spell them.
_PATTERNS = {"y": "yy", "yyy": "yyyy", "ddd": "EEE", "dddd": "EEEE"}


def is_date(section: FormatSection) -> bool:
    return any(map(_PART.fullmatch, section.tokens)) and {"#", "?"}.isdisjoint(section.tokens)


def iso_date(days: float, epoch: datetime) -> str:
    moment = epoch + timedelta(seconds=round(days * 86_400))
    time = moment.time().isoformat("seconds" if moment.second else "minutes")
    if days < 1:
        return time
    return f"{moment.date()}" if days.is_integer() else f"{moment.date()} {time}"


def show_date(days: float, epoch: datetime, section: FormatSection) -> str:
    parts = [token.lower() for token in section.tokens if _PART.fullmatch(token)]
    decimals = section.tokens.count("0")
    # A clock cuts off what it does not show, but a duration is rounded.
    seconds = round(days * 86_400, decimals if decimals or "[" in "".join(parts) else 3)
    moment = epoch + timedelta(seconds=seconds)
    has_noon = any(token.lower() in ("am/pm", "a/p") for token in section.tokens)
    fraction = iter(f"{moment.microsecond:06}")
    units = ["", *(part.strip("[]")[0] for part in parts), ""]
    text, index = "", 0
    for token in section.tokens:
        if token.lower() in ("am/pm", "a/p"):
            text += (token.upper() if len(token) > 3 else token.lower()).split("/")[
                moment.hour >= 12
            ]
        elif token == "0" and units[index] == "s":
            text += next(fraction, "0")
        elif token == "0":
            raise UnknownFormatError
        elif not _PART.fullmatch(token):
            text += literal(token)
        elif token[0] == "[":
            index += 1
            text += f"{int(seconds // _SECONDS[units[index]]):0{len(token) - 2}}"
        else:
            index += 1
            is_time = units[index - 1] == "h" or units[index + 1] == "s"
            pattern = _pattern(token.lower(), is_time=is_time, has_noon=has_noon)
            if section.is_foreign and pattern.startswith(("MMM", "EEE")):
                raise UnknownFormatError
            text += format_datetime(moment, pattern, locale="en")
    return text


def _pattern(part: str, *, is_time: bool, has_noon: bool) -> str:
    if len(part) > {"y": 4, "m": 5, "d": 4}.get(part[0], 2):
        raise UnknownFormatError
    if part[0] == "h":
        return part if has_noon else part.upper()
    if part[0] == "m":
        return part if is_time and len(part) < 3 else part.upper()
    return _PATTERNS.get(part, part)
