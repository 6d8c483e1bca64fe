"""A number's digits, set into one section of a format."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from rulepress.files.spreadsheets.formats.sections import (
    PADDING,
    FormatSection,
    UnknownFormatError,
    literal,
)

_UNUSED_PLACE = {"0": "0", "?": PADDING, "#": ""}
"""The marks that hold a place for a digit, and what each shows when there is none."""


def general(number: Decimal) -> str:
    return f"{number:f}" if -10 < number.adjusted() < 16 else f"{number:E}"


def show_size(size: Decimal, section: FormatSection) -> tuple[str, bool]:
    """A number without its sign, and whether it shows as more than zero."""
    tokens = section.tokens
    # One letter for each token: 0 a place, 9 a digit, e an exponent, x a text, or the mark itself.
    shape = "".join(map(_letter, tokens))
    if section.is_foreign and re.search("[.,]", shape):
        raise UnknownFormatError
    if "%" in tokens:
        size = size.scaleb(2)
    if "0" not in shape:
        text = "".join(general(size) if it.lower() == "general" else literal(it) for it in tokens)
        return text, bool(size) and "general" in map(str.lower, tokens)
    if parts := re.fullmatch(r"(?:(x*[0,]*0)(x+)|(x*))(0+)/(0+|9[09]*)(x*)", shape):
        return _fraction(size, *(tokens[slice(*parts.span(group))] for group in range(1, 7)))
    if parts := re.fullmatch(r"(x*0*\.?0*)(e)0+x*", shape):
        return _scientific(size, tokens, parts.start(2)), bool(size)
    if re.search(r"/|9|\..*\.|,\.|^[^0]*,", shape):
        raise UnknownFormatError
    return _decimal(size, tokens)


def _letter(token: str) -> str:
    if token in _UNUSED_PLACE or token.lower() in ("e+", "e-"):
        return "0" if token in _UNUSED_PLACE else "e"
    return "9" if token.isdecimal() else token if token in (".", ",", "/") else "x"


def _decimal(size: Decimal, tokens: Sequence[str]) -> tuple[str, bool]:
    """A comma between places groups the thousands. One after the last place divides by 1000."""
    shape = "".join(map(_letter, tokens))
    if re.search("x,", shape):
        raise UnknownFormatError
    size = size.scaleb(-3 * sum(map(len, re.findall(",++(?!0)", shape))))
    marks = [token for token in tokens if token != ","]
    point = marks.index(".") if "." in marks else len(marks)
    before, after = marks[:point], marks[point + 1 :]
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, part = f"{size:.{_places(after)}f}".partition(".")
    whole, part = whole.lstrip("0"), part.rstrip("0")
    shows_point = part or "0" in after or "?" in after
    text = _whole(whole, before, grouped=",0" in shape) + ("." if shows_point else "")
    digits = iter(part)
    for mark in after:
        text += next(digits, _UNUSED_PLACE[mark]) if mark in _UNUSED_PLACE else literal(mark)
    return text, bool(whole or part)


def _places(tokens: Sequence[str]) -> int:
    return sum(token in _UNUSED_PLACE for token in tokens)


def _whole(digits: str, marks: Sequence[str], *, grouped: bool = False) -> str:
    """Fills the places from the right. The first takes all the digits that are left."""
    marks = marks if _places(marks) else [*marks, "#"]
    left, pieces, written = _places(marks), [], 0
    for mark in reversed(marks):
        if mark not in _UNUSED_PLACE:
            pieces.append(literal(mark))
            continue
        left -= 1
        digits, taken = (digits[:-1], digits[-1:]) if left else ("", digits)
        for digit in reversed(taken or _UNUSED_PLACE[mark]):
            starts_group = grouped and written and written % 3 == 0 and digit != PADDING
            pieces.append(f"{digit}," if starts_group else digit)
            written += 1
    return "".join(reversed(pieces))


def _scientific(size: Decimal, tokens: Sequence[str], at: int) -> str:
    """With several places before the point, the exponent is a multiple of their number."""
    mantissa = tokens[:at]
    step = max(1, _places(mantissa[: mantissa.index(".")] if "." in mantissa else mantissa))
    with localcontext(rounding=ROUND_HALF_UP):
        decimals = max(0, _places(mantissa) - step)
        rounded = Decimal(f"{size:.{decimals + size.adjusted() % step}e}")
    exponent = rounded.adjusted() // step * step if size else 0
    sign = "-" if exponent < 0 else tokens[at][1].strip("-")
    shown, _ = _decimal(size.scaleb(-exponent), mantissa)
    return shown + tokens[at][0] + sign + _whole(str(abs(exponent)), tokens[at + 1 :])


def _fraction(size: Decimal, *parts: Sequence[str]) -> tuple[str, bool]:
    whole_marks, between, before, above, below, after = parts
    if below[0] in _UNUSED_PLACE:
        nearest = Fraction(size).limit_denominator(10 ** len(below) - 1)
        numerator, denominator = nearest.numerator, nearest.denominator
    elif "".join(below).isdecimal():
        denominator = int("".join(below))
        numerator = int((size * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        raise UnknownFormatError
    whole, rest = divmod(numerator, denominator) if whole_marks else (0, numerator)
    text = "".join(map(literal, before))
    if whole_marks:
        marks = [mark for mark in whole_marks if mark != ","]
        text = _whole(str(whole or "") if rest else str(whole), marks, grouped="," in whole_marks)
    if rest or not whole_marks:
        text += "".join(map(literal, between)) if whole or "0" in whole_marks else ""
        width = below.count("0") if below[0] in _UNUSED_PLACE else 1
        text += f"{_whole(str(rest), above)}/{denominator:0{width}}"
    return text + "".join(map(literal, after)), bool(numerator)
