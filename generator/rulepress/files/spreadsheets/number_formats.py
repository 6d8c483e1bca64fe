"""XLSX keeps a number and its format apart. This puts back what the sheet showed."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext

BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%"}
BUILT_IN |= {12: "# ?/?", 13: "# ??/??", 37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00"}
BUILT_IN |= dict.fromkeys([*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)], "yyyy")

_TOKEN = r'"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)|[#0?][#0?,]*(?:\.[#0?]*)?|.'


def is_date(code: str) -> bool:
    return any(token.lower() in ("y", "m", "d", "h", "s") for token in re.findall(_TOKEN, code))


def show_date(value: float, from_1904: bool) -> str:
    """ISO 8601, since the form that the sheet showed depends on the computer's region."""
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    moment = epoch + timedelta(seconds=round(value * 86_400))
    time = moment.time().isoformat("seconds" if moment.second else "minutes")
    if 0 <= value < 1:
        return time
    return f"{moment.date()}" if value.is_integer() else f"{moment.date()} {time}"


def show_number(value: float, code: str) -> str:
    # Spreadsheets keep fifteen digits; the rest is the noise of binary fractions.
    number = Decimal(f"{value:.15g}")
    sections: list[list[str]] = [[]]
    for token in re.findall(_TOKEN, code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    own = 1 if number < 0 else 2 if number == 0 else 0
    tokens = sections[own] if own < len(sections) else sections[0]
    sign = "-" if number < 0 and len(sections) == 1 else ""
    digits = [token for token in tokens if token[0] in "#0?"]
    if "/" in tokens and digits:
        return _fraction(number, len(digits[-1]))
    if not code or "@" in tokens or len(digits) > 1:
        return f"{number:f}"
    size = abs(number) * (100 if "%" in tokens else 1)
    return sign + "".join(_show_token(token, size) for token in tokens).strip()


def _show_token(token: str, size: Decimal) -> str:
    if token.lower() == "general":
        return f"{size:f}"
    if token[0] in "#0?":
        return _digits(size, token)
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "[": "", "_": "", "*": ""}.get(token[0], token)


def _digits(size: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, part = f"{size:{',' if ',' in before else ''}.{len(after)}f}".partition(".")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{part}" if part else "")


def _fraction(number: Decimal, places: int) -> str:
    from fractions import Fraction

    whole, rest = divmod(Fraction(abs(number)).limit_denominator(10**places - 1), 1)
    shown = " ".join(str(part) for part in (whole, rest) if part) or "0"
    return f"-{shown}" if number < 0 else shown
