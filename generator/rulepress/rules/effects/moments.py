"""Reads when a card has its effect: at an event, or while it lies in a zone."""

from dataclasses import replace

from rulepress.definition.game import effects as fx
from rulepress.diagnostics import ContentError
from rulepress.rules.effects.cursor import Cursor
from rulepress.rules.effects.vocabulary import Vocabulary

BEFORE_EVENT = ("when", "whenever", "at")
_BEFORE_ZONE = ("while", "this", "card", "is", "in", "from", "on", "your", "the")


def read_moment(cursor: Cursor, vocabulary: Vocabulary) -> fx.Ability | None:
    """An event, a zone, or both in either order: an ability that lacks only its effect."""
    moment = fx.Ability(cursor.next.at, None)
    for _ in range(2):
        if not moment.event and (event := _event(cursor, vocabulary)):
            moment = replace(moment, event=event[0], whose=event[1])
        elif not moment.zone and cursor.next.text in ("in", "while"):
            moment = replace(moment, zone=_zone(cursor, vocabulary))
        else:
            break
        cursor.expect(":", ",", "", ";")
    return moment if moment.event or moment.zone else None


def read_when(cursor: Cursor, vocabulary: Vocabulary) -> fx.Ability:
    """The whole of a card's `when`."""
    if event := cursor.named(vocabulary.events, whole=True):
        if cursor.past(";") == "":
            return fx.Ability(cursor.tokens[0].at, None, *event)
        cursor.index = 0
    moment = read_moment(cursor, vocabulary)
    if moment is None or cursor.past(";"):
        raise _no_event(cursor, vocabulary)
    return moment


def _event(cursor: Cursor, vocabulary: Vocabulary) -> tuple[str, fx.Whose] | None:
    """An event may share its name with a keyword. A colon or a `when` tells them apart."""
    start, is_keyword = cursor.index, cursor.sees(vocabulary.keywords)
    if event := cursor.named(vocabulary.events, whole=True):
        if cursor.next.text == ":" or not is_keyword:
            return event
        cursor.index = start
    elif cursor.skip(*BEFORE_EVENT):
        if event := cursor.named(vocabulary.events, whole=True):
            return event
        raise _no_event(cursor, vocabulary)
    return None


def _no_event(cursor: Cursor, vocabulary: Vocabulary) -> ContentError:
    """The nearest name may be the same event for another player, which would be a false friend."""
    error = cursor.unknown("event", vocabulary.events.spelled, "declare it under 'events'")
    words = [token.text for token in cursor.words_ahead]
    for whose in (it for it in ("rival", "anyone", "this") if it in words):
        if whose not in error.problems[0].hint:
            hint = f"give the event's phrase the form '| {whose}: ...'"
            return ContentError([replace(error.problems[0], hint=hint)])
    return error


def _zone(cursor: Cursor, vocabulary: Vocabulary) -> str:
    while not (zone := cursor.named(vocabulary.zones)):
        if not cursor.skip(*_BEFORE_ZONE):
            raise cursor.unknown("zone", vocabulary.zones.spelled)
    return zone
