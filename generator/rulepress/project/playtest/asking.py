"""A question as things to pick, one after another, until they make up an answer."""

from collections.abc import Iterator
from typing import TypeAlias

from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Shown, plain
from rulepress.engine.state import Question
from rulepress.project.playtest.looks import Looks
from rulepress.rules.program.types import Type, Value

Pick: TypeAlias = tuple[int, str]
"""Which part of the answer it belongs to, and its key."""


def key_of(value: Value, type_: Type) -> str:
    """A thing on the table has the key of the pick that a click on it makes."""
    return f"{type_.kind}:{type_.die}:{value}"


def picks(looks: Looks, question: Question) -> dict[str, object]:
    """The picks of each legal answer, in the order of `question.weights`, and their labels."""
    wording, labels, answers = EffectWording(looks.words), {}, []
    for named in question.legal():
        # To pass is to leave every part empty, which takes one pick.
        parts = list(zip(named.values(), question.prompt.types, strict=True))
        parts = parts[:1] if set(named.values()) == {None} else parts
        answer: list[Pick] = []
        for part, (value, type_) in enumerate(parts):
            for shown in _items(value, type_):
                key = key_of(shown.value, shown.type)
                if key not in labels:
                    labels[key] = looks.html(wording.answer(shown))
                answer.append((part, key))
        answers.append(answer)
    names = [_part_name(looks, it) for it in question.prompt.names]
    return {"answers": answers, "labels": labels, "parts": names if len(names) > 1 else []}


def _part_name(looks: Looks, name: str) -> str:
    """An id says nothing in translation."""
    words = looks.words
    if label := words.game.names.labels.get(name):
        return plain(words.heading(label))
    return name.replace("_", " ") if words.language.is_english else ""


def offered_cards(question: Question) -> set[Value]:
    types = question.prompt.types
    parts = (it for named in question.legal() for it in zip(named.values(), types, strict=True))
    return {it.value for part in parts for it in _items(*part) if it.type.kind == "card"} - {None}


def _items(value: Value, type_: Type) -> Iterator[Shown]:
    if isinstance(value, tuple) and value and type_.item:
        yield from (Shown(it, type_.item) for it in value)
    else:
        yield Shown(value, type_)
