"""A game's rulings in words, numbered as a reader of the rulebook meets them."""

import re
from dataclasses import dataclass

from rulepress.compose.prose.edition import Edition
from rulepress.definition.game.declarations import Ruling
from rulepress.definition.messages import Message
from rulepress.rules.game import Game

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_NO_SENTENCE = re.compile(r"\s*(?:[|#<]|```|~~~|:::|!\[|$)")
"""Starts a line of a table, a heading, code or a picture, which a mark would spoil."""


@dataclass(frozen=True, slots=True)
class OptionText:
    text: str
    house_rule: bool


@dataclass(frozen=True, slots=True)
class RulingText:
    id: str
    number: int
    beside: str
    """The rule or chapter. Empty if that is not printed."""
    in_rule: str
    """What the players' edition adds to it: `question`, `answer` or `mark`."""
    gap: str
    text: str
    house_rule: bool
    reason: str
    alternatives: tuple[OptionText, ...]
    mark: str
    """Its raised number, which leads to the appendix."""


def rulings_in_words(edition: Edition) -> tuple[RulingText, ...]:
    texts, declared = _printed_texts(edition), edition.game.file.rulings
    places = {id_: index for index, id_ in enumerate(texts)}
    ids = sorted(declared, key=lambda id_: places.get(declared[id_].beside or "", len(places)))
    return tuple(_ruling(str(it), number, texts, edition) for number, it in enumerate(ids, 1))


def rulings_named_in(text: Message, game: Game) -> set[str | None]:
    paths = (it.path for it in text.placeholders() if it.path.startswith("ruling."))
    return {game.names.ruling_called(path.removeprefix("ruling.")) for path in paths}


def _printed_texts(edition: Edition) -> dict[str, Message | None]:
    """The last passage of each chapter and rule, in the rulebook's order."""

    def chapters_at(*places: str) -> dict[str, Message | None]:
        return {
            str(id_): it.passages[-1] if it.passages else None
            for place in places
            for id_, it in edition.game.file.chapters.items()
            if it.place == place and edition.holds(it.condition)
        }

    rules = {id_: rule.text for id_, rule in edition.game.rules.items()}
    return chapters_at("front", "before") | rules | chapters_at("after")


def _ruling(
    id_: str, number: int, texts: dict[str, Message | None], edition: Edition
) -> RulingText:
    ruling, what = edition.game.file.rulings[id_], f"the ruling '{id_}'"
    options = {
        option: OptionText(edition.passage(it.text, what), it.house_rule)
        for option, it in ruling.options.items()
    }
    chosen = OptionText(edition.passage(ruling.text, what), house_rule=False)
    if options:
        chosen = options.pop(edition.rulings[id_])
    beside = str(ruling.beside) if ruling.beside in texts else ""
    return RulingText(
        id_,
        number,
        beside,
        _in_rule(id_, ruling, texts.get(beside), edition),
        edition.passage(ruling.gap, what),
        chosen.text,
        chosen.house_rule,
        edition.passage(ruling.reason, what),
        tuple(options.values()),
        _mark(id_, number, edition),
    )


def _mark(id_: str, number: int, edition: Edition) -> str:
    """It stays with the word before it. Right to left, `5.¹` must not become one number."""
    before = "\N{WORD JOINER}" + "\N{RIGHT-TO-LEFT MARK}" * edition.language.right_to_left
    return f"[**{before}{str(number).translate(_RAISED)}**](#ruling-{id_})"


def _in_rule(id_: str, ruling: Ruling, text: Message | None, edition: Edition) -> str:
    is_stated = text is not None and id_ in rulings_named_in(text, edition.game)
    wanted = ruling.in_rule or ("mark" if is_stated else "question")
    if wanted == "mark" and _NO_SENTENCE.match(edition.words.prose(text).rstrip().split("\n")[-1]):
        return "question"
    return wanted
