"""Locales that need no catalog. They show what escapes translation, and what would not fit."""

import re
from collections.abc import Callable

from rulepress.definition.messages import Message
from rulepress.files.yaml.nodes import Scalar
from rulepress.i18n.spelling import FIGURE_ITEM, respelled

GROWTH = 0.4
# Only letters of Latin Extended-A, so that the words stay in the theme's own fonts.
_PLAIN, _ACCENTED = "acdeghiklnoprstuwyz", "åçđéğħîķļñöþŕšťûŵýž"
_ACCENTS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())
_MARKUP = re.compile(
    r"(?m)(\]\([^)\n]*\)|<[^<>\n]*>|&\w+;|:[a-z][a-z0-9-]*:|\{#.*\}|\[(?:x|!\w+)\](?!\()"
    rf'|^ *(?:!!!|\[.*\]:) .*|^ *::: [^"\n]*|(?<=")(?: \w+=[^\s"]*)+|^{FIGURE_ITEM})'
)
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_MARK, _OVERRIDE, _POP = "\u200f", "\u202e", "\u202c"


def _accented(message: Message) -> str:
    owed = -2.0 * len(message.forms)  # The brackets are part of the growth.

    def stretched(text: str) -> str:
        nonlocal owed
        letters = []
        for character in text:
            owed += GROWTH
            stretches = character.isalpha() and (character in "aeiouy" or not character.isascii())
            more = max(0, round(owed)) if stretches else 0
            owed -= more
            letters.append(character * (1 + more))
        return "".join(letters).translate(_ACCENTS)

    if respelled(message, lambda text: _WORD.sub("", text)) == respelled(message):
        return message.text  # It has no words of its own.
    return respelled(message, _outside_markup(stretched), lambda line: f"[{line}]")


def _mirrored(message: Message) -> str:
    def turned(text: str) -> str:
        return _WORD.sub(rf"{_MARK}{_OVERRIDE}\g<0>{_POP}{_MARK}", text)

    return respelled(message, _outside_markup(turned))


def _outside_markup(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: "".join(
        piece if index % 2 else change(piece) for index, piece in enumerate(_MARKUP.split(text))
    )


PSEUDO_LOCALES = {"en-XA": _accented, "ar-XB": _mirrored}


def pseudo_translation(message: Message, tag: str) -> Message:
    return Message(Scalar.made(PSEUDO_LOCALES[tag](message), message.at), message.is_name)
