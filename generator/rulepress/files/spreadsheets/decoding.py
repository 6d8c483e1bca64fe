"""Turns a text file's bytes into text. Only Unicode says what it is; the rest is inferred."""

import codecs
import re
from itertools import islice, pairwise

from rulepress.diagnostics import ContentError, Location, Problem

SAVE_AS_UTF8 = "save the file as 'CSV UTF-8'"
SAMPLE_BYTES = 50_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Icelandic goes without its rare ý, which is the very common ı of Turkish.
_NORDIC = ("åäöéæø", "áðéíóúþæö", "äöõüšž")
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíóúñüªº", "áâãàçéêíóôõúªº", "àèéìòù", *_NORDIC)
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# Each Latin code page with the alphabets that it was made for, the likeliest first.
_LATIN = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "mac_roman": _WESTERN,
    "cp1254": ("çğıİöşüâîû",),
    "cp850": _WESTERN,
}
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp950", "cp949"]
_PUNCTUATION = "‘’‚“”„«»‹›–—…•·°×÷±€£¥¢©®™§¡¿½¼¾²³\xa0\xad"
_WITHIN_WORDS = "’–—…·×\xa0\xad"
_WORD = r"[A-Za-z]{0,30}+[^\x00-\x7f][A-Za-z\x80-\U0010ffff]{0,30}"


def decode(data: bytes, file: str) -> tuple[str, list[Problem]]:
    """The text, with every line end a newline, and a note if the encoding is in doubt."""
    problems = []
    if encoding := _unicode_form(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            message = f"this line is not {encoding.upper()}, though the rest of the file is"
            hint = f"retype its accented letters, and {SAVE_AS_UTF8}"
            raise ContentError.at(
                Location(file, line), message, hint, code="bad-encoding"
            ) from None
    else:
        encoding, certain = _code_page(data[:SAMPLE_BYTES], file)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise _unknown_encoding(file) from None
        if not certain:
            problems.append(_guessed(text, encoding, file))
    if "\0" in text.rstrip("\0"):
        message = "this is not a text file"
        raise ContentError.at(Location(file), message, SAVE_AS_UTF8, code="unreadable-file")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\x1a\0"), problems


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) * 20 > len(sample):
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    text = data.decode("utf-8", "ignore")
    broken = len(data) - len(text.encode())
    sound = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if sound > broken else ""


def _code_page(sample: bytes, file: str) -> tuple[str, bool]:
    """The code page in which the words look most like words, and whether it has no rival."""
    readings = {name: _words(sample.decode(name, "replace")) for name in _LATIN}
    odd = {name: sum(_is_odd(w, _LATIN[name]) for w in readings[name]) for name in _LATIN}
    best = min(odd, key=odd.__getitem__)
    if odd[best] * 3 <= len(readings[best]):
        rivals = [n for n in odd if odd[n] == odd[best] and readings[n] != readings[best]]
        return best, best == "cp1252" and not odd[best] and not rivals

    from charset_normalizer import from_bytes

    whole_lines = sample if len(sample) < SAMPLE_BYTES else sample.rpartition(b"\n")[0]
    if match := from_bytes(whole_lines, cp_isolation=[*_OTHERS, best]).best():
        return match.encoding, False
    raise _unknown_encoding(file)


def _words(text: str) -> list[str]:
    return [match[0] for match in islice(re.finditer(_WORD, text), 500)]


def _is_odd(word: str, alphabets: tuple[str, ...]) -> bool:
    core = word.strip(_PUNCTUATION)
    accented = [c for c in core if not c.isascii() and c not in _WITHIN_WORDS]
    return (
        not any(all(c in known or c.lower() in known for c in accented) for known in alphabets)
        or len(accented) == len(core) > 2
        or any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(core))
    )


def _guessed(text: str, encoding: str, file: str) -> Problem:
    word = re.search(_WORD, text)
    at = Location(file, len(text[: word.end()].splitlines()) if word else 1)
    example = f", which gives '{word[0]}'" if word else ""
    message = f"the file is not Unicode, so it was read as {encoding}{example}"
    hint = f"if any letter is wrong, {SAVE_AS_UTF8}"
    return Problem("warning", at, message, hint, code="guessed-encoding")


def _unknown_encoding(file: str) -> ContentError:
    message = "cannot tell the file's encoding"
    return ContentError.at(Location(file), message, SAVE_AS_UTF8, code="bad-encoding")
