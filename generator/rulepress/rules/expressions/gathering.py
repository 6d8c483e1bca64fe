"""Collects a game's names from its declarations, and reports those that clash."""

from rulepress.definition.boards.building import graph_of
from rulepress.definition.game.declarations import (
    RESERVED,
    WHOLE_NUMBER,
    Number,
    Owners,
    Stat,
    Term,
    Zone,
    typed_in,
)
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.printed_parts import Card
from rulepress.diagnostics import Report, did_you_mean, unknown_name
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.names import (
    CANCELLED,
    PLAIN_HOLDS,
    TURNS_REVERSED,
    TURNS_TO_MISS,
    Fact,
    Names,
)
from rulepress.rules.expressions.places import BOARD_WORDS, BoardNames
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import (
    CARDS,
    NUMBER,
    TRUTH,
    Type,
    list_of,
)

_OF_WORDS_AND_CARDS = ("word", "words", "card", "cards", "place", "places")
_TURN_STEPS = ("next_turn", "reverse", "skip")


def gather_names(file: GameFile, report: Report) -> Names:
    names = Names(file)
    names.cards = {str(id_): card for d in file.decks.values() for id_, card in d.cards.items()}
    _add_board(names, report)
    _declare_all(names, report)
    names.numbers = {str(name): number for name, number in file.numbers.items()}
    if file.rounds:
        names.numbers["rounds"] = Number(value=file.rounds)
        _add_slot(names, "round", NUMBER, "table", seen_by=typed_in("everyone"))
    for name, stat in file.stats.items():
        faults = report.count
        stat_type = _stat_type(stat, names, report)
        if report.count > faults:
            names.untyped.add(name)
        _add_slot(names, name, stat_type, stat.of, seen_by=stat.seen_by)
    for name in file.decks:
        cards = names.pile_type([name])
        _add_slot(names, name, cards, "table", seen_by=typed_in("nobody"), is_zone=True)
    for name, zone in file.zones.items():
        for deck in (deck for deck in zone.holds if deck not in file.decks):
            report.extend(unknown_name(deck.at, "deck", deck, file.decks).problems)
        known = all(deck in file.decks for deck in zone.holds)
        cards = names.pile_type(zone.holds) if known else CARDS
        options = {"is_zone": True, "single": zone.single, "ordered": zone.ordered}
        _add_slot(names, name, cards, zone.of, seen_by=zone.seen_by, **options)
    for fact in dict.fromkeys(str(name) for card in names.cards.values() for name in card.facts):
        names.facts[fact] = _fact(fact, names.cards)
    _declare_lookups(names, report)
    _add_slots_for_effects(names, report)
    return names


def _add_board(names: Names, report: Report) -> None:
    file = names.file
    owned: dict[str, Stat | Zone | Term] = {**file.stats, **file.zones, **file.terms}
    of_places = {name: it for name, it in owned.items() if it.of == "place"}
    if file.board:
        names.board = BoardNames(graph_of(file.board, report))
        names.board.check_dots(of_places, report)
        names.cards |= names.board.cards()
        most = file.players.counts[-1]
        for place in (it for it in file.board.places.values() if (it.owner or 0) > most):
            message = f"there is no seat {place.owner}, as at most {most} play"
            report.error(place.where("owner"), message, "count seats from 1", code="bad-board")
        return
    holding = {name: it for name, it in file.stats.items() if it.holds in ("place", "places")}
    sifting = {name: it for name, it in file.terms.items() if it.condition}
    for name, it in (of_places | holding | sifting).items():
        names.untyped.add(name)
        if "board" not in file.lost_keys:
            message = f"'{name}' needs places, but this game has no board"
            report.error(it.at, message, "declare a 'board'", code="bad-board")


def _add_slots_for_effects(names: Names, report: Report) -> None:
    file = names.file

    def hidden(name: str, type_: Type, *, of: Owners) -> Slot:
        if name in names.declared:
            message = f"'{name}' already means something in a game with these steps and events"
            report.error(names.declared[name], message, "rename it", code="reserved-name")
        _add_slot(names, name, type_, of, seen_by=typed_in("everyone"))
        return names.slots[name]

    if file.events:
        hidden(CANCELLED, TRUTH, of="table")
    if any(step.key in _TURN_STEPS for step in file.steps()):
        hidden(TURNS_REVERSED, TRUTH, of="table")
        hidden(TURNS_TO_MISS, NUMBER, of="player")
    for keyword in file.keywords.values():
        if keyword.changes and keyword.changes in file.terms:
            slots = names.lasting.setdefault(str(keyword.changes), {})
            for event in [keyword.until] if keyword.until else file.durations:
                name = f"{keyword.changes}_until_{event}"
                slots[str(event)] = hidden(name, NUMBER, of="player")


def _declare_all(names: Names, report: Report) -> None:
    file = names.file
    sections = file.named_sections
    labelled = [
        *((name, it.name) for section in sections for name, it in section.items()),
        *((name, card.name) for deck in file.decks.values() for name, card in deck.cards.items()),
        *file.words.items(),
        *(names.board.own_ids.items() if names.board else ()),
        *((name, it.name) for name, it in file.keywords.items() if name in file.moves),
    ]
    reserved = RESERVED + BOARD_WORDS if names.board else RESERVED
    names.untyped |= {name for each in sections for name, it in each.items() if it.lost_keys}
    functions = {function.name for function in names.functions}
    for name, label in labelled:
        takes_inputs = name in file.counters or (name in file.terms and file.terms[name].takes)
        if name in reserved or (takes_inputs and name in functions):
            message = f"'{name}' already means something"
            report.error(place_of(name), message, "choose another name", code="reserved-name")
        elif name in names.declared:
            hint = f"the other is on line {names.declared[name].line}; rename one of them"
            message = f"two things are called '{name}'"
            report.error(place_of(name), message, hint, code="duplicate-name")
        names.declared[str(name)] = place_of(name)
        if label:
            names.labels[str(name)] = label
    if file.board and file.board.name:
        names.labels["board"] = file.board.name
    if file.narrator:
        names.labels["narrator"] = file.narrator.name


def _declare_lookups(names: Names, report: Report) -> None:
    file = names.file
    taken = {it.name for it in names.functions}.union(names.facts, *file.named_sections)
    for id_, table in ((id_, it) for id_, it in file.tables.items() if it.rows):
        name = id_.replace("-", "_")
        if name in taken or name in names.lookups:
            message = f"'{name}' already means something"
            report.error(place_of(id_), message, "choose another name", code="reserved-name")
        else:
            names.lookups[name] = table


def _add_slot(names: Names, name: str, type_: Type, of: Owners, **details: object) -> None:
    if name not in names.slots:
        details["per_place"] = of == "place" and names.board is not None
        slot = Slot(str(name), len(names.slots), type_, of == "player", **details)  # type: ignore[arg-type]
        names.slots[slot.name] = slot


def _stat_type(stat: Stat, names: Names, report: Report) -> Type:
    file = names.file
    for word in (word for word in stat.one_of if word not in file.words):
        hint = did_you_mean(word, file.words) or "add it under 'words'"
        report.error(word.at, f"no word called '{word}'", hint, code="unknown-name", subject=word)
    if stat.one_of:
        return names.held_type("words" if stat.holds == "words" else "word", stat.one_of)
    if stat.holds in file.dice:
        face = names.face_type(stat.holds)
        return face if stat.single else list_of(face)
    known = (*PLAIN_HOLDS, *_OF_WORDS_AND_CARDS)
    if stat.single and stat.holds in known:
        message = "only a stat that holds dice can be 'single'"
        report.error(stat.where("single"), message, code="conflicting-keys")
    if stat.holds not in known:
        hint = did_you_mean(stat.holds, [*known, *file.dice])
        message = f"a stat cannot hold '{stat.holds}'"
        report.error(stat.holds.at, message, hint, code="unknown-name", subject=stat.holds)
    return names.held_type(stat.holds) if stat.holds in known else NUMBER


def _fact(name: str, cards: dict[str, Card]) -> Fact:
    """A fact is a number if every card that has it gives a number. The others then have zero."""
    typed = {id_: c.facts.get(name) for id_, c in cards.items()}
    if all(WHOLE_NUMBER.fullmatch(text) for text in typed.values() if text):
        return Fact(NUMBER, {id_: int(text or 0) for id_, text in typed.items()})
    words = frozenset(str(text) for text in typed.values() if text)
    of_card: dict[str, int | str | None] = {k: str(v) if v else None for k, v in typed.items()}
    return Fact(Type("word", options=words), of_card)
