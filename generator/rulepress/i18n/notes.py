"""What a catalog tells its translator about each entry."""

from collections.abc import Iterator, Mapping

from rulepress.definition.messages import Message, MessageError, split_forms
from rulepress.i18n.originals import Original
from rulepress.i18n.tags import english_name, plural_forms
from rulepress.rules.expressions.placeholders import DRAWN
from rulepress.rules.program.types import Type

MOST_NAMES_SHOWN = 4

_NAME = "A name: it is printed so everywhere. Add forms as 'Name | plural: ... | gender: ...'."


def notes_for(original: Original, tag: str, glossary: Mapping[Message, str]) -> tuple[str, ...]:
    return tuple(filter(None, _notes(original, tag, glossary)))


def _notes(original: Original, tag: str, glossary: Mapping[Message, str]) -> Iterator[str]:
    yield original.purpose
    if original.message.is_name:
        yield _NAME
    placeholders = original.message.placeholders()
    for path in dict.fromkeys(found.path for found in placeholders):
        names, value = original.names_for(path), original.type_of(path)
        if value:
            yield f"{{{path}}}: {_value(value, names, glossary)}"
        elif names:
            yield f"{{{path}}}: {_name(names[0], glossary)}"
    if any(found.form == DRAWN for found in placeholders):
        yield f"':{DRAWN}' draws the card: keep it."
    if any(found.format == "plural" for found in placeholders):
        forms = (f"{form} ({_some(it)})" for form, it in plural_forms(tag).items())
        always = "" if "other" in plural_forms(tag) else ", and always other"
        yield f"Plural forms in {english_name(tag)}: {', '.join(forms)}{always}."


def _some(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers[:3])) + "…" * (len(numbers) > 3)


def _name(name: Message, glossary: Mapping[Message, str]) -> str:
    translated = f" = '{_forms(name, glossary)[''][:80]}'" if name in glossary else ""
    kind = "name" if name.is_name else "heading"
    return f"the {kind} '{name.forms[''][:80]}'{translated}{_shared_forms([name], glossary)}"


def _value(value: Type, names: list[Message], glossary: Mapping[Message, str]) -> str:
    item = value.item or value
    if item.die:
        return "dice, drawn" if value.item else "a die, drawn"
    if value.kind == "truth":
        return "yes or no, to select by"
    meaning = str(value)
    if item.kind == "card":
        meaning += ", drawn, or named if you ask for a form"
    elif item.options:
        options = sorted(item.options)
        more = ", …" * (len(options) > MOST_NAMES_SHOWN)
        meaning += f" ({', '.join(options[:MOST_NAMES_SHOWN])}{more})"
    elif value.item:
        meaning += ", printed as 'A, B and C'"
    return meaning + _shared_forms(names, glossary)


def _shared_forms(names: list[Message], glossary: Mapping[Message, str]) -> str:
    each = [_forms(name, glossary) for name in names]
    forms = [form for form in (each[0] if each else ()) if form and all(form in it for it in each)]
    return f"; forms: {', '.join(forms)}" if forms else ""


def _forms(name: Message, glossary: Mapping[Message, str]) -> dict[str, str]:
    if name not in glossary:
        return name.forms
    try:
        base, forms = split_forms(glossary[name]) if name.is_name else (glossary[name], {})
    except MessageError:
        return name.forms
    return {"": base, **forms}
