"""Turns the bytes of any text file into text."""

import re

import chardet

from rulepress.diagnostics import ContentError, Location, Report

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What editors and spreadsheets save in. With all its rarer ones, chardet misreads short files.
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1258), 850, 874, 932, 949)),
    *("gb18030", "big5", "mac-roman"),
)
_WORD = re.compile(r"[A-Za-z]{0,30}+[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f]){0,30}")
_END_OF_FILE = "\x1a"
_SAVE_AS_UTF8 = "save the file as UTF-8 (in a spreadsheet, as 'CSV UTF-8')"


def decode(data: bytes, label: str, report: Report, declared: str = "") -> str:
    """The text, with every line end a newline. A code page that was not declared is reported."""
    found = chardet.detect(
        data.rstrip(_END_OF_FILE.encode()),
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *([declared] if declared else _CODE_PAGES)),
        no_match_encoding=None,
        compat_names=False,
        prefer_superset=False,
    )
    # chardet calls a short file with a control character binary; its reader has a better message.
    encoding = found["encoding"] or "utf-8"
    message = "this is not a text file, or its encoding is damaged"
    damaged = ContentError.at(Location(label), message, _SAVE_AS_UTF8, code="bad-encoding")
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip(f"{_END_OF_FILE}\0")
    except UnicodeDecodeError:
        raise damaged from None
    if "\0" in text:
        raise damaged
    text = re.sub("\r\r?\n|\r", "\n", text)
    if encoding not in _UNICODE and not declared and (word := _WORD.search(text)):
        at = Location(label, text.count("\n", 0, word.end()) + 1)
        message = f"the file is not Unicode, so it was read as {encoding}, which gives '{word[0]}'"
        hint = f"if any letter is wrong, {_SAVE_AS_UTF8}"
        # Excel's plain 'CSV' is Windows-1252 in much of the world, which is no cause for alarm.
        tell = report.note if encoding == "cp1252" else report.warning
        tell(at, message, hint, code="guessed-encoding")
    return text
